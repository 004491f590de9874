// A crawling heap of the dead. From above it is a wide, bristling mound of bones over violet light, behind a great skull and clawing arms.
// Each piece rides one joint alone, so that the joints can scatter.
version(1);
import "lib/bones" as bones;

seed(11);
// Colder and darker than a skeleton's, since a whole heap of it stands against the hero.
const GRAVE_BONE = material("#585E64", #{ roughness: 0.9, grain: 0.7, grain_size_m: 0.09, wear: 0.35, emission: "#C0D4E8", glow: 0.016 });
let marrow = material("#241430", #{ roughness: 1, wear: 0, grain_size_m: 0.16, emission: "#7C30FF", glow: 0.7, emission_cover: 0.3 });
let eye = material("#6030B0", #{ emission: "#9850FF", glow: 6 });

joint("heap", "", [0, 0.1, -0.1]);
joint("crest", "heap", [0, 0.35, 0.05]);
joint("head", "crest", [0, 0.62, 0.28]);
joint("jaw", "head", [0, 0.72, 0.36]);
joint("reach", "crest", [-0.24, 0.62, 0.1]);
joint("tail", "heap", [0, 0.15, -0.45]);
joint_pair("flank", "heap", [0.52, 0.27, -0.08]);
joint_pair("arm", "heap", [0.36, 0.34, 0.22]);
joint_pair("forearm", "arm", [0.66, 0.58, 0.46]);
joint_pair("hand", "forearm", [0.56, 0.12, 0.8]);
limb("hand_l", [0.6, 1, 0]);
limb("hand_r", [-0.6, 1, 0]);
plant("hand_l");
plant("hand_r");
gaze(["head"], 45);
spring("reach", [-0.5, 1.0, 0.5], #{ hertz: 2.6, damping: 0.35, limit: 20 });

/// A shaft with a broad knuckle at each end, centred and lying along Y.
fn shaft(long, radius) {
    let half = long * 0.5;
    tube([[0, -half, 0, radius * 2, radius * 1.3], [0, -half * 0.6, 0, radius], [0, half * 0.6, 0, radius * 0.9],
        [0, half, 0, radius * 1.9, radius * 1.3]], 4).crease(100)
}

/// A rib that springs from the origin and arches over toward +X.
fn rib(long) {
    tube([[0, 0, 0, 0.09], [0.08, 0.5, 0, 0.11], [0.42, 0.88, 0, 0.085], [0.95, 0.95, 0, 0]], 3).crease(130).scale(long)
}

/// An arm's bone between two points.
fn limb_bone(from, to) { shaft(distance(from, to), 0.046).move(0, distance(from, to) * 0.5, 0).aim(from, to) }

/// A spread hand whose wrist is at the origin.
fn claw() {
    [-52, -17, 17, 52].map(|yaw| tube([[0, 0, -0.02, 0.04], [0, 0.035, 0.17, 0.034], [0, -0.12, 0.29, 0]], 3).crease(130).turn(0, yaw, 0))
}

/// A small skull, centred and facing +Z.
fn little_skull(radius) {
    [
        lathe([[0.6, -0.65], [1, -0.1], [0.85, 0.55], [0, 0.95]], 7).crease(70).paint(global::GRAVE_BONE),
        tube([[0, -0.3, 0.5, 0.8, 0.6], [0, -1.1, 0.62, 0.55, 0.42]], 4).paint(global::GRAVE_BONE),
        lathe([[0.36, 0], [0, 0.1]], 5).turn(86, 26, 0).move(0.41, -0.04, 0.82).paint(bones::HOLLOW).both(),
        lathe([[0.2, 0], [0, 0.08]], 3).turn(90, 0, 0).move(0, -0.55, 0.95).paint(bones::HOLLOW),
    ].scale(radius)
}

/// `count` bones lying every way on a mound of `size`, from its top down to the share `lowest` of its height.
fn strewn(count, size, lowest) {
    let pieces = [];
    for i in 0..count {
        let y = mix(1, lowest, (i + 0.5) / count);
        let out = turned([0, y, sqrt(1 - y * y)], [0, i * 137.5, 0]);
        let place = [out[0] * size[0], out[1] * size[1], out[2] * size[2]];
        let piece = shaft(random(0.42, 0.6), random(0.036, 0.048)).turn(90 + jitter(16), 0, 0).turn(0, random(0, 180), 0);
        pieces.push(piece.tint(mix([1.1, 1.1, 1.1], [0.5, 0.52, 0.56], random(0, 0.7))).aim(place, times(plus(place, out), 2)));
    }
    pieces.paint(global::GRAVE_BONE)
}

/// The dark, glowing mass within a mound of `size`.
fn lump(size) { lathe([[0, -1], [0.85, -0.45], [0.9, 0.35], [0, 1]], 6).crease(90).scale(size) }

add([
    lump([0.54, 0.26, 0.5]).paint(marrow).move(0, 0.22, 0),
    strewn(7, [0.5, 0.36, 0.48], 0.1).move(0, 0.1, 0),
    [40, 125, 150, 215, 240, 320].map(|yaw| shaft(0.52, 0.042).turn(0, jitter(35), 90 + jitter(14)).move(0, 0.1, 0.66).turn(0, yaw, 0))
        .paint(GRAVE_BONE).tint(0.85),
    little_skull(0.14).turn(-45, -130, -15).move(-0.36, 0.36, -0.38),
    little_skull(0.12).turn(-40, -25, -20).move(-0.2, 0.27, 0.46),
    [[0.1, 0.5, 70], [-0.25, 0.48, -40]].map(|b| shaft(0.5, 0.042).turn(80, b[2], 0).move(b[0], 0.1, b[1])).paint(GRAVE_BONE),
    little_skull(0.135).turn(-35, 20, 15).move(0.2, 0.24, 0.52),
].move(0, 0, -0.05).bind("heap"));

// The crest is a giant's ribcage, with the light showing between its ribs.
add([
    lump([0.3, 0.36, 0.4]).paint(marrow).move(0, 0.5, -0.05),
    [[0.14, 0.48], [-0.03, 0.47], [-0.2, 0.41], [-0.36, 0.32]]
        .map(|r| rib(r[1]).scale(0.8, 1, 1).mirror().turn(-14, 0, 0).move(r[1] * 0.78, 0.42, r[0] + 0.06))
        .both().paint(GRAVE_BONE).tint(1.1),
    [[0.86, 0.02], [0.84, -0.13], [0.77, -0.28], [0.66, -0.42]]
        .map(|s| lathe([[0, -0.07], [0.085, 0], [0, 0.22]], 4).turn(-35, 0, 0).move(0, s[0], s[1])).paint(GRAVE_BONE),
].bind("crest"));
add(bones::skull(0.24, eye).tint([0.56, 0.62, 0.74]));

// The flanks are balls of bone that roll.
for side in [["flank_l", 1], ["flank_r", -1]] {
    let way = side[1];
    add([
        lump([0.21, 0.2, 0.21]).paint(marrow),
        strewn(7, [0.24, 0.25, 0.24], -0.5).turn(0, 0, -90 * way),
        little_skull(0.135).turn(-50, 40 * way, 0).move(0.12 * way, 0.2, 0.08 * way),
        little_skull(0.12).turn(110, -30 * way, 0).move(0.12 * way, -0.16, -0.14 * way),
        [20, 140, 260].map(|pitch| rib(0.3).turn(0, 0, -35).move(0.12, 0.04, 0).turn(pitch, 90 - 90 * way, 0)).paint(GRAVE_BONE),
    ].move(at(side[0])).bind(side[0]));
}

add([
    lump([0.28, 0.13, 0.25]).paint(marrow).move(0, 0.03, 0),
    strewn(6, [0.3, 0.18, 0.25], 0.1),
    little_skull(0.13).turn(-45, 150, 10).move(0.16, 0.2, -0.1),
    [[-0.2, 130], [0.05, 80]].map(|r| rib(0.32).turn(0, 0, -30).turn(0, r[1], 0).move(r[0], -0.03, -0.16)).paint(GRAVE_BONE),
].move(0, 0.09, -0.58).bind("tail"));

add([
    limb_bone(at("arm_l"), at("forearm_l")).bind("arm_l"),
    limb_bone(at("forearm_l"), at("hand_l")).bind("forearm_l"),
    claw().move(at("hand_l")).bind("hand_l"),
].paint(GRAVE_BONE).both());
add([
    limb_bone(at("reach"), [-0.46, 0.92, 0.12]),
    limb_bone([-0.46, 0.92, 0.12], [-0.42, 1.0, 0.46]),
    claw().scale(0.85).turn(-10, 0, 20).move(-0.42, 1.0, 0.48),
].paint(GRAVE_BONE).bind("reach"));

let hands = |x, y, z, pitch| #{ hand_l_at: [x, y, z], hand_r_at: [-x, y, z], hand_l: [pitch, 10, 0], hand_r: [pitch, -10, 0] };
let ready = hands.call(0.56, 0.12, 0.8, 0) + #{ head: [-22, 0, 0], jaw: [10, 0, 0] };
clip("idle", 2.6, #{ looped: true }, [
    [0, ready],
    [0.2, ready + #{
        crest: [-5, 6, 5], crest_shift: [0, 0.05, 0], head: [-24, 14, 10], jaw: [28, 0, 0], flank_l: [28, 0, 6], flank_r: [-14, 0, 0],
        reach: [-22, 10, 0], hand_l_at: [0.58, 0.32, 0.92], hand_l: [-35, 10, 0], tail: [0, 9, 0],
    }],
    [0.28, ready + #{ crest: [3, 5, 3], head: [-18, 10, 8], jaw: [2, 0, 0], flank_l: [34, 0, 0], hand_l_at: [0.58, 0.12, 0.92] }, "in"],
    [0.5, ready + #{ crest_shift: [0, -0.04, 0], flank_l: [6, 0, 0], flank_r: [10, 0, 0], reach: [16, -8, 0] }],
    [0.7, ready + #{
        crest: [-5, -6, -5], crest_shift: [0, 0.05, 0], head: [-24, -14, -10], jaw: [28, 0, 0], flank_l: [-16, 0, 0], flank_r: [34, 0, -6],
        reach: [-18, -14, 0], hand_r_at: [-0.58, 0.32, 0.92], hand_r: [-35, -10, 0], tail: [0, -9, 0],
    }],
    [0.78, ready + #{ crest: [3, -5, -3], head: [-18, -10, -8], jaw: [2, 0, 0], flank_r: [38, 0, 0],
        hand_r_at: [-0.58, 0.12, 0.92] }, "in"],
]);

// Each hand in turn is flung ahead and hauls, while the flanks roll once round. A hand's path is its height, reach and pitch.
let fling = curve([[0.12, 0.4, 0], [0.3, 0.36, 35], [0.56, 0.56, -10], [0.66, 0.8, -50], [0.48, 0.98, -40], [0.12, 1.0, 0]], 17);
let haul = [];
for i in 0..8 {
    haul.push([0.12, mix(1.0, 0.4, i / 8.0), 0]);
}
haul += fling;
let heave = curve([[0, 0], [-0.05, 0.07], [0.02, 0.1], [0.09, 0], [0, 0]], 13);
let keys = [];
for i in 0..=24 {
    let share = min(i / 24.0, 0.998);
    let left = haul[i % 24];
    let right = haul[(i + 12) % 24];
    let surge = heave[i % 12];
    let lean = (right[0] - left[0]) * 18;
    keys.push([share, ready + #{
        hand_l_at: [0.54, left[0], left[1]], hand_l: [left[2], 8, 0], hand_r_at: [-0.54, right[0], right[1]], hand_r: [right[2], -8, 0],
        shift: [0, 0, surge[1]], heap: [2, (right[1] - left[1]) * 14, -lean * 0.3],
        crest: [6 - surge[0] * 90, 0, -lean], crest_shift: [0, surge[0], 0.04], head: [-28 + surge[0] * 40, 0, lean],
        jaw: [18 + surge[0] * 220, 0, 0],
        flank_l: [360 * share, 0, 0], flank_r: [360 * share, 0, 0], reach: [10 - surge[0] * 300, lean, 0],
        tail: [0, lean * 1.6, 0], tail_shift: [0, 0, -surge[1] * 1.6],
    }, "linear"]);
}
clip("run", 0.9, #{ looped: true, stride_m: 1.8, events: [[0, "step", "hand_l"], [0.5, "step", "hand_r"]] }, keys);

// It draws itself up into a wave with its arms spread, and breaks over whatever is ahead.
let risen = ready + hands.call(0.92, 1.3, 0.1, -60) + #{
    shift: [0, 0.06, -0.15], heap: [-22, 0, 0], crest: [4, 0, 0], crest_shift: [0, 0.46, 0.1], crest_scale: [1.15, 1.2, 1.1],
    head: [-10, 0, 0], jaw: [48, 0, 0], reach: [-30, 0, 10], tail: [20, 0, 0], tail_shift: [0, 0.12, 0.02],
    flank_l: [-80, 0, 0], flank_r: [-80, 0, 0], flank_l_shift: [0.02, 0.26, 0.04], flank_r_shift: [-0.02, 0.26, 0.04],
    arm_l_shift: [0, 0.42, 0], arm_r_shift: [0, 0.42, 0],
};
let broken = ready + hands.call(0.44, 0.12, 1.4, 0) + #{
    shift: [0, 0, 0.36], heap: [6, 0, 0], crest: [34, 0, 0], crest_shift: [0, -0.02, 0.22], crest_scale: [1.2, 0.95, 1.15],
    head: [-36, 0, 0], jaw: [0, 0, 0], reach: [30, 0, 0], tail: [-6, 0, 0], tail_shift: [0, 0, -0.08],
    flank_l: [100, 0, 0], flank_r: [100, 0, 0], flank_l_shift: [0.12, 0, 0.26], flank_r_shift: [-0.12, 0, 0.26],
    arm_l_shift: [0, 0, 0.2], arm_r_shift: [0, 0, 0.2],
};
clip("swallow", 1, #{ strike: [0.4, 0.6] }, [
    [0, ready],
    [0.07, ready + #{ crest_shift: [0, -0.08, -0.04], crest: [8, 0, 0] }],
    [0.26, risen],
    [0.39, risen + hands.call(0.9, 1.46, -0.02, -75) + #{ heap: [-27, 0, 0], crest_shift: [0, 0.54, 0.12] }],
    [0.47, risen + hands.call(0.7, 1.1, 1.0, -20) + #{
        shift: [0, 0.1, 0.14], heap: [-4, 0, 0], crest: [26, 0, 0], crest_shift: [0, 0.46, 0.2], head: [-26, 0, 0], tail: [0, 0, 0],
        flank_l: [10, 0, 0], flank_r: [10, 0, 0],
    }, "in"],
    [0.54, broken, "linear"],
    [0.6, broken + #{ crest_shift: [0, -0.1, 0.26], flank_l_shift: [0.22, 0, 0.3], flank_r_shift: [-0.22, 0, 0.3] }, "out"],
    [0.72, broken + #{ crest: [24, 0, 0], crest_shift: [0, 0.04, 0.18], jaw: [22, 0, 0] }],
    [0.88, ready + hands.call(0.54, 0.2, 0.95, 10) + #{ shift: [0, 0, 0.08], crest: [-5, 0, 0], crest_shift: [0, 0.05, 0] }],
    [1, ready],
]);

clip("flinch", 0.35, [
    [0, ready],
    [0.16, ready + hands.call(0.7, 0.36, 0.66, -35) + #{
        shift: [0, 0, -0.1], crest: [-16, 8, 6], crest_shift: [0, 0.12, -0.04], head: [-34, -12, 0], jaw: [40, 0, 0], reach: [-30, 0, 14],
        flank_l: [-30, 0, 0], flank_r: [-22, 0, 0], flank_l_shift: [0.1, 0.08, 0], flank_r_shift: [-0.1, 0.06, 0],
        tail_shift: [0, 0.06, -0.06],
    }, "out"],
    [0.62, ready + #{ shift: [0, 0, -0.04], crest: [5, 0, 0], crest_shift: [0, -0.05, 0] }],
    [1, ready],
]);

let slumped = hands.call(0.95, 0.07, 0.85, -18) + #{
    shift: [0, -0.14, 0], crest: [6, 16, 24], crest_shift: [0, -0.24, 0], head: [-45, 20, 30], head_shift: [0, -0.2, 0.36],
    jaw: [40, 10, 0], reach: [40, -30, 30], flank_l: [40, 0, -70], flank_r: [-50, 0, 70], flank_l_shift: [0.3, 0, -0.1],
    flank_r_shift: [-0.3, 0, -0.14], tail: [0, 30, 0], tail_shift: [0, 0.1, -0.2],
    hand_l_bend: [1, 0.1, -0.6], hand_r_bend: [-1, 0.1, -0.6],
};
clip("death", 0.7, [
    [0, ready],
    [0.25, ready + hands.call(0.85, 0.7, 0.6, -50) + #{
        crest_shift: [0, 0.3, 0], head: [-50, 0, 0], jaw: [50, 0, 0], flank_l_shift: [0.16, 0.2, 0], flank_r_shift: [-0.16, 0.2, 0],
    }, "out"],
    [0.62, slumped, "in"],
    [0.76, slumped + #{ crest_shift: [0, -0.18, 0], head_shift: [0, -0.12, 0.34] }, "out"],
    [1, slumped],
]);
