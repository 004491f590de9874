// What the frozen palace is made of.

export const MARBLE = material("#8490A2", #{ roughness: 0.55, grain: 0.35, grain_size_m: [0.2, 0.5, 0.2], wear: 0.7 });
export const GILT = material("#A08450", #{ metallic: 0.5, roughness: 0.38, grain: 0.4, grain_size_m: 0.15, wear: 0.9, gathers: 0.2 });
export const VELVET = material("#1E3468", #{ roughness: 1, grain: 0.4, grain_size_m: 0.2, wear: 0.2, gathers: 0.2 });
export const WARMTH = material("#50280C", #{ emission: "#FF9438", glow: 2.2, emission_cover: 0.85, grain_size_m: 0.2, wear: 0, gathers: 0 });

/// A barb that points up from the origin and faces +Z.
fn barb(long, wide) { plate([[0, 0], [wide, long * 0.6], [0, long], [-wide, long * 0.6]], 0.07) }

/// The King's six-armed star, centred and facing +Z.
fn star(radius) {
    let arm = [barb(radius, radius * 0.09), barb(radius * 0.36, radius * 0.05).turn(0, 0, 50).move(0, radius * 0.45, 0).both()];
    [0, 60, 120, 180, 240, 300].map(|roll| arm.turn(0, 0, roll))
}
