// A hound of the furnace. From above it is a wedge: a pale skull, great shoulders, ribs striped with fire, a thin waist and a whip.
version(1);
import "lib/biped" as biped;
import "lib/hound" as hound;

let hide = material("#903C2A", #{ roughness: 0.7, grain: 0.7, grain_size_m: 0.1, wear: 0.7, emission: "#FF4818", glow: 0.018 });

hound::joints(1);
add([hound::skull(hound::FIRE), hound::trunk(hide, hound::FIRE), hound::legs(hide)]);
add(hound::tail(hide, blade([[0, -0.03], [0.09, -0.05], [0.05, 0.08], [0, 0.22], [-0.05, 0.08], [-0.09, -0.05]], 0.04, 0.02)
    .paint(hound::FIRE)));
add(tube(curve([[0.13, 1.15, 0.76, 0.085], [0.25, 1.19, 0.65, 0.08], [0.33, 1.08, 0.6, 0.06], [0.34, 0.98, 0.72, 0]], 6), 5)
    .paint(hound::SKULL).fade([0.15, 0, 0], [0.36, 0, 0], [0.6, 0.5, 0.38]).bind("head").both());

// The ridge: each spine's joint, root and length.
for it in [["neck", 1.1, 0.46, 0.2], ["chest", 1.12, 0.31, 0.26], ["chest", 1.11, 0.16, 0.3], ["ribs", 1.1, 0.02, 0.28],
    ["ribs", 1.05, -0.12, 0.25], ["ribs", 1, -0.25, 0.21], ["spine", 0.94, -0.38, 0.18], ["hips", 0.94, -0.52, 0.16]] {
    add(tube([[0, -0.03, 0, 0.055, 0.085], [0, it[3] * 0.45, it[3] * -0.2, 0.036, 0.055], [0, it[3] * 0.8, it[3] * -0.75, 0]], 4)
        .paint(hound::SKULL).fade([0, 0.15, 0], [0, 0, 0], [0.4, 0.28, 0.22]).move(0, it[1], it[2]).bind(it[0]));
}

/// The forepaws, each as its lift and distance ahead, and their pitch.
fn fore(left, right, pitch) {
    #{
        paw_l_at: [0.36, 0.1 + left[0], left[1]], paw_r_at: [-0.36, 0.1 + right[0], right[1]],
        paw_l: [pitch, 8, 0], paw_r: [pitch, -8, 0],
    }
}

fn tail(pitch, yaw) { #{ tail1: [pitch, yaw, 0], tail2: [pitch * 0.6, yaw, 0], tail3: [pitch * 0.6, yaw, 0] } }

/// A gait of four legs, which land at the shares `lands`: hind left, hind right, fore left, fore right. The rest is as in `biped::cycle`.
fn cycle(name, pose, gait, lands, waves) {
    let legs = [["foot_l", 0.27, -0.52], ["foot_r", -0.27, -0.52], ["paw_l", 0.25, 0.27], ["paw_r", -0.25, 0.27]];
    let keys = [];
    for i in 0..24 {
        let key = pose;
        for (leg, n) in legs {
            let step = biped::tread(gait, i / 24.0 - lands[n]);
            key[leg[0] + "_at"] = [leg[1], 0.1 + step[0], leg[2] + step[1]];
            key[leg[0]] = [step[2], 0, 0];
        }
        for wave in waves {
            key[wave[0]] = plus(biped::part(key, wave[0]), times(wave[1], cos(360 * wave[2] * (i / 24.0 - wave[3]))));
        }
        keys.push([i / 24.0, key]);
    }
    let events = [[lands[0], "step", "foot_l"], [lands[2], "step", "paw_l"]];
    clip(name, gait.stride_m / gait.speed, #{ looped: true, stride_m: gait.stride_m, events: events }, keys);
}

let ready = fore([0, 0.38], [0, 0.24], 0) + tail(0, 10) + #{
    foot_l_at: [0.27, 0.1, -0.64], foot_r_at: [-0.27, 0.1, -0.5], foot_l: [0, 12, 0], foot_r: [0, -12, 0],
    shift: [0, -0.03, 0], chest: [3, 0, 0], neck: [6, 0, 0], head: [-6, 0, 0], jaw: [8, 0, 0],
};
let panting = #{ shift: [0, -0.05, 0], ribs_scale: [1.08, 1.06, 1], jaw: [20, 0, 0] };
clip("idle", 2.4, #{ looped: true }, [
    [0, ready],
    [0.2, ready + panting + tail(4, 20) + #{ neck: [10, 8, 0], head: [-8, 8, 6] }],
    [0.42, ready + tail(0, 22) + #{ neck: [8, 10, 0], head: [-4, 10, 8] }],
    [0.52, ready + tail(8, -24) + #{ neck: [2, -8, 0], head: [-10, -12, -5], jaw: [2, 0, 0] }],
    [0.76, ready + panting + tail(0, -14) + #{ neck: [8, -6, 0], head: [-8, -6, -3] }],
]);

cycle("walk", ready + tail(-8, 0) + #{ shift: [0, -0.09, 0], neck: [16, 0, 0], head: [-16, 0, 0] },
    #{ speed: 2.1, stride_m: 1.35, stance: 0.5, ahead_m: 0.33, lift_m: 0.14, kick: 50 }, [0, 0.5, 0.54, 0.04], [
    ["shift", [0, 0.02, 0], 2, 0.45], ["hips", [0, -5, 3], 1, 0], ["chest", [0, 11, -6], 1, 0], ["neck", [0, -6, 3], 1, 0],
    ["tail1", [0, 16, 0], 1, 0.2],
]);

// A rotary gallop: the back stretches as the hind legs drive, and bunches as the forelegs leave the ground.
cycle("run", ready + tail(-20, 0) + #{ shift: [0, -0.07, 0], hips: [-3, 0, 0], neck: [14, 0, 0], head: [-12, 0, 0], jaw: [20, 0, 0] },
    #{ speed: 5.2, stride_m: 2.6, stance: 0.27, ahead_m: 0.35, lift_m: 0.27, kick: 85 }, [0, 0.1, 0.56, 0.46], [
    ["shift", [0, 0.045, 0], 1, 0.74], ["shift", [0, 0.02, 0], 2, 0.42], ["shift", [0, 0, 0.05], 1, 0.92], ["hips", [-6, 0, 0], 1, 0.16],
    ["hips", [-11, 0, 0], 1, 0.92], ["spine", [12, 0, 0], 1, 0.92], ["chest", [9, 0, 0], 1, 0.92], ["neck", [8, 0, 0], 1, 0.2],
    ["head", [-6, 0, 0], 1, 0.85], ["jaw", [9, 0, 0], 1, 0.4], ["tail1", [18, 0, 0], 1, 0.95],
]);

// It rears on its haunches and fills its ribs, then drops on braced legs and empties them.
let reared = ready + fore([0.5, 0.28], [0.4, 0.2], 55) + tail(14, 0) + #{
    shift: [0, -0.17, -0.16], hips: [-26, 0, 0], spine: [-8, 0, 0], chest: [-4, 0, 0], neck: [-14, 0, 0], head: [4, 0, 0], jaw: [14, 0, 0],
    ribs_scale: [1.3, 1.22, 1.05],
};
let braced = ready + tail(24, 0) + #{
    paw_l_at: [0.5, 0.1, 0.42], paw_r_at: [-0.5, 0.1, 0.42], paw_l: [0, 22, 0], paw_r: [0, -22, 0],
    shift: [0, -0.04, 0.06], hips: [9, 0, 0], spine: [4, 0, 0], chest: [0, 0, 0], neck: [8, 0, 0], head: [-38, 0, 0], jaw: [58, 0, 0],
};
let keys = [
    [0, ready],
    [0.06, ready + #{ shift: [0, -0.1, -0.06], neck: [18, 0, 0] }],
    [0.22, reared],
    [0.35, reared + fore([0.6, 0.2], [0.52, 0.14], 65) + #{ hips: [-31, 0, 0], neck: [-22, 0, 0], ribs_scale: [1.45, 1.34, 1.08] }],
    [0.409, braced + #{ ribs_scale: [1.36, 1.26, 1.05] }, "in"],
];
for i in 1..=10 {
    let side = if i % 2 == 0 { 1 } else { -1 };
    keys.push([0.409 + 0.0364 * i, braced + tail(24, side * 7) + #{
        shift: [0.012 * side, -0.05, 0.06 - 0.008 * i], chest: [0, 0, 2.5 * side], head: [-38, 3 * side, -6 * side],
        jaw: [56 + 4 * side, 0, 0], ribs_scale: mix([1.36, 1.26, 1.05], [0.94, 0.95, 1], i / 10.0),
    }]);
}
clip("breathe", 2.2, #{ strike: [0.409, 0.773] }, keys + [
    [0.85, ready + fore([0.1, 0.4], [0, 0.42], 10) + #{ shift: [0, -0.08, -0.03], neck: [18, 8, 0], head: [-4, 8, 14], jaw: [0, 0, 0] }],
    [0.93, ready + fore([0, 0.38], [0.09, 0.3], 5) + #{ neck: [8, -6, 0], head: [-6, -6, -10] }],
    [1, ready],
]);

// It coils with its brow to the ground, springs, and tosses its head.
let coiled = ready + tail(32, 0) + #{
    shift: [0, -0.14, -0.28], hips: [8, 0, 0], chest: [2, 0, 0], neck: [12, 0, 0], head: [30, 0, 0], jaw: [0, 0, 0],
};
let sprung = ready + fore([0.2, 0.95], [0.26, 0.85], 40) + tail(-22, 0) + #{
    foot_l_at: [0.25, 0.22, -0.3], foot_r_at: [-0.25, 0.18, -0.24], foot_l: [60, 0, 0], foot_r: [60, 0, 0],
    shift: [0, 0, 0.85], hips: [-3, 0, 0], chest: [0, 0, 0], neck: [4, 0, 0], head: [44, 0, 0], jaw: [0, 0, 0],
};
let landed = ready + fore([0, 1.12], [0, 1], 0) + #{ foot_l_at: [0.27, 0.1, 0], foot_r_at: [-0.27, 0.1, 0.1] };
clip("headbutt", 1.2, #{ strike: [0.542, 0.625] }, [
    [0, ready],
    [0.24, coiled],
    [0.48, coiled + tail(40, 0) + #{ shift: [0, -0.2, -0.36], head: [36, 0, 0] }],
    [0.542, coiled + fore([0.14, 0.5], [0.1, 0.4], 30) + #{ shift: [0, -0.1, 0.08], hips: [-4, 0, 0], head: [42, 0, 0] }, "in"],
    [0.6, sprung, "linear"],
    [0.68, landed + #{ shift: [0, -0.08, 0.8], neck: [-22, 6, 0], head: [-20, 8, 16], jaw: [30, 0, 0] }, "out"],
    [0.76, landed + #{ shift: [0, -0.14, 0.66] }],
    [0.87, ready + fore([0.2, 0.7], [0.14, 0.6], 25)
        + #{ shift: [0, 0.03, 0.26], hips: [-5, 0, 0], foot_l_at: [0.27, 0.22, -0.36], foot_r_at: [-0.27, 0.2, -0.24] }],
    [1, ready],
]);

let struck = ready + tail(26, -20) + #{
    shift: [0.03, -0.07, -0.16], hips: [-5, 6, 0], chest: [-4, -12, 8], neck: [-16, -16, 0], head: [-16, -14, -16], jaw: [40, 0, 0],
};
clip("flinch", 0.35, [[0, ready], [0.16, struck, "out"], [0.45, struck + #{ neck: [-6, -10, 0], jaw: [24, 0, 0] }], [1, ready]]);

// It rears with a howl, crashes on its side, kicks once, and its ribs fall in.
let fallen = tail(-16, 14) + #{
    shift: [-0.25, -0.57, -0.1], hips: [0, 8, 84], spine: [6, 2, 0], chest: [4, 0, 0], neck: [-12, -2, 0], head: [-18, -4, -24],
    jaw: [36, 0, 0], paw_l_at: [0.5, 0.2, 0.5], paw_r_at: [0.45, 0.1, 0.16], foot_l_at: [0.42, 0.14, -0.86], foot_r_at: [0.4, 0.09, -0.56],
    paw_l: [30, 0, 75], paw_r: [40, 0, 85], foot_l: [40, 0, 75], foot_r: [30, 0, 85], tail1: [-20, -14, 0],
};
let kicking = #{ paw_l_at: [0.35, 0.85, 0.5], paw_r_at: [0.42, 0.36, 0.4], foot_l_at: [0.35, 0.65, -0.7], foot_r_at: [0.4, 0.3, -0.6] };
clip("death", 1.5, [
    [0, ready],
    [0.13, reared + #{ neck: [-28, 0, 0], head: [-22, 0, 10], jaw: [55, 0, 0] }, "out"],
    [0.26, reared + #{ shift: [-0.08, -0.22, -0.16], hips: [-24, 4, 22], neck: [-24, 10, 0], head: [-26, 0, 20], jaw: [48, 0, 0] }],
    [0.42, fallen + kicking + #{ neck: [-12, 22, 0] }, "in"],
    [0.5, fallen + kicking + #{ shift: [-0.29, -0.49, -0.1], hips: [0, 8, 100] }, "out"],
    [0.62, fallen],
    [0.72, fallen + #{ foot_l_at: [0.2, 0.42, -0.5], paw_l_at: [0.36, 0.4, 0.34], neck: [-12, 8, 0] }],
    [0.8, fallen + #{ foot_l_at: [0.42, 0.24, -0.96] }, "out"],
    [1, fallen + #{ ribs_scale: [0.86, 0.9, 1] }],
]);
