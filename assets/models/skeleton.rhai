// A risen footsoldier. From above it is a pale skull thrust out ahead of a red cape, between a buckler and a blade.
version(1);
import "lib/armour" as armour;
import "lib/biped" as biped;
import "lib/bones" as bones;
import "lib/cloth" as cloth;

bones::joints(#{ hips_m: 0.92, neck_m: 1.52, shoulders_m: 0.56, pelvis_m: 0.26, arm_m: 0.64 });
add([bones::skull(0.175, bones::COLD_EYE), bones::ribs(0.048), bones::trunk(0.046), bones::arms(0.048), bones::legs(0.05)]);

// What is left of its armour: one pauldron and a belt, which leave the ribs bare.
add([
    [armour::dome(0.16, 8, armour::RUST, armour::IRON), armour::spike(0.05, 0.17).move(0, 0.09, 0).paint(armour::IRON)]
        .turn(0, 0, 28).move(-0.31, 1.44, 0),
].bind("chest"));
add([
    lathe([[0.19, -0.04], [0.2, 0.04]], 8).scale(1, 1, 0.72).turn(0, 0, 6).paint(armour::WOOD),
    cloth::rag(0.36, 0.42).turn(16, 0, 0).move(0, 0, -0.12).paint(armour::RED).tint(0.6),
].move(at("hips")).bind("hips"));
add(cloth::rag(0.28, 0.48).turn(-10, 0, 0).move(at("rag")).paint(armour::RED).bind("rag"));

let cape = #{
    top: [1.55, 0, 0.13, 0.09, 100], bulge: [1.52, -0.03, 0.46, 0.26, 72], hem: [0.78, -0.08, 0.4, 0.24, 62],
    folds: 4, fold_m: 0.025, taper: 0.1,
};
add(cloth::torn(cape, [0.62, 0.8, 0.62, 0.92, 0.72, 1.04, 0.8, 1.02, 0.86]).paint(armour::RED).fade([0, 1.4, 0], [0, 0.8, 0], 0.55).bind("cape"));

add(armour::wield(armour::falchion(1.0), "sword"));
add(armour::carry(armour::round_shield(0.22, armour::RED), "shield"));

// The right hand's turn aims the sword. The left's aims the shield: yaw -90 faces it ahead, and roll tips it skyward.
let stance = biped::foot("l", 0.23, 0, 0.18, [0, 12, 0]) + biped::foot("r", -0.24, 0, -0.18, [0, -28, 0]);
let ready = stance + #{
    shift: [0, -0.12, -0.04], hips: [8, -12, 2], spine: [12, 0, 0], chest: [16, 4, -4], head: [-50, 8, 6], jaw: [8, 0, 0],
    hand_l_to: [0.52, 0.76, 0.16], hand_l: [0, -25, 20], hand_l_bend: [1, -0.4, -0.5],
    hand_r_to: [-0.6, 0.96, 0.24], hand_r: [-24, -56, 65], cape: [-10, 0, 0], rag: [-14, 0, 0],
};
let swayed = ready + #{
    shift: [0.04, -0.15, -0.03], chest: [19, 7, 0], hand_l_to: [0.54, 0.72, 0.18], hand_r_to: [-0.58, 0.91, 0.28], hand_r: [-16, -58, 65],
};
biped::act("idle", 2.2, #{ looped: true }, [
    [0, ready],
    [0.3, swayed + #{ head: [-50, 16, 14], jaw: [18, 0, 0] }],
    [0.36, swayed + #{ head: [-55, -18, -8], jaw: [0, 0, 0] }, "out"],
    [0.7, ready + #{ shift: [-0.025, -0.1, -0.04], chest: [12, 0, -7], head: [-48, -8, -4], hand_r: [-30, -54, 65], jaw: [20, 0, 0] }],
]);

// It prowls low, with the buckler at its hip and the blade held wide.
biped::walk(ready + #{
    shift: [0, -0.17, -0.02], hips: [10, -8, 0], chest: [16, -8, -3], head: [-52, 16, 0], rag: [-30, 0, 0],
    hand_l_to: [0.5, 0.72, 0.22], hand_l: [0, -28, 18], hand_r_to: [-0.62, 1.0, 0.2], hand_r: [-22, -54, 70],
}, #{ speed: 1.4, stride_m: 1.25, stance: 0.6, ahead_m: 0.36, apart_m: 0.18 }, [
    ["chest", [0, -9, 0], 1, 0.02], ["head", [0, 8, 7], 1, 0.2], ["jaw", [7, 0, 0], 2, 0.2], ["hand_r", [5, 0, 0], 2, 0.2],
]);

// The right foot lands late and heavily, which gives the lurch.
biped::run(ready + #{
    shift: [0, -0.13, 0], hips: [14, 0, 0], chest: [14, 0, 0], head: [-54, 0, 0], jaw: [20, 0, 0], cape: [4, 0, 0], rag: [-34, 0, 0],
    hand_l_to: [0.53, 0.76, 0.2], hand_r_to: [-0.64, 1.06, 0.3], hand_r: [-26, -62, 65],
}, #{ speed: 3.2, stride_m: 2.15, stance: 0.35, ahead_m: 0.35, apart_m: 0.15, lift_m: 0.27, kick: 70, right_lands: 0.55 }, [
    ["shift", [-0.03, -0.02, 0], 1, 0.7], ["chest", [6, 0, 6], 1, 0.76], ["head", [6, 0, -12], 1, 0.88], ["jaw", [13, 0, 0], 2, 0.24],
    ["hand_r_at", [0, 0.04, 0.08], 1, 0], ["hand_r", [14, 0, 0], 1, 0.86],
]);

// It rears to its full height and holds there, so that the blow can be seen coming.
let raised = ready + #{
    shift: [-0.06, -0.065, -0.14], hips: [-4, -28, 0], spine: [-4, -10, 0], chest: [-6, -12, -10], head: [-2, 44, 6], jaw: [30, 0, 0],
    hand_r_to: [-0.46, 1.88, -0.36], hand_r: [-125, 10, 35], hand_r_bend: [-1, 0, 0.3],
    hand_l_to: [0.48, 0.98, 0.22], hand_l: [0, -35, 20], cape: [14, 0, 0], rag: [-6, 0, 0],
};
let landed = ready + biped::foot("l", 0.24, 0, 0.54, [0, 6, 0]) + biped::foot("r", -0.24, 0.05, -0.18, [24, -20, 0]) + #{
    shift: [0.02, -0.27, 0.22], hips: [20, 14, 0], spine: [14, 8, 0], chest: [14, 12, 6], head: [-54, -26, 0], jaw: [4, 0, 0],
    hand_r_to: [-0.06, 0.66, 1.02], hand_r: [24, 6, 30], hand_l_to: [0.68, 0.9, 0.2], hand_l: [0, -5, 35], cape: [4, 0, 0], rag: [-40, 0, 0],
};
biped::act("chop", 1.25, #{ strike: [0.52, 0.6] }, [
    [0, ready],
    [0.08, ready + #{ shift: [-0.02, -0.17, -0.07], hips: [10, -20, 0], hand_r_to: [-0.6, 1.0, 0.05], hand_r: [-45, -45, 50] }],
    [0.26, raised],
    [0.38, raised + #{ chest: [-9, -15, -11], hand_r_to: [-0.44, 1.9, -0.42], hand_r: [-138, 12, 35] }],
    [0.47, raised + biped::foot("l", 0.23, 0.2, 0.26, [10, 10, 0])
        + #{ chest: [-14, -18, -12], hand_r_to: [-0.38, 1.9, -0.48], hand_r: [-160, 14, 35], jaw: [38, 0, 0] }],
    [0.52, raised + biped::foot("l", 0.24, 0.16, 0.42, [-10, 8, 0]) + #{
        shift: [-0.03, -0.08, 0.02], hips: [6, -10, 0], spine: [0, -4, 0], head: [-16, 22, 0], hand_r_to: [-0.38, 1.92, 0.08], hand_r: [-112, 6, 30],
    }, "in"],
    [0.56, landed + biped::foot("l", 0.24, 0.08, 0.52, [-12, 6, 0]) + #{
        shift: [0, -0.17, 0.14], hips: [14, 4, 0], spine: [8, 2, 0], chest: [6, 2, 0], head: [-38, -8, 0], jaw: [30, 0, 0],
        hand_r_to: [-0.24, 1.46, 0.86], hand_r: [-40, 2, 30], hand_l_to: [0.6, 1.05, 0.36], hand_l: [0, -35, 28], sword_scale: [1, 1.3, 1.12],
    }, "linear"],
    [0.6, landed, "linear"],
    [0.65, landed + #{ shift: [0.02, -0.32, 0.24], head: [-38, -24, 8], jaw: [24, 0, 0], hand_r_to: [-0.02, 0.54, 0.96], hand_r: [28, 10, 30] }, "out"],
    [0.78, landed + #{ hand_r_to: [-0.04, 0.58, 0.96], hand_r: [28, 10, 30], cape: [-12, 0, 0] }],
    [0.89, ready + biped::foot("l", 0.23, 0.13, 0.36, [10, 10, 0])
        + #{ shift: [-0.02, -0.16, 0.05], hand_r_to: [-0.4, 0.8, 0.56], hand_r: [0, -22, 45], hand_l_to: [0.58, 0.8, 0.22] }],
    [1, ready],
]);

// A blow throws its head and chest back and both arms wide, and it hangs there before it slumps forward.
let thrown = ready + #{
    shift: [0, -0.1, -0.2], hips: [-10, -6, 0], spine: [-16, -6, 0], chest: [-20, -8, 8], head: [-20, -16, -14], jaw: [44, 0, 0],
    head_shift: [0, 0.07, 0], head_scale: [1.1, 0.92, 1.08],
    hand_l_to: [0.86, 1.42, -0.42], hand_l: [0, 10, 70], hand_l_bend: [0.3, -1, -0.5],
    hand_r_to: [-0.86, 1.36, -0.5], hand_r: [-38, -100, 60], hand_r_bend: [-0.3, -1, -0.5], cape: [44, 0, 0], rag: [-34, 0, 0],
};
biped::act("flinch", 0.36, #{ strike: [0.05, 0.25] }, [
    [0, ready],
    [0.14, thrown, "out"],
    [0.5, thrown + #{
        shift: [0, -0.14, -0.22], chest: [-13, -4, 5], head: [-26, -8, -8], head_scale: [1, 1, 1], head_shift: [0, 0.02, 0],
        hand_l_to: [0.86, 1.24, -0.36], hand_r_to: [-0.86, 1.22, -0.42],
    }],
    [0.82, ready + #{ shift: [0, -0.16, -0.06], chest: [21, 7, -7], head: [-40, 14, 14] }],
    [1, ready],
]);
