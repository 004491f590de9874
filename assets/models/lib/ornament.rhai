// Forged ornament for the HUD. Everything lies in the XY plane and is raised toward +Z, as it is seen only from there.

export const IRON = material("#3A3A3C", #{ metallic: 1, roughness: 0.4, wear: 1.6 });
export const STEEL = material("#565658", #{ metallic: 1, roughness: 0.34, wear: 1.6 });
export const GOLD = material("#8E6E3E", #{ metallic: 1, roughness: 0.34, wear: 1 });
export const SOOT = material("#111013", #{ metallic: 1, roughness: 0.9, wear: 0 });
export const GARNET = material("#7A1016", #{ metallic: 0.9, roughness: 0.3, wear: 0.8, emission: "#C01818", glow: 0.04 });

const GRIME = [0.2, 0.17, 0.15];

/// Leaves `shape` bright where it stands `high`, and lets grime gather down to `low`.
fn tarnished(shape, high, low) { shape.fade([0, 0, high], [0, 0, low], global::GRIME) }

/// The unit direction to the left of the way from `a` to `b`.
fn left_of(a, b) {
    let long = max(distance([a[0], a[1], 0], [b[0], b[1], 0]), 0.000001);
    [(a[1] - b[1]) / long, (b[0] - a[0]) / long]
}

/// The step from a corner that moves both of its edges one unit to the left.
fn mitre(before, corner, after) {
    let a = left_of(before, corner);
    let b = left_of(corner, after);
    let spread = max(1 + a[0] * b[0] + a[1] * b[1], 0.3);
    let share = if before == corner || corner == after { 1.0 } else { 1 / spread };
    [(a[0] + b[0]) * share, (a[1] + b[1]) * share]
}

/// Sweeps `section`, as `[left, z]` points, along `path`. A third number in a point of the path scales the section there.
/// A path that ends where it began makes a frame. `dents` varies the section's height by that share, as hammering does.
fn moulding(path, section, dents) {
    let last = path.len() - 1;
    let is_closed = path[0] == path[last];
    let rings = [];
    for i in 0..=last {
        let here = path[i];
        let before = if i > 0 { path[i - 1] } else if is_closed { path[last - 1] } else { here };
        let after = if i < last { path[i + 1] } else { here };
        let step = mitre(before, here, after);
        let size = if here.len() > 2 { max(here[2], 0) } else { 1 };
        let ring = [];
        for point in section {
            let left = point[0] * size;
            ring.push([here[0] + step[0] * left, here[1] + step[1] * left, point[1] * size * (1 + jitter(dents))]);
        }
        rings.push(if is_closed && i == last { rings[0] } else { ring });
    }
    loft(rings).crease(32)
}

/// A dented bar along `path`, with a bright lip on either side of a dark channel.
fn band(path, wide) {
    let section = [[-0.5, 0], [-0.35, 0.27], [-0.22, 0.18], [0.22, 0.18], [0.35, 0.27], [0.5, 0]];
    tarnished(moulding(path, section.map(|point| [point[0] * wide, point[1] * wide]), 0.16).tint(2.5), wide * 0.33, wide * 0.16)
}

/// A ridged wire along `path`.
fn wire(path, wide) {
    tarnished(moulding(path, [[wide * -0.5, 0], [0, wide * 0.36], [wide * 0.5, 0]], 0.35), wide * 0.42, wide * -0.1)
}

/// A ridged stroke on a smooth line through `[x, y, half width]` points: a thorn, a leaf or a feather.
fn stroke(points, count) {
    let widest = 0;
    for point in points {
        widest = max(widest, point[2]);
    }
    tarnished(moulding(curve(points, count), [[-1, 0], [0, 0.6], [1, 0]], 0.16), widest * 0.55, widest * -0.25)
}

/// Splits the edges of `path` to at most `longest`, so that dents and occlusion can vary along them.
fn divided(path, longest) {
    let points = [path[0]];
    for i in 1..path.len() {
        let parts = floor(distance(path[i - 1] + [0], path[i] + [0]) / longest) + 1;
        for part in 1..parts {
            points.push(mix(path[i - 1], path[i], part * 1.0 / parts));
        }
        points.push(path[i]);
    }
    points
}

fn closed(path) { path + [path[0]] }

fn arc(radius, from, to, count) {
    let points = [];
    for i in 0..count {
        let angle = mix(from, to, i / (count - 1.0));
        points.push([cos(angle) * radius, sin(angle) * radius]);
    }
    points
}

fn circle(radius, count) { closed(arc(radius, 0, 360 - 360.0 / count, count)) }

/// A stem through `[x, y]` points that winds into a spiral about `centre`, anticlockwise for positive `degrees`.
fn scroll(stem, centre, degrees, wide) {
    let start = stem[stem.len() - 1];
    let radius = distance(start + [0], centre + [0]);
    let first = atan(start[1] - centre[1], start[0] - centre[0]);
    let points = stem;
    for i in 1..=8 {
        let angle = first + degrees * i / 8.0;
        let reach = radius * (1 - i * 0.1);
        points.push([centre[0] + cos(angle) * reach, centre[1] + sin(angle) * reach]);
    }
    let line = curve(points, 22);
    for i in 0..22 {
        line[i].push(wide * (0.22 + 0.28 * sin(20 + i * 7)));
    }
    [stroke(line, 22), rivet(wide * 0.62).move(line[21][0], line[21][1], 0)]
}

/// A `[radius, z]` profile spun about Z.
fn boss(profile, sides) { lathe(profile, sides).turn(90, 0, 0) }

fn rivet(radius) { boss([[1, 0], [0.7, 0.5], [0, 0.75]], 6).crease(80).scale(radius) }

/// A four-sided stud, `wide` and `high` from its middle.
fn lozenge(wide, high) {
    loft([[[1, 0, 0], [0, 1, 0], [-1, 0, 0], [0, -1, 0]], [[0, 0, 0.7], [0, 0, 0.7], [0, 0, 0.7], [0, 0, 0.7]]])
        .crease(10).scale(wide, high, min(wide, high))
}

/// A garnet in a gold mount.
fn jewel(wide, high) {
    [lozenge(wide, high).scale(1, 1, 0.7).paint(global::GOLD), lozenge(wide * 0.58, high * 0.58).move(0, 0, wide * 0.3).paint(global::GARNET)]
}

/// A spearhead between two barbs, pointing up from the origin.
fn finial(long) {
    [
        stroke([[0, 0, 0.07], [0.16, 0.3, 0.09], [0.34, 0.3, 0.07], [0.38, 0.08, 0]], 7).both(),
        moulding([[0, 0, 0.06], [0, 0.25, 0.07], [0, 0.48, 0.17], [0, 1, 0]], [[-1, 0], [0, 0.8], [1, 0]], 0).move(0, 0, 0.04),
        block([0.34, 0.11, 0.3], 0.035).move(0, 0.05, 0),
    ].scale(long)
}

/// A beaten sheet between two `[x, y]` edges with equally many points. Its hollows are darker.
fn beaten(lower, upper, rows, depth) {
    let grid = [];
    for row in 0..rows {
        let line = [];
        for i in 0..lower.len() {
            line.push(mix(lower[i], upper[i], row / (rows - 1.0)) + [jitter(depth)]);
        }
        grid.push(line);
    }
    sheet(grid, 0.002).crease(60).fade([0, 0, depth], [0, 0, depth * -2], [0.4, 0.3, 0.22])
}

/// A wing that spreads toward +X from the origin, about 1 long: flight feathers, coverts, and a leading edge of `trim`.
fn wing(plumes, trim) {
    let parts = [];
    // Each feather's root, middle and tip, from the lowest.
    let feathers = [
        [0.02, 0.0, 0.16, -0.14, 0.33, -0.22], [0.04, 0.05, 0.27, -0.08, 0.53, -0.13], [0.07, 0.1, 0.39, 0, 0.72, -0.02],
        [0.1, 0.15, 0.5, 0.09, 0.88, 0.13], [0.14, 0.2, 0.6, 0.19, 1, 0.31], [0.2, 0.26, 0.68, 0.3, 1.06, 0.54],
    ];
    for (f, i) in feathers {
        let line = curve([[f[0], f[1]], [f[2], f[3]], [f[4], f[5]]], 9);
        let long = [];
        let short = [];
        for (half, k) in [0.035, 0.045, 0.055, 0.062, 0.066, 0.066, 0.06, 0.042, 0] {
            long.push(line[k] + [half]);
        }
        for (half, k) in [0.035, 0.048, 0.054, 0.042, 0] {
            short.push(line[k] + [half]);
        }
        let vane = [[-1, 0], [-0.78, 0.3], [-0.55, 0.2], [0, 0.42], [0.8, 0.1], [1, 0]];
        parts.push(tarnished(moulding(long, vane, 0.14).crease(24), 0.03, -0.002).move(0, 0, i * 0.022).paint(plumes));
        parts.push(tarnished(moulding(short, vane, 0.14).crease(24), 0.024, -0.002).move(0.02, 0.01, 0.13 + i * 0.016).paint(plumes).tint(1.25));
    }
    parts + [[
        stroke([[-0.04, -0.08, 0.04], [0, 0.14, 0.042], [0.16, 0.29, 0.04], [0.46, 0.33, 0.026], [0.76, 0.39, 0.018], [1.07, 0.57, 0]], 18),
        stroke([[0, 0.1, 0.03], [0.12, 0.19, 0.036], [0.32, 0.2, 0]], 6),
        stroke([[-0.02, 0.02, 0.03], [0.1, 0.09, 0.034], [0.25, 0.07, 0]], 6),
        stroke([[0.14, 0.27, 0.035], [0.2, 0.37, 0.022], [0.32, 0.44, 0]], 6),
    ].move(0, 0, 0.23).paint(trim)]
}

/// An icon's square backing, which glows `bright` at `centre` and falls to `dark` over `reach`.
/// It is a shallow cone, as a fade along Z then runs outward from its peak.
fn backing(bright, dark, centre, reach) {
    let grid = [];
    for row in 0..=14 {
        let line = [];
        for column in 0..=14 {
            let x = (column / 14.0 - 0.5) * 0.45;
            let y = (row / 14.0 - 0.5) * 0.45;
            line.push([x, y, (distance([x, y, 0], centre + [0]) / reach + jitter(0.05)) * -0.01]);
        }
        grid.push(line);
    }
    sheet(grid, 0.0002).paint(material(bright, #{ metallic: 1, roughness: 1, wear: 0 })).fade([0, 0, 0], [0, 0, -0.01], dark).move(0, 0, -0.06)
}
