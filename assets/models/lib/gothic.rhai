// Carved stonework, railings and crystals for crypts and courts. Stone is left unpainted.
import "lib/masonry" as masonry;
import "lib/materials" as m;

/// A centred slab facing +Z, cut into squares of about `cell` so that a height map can displace it.
fn slab(wide, tall, thick, cell) {
    let columns = floor(wide / cell + 0.5);
    let count = floor(tall / cell + 0.5);
    let rows = [];
    for row in 0..=count {
        let points = [];
        for column in 0..=columns {
            points.push([wide * (column * 1.0 / columns - 0.5), tall * (row * 1.0 / count - 0.5), 0]);
        }
        rows.push(points);
    }
    sheet(rows, thick)
}

/// The outline of a pointed arch that stands on y = 0 and springs at `spring`.
fn lancet(half, spring) {
    let points = [[-half, 0], [half, 0]];
    for step in [0, 1, 2, 3, -2, -1, -0.001] {
        let angle = abs(step) * 23.5;
        points.push([(1.5 * cos(angle) - 0.5) * if step < 0 { -half } else { half }, spring + 1.5 * half * sin(angle)]);
    }
    points
}

/// An eight-sided moulding with flat faces.
fn octagon(profile) {
    masonry::weathered(lathe(profile, 8).crease(15))
}

/// `count` stones in a ring round Y.
fn course(inner, outer, bottom, top, count) {
    let stones = [];
    let half = 180.0 / count - 0.2;
    for i in 0..count {
        let corners = [[inner, -half], [outer, -half], [outer, 0], [outer, half], [inner, half]]
            .map(|at| [at[0] * sin(at[1]) + jitter(0.012), at[0] * cos(at[1]) + jitter(0.012)]);
        stones.push(masonry::weathered(plate(corners, top - bottom, 0.035))
            .turn(90 + jitter(0.5), i * 360.0 / count, 0).move(0, (bottom + top) / 2 + jitter(0.01), 0));
    }
    stones
}

/// The rim of a pool 3 m across, with four pinnacles.
fn basin() {
    let post = [
        masonry::stone([0.4, 0.72, 0.44]).move(0, 0.24, 0),
        lathe([[0.2, 0.56], [0.32, 0.62], [0.32, 0.68], [0.2, 0.72], [0.05, 1.0], [0.09, 1.05], [0, 1.15]], 4).crease(10),
    ];
    masonry::damp([
        course(1.12, 1.54, -0.1, 0.16, 10).turn(0, 18, 0).tint(0.8),
        course(1.16, 1.44, 0.13, 0.4, 12).turn(0, 30, 0),
        [45, 135, 225, 315].map(|yaw| post.move(0, 0, 1.36).turn(0, yaw, 0)),
    ], 0.35)
}

/// What fills a basin.
fn liquid() {
    lathe([[1.2, 0], [1.2, 0.24], [0.9, 0.24], [0.45, 0.24], [0, 0.24]], 16)
}

/// A six-sided crystal that grows from the origin, leaning by `lean` toward `yaw`.
fn shard(long, radius, lean, yaw) {
    let tip = [jitter(radius * 0.3), long, jitter(radius * 0.3), 0];
    tube([[0, -0.05, 0, radius * 0.6], [0, long - radius * 1.7, 0, radius, radius * random(0.75, 1)], tip], 6)
        .crease(5).turn(0, random(0, 60), 0).turn(lean, yaw, 0)
}

/// A blind arch that stands on the origin against a face at z = 0: a raised rib round a darker field.
fn niche(half, spring, rib) {
    let path = [[half, 0], [half, spring], [half * 0.72, spring + half * 0.86], [0, spring + half * 1.45]];
    let whole = path + [2, 1, 0].map(|i| [-path[i][0], path[i][1]]);
    [plate(whole, 0.02).tint(0.3), tube(whole.map(|at| [at[0], at[1], 0.005, rib]), 3).crease(40).tint(1.25)]
}

/// A spirelet with four gablets and a knop, `wide` square, which stands on the origin.
fn pinnacle(wide, tall) {
    let half = wide / 2.0;
    [
        [0, 90].map(|yaw| plate([[-half, 0], [half, 0], [0, wide * 0.72]], wide * 1.04, wide * 0.05).turn(0, yaw, 0)),
        masonry::squared([[half * 0.82, 0], [half * 0.13, tall * 0.8], [half * 0.36, tall * 0.87], [0, tall]]),
    ]
}

/// A cross with flared arms, one metre tall, which stands on the origin.
fn cross(thick) {
    let half = [[0.075, 0], [0.05, 0.62], [0.28, 0.59], [0.28, 0.76], [0.05, 0.73], [0.085, 1]];
    let other = half.map(|at| [-at[0], at[1]]);
    other.reverse();
    plate(half + other, thick, 0.016)
}

/// An iron bar with a spear's head.
fn spike(tall) {
    tube([[0, 0, 0, 0.032], [0, tall - 0.24, 0, 0.028], [0, tall - 0.18, 0, 0.08, 0.05], [0, tall, 0, 0]], 4).crease(30).paint(m::IRON)
}

/// An iron ring that faces +Z.
fn ring(radius) {
    lathe([[radius - 0.02, 0], [radius + 0.015, -0.02], [radius + 0.015, 0.02], [radius - 0.02, 0]], 7).turn(90, 0, 0).paint(m::IRON)
}

/// A deep, peaked cowl round a head at the origin, with only darkness for a face.
fn hood(triangles) {
    [
        union([
            ellipsoid(0.17, 0.2, 0.19),
            capsule([0, 0.1, -0.04], [0, 0.165, 0.15], 0.1, 0.035),
            capsule([0, 0.05, -0.06], [0, -0.06, -0.29], 0.13, 0.03),
            capsule([0.09, -0.02, 0.07], [0.12, -0.2, 0.05], 0.1, 0.085).both(),
        ], 0.04).cut(union([ellipsoid(0.115, 0.17, 0.2).move(0, -0.06, 0.17), capsule([0, 0, 0.2], [0, 0.11, 0.22], 0.09, 0.02)], 0.03), 0.012)
            .mesh(0.014, triangles),
        lathe([[0, -0.21], [0.115, -0.1], [0.115, 0.03], [0, 0.12]], 6).move(0, 0, 0.01).paint(m::HOLLOW),
    ]
}

/// A headless robed figure whose shoulders are at 1.5 m and whose hands meet at `hands`.
fn robe(hands, triangles) {
    let skirt = [capsule([0, 0.1, 0], [0, 1.05, 0], 0.3, 0.17).scale(1, 1, 0.88), ellipsoid(0.23, 0.3, 0.17).move(0, 1.25, 0),
        capsule([0, 0.1, -0.16], [0, 1.2, -0.04], 0.26, 0.15)];
    for i in 0..11 {
        skirt.push(capsule([0, random(0.9, 1.1), 0.155], [jitter(0.08), 0, random(0.3, 0.36)], 0.022, random(0.05, 0.07)).turn(0, i * 32.7 + jitter(6), 0));
    }
    let cloak = [-0.2, -0.1, 0.0, 0.1, 0.2].map(|x| capsule([x * 0.8, 1.42, -0.1], [x * 1.7, 0, -0.46 + abs(x) * 0.5], 0.05, 0.08));
    let elbow = [0.3, 1.14, 0.07];
    let cuff = plus(hands, [0.1, -0.02, -0.04]);
    let arm = union([capsule([0.23, 1.42, 0], elbow, 0.09), capsule(elbow, cuff, 0.085, 0.07),
        capsule(mix(elbow, cuff, 0.6), [0.2, 0.74, 0.2], 0.08, 0.025)], 0.06);
    let mantle = ellipsoid(0.33, 0.29, 0.22).move(0, 1.3, -0.02).noise(0.02, [0.05, 0.5, 0.05]).slice([0, 1.3, 0], [0, -1, 0.25], 0.01);
    union([union(skirt + cloak, 0.018), arm.both(), mantle, ellipsoid(0.085, 0.07, 0.065).move(hands), torus(0.18, 0.028).move(0, 1.02, 0.01)], 0.012)
        .slice([0, -0.02, 0], [0, -1, 0]).mesh(0.02, triangles).crease(50)
}

/// A sword one metre long that stands on its point.
fn sword() {
    [
        blade([[0, 0], [0.05, 0.1], [0.058, 0.74], [-0.058, 0.74], [-0.05, 0.1]], 0.035, 0.042),
        plate([[0, 0.7], [0.05, 0.735], [0.15, 0.73], [0.2, 0.68], [0.19, 0.765], [0, 0.79], [-0.19, 0.765], [-0.2, 0.68], [-0.15, 0.73], [-0.05, 0.735]], 0.05, 0.01),
        lathe([[0.02, 0.77], [0.018, 0.93], [0.042, 0.96], [0, 1]], 5),
    ]
}

/// A post with a blind arch on each face, `tall` at its flat cap.
fn panelled_pier(wide, tall) {
    let half = wide * 0.38;
    [
        masonry::stone([wide, 0.45, wide]).move(0, 0.07, 0),
        masonry::squared([[wide * 0.46, 0.27], [half, 0.42]]),
        block([half * 2, tall - 0.4, half * 2], 0.04, 0.01).move(0, tall / 2.0 + 0.1, 0).tint(0.8),
        [0, 90, 180, 270].map(|yaw| niche(half * 0.55, tall - 0.85 - half * 0.8, 0.04).move(0, 0.52, half).turn(0, yaw, 0)),
        masonry::squared([[half, tall - 0.25], [wide * 0.47, tall - 0.11]]),
        block([wide, 0.13, wide], 0.025, 0.025).move(0, tall - 0.065, 0),
    ]
}
