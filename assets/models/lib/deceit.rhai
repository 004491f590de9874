// What the deceiver wears in both its forms: its colours, its mask, its cobra's hood and its blades.

export const EMERALD = material("#17805A", #{ roughness: 0.55, grain: 0.4, grain_size_m: 0.14, wear: 0.5, emission: "#20C080",
    glow: 0.025 });
export const DEEP = material("#0C3C30", #{ roughness: 0.7, grain: 0.4, grain_size_m: 0.12, wear: 0.3, emission: "#20C080", glow: 0.01 });
export const IVORY = material("#C4BDA4", #{ roughness: 0.65, grain: 0.3, grain_size_m: 0.12, wear: 0.3, emission: "#FFF0D0", glow: 0.025 });
export const PORCELAIN = material("#E8ECE8", #{ roughness: 0.3, grain: 0.08, wear: 0.1, emission: "#FFFFFF", glow: 0.08 });
export const KEEN = material("#B8D0C8", #{ metallic: 0.3, roughness: 0.3, wear: 0.3, emission: "#A0FFD0", glow: 0.1 });
export const VENOM = material("#0C4028", #{ emission: "#50F0A0", glow: 1.2, wear: 0 });
export const PITCH = material("#08140F", #{ roughness: 0.8, wear: 0 });

/// A smiling face with a pointed chin and three horns, as a solid that faces +Z. It is 2 high without the horns.
fn mask() {
    union([
        union([ellipsoid(0.7, 0.75, 0.44).move(0, 0.22, 0), capsule([0, -0.15, -0.05], [0, -0.95, 0.14], 0.46, 0.1)], 0.2),
        capsule([0, 0.3, 0.38], [0, -0.2, 0.48], 0.05, 0.09),
        capsule([0.08, 0.27, 0.4], [0.62, 0.58, 0.16], 0.07).both(),
        capsule([0.5, 0.6, 0.08], [0.95, 1.35, -0.02], 0.2, 0.04).both(),
        capsule([0, 0.75, 0.14], [0, 1.6, 0.05], 0.22, 0.04),
    ], 0.07).slice([0, 0, -0.08], [0, 0, -1])
        .cut(ellipsoid(0.28, 0.145, 0.9).turn(0, 0, 26).move(0.34, 0.16, 0.3).both(), 0.03)
        .cut(capsule([0, -0.52, 0.33], [0.28, -0.36, 0.31], 0.065, 0.05).both(), 0.02)
}

/// The sockets behind the mask, and the light in them.
fn eyes() {
    [block([0.5, 0.32, 0.16]).paint(global::PITCH), block([0.24, 0.1, 0.22]).paint(global::VENOM)]
        .turn(0, 22, 26).move(0.32, 0.16, 0.24).both()
}

/// The point of the hood's cupped surface at `x` and `y`, and `proud` before it.
fn cupped(x, y, proud) { [x, y, 0.3 * x * x + proud] }

/// An almond about `centre`, which stands `proud` of both faces of the hood.
fn almond(centre, wide, high, proud) {
    let outline = [[0, 1], [0.7, 0.5], [1, 0], [0.7, -0.5], [0, -1], [-0.7, -0.5], [-1, 0], [-0.7, 0.5]];
    let rings = [];
    for layer in [[0, -proud], [1, -proud], [1, proud], [0, proud]] {
        let ring = [];
        for point in outline {
            let off = turned([point[0] * wide * layer[0], point[1] * high * layer[0], 0], [0, 0, -24]);
            ring.push(cupped(centre[0] + off[0], centre[1] + off[1], layer[1]));
        }
        rings.push(ring);
    }
    loft(rings)
}

/// The left half of a hood that faces +Z, 1 wide and 2 high: dark within and emerald behind, on `ribs` ribs, with an eye on each face.
fn hood(ribs) {
    let rim = curve([[0.2, -1], [0.48, -0.62], [0.84, -0.18], [0.98, 0.28], [0.82, 0.72], [0.42, 0.97], [0, 0.95]], ribs * 2 - 1);
    let grid = [];
    let edge = [];
    let parts = [];
    for (tip, i) in rim {
        let root = [0, mix(-1, 0.2, i / (rim.len() - 1.0))];
        let line = [];
        for out in [0.02, 0.3, 0.55, 0.8, 1 - i % 2 * 0.05] {
            let point = mix(root, tip, out);
            line.push(cupped(point[0], point[1], 0));
        }
        grid.push(line);
        edge.push(line[4] + [0.034]);
        if i % 2 == 0 && i > 0 {
            let point = mix(root, tip, 1.17);
            parts.push(tube([line[0] + [0.03], line[1] + [0.03], line[2] + [0.032], line[3] + [0.036]], 4).paint(global::EMERALD)
                .tint(1.4));
            parts.push(tube([line[3] + [0.03], line[4] + [0.052], cupped(point[0], point[1], 0) + [0]], 5).paint(global::IVORY));
        }
    }
    let eye = [0.6, 0.24];
    parts + [
        sheet(grid, 0.016).move(0, 0, 0.008).crease(60).paint(global::DEEP),
        sheet(grid, 0.016).move(0, 0, -0.008).crease(60).paint(global::EMERALD),
        tube(edge, 5).crease(80).paint(global::IVORY),
        almond(eye, 0.2, 0.36, 0.036).paint(global::PITCH), almond(eye, 0.14, 0.27, 0.043).paint(global::VENOM),
        almond(eye, 0.04, 0.2, 0.05).paint(global::PITCH),
    ]
}

/// A blade 1 long that stands on the origin and curves toward +X, with a glowing channel.
fn sickle() {
    [
        blade([[-0.03, 0], [-0.075, 0.25], [-0.085, 0.5], [-0.04, 0.72], [0.05, 0.89], [0.19, 1], [0.1, 0.82], [0.06, 0.66], [0.09, 0.6],
            [0.035, 0.56], [0.02, 0.28], [0.03, 0]], 0.026, 0.022).paint(global::KEEN),
        plate([[0, 0.05], [-0.036, 0.27], [-0.036, 0.52], [0.002, 0.71], [0.08, 0.87], [0.028, 0.69], [-0.006, 0.51], [-0.012, 0.27]],
            0.034)
            .paint(global::VENOM),
    ]
}
