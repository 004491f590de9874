// Things that stand about a village, alone or as part of something larger.
import "lib/materials" as m;

/// An iron band round Y.
fn hoop(radius, y, tall, sides) {
    lathe([[radius - 0.04, y], [radius, y], [radius, y + tall], [radius - 0.04, y + tall], [radius - 0.04, y]], sides).paint(m::IRON)
}

fn barrel() {
    let staves = [];
    for i in 0..10 {
        let top = 0.92 + jitter(0.015);
        staves.push(tube([[0, -0.08, 0.29, 0.128, 0.035], [0, 0.28, 0.365, 0.158, 0.035], [0, 0.6, 0.365, 0.158, 0.035], [0, top, 0.295, 0.13, 0.035]], 4)
            .turn(0, i * 36 + 18, 0).tint(random(0.95, 1.6)));
    }
    [
        staves.paint(m::WOOD_Y),
        lathe([[0.29, 0], [0.35, 0.45], [0.3, 0.85]], 10).paint(m::WOOD_X).tint(1.5),
        [[0.16, 0.405], [0.66, 0.405]].map(|at| lathe([[at[1], at[0]], [at[1], at[0] + 0.07]], 10).turn(0, 18, 0)).paint(m::IRON),
    ]
}

/// A cartwheel round Y.
fn wheel(radius) {
    [
        lathe([[radius - 0.11, -0.04], [radius, -0.045], [radius, 0.045], [radius - 0.11, 0.04], [radius - 0.11, -0.04]], 12).paint(m::WOOD_Y),
        [0, 45, 90, 135].map(|yaw| block([radius * 1.8, 0.05, 0.055]).turn(0, yaw, 0)).paint(m::WOOD_Y).tint(1.3),
        lathe([[0.07, -0.11], [0.11, 0], [0.07, 0.11]], 6).paint(m::IRON),
    ]
}

/// A skull one metre tall that faces +Z, to be scaled and painted.
fn skull(triangles) {
    union([ellipsoid(0.4, 0.38, 0.42).move(0, 0.12, 0), box([0.44, 0.5, 0.4], 0.1).move(0, -0.24, 0.16),
        capsule([0.33, -0.1, 0.1], [0.25, -0.13, 0.3], 0.09).both()], 0.07)
        .cut(ellipsoid(0.14, 0.115, 0.24).turn(0, 0, 18).move(0.175, 0.02, 0.38).both(), 0.03)
        .cut(capsule([0, -0.12, 0.38], [0, -0.22, 0.38], 0.03, 0.07), 0.02)
        .cut(union([-0.1, 0.0, 0.1].map(|x| box([0.035, 0.24, 0.2]).move(x, -0.46, 0.36))))
        .mesh(0.02, triangles)
}
