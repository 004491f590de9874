// The village's materials. Grain follows the model's axes, so wood has one material for each way it lies.

export const STONE = material("#8A8782", #{ roughness: 0.9, grain: 0.55, grain_size_m: 0.28, wear: 0.4 });
export const CRYPT_STONE = material("#7C848E", #{ roughness: 0.8, grain: 0.5, grain_size_m: 0.35, wear: 0.55 });
export const MORTAR = material("#403C38", #{ roughness: 1, grain: 0.5, wear: 0 });
export const PLASTER = material("#B8A88C", #{ roughness: 0.95, grain: 0.5, grain_size_m: 0.45, wear: 0 });
export const WOOD_X = material("#6C5038", #{ grain: 0.55, grain_size_m: [0.7, 0.06, 0.06], wear: 0.55 });
export const WOOD_Y = material("#6C5038", #{ grain: 0.55, grain_size_m: [0.06, 0.7, 0.06], wear: 0.55 });
export const WOOD_Z = material("#6C5038", #{ grain: 0.55, grain_size_m: [0.06, 0.06, 0.7], wear: 0.55 });
export const BARK = material("#62564C", #{ roughness: 1, grain: 0.8, grain_size_m: [0.07, 0.45, 0.07] });
export const SLATE = material("#5E6672", #{ roughness: 0.6, grain: 0.4, grain_size_m: 0.25 });
export const THATCH = material("#98744A", #{ roughness: 1, grain: 0.75, grain_size_m: [0.04, 0.5, 0.5], wear: 0.2 });
export const STRAW = material("#A08E5C", #{ roughness: 1, wear: 0 });
export const IRON = material("#5C5C62", #{ metallic: 0.45, roughness: 0.5, grain: 0.4, grain_size_m: 0.08, wear: 0.8 });
export const BRONZE = material("#8C7444", #{ metallic: 0.5, roughness: 0.42, grain: 0.5, grain_size_m: 0.2 });
export const BONE = material("#C8BEA4", #{ roughness: 0.7, grain: 0.3, grain_size_m: 0.08 });
export const ASH = material("#4A4644", #{ roughness: 1, grain: 0.7, grain_size_m: 0.25, wear: 0.3 });
export const CHAR = material("#322C2A", #{ grain: 0.8, grain_size_m: 0.12, wear: 0.8 });
export const SMOULDER = material("#3A302C", #{
    grain: 0.8, grain_size_m: 0.13, emission: "#FF5A1F", glow: 3, emission_cover: 0.36,
});
export const EMBERS = material("#38281F", #{
    grain: 0.8, grain_size_m: 0.16, emission: "#FF6420", glow: 4, emission_cover: 0.54,
});
export const FIRELIT = material("#805020", #{ emission: "#FF8A30", glow: 3.2, grain: 0.3, grain_size_m: 0.3, wear: 0 });
