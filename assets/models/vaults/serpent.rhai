// A serpent of green bronze let into the floor, 16 m across, which crosses itself once. Its head has emerald eyes.
// Its line runs through the four plates of the room puzzle-order.
version(1);
import "lib/crypt" as crypt;

let bronze = material("#5C8470", #{
    metallic: 0.3, roughness: 0.5, grain: 0.6, grain_size_m: 0.15, wear: 0.9, gathers: 0, emission: "#20D880", glow: 0.03,
});
let scale = plate([[-1, -0.8], [0, -0.4], [1, -0.8], [1, 0.4], [0, 1], [-1, 0.4]], 0.08);
let line = curve([[8, 0, 3.4], [5.5, 0, 5.5], [2, 0, 3.4], [-2, 0, -3.4], [-5.5, 0, -5.5], [-7.6, 0, -2], [-7.6, 0, 2], [-5.5, 0, 5.5],
    [-2, 0, 3.4], [2, 0, -0.4], [4.6, 0, -2.6], [5.5, 0, -5.5]], 100);
for i in 0..99 {
    let step = minus(line[i + 1], line[i]);
    add(scale.scale(0.04 + 0.32 * min(1.0, i / 45.0), distance(line[i], line[i + 1]) * 0.66, 1).turn(90, atan(step[0], step[2]), 0)
        .move(line[i]).move(0, 0.016 + i % 2 * 0.006 + i * 0.0001, 0).paint(bronze).tint(if i % 4 == 0 { 1.35 } else { 0.9 }));
}
add([
    plate([[-0.18, -0.1], [0.18, -0.1], [0.36, 0.25], [0.13, 0.85], [-0.13, 0.85], [-0.36, 0.25]], 0.1, 0.025).paint(bronze).tint(1.3),
    [
        plate([[0.12, 0.52], [0.12, 0.34], [0.24, 0.3]], 0.13).both(),
        plate([[0, 0.85], [0.025, 0.85], [0.025, 1], [0.09, 1.12], [0, 1.04]], 0.1).both(),
    ].paint(crypt::EMERALD),
].scale(2, 2, 1).turn(90, 205, 0).move(5.1, 0.02, -6.4));
