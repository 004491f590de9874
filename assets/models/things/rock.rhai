// A thrown boulder. From above it is a dark, mossy lump of the vault, with broken faces and a cleft.
version(1);
floating();

seed(9);
let solid = ellipsoid(0.66, 0.6, 0.68);
for i in 0..20 {
    let y = 0.95 - i * 0.1;
    let out = turned([0, y, sqrt(1 - y * y)], [0, i * 137.5 + jitter(25), 0]);
    solid = solid.slice(times(out, random(0.42, 0.54)), out, 0.015);
}
for notch in [[0.4, 0.42, 0.26], [-0.5, 0.14, -0.36], [0.1, -0.5, 0.4], [0.42, -0.2, -0.46]] {
    solid = solid.cut(box([0.4, 0.36, 0.44]).turn(jitter(40), jitter(40), jitter(40)).move(notch), 0.015);
}
let cleft = solid.cut(box([0.1, 0.6, 1.4]).turn(10, 30, 18).move(-0.18, 0.45, 0), 0.02);
let lumps = [[0.42, -0.26, 0.2], [-0.36, -0.28, 0.32], [-0.1, -0.26, -0.46]]
    .map(|at| box([0.46, 0.3, 0.36]).turn(jitter(30), jitter(90), jitter(30)).move(at));
add(union([cleft] + lumps).noise(0.05, 0.26).noise(0.018, 0.09).mesh(0.022, 700).crease(20)
    .fade([0, 0.1, 0], [0, -0.4, 0], 0.4).fade([0, 0.15, 0], [-0.3, 0.42, 0.1], [0.62, 0.95, 0.35])
    .paint(material("#66645A", #{ roughness: 0.9, grain: 1, grain_size_m: 0.1, wear: 1.1 })));
