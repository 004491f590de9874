// The village's materials. Grain follows the model's axes, so wood has one material for each way it lies.

export const STONE = material("#6E6C69", #{ roughness: 0.9, grain: 0.8, grain_size_m: 0.13, wear: 0.6 });
// For stone that stands close to a fire: darker and cooler, with little grain for a raking light to streak.
export const WALL_STONE = material("#5F6062", #{ roughness: 1, grain: 0.45, grain_size_m: 0.06, wear: 0.9, gathers: 0.4 });
export const CRYPT_STONE = material("#7C848E", #{ roughness: 0.8, grain: 0.5, grain_size_m: 0.35, wear: 0.55 });
export const GRAVE_STONE = material("#6C7073", #{ roughness: 0.8, grain: 0.55, grain_size_m: 0.15, wear: 0.8 });
export const CARVED_STONE = material("#727472", #{ roughness: 0.75, grain: 0.35, grain_size_m: [0.12, 0.3, 0.12], wear: 0.9 });
export const MORTAR = material("#3A3835", #{ roughness: 1, grain: 0.8, grain_size_m: 0.08, wear: 0 });
export const PLASTER = material("#948E80", #{ roughness: 0.95, grain: 0.8, grain_size_m: [0.3, 0.6, 0.3], wear: 0 });
export const WOOD_X = material("#5C4C3E", #{ grain: 0.75, grain_size_m: [0.7, 0.05, 0.05], wear: 0.8 });
export const WOOD_Y = material("#5C4C3E", #{ grain: 0.75, grain_size_m: [0.05, 0.7, 0.05], wear: 0.8 });
export const WOOD_Z = material("#5C4C3E", #{ grain: 0.75, grain_size_m: [0.05, 0.05, 0.7], wear: 0.8 });
export const BARK = material("#4C4642", #{ roughness: 1, grain: 1, grain_size_m: [0.07, 0.45, 0.07], wear: 0.7 });
export const SLATE = material("#505A68", #{ roughness: 0.55, grain: 0.5, grain_size_m: 0.2 });
export const THATCH = material("#7C6A4C", #{ roughness: 1, grain: 0.9, grain_size_m: [0.04, 0.5, 0.5], wear: 0.2 });
// Warm enough to stay brown under the moon.
export const ROOF_STRAW = material("#B47C4C", #{ roughness: 1, grain: 1, grain_size_m: [0.035, 0.7, 0.7], wear: 0.1 });
export const STRAW = material("#877A54", #{ roughness: 1, wear: 0 });
export const IRON = material("#52555E", #{ metallic: 0.55, roughness: 0.42, grain: 0.4, grain_size_m: 0.08, wear: 1.1 });
export const BRONZE = material("#8C7444", #{ metallic: 0.5, roughness: 0.42, grain: 0.5, grain_size_m: 0.2 });
export const BONE = material("#C8BEA4", #{ roughness: 0.7, grain: 0.3, grain_size_m: 0.08 });
export const ASH = material("#363536", #{ roughness: 1, grain: 1, grain_size_m: 0.11, wear: 0.3 });
export const CHAR = material("#2A2727", #{ grain: 0.8, grain_size_m: 0.12, wear: 0.8 });
// Dark enough to stay black right under a house fire's lamp.
export const COAL = material("#121011", #{ roughness: 1, grain: 0.6, grain_size_m: 0.1, wear: 0.6, gathers: 0 });
export const SMOULDER = material("#2A2422", #{
    grain: 0.8, grain_size_m: 0.13, emission: "#FF5A1F", glow: 3, emission_cover: 0.36,
});
export const EMBERS = material("#281C18", #{
    grain: 0.8, grain_size_m: 0.16, emission: "#FF6420", glow: 4, emission_cover: 0.54,
});
export const FIRELIT = material("#50280C", #{ emission: "#FF7C28", glow: 2.6, emission_cover: 0.85, grain_size_m: 0.35, wear: 0 });
export const BLAZE = material("#40200C", #{ emission: "#FF7424", glow: 2.6, emission_cover: 0.7, grain_size_m: [0.25, 0.7, 0.25], wear: 0 });
export const HEARTWOOD = material("#8C7656", #{ grain: 0.6, grain_size_m: 0.05, wear: 0.2 });
export const STEEL = material("#80868E", #{ metallic: 0.6, roughness: 0.38, grain: 0.3, grain_size_m: 0.1, wear: 0.8 });
export const VERDIGRIS = material("#4A645E", #{ metallic: 0.3, roughness: 0.55, grain: 0.7, grain_size_m: 0.2, wear: 0.9 });
export const CLAY = material("#785440", #{ roughness: 0.55, grain: 0.3, grain_size_m: 0.12 });
export const RED_CLOTH = material("#682A22", #{ roughness: 1, grain: 0.4, grain_size_m: 0.2, wear: 0.2, gathers: 0.3 });
export const OCHRE_CLOTH = material("#A08444", #{ roughness: 1, grain: 0.4, grain_size_m: 0.12, wear: 0.1, gathers: 0.3 });
export const LINEN = material("#948A74", #{ roughness: 1, grain: 0.45, grain_size_m: 0.2, wear: 0.1, gathers: 0.3 });
export const SACKING = material("#786A52", #{ roughness: 1, grain: 0.45, grain_size_m: 0.04, wear: 0.4 });
export const MOSS = material("#424C30", #{ roughness: 1, grain: 1, grain_size_m: 0.05, wear: 0 });
export const LEAF = material("#4C5638", #{ roughness: 0.7, wear: 0 });
export const EARTH = material("#403830", #{ roughness: 1, grain: 0.9, grain_size_m: 0.09, wear: 0.2 });
export const HOLLOW = material("#16161A", #{ roughness: 1, wear: 0, gathers: 0 });
export const WAX = material("#C8B890", #{ roughness: 0.5, emission: "#FFA050", glow: 0.15, wear: 0.1, gathers: 0 });
export const CANDLE_FLAME = material("#FFE0A0", #{ emission: "#FFA848", glow: 8, wear: 0, gathers: 0 });
