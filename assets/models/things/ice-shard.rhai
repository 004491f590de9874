// A hurled icicle. From above it is a long, pale needle, with barbs swept back from its deep blue root.
version(1);
floating();

let barb = tube([[0, 0, 0, 0.04], [0, 0.2, 0, 0.058], [0, 0.42, 0, 0]], 4);
add([
    tube([[0, -0.6, 0, 0], [0.01, -0.36, 0, 0.125, 0.11], [-0.012, -0.05, 0.01, 0.09, 0.1], [0.008, 0.22, 0, 0.062], [0, 0.6, 0, 0]], 5),
    [[80, 1, -0.1], [265, 0.85, -0.04], [175, 0.7, -0.24], [350, 0.7, -0.2]]
        .map(|b| barb.scale(b[1]).turn(152, 0, 0).move(0, b[2], 0.04).turn(0, b[0], 0)),
].crease(5).fade([0, 0.3, 0], [0, -0.55, 0], [0.35, 0.6, 0.95]).turn(90, 0, 0)
    .paint(material("#C0E4FF", #{ roughness: 0.12, wear: 0, emission: "#58B0FF", glow: 0.35, gathers: 0 })));
