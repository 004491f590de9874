// A bull that walks upright. From above it is two metres of pale horn and a long skull, ahead of a russet hump between two iron fists.
version(1);
import "lib/armour" as armour;
import "lib/biped" as biped;
import "lib/bones" as bones;
import "lib/cloth" as cloth;

let hide = material("#985630", #{ roughness: 0.8, grain: 0.65, grain_size_m: 0.12, wear: 0.6, emission: "#FF7030", glow: 0.01 });
let mane = material("#5C3420", #{ roughness: 0.95, grain: 0.7, grain_size_m: 0.1, wear: 0.7 });
let horn = material("#CCC0A0", #{ roughness: 0.5, grain: 0.35, grain_size_m: [0.04, 0.2, 0.2], emission: "#FFD8A8", glow: 0.03 });
let iron = material("#727072", #{ metallic: 0.4, roughness: 0.42, grain: 0.45, grain_size_m: 0.12, wear: 1.2 });
let eye = material("#50200C", #{ emission: "#FF7018", glow: 6 });

joint("hips", "", [0, 1.3, -0.05]);
joint("spine", "hips", [0, 1.55, -0.05]);
joint("chest", "spine", [0, 1.9, 0]);
joint("head", "chest", [0, 2.3, 0.42]);
joint_pair("arm", "chest", [0.66, 2.2, 0.06]);
joint_pair("forearm", "arm", [0.9, 1.62, -0.08]);
joint_pair("hand", "forearm", [0.98, 0.98, 0.18]);
joint_pair("thigh", "hips", [0.22, 1.25, -0.05]);
joint_pair("shin", "thigh", [0.35, 0.8, 0.23]);
joint_pair("foot", "shin", [0.37, 0.16, -0.05]);
joint("tail", "hips", [0, 1.35, -0.26]);
joint("rag", "hips", [0, 1.34, 0.22]);
joint("chain", "forearm_l", [1.12, 1.25, -0.04]);
for side in [["_l", 1], ["_r", -1]] {
    limb("foot" + side[0], [0.25 * side[1], 0, 1]);
    limb("hand" + side[0], [0.4 * side[1], -0.1, -1], "chest");
    plant("foot" + side[0]);
}
upper_body("spine");
gaze(["chest", "head"], 45);
spring("tail", [0, 0.7, -0.75], #{ hertz: 2, limit: 40 });
spring("rag", [0, 0.7, 0.34], #{ hertz: 2.4, limit: 30, guard: [0, 0, -1] });
spring("chain", [1.24, 0.6, -0.16], #{ hertz: 1.6, damping: 0.3, limit: 70 });

/// Flat links along `points`, each a quarter turn from the last.
fn chain(points, count) {
    let line = curve(points, count + 1);
    let links = [];
    for i in 0..count {
        let long = distance(line[i], line[i + 1]);
        links.push(lathe([[0.045, 0], [0.105, 0.025], [0.105, -0.025], [0.045, 0]], 4).crease(100).turn(90, 0, 0).scale(0.85, long * 9, 1)
            .move(0, long * 0.5, 0).turn(0, 45 + 90 * i, 0).aim(line[i], line[i + 1]));
    }
    links
}

add(union([
    ellipsoid(0.58, 0.44, 0.42).move(0, 2.06, 0.02),
    ellipsoid(0.36, 0.34, 0.4).move(0, 2.38, -0.06),
    ellipsoid(0.25, 0.36, 0.17).turn(0, 0, -22).move(0.31, 2.08, -0.29).both(),
    ellipsoid(0.27, 0.21, 0.16).move(0.25, 2.02, 0.33).both(),
    capsule([0.2, 2.42, 0], [0.58, 2.3, 0.05], 0.17).both(),
    capsule([0, 1.3, -0.04], [0, 1.85, 0.02], 0.25, 0.36),
    capsule([0, 2.3, 0.15], [0, 2.34, 0.5], 0.26, 0.2),
], 0.05).mesh(0.035, 640).paint(hide).fade([0, 2.1, 0], [0, 1.2, 0], 0.55).skin(["hips", "spine", "chest"], 0.2));

// The mane lies in locks down the hump.
for it in [[0, 2.66, 0.2, 0.5], [0, 2.68, -0.08, 0.55], [0, 2.5, -0.35, 0.55], [0, 2.2, -0.42, 0.45], [0.2, 2.6, 0.1, 0.5],
    [-0.2, 2.6, 0.1, 0.5], [0.18, 2.56, -0.2, 0.45], [-0.18, 2.56, -0.2, 0.45]] {
    add(lathe([[0.08, -0.1], [0.15, 0.08], [0, it[3]]], 4).crease(30).turn(-80 + (it[2] - 0.2) * 85, it[0] * -110, 0)
        .move(it[0], it[1], it[2]).paint(mane).bind("chest"));
}

add([
    union([
        box([0.46, 0.24, 0.34], 0.08),
        box([0.24, 0.19, 0.5], 0.06).move(0, -0.02, 0.34),
        capsule([0.05, 0.1, 0.2], [0.25, 0.08, 0.06], 0.045, 0.065).both(),
        capsule([0.22, -0.07, 0.1], [0.1, -0.06, 0.42], 0.055, 0.04).both(),
        ellipsoid(0.155, 0.1, 0.1).move(0, -0.03, 0.54),
    ], 0.05).cut(ellipsoid(0.085, 0.1, 0.085).move(0.175, 0.06, 0.25).both(), 0.02)
        .cut(ellipsoid(0.04, 0.09, 0.1).move(0.06, 0.07, 0.55).both(), 0.015).mesh(0.018, 420).paint(bones::SKULL),
    lathe([[0, -0.05], [0.07, 0], [0, 0.05]], 4).move(0.165, 0.035, 0.24).paint(eye).both(),
    block([0.17, 0.04, 0.16]).move(0, 0.01, 0.52).paint(bones::HOLLOW),
    tube([[0, -0.14, -0.05, 0.22, 0.16], [0, -0.17, 0.48, 0.11, 0.07]], 5).paint(mane),
    lathe([[0.07, 0], [0.115, 0.022], [0.115, -0.022], [0.07, 0]], 6).turn(35, 0, 0).move(0, -0.08, 0.68).paint(iron),
].turn(30, 0, 0).move(0, 2.47, 0.62).bind("head"));
add(tube(curve([[0.16, 2.52, 0.57, 0.125], [0.52, 2.52, 0.5, 0.125], [0.86, 2.6, 0.62, 0.1], [0.97, 2.75, 0.9, 0.065],
    [0.84, 2.92, 1.2, 0]], 8), 6).paint(horn).fade([0.6, 0, 0], [0.15, 0, 0], [0.55, 0.46, 0.36]).bind("head").both());

let forearm = distance(at("forearm_l"), at("hand_l"));
add([
    union([
        ellipsoid(0.28, 0.28, 0.3).move(0.7, 2.2, 0.06),
        capsule([0.74, 2.05, 0.04], [0.9, 1.62, -0.08], 0.2, 0.15),
        ellipsoid(0.16, 0.22, 0.17).move(0.81, 1.86, 0.1),
    ], 0.03).mesh(0.03, 190).paint(hide).bind("arm_l"),
    [
        lathe([[0.12, -0.08], [0.21, 0.12], [0.17, 0.36]], 6).crease(70).paint(hide).tint(0.8),
        lathe([[0.24, 0.26], [0.2, 0.34], [0.23, 0.46]], 6).paint(armour::RUST),
        block([0.4, 0.38, 0.44], 0.08).move(0, forearm, 0).paint(iron),
        armour::spike(0.07, 0.16).turn(0, 0, -70).move(0.18, forearm + 0.06, -0.11).repeat(2, [0, 0, 0.22]).paint(horn),
    ].turn(180, 0, 0).turn(-22, 0, 7).move(at("forearm_l")).bind("forearm_l"),
    [
        tube([[0.2, 1.38, -0.06, 0.14, 0.18], [0.29, 1.08, 0.07, 0.22, 0.27], [0.35, 0.75, 0.25, 0.13, 0.14]], 6).bind("thigh_l"),
        tube([[0.35, 0.84, 0.23, 0.14], [0.36, 0.5, -0.16, 0.11], [0.37, 0.3, -0.1, 0.1], [0.37, 0.14, -0.04, 0.18]], 5).bind("shin_l"),
    ].paint(hide).fade([0, 1.4, 0], [0, 0.3, 0], 0.3),
    lathe([[0.125, 0], [0.08, 0.2]], 5).scale(0.85, 1, 1.6).move(0.085, 0, 0.03).both().move(0.37, 0, 0).paint(armour::IRON).bind("foot_l"),
].both());

add(lathe([[0.34, -0.08], [0.3, 0.1]], 8).scale(1, 1, 0.9).move(0, 1.36, -0.04).paint(armour::IRON).bind("hips"));
add(cloth::rag(0.36, 0.66).turn(-10, 0, 0).move(0, 1.36, 0.26).paint(armour::RED).bind("rag"));
add([
    tube([[0, 1.35, -0.24, 0.05], [0, 1.2, -0.52, 0.04], [0, 0.92, -0.66, 0.03]], 3).crease(130).paint(hide),
    tube([[0, 0.98, -0.64, 0.03], [0, 0.84, -0.69, 0.1], [0, 0.56, -0.8, 0]], 4).paint(mane),
].bind("tail"));
add(chain([at("chain"), [1.22, 0.95, -0.14], [1.25, 0.52, -0.18]], 4).paint(iron).bind("chain"));
add(chain([[-0.3, 2.2, 0.46], [-0.43, 2.53, 0.2], [-0.44, 2.52, -0.16], [-0.34, 2.22, -0.48], [0.02, 1.9, -0.44], [0.36, 1.76, -0.24]], 8)
    .paint(iron).bind("chest"));

fn feet(left, right) {
    biped::foot("l", 0.42, left[0], left[1], [left[2], 12, 0]) + biped::foot("r", -0.42, right[0], right[1], [right[2], -12, 0])
}

/// Both fists at `point` and its mirror image, in the model.
fn fists(point) { #{ hand_l_to: point, hand_r_to: [-point[0], point[1], point[2]] } }

let ready = feet([0, 0.16, 0], [0, -0.22, 0]) + #{
    shift: [0, -0.06, -0.04], hips: [3, -6, 0], spine: [3, 0, 0], chest: [5, 4, 0], head: [-12, 2, 0], rag: [-6, 0, 0],
    hand_l_to: [0.98, 1.06, 0.42], hand_r_to: [-1, 1.06, 0.3],
};
let heaved = ready + #{ shift: [0, -0.03, -0.05], chest: [-2, 4, 0], hand_l_to: [1.04, 1.16, 0.38], hand_r_to: [-1.06, 1.16, 0.26] };
biped::act("idle", 2.8, #{ looped: true }, [
    [0, ready],
    [0.3, heaved + #{ head: [-12, 10, 4] }],
    [0.42, ready + #{ shift: [0, -0.1, -0.02], chest: [9, 2, 0], head: [-4, -8, -9] }, "out"],
    [0.5, ready + #{ shift: [0, -0.09, -0.02], chest: [8, 3, 0], head: [-8, 2, 6] }],
    [0.78, heaved + #{ head: [-10, -8, -2] }],
]);

biped::walk(ready + #{ shift: [0, -0.1, 0], hips: [5, 0, 0], chest: [6, 0, 0], head: [-14, 0, 0] } + fists([0.98, 1.04, 0.32]),
    #{ speed: 1.4, stride_m: 1.75, apart_m: 0.33, ahead_m: 0.44 },
    [["hand_l_at", [0, 0, -0.2], 1, 0.04], ["hand_r_at", [0, 0, 0.2], 1, 0.04]]);
biped::run(ready + #{ shift: [0, -0.13, 0], hips: [10, 0, 0], chest: [10, 0, 0], head: [-22, 0, 0], rag: [-30, 0, 0] }
    + fists([0.94, 1.2, 0.55]), #{ speed: 3.4, stride_m: 2.8, stance: 0.38, apart_m: 0.3, ahead_m: 0.48, lift_m: 0.38, kick: 60 },
    [["hand_l_at", [0.06, -0.1, -0.36], 1, 0], ["hand_r_at", [0.06, 0.1, 0.36], 1, 0], ["chest", [0, 0, 4], 1, 0.2]]);

// It bellows, rakes the ground twice, and charges with its horns level.
let lowered = ready + fists([1, 0.85, 0.25]) + #{
    shift: [0, -0.2, -0.16], hips: [22, 0, 0], spine: [10, 0, 0], chest: [12, 0, 0], head: [-26, 0, 0], rag: [-26, 0, 0], tail: [30, 0, 0],
};
let charging = lowered + #{ hips: [32, 0, 0], spine: [12, 0, 0], head: [-26, 0, 0], tail: [40, 0, 0] };
let keys = [
    [0, ready],
    [0.06, ready + fists([1.3, 1.6, 0.1]) + #{ chest: [-14, 0, 0], head: [-24, 0, 0] }],
    [0.13, lowered + feet([0, 0.16, 0], [0.24, 0.32, -10]) + #{ head: [-32, -8, -10] }],
    [0.16, lowered + feet([0, 0.16, 0], [0.05, 0.1, 10]) + #{ head: [-28, -4, -4] }, "in"],
    [0.2, lowered + feet([0, 0.16, 0], [0.26, -0.95, 60]) + #{ hips: [25, -10, 0], head: [-24, 12, 10] }, "out"],
    [0.26, lowered + feet([0, 0.16, 0], [0.26, 0.32, -10]) + #{ head: [-28, -8, -10] }],
    [0.29, lowered + feet([0, 0.16, 0], [0.05, 0.1, 10]), "in"],
    [0.33, lowered + feet([0, 0.16, 0], [0.28, -1, 60]) + #{ hips: [27, -10, 0], head: [-22, 12, 10] }, "out"],
    [0.4, charging + feet([0, 0.16, 0], [0, -0.75, 15]) + fists([1, 1.1, -0.25]) + #{ shift: [0, -0.36, -0.28] }],
];
let sprint = #{ stride_m: 4, stance: 0.26, ahead_m: 0.36, lift_m: 0.55, kick: 75 };
for i in 0..=24 {
    let left = biped::tread(sprint, i / 8.0 + 0.125);
    let right = biped::tread(sprint, i / 8.0 + 0.625);
    let swing = cos(45 * i + 45);
    keys.push([0.435 + 0.304 * i / 24, charging + feet([left[0] + 0.06, left[1], left[2]], [right[0] + 0.06, right[1], right[2]]) + #{
        shift: [0, -0.18 - 0.04 * cos(90 * i), 0.08], chest: [12, 6 * swing, 0], head: [-26, -5 * swing, 0],
        hand_l_to: [0.98, 1.05, 0.4 - 0.4 * swing], hand_r_to: [-0.98, 1.05, 0.4 + 0.4 * swing],
    }]);
}
let skidding = ready + feet([0, 0.66, -18], [0, -0.2, 0]) + #{
    shift: [0, -0.34, -0.18], hips: [-12, -24, 0], spine: [0, 0, 0], chest: [8, 8, 0], head: [-20, 14, 8],
    hand_l_to: [1.2, 1.5, 0.7], hand_r_to: [-1.25, 1.1, -0.6],
};
biped::act("ram", 2.3, #{ strike: [0.435, 0.739] }, keys + [
    [0.79, skidding],
    [0.87, skidding + #{ shift: [0, -0.38, -0.08], hips: [-2, -28, 0], head: [-8, 14, -6], hand_l_to: [1.15, 1.2, 0.8] }],
    [0.94, ready + feet([0.14, 0.4, 0], [0, -0.22, 0]) + #{ shift: [0, -0.18, -0.02], chest: [14, 4, 0] }],
    [1, ready],
]);

let crouched = lowered + fists([1, 0.8, -0.45]) + #{ shift: [0, -0.5, -0.16], hips: [28, 0, 0], head: [-50, 0, 0] };
let elbows_out = #{ hand_l_bend: [1, 0.2, 0], hand_r_bend: [-1, 0.2, 0] };
let aloft = ready + elbows_out + feet([0.55, 0.15, 35], [0.4, -0.4, 60]) + fists([0.26, 3.35, -0.45]) + #{
    shift: [0, 0, 0], hips: [-4, 0, 0], spine: [-6, 0, 0], chest: [-8, 0, 0], head: [6, 0, 0],
};
let slammed = ready + feet([0, 0.16, 0], [0, -0.22, 0]) + fists([0.48, 0.22, 1.3]) + #{
    shift: [0, -0.55, -0.05], hips: [35, 0, 0], spine: [15, 0, 0], chest: [18, 0, 0], head: [-62, 0, 0], rag: [-40, 0, 0],
    hand_l_bend: [1, -0.3, -0.4], hand_r_bend: [-1, -0.3, -0.4],
};
biped::act("leap", 2.15, #{ strike: [0.2326, 0.5814] }, [
    [0, ready],
    [0.12, crouched],
    [0.195, crouched + fists([0.95, 1.05, -0.65]) + #{ shift: [0, -0.58, -0.18] }],
    [0.2326, ready + feet([0.06, 0.1, 35], [0.06, -0.22, 40]) + fists([0.95, 1.5, 1]) + #{ shift: [0, 0.08, 0.05] }, "in"],
    [0.28, aloft + feet([0.2, -0.2, 50], [0.2, -0.45, 60]) + fists([0.65, 2.85, 0.85]) + #{ chest: [0, 0, 0] }],
    [0.36, aloft],
    [0.49, aloft + fists([0.24, 3.15, -0.85]) + #{ spine: [-10, 0, 0], chest: [-14, 0, 0] }],
    [0.545, aloft + feet([0.3, 0.3, 0], [0.28, -0.1, 10]) + fists([0.36, 2.45, 1.55])
        + #{ shift: [0, -0.1, 0], hips: [14, 0, 0], spine: [6, 0, 0], chest: [6, 0, 0], head: [-16, 0, 0] }, "in"],
    [0.5814, slammed, "linear"],
    [0.62, slammed + #{ shift: [0, -0.66, -0.05], head: [-50, 0, 0] }, "out"],
    [0.76, slammed + #{ head: [-70, 6, 5] }],
    [0.89, lowered + fists([0.85, 0.85, 0.8]) + #{ head: [-44, -4, -4] }],
    [1, ready],
]);

let cocked = ready + #{
    shift: [-0.14, -0.16, -0.14], hips: [0, -26, 0], spine: [0, -14, 0], chest: [-2, -20, -10], head: [-8, 46, 6],
    hand_r_to: [-1.3, 2.2, -1.15], hand_r_bend: [-0.2, -0.5, -1], hand_l_to: [0.5, 1.5, 1.1],
};
let swung = ready + feet([0, 0.55, 0], [0, -0.22, 0]) + #{
    shift: [0.12, -0.3, 0.28], hips: [14, 24, 0], spine: [8, 16, 0], chest: [8, 24, 4], head: [-26, -34, 0],
    hand_r_to: [1.05, 1.3, 1.6], hand_r_bend: [-1, 0.3, -0.3], hand_l_to: [1, 1.3, -0.7],
};
biped::act("swipe", 1.55, #{ strike: [0.516, 0.645] }, [
    [0, ready],
    [0.12, ready + #{ shift: [-0.06, -0.14, -0.08], hips: [4, -16, 0], chest: [5, -8, -3], hand_r_to: [-1.4, 1.45, -0.3] }],
    [0.28, cocked],
    [0.45, cocked + feet([0.2, 0.3, 0], [0, -0.22, 0]) + #{ chest: [-4, -28, -12], head: [-8, 54, 6], hand_r_to: [-1.05, 2.3, -1.4] }],
    [0.516, swung + #{
        shift: [-0.06, -0.22, 0.08], hips: [8, -10, 0], spine: [4, -6, 0], chest: [4, -6, 0], head: [-18, 18, 0],
        hand_r_to: [-1.85, 1.6, 0.45], hand_r_bend: [-0.3, 0, -1], hand_l_to: [0.95, 1.35, 0.7],
    }, "in"],
    [0.58, swung + #{
        shift: [0.02, -0.3, 0.26], hips: [14, 10, 0], spine: [8, 6, 0], chest: [8, 10, 4], head: [-28, -16, 0],
        hand_r_to: [-0.45, 1.3, 2], hand_l_to: [1.2, 1.25, -0.1],
    }, "linear"],
    [0.645, swung, "linear"],
    [0.71, swung + #{ chest: [12, 34, 6], hand_r_to: [1.35, 1.25, 1.2], hand_l_to: [0.75, 1.35, -0.85] }, "out"],
    [0.88, ready + feet([0.15, 0.35, 0], [0, -0.22, 0])
        + #{ shift: [0.02, -0.16, 0.08], hips: [8, 8, 0], chest: [8, 12, 0], hand_r_to: [-0.4, 1.1, 1.05], hand_l_to: [1.05, 1.1, 0] }],
    [1, ready],
]);

let reeling = ready + fists([0.85, 0.8, 0.4]) + #{ spine: [4, 0, 0] };
biped::act("dazed", 1.4, #{ looped: true }, [
    [0, reeling + #{ shift: [0.2, -0.24, 0], hips: [6, 8, -6], chest: [8, 6, -12], head: [6, 14, -28], hand_l_to: [1.3, 0.7, 0.3] }],
    [0.27, reeling + fists([0.75, 0.6, 0.75]) + #{ shift: [0, -0.32, 0.1], hips: [14, 0, 0], chest: [18, 0, 0], head: [14, 6, -8] }],
    [0.5, reeling + #{ shift: [-0.2, -0.24, -0.04], hips: [6, -12, 6], chest: [8, -6, 12], head: [8, -16, 28] }
        + #{ hand_r_to: [-1.3, 0.7, 0.2] }],
    [0.77, reeling + feet([0.13, 0.14, -10], [0, -0.22, 0]) + fists([1.1, 1, -0.05])
        + #{ shift: [-0.06, -0.14, -0.2], hips: [-6, -4, 0], chest: [-8, 0, 2], head: [-22, -6, 10] }],
]);

let struck = ready + fists([1.15, 1.25, 0.2]) + #{ shift: [0, -0.1, -0.16], spine: [-3, 0, 0], chest: [-6, -6, 4], head: [-24, -14, -12] };
biped::act("flinch", 0.35, #{}, [[0, ready], [0.16, struck, "out"], [0.45, struck + #{ head: [-14, -8, -6] }], [1, ready]]);

// It roars at the sky, drops to its knees, sways, and falls on its face.
let kneeling = feet([0.05, -0.55, 70], [0.05, -0.62, 70]) + fists([0.92, 0.42, 0.25]) + #{
    shift: [0, -0.66, 0.05], hips: [2, 0, 0], chest: [4, 0, 4], head: [-20, 0, 10],
};
let prone = feet([0.04, -0.75, 120], [0.04, -0.6, 120]) + #{
    shift: [0, -0.96, 0.4], hips: [80, 0, 0], spine: [4, 0, 0], chest: [4, 0, 4], head: [-88, 0, 0], head_shift: [0, 0.16, -0.16],
    hand_l_to: [1.45, 0.22, 2], hand_r_to: [-1.3, 0.22, 0.35], hand_l_bend: [1, -0.6, -0.2], hand_r_bend: [-1, 0.4, -0.2],
    foot_l_bend: [1, 0, 0.3], foot_r_bend: [-1, 0, 0.3], tail: [-50, 0, 20], chain: [0, 0, 20],
};
biped::act("death", 2.2, #{}, [
    [0, ready],
    [0.1, ready + fists([1.55, 2.3, -0.2]) + #{ shift: [0, -0.04, -0.2], hips: [-8, 0, 0], chest: [-20, 0, 0], head: [-36, 0, 8] }, "out"],
    [0.25, ready + fists([1.4, 1.8, 0]) + #{ shift: [0, -0.12, -0.14], hips: [-6, 6, 0], chest: [-16, 0, 6], head: [-40, 10, -10] }],
    [0.38, kneeling, "in"],
    [0.44, kneeling + #{ shift: [0, -0.72, 0.05], chest: [14, 0, 2], head: [10, 0, 4] }, "out"],
    [0.56, kneeling + #{ hips: [10, 0, 0], chest: [8, 0, -4], head: [2, 0, -14] }],
    [0.74, prone + #{ head: [-100, 0, 0] }, "in"],
    [0.8, prone + #{ shift: [0, -0.88, 0.43], hips: [76, 0, 0], head: [-76, 0, 0], hand_l_to: [1.45, 0.42, 2] }, "out"],
    [0.88, prone, "in"],
    [1, prone + #{ head: [-86, 14, 0] }],
]);
