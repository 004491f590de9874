// The deceiver's true form, less the bare body, which the game draws through the joints `body0` to `body8`.
// From above it is a viper's head in a shattered white mask, before a vast hood with two glowing eyes, between two scythes.
version(1);
import "lib/deceit" as deceit;

const SCALES = material("#17805A", #{ roughness: 0.4, grain: 0.7, grain_size_m: 0.14, wear: 0.7, emission: "#20C080", glow: 0.025 });
const MOUTH = material("#481C2C", #{ roughness: 0.35, grain: 0.5, grain_size_m: 0.15, wear: 0 });
const RADII = [1.35, 1.35, 1.3, 1.2, 1.1, 1.0, 0.9, 0.8, 0.7];
// A line is where `body2` to `body8` are.
const REARED = [[0, 1, -0.15], [0, 1.95, -0.6], [0, 2.9, -1], [0, 3.9, -1.05], [0, 4.8, -0.55], [0, 5.45, 0.4], [0, 5.6, 1.45]];

/// The body along `line`, as a station at each joint and one between each two: a point, and how far forward the body leans there.
fn stations(line) {
    let points = curve([[0, -2, 0], [0, 0, 0]] + line, 17);
    let all = [];
    for i in 0..17 {
        let along = minus(points[min(i + 1, 16)], points[max(i - 1, 0)]);
        all.push([points[i], if i == 0 { 0.0 } else { atan(along[2], along[1]) }]);
    }
    all
}
const REST = stations(REARED);

// The joints `between1` to `between7` keep the plates and spines evenly spread when the body stretches.
for i in 0..9 {
    joint("body" + i, if i == 0 { "" } else { "body" + (i - 1) }, REST[i * 2][0]);
}
joint("head", "body8", [0, 5.6, 1.6]);
joint("jaw", "head", [0, 5.4, 1.7]);
joint("tongue", "jaw", [0, 5.4, 2.6]);
joint("mask", "head", [0, 6.1, 2.3]);
for i in 1..8 {
    joint("between" + i, "body" + i, REST[i * 2 + 1][0]);
}
joint("nape", "body7", [0, 5.2, -0.2]);
joint_pair("hood", "nape", [0.1, 5.2, -0.3]);
joint_pair("arm", "body4", [0.95, 2.9, -0.7]);
joint_pair("forearm", "arm", [2.3, 2.1, -0.1]);
joint_pair("hand", "forearm", [2.2, 3.1, 1.5]);
gaze(["head"], 30);
spring("tongue", [0, 5.4, 3.7], #{ hertz: 4, damping: 0.25, limit: 25 });

// Each station carries a belly plate and a row of spines.
for i in 2..16 {
    let radius = mix(RADII[i / 2], RADII[(i + 1) / 2], 0.5);
    let rings = [];
    for row in [[0.32, -0.1, 0.95], [0.1, 0.05, 1], [-0.2, 0.13, 1], [-0.28, 0.09, 0.9]] {
        let outer = [];
        let inner = [];
        for step in -3..=3 {
            let way = turned([0, 0, 1], [0, step * 15 * row[2], 0]);
            let y = row[0] + abs(step) * 0.03;
            outer.push(plus(times(way, radius + row[1] - abs(step) * 0.015), [0, y, 0]));
            inner.insert(0, plus(times(way, radius - 0.25), [0, y, 0]));
        }
        rings.push(outer + inner);
    }
    let long = if i % 2 == 0 { 1.0 } else { 0.62 };
    let spine = blade([[-0.2, 0.28], [0.3, 0.2], [0.66, -0.06], [0.92, -0.52], [0.45, -0.24], [-0.2, -0.26]], 0.24, 0.11)
        .fade([0.5, 0, 0], [0, 0, 0], [0.45, 0.6, 0.5]).turn(0, 90, 0);
    add([
        loft(rings).crease(40).tint(0.5 + i * 0.03),
        spine.scale(long).move(0, 0, -radius),
        spine.scale(0.95 - long * 0.55).move(0, 0, -radius).turn(0, 38, 0).both(),
    ].paint(deceit::IVORY).turn(REST[i][1], 0, 0).move(REST[i][0]).bind((if i % 2 == 0 { "body" } else { "between" }) + i / 2));
}

// Three coils arch out of the floor round its base, in overlapping bands of scale, and its tail stands up beside them.
for coil in [
    [[-1.9, -0.6, 0.2, 0.5], [-1.35, 0.3, 1.1, 0.52], [-0.2, 0.42, 1.55, 0.5], [0.9, 0.15, 1.5, 0.48], [1.5, -0.6, 1.1, 0.46]],
    [[1.5, -0.6, 1.0, 0.52], [1.95, 0.6, 0.5, 0.55], [2.2, 1.0, -0.4, 0.55], [2.0, 0.5, -1.3, 0.55], [1.3, -0.6, -1.8, 0.55]],
    [[-1.2, -0.6, -1.9, 0.55], [-1.9, 0.5, -1.4, 0.55], [-2.25, 0.85, -0.6, 0.52], [-2.3, 0.4, 0.2, 0.48], [-2.1, -0.6, 0.7, 0.45]],
    [[2.0, -0.4, 1.1, 0.34], [2.6, 0.4, 1.0, 0.3], [3.0, 0.9, 0.5, 0.22], [3.1, 1.5, 0.2, 0.14], [2.8, 2.1, 0.4, 0.03]],
] {
    let line = curve(coil, 13);
    for i in 0..12 {
        let from = [line[i][0], line[i][1], line[i][2]];
        let to = [line[i + 1][0], line[i + 1][1], line[i + 1][2]];
        let thick = line[i][3];
        add(lathe([[thick * 0.8, -0.14], [thick, distance(from, to) * 0.9], [thick * 0.7, distance(from, to) + 0.06]], 9).crease(40)
            .aim(from, to).paint(SCALES).tint(if i % 3 == 0 { 0.12 } else { 0.4 }));
        if i % 2 == 0 {
            add(lathe([[0.3, 0.7], [0, 1.7]], 4).scale(thick).move(to).paint(deceit::IVORY).tint(0.6));
        }
    }
}

add(deceit::hood(9).scale(2.3, 1.65, 2.3).turn(-4, 0, 0).move(0, 4.95, -0.3).bind("hood_l").both());

/// A ring of the skull: flat on top and wide at the lip.
fn section(z, wide, low, high) {
    let half = [[0.8, 0], [1, 0.14], [0.98, 0.5], [0.74, 0.88], [0.3, 1]];
    let ring = half.map(|point| [point[0] * wide, mix(low, high, point[1]), z]);
    for i in 0..5 {
        ring.push([-ring[4 - i][0], ring[4 - i][1], z]);
    }
    ring
}

fn horn(points, radius) {
    let rings = curve(points, 6);
    for i in 0..6 {
        rings[i].push(radius * (1 - i * i / 25.0));
    }
    tube(rings, 6).crease(70).paint(deceit::IVORY)
}

// The head is made about its joint: an arrowhead, with venom glands behind and a horn over each eye.
let skull = [
    loft([section(-0.5, 0.55, -0.5, 0.55), section(-0.15, 0.92, -0.4, 0.68), section(0.3, 1.05, -0.2, 0.64),
        section(0.85, 0.86, -0.16, 0.54),
        section(1.4, 0.62, -0.15, 0.38), section(1.8, 0.44, -0.14, 0.3), section(1.98, 0.24, -0.08, 0.24)]).crease(25).paint(SCALES),
    loft([section(0.1, 0.7, -0.3, 0), section(0.9, 0.66, -0.2, 0), section(1.8, 0.3, -0.17, 0)]).paint(MOUTH),
    ellipsoid(0.6, 0.5, 0.35).move(0, -0.3, 0.15).mesh(0.07, 100).paint(MOUTH),
    ellipsoid(0.3, 0.24, 0.16).move(0, -0.36, 0.44).mesh(0.04, 60).paint(deceit::VENOM),
];
let side = [
    ellipsoid(0.13, 0.13, 0.27).turn(10, -22, 0).move(0.76, 0.27, 1.0).mesh(0.03, 90).paint(deceit::VENOM),
    block([0.06, 0.22, 0.06]).move(0.87, 0.27, 1.05).paint(deceit::PITCH),
    horn([[0.55, 0.34, 1.35], [0.8, 0.5, 0.85], [1.05, 0.7, 0.25], [1.2, 1.1, -0.35]], 0.14),
    horn([[0.85, 0.15, 0.25], [1.2, 0.18, -0.1], [1.42, 0.32, -0.65]], 0.17),
    horn([[0.7, -0.2, 0.05], [1.0, -0.3, -0.25], [1.15, -0.3, -0.65]], 0.12),
    horn([[0.42, 0, 1.58], [0.48, -0.42, 1.76], [0.48, -0.85, 1.72], [0.44, -1.2, 1.5]], 0.125).tint(1.3),
    block([0.08, 0.06, 0.16]).turn(10, -25, 0).move(0.2, 0.26, 1.84).paint(deceit::PITCH),
];
let teeth = [];
for i in 0..6 {
    let lip = mix([0.9, -0.12, 0.55], [0.47, -0.1, 1.68], i / 5.0);
    side.push(block([0.12, 0.15, 0.23], 0.03).turn(0, -21, 0).move(plus(lip, [0.04, 0.03, 0])).paint(deceit::IVORY).tint(0.8));
    side.push(horn([plus(lip, [-0.1, 0, -0.1]), plus(lip, [-0.1, -0.2, -0.1]), plus(lip, [-0.11, -0.34, -0.2])], 0.055));
    let gum = mix([0.62, -0.32, 0.6], [0.2, -0.3, 1.72], i / 5.0);
    teeth.push(horn([gum, plus(gum, [0.02, 0.16, 0.02]), plus(gum, [0, 0.24 + i * 0.03, -0.08])], 0.06));
}
add([skull, side.both()].move(at("head")).bind("head"));
add([
    loft([section(-0.2, 0.7, -0.28, -0.7), section(0.35, 0.86, -0.26, -0.72), section(1.0, 0.64, -0.26, -0.6),
        section(1.6, 0.38, -0.26, -0.52),
        section(1.86, 0.2, -0.26, -0.44)]).crease(25).paint(deceit::IVORY).tint([0.6, 0.8, 0.65]),
    loft([section(0.1, 0.62, -0.4, -0.21), section(1.0, 0.5, -0.4, -0.22), section(1.72, 0.2, -0.35, -0.23)]).paint(MOUTH),
    teeth.both(),
].move(at("head")).bind("jaw"));
add(plate([[-0.08, 0], [0.08, 0], [0.07, 0.65], [0.22, 1.1], [0, 0.76], [-0.22, 1.1], [-0.07, 0.65]], 0.05).turn(90, 0, 0)
    .move(0, 5.42, 2.3)
    .paint(deceit::VENOM).tint(0.6).bind("tongue"));

// The mask lies face up on its brow in four shards, with light in the cracks.
let mask = deceit::mask();
let shards = [deceit::eyes(), plate([[-0.42, 0.7], [0.42, 0.7], [0.5, 0], [0, -0.85], [-0.5, 0]], 0.3).paint(deceit::VENOM).tint(0.5)];
for across in [1, -1] {
    for up in [1, -1] {
        shards.push(mask.slice([0.08, 0, 0], [-across, across * 0.2, 0]).slice([0, -0.1 + across * 0.14, 0], [across * up * -0.35, -up, 0])
            .mesh(0.035, 380).turn(0, 0, across * up * -2).move(across * 0.04, up * 0.04, up * across * 0.015).paint(deceit::PORCELAIN));
    }
}
add(shards.scale(0.84, 0.82, 0.7).turn(-78, 0, 0).move(0, 6.13, 2.45).bind("mask"));

// Arms like a mantis's.
let shoulder = at("arm_l");
let elbow = at("forearm_l");
let hand = at("hand_l");
let barbs = [];
for i in 0..3 {
    barbs.push(horn([[0.1, 0.5 + i * 0.4, 0], [0.35, 0.42 + i * 0.4, 0], [0.55, 0.2 + i * 0.42, 0]], 0.09));
}
add([
    [
        lathe([[0.3, -0.3], [0.46, 0.15], [0.4, 0.6], [0.24, 1.3], [0.28, 1.65], [0, 1.85]], 7).crease(35).paint(SCALES),
        lathe([[0.4, 0], [0.52, 0.3], [0.47, 0.62], [0.36, 0.6]], 7).crease(35).paint(deceit::IVORY).tint(0.8),
    ].aim(shoulder, elbow).bind("arm_l"),
    [
        lathe([[0.2, -0.15], [0.3, 0.1], [0.34, 0.5], [0.2, 1.4], [0.2, 1.85]], 7).crease(35).paint(SCALES),
        lathe([[0, -0.85], [0.2, -0.15]], 6).paint(deceit::IVORY), barbs,
    ].aim(elbow, hand).bind("forearm_l"),
    [
        lathe([[0, -0.6], [0.24, -0.15], [0.3, 0.1], [0.17, 0.5]], 6).crease(35).paint(deceit::IVORY),
        deceit::sickle().scale(3.8, 2.7, 3.6).move(0, 0.1, 0),
    ].turn(0, -155, 0).turn(112, 0, 0).move(hand).bind("hand_l"),
].both());

/// The pose that lays the body along `line`, with the head pitched `nod` from level, the jaw `gape` open and the hood pitched `hood`.
fn along(line, nod, gape, hood) {
    let now = stations(line);
    let rest = global::REST;
    let pose = #{ jaw: [gape, 0, 0] };
    for i in 2..17 {
        let parent = (i - 1) / 2 * 2;
        let name = (if i % 2 == 0 { "body" } else { "between" }) + i / 2;
        let carried = now[parent][1] - rest[parent][1];
        pose[name] = [now[i][1] - rest[i][1] - carried, 0, 0];
        pose[name + "_shift"] = minus(turned(minus(now[i][0], now[parent][0]), [-carried, 0, 0]), minus(rest[i][0], rest[parent][0]));
    }
    pose + #{ head: [nod - now[16][1] + rest[16][1], 0, 0], nape: [hood - now[14][1] + rest[14][1], 0, 0] }
}

/// `line` bent into a sideways S whose top is `metres` to the left.
fn swayed(line, metres) {
    let bend = [-0.15, -0.4, -0.45, -0.15, 0.35, 0.8, 1];
    line.map(|point, i| plus(point, [bend[i] * metres, 0, 0]))
}

fn between(from, to, share) { from.map(|point, i| mix(point, to[i], share)) }

/// `pose` with its head turned and tilted.
fn looking(pose, yaw, roll) { pose + #{ head: plus(pose.head, [0, yaw, roll]) } }

/// The turns of the left arm's three joints, and their mirror images.
fn arms(arm, forearm, hand) {
    #{
        arm_l: arm, forearm_l: forearm, hand_l: hand,
        arm_r: [arm[0], -arm[1], -arm[2]], forearm_r: [forearm[0], -forearm[1], -forearm[2]], hand_r: [hand[0], -hand[1], -hand[2]],
    }
}

/// The hood, folded back by `degrees`, at `size`.
fn hood(degrees, size) {
    #{ hood_l: [0, degrees, 0], hood_r: [0, -degrees, 0], hood_l_scale: [size, size, size], hood_r_scale: [size, size, size] }
}

let tall = [[0, 1.15, 0], [0, 2.3, -0.15], [0, 3.45, -0.4], [0, 4.6, -0.55], [0, 5.7, -0.45], [0, 6.65, 0.05], [0, 7.15, 0.95]];
let back = [[0, 1.05, -0.2], [0, 2.05, -0.8], [0, 3.0, -1.6], [0, 4.05, -2.35], [0, 5.25, -2.7], [0, 6.35, -2.4], [0, 7.0, -1.55]];
let low = [[0, 0.85, -0.2], [0, 1.6, -0.8], [0, 2.45, -1.3], [0, 3.4, -1.3], [0, 4.15, -0.7], [0, 4.45, 0.25], [0, 4.2, 1.2]];
let arched = [[0, 1.15, 0.25], [0, 2.3, 0.8], [0, 3.35, 1.65], [0, 4.2, 2.75], [0, 4.8, 4.0], [0, 5.1, 5.3], [0, 5.1, 6.6]];
let flat = [[0, 0.85, 0.9], [0, 1.1, 2.3], [0, 1.0, 3.8], [0, 0.92, 5.3], [0, 0.85, 6.8], [0, 0.8, 8.3], [0, 0.78, 9.75]];
let stooped = [[0, 1.1, -0.45], [0, 2.2, -0.9], [0, 3.25, -0.7], [0, 3.8, 0.2], [0, 3.5, 1.2], [0, 2.7, 2.0], [0, 2.08, 2.87]];
let straight = [[0, 1.05, 0], [0, 2.1, 0], [0, 3.15, 0], [0, 4.2, 0], [0, 5.25, 0], [0, 6.3, 0], [0, 7.35, 0.1]];

let wide = arms([-10, 30, 35], [10, 35, 0], [-25, 10, 0]);
let raised = arms([-35, 15, 35], [0, 10, 0], [-20, 0, 0]);
let tucked = arms([10, -30, -25], [-35, -25, 0], [65, 0, 0]);
let splayed = arms([-80, 20, 10], [10, 20, 0], [-42, 25, 0]);
let flicked = #{ tongue_shift: [0, 0, 0.95] };

let ready = along(REARED, 8, 10, 0);
let swaying = [
    [0, ready],
    [0.24, looking(along(swayed(between(REARED, tall, 0.12), 0.35), 10, 14, -2), -8, 4) + hood(-5, 1.02)
        + arms([-7, 4, 4], [4, 0, 0], [-8, 0, 0])],
    [0.42, along(swayed(REARED, 0.12), 6, 14, 0)],
    [0.46, along(swayed(REARED, 0.04), 5, 20, 0) + flicked, "out"],
    [0.54, along(swayed(REARED, -0.12), 7, 10, 0)],
    [0.76, looking(along(swayed(between(REARED, low, 0.15), -0.35), 6, 6, 2), 8, -4) + hood(5, 1)
        + arms([5, -3, -2], [-5, 0, 0], [8, 0, 0])],
];
clip("idle", 3.6, #{ looped: true }, swaying);
clip("run", 3.6, #{ looped: true, stride_m: 3 }, swaying);

clip("flinch", 0.35, [
    [0, ready],
    [0.22, looking(along(between(REARED, back, 0.1), -6, 28, -4), 6, 6) + hood(-10, 1) + arms([-8, 6, 6], [0, 0, 0], [-8, 0, 0]), "out"],
    [1, ready],
]);

let lying = along(flat, 0, 2, 70) + splayed + hood(14, 1.1);
clip("pound", 2.63, #{ strike: [0.437, 0.506] }, [
    [0, ready],
    [0.08, along(between(REARED, low, 0.5), 16, 4, 4)],
    [0.26, along(back, -8, 36, -20) + raised + hood(-8, 1.1)],
    [0.4, along(between(REARED, back, 1.2), -22, 58, -28) + raised + hood(-12, 1.15)],
    [0.437, along(tall, -22, 60, -10) + raised + hood(10, 1.1), "in"],
    [0.474, along(arched, -12, 52, 30) + raised + hood(26, 1), "linear"],
    [0.506, lying, "linear"],
    [0.54, along(between(flat, arched, 0.08), -8, 16, 74) + splayed + hood(0, 1.05), "out"],
    [0.58, lying, "in"],
    [0.753, looking(along(swayed(flat, 0.2), -2, 8, 70), 6, 8) + splayed + hood(14, 1.1)],
    [0.88, along(between(arched, REARED, 0.55), 24, 12, 22) + hood(14, 1)],
    [1, ready],
]);

// The whole body turns on its root, so that the head keeps its height and distance.
let breathing = along(stooped, -16, 52, 24) + arms([-25, 35, 10], [0, 20, 0], [-15, 10, 0]) + hood(-6, 1.05);
let gorged = along(between(REARED, back, 0.75), -34, 6, -20) + raised + hood(-14, 1.18);
let sweep = [
    [0, ready],
    [0.14, along(between(REARED, back, 0.55), -24, 26, -14) + raised + hood(-6, 1.1) + #{ body0: [0, -38, 0] }],
    [0.28, gorged + #{ body0: [0, -66, 0] }],
];
for i in 0..=6 {
    sweep.push([mix(0.35, 0.775, i / 6.0), breathing + #{ body0: [0, i * 20 - 60, 0], jaw: [52 + i % 2 * 7, 0, 0] },
        if i == 0 { "in" } else { "linear" }]);
}
clip("breath", 4, #{ strike: [0.35, 0.775] }, sweep + [[0.83, breathing + #{ body0: [0, 66, 0], jaw: [12, 0, 0] }, "out"], [1, ready]]);

let cursing = [[0, ready], [0.08, along(low, 24, 2, 10) + tucked + hood(25, 0.95)],
    [0.243, along(tall, -24, 50, -10) + wide + hood(-4, 1.2)]];
for (way, i) in [1, -1, 1, -1] {
    cursing.push([0.35 + i * 0.135, looking(along(swayed(tall, way * 0.85), -14, 38 + way * 8, -8), way * -14, way * -12) + wide + flicked
        + hood(-8, 1.2) + #{ arm_l: [-10, 30, 35 + way * 16], arm_r: [-10, -30, -35 + way * 16] }]);
}
clip("curse", 3.7, #{ strike: [0.243, 0.784] }, cursing + [[0.91, along(between(REARED, low, 0.3), 14, 6, 4)], [1, ready]]);

let crouched = along(low, 28, 0, 12) + tucked + hood(35, 0.9);
let hissing = along(between(tall, arched, 0.22), -26, 72, -6) + wide + hood(-12, 1.22) + flicked;
clip("roar", 1.8, #{ strike: [0.39, 0.72] }, [
    [0, ready], [0.22, crouched], [0.32, crouched + hood(42, 0.88)], [0.41, hissing, "in"], [0.51, looking(hissing, 14, 10)],
    [0.62, looking(hissing, -14, -10)], [0.72, hissing], [1, ready],
]);

// It bores up through the floor snout first, with all its blades folded.
let boring = along(straight, -84, 0, -12) + tucked + hood(70, 0.6);
clip("entrance", 3, #{ strike: [0.6, 0.7] }, [
    [0, boring + #{ body0_shift: [0, -10.2, 0], body0: [0, -200, 0] }],
    [0.1, boring + #{ body0_shift: [0, -8.6, 0], body0: [0, -180, 0] }, "in"],
    [0.36, boring + #{ body0_shift: [0, 0.5, 0], body0: [0, -15, 0], jaw: [40, 0, 0] }, "out"],
    [0.52, along(between(REARED, back, 0.5), 26, 2, 4) + tucked + hood(55, 0.75)],
    [0.61, hissing, "in"], [0.7, looking(hissing, 12, 9)], [0.79, looking(hissing, -10, -8)],
    [0.92, along(between(REARED, low, 0.25), 14, 6, 3)],
    [1, ready],
]);

// It thrashes, strains for the sky, and falls full length like a tree. The mask is jolted off its head.
let felled = swayed(flat.map(|point| [0, point[1] - 0.1, point[2] * 0.78]), 1.1);
let dead = looking(along(felled, 2, 16, 76), 18, 16) + splayed + hood(18, 1.05);
let unmasked = #{ mask_shift: [1.0, -1.2, 1.9], mask: [-12, 50, -16] };
clip("death", 3.6, #{ events: [[0.72, "crash", "head"]] }, [
    [0, ready],
    [0.07, along(back, -44, 66, -26) + wide + hood(-14, 1.15), "out"],
    [0.18, looking(along(swayed(low, 1.5), 4, 30, 6), 38, -24) + tucked + hood(24, 1)],
    [0.29, looking(along(swayed(between(REARED, back, 0.5), -1.6), -24, 62, -12), -38, 24) + raised + hood(-10, 1.1)],
    [0.38, looking(along(swayed(REARED, 1.0), 10, 20, 4), 22, -14) + tucked + hood(16, 1)],
    [0.47, along(straight, -72, 74, -14) + wide + hood(-14, 1.22) + flicked, "out"],
    [0.56, along(swayed(tall, 0.3), -48, 48, -6) + arms([20, 10, -15], [25, 0, 0], [20, 0, 0]) + hood(30, 0.95) + flicked],
    [0.66, along(swayed(between(arched, tall, 0.2), 0.7), -28, 40, 26) + raised + hood(34, 0.95) + flicked, "in"],
    [0.72, dead + flicked, "linear"],
    [0.78, looking(along(between(felled, arched, 0.13), -14, 34, 70), 12, 6) + splayed + flicked
        + #{ mask_shift: [0.5, 1.1, 0.9], mask: [-50, 25, 20] }, "out"],
    [0.85, dead + flicked + unmasked, "in"],
    [0.9, dead + flicked + unmasked + hood(28, 1.05) + #{ jaw: [26, 0, 0], mask_shift: [1.1, -1.0, 2.0] }],
    [1, dead + flicked + unmasked + #{ mask_shift: [1.15, -1.24, 2.05] }],
]);
