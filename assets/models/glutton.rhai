// A giant rooted to the waist. From above it is a pale mound of belly between two long arms, and an iron cap over a jutting, acid-lit maw.
version(1);
seed(6);

const FLESH = material("#A88C90", #{ roughness: 0.55, grain: 0.55, grain_size_m: 0.3, wear: 0.45, emission: "#D8A8B8", glow: 0.022 });
const SORE = material("#54242E", #{ roughness: 0.4, grain: 0.6, grain_size_m: 0.12, wear: 0.3 });
const GULLET = material("#38141A", #{ roughness: 0.35, grain: 0.5, grain_size_m: 0.15, wear: 0 });
const TOOTH = material("#D8CEA8", #{ roughness: 0.45, grain: 0.4, grain_size_m: 0.1, emission: "#FFE8B0", glow: 0.04 });
const IRON = material("#5E5854", #{ metallic: 0.35, roughness: 0.45, grain: 0.6, grain_size_m: 0.16, wear: 1.2 });
const RUST = material("#6C4630", #{ metallic: 0.25, roughness: 0.7, grain: 0.8, grain_size_m: 0.2, wear: 0.9 });
const ACID = material("#4C6C14", #{ roughness: 0.25, emission: "#A8E030", glow: 1.1, wear: 0 });
const BOIL = material("#587018", #{ roughness: 0.25, emission: "#A8E030", glow: 0.9, emission_cover: 0.85, grain_size_m: 0.12, wear: 0 });
const BRUISE = [0.42, 0.33, 0.4];
// From a wrist to the middle of its hand.
const PALM = [0, 0, 0.55];

joint("hips", "", [0, 0, 0]);
joint("spine", "hips", [0, 1.4, -0.2]);
joint("chest", "spine", [0, 2.7, -0.2]);
joint("head", "chest", [0, 3.65, 0.8]);
joint("jaw", "head", [0, 3.25, 1.5]);
joint("belly", "hips", [0, 1.1, 0.3]);
joint_pair("cheek", "head", [0.62, 3.42, 1.35]);
joint_pair("arm", "chest", [1.75, 3.55, 0]);
joint_pair("forearm", "arm", [3.45, 2.4, -0.45]);
joint_pair("wrist", "forearm", [3.5, 0.9, 1.2]);
joint_pair("hand", "wrist", plus(at("wrist_l"), PALM));
joint_pair("fingers", "hand", plus(at("wrist_l"), [0, 0, 0.95]));
joint_pair("nails", "fingers", plus(at("wrist_l"), [0, 0.05, 1.45]));
joint_pair("fetter", "forearm", [3.98, 1.15, 0.92]);
joint("drool", "jaw", [0, 2.95, 2.85]);
limb("wrist_l", [1, 0.35, -0.7]);
limb("wrist_r", [-1, 0.35, -0.7]);
gaze(["head"], 25);
spring("fetter_l", [4.05, 0.1, 0.9], #{ hertz: 1.5, damping: 0.3, limit: 70 });
spring("fetter_r", [-4.05, 0.1, 0.9], #{ hertz: 1.5, damping: 0.3, limit: 70 });
spring("drool", [0, 2.2, 2.85], #{ hertz: 1.8, damping: 0.3, limit: 50 });

/// A mass is an ellipsoid, as its centre and radii. This is the point `proud` metres off it, `yaw` from ahead and `rise` above level.
fn on(mass, yaw, rise, proud) {
    let way = turned([0, 0, 1], [-rise, yaw, 0]);
    plus(mass[0], [way[0] * (mass[1][0] + proud), way[1] * (mass[1][1] + proud), way[2] * (mass[1][2] + proud)])
}

fn lump(mass) { ellipsoid(mass[1][0], mass[1][1], mass[1][2]).move(mass[0]) }

/// Stands `shape` on a mass, with +Y outward.
fn set_on(shape, mass, yaw, rise) { shape.aim(on(mass, yaw, rise, 0), on(mass, yaw, rise, 1)) }

/// A line over a mass through `stations`, each [yaw, rise, radius].
fn streak(mass, stations, count) { tube(curve(stations, count).map(|s| on(mass, s[0], s[1], 0) + [s[2]]), 5).crease(90) }

fn boil(radius) {
    [
        lathe([[1.5, -0.35], [1.22, 0.2], [0.9, 0.3]], 9).paint(global::SORE),
        lathe([[0.95, 0.15], [0.88, 0.58], [0.52, 0.92], [0, 1.04]], 9).paint(global::BOIL),
    ].crease(80).scale(radius)
}

fn spike(radius, long) { lathe([[radius, 0], [radius * 0.6, long * 0.45], [0, long]], 5) }

fn fang(radius, long) {
    tube([[0, -0.1, 0, radius], [0, long * 0.4, 0.03, radius * 0.85], [0, long, -long * 0.18, 0]], 5).crease(70).paint(global::TOOTH)
        .fade([0, long * 0.6, 0], [0, 0, 0], [0.6, 0.5, 0.32])
}

fn band(radius, high, thick, sides) {
    let outer = radius + thick;
    lathe([[radius, -high], [outer, -high], [outer, -high * 0.55], [outer - thick * 0.3, -high * 0.45], [outer - thick * 0.3, high * 0.45],
        [outer, high * 0.55], [outer, high], [radius, high], [radius, -high]], sides).crease(30)
}

fn chain(points, links) {
    let line = curve(points, links + 1);
    let link = lathe([[0.075, 0], [0.125, 0.05], [0.175, 0], [0.125, -0.05], [0.075, 0]], 6).crease(70).turn(90, 0, 0);
    let all = [];
    for i in 0..links {
        let long = distance(line[i], line[i + 1]);
        all.push(link.scale(1, long * 4.2, 1).turn(0, 20 + i % 2 * 90, 0).move(0, long * 0.5, 0).aim(line[i], line[i + 1]));
    }
    all.paint(global::IRON).tint(1.25)
}

// The belly sags over two rolls of fat, and is stapled shut down the middle.
let gut = [[0, 1.1, 0.4], [2.32, 1.55, 2.08]];
add(union([
    lump(gut),
    torus(1.85, 0.45).turn(3, 0, 0).move(0, 0.1, 0.05),
    torus(1.72, 0.42).scale(1.04, 1, 0.92).turn(10, 0, 2).move(0, 0.85, -0.15),
    torus(1.45, 0.42).scale(1.08, 1, 0.9).turn(12, 0, -3).move(0, 1.6, -0.3),
    cylinder(2.0, 1.2, 0.2).move(0, -0.55, 0),
], 0.07).noise(0.03, 0.55).mesh(0.075, 3400).paint(FLESH).fade([0, 1.3, 0], [0, -0.1, 0], BRUISE).bind("belly"));
let sores = [
    streak(gut, [[3, 52, 0.05], [-2, 36, 0.17], [3, 18, 0.2], [-2, 0, 0.17], [1, -24, 0.06]], 12).paint(SORE),
    streak(gut, [[3, 48, 0.02], [-2, 35, 0.1], [3, 18, 0.13], [-2, 1, 0.1], [1, -20, 0.02]], 12).move(0, 0.04, 0.1).paint(ACID),
];
for rise in [-10, 2, 14, 26, 38] {
    let lean = jitter(3);
    sores.push(tube([on(gut, -11, rise + lean, -0.05) + [0.055], on(gut, -8, rise + lean, 0.2) + [0.055],
        on(gut, 9, rise - lean, 0.2) + [0.055], on(gut, 12, rise - lean, -0.05) + [0.055]], 4).paint(IRON));
}
for b in [[42, 26, 0.36], [57, 16, 0.21], [30, 12, 0.17], [56, 36, 0.15], [44, 5, 0.11], [-52, 30, 0.29], [-38, 37, 0.16],
    [-66, 24, 0.18], [-46, 15, 0.12], [-88, 36, 0.24], [92, 34, 0.22], [80, 24, 0.12]] {
    sores.push(set_on(boil(b[2]), gut, b[0], b[1]));
    if b[2] > 0.2 {
        for way in [20, 110, 200, 290] {
            let reach = [cos(way) * b[2] * 62, sin(way) * b[2] * 70];
            sores.push(streak(gut, [[b[0], b[1], 0.06], [b[0] + reach[0] * 0.6 + jitter(4), b[1] + reach[1] * 0.6 + jitter(4), 0.045],
                [b[0] + reach[0], b[1] + reach[1], 0.015]], 5).paint(SORE).tint(1.3));
        }
    }
}
// Iron drains are driven into it, and run with acid.
for d in [[-27, 14], [70, 12], [-76, 14]] {
    let lip = on(gut, d[0], d[1], 0.36);
    let foot = on(gut, d[0], 0, 0.5);
    sores.push(set_on([
        lathe([[0.3, -0.1], [0.3, 0.08], [0.19, 0.1], [0.19, 0.3], [0.25, 0.32], [0.25, 0.42], [0.15, 0.42], [0.15, 0.3]], 8).paint(RUST),
        lathe([[0.155, 0.3], [0.15, 0.39], [0, 0.44]], 8).paint(ACID),
    ], gut, d[0], d[1]));
    sores.push(tube(curve([lip + [0.11], [foot[0], lip[1] - 0.25, foot[2], 0.075], [foot[0], 0.7, foot[2], 0.04],
        [foot[0], -0.2, foot[2], 0.08]], 7), 5).crease(90).paint(ACID));
}
add(sores.bind("belly"));

// A humped back and drooping breasts, staked and chained.
let hump = [[0, 3.6, -0.5], [1.5, 1.2, 1.25]];
let knobs = [];
for rise in [-20, 0, 20, 40, 60, 80] {
    knobs.push(ellipsoid(0.24, 0.17, 0.17).move(on(hump, 180, rise, 0)));
}
add(union([
    union([
        lump(hump), ellipsoid(1.7, 1.2, 1.35).move(0, 2.55, -0.25), capsule([0.4, 4.0, -0.2], [1.6, 3.65, 0], 0.6).both(),
        capsule([0, 3.6, 0], [0, 3.55, 1.0], 0.95, 0.8),
    ], 0.25),
    ellipsoid(0.75, 0.46, 0.85).turn(38, 28, 0).move(1.02, 2.7, 0.95).both(),
    torus(1.32, 0.36).scale(1.14, 1, 0.92).turn(8, 0, 0).move(0, 2.35, -0.35),
    ellipsoid(0.55, 0.7, 0.3).turn(15, -30, 0).move(0.85, 3.6, -1.35).both(),
] + knobs, 0.08).noise(0.03, 0.45).mesh(0.07, 3000).paint(FLESH).skin(["spine", "chest"], 0.6));
let back = [];
for b in [[140, 48, 0.3], [118, 40, 0.17], [152, 28, 0.16], [-135, 55, 0.2], [-112, 58, 0.13], [-150, 38, 0.12]] {
    back.push(set_on(boil(b[2]), hump, b[0], b[1]));
}
let stake = lathe([[0.07, -0.2], [0.1, 0.55], [0.2, 0.58], [0.2, 0.68], [0, 0.72]], 6).paint(RUST);
back += [set_on(stake, hump, -160, 50), set_on(stake, hump, 165, 12), set_on(stake.scale(0.8), hump, -140, 22)];
back.push([band(1.08, 0.24, 0.24, 14).paint(IRON), spike(0.16, 0.55).turn(90, 0, 0).move(0, 0, 1.24).around(10).paint(RUST)]
    .turn(62, 0, 0).move(0, 3.62, 0.68));
back.push(chain([[0.75, 4.6, 0.2], [0.85, 4.62, -0.7], [0.75, 4.1, -1.65], [0.8, 3.1, -1.75], [0.9, 2.3, -1.95]], 11));
back.push(chain([[-0.85, 4.55, 0.25], [-1.2, 4.45, -0.5], [-1.45, 3.8, -1.2], [-1.5, 2.9, -1.35]], 8));
back.push(chain([[1.2, 3.45, 0.95], [1.5, 3.0, 1.45], [1.55, 2.4, 1.8]], 4).both());
add(back.bind("chest"));

// The head is an iron cap, nailed down over where eyes would be, on a maw whose lower jaw is a basin of acid.
let upper = [[0, 3.6, 1.55], [0.8, 0.5, 0.88]];
let lower = [[0, 3.25, 1.9], [0.9, 0.5, 1.04]];
let head = [
    union([ellipsoid(0.86, 0.72, 0.92).move(0, 3.8, 1.5), torus(0.76, 0.15).scale(1, 1, 1.1).move(0, 3.68, 1.58)], 0.08)
        .slice([0, 3.54, 0], [0, -1, 0], 0.05).noise(0.02, 0.2).mesh(0.05, 600).paint(FLESH),
    lathe([[0.5, -0.1], [0.76, 0], [0.7, 0.1]], 12).scale(1, 1, 1.1).move(0, 3.53, 1.55).paint(GULLET),
    ellipsoid(0.72, 0.62, 0.45).move(0, 3.25, 1.3).mesh(0.08, 140).paint(GULLET),
    ellipsoid(0.36, 0.3, 0.2).move(0, 3.2, 1.62).mesh(0.05, 80).paint(ACID),
    [
        lathe([[0.9, 0], [0.86, 0.3], [0.62, 0.62], [0.25, 0.8], [0, 0.83]], 12).crease(25).paint(IRON),
        band(0.86, 0.11, 0.1, 12).paint(RUST),
        tube([[0, 0.05, 0.9, 0.11, 0.05], [0, 0.32, 0.87, 0.11, 0.05], [0, 0.64, 0.63, 0.1, 0.05], [0, 0.83, 0.2, 0.08, 0.05]], 4)
            .around(6).paint(IRON).tint(1.7),
        spike(0.1, 0.42).turn(42, 30, 0).move(turned([0, 0.5, 0.66], [0, 30, 0])).around(6).paint(IRON).tint(1.9),
        spike(0.06, 0.1).turn(90, 0, 0).move(0, 0, 0.92).around(12).paint(IRON).tint(2),
        spike(0.2, 0.5).move(0, 0.76, 0).paint(RUST),
    ].scale(0.96, 0.9, 1.02).turn(-8, 0, 0).move(0, 3.98, 1.48),
];
let jaw = [
    union([
        ellipsoid(0.98, 0.6, 1.12).move(0, 3.22, 1.88).slice([0, 3.25, 0], [0, 1, 0]),
        torus(0.9, 0.14).scale(1, 1, 1.15).move(0, 3.2, 1.9), ellipsoid(0.45, 0.26, 0.36).move(0, 2.85, 2.55),
    ], 0.08).cut(ellipsoid(0.78, 0.36, 0.92).move(0, 3.3, 1.9), 0.05).noise(0.02, 0.2).mesh(0.05, 900).paint(FLESH),
    lathe([[0.84, 0.16], [0.78, 0.24], [0.66, 0.02], [0, 0]], 14).scale(1, 1, 1.16).move(0, 3.1, 1.9).paint(GULLET),
    lathe([[0.56, 0], [0.5, 0.05], [0, 0.06]], 12).scale(1, 1, 1.25).move(0, 3.1, 1.98).paint(ACID),
    tube(curve([[0, 3.15, 1.4, 0.3, 0.12], [0.05, 3.26, 2.0, 0.27, 0.11], [0.2, 3.24, 2.45, 0.2, 0.08], [0.3, 3.3, 2.7, 0.04, 0.03]],
        6), 6).crease(80).paint(SORE),
];
for i in -5..=5 {
    head.push(fang(0.1, random(0.26, 0.38) + abs(i) % 2 * 0.1).turn(0, 0, 180).turn(-10, i * 18, 0).move(on(upper, i * 18, -2, -0.03)));
}
for i in -6..=6 {
    let tusk = if abs(i) == 3 { 1.8 } else { random(0.8, 1.2) };
    jaw.push(fang(0.09 * tusk, 0.42 * tusk).turn(14, i * 15, jitter(9)).move(on(lower, i * 15, 6, -0.06)));
}
add([head.bind("head"), jaw.bind("jaw")]);
add(ellipsoid(0.32, 0.5, 0.46).move(0.72, 3.4, 1.3).noise(0.02, 0.2).mesh(0.05, 200).paint(FLESH).bind("cheek_l").both());
for d in [[-0.2, 0.85], [0.16, 0.5]] {
    add(tube([[d[0], 3.32, 2.95, 0.06], [d[0], 3.2, 3.08, 0.08], [d[0], 2.9, 3.0, 0.045], [d[0], 3.1 - d[1], 2.98, 0.03],
        [d[0], 2.98 - d[1], 2.98, 0.065], [d[0], 2.9 - d[1], 2.98, 0]], 5).crease(90).paint(ACID).skin(["jaw", "drool"], 0.1));
}

// Sinewy arms, each with a manacle and a hand as broad as a door.
let shoulder = at("arm_l");
let elbow = at("forearm_l");
let wrist = at("wrist_l");
let deltoid = [plus(shoulder, [0.1, 0.05, 0]), [0.74, 0.7, 0.72]];
add(union([
    lump(deltoid), capsule(shoulder, elbow, 0.52, 0.34),
    ellipsoid(0.42, 0.75, 0.44).aim(plus(mix(shoulder, elbow, 0.5), [0, 0, 0.16]), elbow),
    ellipsoid(0.36, 0.7, 0.36).aim(plus(mix(shoulder, elbow, 0.52), [-0.18, -0.3, -0.1]), elbow),
    capsule(elbow, plus(elbow, [0.22, 0.12, -0.3]), 0.34, 0.15), capsule(elbow, wrist, 0.36, 0.33),
    ellipsoid(0.54, 0.8, 0.5).aim(mix(elbow, wrist, 0.36), wrist),
    capsule(plus(mix(elbow, wrist, 0.3), [0.15, 0.34, 0.26]), plus(wrist, [0.05, 0.24, 0.14]), 0.12, 0.08),
], 0.09).noise(0.025, 0.35).mesh(0.06, 1500).paint(FLESH).fade([0, 2.6, 0], [0, 0.8, 0], [0.78, 0.68, 0.72])
    .skin(["arm_l", "forearm_l"], 0.25).both());
add([set_on(boil(0.24), deltoid, 60, 50), set_on(boil(0.14), deltoid, 10, 40), set_on(boil(0.12), deltoid, 120, 40)].bind("arm_l"));
add([set_on(boil(0.17), deltoid, 90, 55), set_on(boil(0.11), deltoid, 40, 38)].bind("arm_l").mirror());
add([
    [band(0.38, 0.26, 0.16, 10).paint(IRON), spike(0.1, 0.26).turn(90, 0, 0).move(0, 0, 0.48).around(6).paint(RUST)]
        .aim(mix(elbow, wrist, 0.83), wrist).bind("forearm_l"),
    chain([at("fetter_l"), [4.08, 0.6, 0.9], [4.05, 0.05, 0.9]], 4).bind("fetter_l"),
].both());
let paw = [sphere(0.36), box([1.05, 0.42, 0.9], 0.19).move(0, 0, 0.55), capsule([-0.3, -0.05, 0.25], [-0.8, -0.08, 0.62], 0.27, 0.19),
    capsule([-0.8, -0.08, 0.62], [-0.88, -0.22, 1.05], 0.19, 0.14)];
let nails = [spike(0.12, 0.36).aim([-0.88, -0.2, 1.08], [-0.85, -0.4, 1.5]).move(wrist).bind("hand_l")];
for x in [-0.42, -0.14, 0.14, 0.42] {
    let short = abs(x + 0.08) * 0.3;
    let line = [[x, 0.03, 0.92], [x * 1.3, 0.07, 1.45 - short * 0.3], [x * 1.5, -0.06, 1.88 - short]];
    paw += [sphere(0.2).move(x, 0.09, 0.92), capsule([x * 0.3, 0.2, 0.15], [x, 0.2, 0.85], 0.06)];
    add([
        union([capsule(line[0], line[1], 0.16, 0.135), sphere(0.17).move(line[1])], 0.05).mesh(0.045, 110).move(wrist).bind("fingers_l"),
        capsule(line[1], line[2], 0.15, 0.115).mesh(0.045, 70).fade(line[1], line[2], [0.6, 0.5, 0.55]).move(wrist).bind("nails_l"),
    ].crease(80).paint(FLESH).tint([0.85, 0.75, 0.78]).both());
    nails.push(spike(0.115, 0.4).aim(line[2], plus(line[2], [x * 0.2, -0.3, 1])).move(wrist).bind("nails_l"));
}
add(union(paw, 0.07).mesh(0.045, 650).move(wrist).paint(FLESH).tint([0.85, 0.75, 0.78]).bind("hand_l").both());
add(nails.paint(TOOTH).tint([0.6, 0.55, 0.42]).both());

/// The middle of the left hand at `point`, with its fingers `curl` of the way to a fist. Unturned, it lies palm down and points ahead.
fn left(point, turn, curl) {
    #{ wrist_l_at: minus(point, turned(global::PALM, turn)), wrist_l: turn, fingers_l: [85 * curl, 0, 0], nails_l: [100 * curl, 0, 0] }
}

/// The mirror image of `left`, so that X is outward.
fn right(point, turn, curl) {
    let turn = [turn[0], -turn[1], -turn[2]];
    let wrist = minus([-point[0], point[1], point[2]], turned(global::PALM, turn));
    #{ wrist_r_at: wrist, wrist_r: turn, fingers_r: [85 * curl, 0, 0], nails_r: [100 * curl, 0, 0] }
}

fn hands(point, turn, curl) { left(point, turn, curl) + right(point, turn, curl) }
fn swollen(size) { #{ belly_scale: [size, 1 + (size - 1) * 0.6, size] } }

fn cheeks(size) {
    let scale = [size, mix(1, size, 0.3), mix(1, size, 0.6)];
    #{ cheek_l_scale: scale, cheek_r_scale: scale }
}

/// A lean of `forward` degrees, with the head pitched `nod` from level and the jaw `gape` open.
fn lean(forward, nod, gape) {
    #{ spine: [forward * 0.45, 0, 0], chest: [forward * 0.55, 0, 0], head: [nod - forward, 0, 0], jaw: [gape, 0, 0],
        drool: [-nod - gape, 0, 0] }
}

let ready = lean(0, -12, 24) + left([3.1, 0.45, 1.75], [10, -4, 0], 0.12) + right([3.25, 0.45, 1.45], [10, 10, 0], 0.12);
let breathing = [
    [0, ready],
    [0.36, ready + lean(-5, -19, 36) + swollen(1.045) + #{ chest_shift: [0, 0.12, 0], fingers_l: [-8, 0, 0] }],
    [0.5, ready + lean(-4, -18, 38) + swollen(1.04) + #{ chest_shift: [0, 0.1, 0], head: [-14, 7, 5] }],
    [0.6, ready + lean(3, -7, 4) + cheeks(1.25) + #{ head: [-10, 2, 2] }, "in"],
    [0.72, ready + lean(2, -10, 20) + swollen(0.985) + #{ head: [-12, -6, -4], fingers_r: [-10, 0, 0] }],
    [0.82, ready + lean(3, -8, 6) + swollen(0.98) + cheeks(1.15) + #{ head: [-11, -4, -3] }, "in"],
];
clip("idle", 3.2, #{ looped: true }, breathing);
clip("run", 3.2, #{ looped: true, stride_m: 3 }, breathing);

clip("flinch", 0.35, [
    [0, ready],
    [0.2, ready + lean(-5, -24, 38) + #{ belly_scale: [1.04, 0.96, 0.96] }, "out"],
    [0.6, ready + lean(1, -10, 22) + #{ belly_scale: [0.98, 1.025, 1.03] }],
    [1, ready],
]);

/// The body twisted `twist` to its left and bent `forward`, with the left arm flung out as a counterweight.
fn twisted(twist, forward) {
    #{
        hips: [0, twist * 0.46, 0], spine: [forward * 0.45, twist * 0.28, 0], chest: [forward * 0.55, twist * 0.26, forward * 0.4],
        head: [-14 - forward, -twist * 0.1, 0], jaw: [34, 0, 0],
    } + left(turned([4.0, 2.3, 0.5], [0, twist, 0]), [15, 60 + twist, 0], 0.5)
}

/// The right hand `bearing` degrees to the left of straight ahead, palm leading.
fn swept(bearing, out, high) { right([-out * sin(bearing), high, out * cos(bearing)], [12, -bearing, -55], 0.2) }

let sweep = [
    [0, ready],
    [0.12, twisted(-22, -2) + swept(-88, 4.8, 1.9) + left([3.0, 0.6, 2.0], [10, -10, 0], 0.2)],
    [0.26, twisted(-58, -8) + swept(-132, 5.6, 2.9) + #{ head: [-8, 36, 0] }],
    [0.41, twisted(-68, -6) + swept(-144, 5.7, 2.6) + #{ head: [-12, 42, 0], jaw: [44, 0, 0] }],
];
for i in 0..=12 {
    let share = i / 12.0;
    sweep.push([(1.4 + 0.6 * share) / 3, twisted(mix(-44, 140, share), mix(12, 22, share)) + swept(mix(-110, 110, share), 4.6, 0.95),
        if i == 0 { "in" } else { "linear" }]);
}
clip("roundhouse", 3, #{ strike: [1.4 / 3, 2.0 / 3] }, sweep + [
    [0.73, twisted(154, 24) + swept(126, 4.4, 1.0), "out"],
    [0.81, twisted(112, 14) + swept(66, 4.1, 1.4)],
    [0.9, twisted(42, 6) + swept(-14, 3.9, 1.4)],
    [1, ready],
]);

let overhead = lean(-20, -34, 44) + hands([0.85, 7.2, -1.0], [-105, 0, 0], 1) + swollen(0.96) + #{ chest_shift: [0, 0.25, 0] };
let landed = lean(30, 2, 14) + hands([0.8, 0.55, 4.0], [14, -16, -25], 1) + #{ belly_scale: [1.1, 0.88, 1.06] };
clip("pound", 2.35, #{ strike: [0.51, 0.575] }, [
    [0, ready],
    [0.08, ready + lean(8, -4, 10)],
    [0.2, lean(-6, -20, 30) + hands([3.3, 4.4, 1.9], [-55, 0, 0], 0.7)],
    [0.33, overhead],
    [0.47, overhead + lean(-27, -42, 52) + hands([0.7, 7.0, -1.9], [-128, 0, 0], 1)],
    [0.51, overhead + lean(-12, -28, 48) + hands([0.7, 7.3, 0.5], [-88, 0, 0], 1), "in"],
    [0.543, lean(12, -12, 36) + hands([0.75, 4.8, 4.2], [-32, -10, -15], 1), "linear"],
    [0.575, landed, "linear"],
    [0.62, landed + lean(35, 10, 30) + #{ belly_scale: [1.14, 0.84, 1.08] }, "out"],
    [0.76, landed + lean(28, -2, 24) + swollen(1)],
    [0.89, lean(10, -10, 24) + hands([2.4, 1.1, 3.0], [10, -8, 0], 0.4)],
    [1, ready],
]);

let clutching = hands([2.45, 1.8, 1.95], [30, -50, -55], 0.25);
let spouting = lean(-20, -66, 62) + hands([3.9, 1.0, 0.4], [20, 45, 0], -0.15) + #{ chest_shift: [0, 0.3, 0], head_shift: [0, 0.25, 0] };
clip("spew", 2.1, #{ strike: [0.38, 0.667] }, [
    [0, ready],
    [0.11, clutching + lean(12, 8, 4) + swollen(1.1) + cheeks(1.3)],
    [0.19, clutching + lean(2, -6, 10) + swollen(1.02) + cheeks(1.1)],
    [0.32, clutching + lean(20, 16, 0) + swollen(1.16) + cheeks(1.9)],
    [0.39, spouting + swollen(0.95), "in"],
    [0.47, spouting + lean(-25, -76, 72) + swollen(0.9), "out"],
    [0.56, spouting + lean(-18, -64, 58) + swollen(0.96)],
    [0.667, spouting + lean(-24, -74, 70) + swollen(0.87)],
    [0.85, ready + lean(9, 4, 30) + swollen(0.97)],
    [1, ready],
]);

let braced = hands([4.1, 0.42, 2.0], [8, 32, 0], 0.25);
let gaping = braced + lean(8, -32, 68);
clip("inhale", 4.2, #{ strike: [0.31, 0.929] }, [
    [0, ready],
    [0.09, lean(-10, -16, 8) + hands([4.0, 2.2, 1.5], [-20, 30, 0], -0.1) + swollen(0.96)],
    [0.16, braced + lean(14, 4, 6) + swollen(0.9), "in"],
    [0.25, braced + lean(18, -10, 34) + swollen(0.86)],
    [0.31, gaping + swollen(0.9)],
    [0.43, gaping + swollen(1.0) + #{ head: [-42, 0, 4], jaw: [74, 0, 0] }],
    [0.55, gaping + lean(6, -31, 66) + swollen(1.05) + #{ head: [-37, 0, -4] }],
    [0.67, gaping + lean(5, -34, 74) + swollen(1.12) + #{ head: [-39, 0, 4] }],
    [0.8, gaping + lean(3, -32, 67) + swollen(1.16) + #{ head: [-35, 0, -4] }],
    [0.929, gaping + lean(0, -35, 74) + swollen(1.23)],
    [0.96, ready + lean(-4, -8, 0) + swollen(1.14) + cheeks(1.7), "in"],
    [1, ready],
]);

let spits = [[0, ready], [0.12, braced + lean(-10, -14, 0) + swollen(1.18) + cheeks(1.9)]];
for i in 0..3 {
    let size = 1.2 - i * 0.09;
    spits.push([0.235 + i * 0.125, braced + lean(-15 + i * 4, -16, 0) + swollen(size) + cheeks(2.1 - i * 0.2)]);
    spits.push([0.275 + i * 0.125, braced + lean(15 + i * 3, -22, 58) + swollen(size - 0.14) + #{ head_shift: [0, 0.1, 0.25] }, "out"]);
}
clip("spit", 2.4, #{ strike: [0.25, 0.625] }, spits + [
    [0.64, braced + lean(18, -4, 40) + swollen(0.92)],
    [0.8, braced + lean(10, 4, 30) + swollen(0.96)],
    [0.9, lean(2, -10, 16) + hands([3.6, 0.85, 1.8], [4, 14, 0], 0.1)],
    [1, ready],
]);

let hunched = lean(18, 16, 4) + hands([2.2, 2.0, 2.7], [0, -45, -50], 1) + swollen(1.1);
let bellowing = lean(-16, -48, 70) + hands([4.7, 5.0, 0.6], [-50, 65, 0], -0.1) + swollen(0.95) + #{ chest_shift: [0, 0.3, 0] };
let shaken = bellowing + #{ head: [-34, 12, 8] } + hands([4.7, 5.3, 0.1], [-58, 75, 0], 0.35);
clip("roar", 1.8, #{ strike: [0.39, 0.72] }, [
    [0, ready], [0.22, hunched], [0.33, hunched + lean(22, 20, 0) + cheeks(1.5)], [0.41, bellowing, "in"], [0.51, shaken],
    [0.61, shaken + #{ head: [-34, -12, -8] }], [0.72, bellowing], [0.9, ready + lean(6, -4, 20)], [1, ready],
]);

// It wakes, slaps down one hand and then the other, and hauls itself up out of the floor.
let slumped = lean(34, 30, 2) + hands([2.7, 0.25, 2.7], [0, -30, 0], 0.1) + #{ shift: [0, -1.45, 0], belly_scale: [1.04, 0.95, 1.04] };
clip("entrance", 3, #{ strike: [0.6, 0.7] }, [
    [0, slumped],
    [0.08, slumped + lean(30, 10, 16)],
    [0.16, slumped + lean(24, 0, 20) + left([3.7, 2.5, 2.0], [-35, 20, 0], -0.1) + #{ chest: [13, 0, 10] }],
    [0.21, slumped + lean(26, 4, 8) + left([4.1, 0.42, 2.0], [8, 32, 0], 0.25) + #{ chest: [14, 0, -6] }, "in"],
    [0.29, slumped + lean(20, -6, 24) + braced + right([3.7, 2.6, 2.0], [-35, 20, 0], -0.1)
        + #{ shift: [0, -1.25, 0], chest: [11, 0, -10] }],
    [0.34, slumped + lean(26, 4, 8) + braced + #{ shift: [0, -1.3, 0] }, "in"],
    [0.46, braced + lean(20, 10, 2) + swollen(0.92) + #{ shift: [0, -0.55, 0] }],
    [0.54, braced + lean(16, 14, 0) + swollen(1.1) + cheeks(1.6) + #{ shift: [0, -0.1, 0] }],
    [0.61, bellowing + #{ shift: [0, 0.3, 0] }, "in"],
    [0.7, shaken + #{ shift: [0, 0.2, 0] }],
    [0.79, shaken + #{ head: [-34, -12, -8] }],
    [0.91, ready + lean(8, -2, 18) + #{ belly_scale: [1.07, 0.92, 1.06] }, "in"],
    [1, ready],
]);

// It swells until it bursts, claws at the air, and pitches onto its chin over its emptied belly.
let fallen = lean(62, 6, 8) + left([3.3, 0.25, 4.6], [0, 24, 0], 0.05) + right([4.4, 0.3, 2.6], [0, 60, 20], 0.2)
    + #{ shift: [0, -0.75, 0], belly_scale: [1.18, 0.62, 1.1], head: [-56, 10, 14], drool_scale: [1, 0.2, 1] };
clip("death", 3.6, #{ events: [[0.74, "crash", "head"]] }, [
    [0, ready],
    [0.06, lean(-20, -46, 60) + hands([4.3, 3.4, 0.4], [-30, 60, 0], -0.15), "out"],
    [0.17, clutching + lean(10, 12, 6) + swollen(1.14) + cheeks(1.5) + #{ chest: [6, 14, 8] }],
    [0.24, clutching + lean(-2, -14, 30) + swollen(1.08) + #{ chest: [0, -14, -8] }],
    [0.37, hands([3.2, 2.2, 2.2], [20, -35, -60], -0.1) + lean(-18, -26, 0) + swollen(1.36) + cheeks(2.2)],
    [0.41, bellowing + lean(-28, -72, 76) + swollen(0.84), "in"],
    [0.52, lean(-18, -62, 64) + left([1.9, 7.2, 0.8], [-85, 0, 0], 0.3) + right([4.2, 1.6, 0.4], [45, 50, 0], 0.3) + swollen(0.9)
        + #{ chest: [-10, 0, 12] }],
    [0.61, lean(-2, -30, 46) + left([2.2, 6.4, 2.4], [-55, 0, 0], 0.7) + right([4.0, 0.7, 1.0], [25, 50, 0], 0.3) + swollen(0.92)
        + #{ chest: [0, 0, 9], shift: [0, -0.1, 0] }],
    [0.74, fallen, "in"],
    [0.79, fallen + #{ spine: [24, 0, 0], chest: [30, 0, 0], jaw: [26, 0, 0] } + left([3.3, 0.7, 4.5], [-14, 24, 0], 0), "out"],
    [0.85, fallen, "in"],
    [0.92, fallen + #{ shift: [0, -0.85, 0], fingers_l: [-25, 0, 0], nails_l: [50, 0, 0] }],
    [1, fallen + #{ shift: [0, -0.9, 0], belly_scale: [1.22, 0.56, 1.12], head: [-56, 12, 22] }],
]);
