// A giant's skull that hops on its jaw. From above it is a cracked grey dome between two sweeping horns, with cold fire under its brow.
version(1);
import "lib/bones" as bones;

let bone = material("#8E9498", #{ roughness: 0.85, grain: 0.7, grain_size_m: 0.085, wear: 0.35, emission: "#C0D4E8", glow: 0.02 });
let horn = material("#484038", #{ roughness: 0.5, grain: 0.6, grain_size_m: 0.05, wear: 0.6, emission: "#C0D4E8", glow: 0.008 });
let tooth = material("#B4B6B0", #{ roughness: 0.45, wear: 0.2, emission: "#FFE8C8", glow: 0.04 });
let flame = material("#1060A0", #{ emission: "#1890FF", glow: 3, wear: 0 });

// The head and the jaw share one hinge, so that the head can tip back while the jaw stays on the ground.
joint("base", "", [0, 0, 0]);
joint("head", "base", [0, 0.27, -0.12]);
joint("jaw", "head", [0, 0.27, -0.12]);
joint("throat", "jaw", [0, 0.05, 0.06]);
joint_pair("eye", "head", [0.125, 0.47, 0.185]);
joint_pair("flame", "eye", [0.13, 0.48, 0.22]);
gaze(["head"], 30);
spring("flame_l", [0.24, 0.74, 0.22], #{ hertz: 3, damping: 0.3, limit: 25 });
spring("flame_r", [-0.24, 0.74, 0.22], #{ hertz: 3.4, damping: 0.3, limit: 25 });

/// Tips what rides the head back about the hinge.
fn upturned(shape) { shape.move(0, -0.27, 0.12).turn(-17, 0, 0).move(0, 0.27, -0.12) }

// The face slopes back, so that its sockets show from above.
let carved = union([
    ellipsoid(0.275, 0.25, 0.31).move(0, 0.49, -0.08),
    box([0.31, 0.15, 0.3], 0.06).move(0, 0.3, 0.21),
    capsule([0, 0.52, 0.19], [0, 0.38, 0.31], 0.05, 0.06),
    capsule([0.26, 0.35, -0.04], [0.235, 0.365, 0.2], 0.035, 0.058).both(),
    capsule([0.235, 0.365, 0.2], [0.1, 0.35, 0.29], 0.05).both(),
    capsule([0.03, 0.535, 0.225], [0.215, 0.615, 0.11], 0.04, 0.05).both(),
    capsule([0, 0.66, 0.08], [0, 0.725, -0.12], 0.03),
], 0.04)
    .cut(ellipsoid(0.118, 0.108, 0.15).turn(-35, 12, 24).move(0.136, 0.495, 0.235).both(), 0.014)
    .cut(capsule([0, 0.43, 0.32], [0.026, 0.36, 0.365], 0.014, 0.034).both(), 0.008)
    .cut(ellipsoid(0.07, 0.09, 0.11).move(0.315, 0.45, 0).both(), 0.03)
    .cut(sphere(0.07).move(0.2, 0.26, 0.19).both(), 0.02);
add(upturned([
    carved.mesh(0.011, 1350).paint(bone).fade([0, 0.6, 0.1], [0, 0.3, -0.25], [0.24, 0.24, 0.26]),
    [
        ellipsoid(0.115, 0.11, 0.075).mesh(0.015, 48).turn(-35, 16, 22).move(0.125, 0.475, 0.15).both(),
        tube([[0, 0.42, 0.298, 0.012], [0, 0.352, 0.325, 0.045, 0.02]], 4),
        tube([[-0.08, 0.61, 0.165, 0.004], [-0.055, 0.665, 0.11, 0.012], [-0.11, 0.683, 0.035, 0.015], [-0.07, 0.727, -0.05, 0.014],
            [-0.12, 0.708, -0.14, 0.013], [-0.07, 0.695, -0.24, 0.011], [-0.1, 0.62, -0.32, 0]], 3),
        tube([[0.2, 0.56, -0.27, 0], [0.13, 0.65, -0.24, 0.011], [0.11, 0.705, -0.16, 0]], 3),
        block([0.25, 0.03, 0.34]).move(0, 0.228, 0.12),
    ].paint(bones::HOLLOW),
]).bind("head"));

// Each horn is ringed like a ram's, and pales toward its point.
let rings = curve([[0.17, 0.58, -0.08, 0.1], [0.33, 0.64, -0.15, 0.092], [0.47, 0.62, -0.06, 0.075], [0.51, 0.62, 0.13, 0.056],
    [0.46, 0.7, 0.3, 0.034], [0.36, 0.82, 0.39, 0]], 15);
for i in 0..10 {
    rings[i][3] *= if i % 2 == 0 { 0.9 } else { 1.1 };
}
add(tube(rings, 7).crease(40).paint(horn).fade([0, 0, 0], [0, 0, -0.2], 0.6).fade([0, 0, 0.05], [0, 0, 0.38], [2.6, 3.2, 4])
    .bind("head").both());

let fang = |x, y, z, long, radius| tube([[x, y, z, radius], [x * 1.08, y + long * 0.5, z + 0.012, radius * 0.85],
    [x * 1.06, y + long, z + 0.008, 0]], 4).crease(100).paint(tooth);
add(upturned([[0.032, 0.345, 0.09, 0.032], [0.095, 0.33, 0.14, 0.036], [0.135, 0.27, 0.085, 0.03], [0.138, 0.2, 0.075, 0.03]]
    .map(|t| fang.call(t[0], 0.25, t[1], -t[2], t[3]))).both().bind("head"));
add([
    union([
        capsule([0.235, 0.29, -0.11], [0.225, 0.08, -0.08], 0.035, 0.07).both(),
        capsule([0.225, 0.075, -0.08], [0.17, 0.07, 0.28], 0.06, 0.055).both(),
        capsule([0.17, 0.07, 0.28], [0.05, 0.065, 0.39], 0.055, 0.065).both(),
    ], 0.03).slice([0, 0.005, 0], [0, -1, 0], 0.01).mesh(0.016, 300).paint(bone).fade([0, 0.14, 0.2], [0, 0, 0], 0.25),
    [[0.04, 0.405, 0.085, 0.028], [0.15, 0.345, 0.22, 0.042], [0.185, 0.24, 0.1, 0.03], [0.195, 0.15, 0.09, 0.03]]
        .map(|t| fang.call(t[0], 0.1, t[1], t[2], t[3])).both(),
    plate([[0.2, -0.14], [0.16, 0.28], [0, 0.37], [-0.16, 0.28], [-0.2, -0.14]], 0.04).turn(90, 0, 0).move(0, 0.05, 0).paint(bones::HOLLOW),
    // The stump of its neck, and the fire in its throat.
    bones::backbone([0, 0.02, -0.16], [0, 0.32, -0.14], 0.135, 3).paint(bone).tint(0.35),
    [[0, 0.03, 0.17], [0.07, 0.09, 0.11], [-0.06, 0.12, 0.13]]
        .map(|f| lathe([[0.03, 0], [0.055, 0.04], [0, f[2]]], 5).crease(100).move(f[0], 0.06, f[1])).paint(flame).bind("throat"),
].bind("jaw"));

add(upturned([
    lathe([[0, -0.04], [0.026, -0.018], [0.03, 0.012], [0, 0.042]], 6).turn(0, 0, -66).move(0.128, 0.475, 0.215)
        .paint(bones::COLD_EYE).bind("eye_l"),
    tube([[0.14, 0.48, 0.225, 0.014], [0.19, 0.54, 0.235, 0.018], [0.2, 0.62, 0.2, 0.016], [0.245, 0.68, 0.17, 0.014],
        [0.235, 0.76, 0.12, 0]], 4).crease(100).paint(flame).bind("flame_l"),
]).both());

/// The mouth `gape` degrees open, the skull `tall` times its height with its bulk kept, and its fire `blaze` times its size.
fn shaped(gape, tall, blaze) {
    let wide = 1 / sqrt(tall);
    #{
        head: [-gape, 0, 0], jaw: [gape, 0, 0], base_scale: [wide, tall, wide],
        flame_l_scale: [sqrt(blaze), blaze, sqrt(blaze)], flame_r_scale: [sqrt(blaze), blaze, sqrt(blaze)],
    }
}

let ready = shaped(6, 1.0, 1.0);
clip("idle", 2, #{ looped: true }, [
    [0, ready],
    [0.14, shaped(10, 1.02, 1.3) + #{ base: [0, 6, 3] }],
    [0.3, shaped(17, 1.04, 0.85) + #{ base: [0, 9, 4] }],
    [0.35, shaped(0, 0.95, 1.3) + #{ base: [0, 6, 0] }, "in"],
    [0.41, shaped(12, 1.02, 0.9) + #{ shift: [0, 0.02, 0] }, "out"],
    [0.46, shaped(0, 0.96, 1.25), "in"],
    [0.52, shaped(9, 1.01, 0.9) + #{ base: [0, -4, -2] }, "out"],
    [0.7, shaped(4, 0.98, 1.3) + #{ base: [0, -9, -4] }],
    [0.86, shaped(5, 0.99, 0.8) + #{ base: [0, -4, -1] }],
]);

/// A hop of `stride_m`. For its first quarter the jaw is on the ground, and slides back as fast as the ground does.
fn hop(name, speed, stride_m, high) {
    let keys = [];
    // The gape, the stretch and the pitch.
    let poses = curve([[14, 1.12, 6], [0, 0.7, 2], [4, 1.1, -4], [16, 1.24, -14], [24, 1.04, -10], [24, 0.98, 0], [22, 1.06, 8],
        [18, 1.16, 12], [14, 1.12, 6]], 25);
    for i in 0..24 {
        let flown = max(0.0, (i - 6) / 18.0);
        let ahead = if i <= 6 { 0.125 - i / 24.0 } else { mix(-0.125, 0.125, flown) };
        let pose = poses[i];
        keys.push([i / 24.0, shaped(max(0.0, pose[0]), pose[1], pose[1])
            + #{ shift: [0, 4 * high * flown * (1 - flown), ahead * stride_m], base: [pose[2], 0, 0] }, "linear"]);
    }
    clip(name, stride_m / speed, #{ looped: true, stride_m: stride_m, events: [[0, "step", "base"]] }, keys);
}
hop("walk", 1.36, 0.62, 0.16);
hop("run", 3.4, 1.7, 0.48);

// It flattens itself and gapes, flies with its mouth wide, and lands on the snap.
clip("bite", 1.43, #{ strike: [0.455, 0.65] }, [
    [0, ready],
    [0.06, shaped(0, 1.08, 1.0)],
    [0.22, shaped(38, 0.82, 1.6) + #{ shift: [0, 0, -0.12] }],
    [0.3, shaped(44, 0.78, 1.4) + #{ shift: [0.015, 0, -0.15], base: [0, 3, 3] }],
    [0.36, shaped(47, 0.75, 1.9) + #{ shift: [-0.015, 0, -0.17], base: [0, -3, -3] }],
    [0.44, shaped(52, 0.7, 1.8) + #{ shift: [0, 0, -0.2] }],
    [0.49, shaped(62, 1.0, 1.8) + #{ shift: [0, 0.12, 0.05], base: [8, 0, 0], base_scale: [0.88, 1.08, 1.22] }, "out"],
    [0.6, shaped(72, 1.0, 1.8) + #{ shift: [0, 0.16, 0.1], base: [28, 0, 0], base_scale: [0.98, 1.08, 1.12] }],
    [0.65, shaped(-3, 0.9, 1.3) + #{ shift: [0, 0.07, 0.16], base: [12, 0, 0] }, "in"],
    [0.69, shaped(-3, 0.72, 0.7) + #{ shift: [0, 0.01, 0.16], base: [3, 0, 0] }, "out"],
    [0.78, shaped(2, 1.1, 1.0) + #{ shift: [0, 0.06, 0.1], base: [-4, 16, 9] }],
    [0.88, shaped(0, 0.95, 1.0) + #{ shift: [0, 0.01, 0.04], base: [0, -11, -6] }],
    [1, ready],
]);

clip("flinch", 0.35, [
    [0, ready],
    [0.16, shaped(26, 1.14, 0.5) + #{ shift: [0, 0.07, -0.14], base: [-14, 12, 9] }, "out"],
    [0.6, shaped(0, 0.86, 1.2) + #{ shift: [0, 0, -0.07], base: [2, -5, -4] }],
    [1, ready],
]);

// Its fire flares and goes out, and it rolls over until a horn stops it.
let out = #{ eye_l_scale: [0.02, 0.02, 0.02], eye_r_scale: [0.02, 0.02, 0.02], throat_scale: [0.02, 0.02, 0.02] };
let fallen = out + #{ shift: [-0.36, 0.22, -0.05], base: [-12, 14, -64], head: [-4, 0, 0], jaw: [28, 9, 0] };
clip("death", 1.2, [
    [0, ready],
    [0.16, shaped(44, 1.16, 2.2) + #{ shift: [-0.08, 0.42, -0.08], base: [-20, -10, -18] }, "out"],
    [0.36, fallen + #{ base: [-10, 8, -58], jaw: [10, 0, 0], eye_l_scale: [1, 1, 1], eye_r_scale: [1, 1, 1] }, "in"],
    [0.5, fallen + #{ shift: [-0.32, 0.34, -0.05], base: [-18, 20, -80], jaw: [48, 4, 0], eye_l_scale: [0.7, 0.7, 0.7] }, "out"],
    [0.66, fallen + #{ shift: [-0.35, 0.2, -0.05], base: [-10, 12, -57], jaw: [20, 6, 0] }, "in"],
    [0.8, fallen + #{ shift: [-0.36, 0.24, -0.05], base: [-13, 15, -68], jaw: [33, 10, 0] }],
    [0.92, fallen],
    [1, fallen],
]);
