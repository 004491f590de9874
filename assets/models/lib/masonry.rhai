// Walls, arches and rubble. A wall runs along X, centred on the origin, and faces +Z. Stones are left unpainted.
import "lib/materials" as m;

/// No two stones are quite the same colour.
fn weathered(shape) {
    let value = random(0.62, 1.15);
    let warmth = jitter(0.09);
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

/// An uneven outline of `count` points round the origin.
fn blot(wide, deep, count) {
    let points = [];
    for i in 0..count {
        let angle = (i + jitter(0.28)) * 360.0 / count;
        let reach = random(0.4, 0.55);
        points.push([wide * reach * cos(angle), deep * reach * sin(angle)]);
    }
    points
}

/// A rectangle with two of its corners knocked off.
fn chipped(wide, tall) {
    let x = wide / 2.0;
    let y = tall / 2.0;
    let chip = min(x, y);
    let hand = if chance(0.5) { 1 } else { -1 };
    [
        [-x, -y + random(0, 0.15) * chip], [x - random(0.25, 0.7) * chip, -y], [x, -y + random(0.3, 0.7) * chip],
        [x, y - random(0, 0.2) * chip], [-x + random(0.25, 0.6) * chip, y], [-x, y - random(0.3, 0.7) * chip],
    ].map(|at| [at[0] * hand, at[1]])
}

/// A centred flat stone that lies on its back.
fn flag(wide, thick, deep) {
    weathered(plate(chipped(wide, deep), thick, min(0.03, thick * 0.3))).turn(90, 0, 0)
}

/// A length of moulding along X, from the front half of its section, as `[z, y]` from the bottom up.
fn moulding(section, long) {
    let back = section.map(|at| [-at[0], at[1]]);
    back.reverse();
    weathered(plate((section + back).map(|at| [at[0] + jitter(0.008), at[1] + jitter(0.008)]), long, 0.022)).turn(0, 90, 0)
}

/// A four-sided moulding from `[half width, y]` pairs.
fn squared(profile) {
    lathe(profile.map(|at| [at[0] * 1.414, at[1]]), 4).crease(10)
}

/// `count` uneven lengths that fill the way from one number to another, each as `[middle, length]`.
fn spans(from, to, count) {
    let step = (to - from) * 1.0 / count;
    let all = [];
    let start = from * 1.0;
    for i in 1..=count {
        let end = from + step * (i + if i < count { jitter(0.27) } else { 0.0 });
        all.push([(start + end) / 2, end - start]);
        start = end;
    }
    all
}

/// Three metres of uneven stones bedded in mortar, in `courses` from `foot` to `top`, broken down to `tops`.
fn field_stones(foot, top, courses, across, thick, tops) {
    let parts = [];
    let tall = (top - foot) * 1.0 / courses;
    for course in 0..courses {
        let y = foot + (course + 0.5) * tall;
        for span in spans(-1.5, 1.5, across - course % 2) {
            if y > along(tops, span[0] / 3 + 0.5) { continue; }
            let x = span[1] / 2 - 0.003;
            let half = tall * random(0.48, 0.6);
            let corners = [[-x + random(0, 0.05), -half], [x - random(0, 0.05), -half + jitter(0.02)], [x, half * random(0.1, 0.6)],
                [x * random(0.2, 0.7), half], [-x, half * random(0.6, 1)]];
            let hand = if chance(0.5) { 1 } else { -1 };
            parts.push(weathered(plate(corners.map(|at| [at[0] * hand, at[1]]), thick + random(0, 0.08), 0.03))
                .turn(jitter(2), jitter(2), jitter(4)).move(span[0], y, 0));
        }
    }
    let core = [[1.47, -0.15], [-1.47, -0.15]];
    for (height, i) in tops {
        let beside = min(tops[max(i - 1, 0)] * 1.0, tops[min(i + 1, tops.len() - 1)] * 1.0);
        core.push([2.94 * i / (tops.len() - 1) - 1.47, max(0.05, min(top * 1.0, min(height * 1.0, (height + beside) / 2) - tall * 0.6))]);
    }
    parts + [plate(core, thick - 0.05).paint(m::MORTAR)]
}

/// A cushion of moss about `wide` across.
fn moss(wide) {
    blade(blot(wide, wide * 0.65, 6), 0.05, wide * 0.13).crease(80).turn(90, random(0, 180), 0).paint(m::MOSS).tint(random(0.7, 1.25))
}

/// `count` ivy leaves strewn along a path. They face up and toward +Z, and some have withered.
fn ivy(path, count, spread) {
    let leaf = lathe([[0.085, 0], [0, 0.022]], 3).scale(0.85, 1, 1.15).crease(10).paint(m::LEAF);
    curve(path, count).map(|at| leaf.scale(random(0.7, 1.25)).turn(0, random(0, 120), 0).turn(random(10, 55), jitter(40), 0)
        .tint(if chance(0.3) { [1.7, 0.75, 0.6] } else { random(0.6, 1.3) }).move(plus(at, [jitter(spread), jitter(0.025), jitter(0.03)])))
}

/// A mound of grit with `count` stones bedded in it.
fn heap(radius, tall, count) {
    let parts = [ellipsoid(radius * 0.78, tall * 0.75, radius * 0.64).noise(tall * 0.2, radius * 0.25).slice([0, -0.15, 0], [0, -1, 0])
        .mesh(radius * 0.08, 50).move(0, -0.03, 0).tint(0.55)];
    for i in 0..count {
        let share = (i + 0.2) / count;
        let size = radius * mix(0.66, 0.3, sqrt(share)) * random(0.85, 1.15);
        let dims = [size * random(1, 1.35), size * random(0.5, 0.65), size * random(0.75, 0.95)];
        let piece = if share < 0.6 { stone(dims) } else { weathered(block(dims, 0, size * 0.2)) };
        parts.push(piece.turn(jitter(14), random(0, 180), jitter(14)).turn(22 * sqrt(share), 0, 0)
            .move(0, tall * 0.72 * (1 - share) + 0.01, radius * random(0.7, 0.88) * sqrt(share)).turn(0, i * 137.5 % 360, 0).scale(1, 1, 0.85));
    }
    parts
}

/// Three metres of field wall under flat capstones, 0.95 m high where `tops` lets it stand.
fn low_wall(tops) {
    let parts = [
        spans(-1.5, 1.5, 5).map(|span| stone([span[1] + 0.02, 0.38, random(0.7, 0.8)]).turn(0, jitter(2), jitter(2)).move(span[0], 0.03, 0)),
        field_stones(0.19, 0.8, 3, 8, 0.48, tops).tint(0.8),
    ];
    for (span, i) in spans(-1.5, 1.5, 7) {
        if along(tops, span[0] / 3 + 0.5) < 0.85 { continue; }
        for across in spans(-0.29, 0.29, if i % 3 == 1 { 2 } else { 1 }) {
            parts.push(flag(span[1] + 0.01, random(0.11, 0.17), across[1] + jitter(0.03)).turn(jitter(5), jitter(4), jitter(4))
                .move(span[0], 0.85, across[0]).fade([span[0], 0, 0], [span[0] + jitter(0.3), 0, 0.3], 0.65).tint(0.9));
        }
    }
    damp(parts, 0.6).paint(m::STONE)
}

/// A stepped buttress of chipped blocks that leans on a wall at z = 0.
fn buttress(wide, tall, deep) {
    let parts = [stone([wide + 0.14, 0.55, deep + 0.08]).move(0, 0.12, deep / 2.0)];
    let step = (tall * 0.94 - 0.38) / 5;
    for (reach, i) in [0.93, 0.88, 0.68, 0.56, 0.34] {
        let out = deep * reach;
        parts.push(weathered(block([wide * random(0.88, 1.02), step - 0.012, out], 0.04, 0.06))
            .turn(jitter(3), jitter(5), jitter(2)).move(jitter(0.015), 0.38 + (i + 0.5) * step, out / 2).tint(if i % 2 == 0 { 1.0 } else { 0.72 }));
    }
    parts
}

/// Three metres of plinth, shaft and cornice, 2.45 m high where `tops` lets it stand.
fn high_wall(tops) {
    let parts = [
        spans(-1.5, 1.5, 3).map(|span| moulding([[0.4, -0.15], [0.4, 0.3], [0.28, 0.44]], span[1]).move(span[0], 0, 0)),
        field_stones(0.42, 2.14, 5, 5, 0.48, tops).tint(0.82),
    ];
    for span in spans(-1.5, 1.5, 4) {
        if along(tops, span[0] / 3 + 0.5) > 2.2 {
            parts.push(flag(span[1] - 0.01, 0.19, 0.74).turn(jitter(2), jitter(3), jitter(2)).move(span[0], 2.2, jitter(0.015)).tint(0.8));
            parts.push(weathered(block([span[1] - 0.06, 0.2, 0.36], 0.05, 0.07)).turn(jitter(5), jitter(6), jitter(3)).move(span[0], 2.37, jitter(0.02)));
        }
    }
    parts
}

/// A square post of bonded courses from a plinth to a flat moulded cap, `wide` at the plinth and `tall` at the cap.
fn pier(wide, tall, courses) {
    let shaft = wide * 0.8;
    let step = (tall - 0.5) / courses;
    let parts = [stone([wide, 0.45, wide]).move(0, 0.07, 0), squared([[shaft * 0.47, 0.2], [shaft * 0.47, tall - 0.2]]).tint(0.3)];
    for i in 0..courses {
        parts.push(spans(-shaft / 2, shaft / 2, 2).map(|span| ashlar(span[1] + 0.015, step + 0.015, shaft + jitter(0.015)).move(span[0], 0, 0))
            .turn(0, i * 90 + jitter(1.5), 0).move(0, 0.28 + (i + 0.5) * step, 0).tint(0.85));
    }
    parts + [
        squared([[shaft * 0.5, tall - 0.25], [shaft * 0.54, tall - 0.23], [shaft * 0.54, tall - 0.19], [wide * 0.48, tall - 0.12]]).tint(0.8),
        block([wide, 0.14, wide], 0.025, 0.03).move(0, tall - 0.07, 0),
    ]
}
