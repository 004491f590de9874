// A sewer rat. From above it is a dun pear with a pointed snout, two round pink ears and a long bare tail.
version(1);
import "lib/vermin" as vermin;

let fur = material("#A88C6C", #{
    roughness: 0.95, grain: 0.9, grain_size_m: [0.015, 0.02, 0.07], wear: 0.2, emission: "#D09860", glow: 0.04,
});
let bare = material("#D09888", #{ roughness: 0.6, wear: 0, emission: "#FF9880", glow: 0.07 });
let eye = material("#402008", #{ roughness: 0.2, emission: "#FF9030", glow: 3 });

joint("hips", "", [0, 0.11, -0.07]);
joint("chest", "hips", [0, 0.125, 0.02]);
joint("head", "chest", [0, 0.135, 0.12]);
joint("snout", "head", [0, 0.125, 0.2]);
joint_pair("ear", "head", [0.035, 0.17, 0.135]);
joint("tail", "hips", [0, 0.085, -0.15]);
joint("tail_mid", "tail", [0, 0.045, -0.25]);
joint("tail_tip", "tail_mid", [0, 0.035, -0.34]);
vermin::legs("fore", "chest", [0.045, 0.11, 0.08], [0.055, 0.06, 0.035], [0.055, 0.012, 0.09], [0.1, 0, -1]);
vermin::legs("hind", "hips", [0.06, 0.11, -0.08], [0.085, 0.07, -0.015], [0.08, 0.012, -0.08], [0.3, 0, 1]);
gaze(["head"], 45);
spring("tail", at("tail_mid"), #{ hertz: 5, damping: 0.45, limit: 22, guard: [0, -1, 0] });
spring("tail_mid", at("tail_tip"), #{ hertz: 4, damping: 0.35, limit: 35 });
spring("tail_tip", [0, 0.05, -0.43], #{ hertz: 3.5, damping: 0.3, limit: 45 });

let tufts = [[0.2, 0.02], [0.222, -0.025], [0.222, -0.07], [0.195, -0.11]]
    .map(|tuft| tube([[0, tuft[0] - 0.02, tuft[1] + 0.025, 0.028], [0, tuft[0] + 0.028, tuft[1] - 0.035, 0]], 3));
add([
    tube([[0, 0.09, -0.175, 0.025], [0, 0.115, -0.145, 0.068, 0.07], [0, 0.135, -0.08, 0.092, 0.098], [0, 0.138, -0.015, 0.084, 0.088],
        [0, 0.128, 0.055, 0.066, 0.066], [0, 0.133, 0.13, 0.047, 0.048]], 8),
    tufts,
].paint(fur).fade([0, 0.14, 0], [0, 0.25, 0], [0.62, 0.58, 0.56]).skin(["hips", "chest"], 0.05));
add([
    tube([[0, 0.136, 0.1, 0.035], [0, 0.14, 0.14, 0.058, 0.052], [0, 0.133, 0.185, 0.044, 0.04], [0, 0.124, 0.215, 0.027]], 6)
        .paint(fur).tint(1.35),
    lathe([[0, -0.014], [0.012, 0], [0, 0.014]], 4).turn(90, 0, 0).move(0.032, 0.158, 0.183).paint(eye).both(),
].bind("head"));
add([
    tube([[0, 0.126, 0.2, 0.032], [0, 0.116, 0.255, 0.013]], 6).paint(fur).tint(1.6),
    lathe([[0, -0.015], [0.016, 0], [0, 0.015]], 4).move(0, 0.118, 0.26).paint(bare),
    tube([[0, 0.112, 0.24, 0.01], [0, 0.08, 0.238, 0]], 3).paint(fur).tint(3),
].bind("snout"));
add(lathe([[0, -0.012], [0.035, 0.006], [0, 0]], 7).turn(52, 30, 0).move(0.047, 0.183, 0.135).paint(bare).bind("ear_l").both());
add(tube(curve([at("tail") + [0.022], at("tail_mid") + [0.017], at("tail_tip") + [0.013], [0, 0.05, -0.43, 0.005]], 8), 4).crease(100)
    .paint(bare).skin(["tail", "tail_mid", "tail_tip"], 0.03));
for leg in [["fore", 0.028], ["hind", 0.05]] {
    let name = leg[0];
    let knee = at(name + "_knee_l");
    let foot = at(name + "_l");
    add([
        tube([plus(at(name + "_hip_l"), [-0.01, 0.02, -0.01]) + [leg[1] * 0.7], mix(at(name + "_hip_l"), knee, 0.4) + [leg[1]],
            knee + [0.018]], 5).paint(fur).bind(name + "_hip_l"),
        tube([knee + [0.018], foot + [0.011]], 4).crease(100).paint(fur).tint(0.7).bind(name + "_knee_l"),
        tube([plus(foot, [0, 0, -0.012]) + [0.012], plus(foot, [0.004, -0.005, 0.04]) + [0.022, 0.007]], 4).paint(bare).bind(name + "_l"),
    ].both());
}

// It noses along the ground, then sits up on its haunches and looks about.
let ready = vermin::feet("fore", at("fore_l")) + vermin::feet("hind", at("hind_l"))
    + #{ shift: [0, -0.01, 0], tail: [0, 14, 0], tail_mid: [0, -28, 0], tail_tip: [0, -30, 0] };
let nosing = |yaw, twitch| ready + #{ chest: [10, yaw * 0.4, 0], head: [18 + twitch * 0.4, yaw, 0], snout: [twitch, 0, 0] };
let sitting = |yaw, twitch| ready + vermin::feet("fore", [0.03, 0.2, 0.05]) + vermin::pair("fore", [60, 0, 0]) + #{
    shift: [0, -0.01, -0.02], hips: [-48, 0, 0], chest: [-16, 0, 0], head: [46 + twitch * 0.4, yaw * 0.5, -yaw], snout: [twitch, 0, 0],
    tail: [70, 0, 0], tail_mid: [-8, 30, 0], tail_tip: [0, 36, 0],
};
clip("idle", 3.6, #{ looped: true }, [
    [0, ready],
    [0.07, nosing.call(22, 8)], [0.1, nosing.call(24, -14)], [0.13, nosing.call(20, 8)], [0.16, nosing.call(16, -14)],
    [0.23, nosing.call(-24, 8)], [0.26, nosing.call(-26, -14)], [0.29, nosing.call(-22, 8)], [0.32, nosing.call(-20, -14)],
    [0.4, ready + #{ shift: [0, -0.025, 0] }],
    [0.47, sitting.call(0, -6), "out"],
    [0.54, sitting.call(32, 6)], [0.57, sitting.call(34, -16)], [0.6, sitting.call(32, 6)], [0.66, sitting.call(32, -10)],
    [0.7, sitting.call(-32, 6) + vermin::pair("ear", [-20, 20, 0]), "out"], [0.73, sitting.call(-34, -16)], [0.76, sitting.call(-32, 6)],
    [0.84, sitting.call(-6, 0)],
    [0.91, ready + #{ shift: [0, -0.025, 0.005] }, "in"],
]);

vermin::scurry("walk", ready, #{
    speed: 1.4, stride_m: 0.3, stance: 0.45, lift_m: 0.025, lands: #{ fore_l: 0, hind_r: 0, fore_r: 0.5, hind_l: 0.5 },
}, [-1, 1].map(|way| #{
    shift: [0, -0.02, 0], hips: [0, way * -6, 0], chest: [4, way * 10, 0], head: [4, way * -4, 0], tail: [8, way * 16, 0],
    tail_mid: [0, way * -20, 0], tail_tip: [0, way * -16, 0],
}));

// It bounds: the forefeet land, the back bunches, the hind feet drive, and it flies stretched out.
vermin::scurry("run", ready + vermin::pair("ear", [-35, 10, 0]), #{
    speed: 3.5, stride_m: 0.75, stance: 0.2, lift_m: 0.06, lands: #{ fore_l: 0, fore_r: 1 / 24.0, hind_l: 0.375, hind_r: 10 / 24.0 },
}, [[-0.005, 14, -4, 0.015], [-0.015, -2, 22, -0.02], [-0.02, -14, 8, -0.005], [0.045, -4, -6, 0.03]].map(|key| #{
    shift: [0, key[0], 0], hips: [key[1], 0, 0], chest: [key[2], 0, 0], chest_shift: [0, 0, key[3]], head: [-0.8 * (key[1] + key[2]), 0, 0],
    tail: [20 - key[1] * 0.5, key[1] * 0.6, 0], tail_mid: [-key[2] * 0.6, -key[1], 0], tail_tip: [-8, key[2] - 6, 0],
}));

clip("flinch", 0.35, [
    [0, ready],
    [0.18, ready + vermin::pair("ear", [-45, 20, 0])
        + #{ shift: [0, 0.015, -0.04], chest: [-14, 16, 0], head: [-24, 20, 0], tail: [50, 0, 0] }, "out"],
    [0.6, ready + #{ shift: [0, -0.03, -0.015], head: [10, 0, 0] }],
    [1, ready],
]);

let fallen = vermin::pair("fore_hip", [-30, 0, 10]) + vermin::pair("hind_hip", [24, 0, 10]) + #{
    shift: [0.04, -0.025, -0.06], hips: [0, 25, 100], chest: [10, 0, 0], head: [-22, 14, 0], tail: [10, 22, 0], tail_mid: [-35, 0, 0],
    tail_tip: [-40, 0, 0],
};
clip("death", 0.9, [
    [0, #{}],
    [0.18, #{ shift: [0.02, 0.2, -0.04], hips: [-25, 10, 60], chest: [-16, 0, 0], head: [-30, 0, 0], tail: [45, 0, 0] }, "out"],
    [0.38, fallen, "in"],
    [0.5, fallen + #{ shift: [0.05, 0.01, -0.06], hips: [0, 25, 135], hind_hip_l: [-30, 0, 0] }, "out"],
    [0.66, fallen + #{ hind_hip_l: [60, 0, 10] }],
    [0.76, fallen + #{ hind_hip_l: [0, 0, 10] }],
    [1, fallen],
]);
