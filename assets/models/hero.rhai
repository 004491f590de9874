// The axe-maiden. From above she is an ivory cloak, two gold shoulders, a winged helm on a dark collar, and a great axe.
version(1);
import "lib/armour" as armour;
import "lib/biped" as biped;
import "lib/cloth" as cloth;
import "lib/weapons" as weapons;

// Her light parts glow a little, so that she stays the brightest actor in shadow too.
let ivory = material("#DED0B4", #{ roughness: 0.85, wear: 0, emission: "#FFD498", glow: 0.03 });
let gold = material("#E6A038", #{ metallic: 0.6, roughness: 0.36, wear: 0.6, emission: "#FFA038", glow: 0.05 });
let silver = material("#C8C8C8", #{ metallic: 0.6, roughness: 0.34, wear: 0.2, emission: "#FFE4C0", glow: 0.02 });
let keen = material("#D8DCE4", #{ metallic: 0.5, roughness: 0.3, wear: 0, emission: "#FFF0D8", glow: 0.15 });
let rune = material("#FFF0C8", #{ emission: "#FFD080", glow: 2.5 });
let steel = material("#7A7672", #{ metallic: 0.45, roughness: 0.4, wear: 0.6 });
let mail = material("#34363E", #{ metallic: 0.3, roughness: 0.6, wear: 0.3 });
let leather = material("#4C3020", #{ roughness: 0.7, grain: 0.15, grain_size_m: 0.1 });
let blue = material("#1C3670", #{ roughness: 0.9, wear: 0.1 });
let flesh = material("#DDA888", #{ roughness: 0.6, wear: 0 });
let hair = material("#D0702A", #{ roughness: 0.55, wear: 0.2 });

biped::joints(#{});
joint("axe", "hand_r", [-0.46, 0.42, 0.93]); // Moves nothing: it marks the edge, for effects and the last blow.
joint("cloak", "chest", [0, 1.52, -0.2]);
joint("hem", "cloak", [0, 0.94, -0.43]);
joint_pair("cloak", "chest", [0.24, 1.52, -0.13]);
joint_pair("hem", "cloak", [0.37, 1.02, -0.27]);
joint_pair("braid", "chest", [0.12, 1.6, 0.13]);
// The three hems swing at different rates, so that the cloak ripples.
for chain in [["", [0, 0.4, -0.56], 2.2], ["_l", [0.48, 0.62, -0.36], 2.45], ["_r", [-0.48, 0.62, -0.36], 2.0]] {
    let inward = [chain[1][0] * -0.6, 0, 1];
    spring("cloak" + chain[0], at("hem" + chain[0]), #{ hertz: 2.8, damping: 0.55, limit: 26, guard: inward });
    spring("hem" + chain[0], chain[1], #{ hertz: chain[2], damping: 0.38, limit: 34, guard: inward });
}
for braid in [["braid_l", 0.15], ["braid_r", -0.15]] {
    spring(braid[0], [braid[1], 1.2, 0.23], #{ hertz: 3, damping: 0.35, limit: 40, guard: [0, 0, -1] });
}

// Trunk: a narrow waist of mail between a breastplate and a broad belt.
add(tube([[0, 0.86, 0, 0.14, 0.1], [0, 0.98, -0.01, 0.2, 0.14], [0, 1.14, 0, 0.14, 0.11], [0, 1.3, 0, 0.17, 0.12],
    [0, 1.5, 0, 0.2, 0.11]], 12).paint(mail).skin(["hips", "spine", "chest"], 0.08));
add([
    union([
        ellipsoid(0.235, 0.21, 0.155).move(0, 1.4, 0),
        ellipsoid(0.11, 0.095, 0.1).move(0.08, 1.39, 0.1).both(),
        capsule([0, 1.36, 0.13], [0, 1.22, 0.1], 0.045, 0.03),
    ], 0.05).slice([0, 1.23, 0], [0, -1, -0.35], 0.01).mesh(0.012, 420).paint(silver).tint(0.7),
    blade([[0, -0.12], [0.075, 0], [0, 0.085], [-0.075, 0]], 0.06, 0.04).turn(-8, 0, 0).move(0, 1.4, 0.195).paint(gold),
    torus(0.15, 0.075).scale(1.2, 1, 1.1).turn(16, 0, 0).move(0, 1.575, -0.03).mesh(0.016, 260).paint(blue),
].bind("chest"));
add([
    lathe([[0.19, 1.01], [0.21, 1.025], [0.175, 1.13], [0.14, 1.14]], 14).scale(1, 1, 0.8).paint(leather),
    lathe([[0.085, 0], [0.08, 0.03], [0.04, 0.05], [0, 0.055]], 10).turn(84, 0, 0).move(0, 1.07, 0.145).paint(gold),
].bind("hips"));

// Skirt: two broad plates a side, and an ivory tabard.
let tasset = plate([[-0.085, 0], [0.085, 0], [0.125, -0.28], [0, -0.38], [-0.125, -0.28]], 0.035, 0.014).paint(steel);
for yaw in [62, 118] {
    add(tasset.turn(-22, 0, 0).move(0, 1.04, 0.19).turn(0, yaw, 0).scale(1, 1, 0.85).skin(["hips", "thigh_l"], 0.2).both());
}
let tabard = [[-0.085, 0], [0.085, 0], [0.11, -0.42], [0, -0.52], [-0.11, -0.42]];
add([plate(tabard, 0.018).scale(1.35, 1.1, 1).paint(gold), plate(tabard, 0.034).paint(ivory)]
    .turn(-14, 0, 0).move(0, 1.03, 0.16).skin(["hips", "thigh_l", "thigh_r"], 5));

// Legs darken toward the ground.
add([
    tube([[0.12, 1.0, 0, 0.1], [0.135, 0.85, 0.01, 0.118], [0.155, 0.64, 0.025, 0.092], [0.16, 0.55, 0.03, 0.08],
        [0.165, 0.44, 0.02, 0.075]], 9).paint(mail).skin(["thigh_l", "shin_l"], 0.06),
    [
        tube([[0.163, 0.5, 0.015, 0.105], [0.168, 0.36, 0, 0.1], [0.178, 0.18, 0, 0.074], [0.18, 0.09, 0, 0.08]], 9).paint(leather),
        armour::greave(at("foot_l"), at("shin_l"), 0.088).move(0, 0, 0.035).paint(steel),
    ].bind("shin_l"),
    union([box([0.155, 0.17, 0.19], 0.055).move(0, 0.06, -0.005), ellipsoid(0.088, 0.085, 0.16).move(0, 0.025, 0.1)], 0.03)
        .slice([0, 0, 0], [0, -1, 0], 0.01).mesh(0.012, 150).paint(leather).move(0.18, 0, 0).bind("foot_l"),
].fade([0, 0.7, 0], [0, 0, 0], 0.5).both());

// Bare upper arms, flared gauntlets and big fists.
add([
    tube([[0.26, 1.53, 0, 0.07], [0.31, 1.42, 0, 0.088], [0.35, 1.31, -0.01, 0.08], [0.385, 1.2, -0.03, 0.064],
        [0.41, 1.12, -0.01, 0.062]], 9).paint(flesh).skin(["arm_l", "forearm_l"], 0.05),
    [
        lathe([[0.062, 0.02], [0.07, 0.08], [0.098, 0.22]], 10).paint(silver).tint(0.7),
        lathe([[0.09, 0.18], [0.118, 0.25], [0.07, 0.255]], 10).paint(gold),
    ].aim(at("hand_l"), at("forearm_l")).bind("forearm_l"),
    union([box([0.145, 0.16, 0.18], 0.055), capsule([-0.05, 0.04, 0.04], [-0.04, -0.01, 0.1], 0.04)], 0.015)
        .mesh(0.012, 140).move(plus(at("hand_l"), [0, -0.01, 0])).paint(silver).tint(0.7).bind("hand_l"),
].both());

// Shoulders: one great gold dome with an upswept point and a dark rim, over a steel lame.
add([
    [
        armour::dome(0.24, 16, gold, gold).fade([0, 0.14, 0], [0, 0, 0], [0.8, 0.62, 0.45]),
        lathe([[0.22, -0.06], [0.275, -0.035], [0.22, 0]], 16).scale(1, 1, 1.12).paint(mail),
        loft([[-0.14, 0.11, 0.02], [0.04, 0.15, 0.085], [0.2, 0.14, 0.07], [0.35, 0.24, 0]].map(|rib| [
            [rib[0], rib[1] + rib[2] * 0.8, 0], [rib[0], rib[1], rib[2] * 1.3], [rib[0], rib[1] - rib[2], 0], [rib[0], rib[1], rib[2] * -1.3],
        ])).crease(40).paint(gold),
    ].turn(0, 0, -22).move(0.39, 1.51, -0.01).bind("chest"),
    armour::dome(0.15, 12, steel, steel).turn(0, 0, -62).move(0.35, 1.38, 0).bind("arm_l"),
].both());

// The cloak, with a gold border and a winged lozenge.
let cut = #{
    top: [1.58, -0.04, 0.23, 0.15, 75], bulge: [1.3, -0.08, 0.36, 0.29, 68], hem: [0.4, -0.1, 0.53, 0.42, 70],
    folds: 4.5, fold_m: 0.085, taper: 0.24,
};
add([
    cloth::panel(cut, [-0.9, 0.9], [0, 0.94], 36, 10).crease(70).paint(ivory).fade([0, 1.2, 0], [0, 0.3, 0], [0.74, 0.68, 0.6]),
    [
        cloth::panel(cut, [-1, 1], [0.94, 1], 40, 1).crease(70),
        cloth::panel(cut, [-1, -0.9], [0, 0.94], 2, 10),
        cloth::panel(cut, [0.9, 1], [0, 0.94], 2, 10),
        cloth::patch(cut, [[0, 0.26], [0.27, 0.47], [-0.27, 0.47], [0, 0.74]], 8, 8, 0.012),
        cloth::patch(cut, [[0.25, 0.38], [0.72, 0.25], [0.34, 0.48], [0.62, 0.39]], 8, 2, 0.014).both(),
    ].paint(gold),
    cloth::patch(cut, [[0, 0.37], [0.125, 0.47], [-0.125, 0.47], [0, 0.6]], 4, 4, 0.022).paint(blue),
].skin(["cloak", "hem", "cloak_l", "hem_l", "cloak_r", "hem_r"], 0.27));

// Head: a masked helm over a pale jaw. Each wing is one broad shape, spread so that it shows from above.
let wing = [
    blade([[-0.04, -0.03], [0.1, -0.04], [0.23, 0.05], [0.16, 0.09], [0.27, 0.2], [0.17, 0.21], [0.22, 0.44], [0.04, 0.28], [-0.05, 0.12]], 0.04, 0.02)
        .paint(ivory),
    blade([[-0.065, -0.05], [0.07, -0.05], [0.03, 0.08], [0.04, 0.27], [-0.07, 0.12]], 0.06, 0.025).paint(gold),
];
add([
    union([ellipsoid(0.092, 0.115, 0.1).move(0, 1.71, 0.025), capsule([0, 1.68, 0.05], [0, 1.622, 0.085], 0.06, 0.03),
        capsule([0, 1.55, 0], [0, 1.68, 0], 0.055)], 0.025).mesh(0.01, 180).paint(flesh),
    block([0.045, 0.012, 0.02]).move(0, 1.652, 0.113).paint(flesh).tint([0.6, 0.25, 0.25]),
    ellipsoid(0.118, 0.12, 0.1).move(0, 1.69, -0.04).mesh(0.015, 100).paint(hair),
    [
        lathe([[0.122, 1.74], [0.122, 1.8], [0.1, 1.86], [0.055, 1.905], [0, 1.93]], 14).paint(silver),
        lathe([[0.12, 1.74], [0.134, 1.745], [0.134, 1.775], [0.12, 1.785]], 14).paint(gold),
    ].scale(1, 1, 1.1).move(0, 0, 0.005),
    tube(curve([[0, 1.675, 0.142, 0.008], [0, 1.77, 0.148, 0.024], [0, 1.87, 0.11, 0.026], [0, 1.935, 0.005, 0.028],
        [0, 1.87, -0.1, 0.024], [0, 1.78, -0.135, 0.016]], 11), 4).crease(50).paint(gold),
    [
        block([0.08, 0.042, 0.03]).turn(0, 24, 8).move(0.045, 1.72, 0.108).paint(mail).tint(0.25),
        block([0.03, 0.012, 0.02]).turn(0, 24, 10).move(0.048, 1.718, 0.118).paint(rune),
        blade([[-0.06, 0], [0.06, 0], [0.04, -0.08], [-0.055, -0.15], [-0.04, -0.06]], 0.025, 0.012)
            .turn(6, 72, 0).move(0.112, 1.75, 0.045).paint(silver),
        wing.scale(0.92).turn(0, 0, -17).turn(6, 30, 0).move(0.135, 1.81, 0.02),
    ].both(),
].move(0, -1.6, 0).scale(1.2).move(0, 1.61, 0.01).bind("head"));

let plait = curve([[0.1, 1.7, 0.03], [0.13, 1.59, 0.16], [0.15, 1.42, 0.225], [0.15, 1.2, 0.23]], 10);
for i in 0..10 {
    plait[i].push(if i == 9 { 0 } else if i % 2 == 0 { 0.05 } else { 0.036 });
}
add(tube(plait, 6).crease(70).paint(hair).bind("braid_l").both());

add(weapons::great_axe(keen, gold, leather).turn(0, -90, -90).move(at("hand_r")).bind("hand_r"));

/// The cloak's part of a pose: how far it lifts behind her, curls up at the hem, sweeps to her left and spreads.
fn cloak(lift, curl, sweep, spread) {
    #{
        cloak: [lift, 0, sweep], cloak_l: [lift * 0.9, 0, sweep + spread], cloak_r: [lift * 0.9, 0, sweep - spread],
        hem: [curl, 0, sweep * 0.5], hem_l: [curl, 0, (sweep + spread) * 0.5], hem_r: [curl, 0, (sweep - spread) * 0.5],
    }
}

/// The trunk bent forward by `lean` and twisted to her left by `twist`, with the head kept toward her foe.
fn trunk(shift, lean, twist) {
    #{
        shift: shift, hips: [lean * 0.5, twist * 0.42, 0], spine: [lean * 0.3, twist * 0.28, 0], chest: [lean * 0.2, twist * 0.3, 0],
        head: [lean * -0.7 - 4, twist * -0.65, 0],
    }
}

/// Her right hand and the turn that aims the axe: pitch lowers its head, yaw swings it left, and roll 90 lays it flat.
fn axe(hand, turn) { #{ hand_r_to: hand, hand_r: turn } }

fn fist(hand, turn) { #{ hand_l_to: hand, hand_l: turn } }

// Every action starts and ends on these footprints.
let stance = biped::foot("l", 0.28, 0, 0.2, [0, 14, 0]) + biped::foot("r", -0.3, 0, -0.18, [0, -36, 0]);
let ready = stance + trunk([0, -0.08, 0], 4, -16) + cloak(0, 0, 0, 0)
    + axe([-0.58, 0.98, 0.06], [-14, -38, 62]) + fist([0.52, 0.96, 0.22], [-25, 0, 10]);
let calm = biped::posed(ready);
clip("idle", 2.8, #{ looped: true }, [
    [0, calm],
    [0.3, calm + trunk([0.01, -0.06, 0], 0, -14) + cloak(8, 0, 2, 2) + #{ hand_r: [-18, -39, 62] }],
    [0.52, calm + trunk([0.025, -0.065, 0], 1, -12) + cloak(6, 8, 4, 4) + #{ hand_r: [-18, -38, 62], head: [-4, 20, 0] }],
    [0.8, calm + trunk([0.01, -0.095, 0], 6, -15) + cloak(-1, 3, -1, 0) + #{ hand_r: [-12, -38, 62] }],
]);

biped::walk(
    trunk([0, -0.075, 0], 6, -4) + cloak(6, 5, 0, 1) + axe([-0.56, 0.98, 0.06], [-12, -42, 62]) + fist([0.48, 0.95, 0.08], [-20, 0, 8]),
    #{ speed: 2.2, stride_m: 1.62, stance: 0.54 },
    [
        ["hand_l_at", [0, -0.03, -0.18], 1, 0.03], ["hand_l", [22, 0, 0], 1, 0.05], ["hand_r_at", [0, 0, 0.06], 1, 0.03],
        ["hand_r", [0, 6, 0], 1, 0.08], ["hand_r", [3, 0, 0], 2, 0.15],
    ],
);

// She runs with the axe trailing wide of the cloak, which the wind ripples from one side to the other.
biped::run(
    trunk([0, -0.085, 0.04], 22, -6) + cloak(20, 14, 0, -2) + axe([-0.68, 1.02, 0.08], [-12, -122, 76]) + fist([0.42, 1.1, 0.32], [-45, 0, 0]),
    #{ speed: 6 },
    [
        ["hand_l_at", [0.06, -0.1, -0.27], 1, -0.06], ["hand_l", [45, 0, 0], 1, -0.05], ["hand_r_at", [0, 0.02, 0.06], 1, -0.05],
        ["hand_r", [0, 10, 0], 1, 0], ["hand_r", [4, 0, 0], 2, 0.18],
        ["hem_l", [13, 0, 0], 2, 0.16], ["hem", [11, 0, 0], 2, 0.28], ["hem_r", [13, 0, 0], 2, 0.4],
        ["cloak_l", [0, -8, 0], 1, -0.05], ["cloak", [0, -8, 0], 1, -0.05], ["cloak_r", [0, -8, 0], 1, -0.05],
    ],
);

// The axe grows for an instant at the fastest point of a blow.
let swollen = #{ hand_r_scale: [1.12, 1.12, 1.12] };

// The forehand: she coils to the right, stamps out with the left foot and carries the axe round to her left.
let lunged = stance + biped::foot("l", 0.42, 0, 0.5, [0, 28, 0]) + biped::foot("r", -0.3, 0.05, -0.18, [24, -14, 0]);
let held_left = stance + trunk([0.05, -0.15, 0.03], 12, 52) + cloak(6, 6, 4, 3)
    + axe([0.42, 1.08, 0.46], [-14, 104, 90]) + fist([0.5, 1.0, -0.26], [10, 60, 20]);
biped::act("cleave-1", 0.55, #{ strike: [0.3, 0.48] }, [
    [0, ready],
    [0.21, stance + biped::foot("l", 0.3, 0.16, 0.28, [10, 10, 0]) + trunk([-0.1, -0.16, -0.08], 8, -86) + cloak(10, 4, 8, 4)
        + axe([-0.58, 1.4, -0.56], [-26, -162, 80]) + fist([-0.08, 1.28, 0.5], [-70, -60, 0]), "out"],
    [0.3, stance + biped::foot("l", 0.4, 0.08, 0.47, [-12, 22, 0]) + trunk([-0.03, -0.22, 0.06], 18, -42) + cloak(6, 10, 0, 3)
        + axe([-0.86, 1.12, 0.14], [-6, -92, 88]) + fist([0.36, 1.2, 0.62], [-60, -10, 0]), "in"],
    [0.39, lunged + trunk([0.06, -0.29, 0.17], 26, 16) + cloak(6, 12, -14, 4)
        + axe([-0.12, 1.02, 1.04], [2, -4, 90]) + fist([0.78, 1.08, 0.2], [-10, 40, 40]) + swollen, "linear"],
    [0.48, lunged + trunk([0.12, -0.31, 0.2], 26, 70) + cloak(8, 14, -20, 4)
        + axe([0.74, 1.04, 0.78], [0, 82, 90]) + fist([0.52, 1.1, -0.46], [20, 90, 40]), "linear"],
    [0.6, lunged + trunk([0.14, -0.29, 0.19], 22, 94) + cloak(10, 14, -4, 4)
        + axe([0.84, 1.18, 0.38], [-10, 128, 90]) + fist([0.2, 1.12, -0.56], [25, 110, 40]), "out"],
    [0.72, lunged + trunk([0.12, -0.26, 0.16], 20, 86) + cloak(6, 12, 8, 6)
        + axe([0.76, 1.16, 0.42], [-12, 124, 90]) + fist([0.3, 1.06, -0.5], [20, 100, 30])],
    [0.86, held_left + biped::foot("l", 0.35, 0.11, 0.35, [8, 20, 0]) + trunk([0.06, -0.18, 0.07], 15, 66) + axe([0.56, 1.11, 0.45], [-14, 112, 90])],
    [1, held_left],
]);

// The backhand: she coils further left, steps out with the right foot and flings both arms wide.
let opened = stance + biped::foot("r", -0.54, 0, 0.14, [0, -44, 0]);
let held_right = stance + trunk([-0.05, -0.15, 0], 10, -46) + cloak(6, 6, -4, 3)
    + axe([-0.72, 1.08, -0.14], [-18, -108, 82]) + fist([0.3, 1.08, 0.46], [-45, -20, 10]);
biped::act("cleave-2", 0.55, #{ strike: [0.3, 0.48] }, [
    [0, held_left],
    [0.21, stance + biped::foot("r", -0.33, 0.15, -0.1, [20, -15, 0]) + trunk([0.13, -0.18, 0.02], 12, 96) + cloak(10, 4, -8, 4)
        + axe([0.66, 1.4, 0.12], [-26, 160, 96]) + fist([0.2, 1.04, -0.56], [20, 100, 30]), "out"],
    [0.3, stance + biped::foot("r", -0.5, 0.08, 0.1, [-8, -36, 0]) + trunk([0.06, -0.23, 0.1], 20, 56) + cloak(6, 10, 0, 3)
        + axe([0.62, 1.14, 0.7], [-6, 90, 92]) + fist([0.52, 1.04, -0.36], [15, 70, 30]), "in"],
    [0.39, opened + trunk([-0.06, -0.3, 0.16], 26, 2) + cloak(6, 12, 14, 4)
        + axe([-0.2, 1.04, 1.0], [2, 2, 90]) + fist([0.68, 1.02, 0.1], [0, 20, 40]) + swollen, "linear"],
    [0.48, opened + trunk([-0.16, -0.31, 0.15], 22, -48) + cloak(8, 14, 20, 4)
        + axe([-1.06, 1.1, 0.3], [0, -82, 90]) + fist([0.52, 1.18, 0.66], [-30, 0, 60]), "linear"],
    [0.6, opened + trunk([-0.19, -0.28, 0.12], 16, -76) + cloak(12, 14, 4, 4)
        + axe([-0.9, 1.28, -0.36], [-12, -130, 88]) + fist([0.28, 1.26, 0.78], [-50, -10, 50]), "out"],
    [0.72, opened + trunk([-0.16, -0.25, 0.1], 15, -70) + cloak(6, 12, -8, 6)
        + axe([-0.88, 1.22, -0.32], [-14, -126, 86]) + fist([0.26, 1.18, 0.68], [-50, -15, 35])],
    [0.86, held_right + biped::foot("r", -0.42, 0.11, -0.02, [10, -40, 0]) + trunk([-0.08, -0.18, 0.04], 12, -56) + axe([-0.78, 1.14, -0.22], [-17, -115, 84])],
    [1, held_right],
]);

// The finisher: a crouch, a leap with the axe hung behind her in both hands, and her whole weight after it.
let overhead = #{ grip: -0.2, hand_r_bend: [-1, 0, 0.5], hand_l_bend: [1, 0, 0.5] };
let landed = biped::foot("l", 0.36, 0, 0.62, [0, 12, 0]) + biped::foot("r", -0.34, 0.08, -0.36, [40, -20, 0]) + #{ grip: -0.2 };
biped::act("cleave-3", 0.85, #{ strike: [0.36, 0.5] }, [
    [0, held_right],
    [0.09, stance + trunk([-0.04, -0.28, -0.04], 20, -40) + cloak(4, 8, 0, 6)
        + axe([-0.62, 1.26, -0.05], [-58, -85, 60]) + fist([0.05, 1.1, 0.5], [-60, -40, 0])],
    [0.25, biped::foot("l", 0.24, 0.58, 0.32, [25, 8, 0]) + biped::foot("r", -0.26, 0.34, -0.3, [55, -20, 0]) + overhead
        + trunk([0, 0.22, -0.04], -20, -14) + cloak(34, 6, 0, 12) + axe([-0.14, 2.26, -0.26], [-168, -8, 20])],
    [0.36, biped::foot("l", 0.3, 0.56, 0.5, [0, 10, 0]) + biped::foot("r", -0.3, 0.5, -0.4, [70, -20, 0]) + overhead
        + trunk([0, 0.26, 0.08], -8, -8) + cloak(40, 14, 0, 16) + axe([-0.1, 2.34, 0.1], [-138, -4, 20])],
    [0.43, biped::foot("l", 0.35, 0.24, 0.6, [-12, 12, 0]) + biped::foot("r", -0.33, 0.28, -0.38, [55, -20, 0]) + overhead
        + trunk([0, -0.02, 0.17], 22, 0) + cloak(34, 22, 0, 16) + axe([-0.08, 1.72, 0.86], [-58, 0, 20]) + swollen, "linear"],
    [0.5, landed + trunk([0, -0.37, 0.22], 48, 6) + cloak(18, 24, 0, 16) + axe([-0.1, 0.66, 0.84], [13, -2, 20]), "linear"],
    [0.57, landed + trunk([0, -0.44, 0.23], 54, 8) + cloak(4, 20, 0, 16) + axe([-0.1, 0.58, 0.82], [9, -2, 20]), "out"],
    [0.73, landed + trunk([0, -0.38, 0.2], 46, 6) + cloak(-8, 2, 0, 8) + axe([-0.1, 0.63, 0.82], [11, -2, 20])],
    [0.81, landed + biped::foot("r", -0.32, 0.17, -0.26, [28, -28, 0]) + trunk([0.04, -0.27, 0.2], 32, 0) + cloak(-4, 0, 0, 4)
        + axe([-0.2, 0.82, 0.66], [4, -10, 32])],
    [0.87, ready + biped::foot("l", 0.36, 0.02, 0.62, [6, 12, 0]) + trunk([0, -0.2, 0.14], 22, -6)
        + axe([-0.38, 0.9, 0.48], [-4, -20, 45]) + fist([0.3, 0.92, 0.5], [-25, 0, 10])],
    [0.935, ready + biped::foot("l", 0.32, 0.12, 0.4, [8, 13, 0]) + trunk([-0.02, -0.12, 0.05], 10, -12) + axe([-0.52, 0.96, 0.22], [-11, -31, 56])],
    [1, ready],
]);

// The dash: shoulder first and low, with the axe and the cloak streaming behind.
let charging = biped::foot("l", 0.16, 0.16, 0.5, [5, 0, 0]) + biped::foot("r", -0.16, 0.24, -0.6, [80, 0, 0])
    + trunk([0, -0.3, 0.14], 56, -24) + cloak(4, 8, 0, -4) + axe([-0.72, 0.92, 0.1], [-6, -146, 80]) + fist([0, 0.94, 0.92], [-60, -70, 0]);
biped::act("dash", 0.32, #{ strike: [0.15, 0.75] }, [
    [0, ready + trunk([0, -0.2, 0], 24, -20) + axe([-0.66, 0.94, 0.06], [-12, -80, 70])],
    [0.15, charging, "out"],
    [0.45, charging + cloak(10, 0, 0, -6) + #{ shift: [0, -0.27, 0.16] }],
    [0.75, charging + biped::foot("l", 0.24, 0.1, 0.42, [-12, 8, 0]) + biped::foot("r", -0.24, 0.16, -0.42, [50, -15, 0])
        + trunk([0, -0.29, 0.1], 44, -22) + cloak(12, 14, 0, 4)],
    [1, ready + trunk([0, -0.2, 0.03], 20, -18) + cloak(14, 18, 0, 8) + axe([-0.66, 0.94, 0.1], [-12, -76, 70])],
]);

/// A `posed` pose with her whole body turned to her left by `yaw`.
fn spun(pose, yaw) {
    let pose = biped::posed(pose);
    for name in ["hips", "hand_l", "hand_r", "foot_l", "foot_r"] {
        pose[name] = plus(pose[name], [0, yaw, 0]);
    }
    for name in ["shift", "foot_l_at", "foot_r_at"] {
        pose[name] = turned(pose[name], [0, yaw, 0]);
    }
    pose
}

// The skills' shares are counted in frames of their clips, so that each stage starts exactly on a baked pose.

// The whirlwind: one even turn off the ground, leaning against the axe. It ends short of her front, so the recovery carries on round.
let whirling = biped::foot("l", 0.12, 0.1, 0.06, [30, 20, 0]) + biped::foot("r", -0.34, 0.26, -0.3, [55, -30, 0])
    + trunk([0.05, -0.04, 0], 4, 0) + cloak(52, 16, 0, 24) + #{ hips: [4, 0, -7], head: [-6, 26, 5] }
    + axe([-0.78, 1.28, 0.2], [0, -74, 90]) + fist([0.84, 1.3, -0.1], [0, 0, 75]);
let whirl = [
    [0, ready],
    [3.0 / 33, stance + trunk([-0.06, -0.2, -0.04], 12, -78) + cloak(20, 8, 6, 10)
        + axe([-0.62, 1.16, -0.44], [-8, -140, 84]) + fist([0.14, 1.16, 0.6], [-50, -50, 30]), "out"],
];
for step in 0..=18 {
    whirl.push([(5.0 + step) / 33, spun(whirling, step * 20 - 55), "linear"]);
}
biped::act("whirlwind", 0.54, #{ strike: [5.0 / 33, 23.0 / 33] }, whirl + [
    [27.0 / 33, spun(stance + trunk([0.04, -0.23, 0.04], 16, 14) + cloak(26, 16, -10, 14)
        + axe([-0.42, 1.04, 0.6], [-4, -12, 84]) + fist([0.7, 1.02, -0.1], [0, 20, 45]), 360), "out"],
    [1, spun(ready, 360)],
]);

// The leap: she springs at full length, tucks up under the axe, arches, and lands behind its edge.
let tucked = biped::foot("l", 0.24, 0.66, 0.26, [35, 8, 0]) + biped::foot("r", -0.24, 0.56, -0.06, [60, -14, 0]) + overhead;
biped::act("leap", 0.91, #{ strike: [8.0 / 55, 37.0 / 55] }, [
    [0, ready],
    [6.0 / 55, stance + trunk([0, -0.42, -0.06], 44, -30) + cloak(-6, 16, 0, 8)
        + axe([-0.66, 0.72, -0.2], [-14, -132, 70]) + fist([0.46, 0.5, 0.42], [-20, 0, 10]), "out"],
    [8.0 / 55, stance + trunk([0, -0.35, 0.02], 40, -28) + cloak(-4, 12, 0, 8)
        + axe([-0.68, 0.82, -0.14], [-24, -126, 68]) + fist([0.44, 0.62, 0.5], [-35, 0, 10])],
    [13.0 / 55, biped::foot("l", 0.22, 0.44, 0.3, [30, 8, 0]) + biped::foot("r", -0.22, 0.18, -0.36, [70, -16, 0])
        + trunk([0, 0.06, 0.04], 6, -22) + cloak(10, 0, 0, 2) + #{ hand_r_bend: [-1, 0, 0], hand_l_bend: [1, -0.2, 0] }
        + axe([-0.54, 1.92, 0.06], [-104, -50, 44]) + fist([0.2, 1.8, 0.5], [-110, -20, 10])],
    [20.0 / 55, tucked + trunk([0, 0.1, -0.02], -16, -12) + cloak(44, 8, 0, 18) + axe([-0.12, 2.16, -0.2], [-152, -8, 20])],
    [29.0 / 55, tucked + biped::foot("l", 0.28, 0.66, 0.42, [10, 10, 0]) + biped::foot("r", -0.28, 0.66, -0.3, [85, -18, 0])
        + trunk([0, 0.14, 0], -28, -12) + cloak(66, 16, 0, 24) + axe([-0.12, 2.14, -0.36], [-176, -6, 20])],
    [34.0 / 55, biped::foot("l", 0.35, 0.34, 0.6, [-12, 12, 0]) + biped::foot("r", -0.33, 0.36, -0.38, [60, -20, 0]) + overhead
        + trunk([0, 0.02, 0.14], 14, 0) + cloak(52, 24, 0, 22) + axe([-0.08, 1.9, 0.68], [-76, 0, 20]) + swollen, "in"],
    [37.0 / 55, landed + trunk([0, -0.4, 0.22], 50, 6) + cloak(30, 26, 0, 22) + axe([-0.1, 0.62, 0.84], [15, -2, 20]), "linear"],
    [40.0 / 55, landed + trunk([0, -0.5, 0.24], 58, 8) + cloak(2, 22, 0, 22) + axe([-0.1, 0.54, 0.82], [10, -2, 20]), "out"],
    [45.0 / 55, landed + trunk([0, -0.41, 0.2], 47, 6) + cloak(-8, 4, 0, 10) + axe([-0.1, 0.61, 0.82], [13, -2, 20])],
    [49.0 / 55, ready + biped::foot("l", 0.36, 0.02, 0.62, [6, 12, 0]) + biped::foot("r", -0.31, 0.12, -0.24, [20, -30, 0])
        + trunk([0.02, -0.24, 0.16], 26, -4) + axe([-0.32, 0.88, 0.54], [-4, -16, 40]) + fist([0.26, 0.9, 0.54], [-25, 0, 10])],
    [52.0 / 55, ready + biped::foot("l", 0.32, 0.12, 0.4, [8, 13, 0]) + trunk([-0.02, -0.12, 0.05], 10, -12)
        + axe([-0.52, 0.96, 0.22], [-11, -31, 56])],
    [1, ready],
]);

// The throw: she coils to her left, steps in and whips the left arm round flat, with the great axe swung back against it.
let stepped = stance + biped::foot("l", 0.34, 0, 0.52, [0, 4, 0]) + biped::foot("r", -0.3, 0.03, -0.18, [16, -40, 0]);
// The arm slips out from under its great shoulder plate, so that it shows from above.
let reaching = #{ arm_l_shift: [0.14, 0, 0], hand_l_scale: [1.3, 1.3, 1.3] };
biped::act("throw", 0.46, #{ strike: [11.0 / 28, 15.0 / 28] }, [
    [0, ready],
    [6.0 / 28, stance + biped::foot("l", 0.34, 0.16, 0.16, [14, 34, 0]) + trunk([0, -0.13, -0.1], -4, 62) + cloak(12, 4, -6, 6)
        + axe([-0.5, 1.06, 0.3], [-18, -84, 72]) + fist([0.46, 1.48, -0.98], [10, 70, 90]) + reaching, "out"],
    [8.0 / 28, stance + biped::foot("l", 0.35, 0.15, 0.3, [0, 26, 0]) + trunk([0.01, -0.15, -0.07], -2, 68) + cloak(12, 6, -4, 6)
        + axe([-0.48, 1.06, 0.32], [-20, -90, 74]) + fist([0.36, 1.48, -1.0], [10, 80, 90]) + reaching],
    [11.0 / 28, stepped + trunk([0.05, -0.24, 0.13], 18, -4) + cloak(10, 12, 12, 6) + reaching
        + axe([-0.68, 1.0, 0], [-16, -122, 78]) + fist([0.92, 1.2, 0.7], [0, -40, 90]), "in"],
    [13.0 / 28, stepped + trunk([0.03, -0.28, 0.2], 26, -46) + cloak(12, 14, 18, 6) + reaching
        + axe([-0.66, 1.02, -0.18], [-16, -144, 80]) + fist([0.18, 1.16, 1.36], [0, -92, 90]), "linear"],
    [15.0 / 28, stepped + trunk([0, -0.29, 0.22], 28, -68) + cloak(14, 14, 14, 6)
        + axe([-0.54, 1.06, -0.3], [-18, -158, 80]) + fist([-0.34, 1.12, 1.28], [0, -122, 90]) + reaching, "linear"],
    [19.0 / 28, stepped + trunk([-0.02, -0.27, 0.2], 25, -76) + cloak(8, 12, -6, 8)
        + axe([-0.5, 1.08, -0.34], [-22, -160, 78]) + fist([-0.52, 1.08, 1.08], [0, -135, 80]) + reaching, "out"],
    [24.0 / 28, ready + biped::foot("l", 0.31, 0.11, 0.36, [8, 10, 0]) + trunk([-0.02, -0.15, 0.07], 12, -40)
        + axe([-0.62, 1.0, -0.1], [-18, -86, 68]) + fist([0.2, 0.98, 0.56], [-25, -40, 30])],
    [1, ready],
]);

// The war cry: a knot, and then a great Y that shakes with the shout.
let braced = stance + biped::foot("l", 0.44, 0, 0.2, [0, 26, 0]);
let roaring = braced + cloak(58, 18, 0, 28) + #{
    shift: [0.04, -0.09, 0.07], hips: [-4, -4, 0], spine: [-6, 2, 0], chest: [-10, 2, 0], head: [-16, 0, 0],
    arm_l_shift: [0.08, 0.04, 0], arm_r_shift: [-0.08, 0.04, 0], hand_l_scale: [1.25, 1.25, 1.25],
    hand_r_bend: [-1, -1, -0.3], hand_l_bend: [1, -1, -0.3],
} + axe([-0.76, 1.8, 0.08], [-54, -100, 24]) + fist([0.84, 1.82, 0.08], [0, 0, 140]);
biped::act("cry", 0.61, #{ strike: [10.0 / 37, 25.0 / 37] }, [
    [0, ready],
    [6.0 / 37, stance + biped::foot("l", 0.3, 0.14, 0.2, [12, 14, 0]) + trunk([-0.05, -0.27, -0.06], 42, -6) + cloak(-10, 6, 0, -4)
        + #{ chest: [22, 0, 0], head: [14, 0, 0] } + axe([-0.26, 0.76, 0.42], [-12, -22, 76])
        + fist([0.08, 0.84, 0.5], [-70, -60, 0]), "out"],
    [9.0 / 37, braced + trunk([0, -0.33, -0.06], 46, -4) + cloak(-10, 8, 0, -4)
        + #{ chest: [25, 0, 0], head: [16, 0, 0] } + axe([-0.2, 0.7, 0.42], [-14, -18, 78]) + fist([0.08, 0.78, 0.5], [-70, -60, 0])],
    [14.0 / 37, roaring + #{ shift: [0.04, -0.06, 0.09], chest: [-16, 2, 0], head: [-22, 0, 0] } + swollen, "out"],
    [18.0 / 37, roaring + cloak(48, 26, 4, 24) + #{ head: [-14, 8, 0], hand_r: [-50, -100, 24] }],
    [21.0 / 37, roaring + cloak(56, 10, -4, 28) + #{ chest: [-13, 2, 0], head: [-18, -8, 0] }],
    [25.0 / 37, roaring + cloak(46, 22, 2, 22) + #{ hand_r: [-50, -98, 24] }],
    [32.0 / 37, ready + biped::foot("l", 0.35, 0.1, 0.2, [8, 18, 0]) + trunk([-0.02, -0.14, 0], 10, -12) + cloak(12, 14, 0, 8)
        + axe([-0.68, 1.08, 0.14], [-20, -52, 54]) + fist([0.64, 1.04, 0.24], [-25, 0, 35])],
    [1, ready],
]);

// Sunfall: she holds the axe's face up to the sky, rises after it, and plants it in the ground from one knee.
let saluting = stance + overhead + trunk([0, -0.04, 0], -10, -6) + cloak(30, 10, 0, 18) + #{ head: [-26, 0, 0] }
    + axe([-0.03, 2.0, 0.16], [-90, 0, 86]);
let knelt = biped::foot("l", 0.36, 0, 0.6, [0, 14, 0]) + biped::foot("r", -0.24, 0.09, -0.42, [82, -8, 0])
    + #{ grip: -0.2, hand_r_bend: [-1, -0.2, -0.3], hand_l_bend: [1, 0, -0.3] };
biped::act("sunfall", 1.12, #{ strike: [33.0 / 68, 41.0 / 68] }, [
    [0, ready],
    [7.0 / 68, stance + trunk([0, -0.25, -0.03], 20, -20) + cloak(2, 8, 0, 6) + #{ grip: -0.2 } + axe([-0.12, 1.1, 0.48], [-52, -20, 76])],
    [17.0 / 68, saluting],
    [27.0 / 68, saluting + biped::foot("l", 0.28, 0.03, 0.2, [14, 14, 0]) + biped::foot("r", -0.3, 0.03, -0.18, [14, -36, 0])
        + trunk([0, -0.01, 0], -14, -6) + cloak(50, 20, 0, 28) + #{ head: [-30, 0, 0] } + axe([-0.03, 2.04, 0.11], [-92, 0, 86]) + swollen],
    [33.0 / 68, biped::foot("l", 0.3, 0.36, 0.42, [10, 12, 0]) + biped::foot("r", -0.28, 0.13, -0.2, [45, -24, 0]) + overhead
        + trunk([0, 0.07, 0], -22, -8) + cloak(56, 14, 0, 26) + axe([-0.06, 2.14, -0.08], [-116, 0, 40]) + swollen],
    [37.0 / 68, knelt + biped::foot("l", 0.35, 0.16, 0.58, [-12, 14, 0]) + biped::foot("r", -0.26, 0.16, -0.34, [65, -14, 0])
        + trunk([0, -0.16, 0.1], 14, 0) + cloak(48, 26, 0, 24) + axe([-0.06, 1.56, 0.72], [-40, 0, 22]) + swollen, "in"],
    [40.0 / 68, knelt + trunk([0, -0.47, 0.1], 32, 2) + cloak(36, 30, 0, 26) + axe([-0.06, 0.8, 0.78], [40, 0, 22]), "linear"],
    [44.0 / 68, knelt + trunk([0, -0.5, 0.12], 42, 2) + cloak(10, 30, 0, 26) + #{ head: [6, 0, 0] }
        + axe([-0.06, 0.73, 0.78], [39, 0, 22]), "out"],
    [53.0 / 68, knelt + trunk([0, -0.48, 0.1], 33, 2) + cloak(0, 26, 0, 18) + #{ head: [-8, 0, 0] }
        + axe([-0.06, 0.77, 0.78], [41, 0, 22])],
    [60.0 / 68, ready + biped::foot("l", 0.36, 0, 0.6, [0, 14, 0]) + biped::foot("r", -0.28, 0.13, -0.28, [34, -26, 0])
        + trunk([0.03, -0.24, 0.16], 24, -6) + axe([-0.32, 0.96, 0.54], [10, -16, 42]) + fist([0.28, 0.92, 0.52], [-25, 0, 10])],
    [64.0 / 68, ready + biped::foot("l", 0.32, 0.12, 0.4, [8, 13, 0]) + trunk([-0.02, -0.12, 0.05], 10, -12)
        + axe([-0.52, 0.97, 0.22], [-8, -31, 56])],
    [1, ready],
]);

// Dazed: she sags, lurches to her left, rocks back and catches herself, with her head a beat behind and the axe's head on the ground.
biped::act("dazed", 1, #{ looped: true }, [
    [0, stance + cloak(-4, 4, 0, 2)
        + #{ shift: [0, -0.22, 0.07], hips: [14, -8, 0], spine: [10, 0, 0], chest: [10, 0, 3], head: [16, -14, 22] }
        + axe([-0.52, 0.72, 0.24], [36, -44, 84]) + fist([0.36, 0.64, 0.36], [0, 0, 0])],
    [0.27, stance + cloak(2, 4, 10, 2)
        + #{ shift: [0.13, -0.16, 0.02], hips: [4, 4, -6], spine: [3, 4, -8], chest: [2, 6, -8], head: [28, 12, -8] }
        + axe([-0.32, 0.92, 0.14], [50, -54, 84]) + fist([0.72, 0.72, 0.1], [0, 0, 10])],
    [0.52, stance + biped::foot("l", 0.3, 0.1, 0.24, [-14, 18, 0]) + cloak(22, 4, 0, 4)
        + #{ shift: [-0.02, -0.1, -0.11], hips: [-6, -6, 0], spine: [-8, 0, -2], chest: [-9, 0, -3], head: [-14, 16, -24] }
        + axe([-0.5, 0.9, -0.04], [48, -36, 84]) + fist([0.68, 1.1, 0.02], [-20, 0, 45])],
    [0.76, stance + cloak(6, 4, -10, 2)
        + #{ shift: [-0.13, -0.19, -0.03], hips: [3, -18, 6], spine: [2, -5, 8], chest: [1, -6, 8], head: [-20, -8, 12] }
        + axe([-0.66, 0.74, 0.02], [37, -30, 84]) + fist([0.3, 0.92, 0.3], [-15, 0, 10])],
]);

clip("flinch", 0.32, #{ strike: [0.05, 0.25] }, [
    [0, calm],
    [0.2, calm + cloak(20, 0, 0, 5) + #{
        shift: [0, -0.1, -0.06], spine: [-9, -8, 3], chest: [-13, -12, 5], head: [-16, 20, -6], hand_r: [-30, -50, 62],
    }, "out"],
    [0.6, calm + #{ shift: [0, -0.1, 0], chest: [7, -3, -1], head: [2, 10, 0] }],
    [1, calm],
]);

// She reels, drops to her knees, and falls on her face under the cloak.
let kneeling = biped::foot("l", 0.24, 0.07, -0.42, [95, 0, 0]) + biped::foot("r", -0.22, 0.07, -0.46, [95, 0, 0])
    + trunk([0, -0.46, 0.06], 18, -6) + cloak(4, 42, 0, 8) + #{ head: [22, 0, 0] }
    + axe([-0.56, 0.5, 0.3], [22, -40, 86]) + fist([0.46, 0.46, 0.26], [0, 0, 0]);
let fallen = biped::foot("l", 0.24, 0.04, -0.42, [150, 25, 0]) + biped::foot("r", -0.22, 0.04, -0.46, [150, -15, 0]) + cloak(-17, -6, 0, 6) + #{
    shift: [0, -0.82, 0.36], hips: [86, 0, 0], spine: [2, 0, 4], chest: [0, 0, 4], head: [0, 24, 0],
    foot_l_bend: [1, 0, 0.1], hand_r_bend: [-1, -1, -0.2],
} + axe([-0.72, 0.09, 1.1], [1, -50, 89]) + fist([0.68, 0.09, 0.42], [90, 0, 0]);
biped::act("death", 1.5, #{}, [
    [0, ready],
    [0.12, ready + trunk([0, -0.07, -0.1], -26, -28) + cloak(34, 4, 0, 8) + #{ head: [-24, 10, 0] }
        + axe([-0.7, 1.26, -0.2], [-42, -62, 62]) + fist([0.62, 1.36, 0.16], [-60, 0, 40]), "out"],
    [0.26, kneeling + biped::foot("l", 0.25, 0.14, -0.02, [45, 8, 0]) + biped::foot("r", -0.27, 0.12, -0.26, [50, -20, 0])
        + trunk([0, -0.2, -0.03], -6, -16) + cloak(26, 16, 0, 8) + axe([-0.66, 0.94, 0.04], [-8, -52, 74]) + fist([0.58, 0.96, 0.2], [-30, 0, 20])],
    [0.38, kneeling, "linear"],
    [0.56, kneeling + trunk([0, -0.48, 0.08], 28, -4) + cloak(-4, 36, 0, 8) + #{ head: [32, 0, 0] }],
    [0.78, fallen + cloak(6, 16, 0, 10), "in"],
    [0.86, fallen + cloak(-8, 10, 0, 10) + #{ shift: [0, -0.79, 0.37], chest: [-6, 0, 4] }, "out"],
    [1, fallen],
]);
