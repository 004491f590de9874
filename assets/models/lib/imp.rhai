// What the imps share. Shapes are measured on the common imp, and joints and poses grow by `size`.
import "lib/armour" as armour;
import "lib/biped" as biped;

export const MASK = material("#BCB094", #{ roughness: 0.7, grain: 0.4, grain_size_m: 0.07, wear: 0.4, emission: "#FFD8A8", glow: 0.04 });
export const SOOT = material("#1C100E", #{ roughness: 1, wear: 0 });
export const EYE = material("#C05010", #{ emission: "#FF6C10", glow: 6 });
export const COAL = material("#50200C", #{ emission: "#FF5810", glow: 5, emission_cover: 0.8, grain_size_m: 0.05, wear: 0 });
export const WING_ROOT = [0.07, 0.93, -0.1];
export const WRIST = [0.33, 0.07, 0.16];
export const FACE = [0, 1.09, 0.07];

fn joints(size) {
    biped::joints(#{ hips_m: 0.58 * size, neck_m: size, shoulders_m: 0.38 * size, pelvis_m: 0.18 * size, arm_m: 0.54 * size });
    joint("jaw", "head", times([0, 1.03, 0.06], size));
    joint("coal", "hand_r", plus(at("hand_r"), times([0, -0.08, 0.085], size)));
    joint_pair("wing", "chest", times(global::WING_ROOT, size));
    joint_pair("pinion", "wing", times(plus(global::WING_ROOT, global::WRIST), size));
    joint("tail1", "hips", times([0, 0.56, -0.07], size));
    joint("tail2", "tail1", times([0, 0.46, -0.32], size));
    joint("tail3", "tail2", times([0, 0.44, -0.56], size));
    spring("tail1", at("tail2"), #{ hertz: 3.6, damping: 0.5, limit: 22 });
    spring("tail2", at("tail3"), #{ hertz: 3.2, limit: 30 });
    spring("tail3", times([0, 0.54, -0.8], size), #{ hertz: 3, limit: 35 });
}

/// Skin stretched from `hub` between two finger tips, with a scalloped edge.
fn web(hub, first, second) {
    let grid = [];
    for out in [0.04, 0.6, 1] {
        let line = [];
        for across in [[0, 0], [0.33, 1], [0.67, 1], [1, 0]] {
            let point = mix(hub, mix(first, second, across[0]), out * (1 - 0.24 * across[1]));
            line.push(plus(point, [0, 0.1 * out * (1 - out) - 0.035 * across[1] * out, 0]));
        }
        grid.push(line);
    }
    sheet(grid, 0.014).crease(70)
}

fn finger(hub, tip, radius) {
    tube([hub + [radius], plus(mix(hub, tip, 0.6), [0, 0.03, 0]) + [radius * 0.8], mix(hub, tip, 1.1) + [0]], 4).crease(100)
}

/// A left wing spread level from the origin, as its inner and its outer half. `tips` are where its three fingers end.
fn wing(look, tips) {
    let wrist = global::WRIST;
    let flank = [-0.03, 0, -0.26];
    [
        [
            [web(wrist, tips[2], flank), sheet([[[0, 0, 0], wrist], [flank, mix(wrist, flank, 0.1)]], 0.014)]
                .paint(look.web).fade(wrist, [0.3, 0, -0.4], look.hem),
            tube([[-0.02, -0.02, 0, 0.045], [0.17, 0.03, 0.03, 0.03], wrist + [0.036]], 5).crease(90).paint(look.spar),
        ],
        [
            [web(wrist, tips[0], tips[1]), web(wrist, tips[1], tips[2])].paint(look.web).fade(wrist, tips[1], look.hem),
            [finger(wrist, tips[0], 0.032), finger(wrist, tips[1], 0.021), finger(wrist, tips[2], 0.021)].paint(look.spar),
            armour::spike(0.034, 0.15).aim(wrist, plus(wrist, [-0.2, 0.5, 1])).paint(global::MASK),
        ],
    ]
}

fn wings(size, look, tips) {
    let halves = wing(look, tips);
    [halves[0].move(global::WING_ROOT).scale(size).bind("wing_l"), halves[1].move(global::WING_ROOT).scale(size).bind("pinion_l")].both()
}

/// A scowling, beaked bone mask on a long-eared head, without horns.
fn head(size, look) {
    let mask = union([
        ellipsoid(0.125, 0.115, 0.12).move(0, 0.025, 0.02),
        capsule([0, -0.01, 0.08], [0, -0.065, 0.2], 0.06, 0.018),
        capsule([0.015, 0.025, 0.135], [0.115, 0.08, 0.075], 0.022).both(),
        capsule([0.08, -0.03, 0.07], [0.13, -0.075, 0.1], 0.035, 0.012).both(),
    ], 0.02).slice([0, 0, -0.025], [0, -0.25, -1])
        .cut(ellipsoid(0.052, 0.032, 0.06).turn(0, 0, 28).move(0.062, 0.005, 0.125).both(), 0.008);
    [
        [
            mask.mesh(0.008, 300).paint(global::MASK),
            lathe([[0, -0.11], [0.09, -0.06], [0.112, 0.02], [0.075, 0.095], [0, 0.115]], 7).crease(70).move(0, 0, -0.025).paint(look.hide),
            [
                lathe([[0, -0.036], [0.052, 0], [0, 0.036]], 6).scale(1, 1, 0.6).paint(global::SOOT),
                lathe([[0, -0.018], [0.028, 0], [0, 0.018]], 5).move(0, 0, 0.018).paint(global::EYE),
            ].turn(0, 25, 28).move(0.058, 0.004, 0.1).both(),
            tube([[0.08, 0, -0.02, 0.015, 0.02], [0.16, 0, -0.06, 0.045, 0.02], [0.29, 0.03, -0.14, 0, 0]], 4).paint(look.hide).both(),
        ].bind("head"),
        [
            tube([[0, -0.07, -0.01, 0.075, 0.035], [0, -0.12, 0.09, 0.055, 0.028], [0, -0.16, 0.17, 0, 0]], 5).paint(look.hide).tint(0.6),
            armour::spike(0.014, 0.06).move(0.04, -0.11, 0.11).paint(global::MASK).both(),
        ].bind("jaw"),
    ].move(global::FACE).scale(size)
}

/// A wiry trunk and limbs that darken to sooty claws, a barbed tail, and the coal.
fn body(size, look) {
    let rest = #{};
    for name in ["arm_l", "forearm_l", "hand_l", "thigh_l", "shin_l", "foot_l", "coal"] { rest[name] = times(at(name), 1.0 / size); }
    let trunk = union([
        ellipsoid(0.145, 0.135, 0.115).move(0, 0.86, 0),
        capsule([0.03, 0.95, -0.04], [0.18, 0.93, 0], 0.055).both(),
        capsule([0, 0.8, -0.02], [0, 0.62, 0], 0.07, 0.058),
        ellipsoid(0.11, 0.07, 0.08).move(0, 0.57, 0),
        capsule([0, 0.93, -0.02], [0, 1.05, 0.03], 0.05),
        capsule([0.13, 0.85, 0], [0.04, 0.79, 0.09], 0.02).repeat(2, [-0.015, -0.05, -0.01]).both(),
    ], 0.025);
    let claws = [];
    let toes = [];
    for i in -1..=1 {
        claws.push(tube([[i * 0.025, -0.05, 0, 0.022], [i * 0.075, -0.14, 0.015, 0.02], [i * 0.08, -0.2, 0.1, 0]], 3));
        toes.push(tube([[0, 0.06, -0.03, 0.035], [i * 0.045, 0.04, 0.08, 0.026], [i * 0.07, 0, 0.18, 0]], 3));
    }
    let ridge = [];
    for spot in [[0.98, -0.07], [0.89, -0.1], [0.8, -0.09]] {
        ridge.push(armour::spike(0.028, 0.1).turn(-70, 0, 0).move(0, spot[0], spot[1]));
    }
    let tail = curve([[0, 0.58, -0.03, 0.046], [0, 0.46, -0.32, 0.033], [0, 0.44, -0.56, 0.026], [0, 0.51, -0.74, 0.018]], 7);
    let barb = blade([[0, 0.03], [0.105, -0.05], [0.06, 0.08], [0, 0.22], [-0.06, 0.08], [-0.105, -0.05]], 0.035, 0.025);
    [
        trunk.mesh(0.012, 260).paint(look.hide).scale(size).skin(["hips", "spine", "chest"], 0.08),
        tube(tail, 5).crease(90).paint(look.hide).scale(size).skin(["tail1", "tail2", "tail3"], 0.08),
        [
            barb.turn(-68, 0, 0).move(0, 0.49, -0.69).paint(global::MASK).bind("tail3"),
            ridge.paint(look.spar).bind("chest"),
            lathe([[0, -0.08], [0.07, -0.04], [0.08, 0.025], [0, 0.085]], 5).turn(30, 0, 20).move(rest.coal)
                .paint(global::COAL).bind("coal"),
            [
                sinew(rest.arm_l, rest.forearm_l, [0.05, 0.046, 0.027]).bind("arm_l"),
                sinew(rest.forearm_l, rest.hand_l, [0.03, 0.046, 0.025]).bind("forearm_l"),
                [block([0.085, 0.09, 0.04]).move(0, -0.035, 0), claws.crease(130).fade([0, -0.1, 0], [0, -0.2, 0], 0.3)]
                    .move(rest.hand_l).bind("hand_l"),
                [
                    sinew(rest.thigh_l, rest.shin_l, [0.052, 0.066, 0.034]).bind("thigh_l"),
                    sinew(rest.shin_l, rest.foot_l, [0.036, 0.04, 0.022]).bind("shin_l"),
                    toes.crease(130).move(rest.foot_l[0], 0, 0).bind("foot_l"),
                ].fade([0, 0.45, 0], [0, 0.05, 0], 0.25),
            ].paint(look.hide).both(),
        ].scale(size),
    ]
}

/// A limb with `radii` at its root, its belly and its end, and a spur behind the root.
fn sinew(from, to, radii) {
    let long = distance(from, to);
    lathe([[0, -0.06], [radii[0], 0], [radii[1], long * 0.3], [radii[2], long + 0.01]], 5).crease(80).aim(from, to)
}

/// Both wings alike. `turn` is the left one's, whose roll lifts it, and `fold` bends it up at the wrist.
fn spread(turn, fold) { #{ wing_l: turn, wing_r: [turn[0], -turn[1], -turn[2]], pinion_l: [0, 0, fold], pinion_r: [0, 0, -fold] } }

fn tail(lift, curl) { #{ tail1: [lift, curl * 0.6, 0], tail2: [8, curl, 0], tail3: [14, curl * 1.3, 0] } }

/// The crouch that every clip starts from, with the coal held out on its palm.
fn ready() {
    spread([-42, 0, 30], -36) + tail(-20, 20) + #{
        foot_l_at: [0.19, 0.064, 0.08], foot_l: [0, 22, 0], foot_r_at: [-0.19, 0.064, -0.1], foot_r: [0, -28, 0],
        shift: [0, -0.11, -0.06], hips: [14, -6, 0], spine: [10, 0, 0], chest: [12, 6, 0], head: [-52, 0, 0], jaw: [6, 0, 0],
        hand_l_to: [0.33, 0.5, 0.32], hand_l: [-30, 0, 20], hand_r_to: [-0.33, 0.66, 0.42], hand_r: [-85, -15, 0],
    }
}

/// A clip whose lengths grow by `size`.
fn act(size, name, seconds, options, keys) {
    for i in 0..keys.len() {
        for channel in ["shift", "foot_l_at", "foot_r_at", "hand_l_to", "hand_r_to"] {
            keys[i][1][channel] = times(keys[i][1][channel], size);
        }
    }
    biped::act(name, seconds, options, keys);
}

/// The clips `throw` and `blink`. They scale joints, which a borrowed clip does not, so each imp makes its own.
fn abilities(size) {
    let ready = ready();
    let drawn = ready + spread([-2, -8, 40], -24) + tail(16, -26) + #{
        shift: [-0.04, -0.06, -0.14], hips: [0, -24, 0], spine: [-4, -6, 0], chest: [-6, -6, -10], head: [-8, 34, 6], jaw: [26, 0, 0],
        hand_r_to: [-0.46, 1.16, -0.56], hand_r: [-160, 20, 0], hand_r_bend: [-1, -0.6, 0], hand_l_to: [0.14, 0.92, 0.42],
        hand_l: [-100, 0, 0],
        coal_scale: [1.6, 1.6, 1.6], wing_r: [-4, 30, -14], pinion_r: [0, 0, 4],
    };
    let loosed = ready + spread([-56, 24, 8], -22) + tail(-6, 30) + #{
        foot_l_at: [0.19, 0.064, 0.3], shift: [0.02, -0.16, 0.16], hips: [24, 14, 0], spine: [14, 8, 0], chest: [14, 12, 6],
        head: [-62, -28, 0],
        jaw: [34, 0, 0], hand_r_to: [-0.06, 0.76, 0.94], hand_r: [-95, 0, 0], hand_l_to: [0.48, 0.56, 0.05], coal_scale: [0.02, 0.02, 0.02],
    };
    act(size, "throw", 1.33, #{ strike: [0.56, 0.62] }, [
        [0, ready],
        [0.09, ready + spread([-42, 0, 12], -48) + #{ shift: [0, -0.17, -0.08], hand_r_to: [-0.5, 0.62, 0.1], hand_r: [-85, -60, 0] }],
        [0.26, drawn],
        [0.42, drawn + #{ chest: [-10, -10, -12], hand_r_to: [-0.42, 1.2, -0.62], coal_scale: [2, 2, 2] }],
        [0.51, drawn + #{
            foot_l_at: [0.19, 0.22, 0.18], chest: [-15, -14, -13], hand_r_to: [-0.36, 1.2, -0.68],
            coal_scale: [2.2, 2.2, 2.2], jaw: [36, 0, 0],
        }],
        [0.56, drawn + spread([-30, 0, 34], -14) + #{
            foot_l_at: [0.19, 0.14, 0.27], shift: [0, -0.07, 0.04], hips: [12, -4, 0], spine: [6, 0, 0], chest: [4, 0, -6],
            head: [-34, 4, 0],
            hand_r_to: [-0.3, 1.32, 0.36], hand_r: [-170, 0, 0], hand_l_to: [0.4, 0.72, 0.3], coal_scale: [2, 2, 2],
        }, "in"],
        [0.6, loosed, "linear"],
        [0.68, loosed + spread([-60, 28, -4], -30)
            + #{ shift: [0.03, -0.21, 0.18], chest: [22, 18, 8], hand_r_to: [0.12, 0.36, 0.72], hand_r: [-30, 30, 0] }, "out"],
        [0.86, ready
            + #{ foot_l_at: [0.19, 0.15, 0.18], shift: [0, -0.14, 0.03], hand_r_to: [-0.24, 0.52, 0.5], coal_scale: [0.3, 0.3, 0.3] }],
        [1, ready],
    ]);

    let wrapped = ready + spread([-104, 0, -72], -82) + tail(-40, 60) + #{
        foot_l_at: [0.08, 0.2, 0], foot_r_at: [-0.08, 0.2, 0], foot_l: [50, 0, 0], foot_r: [50, 0, 0], shift: [0, -0.06, 0],
        hips: [0, 0, 0], spine: [4, 0, 0], chest: [8, 0, 0], head: [24, 0, 0], head_shift: [0, -0.07, 0], pinion_r: [0, 0, 94],
        hand_l_to: [-0.02, 0.76, 0.17], hand_r_to: [0, 0.68, 0.17], hand_r: [-90, 80, 0], coal_scale: [0.6, 0.6, 0.6],
    };
    let flung = ready + spread([-18, 0, 30], -4) + tail(0, -20) + #{
        shift: [0, -0.03, -0.03], hips: [4, 0, 0], chest: [-6, 0, 0], head: [-34, 0, 0], jaw: [30, 0, 0],
        hand_l_to: [0.6, 0.8, 0.2], hand_r_to: [-0.6, 0.85, 0.22],
    };
    act(size, "blink", 0.73, #{ strike: [0.48, 0.52] }, [
        [0, ready],
        [0.1, flung],
        [0.28, wrapped],
        [0.36, wrapped + #{ hips_scale: [0.85, 0.95, 0.85] }],
        [0.48, wrapped + #{ hips_scale: [0.06, 0.3, 0.06] }, "in"],
        [0.52, wrapped + #{ hips_scale: [0.06, 0.3, 0.06] }],
        [0.63, wrapped + #{ hips_scale: [0.95, 1.08, 0.95] }, "out"],
        [0.78, flung + #{ hips_scale: [1.06, 1.06, 1.06] }],
        [0.9, ready + spread([-42, 0, 18], -44) + #{ shift: [0, -0.16, -0.06] }],
        [1, ready],
    ]);
}
