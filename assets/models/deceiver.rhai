// A masked courtier with four arms. From above it is a white face in a wide cobra's hood, between two long blades, on a star of robes.
version(1);
import "lib/biped" as biped;
import "lib/deceit" as deceit;

joint("hips", "", [0, 1.45, 0]);
joint("spine", "hips", [0, 1.62, 0]);
joint("chest", "spine", [0, 1.9, 0]);
joint("head", "chest", [0, 2.32, 0.06]);
joint("mask", "head", [0, 2.5, 0.16]);
joint("skirt", "hips", [0, 1.4, 0]);
joint("hem", "skirt", [0, 0.75, 0]);
joint("train", "hem", [0, 0.3, -0.5]);
joint_pair("hood", "chest", [0.02, 2.3, -0.14]);
joint_pair("arm", "chest", [0.3, 2.14, 0]);
joint_pair("forearm", "arm", [0.56, 1.68, -0.08]);
joint_pair("hand", "forearm", [0.72, 1.45, 0.38]);
joint_pair("underarm", "chest", [0.18, 1.86, 0.02]);
joint_pair("elbow", "underarm", [0.4, 1.52, 0.02]);
joint_pair("claw", "elbow", [0.36, 1.5, 0.44]);
joint_pair("flame", "claw", [0.36, 1.62, 0.54]);
joint_pair("sleeve", "forearm", [0.65, 1.5, 0.18]);
for side in [["_l", 1], ["_r", -1]] {
    limb("hand" + side[0], [side[1] * 0.7, -0.4, -0.7], "chest");
    limb("claw" + side[0], [side[1], -0.6, -0.4], "chest");
    spring("sleeve" + side[0], [side[1] * 0.65, 0.9, 0.1], #{ hertz: 2, damping: 0.4, limit: 50 });
}
upper_body("spine");
gaze(["chest", "head"], 50);
spring("hem", [0, 0, 0], #{ hertz: 2.2, damping: 0.55, limit: 12 });
spring("train", [0, 0.05, -1.3], #{ hertz: 1.8, damping: 0.5, limit: 25 });

/// The point of a robe `bearing` degrees from ahead and `down` of the way from the waist to the floor, `proud` off the innermost layer.
fn draped(bearing, down, proud) {
    let radius = 0.15 + 0.2 * sqrt(down) + 0.27 * down * down * down + proud;
    [sin(bearing) * radius, 1.55 * (1 - down), cos(bearing) * radius - 0.08 * down * down * (1 - cos(bearing))]
}

/// A pointed, keeled panel of robe, `wide` degrees to either side.
fn petal(bearing, wide, long, proud) {
    let grid = [];
    for row in [[0, 1], [0.12, 1], [0.35, 1], [0.6, 1], [0.8, 0.8], [0.92, 0.42], [1, 0.04]] {
        let down = row[0] * long;
        let out = proud * (0.3 + row[0]);
        grid.push([draped(bearing - wide * row[1], down, out), draped(bearing, down, out + 0.02),
            draped(bearing + wide * row[1], down, out)]);
    }
    sheet(grid, 0.02).crease(50)
}

fn edged(bearing, wide, long, proud, cloth, trim) {
    [petal(bearing, wide, long, proud).paint(trim), petal(bearing, wide * 0.78, long * 0.93, proud + 0.022).paint(cloth)]
}

let pleats = [];
for down in [0, 0.1, 0.3, 0.5, 0.7, 0.85, 1] {
    let ring = [];
    for i in 0..32 {
        ring.push(draped(i * 11.25, down, -0.05 * down * (i % 2)));
    }
    pleats.push(ring);
}
let robes = [loft(pleats).crease(30).paint(deceit::IVORY)];
for bearing in [48, 100, 153, 207, 260, 312] {
    robes.push(edged(bearing, 27, 0.97, 0.035, deceit::EMERALD, deceit::DEEP));
}
for bearing in [72, 126, 180, 234, 288] {
    robes.push(edged(bearing, 29, 0.6, 0.1, deceit::IVORY, deceit::EMERALD));
}
robes.push(edged(0, 16, 0.82, 0.03, deceit::DEEP, deceit::EMERALD));
for down in [0.25, 0.42, 0.59] {
    robes.push(blade([[0, 0.08], [0.04, 0], [0, -0.08], [-0.04, 0]], 0.04, 0.02).turn(-14, 0, 0).move(draped(0, down, 0.075))
        .paint(deceit::VENOM));
}
add(robes.fade([0, 0.9, 0], [0, 0, 0], 0.55).skin(["skirt", "hem"], 0.3));
// The train tapers like a tail.
let tail = curve([[0, 0.5, -0.42, 0.34, 0.1], [0, 0.17, -0.8, 0.34, 0.1], [0.06, 0.07, -1.2, 0.2, 0.06], [-0.06, 0.04, -1.65, 0.01, 0.01]],
    8);
add(tube(tail, 6).crease(40).paint(deceit::EMERALD).tint(0.7).bind("train"));
for i in 2..7 {
    add(plate([[0, 0.11], [0.07, 0], [0, -0.11], [-0.07, 0]], 0.03).scale(1.3 - i * 0.12).turn(78, 0, 0)
        .move(tail[i][0], tail[i][1] + tail[i][4], tail[i][2]).paint(deceit::IVORY).bind("train"));
}

// A wasp's waist, a snake's belly plates, and pauldrons that sweep up to points.
add(tube([[0, 1.45, 0, 0.18, 0.16], [0, 1.65, 0, 0.14, 0.12], [0, 1.9, 0.01, 0.23, 0.17], [0, 2.12, 0.01, 0.3, 0.18],
    [0, 2.24, 0, 0.16, 0.11],
    [0, 2.42, 0.07, 0.07, 0.07]], 10).crease(50).paint(deceit::EMERALD).skin(["hips", "spine", "chest"], 0.12));
add([
    lathe([[0.23, -0.08], [0.2, 0], [0.18, 0.08]], 10).paint(deceit::DEEP),
    blade([[0, 0.1], [0.08, 0], [0, -0.12], [-0.08, 0]], 0.07, 0.04).move(0, 0, 0.21).paint(deceit::VENOM),
].move(0, 1.54, 0).bind("hips"));
for i in 0..5 {
    add(plate([[-1, 0.07], [1, 0.07], [0.8, -0.02], [0, -0.08], [-0.8, -0.02]], 0.05).scale(0.08 + i * 0.022, 1, 1).turn(-6, 0, 0)
        .move(0, 1.72 + i * 0.1, 0.125 + min(i, 3) * 0.02).paint(deceit::IVORY).bind(if i < 2 { "spine" } else { "chest" }));
}
let pauldron = tube([[0, 0, 0, 0.1, 0.05], [0.13, 0.02, 0, 0.17, 0.08], [0.27, 0.04, 0, 0.12, 0.05], [0.44, 0.17, 0, 0, 0]], 6).crease(35);
add([pauldron.move(0.16, 2.2, 0.02).paint(deceit::IVORY), pauldron.turn(0, 0, -24).move(0.2, 2.14, 0.02).paint(deceit::EMERALD)]
    .bind("chest").both());
add(deceit::hood(7).scale(0.76, 0.5, 0.7).turn(-20, 0, 0).move(0, 2.42, -0.17).bind("hood_l").both());
add(tube(curve([[0, 2.42, 0.06, 0.1], [0, 2.52, 0.04, 0.16], [0, 2.62, -0.04, 0.13], [0, 2.68, -0.18, 0.02]], 6), 8).crease(70)
    .paint(deceit::PITCH).bind("head"));
add([deceit::mask().mesh(0.03, 1100).paint(deceit::PORCELAIN), deceit::eyes()].scale(0.25).turn(-22, 0, 0).move(0, 2.5, 0.19).bind("mask"));

// The upper arms wear bell sleeves and hold the blades flat; the lower are bare, and each cups a flame.
let elbow = at("forearm_l");
let hand = at("hand_l");
let claw = at("claw_l");
let talons = [];
for yaw in [-75, -28, 10, 48] {
    talons.push(tube([[0, 0, 0, 0.03], [0, -0.01, 0.12, 0.026], [0, 0.05, 0.2, 0.02], [0, 0.15, 0.22, 0]], 4).turn(0, yaw, 0));
}
add([
    tube([at("arm_l") + [0.1], mix(at("arm_l"), elbow, 0.6) + [0.075], elbow + [0.085]], 7).paint(deceit::EMERALD).bind("arm_l"),
    [
        lathe([[0, -0.09], [0.085, -0.02], [0.095, 0.2], [0.14, 0.38]], 8).paint(deceit::EMERALD),
        lathe([[0.14, 0.36], [0.175, 0.45], [0.13, 0.43]], 8).paint(deceit::IVORY),
        lathe([[0.05, 0.4], [0.04, 0.55]], 6).paint(deceit::PORCELAIN).tint(0.6),
    ].aim(elbow, hand).bind("forearm_l"),
    [
        plate([[-0.17, 0.03], [0.17, 0], [0.15, -0.4], [-0.04, -0.74], [-0.14, -0.36]], 0.03).paint(deceit::IVORY),
        plate([[-0.13, 0.03], [0.13, 0], [0.11, -0.37], [-0.035, -0.63], [-0.1, -0.34]], 0.05).paint(deceit::EMERALD),
    ].turn(0, -70, 0).move(at("sleeve_l")).bind("sleeve_l"),
    [
        block([0.12, 0.14, 0.11], 0.03).paint(deceit::PORCELAIN).tint(0.6),
        lathe([[0, -0.24], [0.045, -0.18], [0.025, -0.13], [0.025, 0.1]], 6).paint(deceit::DEEP),
        plate([[-0.16, 0.2], [-0.1, 0.08], [0.1, 0.08], [0.15, 0.02], [0.11, 0.14], [0, 0.16]], 0.06, 0.015).paint(deceit::IVORY),
        deceit::sickle().scale(1.45).move(0, 0.12, 0),
    ].turn(90, 0, 0).move(hand).bind("hand_l"),
    tube([at("underarm_l") + [0.065], at("elbow_l") + [0.045]], 6).paint(deceit::DEEP).bind("underarm_l"),
    lathe([[0, -0.1], [0.055, 0], [0.06, 0.12], [0.035, 0.42]], 6).aim(at("elbow_l"), claw).paint(deceit::IVORY).bind("elbow_l"),
    talons.move(claw).paint(deceit::PORCELAIN).tint(0.7).bind("claw_l"),
    lathe([[0, -0.08], [0.065, -0.03], [0.055, 0.04], [0.02, 0.11], [0, 0.2]], 6).move(at("flame_l")).paint(deceit::VENOM).bind("flame_l"),
].both());

fn left(point, turn) { #{ hand_l_to: point, hand_l: turn } }

/// The mirror image of `left`, so that X is outward.
fn right(point, turn) { #{ hand_r_to: [-point[0], point[1], point[2]], hand_r: [turn[0], -turn[1], -turn[2]] } }

fn blades(point, turn) { left(point, turn) + right(point, turn) }

/// The lower hands, at a point that rides the chest, with flames of `size`.
fn claws(point, yaw, size) {
    #{
        claw_l_at: point, claw_r_at: [-point[0], point[1], point[2]], claw_l: [0, yaw, 0], claw_r: [0, -yaw, 0],
        flame_l_scale: [size, size, size], flame_r_scale: [size, size, size],
    }
}

/// The hood, folded back by `degrees`, at `size`.
fn hood(degrees, size) {
    #{ hood_l: [0, degrees, 0], hood_r: [0, -degrees, 0], hood_l_scale: [size, 1, size], hood_r_scale: [size, 1, size] }
}

fn flared(size) { #{ skirt_scale: [size, 1, size] } }

/// A clip in which the robes bunch up as the body sinks, so that the hem and train stay on the floor.
fn act(name, seconds, options, keys) {
    for i in 0..keys.len() {
        let pose = #{ shift: [0, 0, 0], skirt_scale: [1, 1, 1] } + keys[i][1];
        pose.skirt_scale[1] = min(1.0, 1 + pose.shift[1] / 1.4);
        keys[i][1] = pose;
    }
    biped::act(name, seconds, options, keys);
}

let ready = #{ spine: [-3, 0, 0], chest: [4, 0, 0], head: [-4, 0, 4] } + claws([0.3, 1.66, 0.46], 10, 1)
    + left([0.74, 1.5, 0.26], [24, 28, 0]) + right([0.74, 1.56, 0.3], [16, 24, 0]);
act("idle", 3, #{ looped: true }, [
    [0, ready],
    [0.3, ready + claws([0.36, 1.72, 0.46], 25, 1.25) + hood(-5, 1.04) + left([0.8, 1.56, 0.24], [20, 34, 0])
        + #{ shift: [0.04, 0.03, 0], spine: [-4, 0, 6], chest: [2, 6, -7], head: [-6, -8, -8] }],
    [0.42, ready + #{ shift: [0.03, 0.02, 0], spine: [-4, 0, 5], chest: [3, 5, -6], head: [-2, 8, 14] }],
    [0.75, ready + claws([0.24, 1.62, 0.46], -5, 0.9) + right([0.8, 1.6, 0.26], [12, 32, 0])
        + #{ shift: [-0.04, 0, 0], spine: [-2, 0, -6], chest: [5, -6, 7], head: [-4, 6, 8] }],
]);

/// A glide that snakes from side to side.
fn glide(name, pose, speed, stride_m) {
    let keys = [];
    for beat in [[0, 1], [0.5, -1]] {
        let way = beat[1];
        keys.push([beat[0], pose + #{ shift: [0.07 * way, 0.02, 0], hips: [4, 8 * way, 4 * way], train: [-6, 22 * way, 0] }]);
        keys.push([beat[0] + 0.25, pose + #{ shift: [0, 0.06, 0], hips: [4, 0, 0], skirt: [2, 0, -4 * way], train: [-8, 0, 0] }]);
    }
    act(name, stride_m / speed, #{ looped: true, stride_m: stride_m }, keys);
}
glide("walk", ready + #{ head: [-8, 0, 0] }, 1.7, 3);
glide("run", ready + #{ spine: [8, 0, 0], chest: [8, 0, 0], head: [-22, 0, 0] } + hood(12, 1) + blades([0.8, 1.55, -0.1], [18, 128, 0]),
    4.2, 4.6);

act("flinch", 0.35, #{}, [
    [0, ready],
    [0.2, ready + #{ spine: [-11, 0, 0], chest: [-8, -8, 4], head: [-18, 12, -10] } + hood(-18, 1) + blades([0.86, 1.7, 0.1], [6, 42, 0]),
        "out"],
    [0.65, ready + #{ chest: [7, 2, 0] }],
    [1, ready],
]);

let drawn = ready + #{ shift: [-0.1, -0.12, -0.15], hips: [0, -25, 0], spine: [-4, -18, 0], chest: [0, -20, -6], head: [-4, 52, 0] }
    + right([0.85, 2.25, -0.75], [-22, 135, 0]) + left([0.1, 1.7, 0.65], [8, -20, 0]) + hood(-8, 1.1);
let cuts = [
    [0, ready], [0.28, drawn], [0.47, drawn + #{ chest: [-3, -28, -8], head: [-4, 58, 0] } + right([0.72, 2.28, -0.92], [-26, 152, 0])],
];
for i in 0..=4 {
    let bearing = -85 + i * 42.5;
    let twist = -30 + i * 29;
    let out = 1.54 - abs(i - 2) * 0.1;
    cuts.push([0.533 + i * 0.0335, ready + flared(1.1) + hood(6, 1.1) + #{
        shift: [0, -0.28, 0.12 + min(i, 2) * 0.12], hips: [0, twist * 0.4, 0], spine: [10, twist * 0.3, 0], chest: [10, twist * 0.3, 0],
        head: [-20, -twist * 0.6, 0],
    } + right([-out * sin(bearing), 1.55, 0.1 + out * cos(bearing)], [6, -bearing, 0])
        + left(plus(turned([0.9, 1.55, 0], [0, twist, 0]), [0, 0, 0.3]), [14, 85 + twist, 0]), if i == 0 { "in" } else { "linear" }]);
}
let followed = cuts[7][1] + #{ hips: [0, 44, 0] } + right([-1.05, 1.6, 0.05], [2, -118, 0]);
act("slash", 1.5, #{ strike: [0.533, 0.667] }, cuts + [[0.74, followed, "out"], [0.8, followed], [1, ready]]);

let coiled = ready + #{ shift: [0, -0.38, -0.4], spine: [-16, 0, 0], chest: [22, 0, 0], head: [-12, 0, 0] }
    + blades([0.62, 1.75, -0.75], [2, -14, 0]) + claws([0.14, 1.8, 0.3], -30, 0.6) + hood(-14, 1.2) + flared(1.15);
let stretched = #{ shift: [0, -0.3, 0.5], hips: [26, 0, 0], spine: [18, 0, 0], chest: [12, 0, 0], head: [-52, 0, 0], train: [-22, 0, 0],
    skirt: [-8, 0, 0] }
    + blades([0.24, 1.4, 2.0], [2, -7, 0]) + claws([0.6, 1.4, -0.25], 120, 1) + hood(42, 1);
act("lunge", 1.85, #{ strike: [0.46, 0.62] }, [
    [0, ready], [0.24, coiled], [0.43, coiled + #{ shift: [0, -0.48, -0.52] } + blades([0.6, 1.68, -0.98], [0, -13, 0])],
    [0.48, stretched, "in"], [0.62, stretched + #{ shift: [0, -0.34, 0.58] }],
    [0.72, ready + #{ shift: [0, -0.3, 0.35], spine: [18, 0, 0], chest: [14, 0, 0], head: [-20, 0, 0], skirt: [-10, 0, 0] }
        + blades([1.0, 1.3, 1.1], [12, 55, 0]) + flared(1.12), "out"],
    [1, ready],
]);

let gathering = ready + #{ shift: [0, 0.1, -0.12], spine: [-10, 0, 0], chest: [-8, 0, 0], head: [10, 0, 0] } + hood(-10, 1.15)
    + blades([0.85, 2.55, -0.15], [-58, 70, 0]) + claws([0.12, 1.95, 0.36], -30, 2.2);
let hurled = ready + #{ shift: [0, -0.12, 0.22], spine: [12, 0, 0], chest: [10, 0, 0], head: [-24, 0, 0] } + hood(10, 1.2)
    + blades([1.05, 1.85, -0.05], [-6, 110, 0]) + claws([0.16, 2.1, 0.8], 0, 2.6);
act("cast", 1.5, #{ strike: [0.567, 0.633] }, [
    [0, ready], [0.3, gathering], [0.52, gathering + claws([0.13, 2.0, 0.28], -30, 3) + #{ spine: [-15, 0, 0] }],
    [0.6, hurled, "in"], [0.68, hurled + claws([0.3, 2.1, 0.78], 20, 0.1), "out"], [0.78, hurled + claws([0.34, 2.0, 0.7], 20, 0.2)],
        [1, ready],
]);

let folded = #{ head: [18, 0, 0] } + claws([-0.06, 1.72, 0.24], -80, 0.05) + hood(48, 0.85) + flared(0.9)
    + left([-0.14, 1.98, 0.3], [-72, -100, 90]) + right([-0.14, 1.92, 0.38], [-72, -100, 90])
    + #{ hand_l_bend: [1, -0.8, 0.4], hand_r_bend: [-1, -0.8, 0.4] };
let bowed = folded + #{ shift: [0, -0.25, 0], spine: [10, 0, 0], chest: [14, 0, 0] }
    + left([-0.14, 1.7, 0.5], [-50, -70, 60]) + right([-0.14, 1.64, 0.56], [-50, -70, 60]);
let spread = #{ shift: [0, 0.25, 0], spine: [-8, 0, 0], chest: [-10, 0, 0], head: [-14, 0, 0] } + hood(-6, 1.3) + flared(1.15)
    + blades([1.15, 2.85, 0], [-36, 78, 0]) + claws([0.95, 1.75, 0.25], 70, 2);
let exalted = spread + #{ shift: [0, 0.36, 0], head: [-24, 0, 0] } + blades([1.0, 3.2, -0.15], [-52, 84, 0])
    + claws([0.95, 1.95, 0.2], 75, 2.8);
act("summon", 1.9, #{ strike: [0.474, 0.632] }, [
    [0, ready], [0.13, bowed], [0.32, spread], [0.45, exalted],
    [0.51, spread + #{ shift: [0, -0.25, 0], chest: [12, 0, 0] } + flared(1.35) + blades([1.25, 1.6, 0.3], [24, 72, 0])
        + claws([0.8, 1.6, 0.5], 50, 3), "in"],
    [0.7, spread + #{ shift: [0, -0.2, 0], chest: [8, 0, 0] } + flared(1.2) + blades([1.22, 1.6, 0.25], [26, 76, 0])
        + claws([0.8, 1.6, 0.5], 50, 0.6)],
    [1, ready],
]);

let hissing = spread + #{ shift: [0, 0, 0.2], spine: [10, 0, 0], chest: [8, 0, 0], head: [-34, 0, 0], head_shift: [0, 0.08, 0.1] }
    + hood(-14, 1.45) + blades([1.25, 2.3, 0.1], [-24, 88, 0]);
act("roar", 1.8, #{ strike: [0.39, 0.72] }, [
    [0, ready], [0.2, bowed], [0.33, bowed + #{ shift: [0, -0.34, -0.1] }], [0.41, hissing, "in"],
    [0.51, hissing + #{ head: [-34, 10, 16] } + hood(-4, 1.4)], [0.61, hissing + #{ head: [-34, -10, -16] }], [0.72, hissing], [1, ready],
]);

/// `pose` spun by `yaw` and wrung down to `width`. Its hands keep their places on the chest.
fn wrung(pose, yaw, width) {
    biped::posed(pose) + #{
        hips: [0, yaw, 0], skirt: [0, -yaw * 0.4, 0], hips_scale: [width, 1.25 - width * 0.25, width], shift: [0, 0.36 * (1 - width), 0],
        hand_l: plus(pose.hand_l, [0, yaw, 0]), hand_r: plus(pose.hand_r, [0, yaw, 0]),
    }
}
act("blink", 0.78, #{ strike: [0.45, 0.49] }, [
    [0, ready], [0.18, wrung(folded, -35, 1.05)], [0.45, wrung(folded, 200, 0.08), "in"], [0.49, wrung(folded, 200, 0.08)],
    [0.72, wrung(folded, -15, 1.08) + flared(1.25), "out"], [1, ready],
]);

let reeling = #{ shift: [0, -0.25, 0] } + blades([0.55, 1.0, 0.3], [36, 30, 0]) + claws([0.3, 1.2, 0.3], 0, 0.2) + hood(-32, 0.85)
    + flared(1.1);
act("dazed", 1.8, #{ looped: true }, [
    [0, reeling + #{ spine: [10, 0, 10], chest: [14, 8, 6], head: [10, 10, 24] }],
    [0.3, reeling + #{ spine: [18, 0, 0], chest: [20, 0, 0], head: [22, 0, 4], shift: [0, -0.33, 0.04] }],
    [0.5, reeling + #{ spine: [10, 0, -10], chest: [14, -8, -6], head: [10, -10, -24] }],
    [0.78, reeling + #{ spine: [2, 0, 0], chest: [6, 0, 0], head: [-20, 0, -6], shift: [0, -0.2, -0.04] }],
]);

// It lifts its face, makes a courtier's bow, and throws open its hood and all four arms.
let bowing = #{ shift: [0, -0.2, -0.1], spine: [22, 0, 0], chest: [22, 0, 0], head: [10, 0, 0] } + hood(40, 0.9) + flared(1.1)
    + left([1.1, 1.7, -0.15], [-4, 115, 0]) + right([-0.05, 1.35, 0.55], [20, -75, 0]) + claws([0.05, 1.72, 0.3], -60, 0.4);
act("entrance", 3, #{ strike: [0.6, 0.7] }, [
    [0, folded], [0.1, folded + #{ head: [-10, 0, 0] }], [0.17, folded + #{ head: [-8, 0, 20] }, "out"], [0.34, bowing],
    [0.44, bowing + #{ head: [-48, 0, 8] }], [0.54, bowed], [0.61, exalted + hood(-12, 1.45), "in"], [0.7, exalted], [0.8, spread],
        [1, ready],
]);

// It clutches at its mask, is drawn up writhing, and is gone: the robes fall empty, and the mask comes to rest on them.
let clawing = #{ spine: [14, 0, 0], chest: [16, 0, 0], head: [10, 0, 0], shift: [0, -0.2, 0] } + claws([0.12, 2.35, 0.34], -40, 0.3)
    + blades([0.75, 1.25, 0.35], [38, 40, 0]) + hood(-25, 0.9);
let emptied = #{
    shift: [0, -1.22, 0], skirt_scale: [1.45, 1, 1.35], spine: [-42, 0, 8], chest: [-40, 0, 0], head: [12, 14, 0],
    spine_shift: [0, -0.1, 0], hood_l: [14, 14, 0], hood_r: [14, -14, 0], mask_shift: [0, -0.05, 0.04], train_scale: [1, 1, 0.7],
    sleeve_l_scale: [1, 0.3, 1], sleeve_r_scale: [1, 0.3, 1],
} + left([1.05, 0.1, -0.15], [0, 50, 0]) + right([1.1, 0.1, -0.6], [0, 100, 0]) + claws([0.7, 1.4, 0], 60, 0.01);
act("death", 3.5, #{ events: [[0.76, "crash", "chest"]] }, [
    [0, ready],
    [0.06, spread + #{ shift: [0, 0, -0.25], spine: [-18, 0, 0], head: [-30, 0, 12] } + blades([1.15, 2.1, -0.3], [-10, 80, 0]), "out"],
    [0.18, clawing + #{ chest: [16, 22, 10] }], [0.27, clawing + #{ chest: [20, -22, -10] }], [0.35, clawing + #{ shift: [0, -0.4, 0] }],
    [0.43, exalted + #{ shift: [0, 0.7, 0], spine: [-14, 0, 10], skirt: [0, 40, 0] } + flared(0.8), "out"],
    [0.51, exalted + #{ shift: [0, 0.8, 0], spine: [-16, 0, -10], skirt: [0, 70, 0], head: [-34, 20, 0] } + flared(0.7) + hood(-14, 1.45)],
    [0.62, exalted + #{ shift: [0, 0.9, 0], spine: [-20, 0, 4], skirt: [0, 90, 0], mask_shift: [0, 0.15, 0.15] } + flared(0.6)],
    [0.7, spread + #{ shift: [0, -0.1, 0], spine: [-22, 0, 4], skirt_scale: [1.1, 1, 1.1], mask_shift: [0, 0.7, 0.5], mask: [-30, 0, 20] }
        + claws([0.8, 2.2, 0.2], 60, 0.01), "in"],
    [0.76, emptied + #{ mask_shift: [0, 0, 1.5], mask: [0, 50, 50] }, "linear"],
    [0.8, emptied + #{ spine: [-34, 0, 8], skirt_scale: [1.55, 1, 1.45], mask_shift: [0, 0, 0.9], mask: [0, 30, 70] }],
    [0.85, emptied + #{ mask: [0, 0, 30] }, "in"],
    [0.89, emptied + #{ mask_shift: [0, -0.05, 0.2], mask: [0, -14, 16] }, "out"],
    [0.94, emptied + #{ mask: [0, 0, 24] }, "in"],
    [1, emptied + #{ mask: [0, 0, 24] }],
]);
