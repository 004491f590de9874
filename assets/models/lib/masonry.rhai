// Walls, arches and rubble. A wall runs along X, centred on the origin, and faces +Z. Nothing here is painted.

/// No two stones are quite the same colour.
fn weathered(shape) {
    let value = random(0.68, 1.15);
    let warmth = jitter(0.07);
    shape.tint([value * (1 + warmth), value, value * (1 - warmth)])
}

/// A squared stone for the face of a wall, at two thirds of a block's triangles.
fn ashlar(wide, tall, thick) {
    let chip = min(wide, tall) * 0.09;
    let corners = [[-1, -1], [1, -1], [1, 1], [-1, 1]]
        .map(|at| [at[0] * (wide / 2.0 - random(0, chip)), at[1] * (tall / 2.0 - random(0, chip))]);
    weathered(plate(corners, thick, min(0.045, min(wide, tall) * 0.2)))
}

/// A loose stone, worn on every edge.
fn stone(size) {
    let least = min(size[0], min(size[1], size[2]));
    weathered(block(size, min(0.05, least * 0.16), min(0.09, least * 0.25)))
}

/// The value `share` of the way along a list of evenly spaced numbers.
fn along(values, share) {
    let at = share * (values.len() - 1);
    let index = min(floor(at), values.len() - 2);
    mix(values[index], values[index + 1], at - index)
}

/// Half the width of a pointed opening, `above` where its arch springs.
fn opening_half_width(half, above) {
    if above <= 0 { half } else { sqrt(max(0.0, 2.25 * half * half - above * above)) - 0.5 * half }
}

/// Courses of stones about `size` each, up to `tops`: heights spaced evenly from left to right.
/// Each of `openings` is `[x, half width, sill, spring]`, and gets a pointed arch if the wall is tall enough.
fn wall(long, tops, size, openings) {
    let stones = [];
    let highest = tops.reduce(|most, top| max(most, top * 1.0), 0.0);
    for course in 0..floor(highest / size[1] + 1.5) {
        let y = (course + 0.5) * size[1] - 0.15;
        let ends = [-long / 2.0];
        for gap in openings {
            let half = opening_half_width(gap[1] + 0.12, y - gap[3]);
            if y > gap[2] && half > 0 { ends += [gap[0] - half, gap[0] + half]; }
        }
        ends.push(long / 2.0);
        for run in range(0, ends.len(), 2) {
            let x = ends[run];
            let wide = size[0] * if course % 2 == 0 { random(0.85, 1.2) } else { random(0.45, 0.65) };
            while ends[run + 1] - x > 0.1 {
                if ends[run + 1] - x - wide < size[0] * 0.35 { wide = ends[run + 1] - x; }
                if y < along(tops, (x + wide / 2) / long + 0.5) {
                    stones.push(ashlar(wide + 0.02, size[1] + 0.025, size[2] * random(0.92, 1.1))
                        .turn(jitter(2), jitter(2), jitter(1)).move(x + wide / 2, y, jitter(0.015)));
                }
                x += wide;
                wide = size[0] * random(0.75, 1.3);
            }
        }
    }
    for gap in openings {
        if along(tops, gap[0] / (long * 1.0) + 0.5) > gap[3] {
            stones.push(arch(gap[1], gap[2], gap[3], 0.3, size[2] + 0.16).move(gap[0], 0, 0).tint(1.2));
        }
    }
    stones
}

/// Jambs from `sill` to `spring` and a pointed arch over them, `ring` wide, round an opening `2 * half` across.
fn arch(half, sill, spring, ring, thick) {
    let stones = [];
    let courses = max(1, floor((spring - sill) / (ring * 2.2) + 0.5));
    let tall = (spring - sill) * 1.0 / courses;
    let count = max(3, floor(half * 1.9 / (ring * 1.3)));
    for side in [-1, 1] {
        for i in 0..courses {
            stones.push(ashlar(ring, tall + 0.02, thick).move(side * (half + ring / 2), sill + (i + 0.5) * tall, 0));
        }
        for i in 0..count {
            let corners = [[i, 0], [i, ring], [i + 1, ring], [i + 1, 0]].map(|at| {
                let radius = 1.5 * half + at[1];
                [side * (radius * cos(at[0] * 70.5 / count) - 0.5 * half), spring + radius * sin(at[0] * 70.5 / count)]
            });
            stones.push(weathered(plate(corners, thick * random(0.96, 1.04), 0.04)));
        }
    }
    let crown = spring + 1.414 * half;
    stones + [weathered(plate([[-0.2, -0.15], [0.2, -0.15], [0.55, 1.25], [-0.55, 1.25]].map(|at| [at[0] * ring, crown + at[1] * ring]),
        thick + 0.12, 0.04))]
}

/// A heap of `count` stones: the first large and central, the last small and far out.
fn rubble(radius, count, largest) {
    let stones = [];
    for i in 0..count {
        let share = i * 1.0 / count;
        let size = largest * mix(1, 0.28, sqrt(share));
        let dims = [size * random(0.9, 1.3), size * random(0.5, 0.7), size * random(0.7, 0.95)];
        let piece = if size > 0.22 { stone(dims) } else { weathered(block(dims, 0, size * 0.3)) };
        stones.push(piece.turn(jitter(22), random(0, 180), jitter(22))
            .move(0, size * 0.16, radius * sqrt(share) * random(0.75, 1)).turn(0, i * 137.5 % 360, 0));
    }
    stones
}

/// Darkens what is near the ground with damp and moss.
fn damp(shape, height) {
    shape.fade([0, height, 0], [0, -0.1, 0], [0.55, 0.6, 0.48])
}

/// Field stones in three rough courses, 3 m long, as far up as `tops` allows.
fn dry_wall(tops) {
    let stones = [];
    for course in [[0.08, 0.44, 0.62, 4], [0.42, 0.3, 0.52, 5], [0.68, 0.26, 0.56, 6]] {
        let wide = 3.0 / course[3];
        let x = -1.5;
        for i in 1..=course[3] {
            let end = -1.5 + i * wide + if i < course[3] { jitter(wide * 0.22) } else { 0 };
            if course[0] < along(tops, (x + end) / 6 + 0.5) {
                stones.push(stone([end - x + 0.05, course[1] * random(1.05, 1.3), course[2] * random(0.88, 1.1)])
                    .turn(jitter(4), jitter(6), jitter(4)).move((x + end) / 2, course[0], jitter(0.03)));
            }
            x = end;
        }
    }
    damp(stones, 0.7)
}
