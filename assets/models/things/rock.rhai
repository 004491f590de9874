// A thrown boulder. From above it is a pale, craggy lump with broad broken faces and a dark cleft.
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
add(solid.cut(box([0.07, 0.5, 1.4]).turn(10, 30, 18).move(-0.18, 0.5, 0), 0.03).noise(0.018, 0.22).mesh(0.025, 380).crease(24)
    .fade([0.1, 0.2, 0.1], [-0.3, -0.5, -0.2], [0.8, 0.68, 0.52])
    .paint(material("#BCA480", #{
        roughness: 0.95, grain: 0.8, grain_size_m: 0.12, wear: 0.7, emission: "#FFB868", glow: 0.06, gathers: 0,
    })));
