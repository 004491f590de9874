// The hounds' joints and body. Every shape is made at the size of the common hound, and `joints` takes the factor for a larger one.

export const SKULL = material("#C4BAA2", #{ roughness: 0.8, grain: 0.6, grain_size_m: 0.09, wear: 0.4, emission: "#FFD8A8", glow: 0.03 });
export const HOLLOW = material("#160E0C", #{ roughness: 1, wear: 0 });
export const FIRE = material("#301004", #{ emission: "#FF500C", glow: 3.4, wear: 0, gathers: 0 });
const TAIL = [[0, 0.86, -0.6], [0, 0.84, -0.84], [0, 0.94, -1.04], [0, 1.2, -1.12]];

fn joints(size) {
    let tail = global::TAIL;
    for it in [
        ["hips", "", [0, 0.8, -0.5]], ["spine", "hips", [0, 0.85, -0.26]], ["chest", "spine", [0, 0.85, 0.08]],
        ["neck", "chest", [0, 0.96, 0.38]], ["head", "neck", [0, 1, 0.64]], ["jaw", "head", [0, 0.9, 0.76]],
        ["ribs", "chest", [0, 0.82, 0]], ["tail1", "hips", tail[0]], ["tail2", "tail1", tail[1]], ["tail3", "tail2", tail[2]],
    ] {
        joint(it[0], it[1], times(it[2], size));
    }
    for it in [
        ["arm", "chest", [0.29, 0.8, 0.28]], ["forearm", "arm", [0.36, 0.45, 0.11]], ["paw", "forearm", [0.35, 0.1, 0.3]],
        ["thigh", "hips", [0.16, 0.78, -0.52]], ["shin", "thigh", [0.25, 0.5, -0.31]], ["foot", "shin", [0.25, 0.1, -0.58]],
    ] {
        joint_pair(it[0], it[1], times(it[2], size));
    }
    for side in [["_l", 0.2], ["_r", -0.2]] {
        limb("paw" + side[0], [side[1], 0, -1]);
        limb("foot" + side[0], [side[1], 0, 1]);
        plant("paw" + side[0]);
        plant("foot" + side[0]);
    }
    gaze(["neck", "head"], 45);
    for i in 1..=3 {
        spring("tail" + i, times(tail[i], size), #{ hertz: 4.2 - 0.5 * i, damping: 0.4, limit: 32 });
    }
}

/// A long bare skull under a ram's brow, with its fanged jaw and the fire in its throat.
fn skull(eye) {
    let carved = union([
        ellipsoid(0.18, 0.15, 0.2).move(0, 1.03, 0.73),
        box([0.19, 0.13, 0.36], 0.04).turn(9, 0, 0).move(0, 0.975, 0.98),
        capsule([0.19, 0.96, 0.72], [0.1, 0.95, 0.92], 0.05, 0.035).both(),
        capsule([0.04, 1.1, 0.88], [0.18, 1.17, 0.72], 0.05, 0.085).both(),
    ], 0.035)
        .cut(ellipsoid(0.07, 0.05, 0.085).move(0.135, 1.045, 0.9).both(), 0.015)
        .cut(ellipsoid(0.028, 0.05, 0.07).move(0.035, 1.02, 1.14).both(), 0.01);
    let fang = |x, y, z, long| tube([[x, y, z, 0.03], [x * 1.15, y + long, z + 0.015, 0]], 3);
    [
        [
            carved.mesh(0.014, 520).fade([0, 1.08, 0], [0, 0.86, 0], [0.6, 0.5, 0.4]).paint(global::SKULL),
            [fang.call(0.08, 0.92, 1.11, -0.15), fang.call(0.09, 0.93, 1.02, -0.09), fang.call(0.1, 0.94, 0.93, -0.09)].both()
                .paint(global::SKULL),
            lathe([[0, -0.045], [0.055, 0], [0, 0.045]], 4).scale(1, 1, 1.3).move(0.125, 1.045, 0.89).paint(eye).both(),
            block([0.12, 0.04, 0.1]).move(0, 0.985, 1.1).paint(global::HOLLOW),
        ].bind("head"),
        [
            [tube([[0.14, 0.92, 0.7, 0.05], [0.11, 0.83, 0.84, 0.05], [0.04, 0.81, 1.1, 0.04]], 4), fang.call(0.05, 0.82, 1.08, 0.11)]
                .both().paint(global::SKULL).tint(0.75),
            tube([[0, 0.89, 0.68, 0.12, 0.08], [0, 0.86, 0.86, 0.1, 0.04], [0, 0.84, 1.06, 0.03, 0.015]], 4).paint(global::FIRE),
        ].bind("jaw"),
    ]
}

/// Shoulders and neck, then ribs over a core of `glow`, then a thin waist.
fn trunk(hide, glow) {
    let front = union([
        ellipsoid(0.33, 0.36, 0.25).move(0, 0.78, 0.28),
        ellipsoid(0.14, 0.23, 0.17).turn(-12, 0, 14).move(0.29, 0.9, 0.27).both(),
        capsule([0, 0.96, 0.3], [0, 0.98, 0.62], 0.2, 0.13),
    ], 0.04);
    let ribs = [];
    // How far ahead each lies, and its half width, top and bottom.
    for rib in [[0.05, 0.37, 1.11, 0.46], [-0.08, 0.32, 1.07, 0.53], [-0.2, 0.24, 1.02, 0.63]] {
        let arc = [];
        for turn in [0, 42, 85, 130, 170] {
            arc.push([sin(turn) * rib[1], mix(rib[3], rib[2], 0.5 + 0.5 * cos(turn)), rib[0] - 0.07 * sin(turn * 0.6), 0.056, 0.036]);
        }
        ribs.push(tube(arc, 4).crease(100));
    }
    let dark = [0.45, 0.4, 0.42];
    [
        front.mesh(0.025, 420).paint(hide).fade([0, 0.95, 0], [0, 0.4, 0], dark).skin(["chest", "neck"], 0.12),
        [
            ribs.both().paint(hide).tint(0.4).fade([0, 0.95, 0], [0, 0.4, 0], dark),
            tube([[0, 0.79, 0.16, 0.32, 0.3], [0, 0.79, -0.02, 0.34, 0.3], [0, 0.82, -0.22, 0.23, 0.2], [0, 0.85, -0.33, 0.09, 0.1]], 8)
                .paint(glow),
            tube([[0, 1.1, 0.2, 0.12, 0.06], [0, 1.07, -0.06, 0.1, 0.06], [0, 0.97, -0.32, 0.07, 0.05]], 4).paint(hide),
        ].bind("ribs"),
        tube([[0, 0.84, -0.24, 0.15, 0.16], [0, 0.87, -0.37, 0.1, 0.11], [0, 0.84, -0.52, 0.17, 0.14], [0, 0.84, -0.66, 0.07, 0.07]], 6)
            .paint(hide).skin(["hips", "spine"], 0.1),
    ]
}

/// All four legs, charred toward their pale claws.
fn legs(hide) {
    let paw = |x, z, size| {
        let claws = [];
        for i in -1..=1 {
            claws.push(tube([[i * 0.06, 0.06, 0.1, 0.038], [i * 0.1, 0.005, 0.25, 0]], 3));
        }
        [
            tube([[0, 0.08, -0.08, 0.07, 0.07], [0, 0.07, 0.05, 0.125, 0.08], [0, 0.05, 0.14, 0.1, 0.045]], 5).paint(hide).tint(0.4),
            claws.paint(global::SKULL).tint(0.7),
        ].scale(size).move(x, 0, z)
    };
    [
        [
            tube([[0.29, 0.88, 0.29, 0.1, 0.12], [0.34, 0.68, 0.22, 0.125, 0.155], [0.36, 0.42, 0.1, 0.07, 0.08]], 6).bind("arm_l"),
            [
                tube([[0.36, 0.5, 0.08, 0.06], [0.36, 0.38, 0.15, 0.1], [0.35, 0.08, 0.31, 0.06]], 5),
                tube([[0.36, 0.43, 0.1, 0.055], [0.42, 0.56, -0.1, 0]], 3),
            ].bind("forearm_l"),
            tube([[0.12, 0.92, -0.55, 0.05, 0.08], [0.19, 0.74, -0.48, 0.115, 0.17], [0.25, 0.47, -0.3, 0.06, 0.07]], 6).bind("thigh_l"),
            tube([[0.25, 0.52, -0.3, 0.07], [0.25, 0.33, -0.62, 0.052], [0.25, 0.07, -0.58, 0.048]], 5).bind("shin_l"),
        ].paint(hide).fade([0, 0.75, 0], [0, 0.1, 0], [0.35, 0.35, 0.38]),
        paw.call(0.35, 0.3, 1).bind("paw_l"),
        paw.call(0.25, -0.58, 0.82).bind("foot_l"),
    ].both()
}

/// A whip that ends in `barb`, which is made pointing up from the origin.
fn tail(hide, barb) {
    let line = global::TAIL;
    [
        tube(curve([line[0] + [0.06], line[1] + [0.042], line[2] + [0.033], line[3] + [0.022]], 7), 4).crease(100).paint(hide)
            .skin(["tail1", "tail2", "tail3"], 0.08),
        barb.aim(mix(line[2], line[3], 0.8), plus(line[3], [0, 0.02, -0.02])).bind("tail3"),
    ]
}
