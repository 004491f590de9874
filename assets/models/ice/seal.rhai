// A six-armed frost star 5 m across, of pale steel let into the floor.
version(1);
import "lib/crypt" as crypt;

let inlay = material("#6C7C94", #{ metallic: 0.3, roughness: 0.45, grain: 0.5, grain_size_m: 0.2, wear: 0.6, gathers: 0 });

/// A flat diamond that points along +Z.
fn barb(long, wide) { plate([[0, 0], [wide, long * 0.6], [0, long], [-wide, long * 0.6]], 0.08, 0.015).turn(90, 0, 0).move(0, 0.015, 0) }

add([
    [barb(2.1, 0.11).move(0, 0.004, 0.35), barb(0.7, 0.07).turn(0, 50, 0).move(0, 0, 1.1).both(), barb(0.45, 0.055).turn(0, 50, 0)
        .move(0, 0, 1.7).both(),
        barb(0.7, 0.1).move(0, 0, 0.4).turn(0, 30, 0)].around(6),
    crypt::band(0.34, 0.46, 0.062, 6),
    crypt::band(2.62, 2.74, 0.055, 36),
].paint(inlay));
