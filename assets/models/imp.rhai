// A fire-throwing devil. From above it is a pair of wide ember wings, with a horned mask and a coal ahead and a barb behind.
version(1);
import "lib/armour" as armour;
import "lib/biped" as biped;
import "lib/imp" as imp;

let look = #{
    hide: material("#C85A22", #{ roughness: 0.55, grain: 0.45, grain_size_m: 0.07, wear: 0.6, emission: "#FF5010", glow: 0.11 }),
    web: material("#D87428", #{ roughness: 0.75, grain: 0.4, grain_size_m: 0.12, wear: 0, emission: "#FF5810", glow: 0.17 }),
    spar: material("#5C2216", #{ roughness: 0.55, wear: 0.6, emission: "#FF4010", glow: 0.015 }),
    hem: [0.55, 0.3, 0.28],
};
imp::joints(1);
add([imp::body(1, look), imp::head(1, look), imp::wings(1, look, [[0.88, 0, 0.04], [0.76, -0.03, -0.34], [0.35, 0, -0.48]])]);
add(armour::horn([[0.07, 0.08, 0.03], [0.17, 0.13, 0], [0.21, 0.21, 0.02], [0.14, 0.29, 0.09]], 0.045)
    .paint(imp::MASK).fade([0, 0.14, 0], [0, 0.3, 0], [0.6, 0.45, 0.35]).move(imp::FACE).bind("head").both());

// It weighs the coal, darts its head about and shakes out its wings.
let ready = imp::ready();
let sunk = ready + imp::spread([-42, 0, 22], -42) + imp::tail(-16, -22) + #{ shift: [0.02, -0.14, -0.06], hand_r_to: [-0.33, 0.58, 0.42] };
biped::act("idle", 2, #{ looped: true }, [
    [0, ready],
    [0.22, sunk + #{ head: [-50, 10, 12] }],
    [0.3, sunk + #{ head: [-54, -26, -10], hand_r_to: [-0.33, 0.74, 0.42], coal_shift: [0, 0, 0.12] }, "out"],
    [0.38, sunk + #{ head: [-56, -26, -12], hand_r_to: [-0.33, 0.7, 0.42], coal_shift: [0, 0, 0.24], jaw: [20, 0, 0] }],
    [0.48, sunk + #{ head: [-48, -22, -8] }, "in"],
    [0.7, ready + imp::spread([-38, 0, 44], -22) + imp::tail(-24, 10) + #{ shift: [-0.02, -0.08, -0.06], head: [-54, 14, 4] }],
    [0.8, ready + imp::spread([-44, 0, 18], -40) + #{ head: [-52, 12, 4] }, "out"],
]);

biped::walk(ready + imp::tail(-18, 0) + #{ shift: [0, -0.13, -0.02] }, #{
    speed: 1.7, stride_m: 1.0, stance: 0.5, ahead_m: 0.24, apart_m: 0.13,
}, [
    ["chest", [0, -10, 0], 1, 0.02], ["tail1", [0, 18, 0], 1, 0.1], ["tail2", [0, 18, 0], 1, 0.25],
    ["wing_l", [0, 0, 5], 2, 0.4], ["wing_r", [0, 0, -5], 2, 0.4],
]);

// It scampers in long bounds, with a wingbeat to each stride.
biped::run(ready + imp::spread([-54, 8, 20], -24) + imp::tail(-22, 0) + #{
    shift: [0, -0.1, 0], hips: [24, 0, 0], chest: [14, 0, 0], head: [-62, 0, 0], jaw: [18, 0, 0],
    hand_l_to: [0.36, 0.52, 0.2], hand_r_to: [-0.36, 0.62, 0.46],
}, #{ speed: 4.2, stride_m: 1.9, stance: 0.26, ahead_m: 0.24, apart_m: 0.11, lift_m: 0.24 }, [
    ["chest", [0, -12, 0], 1, -0.05], ["head", [0, 12, 0], 1, -0.05], ["hand_l_at", [0, 0.08, 0.12], 1, 0.5],
    ["wing_l", [0, 0, 20], 1, 0.1], ["wing_r", [0, 0, -20], 1, 0.1], ["wing_l", [0, 0, 6], 2, 0.2], ["wing_r", [0, 0, -6], 2, 0.2],
    ["pinion_l", [0, 0, 22], 1, 0.3], ["pinion_r", [0, 0, -22], 1, 0.3], ["tail1", [0, 20, 0], 1, 0.1], ["tail2", [0, 16, 0], 1, 0.28],
]);

imp::abilities(1);

let struck = ready + imp::spread([-40, -14, 52], -10) + imp::tail(10, -14) + #{
    shift: [0, -0.08, -0.18], hips: [-2, -6, 0], spine: [-8, 0, 0], chest: [-10, -8, 8], head: [-40, -18, -14], jaw: [40, 0, 0],
    hand_l_to: [0.52, 0.9, 0.02], hand_r_to: [-0.52, 0.92, 0.06],
};
biped::act("flinch", 0.35, #{}, [
    [0, ready],
    [0.16, struck, "out"],
    [0.45, struck + imp::spread([-44, -8, 40], -26) + #{ chest: [-2, -4, 5] }],
    [0.8, ready + imp::spread([-44, 0, 22], -42) + #{ shift: [0, -0.14, -0.07] }],
    [1, ready],
]);

// It is knocked into the air, beats once, and falls on its face. The wings come down last, and the coal rolls away and goes out.
let aloft = struck + #{
    shift: [0, 0.36, -0.3], hips: [-24, 20, 0], head: [-30, 0, 0], foot_l_at: [0.2, 0.6, 0.05], foot_r_at: [-0.16, 0.48, -0.15],
    foot_l: [30, 0, 0], foot_r: [50, 0, 0], hand_l_to: [0.5, 1.45, -0.55], hand_r_to: [-0.6, 1.45, -0.2],
};
let fallen = imp::spread([-88, 0, -7], -14) + imp::tail(-76, 0) + #{
    shift: [0, -0.48, -0.25], hips: [88, 14, 0], head: [-40, 30, 30], jaw: [30, 0, 0], tail2: [4, 0, 0], tail3: [-26, 0, 0],
    foot_l_at: [0.18, 0.05, -0.66], foot_r_at: [-0.32, 0.05, -0.62], foot_l: [120, 0, 0], foot_r: [120, 30, 0],
    foot_l_bend: [1, 0, 0.1], foot_r_bend: [-1, 0, 0.1], hand_l_bend: [1, -0.3, -0.2], hand_r_bend: [-1, -0.3, -0.2],
    hand_l_to: [0.5, 0.04, 0.32], hand_l: [-90, 30, 0], hand_r_to: [-0.26, 0.04, 0.54], hand_r: [-90, -20, 0],
    coal_shift: [0, -0.22, -0.03],
};
let out = #{ coal_scale: [0.02, 0.02, 0.02], coal_shift: [0, -0.34, -0.08] };
biped::act("death", 1.4, #{}, [
    [0, ready],
    [0.14, aloft, "out"],
    [0.28, aloft + imp::spread([-50, 0, -14], -50) + #{
        shift: [0, 0.42, -0.32], hips: [26, 30, 14], foot_l_at: [0.16, 0.62, -0.5], foot_r_at: [-0.2, 0.7, -0.4],
        hand_l_to: [0.6, 1.2, -0.1], hand_r_to: [-0.3, 1.4, 0.3],
    }],
    [0.46, fallen + imp::spread([-84, 0, 62], 20) + #{ tail1: [-10, 0, 0], coal_shift: [0, 0, 0] }, "in"],
    [0.54, fallen + imp::spread([-84, 0, 48], 10)
        + #{ shift: [0, -0.4, -0.25], tail1: [-24, 0, 0], foot_l_at: [0.16, 0.3, -0.62], coal_shift: [0, -0.1, 0.16] }, "out"],
    [0.68, fallen, "in"],
    [0.78, fallen + #{ wing_l: [-88, 0, 14], pinion_l: [0, 0, -40], tail3: [30, 0, 0] }],
    [0.9, fallen + out],
    [1, fallen + out],
]);
