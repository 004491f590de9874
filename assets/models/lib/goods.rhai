// Things that stand about a village, alone or as part of something larger.
import "lib/materials" as m;

/// An iron band round Y.
fn hoop(radius, y, tall, sides) {
    lathe([[radius - 0.04, y], [radius, y], [radius, y + tall], [radius - 0.04, y + tall], [radius - 0.04, y]], sides).paint(m::IRON)
}

/// A cartwheel round Y, with an iron tyre.
fn wheel(radius) {
    let parts = [lathe([[radius - 0.01, -0.05], [radius + 0.018, -0.05], [radius + 0.018, 0.05], [radius - 0.01, 0.05], [radius - 0.01, -0.05]], 15).paint(m::IRON)];
    let felloe = [[0, -36], [0, -12], [0, 12], [0, 36], [0.1, 35], [0.1, 12], [0.1, -12], [0.1, -35]]
        .map(|at| [(radius - at[0]) * sin(at[1]), (radius - at[0]) * cos(at[1])]);
    for i in 0..5 {
        parts.push([
            plate(felloe, 0.085).turn(90, 0, 0),
            [-18, 18].map(|yaw| tube([[0, 0, 0.06, 0.04], [0, 0, radius - 0.07, 0.028]], 4).turn(0, yaw, 0)),
        ].turn(0, i * 72, 0).paint(m::WOOD_X).tint(random(1.1, 1.9)));
    }
    parts + [lathe([[0.08, -0.12], [0.13, 0], [0.085, 0.11]], 7).paint(m::WOOD_Y), lathe([[0.06, -0.15], [0.06, 0.15]], 6).paint(m::IRON)]
}

/// A crowned iron bowl of burning coals, which stands on the origin. It gives no light.
fn fire_bowl(radius, points) {
    let bowl = [
        lathe([[0.3, 0], [0.34, 0.08], [0.74, 0.22], [0.9, 0.46], [1.0, 0.48], [1.0, 0.56], [0.82, 0.56], [0.7, 0.36]], points * 2).crease(35).tint(0.75),
    ];
    for i in 0..points {
        bowl.push(tube([[0, 0.16, 0.66, 0.08], [0, 0.52, 1.03, 0.11, 0.07], [0, 0.8, 1.06, 0.09, 0.05], [0, 1.02, 1.24, 0]], 4).crease(40).turn(0, i * 360.0 / points, 0));
        bowl.push(block([0.3, 0.2, 0.24], 0, 0.06).turn(jitter(25), random(0, 90), jitter(25)).move(0, 0.5, 0.56).turn(0, (i + 0.5) * 360.0 / points, 0).paint(m::SMOULDER));
    }
    [
        [bowl.paint(m::IRON), lathe([[0.76, 0.4], [0.45, 0.52], [0, 0.58]], 7).paint(m::EMBERS)].scale(radius),
        fire(radius * 0.45, radius * 1.6).move(0, radius * 0.55, 0),
    ]
}

/// A lit candle in a pool of its own wax.
fn candle(radius, tall) {
    [
        lathe([[radius * 1.8, -0.02], [radius, 0.035], [radius, tall], [radius * 0.5, tall - 0.012]], 5).turn(jitter(4), random(0, 70), 0).paint(m::WAX).tint(random(0.7, 1)),
        lathe([[0, 0], [0.024, 0.035], [0, 0.13]], 4).turn(jitter(8), 0, jitter(8)).move(0, tall, 0).paint(m::CANDLE_FLAME),
    ]
}

/// A full sack 0.75 m tall, tied at the neck.
fn sack(triangles) {
    let folds = [0, 70, 150, 215, 290].map(|yaw| capsule([0, 0.6, 0.04], [0.05, 0.36, 0.2], 0.02, 0.05).turn(0, yaw, 0));
    [
        union([box([0.5, 0.42, 0.4], 0.17).move(0, 0.17, 0), ellipsoid(0.2, 0.22, 0.18).move(0, 0.36, 0), capsule([0, 0.58, 0], [0.02, 0.72, 0], 0.035, 0.1)] + folds, 0.04)
            .cut(sphere(0.1).move(0.02, 0.81, 0), 0.02).noise(0.012, 0.14).mesh(0.022, triangles).crease(130).paint(m::SACKING),
        lathe([[0.085, 0.585], [0.08, 0.63]], 6).paint(m::CHAR),
    ]
}

/// An open clay jar one metre tall.
fn jar() {
    lathe([[0.22, 0], [0.42, 0.4], [0.38, 0.66], [0.19, 0.84], [0.27, 1], [0.19, 0.98], [0.1, 0.7]], 7).crease(70).paint(m::CLAY).fade([0, 0.4, 0], [0, 0.9, 0], 0.5)
}

/// The village's device, a tower, one metre tall and centred. It faces both ways along Z.
fn device(thick) {
    let half = [[0.37, -0.5], [0.37, -0.38], [0.24, -0.3], [0.21, 0.12], [0.36, 0.24], [0.36, 0.5], [0.2, 0.5], [0.2, 0.36], [0.08, 0.36], [0.08, 0.5]];
    let other = half.map(|at| [-at[0], at[1]]);
    other.reverse();
    [plate(half + other, thick), plate([[-0.09, -0.36], [0.09, -0.36], [0.09, -0.08], [0, 0.06], [-0.09, -0.08]], thick + 0.03).tint(0.12)]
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
