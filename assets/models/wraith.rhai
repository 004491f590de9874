// A legless marksman in a shroud. From above it is a pale, hooked hood over trailing streamers, beside a lantern on a crook.
version(1);
import "lib/biped" as biped;
import "lib/bones" as bones;
import "lib/hover" as hover;

let shroud = material("#94A898", #{
    roughness: 1, grain: 0.45, grain_size_m: [0.06, 0.4, 0.06], wear: 0.3, emission: "#A0E8C0", glow: 0.045,
});
let gloom = material("#040608", #{ roughness: 1, wear: 0 });
let light = material("#40C0B0", #{ emission: "#38F0D8", glow: 6 });
let wood = material("#988C74", #{ grain: 0.6, grain_size_m: [0.04, 0.3, 0.04], wear: 0.6 });
let iron = material("#384044", #{ metallic: 0.4, roughness: 0.5, wear: 1 });
let damp = [0.36, 0.5, 0.54];

joint("hips", "", [0, 1.1, 0]);
joint("spine", "hips", [0, 1.28, 0]);
joint("chest", "spine", [0, 1.5, 0]);
joint("head", "chest", [0, 1.74, 0.02]);
joint("mantle", "chest", [0, 1.66, 0]);
joint("gown", "hips", [0, 1.12, 0]);
joint("eyes", "head", [0, 1.88, 0.12]);
joint_pair("arm", "chest", [0.24, 1.62, 0]);
joint_pair("forearm", "arm", [0.34, 1.2, -0.05]);
joint_pair("hand", "forearm", [0.42, 0.76, 0.03]);
let grip = plus(at("hand_r"), [0, -0.04, 0.04]);
joint("lantern", "hand_r", plus(grip, [0, 0.86, 0.32]));
limb("hand_l", [0.6, -0.3, -1], "chest");
limb("hand_r", [-0.6, -0.3, -1], "chest");
gaze(["chest", "head"], 50);
spring("lantern", plus(at("lantern"), [0, -0.3, 0]), #{ hertz: 2, damping: 0.3, limit: 35 });

/// A pointed arch that stands on `foot` and leans to `peak`, both [y, z].
fn arch(wide, foot, peak) {
    let ring = [];
    for point in [[0, 0], [0.65, 0.08], [1, 0.3], [0.82, 0.54], [0.34, 0.78], [0, 1], [-0.34, 0.78], [-0.82, 0.54], [-1, 0.3],
        [-0.65, 0.08]] {
        ring.push([point[0] * wide] + mix(foot, peak, point[1]));
    }
    ring
}

/// A ring of `count` pleats, whose ridges hang lower by up to `jag`.
fn pleats(count, y, wide, deep, fold, jag) {
    let ring = [];
    for i in 0..count * 2 {
        let ridge = 1 - i % 2;
        let out = 1 + fold * (ridge * 2 - 1);
        ring.push([sin(i * 180.0 / count) * wide * out, y - jag * ridge * random(0.55, 1), cos(i * 180.0 / count) * deep * out]);
    }
    ring
}

// The hood's mouth leans back, so that the eyes show from above.
add([
    loft([
        arch(0.09, [1.77, 0.12], [2.02, 0.04]), arch(0.135, [1.7, 0.24], [2.09, 0.15]), arch(0.168, [1.65, 0.24], [2.16, 0.17]),
        arch(0.185, [1.66, 0.06], [2.16, 0.05]), arch(0.15, [1.67, -0.07], [2.1, -0.05]), arch(0.06, [1.68, -0.16], [1.94, -0.13]),
    ]).crease(42).paint(shroud).fade([0, 1.7, 0], [0, 2.1, 0], 1.25),
    tube([[0, 1.94, -0.01, 0.13], [0, 2.13, -0.02, 0.08], [0.01, 2.27, -0.12, 0.05], [0.03, 2.3, -0.27, 0.028], [0.06, 2.19, -0.42, 0]], 6)
        .crease(50).paint(shroud).tint(1.25),
    loft([arch(0.1, [1.76, 0.13], [2.03, 0.05]), arch(0.134, [1.705, 0.22], [2.09, 0.13])]).paint(gloom),
].bind("head"));
add(lathe([[0, -0.026], [0.038, 0], [0, 0.026]], 5).turn(0, 0, 24).move(0.058, 1.87, 0.172).paint(light).bind("eyes").both());

seed(4);
add([
    loft([
        pleats(10, 1.78, 0.11, 0.1, 0, 0), pleats(10, 1.7, 0.28, 0.17, 0.04, 0), pleats(10, 1.57, 0.34, 0.21, 0.08, 0.03),
        pleats(10, 1.5, 0.35, 0.23, 0.12, 0.26), pleats(10, 1.55, 0.12, 0.1, 0, 0),
    ]).crease(50).paint(shroud),
    tube([[0.18, 1.68, -0.02, 0.055], [0.34, 1.76, -0.05, 0.036], [0.4, 1.94, -0.1, 0]], 5).crease(80).paint(bones::BONE).both(),
].bind("mantle"));
add(loft([pleats(7, 1.6, 0.2, 0.14, 0.05, 0), pleats(7, 1.35, 0.17, 0.13, 0.1, 0), pleats(7, 1.14, 0.12, 0.1, 0.1, 0)])
    .crease(50).paint(shroud).tint(0.6).skin(["spine", "chest"], 0.15));
add([
    loft([
        pleats(7, 1.2, 0.12, 0.1, 0.08, 0), pleats(7, 1.0, 0.19, 0.17, 0.14, 0), pleats(7, 0.8, 0.17, 0.15, 0.16, 0.15),
        pleats(7, 0.45, 0.02, 0.02, 0, 0),
    ]).crease(50).paint(shroud).fade([0, 1.1, 0], [0, 0.5, 0], damp),
    lathe([[0.15, 1.15], [0.145, 1.21]], 8).scale(1, 1, 0.86).paint(iron),
].bind("gown"));

let yaws = [28, 78, 124, 162, 200, 240, 284, 330];
for (yaw, index) in yaws {
    let end = [0.3, 0.2, 0.12, 0.06, 0.16, 0.08, 0.26, 0.18][index];
    let grid = [];
    // The share of the way down, the distance from the axis, the half width and the drift sideways.
    for row in [[0, 0.12, 0.05, 0], [0.22, 0.22, 0.09, 0], [0.48, 0.23, 0.08, 0.02], [0.74, 0.19, 0.05, -0.025], [1, 0.17, 0.004, 0.03]] {
        let y = mix(1.14, end, row[0]);
        grid.push([[row[3] - row[2], y, row[1] - 0.02], [row[3], y, row[1] + 0.015], [row[3] + row[2], y, row[1] - 0.02]]);
    }
    let spine = [];
    for point in [[0, 1.1, 0.15], [0, mix(1.1, end, 0.5), 0.21], [0, end, 0.18]] { spine.push(turned(point, [0, yaw, 0])); }
    hover::strand(index, "hips", spine);
    add(sheet(grid, 0.016).crease(60).turn(0, yaw, 0).paint(shroud).fade([0, 0.9, 0], [0, 0.1, 0], damp)
        .skin([`strand${index}`, `tip${index}`], 0.2));
}

let fingers = [];
let fist = [];
for i in -1..=1 {
    fingers.push(tube([[i * 0.02, -0.03, 0, 0.022], [i * 0.06, -0.17, -0.02, 0.019], [i * 0.085, -0.31, 0.05, 0]], 3));
    fist.push(tube([[0, i * 0.02, -0.04, 0.024], [-0.07, i * 0.045, 0.02, 0.022], [-0.01, i * 0.05, 0.07, 0.018],
        [0.06, i * 0.05, 0.02, 0]], 3));
}
fingers.push(tube([[0, 0, 0, 0.026], [-0.08, -0.07, 0.02, 0.018], [-0.11, -0.16, 0.06, 0]], 3));
add([
    bones::long_bone(at("arm_l"), at("forearm_l"), 0.03).bind("arm_l").both(),
    bones::long_bone(at("forearm_l"), at("hand_l"), 0.027).bind("forearm_l").both(),
    fingers.crease(130).move(at("hand_l")).bind("hand_l"),
    fist.crease(130).move(grip).bind("hand_r"),
].paint(bones::SKULL));
add(loft([pleats(4, 0.32, 0.06, 0.06, 0, 0), pleats(4, 0.04, 0.085, 0.1, 0.15, 0.22), pleats(4, 0.12, 0.03, 0.03, 0, 0)])
    .crease(50).aim(at("forearm_l"), at("arm_l")).paint(shroud).tint(0.85).bind("arm_l").both());

add([
    tube([
        [0, -0.72, 0.02, 0], [0.02, -0.5, -0.03, 0.024], [-0.01, -0.25, 0.02, 0.028], [0, 0.2, -0.01, 0.028], [0.02, 0.48, -0.09, 0.036],
        [-0.01, 0.76, -0.07, 0.03], [0, 0.96, 0.05, 0.036], [0, 0.98, 0.22, 0.028], [0, 0.86, 0.33, 0.022], [0, 0.94, 0.46, 0],
    ], 5).crease(75),
    tube([[0, 0.9, 0, 0.026], [0, 1.04, -0.05, 0.018], [0, 1.18, 0, 0]], 4),
].paint(wood).move(grip).bind("hand_r"));
add([
    lathe([[0.055, -0.13], [0.02, -0.08], [0.012, 0.01]], 4).paint(iron),
    lathe([[0.05, -0.13], [0.12, -0.22], [0.05, -0.35]], 4).paint(light).tint(0.6),
    tube([[0.05, -0.12, 0, 0.011], [0.125, -0.22, 0, 0.011], [0.05, -0.36, 0, 0.014]], 3).around(4).paint(iron),
    lathe([[0, -0.45], [0.06, -0.35]], 4).paint(iron),
].move(at("lantern")).bind("lantern"));

let ready = hover::strands(yaws, 0, 0, 10, 4, 0) + #{
    hips: [3, 0, 0], spine: [4, 0, 0], chest: [6, 0, 0], head: [-18, 0, 0],
    hand_r_to: [-0.54, 1.3, 0.32], hand_r: [6, -50, 0], lantern: [-6, 0, 0], hand_l_to: [0.52, 1.08, 0.36], hand_l: [-50, 20, 0],
};
biped::act("idle", 3, #{ looped: true }, [
    [0, ready],
    [0.25, ready + hover::strands(yaws, -3, -4, 8, 4, 0.25)
        + #{ shift: [0.02, 0.07, 0], head: [-20, 10, 6], hand_r_to: [-0.54, 1.33, 0.32], hand_l: [-35, 20, 0] }],
    [0.5, ready + hover::strands(yaws, 0, 0, 10, 4, 0.5)
        + #{ shift: [0, 0.05, 0], head: [-16, 12, 10], hand_r_to: [-0.54, 1.37, 0.32], hand_l_to: [0.56, 1.18, 0.38],
            hand_l: [-70, 25, 0] }],
    [0.75, ready + hover::strands(yaws, 5, 8, 10, 4, 0.75) + #{ shift: [-0.02, -0.03, 0], head: [-16, -8, -4] }],
]);

// It leans after the lantern, and the shroud streams out behind.
for gait in [["walk", 2.0, 2.0, 0.45], ["run", 1.1, 2.75, 1.0]] {
    let haste = gait[3];
    let keys = [];
    for (rise, step) in [0, 0.035, 0.05, 0.04, 0.01, -0.02] {
        keys.push([step / 6.0, ready + hover::strands(yaws, 0, 0, 8 + 12 * haste, 8, step / 6.0) + #{
            shift: [0, rise, 0], hips: [16 * haste, 0, 0], head: [-18 - 14 * haste, 0, 0], gown: [14 * haste, 0, 0],
            hand_r_to: [-0.46, 1.3 + rise * 0.6, 0.4 + 0.2 * haste], hand_r: [18 * haste, -25, 0], lantern: [-6 * haste, 0, 0],
            hand_l_to: [0.56, 1.04 + rise * 1.5, 0.3 - 0.55 * haste], hand_l: [-40 + 85 * haste, 0, 20],
        }]);
    }
    biped::act(gait[0], gait[1], #{ looped: true, stride_m: gait[2] }, keys);
}

// It hoists the staff, then levels it along the line of the shot and holds while the lantern swells.
let levelled = ready + hover::strands(yaws, 14, 14, 16, 4, 0.4) + #{
    shift: [0, 0.08, 0.04], hips: [8, 20, 0], spine: [2, 14, 0], chest: [2, 18, 0], head: [-14, -48, 0],
    hand_r_to: [-0.02, 1.62, 1.12], hand_r: [88, 0, 0], lantern: [-88, 0, 0], lantern_scale: [1.2, 1.2, 1.2],
    hand_l_to: [0.56, 1.62, -0.7], hand_l: [80, -25, 0],
};
let charged = levelled + hover::strands(yaws, 24, 22, 18, 5, 0.9) + #{ lantern_scale: [1.7, 1.7, 1.7], eyes_scale: [1.3, 1.6, 1.2] };
biped::act("aim", 1.21, #{ strike: [0.66, 0.71] }, [
    [0, ready],
    [0.15, ready + hover::strands(yaws, -4, 0, 0, 4, 0.2) + #{
        shift: [0, 0.14, -0.1], hips: [-6, -14, 0], chest: [-6, -10, 0], head: [-8, 22, 0], hand_r_to: [-0.5, 1.9, 0.1],
        hand_r: [-18, -10, 0],
        lantern: [18, 0, 0], hand_l_to: [0.4, 1.5, 0.55],
    }],
    [0.32, levelled],
    [0.62, charged],
    [0.66, charged + #{ shift: [0, 0.08, 0.08], hand_r_to: [-0.02, 1.62, 1.17] }],
    [0.71, levelled + hover::strands(yaws, 14, 0, -16, 5, 0.1) + #{
        shift: [0, 0.14, -0.26], hips: [-14, 12, 0], chest: [-8, 10, 0], head: [-16, -32, 0], hand_r_to: [-0.14, 1.86, 0.4],
        hand_r: [52, 0, 0],
        lantern: [-110, 0, 0], lantern_scale: [0.8, 0.8, 0.8], hand_l_to: [0.75, 1.5, -0.6],
    }, "out"],
    [0.86, ready
        + #{ shift: [0, 0.03, -0.14], hips: [-3, 6, 0], hand_r_to: [-0.42, 1.44, 0.32], hand_r: [18, -20, 0], lantern: [0, 0, 0] }],
    [1, ready],
]);

// It wrings itself to a thread, and unwinds the same way round. Its hands ride the chest through the spin.
let open = biped::posed(ready + hover::strands(yaws, 36, 26, 0, 4, 0.3) + #{
    chest: [-6, 0, 0], head: [-14, 0, 0], hand_r_to: [-0.85, 1.5, 0.15], hand_l_to: [0.92, 1.55, 0.1], hand_l: [0, 0, 80],
});
let wrung = biped::posed(ready + hover::strands(yaws, -7, 0, 0, 0, 0) + #{
    hips: [0, 0, 0], spine: [0, 0, 0], chest: [0, 0, 0], head: [6, 0, 0], hand_r_to: [-0.08, 1.4, 0.26], hand_r: [0, 0, 0],
    hand_l_to: [0.02, 1.5, 0.24], hand_l: [0, 0, -130],
});
let thin = wrung + #{ shift: [0, 0.2, 0], hips_scale: [0.04, 1.25, 0.04] };
biped::act("blink", 1.03, #{ strike: [0.29, 0.32] }, [
    [0, ready],
    [0.07, open + #{ shift: [0, -0.08, 0], hips: [0, -30, 0] }],
    [0.18, wrung + #{ shift: [0, 0.1, 0], hips: [0, 90, 0], spine: [0, 40, 0], hips_scale: [0.6, 1.12, 0.6] }],
    [0.29, thin + #{ hips: [0, 320, 0], spine: [0, 70, 0] }, "linear"],
    [0.32, thin + #{ hips: [0, -260, 0], spine: [0, -70, 0] }, "linear"],
    [0.43, wrung + #{ shift: [0, 0.16, 0], hips: [0, -70, 0], spine: [0, -20, 0], hips_scale: [0.65, 1.12, 0.65] }, "linear"],
    [0.56, open + #{ shift: [0, 0.1, 0], hips: [0, 14, 0] }],
    [0.78, ready + #{ shift: [0, -0.03, 0] }],
    [1, ready],
]);

let struck = ready + hover::strands(yaws, 16, 14, -12, 6, 0.5) + #{
    shift: [0, 0.04, -0.2], hips: [-10, -10, 0], spine: [-8, 0, 0], chest: [-10, -8, 8], head: [-22, -14, -12],
    mantle_scale: [1.15, 0.9, 1.15],
    hand_r_to: [-0.72, 1.5, 0.02], hand_r: [-14, -45, 10], hand_l_to: [0.8, 1.5, 0], hand_l: [-90, 50, 0],
};
biped::act("flinch", 0.35, #{}, [[0, ready], [0.16, struck, "out"], [0.45, struck + #{ chest: [-2, -4, 4] }], [1, ready]]);

// It rears with its arms flung up and its lights go out. The empty shroud drops in a star, and the staff topples after it.
let reared = struck + hover::strands(yaws, 30, 24, 0, 6, 0.2) + #{
    shift: [0, 0.28, -0.1], head: [-34, 0, 0], eyes_scale: [1.5, 2, 1.3], mantle_scale: [1.3, 1, 1.4],
    hand_r_to: [-0.8, 2.1, 0], hand_r: [-6, -40, 12], hand_l_to: [0.75, 2.35, -0.1], hand_l: [-160, 30, 0],
};
let dark = #{ eyes_scale: [0.02, 0.02, 0.02] };
let heap = hover::strands(yaws, 76, 12, 0, 0, 0) + dark + #{
    shift: [0, -1.0, 0], spine_shift: [0, -0.2, 0], chest_shift: [0, -0.24, 0], spine: [0, 20, 0], mantle_scale: [1.35, 0.45, 1.7],
    gown_scale: [1.9, 0.16, 1.9], head: [62, 10, 14], head_shift: [0, -0.08, 0.1], head_scale: [1.15, 0.9, 0.5],
    arm_l_shift: [0, -0.1, 0], arm_r_shift: [0, -0.1, 0], hand_l_bend: [1, 0, -1], hand_r_bend: [-1, 0, -1],
    hand_l_at: [0.62, 1.5, 0.5], hand_l: [-88, 40, 0], hand_r_at: [-0.72, 1.5, 0.2], hand_r: [0, -70, 89], lantern_scale: [0.5, 0.5, 0.5],
};
biped::act("death", 1.6, #{}, [
    [0, ready],
    [0.12, reared, "out"],
    [0.26, reared + #{ shift: [0, 0.34, -0.1], hips: [-8, 16, 0], head: [-42, 0, 10] }],
    [0.38, ready + hover::strands(yaws, 22, 34, 0, 6, 0.6) + dark + #{
        shift: [0, -0.12, -0.04], head: [16, 0, 12], mantle_scale: [0.8, 1, 0.7], head_scale: [0.85, 1, 0.85], gown_scale: [0.8, 1, 0.8],
        hand_r_to: [-0.7, 1.5, 0.2], hand_l_to: [0.66, 1.6, 0.2], hand_l: [-120, 30, 0],
    }],
    [0.56, heap + hover::strands(yaws, 70, 34, 0, 0, 0) + #{
        shift: [0, -0.88, 0], spine_shift: [0, -0.1, 0], chest_shift: [0, -0.1, 0], mantle_scale: [1.45, 0.7, 1.7], head: [10, 0, 10],
        head_scale: [1, 0.95, 0.9], hand_r_at: [-0.7, 1.9, 0.2], hand_r: [0, -55, 32], lantern_scale: [1, 1, 1],
    }, "linear"],
    [0.72, heap + #{ head: [48, 8, 12], lantern_scale: [1, 1, 1] }],
    [0.78, heap + #{ hand_r_at: [-0.72, 1.57, 0.2], hand_r: [0, -70, 83], lantern_scale: [1, 1, 1] }, "out"],
    [0.86, heap + #{ lantern_scale: [0.9, 0.9, 0.9] }, "in"],
    [1, heap + #{ lantern_scale: [0.02, 0.02, 0.02] }],
]);
