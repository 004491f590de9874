// The axe-maiden. From above she is a winged helm on a white mantle, a blue cloak and a bright axe.
version(1);
import "lib/biped" as biped;

let steel = material("#A8AAB0", #{ metallic: 0.5, roughness: 0.4, grain: 0.15, grain_size_m: 0.08, wear: 0.6 });
let iron = material("#686C76", #{ metallic: 0.5, roughness: 0.5, grain: 0.25, grain_size_m: 0.05, wear: 0.8 });
let gold = material("#EEB040", #{ metallic: 0.45, roughness: 0.38, emission: "#FFC060", glow: 0.1 });
let rune = material("#FFF0C8", #{ emission: "#FFD890", glow: 3 });
let keen = material("#E6EAF0", #{ metallic: 0.45, roughness: 0.3, wear: 0.2, emission: "#FFE8C0", glow: 0.08 });
let ivory = material("#F2ECDC", #{ roughness: 0.55, wear: 0.15, emission: "#FFE8C0", glow: 0.08 });
let fur = material("#EADFC8", #{ roughness: 1, grain: 0.4, grain_size_m: [0.025, 0.08, 0.025], wear: 0.3 });
let leather = material("#6A452C", #{ roughness: 0.7, grain: 0.25, grain_size_m: 0.06 });
let wool = material("#3E3C48", #{ grain: 0.2, grain_size_m: 0.06 });
let cloth = material("#28649C", #{ roughness: 0.9, grain: 0.15, grain_size_m: [0.05, 0.3, 0.05], wear: 0 });
let flesh = material("#DDA888", #{ roughness: 0.6, wear: 0 });
let hair = material("#E09A3E", #{ roughness: 0.55, grain: 0.25, grain_size_m: [0.015, 0.1, 0.015] });

joint("hips", "", [0, 1.0, 0]);
joint("spine", "hips", [0, 1.14, 0]);
joint("chest", "spine", [0, 1.3, 0]);
joint("head", "chest", [0, 1.6, 0.01]);
joint_pair("arm", "chest", [0.26, 1.48, 0]);
joint_pair("forearm", "arm", [0.38, 1.21, -0.03]);
joint_pair("hand", "forearm", [0.46, 0.92, 0.03]);
joint_pair("thigh", "hips", [0.12, 0.97, 0]);
joint_pair("shin", "thigh", [0.15, 0.55, 0.03]);
joint_pair("foot", "shin", [0.17, 0.12, 0]);
joint("cloak", "chest", [0, 1.5, -0.17]);
joint("hem", "cloak", [0, 1.08, -0.27]);
joint("braid", "head", [0, 1.68, -0.17]);
joint("tress", "braid", [0, 1.4, -0.32]);
joint("axe", "hand_r", [-0.46, 0.42, 0.93]); // Moves nothing: it marks the edge, for trails.
biped::limbs();

/// A pointed lock of fur.
fn tuft(from, to, width) {
    tube([from + [width * 0.7], plus(mix(from, to, 0.45), [0, width * 0.35, 0]) + [width], to + [0]], 5)
}

/// A ring of locks that hang from the top of a boot or a bracer, about Y.
fn cuff(radius, drop, count) {
    let locks = [lathe([[radius * 0.7, 0.03], [radius, 0.01], [radius, -0.04]], 8)];
    for i in 0..count {
        let lock = tuft([0, 0.01, radius * 0.7], [0, -drop * random(0.8, 1.2), radius * 1.3], radius * 0.42);
        locks.push(lock.turn(0, i * 360.0 / count, 0));
    }
    locks
}

// Trunk: a narrow waist of mail between a breastplate and a broad belt.
let trunk = ["hips", "spine", "chest"];
add(tube([[0, 0.86, 0, 0.13, 0.1], [0, 0.98, -0.01, 0.19, 0.14], [0, 1.14, 0, 0.135, 0.105], [0, 1.3, 0, 0.16, 0.12],
    [0, 1.5, 0, 0.19, 0.11]], 12).paint(iron).skin(trunk, 0.08));
add(union([
    ellipsoid(0.205, 0.2, 0.14).move(0, 1.39, 0),
    ellipsoid(0.1, 0.085, 0.09).move(0.075, 1.39, 0.09).both(),
    capsule([0, 1.36, 0.12], [0, 1.22, 0.09], 0.04, 0.03),
], 0.04).slice([0, 1.24, 0], [0, -1, -0.35], 0.01).mesh(0.012, 420).paint(steel).bind("chest"));
add(blade([[0, -0.09], [0.05, 0], [0, 0.06], [-0.05, 0]], 0.05, 0.03).move(0, 1.37, 0.17).paint(gold).bind("chest"));
add([
    lathe([[0.18, 1.02], [0.195, 1.03], [0.165, 1.13], [0.14, 1.14]], 14).scale(1, 1, 0.8).paint(leather),
    lathe([[0.075, 0], [0.07, 0.025], [0.05, 0.02], [0.03, 0.04], [0, 0.045]], 10).turn(84, 0, 0).move(0, 1.08, 0.135).paint(gold),
].bind("hips"));

// Skirt: plated leather at the sides, and a blue tabard in front.
let strip = [
    plate([[-0.055, 0], [0.055, 0], [0.072, -0.29], [0, -0.36], [-0.072, -0.29]], 0.02).paint(leather),
    blade([[-0.045, -0.02], [0.045, -0.02], [0.055, -0.2], [0, -0.27], [-0.055, -0.2]], 0.03, 0.015).move(0, 0, 0.012).paint(steel),
];
for yaw in [48, 86, 124, 161] {
    add(strip.turn(-19, 0, 0).move(0, 1.04, 0.18).turn(0, yaw, 0).scale(1, 1, 0.85).skin(["hips", "thigh_l"], 0.2).both());
}
let tabard = [[-0.075, 0], [0.075, 0], [0.095, -0.36], [0, -0.46], [-0.095, -0.36]];
add([plate(tabard, 0.016).scale(1.2, 1.06, 1).paint(gold), plate(tabard, 0.03).paint(cloth)]
    .turn(-10, 0, 0).move(0, 1.04, 0.15).skin(["hips", "thigh_l", "thigh_r"], 5));

// Legs darken toward the ground.
add([
    tube([[0.11, 1.0, 0, 0.09], [0.125, 0.85, 0.01, 0.105], [0.145, 0.64, 0.025, 0.08], [0.15, 0.55, 0.03, 0.07],
        [0.155, 0.44, 0.02, 0.07]], 9).paint(wool).skin(["thigh_l", "shin_l"], 0.06),
    [
        tube([[0.155, 0.47, 0.015, 0.08], [0.16, 0.36, 0.005, 0.085], [0.168, 0.18, 0, 0.062], [0.17, 0.1, 0, 0.066]], 9).paint(leather),
        cuff(0.095, 0.12, 7).move(0.155, 0.45, 0).paint(fur).tint(0.7),
        tube([[0.168, 0.14, 0.04, 0.04], [0.16, 0.36, 0.065, 0.06, 0.05], [0.152, 0.53, 0.085, 0.07, 0.055], [0.15, 0.65, 0.12, 0]], 6)
            .crease(40).paint(steel),
    ].bind("shin_l"),
    [
        union([box([0.125, 0.15, 0.16], 0.05).move(0, 0.06, -0.005), ellipsoid(0.07, 0.07, 0.13).move(0, 0.03, 0.09)], 0.03)
            .slice([0, 0, 0], [0, -1, 0], 0.01).mesh(0.012, 130).paint(leather),
        tube([[0, 0.045, 0.08, 0.074, 0.06], [0, 0.035, 0.17, 0.058, 0.045], [0, 0.025, 0.25, 0]], 6).crease(40).paint(iron),
    ].move(0.17, 0, 0).bind("foot_l"),
].fade([0, 0.7, 0], [0, 0, 0], 0.55).both());

// Bare upper arms, heavy bracers and big fists.
add([
    tube([[0.24, 1.52, 0, 0.06], [0.29, 1.42, 0, 0.078], [0.335, 1.31, -0.01, 0.07], [0.38, 1.21, -0.03, 0.054],
        [0.405, 1.12, -0.01, 0.058]], 9).paint(flesh).skin(["arm_l", "forearm_l"], 0.05),
    [
        lathe([[0.05, 0.02], [0.058, 0.06], [0.078, 0.22], [0.06, 0.225]], 9).paint(steel),
        lathe([[0.075, 0.19], [0.092, 0.235], [0.06, 0.24]], 9).paint(gold),
    ].aim(at("hand_l"), at("forearm_l")).bind("forearm_l"),
    union([box([0.11, 0.125, 0.14], 0.045), capsule([-0.04, 0.03, 0.03], [-0.03, -0.01, 0.08], 0.03)], 0.015)
        .mesh(0.01, 110).move(plus(at("hand_l"), [0, -0.02, 0])).paint(leather).bind("hand_l"),
].both());

// Shoulders: three lames with gold rims, the top one spiked.
let lame = [
    lathe([[0.15, 0], [0.14, 0.05], [0.1, 0.1], [0.05, 0.125], [0, 0.135]], 12).paint(steel),
    lathe([[0.14, -0.015], [0.168, -0.012], [0.162, 0.014], [0.14, 0.03]], 12).paint(gold),
];
add([
    [lame, lathe([[0.045, 0.11], [0.028, 0.16], [0, 0.25]], 6).paint(gold)].scale(1.05, 1, 1.12).turn(0, 0, -30)
        .move(0.31, 1.5, 0).bind("chest"),
    lame.scale(0.82).turn(0, 0, -48).move(0.345, 1.43, 0).skin(["chest", "arm_l"], 0.3),
    lame.scale(0.62).turn(0, 0, -58).move(0.37, 1.36, 0).bind("arm_l"),
].both());

// The mantle: a roll of fur round the neck, breaking into locks.
let mantle = [torus(0.145, 0.07).scale(1.12, 1, 1).turn(14, 0, 0).move(0, 1.55, -0.025).noise(0.012, 0.05)
    .cut(capsule([0, 1.6, 0.13], [0, 1.4, 0.16], 0.11, 0.06), 0.03).mesh(0.014, 260)];
for layer in [[22, 0.17, 1.54, 0.3, 1.4, 0.055], [16, 0.13, 1.585, 0.27, 1.55, 0.05]] {
    for i in 0..layer[0] {
        let yaw = 46 + 268.0 * i / (layer[0] - 1) + jitter(4);
        let rise = -0.035 * cos(yaw) + 0.09 * sin(yaw) * sin(yaw);
        let reach = (layer[3] + jitter(0.02)) * (0.92 - 0.14 * cos(yaw));
        mantle.push(tuft([sin(yaw) * layer[1], layer[2] + rise * 0.5, cos(yaw) * layer[1] * 0.85 - 0.02],
            [sin(yaw) * reach, layer[4] + rise + jitter(0.025), cos(yaw) * reach - 0.02], layer[5]).tint(random(0.72, 1.08)));
    }
}
add(mantle.paint(fur).bind("chest"));

/// A line across the cloak, from 0 at the shoulders to 1 at its pointed hem.
fn across_cloak(down) {
    let row = [];
    for i in 0..13 {
        let side = i / 6.0 - 1;
        let fold = cos(i * 120) * 0.035 * down;
        row.push([side * (0.2 + 0.17 * down), 1.5 - down * (0.88 - 0.2 * abs(side)),
            -0.17 - 0.2 * down + side * side * (0.05 + 0.1 * down) - fold]);
    }
    row
}
add([
    sheet([0.0, 0.18, 0.36, 0.55, 0.74, 0.92].map(|down| across_cloak(down)), 0.02).paint(cloth).fade([0, 1.1, 0], [0, 1.5, 0], 0.6),
    sheet([across_cloak(0.92), across_cloak(1.0)], 0.026).paint(gold),
].skin(["cloak", "hem"], 0.2));

// Head: a spectacled helm over a pale jaw, with swept wings.
let wing = [];
for feather in [[2, 0.4], [24, 0.37], [46, 0.31], [68, 0.24]] {
    let long = feather[1];
    wing.push(blade([[-0.025, 0], [0.025, 0], [0.055, long * 0.55], [0.045, long * 0.82], [-0.01, long], [-0.04, long * 0.55]], 0.026, 0.018)
        .turn(0, 0, -feather[0]).move(0, 0, feather[0] * -0.0002).paint(ivory).tint(1 - feather[0] * 0.003));
}
wing.push(blade([[-0.05, -0.04], [0.07, -0.04], [0.12, 0.03], [0.05, 0.07], [0.0, 0.17], [-0.055, 0.06]], 0.05, 0.02).paint(gold));
add([
    union([ellipsoid(0.092, 0.115, 0.1).move(0, 1.71, 0.025), capsule([0, 1.68, 0.05], [0, 1.622, 0.085], 0.06, 0.03),
        capsule([0, 1.55, 0], [0, 1.68, 0], 0.055)], 0.025).mesh(0.01, 180).paint(flesh),
    block([0.045, 0.012, 0.02]).move(0, 1.652, 0.113).paint(flesh).tint([0.6, 0.25, 0.25]),
    ellipsoid(0.115, 0.12, 0.1).move(0, 1.69, -0.04).mesh(0.015, 100).paint(hair),
    [
        lathe([[0.122, 1.74], [0.122, 1.8], [0.1, 1.86], [0.055, 1.905], [0, 1.93]], 14).paint(steel),
        lathe([[0.12, 1.74], [0.134, 1.745], [0.134, 1.775], [0.12, 1.785]], 14).paint(gold),
    ].scale(1, 1, 1.1).move(0, 0, 0.005),
    tube(curve([[0, 1.675, 0.142, 0.008], [0, 1.77, 0.148, 0.02], [0, 1.87, 0.11, 0.02], [0, 1.94, 0.005, 0.022],
        [0, 1.87, -0.1, 0.018], [0, 1.78, -0.135, 0.014]], 11), 4).crease(50).paint(gold),
    [
        block([0.07, 0.036, 0.03]).turn(0, 24, 8).move(0.045, 1.722, 0.108).paint(wool).tint(0.25),
        block([0.03, 0.012, 0.02]).turn(0, 24, 10).move(0.048, 1.72, 0.118).paint(rune).tint(0.6),
        blade([[-0.06, 0], [0.06, 0], [0.04, -0.08], [-0.055, -0.15], [-0.04, -0.06]], 0.025, 0.012)
            .turn(6, 72, 0).move(0.112, 1.75, 0.045).paint(steel),
        wing.turn(0, 0, -14).turn(28, 68, 0).move(0.135, 1.79, 0.0),
    ].both(),
].bind("head"));

let plait = curve([[0, 1.72, -0.11], [0, 1.66, -0.23], [0, 1.52, -0.32], [0, 1.33, -0.35], [0, 1.14, -0.36]], 12);
let braid = [];
for i in 0..10 {
    let side = if i % 2 == 0 { 0.026 } else { -0.026 };
    let from = plus(plait[i], [side, 0, 0]);
    let to = plus(plait[i + 2], [-side * 0.6, 0, 0]);
    braid.push(tube([from + [0.02], plus(mix(from, to, 0.4), [side * 0.4, 0, -0.01]) + [0.047 - i * 0.0012], to + [0.012]], 6).paint(hair));
}
braid.push(tube([[0, 1.18, -0.36, 0.036], [0, 1.13, -0.36, 0.036]], 6).paint(gold));
braid.push(tuft([0, 1.14, -0.36], [0, 0.98, -0.38], 0.042).paint(hair));
add(braid.skin(["braid", "tress"], 0.12));

// The axe is drawn upright with its edge toward +X, then laid in the fist, haft forward and edge down.
let edge = curve([[0.43, 1.2], [0.5, 1.0], [0.49, 0.78], [0.41, 0.58], [0.27, 0.44]], 9);
let cheek = edge.map(|point| mix(point, [0.1, 0.9], 0.2));
cheek.reverse();
let neck = [[0.24, 0.68], [0.19, 0.79], [0.11, 0.85], [0, 0.85], [0, 1.01], [0.13, 1.02], [0.26, 1.07]];
let back = cheek;
back.reverse();
add([
    tube([[0, -0.3, 0, 0.028], [0, 0.3, 0, 0.027], [0, 1.04, 0, 0.03]], 7).paint(leather).tint(1.3),
    [-0.3, 0.12, 0.62].map(|y| lathe([[0.03, y - 0.035], [0.043, y - 0.02], [0.043, y + 0.02], [0.03, y + 0.035]], 7)).paint(gold),
    lathe([[0.035, 0.8], [0.058, 0.83], [0.05, 0.93], [0.058, 1.03], [0.032, 1.06], [0, 1.19]], 8).paint(gold),
    plate(back + neck, 0.056, 0.012).paint(iron).tint(1.25),
    blade(edge.map(|point| point + [0.06]) + cheek.map(|point| [point[0] - 0.015, point[1], 0]), 0.044, 0).paint(keen),
    blade([[0, 0.87], [0, 0.99], [-0.12, 0.98], [-0.25, 0.87], [-0.11, 0.9]], 0.05, 0.018).paint(steel),
    plate([[0.17, 0.93], [0.3, 0.9], [0.33, 0.72], [0.36, 0.92], [0.33, 1.04], [0.3, 0.955]], 0.064).paint(rune),
].turn(0, -90, -90).move(plus(at("hand_r"), [0, -0.02, 0])).bind("hand_r"));

// The right hand's turn aims the axe: pitch lowers its head, yaw swings it left, and roll 90 leads with the edge.
let ready = #{
    shift: [0, -0.06, 0], hips: [0, -18, 0], spine: [3, 4, 0], chest: [-2, 4, 0], head: [0, 10, 0],
    foot_l_at: [0.22, 0.12, 0.18], foot_l: [0, 10, 0], foot_r_at: [-0.24, 0.12, -0.16], foot_r: [0, -38, 0],
    hand_l_at: [0.45, 1.02, 0.12], hand_l: [-25, 0, 10], hand_r_at: [-0.47, 1.03, 0.12], hand_r: [-22, -32, 32],
    cloak: [2, 0, 0],
};
clip("idle", 2.6, #{ looped: true }, [
    [0, ready],
    [0.3, ready + #{ shift: [0.005, -0.045, 0], chest: [-5, 4, 0], head: [1, 13, 0], hand_r: [-25, -33, 32], cloak: [8, 0, 2], hem: [0, 0, 0] }],
    [0.5, ready + #{ shift: [0.015, -0.05, 0], chest: [-4, 5, 0], head: [1, 14, 0], hand_r: [-25, -33, 32], cloak: [7, 0, 3], hem: [7, 0, 3], tress: [3, 0, 4] }],
    [0.8, ready + #{ shift: [0.008, -0.072, 0], chest: [0, 4, 0], hand_r: [-21, -32, 32], hem: [3, 0, -2] }],
]);

let gait = #{ stride_m: 3.4, stance: 0.25, ahead_m: 0.36, apart_m: 0.11, lift_m: 0.42, right_lands: 0.5 };
let keys = [];
for i in 0..24 {
    let turn = i * 15;
    let swing = cos(turn + 25);
    let bounce = -cos(2 * (turn - 42));
    keys.push([i / 24.0, biped::feet(gait, i / 24.0) + #{
        shift: [0.015 * sin(turn + 45), -0.085 + 0.045 * bounce, 0.03],
        hips: [12, -13 * swing, 0], spine: [6, 9 * swing, 0], chest: [2 - 2 * bounce, 15 * swing - 6, 0], head: [-15, 6 - 10 * swing, 0],
        hand_l_at: [0.33 + 0.07 * swing, 1.2 - 0.11 * swing, 0.1 - 0.27 * swing], hand_l: [-35 + 45 * swing, 0, 0],
        hand_r_at: [-0.5, 1.08 + 0.03 * swing, -0.06 + 0.13 * swing], hand_r: [-14 + 5 * bounce, -128 + 12 * swing, 62],
        cloak: [26 + 6 * sin(2 * turn), -8 * swing, 0], hem: [16 + 14 * sin(2 * turn - 90), 0, 7 * sin(turn)],
        braid: [38 + 7 * sin(2 * turn), 0, 0], tress: [10 + 14 * sin(2 * turn - 80), 0, 16 * sin(turn)],
    }]);
}
clip("run", gait.stride_m / 6, #{ looped: true, stride_m: gait.stride_m }, keys);

let planted = ready + #{ foot_l_at: [0.28, 0.12, 0.34], foot_r_at: [-0.28, 0.12, -0.24] };
let wound_right = planted + #{
    shift: [-0.06, -0.13, -0.07], hips: [0, -38, 0], spine: [2, -20, 0], chest: [-2, -22, -5], head: [0, 58, 0],
    hand_r_at: [-0.68, 1.36, 0.1], hand_r: [-24, -175, 80], hand_l_at: [0.18, 1.3, 0.4], hand_l: [-70, -60, 0],
    cloak: [10, 0, 12], braid: [8, -35, 0],
};
let swung_left = planted + #{
    shift: [0.08, -0.19, 0.14], hips: [10, 32, 0], spine: [8, 20, 0], chest: [4, 24, 5], head: [-10, -48, 0],
    foot_r_at: [-0.28, 0.17, -0.22], foot_r: [28, 5, 0],
    hand_r_at: [-0.06, 1.34, 0.48], hand_r: [6, 108, 90], hand_l_at: [0.58, 1.2, -0.22], hand_l: [20, 80, 30],
    cloak: [36, 0, -26], hem: [22, 0, -18], braid: [40, 25, 0], tress: [20, 0, -25],
};
clip("cleave-1", 0.55, #{ strike: [0.3, 0.48] }, [
    [0, ready],
    [0.22, wound_right, "out"],
    [0.3, wound_right + #{ hips: [4, -22, 0], shift: [-0.03, -0.15, 0], hand_r: [-10, -128, 88] }, "in"],
    [0.39, planted + #{
        shift: [0.02, -0.19, 0.11], hips: [10, 10, 0], spine: [7, 2, 0], chest: [3, 2, 0], head: [-12, -8, 0],
        hand_r_at: [-0.36, 1.36, 0.53], hand_r: [3, -8, 90], hand_l_at: [0.6, 1.25, 0.1], cloak: [26, 0, -12], hem: [8, 0, -8], braid: [30, 0, 0],
    }, "linear"],
    [0.48, swung_left, "linear"],
    [0.62, swung_left + #{ chest: [4, 34, 7], hand_r: [0, 138, 90], cloak: [28, 0, 8], hem: [26, 0, 14], tress: [20, 0, 25] }, "out"],
    [1, ready],
]);

let wound_left = swung_left + #{
    shift: [0.07, -0.13, 0.02], hips: [2, 30, 0], chest: [-2, 30, 5], head: [0, -58, 0],
    hand_r_at: [0.04, 1.46, 0.36], hand_r: [-24, 165, -80], cloak: [10, 0, -8], hem: [5, 0, 0], braid: [10, 35, 0], tress: [0, 0, 0],
};
let swung_right = planted + #{
    shift: [-0.07, -0.2, 0.1], hips: [10, -30, 0], spine: [7, -14, 0], chest: [0, -16, -6], head: [-8, 42, 0],
    hand_r_at: [-0.7, 1.38, 0.3], hand_r: [2, -105, -90], hand_l_at: [0.66, 1.3, 0.1], hand_l: [-20, 0, 60],
    cloak: [36, 0, 26], hem: [22, 0, 18], braid: [40, -25, 0], tress: [20, 0, 25],
};
clip("cleave-2", 0.55, #{ strike: [0.3, 0.48] }, [
    [0, ready + #{ hips: [4, 12, 0], chest: [0, 18, 0], head: [0, -24, 0], hand_r_at: [-0.15, 1.25, 0.4], hand_r: [-20, 70, 0] }],
    [0.22, wound_left, "out"],
    [0.3, wound_left + #{ hips: [5, 16, 0], shift: [0.04, -0.16, 0.05], hand_r: [-10, 122, -88] }, "in"],
    [0.39, planted + #{
        shift: [0, -0.2, 0.12], hips: [10, -6, 0], spine: [7, 6, 0], chest: [3, 10, 0], head: [-12, -6, 0],
        hand_r_at: [-0.26, 1.38, 0.54], hand_r: [3, 8, -90], hand_l_at: [0.55, 1.2, 0], cloak: [26, 0, 12], hem: [8, 0, 8], braid: [30, 0, 0],
    }, "linear"],
    [0.48, swung_right, "linear"],
    [0.62, swung_right + #{ chest: [-2, -26, -8], hand_r: [-6, -138, -90], cloak: [28, 0, -8], hem: [26, 0, -14], tress: [20, 0, -25] }, "out"],
    [1, ready],
]);

let raised = planted + #{
    shift: [0, 0.02, -0.08], hips: [-6, -12, 0], spine: [-10, 0, 0], chest: [-14, 0, 0], head: [16, 10, 0],
    foot_l_at: [0.2, 0.42, 0.26], foot_l: [25, 5, 0], foot_r_at: [-0.22, 0.17, -0.2], foot_r: [24, -20, 0],
    hand_r_at: [-0.1, 1.98, 0.06], hand_r: [-168, 0, 0], hand_l_at: [-0.02, 1.94, 0.2], hand_l: [-168, 0, 0],
    hand_r_bend: [-1, 0, 0.5], hand_l_bend: [1, 0, 0.5], cloak: [34, 0, 0], hem: [4, 0, 0], braid: [22, 0, 0],
};
let slammed = planted + #{
    shift: [0, -0.34, 0.2], hips: [22, 0, 0], spine: [16, 4, 0], chest: [12, 4, 0], head: [-30, -6, 0],
    foot_l_at: [0.26, 0.12, 0.56], foot_r_at: [-0.24, 0.2, -0.34], foot_r: [45, -12, 0],
    hand_r_at: [-0.08, 1.42, 0.52], hand_r: [14, 2, 14], hand_l_at: [0, 1.38, 0.38], hand_l: [14, 0, 0],
    cloak: [34, 0, 0], hem: [36, 0, 0], braid: [60, 0, 0], tress: [35, 0, 0],
};
clip("cleave-3", 0.85, #{ strike: [0.36, 0.5] }, [
    [0, ready],
    [0.1, ready + #{ shift: [0, -0.17, -0.05], spine: [10, -10, 0], hand_r_at: [-0.4, 1.4, 0.3], hand_r: [-85, -25, 10], hand_l_at: [0.1, 1.35, 0.36] }],
    [0.29, raised],
    [0.36, raised + #{ shift: [0, 0.06, 0.02], hips: [2, -8, 0], foot_r_at: [-0.22, 0.24, -0.24], hand_r: [-150, 0, 0] }],
    [0.43, raised + #{
        shift: [0, -0.08, 0.14], hips: [12, 0, 0], spine: [6, 0, 0], chest: [2, 0, 0], head: [-10, 0, 0], foot_l_at: [0.25, 0.26, 0.5],
        hand_r_at: [-0.1, 1.8, 0.42], hand_r: [-68, 0, 6], hand_l_at: [0, 1.66, 0.38], hand_l: [-68, 0, 0], cloak: [20, 0, 0],
    }, "linear"],
    [0.5, slammed, "linear"],
    [0.57, slammed + #{ shift: [0, -0.39, 0.21], chest: [15, 4, 0], hand_r: [11, 2, 14], cloak: [20, 0, 0], hem: [44, 0, 0] }, "out"],
    [0.72, slammed + #{ hand_r: [12, 2, 14], cloak: [-8, 0, 0], hem: [-6, 0, 0], braid: [22, 0, 0], tress: [0, 0, 0] }],
    [1, ready],
]);

let lunge = #{
    shift: [0, -0.33, 0.12], hips: [38, -14, 0], spine: [12, -8, 0], chest: [6, -8, 0], head: [-42, 22, 0],
    foot_l_at: [0.14, 0.2, 0.48], foot_l: [10, 0, 0], foot_r_at: [-0.14, 0.26, -0.62], foot_r: [80, 0, 0],
    hand_l_at: [0.1, 1.5, 0.36], hand_l: [-60, -60, 0], hand_r_at: [-0.52, 1.04, -0.1], hand_r: [-8, -160, 70],
    cloak: [22, 0, 0], hem: [12, 0, 0], braid: [52, 0, 0], tress: [12, 0, 0],
};
clip("dash", 0.32, #{ strike: [0.15, 0.75] }, [
    [0, ready + #{ shift: [0, -0.2, 0], hips: [18, -16, 0], hand_r: [-15, -100, 55] }],
    [0.15, lunge, "out"],
    [0.45, lunge + #{ cloak: [30, 0, 0], hem: [-4, 0, 5], tress: [-4, 0, 10] }],
    [0.75, lunge + #{ foot_l_at: [0.16, 0.12, 0.56], foot_l: [-10, 0, 0], hem: [20, 0, -5] }],
    [1, planted + #{ shift: [0, -0.17, 0.05], hips: [12, -18, 0], hand_r: [-18, -85, 45], cloak: [16, 0, 0], hem: [24, 0, 0], braid: [16, 0, 0] }],
]);

let struck = ready + #{
    shift: [0, -0.11, -0.1], hips: [-6, -24, 0], spine: [-9, 0, 3], chest: [-13, -6, 4], head: [-14, 18, 0],
    hand_l_at: [0.5, 1.25, 0.26], hand_r_at: [-0.56, 1.15, 0.2], hand_r: [-40, -50, 32], cloak: [32, 0, 0], hem: [-6, 0, 0], braid: [40, 0, 0],
};
clip("flinch", 0.32, #{ strike: [0.05, 0.25] }, [
    [0, ready],
    [0.22, struck, "out"],
    [0.62, ready + #{ shift: [0, -0.1, -0.02], chest: [6, 4, 0], head: [8, 10, 0], hem: [14, 0, 0] }],
    [1, ready],
]);

let kneeling = #{
    shift: [0, -0.47, 0.06], hips: [4, -6, 0], spine: [10, 0, 0], chest: [10, 0, 4], head: [26, 0, 0],
    foot_l_at: [0.18, 0.17, -0.3], foot_l: [95, 0, 0], foot_r_at: [-0.2, 0.17, -0.34], foot_r: [95, 0, 0],
    hand_l_at: [0.38, 0.98, 0.16], hand_r_at: [-0.46, 1.0, 0.18], hand_r: [14, -40, 80], cloak: [-6, 0, 0], braid: [-20, 0, 0], tress: [-15, 0, 0],
};
let fallen = #{
    shift: [0, -0.83, 0.3], hips: [86, 0, 0], spine: [2, 0, 4], chest: [0, 0, 5], head: [4, 40, 0],
    foot_l_at: [0.3, 0.1, -0.44], foot_l: [150, 25, 0], foot_l_bend: [1, 0, 0.1], foot_r_at: [-0.2, 0.1, -0.53], foot_r: [150, -15, 0],
    hand_l_at: [0.55, 1.05, 0.1], hand_l: [90, 0, 0], hand_r_at: [-0.58, 1.82, 0.1], hand_r: [1, -50, 88],
    hand_r_bend: [-1, -1, -0.2], cloak: [-12, 0, 4], hem: [-8, 0, 6], braid: [-14, -30, 0], tress: [-12, 0, 25],
};
clip("death", 1.5, [
    [0, ready],
    [0.12, struck + #{ chest: [-22, -6, 4], head: [-26, 10, 0] }, "out"],
    [0.38, kneeling, "in"],
    [0.56, kneeling + #{ shift: [0, -0.49, 0.08], chest: [18, 0, 6], head: [36, 0, 0] }],
    [0.78, fallen + #{ cloak: [22, 0, 0], hem: [24, 0, 0], braid: [25, 0, 0] }, "in"],
    [0.86, fallen + #{ shift: [0, -0.8, 0.31], chest: [-7, 0, 5], hem: [14, 0, 0] }, "out"],
    [1, fallen],
]);
