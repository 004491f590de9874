// A gob of acid in flight. From above it is a glossy, blistered green drop that trails its tail and a few beads.
version(1);
floating();

let acid = material("#A8E030", #{
    roughness: 0.1, wear: 0, grain_size_m: 0.13, emission: "#80E010", glow: 0.7, emission_cover: 0.7, gathers: 0,
});

add([
    union([
        ellipsoid(0.23, 0.21, 0.23).move(0, 0, 0.12),
        capsule([0, 0, 0.05], [0.03, 0.02, -0.3], 0.15, 0.035),
        capsule([-0.1, 0, 0.05], [-0.17, 0.03, -0.16], 0.09, 0.04),
        sphere(0.1).move(0.17, 0.08, 0.04),
        sphere(0.085).move(-0.08, 0.17, 0.17),
    ], 0.04).mesh(0.015, 200).crease(100),
    [[0.16, 0.03, -0.2, 0.05], [-0.1, -0.04, -0.3, 0.04]]
        .map(|bead| lathe([[0, -1.8], [0.85, -0.2], [0.8, 0.55], [0, 1]], 5).crease(100).scale(bead[3])
            .turn(90, 0, 0).move(bead.extract(0, 3))),
].fade([0, 0, 0.2], [0, 0, -0.3], [0.4, 0.6, 0.3]).paint(acid));
