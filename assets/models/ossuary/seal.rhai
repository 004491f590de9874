// A serpent of green bronze, coiled in a ring 5 m across and let into the floor.
version(1);
import "lib/crypt" as crypt;

let bronze = material("#48645A", #{ metallic: 0.3, roughness: 0.5, grain: 0.6, grain_size_m: 0.15, wear: 0.9, gathers: 0 });
let scale = plate([[-1, -0.8], [0, -0.4], [1, -0.8], [1, 0.4], [0, 1], [-1, 0.4]], 0.08, 0.012);
let angle = 0.0;
for i in 0..56 {
    let radius = 0.75 + angle * 0.0023;
    let half = 0.2 * min(1.0, (58 - i) / 26.0) + 0.02;
    add(scale.scale(half, 0.19, 1).turn(90, -90, 0).move(0, 0.014 + i % 2 * 0.006, radius).turn(0, angle % 360, 0).paint(bronze)
        .tint(if i % 4 == 0 { 1.35 } else { 0.9 }));
    angle += 0.3 / radius * 57.3;
}
add([
    plate([[-0.18, -0.1], [0.18, -0.1], [0.36, 0.25], [0.13, 0.85], [-0.13, 0.85], [-0.36, 0.25]], 0.1, 0.025).paint(bronze).tint(1.3),
    plate([[0.12, 0.52], [0.12, 0.34], [0.24, 0.3]], 0.12).both().paint(crypt::EMERALD),
].turn(90, -140, 0).move(-0.1, 0.018, 0.72));
add(crypt::band(2.62, 2.74, 0.055, 36).paint(bronze));
