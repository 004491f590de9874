// Armour and arms, each made at the origin. Weapons stand upright with their edge toward +X, and shields face +Z.

export const RUST = material("#7C4C2C", #{ metallic: 0.25, roughness: 0.65, grain: 0.45, grain_size_m: 0.14, wear: 0.9 });
export const IRON = material("#504A46", #{ metallic: 0.4, roughness: 0.48, grain: 0.3, grain_size_m: 0.12, wear: 1 });
export const STEEL = material("#565C66", #{ metallic: 0.45, roughness: 0.38, grain: 0.3, grain_size_m: 0.14, wear: 0.2 });
export const EDGE = material("#D0DAE6", #{ metallic: 0.3, roughness: 0.3, wear: 0.3, emission: "#C8DCFF", glow: 0.2 });
export const WOOD = material("#4E3826", #{ grain: 0.4, grain_size_m: [0.05, 0.4, 0.05] });
export const RED = material("#602018", #{ roughness: 0.95, grain: 0.4, grain_size_m: 0.16, wear: 0, emission: "#FF3818", glow: 0.006 });

/// Lays a weapon in the fist at `joint`, point forward and edge down.
fn wield(weapon, joint) { weapon.turn(0, -90, -90).move(at(joint)).bind(joint) }

/// Puts a shield in the left fist at `joint`, facing outward.
fn carry(shield, joint) { shield.move(0, 0, 0.05).turn(0, 90, 0).move(at(joint)).bind(joint) }

fn spike(radius, long) { lathe([[radius, 0], [0, long]], 5) }

/// A horn along a smooth line through `points`.
fn horn(points, radius) {
    let rings = curve(points, 6);
    for i in 0..6 {
        rings[i].push(radius * (1 - i * i / 25.0));
    }
    tube(rings, 5).crease(80)
}

/// A rimmed dome about Y, longer from front to back: a pauldron or one of its lames.
fn dome(radius, sides, shell, trim) {
    [
        lathe([[0.88, 0.08], [0.76, 0.4], [0.44, 0.64], [0, 0.72]], sides).crease(30).paint(shell),
        lathe([[0.94, -0.1], [1.03, 0.04], [0.84, 0.18]], sides).crease(45).paint(trim),
    ].scale(radius, radius, radius * 1.12)
}

/// A keeled breastplate with its back, centred, `size` wide, high and deep.
fn cuirass(size) {
    let rings = [];
    // Height, half width, and how far the keel stands out.
    for level in [[-0.5, 0.33, 0.38], [-0.15, 0.46, 0.58], [0.2, 0.52, 0.6], [0.43, 0.42, 0.4], [0.52, 0.2, 0.2]] {
        let y = level[0];
        let x = level[1];
        rings.push([[0, y, level[2]], [x * 0.75, y, x * 0.72], [x, y, 0], [x * 0.7, y, x * -0.75],
            [0, y, -x], [x * -0.7, y, x * -0.75], [-x, y, 0], [x * -0.75, y, x * 0.72]]);
    }
    loft(rings).crease(30).scale(size)
}

/// A plate over the front of a shin, from the ankle `from` to a point above the knee `to`.
fn greave(from, to, radius) {
    let long = distance(from, to);
    tube([[0, 0, 0, radius * 0.8], [0, long * 0.6, 0.01, radius], [0, long, 0.035, radius * 1.15], [0, long * 1.25, 0.08, 0]], 5)
        .crease(40).aim(from, to)
}

/// An open-faced helm for a skull of `radius`, about the skull's centre.
fn horned_helm(radius, shell, horns) {
    [
        lathe([[1.1, 0.12], [1.04, 0.6], [0.62, 1.1], [0, 1.36]], 8).turn(0, 22.5, 0).crease(30).scale(1, 1, 1.12).paint(shell),
        lathe([[1.1, 0.08], [1.24, 0.12], [1.1, 0.42]], 8).turn(0, 22.5, 0).crease(30).scale(1, 1, 1.12).paint(shell).tint(1.5),
        plate([[-0.2, 0.5], [0.2, 0.5], [0.1, -0.3], [0, -0.45], [-0.1, -0.3]], 0.14).move(0, 0, 1.28).paint(shell).tint(1.5),
        [
            plate([[-0.6, 0.2], [0.75, 0.2], [0.75, -0.6], [-0.55, -1.05]], 0.14).turn(-6, 90, 0).move(1.03, 0, 0).paint(shell),
            horn([[0.9, 0.55, 0], [1.9, 0.7, -0.1], [2.6, 1.4, 0.25], [2.3, 2.4, 0.9]], 0.44).paint(horns),
        ].both(),
    ].scale(radius)
}

/// Painted boards within an iron rim, braced by three studded bands.
fn round_shield(radius, paint) {
    [
        lathe([[0.92, 0], [0.92, 0.07], [0, 0.16]], 14).paint(paint),
        lathe([[0.86, 0.04], [0.9, 0.14], [1.03, 0.1], [1, -0.04], [0.86, 0.04]], 14).crease(30).paint(global::IRON).tint(1.5),
        [block([0.24, 0.08, 0.7]).move(0, 0, 0.54).tint(0.6), spike(0.08, 0.14).move(0, 0.03, 0.68).tint(2)]
            .move(0, 0.12, 0).around(3).paint(global::IRON),
        lathe([[0.32, 0.1], [0.24, 0.3], [0.08, 0.38], [0, 0.56]], 7).paint(global::IRON).tint(1.8),
    ].turn(90, 0, 0).scale(radius)
}

/// A tall shield that comes to a point, with a cross of `device` on `paint`.
fn kite_shield(high, paint, device) {
    let outline = [[0, 0.44], [0.27, 0.36], [0.26, 0], [0, -0.58], [-0.26, 0], [-0.27, 0.36]];
    [
        plate(outline, 0.06, 0.018).paint(global::IRON).tint(1.7),
        plate(outline, 0.02).scale(0.8, 0.85, 1).move(0, 0, 0.03).paint(paint),
        blade([[0, 0.34], [0.045, 0.19], [0.19, 0.14], [0.045, 0.09], [0, -0.38], [-0.045, 0.09], [-0.19, 0.14], [-0.045, 0.19]], 0.05, 0.02)
            .move(0, 0, 0.045).paint(device),
    ].scale(high)
}

fn hilt(long) { lathe([[0, -long - 0.05], [0.05, -long], [0.024, 0.04 - long], [0.024, 0.1]], 5).paint(global::IRON) }

/// A broad, notched sword that widens to a clipped point, `long` from the fist.
fn falchion(long) {
    [
        [
            blade([[0.06, 0.1], [0.1, 0.42], [0.07, 0.47], [0.115, 0.52], [0.165, 0.76], [-0.105, 1], [-0.085, 0.7, 0.01], [-0.07, 0.1, 0.01]], 0.03, 0.03)
                .paint(global::EDGE),
            plate([[-0.055, 0.1], [0.028, 0.1], [0.045, 0.47], [0.1, 0.74], [-0.075, 0.915], [-0.062, 0.7]], 0.05).paint(global::STEEL),
        ].scale(1, long, 1),
        plate([[-0.14, 0.15], [-0.12, 0.07], [0.12, 0.07], [0.14, 0.15], [0, 0.125]], 0.07).paint(global::IRON),
        hilt(0.12),
    ]
}

/// A slab of iron with a hooked back, `long` from the fist.
fn cleaver(long) {
    [
        blade([[0, 0.2, 0], [0.1, 0.2], [0.19, 0.28], [0.2, 0.55], [0.15, 0.6], [0.21, 0.65], [0.25, 1], [0, 0.92, 0]], 0.035, 0.04).paint(global::EDGE),
        plate([[-0.06, 0.19], [0.08, 0.19], [0.135, 0.29], [0.135, 0.6], [0.185, 0.985], [-0.06, 0.925]], 0.06).paint(global::STEEL),
        plate([[-0.035, 0.08], [0.03, 0.08], [-0.01, 0.94], [-0.2, 0.98], [-0.09, 0.8]], 0.08).paint(global::IRON),
        hilt(0.18),
    ].scale(1, long, 1)
}
