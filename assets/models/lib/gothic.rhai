// Carved stonework and crystals for crypts and courts. Nothing here is painted.
import "lib/masonry" as masonry;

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
