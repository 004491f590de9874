// A hulk sewn from the dead. From above it is a pale, seamed pear with a caged head, and one huge arm that drags a gravestone behind it.
version(1);
import "lib/armour" as armour;
import "lib/biped" as biped;
import "lib/bones" as bones;

let skin = material("#AAA88E", #{ roughness: 0.6, grain: 0.55, grain_size_m: 0.22, wear: 0.3, emission: "#E8E0B0", glow: 0.018 });
let wound = material("#58282C", #{ roughness: 0.5, wear: 0 });
let twine = material("#241C18", #{ roughness: 1, wear: 0 });
let stone = material("#98948C", #{ roughness: 0.85, grain: 0.7, grain_size_m: 0.14, wear: 0.9 });
let leather = material("#54402C", #{ roughness: 0.9, grain: 0.6, grain_size_m: 0.15 });
let bile = material("#304810", #{ emission: "#88D020", glow: 1.2, wear: 0 });
let bruise = [0.8, 0.56, 0.62];

joint("hips", "", [0, 0.95, 0]);
joint("spine", "hips", [0, 1.3, 0]);
joint("chest", "spine", [0, 1.75, 0]);
joint("head", "chest", [0.12, 2.07, 0.38]);
joint("jaw", "head", [0.12, 2.14, 0.44]);
joint("belly", "spine", [0, 1.15, 0.35]);
for it in [
    ["arm_r", "chest", [-0.68, 2.1, 0]], ["forearm_r", "arm_r", [-1.08, 1.5, -0.12]], ["hand_r", "forearm_r", [-1.18, 0.82, 0.1]],
    ["arm_l", "chest", [0.52, 1.98, 0.1]], ["forearm_l", "arm_l", [0.82, 1.7, 0.05]], ["hand_l", "forearm_l", [0.9, 1.4, 0.32]],
] {
    joint(it[0], it[1], it[2]);
}
joint_pair("thigh", "hips", [0.4, 0.85, 0]);
joint_pair("shin", "thigh", [0.48, 0.5, 0.15]);
joint_pair("foot", "shin", [0.5, 0.14, 0]);
for side in [["_l", 1], ["_r", -1]] {
    limb("foot" + side[0], [0.35 * side[1], 0, 1]);
    limb("hand" + side[0], [0.7 * side[1], -0.1, -1], "chest");
    plant("foot" + side[0]);
}
upper_body("spine");
gaze(["head"], 40);
spring("belly", [0, 1, 0.9], #{ hertz: 3, damping: 0.25, limit: 10 });

/// The point on the trunk `turn` degrees to the left of its front, `level` rings up (0 to 10), and `proud` metres off it.
fn on_trunk(turn, level, proud) {
    // Height, half width, half depth, and the middle's x and z.
    let rings = [[0.52, 0.4, 0.35, 0, 0.08], [0.64, 0.72, 0.64, 0, 0.1], [0.88, 0.87, 0.8, 0, 0.12], [1.15, 0.88, 0.82, 0, 0.12],
        [1.4, 0.79, 0.72, 0, 0.1], [1.56, 0.66, 0.58, 0, 0.04], [1.68, 0.67, 0.6, -0.01, 0.04], [1.92, 0.6, 0.53, -0.03, 0],
        [2.14, 0.52, 0.44, -0.06, -0.03], [2.3, 0.36, 0.3, -0.1, -0.07], [2.37, 0.1, 0.1, -0.14, -0.08]];
    let below = min(floor(level), 9);
    let ring = mix(rings[floor(below)], rings[floor(below) + 1], level - below);
    [ring[3] + sin(turn) * (ring[1] + proud), ring[0] + proud * max(0.0, level - 6) * 0.3, ring[4] + cos(turn) * (ring[2] + proud)]
}

/// A grid on the trunk over the given turns and levels.
fn over_trunk(turns, levels, proud) {
    let grid = [];
    for level in levels {
        let row = [];
        for turn in turns {
            row.push(on_trunk(turn, level, proud));
        }
        grid.push(row);
    }
    grid
}

/// A seam of `flesh` through `[turn, level]` points, `wide` at its middle, crossed by `count` stitches.
fn seam(points, count, wide, flesh, twine) {
    let line = curve(points, count + 2);
    let gash = [];
    let stitches = [];
    for (place, i) in line {
        gash.push(on_trunk(place[0], place[1], -0.005) + [wide * sqrt(max(0.0, sin(180.0 * i / (count + 1))))]);
    }
    for i in 1..=count {
        let a = on_trunk(line[i - 1][0], line[i - 1][1], 0);
        let b = on_trunk(line[i + 1][0], line[i + 1][1], 0);
        let middle = on_trunk(line[i][0], line[i][1], 0.012 + wide * 0.4);
        let u = minus(b, a);
        let v = minus(on_trunk(line[i][0], line[i][1], 1), middle);
        let across = [u[1] * v[2] - u[2] * v[1], u[2] * v[0] - u[0] * v[2], u[0] * v[1] - u[1] * v[0]];
        let reach = plus(times(across, (0.06 + wide) / distance(across, [0, 0, 0])), times(u, jitter(0.1)));
        stitches.push(tube([plus(middle, reach) + [0.022], minus(middle, reach) + [0.022]], 3));
    }
    [tube(gash, 4).paint(flesh), stitches.paint(twine)]
}

let round = [];
for i in 0..16 {
    round.push(22.5 * i);
}
add([
    loft(over_trunk(round, [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10], 0)).crease(70).paint(skin).fade([0, 1.4, 0], [0, 0.5, 0], [0.6, 0.56, 0.56]),
    sheet(over_trunk([45, 67.5, 90, 112.5], [2.6, 3, 4, 5], 0.008), 0.02).paint(skin).tint(bruise),
    sheet(over_trunk([112.5, 135, 157.5, 180], [5, 6, 7, 8], 0.008), 0.02).paint(skin).tint([0.62, 0.72, 0.6]),
    seam([[-22, 7], [-12, 5], [4, 3.6], [0, 1.8]], 6, 0.075, bile, twine),
    seam([[30, 2.4], [48, 4.8], [85, 5.1], [116, 4.6], [114, 2.2]], 8, 0.03, wound, twine),
    seam([[100, 8.6], [165, 8.3], [182, 7], [182, 5], [200, 2.4]], 8, 0.055, bile, twine),
    seam([[205, 5.6], [235, 4.2], [275, 3.8], [320, 4.2]], 6, 0.03, wound, twine),
].skin(["hips", "spine", "chest", "belly"], 0.3));

// A ragged skirt under the gut.
let hem = over_trunk(round, [1.9], 0.035)[0];
let rags = [];
for (point, i) in hem {
    rags.push([point[0] * 0.98, 0.42 + 0.16 * (i % 2) + jitter(0.05), point[2] * 0.98]);
}
add(loft([hem, rags, over_trunk(round, [0.5], 0)[0]]).paint(leather).skin(["hips", "spine", "chest", "belly"], 0.3));

let bar = tube([[0, 0, 0.27, 0.024], [0, 0.24, 0.26, 0.024], [0, 0.4, 0.14, 0.024], [0, 0.44, 0, 0.024]], 3);
add([
    [
        union([ellipsoid(0.16, 0.17, 0.17).move(0, 0.2, 0), capsule([-0.1, 0.25, 0.12], [0.1, 0.24, 0.12], 0.045)], 0.03)
            .mesh(0.02, 80).paint(skin).tint(1.15),
        lathe([[0, -0.035], [0.045, 0], [0, 0.035]], 4).move(0.07, 0.19, 0.155).paint(bile).both(),
        block([0.17, 0.09, 0.1]).move(0, 0.08, 0.1).paint(bones::HOLLOW),
        [bar.turn(0, 30, 0).around(6), lathe([[0.3, -0.08], [0.32, 0.04], [0.22, 0.04]], 8), armour::spike(0.06, 0.1).move(0, 0.42, 0)]
            .paint(armour::IRON),
    ].bind("head"),
    tube([[0, 0.07, 0, 0.15, 0.05], [0, 0.07, 0.21, 0.11, 0.04]], 4).paint(skin).tint(bruise).bind("jaw"),
].turn(14, 0, 0).move(at("head")));

// The great arm came from something else, and is stapled on.
let scar = [];
let staples = [];
for i in -3..=3 {
    scar.push(turned([0, 0.405, 0], [i * 27, 0, 0]) + [0.045]);
    staples.push(tube([[-0.13, 0.39, 0, 0.026], [0, 0.445, 0, 0.026], [0.13, 0.39, 0, 0.026]], 3).turn(i * 25, jitter(8), 0));
}
add([
    union([
        ellipsoid(0.43, 0.41, 0.42).move(-0.68, 2.14, 0),
        capsule([-0.8, 1.95, -0.03], at("forearm_r"), 0.3, 0.23),
        ellipsoid(0.23, 0.29, 0.24).move(-0.96, 1.76, 0.1),
    ], 0.04).mesh(0.035, 340).paint(skin).tint([0.92, 0.56, 0.52]),
    [tube(scar, 4).paint(wound), staples.paint(twine)].turn(0, 0, 14).move(-0.68, 2.14, 0),
].bind("arm_r"));
add([
    lathe([[0.15, -0.14], [0.3, 0.06], [0.33, 0.26], [0.22, 0.56]], 8).crease(70).paint(skin).tint([0.85, 0.48, 0.46]),
    lathe([[0.3, 0.38], [0.31, 0.44], [0.26, 0.55]], 8).paint(armour::IRON),
].aim(at("forearm_r"), at("hand_r")).bind("forearm_r"));

let slab = [[-0.39, 0.05], [-0.1, -0.06], [0.12, 0.02], [0.39, -0.08], [0.39, 0.9], [0.3, 1.07], [0.12, 1.16], [-0.1, 1.16], [-0.17, 1.02],
    [-0.33, 0.98], [-0.39, 0.86]];
add([
    union([box([0.46, 0.46, 0.46], 0.15),
        capsule([-0.18, -0.13, 0], [-0.18, 0.13, 0], 0.085).move(0, 0, -0.15).repeat(3, [0, 0, 0.15])], 0.02)
        .mesh(0.025, 170).paint(skin).tint([0.8, 0.44, 0.42]),
    [
        tube([[0, -0.36, 0, 0.085], [0, 0.75, 0, 0.07]], 5).paint(leather),
        [
            plate(slab, 0.32, 0.04).paint(stone).fade([0, 0.5, 0], [0, 1, 0], [0.75, 0.6, 0.55]),
            [block([0.09, 0.6, 0.33]).move(0, 0.7, 0), block([0.42, 0.09, 0.335]).move(0, 0.8, 0)].paint(twine),
            block([0.83, 0.09, 0.37], 0.02).move(0, 0.22, 0).paint(armour::IRON),
        ].move(0, 0.54, 0),
    ].turn(90, 0, 0),
].move(at("hand_r")).bind("hand_r"));

let fingers = [];
for i in -1..=1 {
    fingers.push(tube([[0, -0.04, 0, 0.04], [i * 0.07, 0.1, 0.02, 0.028], [i * 0.09, 0.2, -0.05, 0]], 3));
}
add([
    tube([[0.44, 2.02, 0.1, 0.15], [0.64, 1.87, 0.08, 0.075], at("forearm_l") + [0.075]], 5).bind("arm_l"),
    [
        tube([at("forearm_l") + [0.08], at("hand_l") + [0.045]], 5),
        fingers.aim(at("hand_l"), mix(at("forearm_l"), at("hand_l"), 2)),
    ].bind("forearm_l"),
].paint(skin).tint([0.85, 0.9, 0.8]));
add([
    tube([[0.38, 0.9, 0, 0.3], [0.48, 0.46, 0.15, 0.24]], 6).bind("thigh_l"),
    tube([[0.48, 0.56, 0.16, 0.22], [0.5, 0.1, 0, 0.19]], 6).bind("shin_l"),
    block([0.4, 0.2, 0.56], 0.07).move(0.5, 0.1, 0.1).bind("foot_l"),
].paint(skin).fade([0, 0.9, 0], [0, 0, 0], 0.3).both());

fn feet(lift, z) { biped::foot("l", 0.52, lift, z, [0, 18, 0]) + biped::foot("r", -0.52, 0, -0.12, [0, -22, 0]) }

// The right hand's turn aims the maul.
let ready = feet(0, 0.12) + #{
    shift: [0, -0.05, 0], hips: [0, -4, 0], spine: [2, 0, 2], chest: [3, -4, 3], head: [-6, 8, -6],
    hand_r_to: [-1.22, 0.8, -0.08], hand_r: [24, -164, 0], hand_l_at: [0.84, 1.66, 0.55],
};
biped::act("idle", 3, #{ looped: true }, [
    [0, ready],
    [0.3, ready + #{ shift: [0.03, -0.03, 0], chest: [-1, -2, 1], belly_scale: [1.05, 1.04, 1.07], head: [-12, 22, 6], jaw: [20, 0, 0] }],
    [0.55, ready + #{ shift: [0.02, -0.07, 0], chest: [6, -4, 3], hand_l_at: [0.7, 1.68, 0.66], head: [0, 16, 10] }],
    [0.62, ready + #{ shift: [0, -0.07, 0], chest: [6, -5, 4], hand_l_at: [0.8, 1.8, 0.6], head: [-4, -18, -12], jaw: [14, 0, 0] }, "out"],
]);

// It rolls from foot to foot, hauling the stone.
let hauling = ready + #{ shift: [0, -0.12, 0], hips: [4, -4, 0], chest: [6, -8, 3], hand_r_to: [-1.2, 0.84, -0.3], hand_r: [25, -170, 0] };
let roll = [
    ["shift", [0, 0.035, 0], 2, 0.34], ["shift", [0.08, 0, 0], 1, 0.28], ["hips", [0, -7, 0], 1, 0], ["hips", [0, 0, -5], 1, 0.3],
    ["chest", [0, 10, 0], 1, 0.04], ["chest", [2.5, 0, 0], 2, 0.14], ["head", [0, 0, 9], 1, 0.42], ["jaw", [8, 0, 0], 2, 0.2],
    ["hand_l_at", [0, -0.05, -0.14], 1, 0.05], ["hand_r_at", [-0.1, -0.1, 0], 1, 0.3], ["hand_r", [0, 4, 0], 1, 0.4],
];
let gait = #{ speed: 2, stride_m: 1.6, stance: 0.54, ahead_m: 0.42, apart_m: 0.46, lift_m: 0.18, kick: 32, right_lands: 0.54 };
biped::cycle("run", hauling, gait, roll);
biped::cycle("walk", hauling, gait + #{ speed: 0.8, stride_m: 1.05, stance: 0.62, ahead_m: 0.32, lift_m: 0.12 }, roll);

// The same turn as at rest, written so that the maul goes up over the shoulder.
let lifting = ready + #{ hand_r: [-204, 16, 180] };
let raised = ready + #{
    shift: [0.06, -0.04, -0.12], hips: [-6, -14, -3], spine: [-6, -6, -4], chest: [-8, -8, -10], head: [6, 24, 8], jaw: [30, 0, 0],
    hand_r_to: [-0.55, 3.3, -0.45], hand_r: [-140, 0, 0], hand_r_bend: [-1, 0, 0.4], hand_l_at: [1.1, 2.05, 0.55],
};
let landed = ready + feet(0, 0.42) + #{
    shift: [0, -0.2, 0.14], hips: [12, 10, 2], spine: [12, 8, 3], chest: [14, 10, 6], head: [-30, -20, 0], jaw: [10, 0, 0],
    hand_r_to: [-0.55, 0.46, 1.14], hand_r: [13, 25, 0], hand_r_bend: [-1, 0, -0.4], hand_l_at: [1.1, 2, -0.25],
};
let dragged = ready + feet(0.1, 0.26)
    + #{ shift: [-0.04, -0.12, 0.03], chest: [10, 0, 6], hand_r_to: [-1.25, 0.72, 0.45], hand_r: [20, -75, 0] };
biped::act("smash", 2.07, #{ strike: [0.507, 0.565] }, [
    [0, lifting],
    [0.08, lifting + #{ shift: [-0.06, -0.16, -0.03], chest: [8, -12, 8], hand_r_to: [-1.2, 0.78, -0.25] }],
    [0.2, raised + #{ chest: [-2, -12, -4], hand_r_to: [-1.6, 2.1, -0.55], hand_r: [-195, 10, 80], hand_r_bend: [-0.4, -1, -0.2] }],
    [0.32, raised],
    [0.46, raised + feet(0.2, 0.25) + #{ chest: [-14, -10, -12], hand_r_to: [-0.45, 3.25, -0.7], hand_r: [-162, 0, 0] }],
    [0.507, raised + feet(0.12, 0.4) + #{
        shift: [0.02, -0.04, 0], hips: [0, -4, 0], spine: [0, 0, -2], chest: [0, 0, -8],
        hand_r_to: [-0.55, 3.35, 0.3], hand_r: [-112, 5, 0],
    }, "in"],
    [0.536, landed + #{
        shift: [0, -0.1, 0.08], hips: [6, 4, 0], spine: [6, 4, 0], chest: [6, 6, 0], hand_r_to: [-0.55, 2.2, 1.7], hand_r: [-48, 14, 0],
    }, "linear"],
    [0.565, landed, "linear"],
    [0.6, landed + #{ shift: [0, -0.27, 0.16], head: [-12, -20, 0], hand_r_to: [-0.55, 0.42, 1.14], hand_r: [7, 25, 0] }, "out"],
    [0.64, landed + #{ shift: [0, -0.24, 0.15] }, "in"],
    [0.74, landed + #{ head: [-34, -10, 10], jaw: [26, 0, 0] }],
    [0.88, dragged],
    [1, ready],
]);

// It swats from the side, snatches up what is left, and crams it through the bars.
let poised = ready + #{
    shift: [0.04, -0.06, -0.04], hips: [0, -12, -2], chest: [4, -12, -8], head: [18, 22, 0], jaw: [24, 0, 0],
    hand_r_to: [-1.45, 2.35, 0.25], hand_r: [-95, 35, 0], hand_r_bend: [-0.5, -1, -0.4], hand_l_at: [0.7, 1.85, 0.78],
};
let swatted = ready + #{
    shift: [-0.04, -0.18, 0.04], hips: [8, 2, 3], spine: [8, 2, 4], chest: [12, 4, 8], head: [-6, -6, 0],
    hand_r_to: [-0.92, 0.5, 0.86], hand_r: [15, 50, 0], hand_r_bend: [-1, 0, -0.5], hand_l_at: [0.75, 1.8, 0.75],
};
let gorging = ready + #{
    shift: [0, -0.1, 0], chest: [-5, 4, 5], head: [-22, 6, 0], jaw: [44, 0, 0], hand_r_to: [-1.15, 0.8, 0.55], hand_r: [24, -10, 0],
    hand_l_at: [0.42, 2.14, 0.68], hand_l_bend: [1, -0.6, 0], belly_scale: [1.1, 1.06, 1.14],
};
biped::act("feed", 1.57, #{ strike: [0.478, 0.554] }, [
    [0, ready],
    [0.13, ready + #{ chest: [5, -10, -2], head: [14, 16, 0], hand_r_to: [-1.55, 1.3, 0.1], hand_r: [-10, -80, 0] }],
    [0.3, poised],
    [0.43, poised + #{ chest: [0, -16, -11], hand_r_to: [-1.4, 2.55, 0.1], hand_r: [-112, 40, 0] }],
    [0.478, poised + #{ chest: [5, -6, -4], hand_r_to: [-1.35, 2.25, 0.65], hand_r: [-80, 42, 0] }, "in"],
    [0.554, swatted, "linear"],
    [0.63, swatted + #{ hips: [14, -10, 0], spine: [14, -8, 0], chest: [20, -12, 0], hand_l_to: [0.3, 0.95, 1.4], hand_r: [15, 42, 0] }],
    [0.73, gorging],
    [0.78, gorging + #{ head: [-4, 6, 6], jaw: [4, 0, 0], hand_l_at: [0.3, 2.12, 0.58], hand_r: [24, -35, 0] }],
    [0.84, gorging + #{ hand_l_at: [0.48, 2.14, 0.68], hand_r_to: [-1.25, 0.8, 0.35], hand_r: [24, -75, 0] }],
    [0.9, gorging + #{ head: [-2, 6, -6], jaw: [0, 0, 0], hand_l_at: [0.32, 2.1, 0.6] }
        + #{ hand_r_to: [-1.25, 0.8, 0.15], hand_r: [24, -120, 0] }],
    [1, ready],
]);

let struck = ready + #{
    shift: [0, -0.07, -0.1], chest: [-7, 3, 0], head: [-24, -10, 12], jaw: [36, 0, 0], hand_l_at: [1.05, 2.1, 0.4],
    belly_scale: [1.08, 1, 0.88],
};
biped::act("flinch", 0.35, #{}, [[0, ready], [0.16, struck, "out"], [0.5, struck + #{ belly_scale: [0.97, 1, 1.07] }], [1, ready]]);

// It bloats, totters, sits down hard, rolls on to its back, and goes flat.
let bloated = ready + #{
    shift: [0, -0.02, -0.08], spine: [-6, 0, 0], chest: [-10, 6, -4], head: [-26, 0, 10], jaw: [45, 0, 0],
    hand_l_at: [1, 2.45, 0.35], belly_scale: [1.25, 1.2, 1.3],
};
let sprawled = biped::foot("l", 0.66, 0.1, 0.2, [-65, 30, 0]) + biped::foot("r", -0.62, 0.1, 0.25, [-65, -30, 0]) + #{
    shift: [0, -0.36, -0.45], hips: [-88, 0, 0], spine: [-4, 0, 0], chest: [-6, 0, 0], head: [-14, 30, 0], jaw: [40, 0, 0],
    hand_r_to: [-1.85, 0.24, -1.2], hand_r: [3, -40, 0], hand_r_bend: [-0.6, 1, -0.2], hand_l_to: [1.15, 0.15, -1.7],
};
biped::act("death", 2.1, #{}, [
    [0, ready],
    [0.12, bloated, "out"],
    [0.26, bloated + feet(0.22, 0.25) + #{ shift: [-0.1, -0.04, -0.16], hips: [-8, -8, 8], head: [-20, -20, -14] }],
    [0.42, sprawled + #{
        shift: [0, -0.42, -0.36], hips: [-22, 0, 0], chest: [10, 0, 0], head: [16, 0, 0], belly_scale: [1.35, 1, 1.3],
        hand_r_to: [-1.5, 0.6, -0.45], hand_r: [16, -120, 0], hand_r_bend: [-0.7, 0, -1], hand_l_to: [1.1, 1.5, -0.3],
    }, "in"],
    [0.62, sprawled + #{
        foot_l_at: [0.6, 0.95, 0.25], foot_r_at: [-0.6, 0.8, 0.3], belly_scale: [1.3, 1.2, 0.95], hand_r_to: [-1.8, 0.7, -1.15],
        hand_r: [-10, -65, 0], hand_l_to: [0.9, 1.1, -1.6],
    }, "in"],
    [0.7, sprawled + #{ shift: [0, -0.3, -0.5], foot_l_at: [0.6, 1.05, 0.1], belly_scale: [1.1, 1.1, 1.3] }, "out"],
    [0.82, sprawled + #{ belly_scale: [1.15, 1.1, 1] }, "in"],
    [1, sprawled + #{ shift: [0, -0.44, -0.45], belly_scale: [1.1, 1, 0.7] }],
]);
