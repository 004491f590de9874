// A risen footsoldier. Each piece rides one joint alone, so that the joints can scatter as loose bones.
version(1);
import "lib/biped" as biped;

let bone = material("#D6CBAE", #{ roughness: 0.65, grain: 0.3, grain_size_m: 0.07, wear: 0.25 });
let hollow = material("#1E1614", #{ wear: 0 });
let eye = material("#80E8FF", #{ emission: "#50D8FF", glow: 9 });
let rust = material("#8C6650", #{ metallic: 0.35, roughness: 0.6, grain: 0.7, grain_size_m: 0.07, wear: 1.2 });
let iron = material("#66625F", #{ metallic: 0.45, roughness: 0.55, grain: 0.5, grain_size_m: 0.06, wear: 0.8 });
let wood = material("#6E5238", #{ grain: 0.5, grain_size_m: [0.03, 0.3, 0.03] });
let rag = material("#6C3430", #{ roughness: 1, grain: 0.5, grain_size_m: 0.08, wear: 0 });

joint("hips", "", [0, 0.95, 0]);
joint("spine", "hips", [0, 1.04, -0.03]);
joint("chest", "spine", [0, 1.22, -0.04]);
joint("head", "chest", [0, 1.55, 0]);
joint("jaw", "head", [0, 1.61, 0.03]);
joint_pair("arm", "chest", [0.24, 1.45, -0.01]);
joint_pair("forearm", "arm", [0.32, 1.16, -0.04]);
joint_pair("hand", "forearm", [0.38, 0.87, 0.02]);
joint_pair("thigh", "hips", [0.12, 0.91, 0]);
joint_pair("shin", "thigh", [0.14, 0.5, 0.03]);
joint_pair("foot", "shin", [0.15, 0.08, 0]);
joint("sword", "hand_r", [-0.38, 0.84, 0.03]);
joint("shield", "forearm_l", [0.47, 1.0, 0.03]);
biped::limbs();

/// A shaft with a knuckle at each end.
fn long_bone(from, to, radius) {
    let long = distance(from, to);
    lathe([[radius, -0.02], [radius * 1.85, 0.022], [radius * 1.05, long * 0.24], [radius * 0.9, long * 0.74],
        [radius * 1.7, long - 0.035], [radius * 0.8, long]], 6).crease(75).aim(from, to)
}

fn backbone(from, to, count) {
    let long = distance(from, to) / count;
    let profile = [];
    for i in 0..count {
        profile += [[0.022, i * long], [0.042, (i + 0.5) * long]];
    }
    lathe(profile + [[0.022, count * long]], 5).crease(75).aim(from, to)
}

// An outsized skull with a scowl, tipped so that the sockets show from above.
let skull = union([
    ellipsoid(0.112, 0.108, 0.128).move(0, 1.71, 0.01),
    box([0.11, 0.09, 0.1], 0.03).move(0, 1.625, 0.085),
    capsule([0.09, 1.65, 0.05], [0.068, 1.64, 0.108], 0.02, 0.024).both(),
    capsule([0.015, 1.712, 0.128], [0.08, 1.735, 0.098], 0.018).both(),
], 0.02)
    .cut(ellipsoid(0.038, 0.031, 0.055).turn(0, 0, 18).move(0.05, 1.686, 0.125).both(), 0.008)
    .cut(capsule([0, 1.652, 0.14], [0, 1.628, 0.14], 0.008, 0.018), 0.004)
    .cut(sphere(0.05).move(0.145, 1.69, 0.05).both(), 0.02);
let teeth = [-54, -22, 0, 22, 54].map(|yaw| lathe([[0.015, 0], [0.007, -0.032]], 3).move(0, 1.59, 0.048).turn(0, yaw, 0));
add([
    skull.mesh(0.006, 440).paint(bone).tint(1.1),
    teeth.move(0, 0, 0.075).paint(bone),
    block([0.15, 0.085, 0.04]).move(0, 1.675, 0.078).paint(hollow),
    lathe([[0, -0.02], [0.021, 0], [0, 0.02]], 5).move(0.049, 1.686, 0.108).paint(eye).both(),
].move(0, -1.58, 0).scale(1.14).move(0, 1.58, 0.01).bind("head"));
add(tube([[0.09, 1.63, 0.02, 0.012], [0.082, 1.54, 0.045, 0.022], [0.04, 1.51, 0.14, 0.022], [-0.04, 1.51, 0.14, 0.022],
    [-0.082, 1.54, 0.045, 0.022], [-0.09, 1.63, 0.02, 0.012]], 5).paint(bone).bind("jaw"));

// Few, thick ribs round a dark core read better than many thin ones.
let cage = [
    tube([[0.02, 1.45, 0.1, 0.018], [0.13, 1.485, 0.05, 0.018], [0.25, 1.49, -0.01, 0.028]], 4),
    blade([[0.05, 1.47], [0.22, 1.49], [0.1, 1.3]], 0.035, 0.012).turn(0, -18, 0).move(0.01, 0, -0.155),
];
for rib in [[1.44, 0.14, 0.02], [1.365, 0.18, 0.02], [1.29, 0.18, 0.045], [1.215, 0.15, 0.085]] {
    let y = rib[0];
    let wide = rib[1];
    cage.push(tube([[0.01, y, -0.08, 0.016], [wide * 0.65, y + 0.005, -0.105, 0.021], [wide, y - 0.015, -0.02, 0.024],
        [wide * 0.8, y - 0.045, 0.09, 0.023], [rib[2], y - 0.04, 0.135, 0.015]], 4).crease(100));
}
add([
    [cage.both(), backbone([0, 1.2, -0.07], [0, 1.48, -0.08], 3), backbone([0, 1.48, -0.06], [0, 1.62, 0], 2),
        blade([[-0.04, 1.46], [0.04, 1.46], [0.025, 1.3], [0, 1.23], [-0.025, 1.3]], 0.035, 0.012).move(0, 0, 0.135)].paint(bone),
    lathe([[0.04, 1.2], [0.125, 1.3], [0.09, 1.43]], 6).scale(1, 1, 0.6).paint(hollow),
].bind("chest"));
add(backbone([0, 1.0, -0.04], [0, 1.21, -0.06], 3).paint(bone).bind("spine"));

add([
    union([ellipsoid(0.085, 0.085, 0.03).turn(-15, -40, -20).move(0.1, 1.0, -0.015).both(), ellipsoid(0.05, 0.07, 0.035).move(0, 0.96, -0.05),
        capsule([0.11, 0.93, 0], [0.01, 0.88, 0.05], 0.03, 0.02).both()], 0.02).mesh(0.01, 140).paint(bone),
    tube([[0, 0.935, 0, 0.165, 0.1], [0, 0.975, 0, 0.16, 0.095]], 8).turn(0, 0, 4).move(0.066, 0, 0).paint(wood).tint(0.6),
    plate([[-0.09, 0], [0.08, 0], [0.085, -0.27], [0.04, -0.2], [0, -0.36], [-0.04, -0.23], [-0.08, -0.3]], 0.012)
        .turn(-14, 0, 0).move(0, 0.96, 0.095).paint(rag),
    plate([[-0.12, 0], [0.12, 0], [0.13, -0.25], [0.05, -0.38], [0, -0.26], [-0.1, -0.33]], 0.012)
        .turn(16, 0, 0).move(0, 0.96, -0.095).paint(rag),
].bind("hips"));

let fingers = [-0.03, 0.0, 0.03].map(|z| tube([[0.01, -0.03, z, 0.018], [0.012, -0.085, z * 1.3, 0.017], [-0.045, -0.085, z * 1.3, 0.006]], 3));
let toes = [-1, 0, 1].map(|i| tube([[i * 0.012, 0.06, 0, 0.025], [i * 0.034, 0.035, 0.12, 0.023], [i * 0.048, 0.008, 0.21, 0.006]], 3));
add([
    long_bone(at("arm_l"), at("forearm_l"), 0.028).bind("arm_l"),
    long_bone(at("forearm_l"), at("hand_l"), 0.024).scale(1, 1, 1.2).bind("forearm_l"),
    [block([0.04, 0.07, 0.09]).move(0, -0.02, 0), fingers.crease(130)].move(at("hand_l")).bind("hand_l"),
    long_bone(at("thigh_l"), at("shin_l"), 0.033).bind("thigh_l"),
    long_bone(at("shin_l"), at("foot_l"), 0.029).bind("shin_l"),
    [block([0.065, 0.07, 0.09]).move(0, 0.035, -0.02), toes.crease(130)].move(0.15, 0, 0).bind("foot_l"),
].paint(bone).fade([0, 0.85, 0], [0, 0, 0], [0.55, 0.5, 0.42]).both());
add([lathe([[0.125, -0.015], [0.105, 0.005], [0.085, 0.06], [0.03, 0.09]], 7), lathe([[0.03, 0.08], [0, 0.19]], 4)]
    .turn(0, 0, 38).move(-0.26, 1.46, -0.01).paint(rust).tint(0.8).bind("arm_r"));

// A notched sword, drawn upright and laid in the fist, point forward and edge down.
add([
    blade([[-0.045, 0.1], [0.045, 0.1], [0.054, 0.42], [0.025, 0.46], [0.057, 0.5], [0.062, 0.78], [0, 0.96], [-0.058, 0.8],
        [-0.055, 0.68], [-0.03, 0.65], [-0.052, 0.6]], 0.03, 0.022).paint(rust).fade([0, 0.2, 0], [0, 0.9, 0], [1.4, 1.8, 2.2]),
    plate([[-0.14, 0.13], [-0.12, 0.08], [0, 0.06], [0.12, 0.08], [0.14, 0.13], [0, 0.11]], 0.045).paint(iron),
    lathe([[0, -0.15], [0.036, -0.115], [0.018, -0.08], [0.018, 0.08]], 5).paint(iron),
].turn(0, -90, -90).move(at("sword")).bind("sword"));

// A round shield with a bite out of it.
add([
    plate([[-0.25, 0.1], [-0.25, -0.1], [-0.1, -0.25], [-0.095, 0.25]], 0.03).paint(wood),
    plate([[-0.085, 0.26], [-0.085, -0.26], [0.075, -0.265], [0.08, 0.13], [0.03, 0.2], [0.01, 0.15]], 0.036).paint(rag).tint(1.3),
    plate([[0.09, -0.25], [0.25, -0.11], [0.255, 0.0], [0.19, -0.05], [0.15, 0.06], [0.09, 0.02]], 0.03).paint(wood).tint(0.8),
    tube([100, 70, 25, -20, -65, -110, -155, -190].map(|turn| [-0.27 * cos(turn), 0.27 * sin(turn), 0, 0.024]), 4).paint(iron),
    lathe([[0.08, 0], [0.06, 0.05], [0, 0.075]], 7).turn(90, 0, 0).paint(iron),
].turn(0, 70, 0).move(at("shield")).bind("shield"));

let ready = #{
    shift: [0, -0.08, 0], hips: [4, -12, 3], spine: [8, 0, 0], chest: [12, 4, -6], head: [-30, 8, 10], jaw: [8, 0, 0],
    foot_l_at: [0.2, 0.08, 0.15], foot_l: [0, 12, 0], foot_r_at: [-0.2, 0.08, -0.14], foot_r: [0, -28, 0],
    hand_l_at: [0.3, 1.16, 0.33], hand_l: [-60, 0, 0], hand_l_bend: [1, -0.5, -0.4], hand_r_at: [-0.42, 1.02, 0.22], hand_r: [-22, -22, 25],
};
clip("idle", 2.2, #{ looped: true }, [
    [0, ready],
    [0.3, ready + #{ shift: [0.03, -0.1, 0], chest: [15, 6, -2], head: [-28, 14, 14], hand_r: [-16, -24, 25], jaw: [16, 0, 0] }],
    [0.36, ready + #{ shift: [0.03, -0.1, 0], chest: [15, 6, -2], head: [-32, -16, -8], hand_r: [-16, -24, 25], jaw: [0, 0, 0] }, "out"],
    [0.7, ready + #{ shift: [-0.015, -0.07, 0], chest: [9, 0, -8], head: [-30, -10, -4], hand_r: [-26, -20, 25], jaw: [20, 0, 0] }],
]);

// The right foot lands late and heavily, which gives the lurch.
let gait = #{ stride_m: 2.1, stance: 0.36, ahead_m: 0.35, apart_m: 0.14, lift_m: 0.24, right_lands: 0.56 };
let keys = [];
for i in 0..24 {
    let turn = i * 15;
    let swing = cos(turn + 10);
    let lurch = cos(turn - 255);
    keys.push([i / 24.0, ready + biped::feet(gait, i / 24.0) + #{
        shift: [-0.04 * lurch, -0.115 - 0.03 * cos(2 * turn - 120) - 0.025 * lurch, 0.02],
        hips: [10, -14 * swing, 5 * lurch], spine: [8 + 3 * lurch, 8 * swing, 0], chest: [10 + 5 * lurch, 12 * swing, 7 * cos(turn - 290)],
        head: [-36 + 7 * cos(turn - 310), -6 * swing, -12 * cos(turn - 330)], jaw: [16 + 13 * cos(2 * turn - 170), 0, 0],
        hand_l_at: [0.32, 1.17, 0.3 - 0.09 * swing], hand_r_at: [-0.44, 1.24 + 0.05 * swing, 0.22 + 0.12 * swing],
        hand_r: [-48 + 14 * cos(turn - 310), -24, 20],
    }]);
}
clip("run", gait.stride_m / 3, #{ looped: true, stride_m: gait.stride_m }, keys);

let raised = ready + #{
    shift: [-0.02, -0.03, -0.1], hips: [-5, -26, 0], spine: [-8, -8, 0], chest: [-12, -12, -10], head: [2, 38, 6], jaw: [30, 0, 0],
    hand_r_at: [-0.36, 1.96, 0], hand_r: [-128, -10, 20], hand_r_bend: [-1, 0, 0.3], hand_l_at: [0.4, 1.3, 0.4],
};
let landed = ready + #{
    shift: [0, -0.24, 0.2], hips: [18, 14, 0], spine: [14, 8, 0], chest: [14, 12, 6], head: [-42, -24, 0], jaw: [4, 0, 0],
    foot_l_at: [0.2, 0.08, 0.46], foot_r_at: [-0.2, 0.13, -0.14], foot_r: [30, -15, 0],
    hand_r_at: [-0.26, 1.4, 0.55], hand_r: [22, 6, 15], hand_l_at: [0.5, 1.1, -0.05],
};
clip("chop", 1.15, #{ strike: [0.52, 0.62] }, [
    [0, ready],
    [0.28, raised],
    [0.52, raised + #{ chest: [-18, -18, -12], hand_r: [-156, -12, 20], foot_l_at: [0.2, 0.24, 0.24] }],
    [0.575, ready + #{
        shift: [0, -0.12, 0.1], head: [-24, 0, 0], jaw: [30, 0, 0], foot_l_at: [0.2, 0.16, 0.42],
        hand_r_at: [-0.28, 1.82, 0.42], hand_r: [-66, 0, 15], hand_r_bend: [-1, -0.3, 0],
    }, "in"],
    [0.62, landed, "linear"],
    [0.68, landed + #{ shift: [0, -0.28, 0.22], head: [-26, -24, 8], jaw: [22, 0, 0], hand_r: [30, 8, 15] }, "out"],
    [0.8, landed + #{ hand_r: [27, 8, 15] }],
    [1, ready],
]);

clip("flinch", 0.36, #{ strike: [0.05, 0.25] }, [
    [0, ready],
    [0.2, ready + #{
        shift: [0, -0.1, -0.14], hips: [-8, -22, 0], spine: [-10, -6, 0], chest: [-14, -10, 10], head: [-28, -20, -18], jaw: [36, 0, 0],
        head_shift: [0, 0.05, 0], hand_l_at: [0.6, 1.35, 0.22], hand_r_at: [-0.62, 1.25, 0.2], hand_r: [-55, -60, 25],
    }, "out"],
    [0.62, ready + #{ shift: [0, -0.13, -0.03], chest: [18, 6, -8], head: [-16, 14, 16] }],
    [1, ready],
]);
