// A flying eye in a scaled shell. From above it is a sooty ball in a star of ember-tipped spines, with a pale eye at its front.
version(1);
import "lib/hover" as hover;
floating();

let shell = material("#4C423C", #{
    metallic: 0.15, roughness: 0.42, grain: 0.45, grain_size_m: 0.1, wear: 1, emission: "#FF8040", glow: 0.012,
});
let flesh = material("#8C5030", #{ roughness: 0.45, grain: 0.45, grain_size_m: 0.07, wear: 0.3, emission: "#FF7028", glow: 0.05 });
let horn = material("#D89048", #{ roughness: 0.5, grain: 0.35, grain_size_m: 0.08, wear: 0.5, emission: "#FF7820", glow: 0.22 });
let white = material("#E4DCC4", #{ roughness: 0.2, grain: 0.25, grain_size_m: 0.06, wear: 0, emission: "#FFF0D0", glow: 0.4 });
let iris = material("#D0B070", #{ roughness: 0.3, wear: 0, emission: "#FFD890", glow: 0.9 });
let blaze = material("#D06010", #{ roughness: 0.3, wear: 0, emission: "#FFA040", glow: 2 });
let black = material("#0C0608", #{ roughness: 0.6, wear: 0 });

let centre = [0, 1.7, 0];
joint("body", "", centre);
joint("head", "body", centre);
for name in ["globe", "upper_lid", "lower_lid"] { joint(name, "head", centre); }
joint("eye", "globe", plus(centre, [0, 0, 0.42]));
gaze(["head"], 35);

/// The point `radius` from the origin, `back` degrees from straight ahead and `round` degrees from the top.
fn orb(radius, back, round) { times([sin(back) * sin(round), sin(back) * cos(round), cos(back)], radius) }

/// The band of a ball about Y through each of `angles` from its top.
fn zone(radius, angles, sides) {
    let profile = [];
    for angle in angles { profile.push([radius * sin(angle), radius * cos(angle)]); }
    lathe(profile, sides).crease(60)
}

/// A keeled scale from `from` to `to` degrees back, whose point lifts off the ball.
fn scute(from, to, round, half) {
    let rings = [];
    for row in [[0, 0.9, 0.47], [0.55, 1.1, 0.505], [1, 0.12, 0.55]] {
        let back = mix(from, to, row[0]);
        let wide = half * row[1];
        rings.push([orb(row[2], back, round - wide), orb(row[2] + 0.035, back, round), orb(row[2], back, round + wide),
            orb(0.42, back, round)]);
    }
    loft(rings).crease(25)
}

let rays = [];
for i in 0..20 { rays.push(if i % 2 == 0 { orb(0.412, 27, i * 18) } else { orb(0.418, 17, i * 18) }); }
let heart = [];
for i in 0..20 { heart.push(orb(0.426, 9, i * 18)); }
add([
    [
        zone(0.4, [100, 75, 54, 34], 14).paint(white).fade([0, 0.3, 0], [0, 0.1, 0], [0.85, 0.7, 0.55]),
        zone(0.405, [36, 31], 14).paint(black),
        zone(0.41, [32, 21, 10], 14).paint(iris),
    ].turn(90, 0, 0),
    loft([rays, heart]).paint(blaze),
].move(centre).bind("globe"));
add(tube([[0, -0.18, -0.035, 0, 0], [0, -0.09, -0.004, 0.04, 0.014], [0, 0, 0.004, 0.055, 0.016], [0, 0.09, -0.004, 0.04, 0.014],
    [0, 0.18, -0.035, 0, 0]], 6).move(at("eye")).paint(black).bind("eye"));

// Each lid is half a ball, and pitches shut by 36 degrees.
let lid = [
    zone(0.445, [86, 66, 44, 20], 14).paint(flesh),
    lathe([[0.44, 0], [0.462, 0.018], [0.44, 0.045]], 14).crease(60).paint(shell).tint(0.35),
];
add(lid.turn(-36, 0, 0).move(centre).bind("upper_lid"));
add(lid.turn(216, 0, 0).move(centre).bind("lower_lid"));

let scutes = [];
for i in 0..8 {
    scutes.push(scute(64, 112, i * 45, 22));
    scutes.push(scute(96, 142, i * 45 + 22.5, 22).tint(0.85));
    if i < 6 { scutes.push(scute(128, 170, i * 60, 30).tint(0.72)); }
}
add([
    zone(0.465, [66, 90, 120, 150, 180], 12).turn(90, 0, 0).paint(shell).tint(0.3),
    scutes.paint(shell),
    lathe([[0.38, 0.22], [0.44, 0.26], [0.485, 0.19]], 12).turn(90, 0, 0).crease(40).paint(shell).tint(1.3),
    // The brows meet in a scowl.
    tube([orb(0.48, 44, 0) + [0.03], orb(0.49, 54, 26) + [0.055], orb(0.52, 70, 48) + [0]], 4).paint(horn).tint(0.7).both(),
    tube([orb(0.46, 64, 150) + [0.05], orb(0.56, 54, 154) + [0.035], orb(0.62, 40, 156) + [0]], 4).paint(horn).both(),
    tube([orb(0.45, 180, 0) + [0.09], [0, 0.02, -0.62, 0.05], [0, 0.1, -0.84, 0]], 5).paint(horn),
].move(centre).bind("head"));
for round in [-70, 0, 70] {
    add(tube([orb(0.48, 124, round) + [0.06], orb(0.63, 130, round) + [0.036], orb(0.8, 140, round) + [0]], 4).paint(horn).tint(0.8)
        .move(centre).bind("head"));
}

let halo = [[0, 0.76], [32, 0.88], [-32, 0.88], [64, 0.92], [-64, 0.92], [96, 0.9], [-96, 0.9], [128, 0.78], [-128, 0.78]];
for (spine, index) in halo {
    let round = spine[0];
    joint(`spine${index}`, "head", plus(centre, orb(0.46, 88, round)));
    add(tube([orb(0.44, 88, round) + [0.075], orb(0.56, 92, round) + [0.06], orb(mix(0.56, spine[1], 0.5), 95, round) + [0.038],
        orb(spine[1], 92, round) + [0]], 5).crease(80).paint(horn).fade(orb(0.66, 90, round), orb(0.48, 90, round), [0.2, 0.16, 0.14])
        .move(centre).bind(`spine${index}`));
}

let yaws = [32, 92, 150, 210, 268, 328];
for (yaw, index) in yaws {
    let end = [0.55, 0.4, 0.28, 0.36, 0.46, 0.5][index];
    let points = [];
    for point in [[0, 1.3, 0.2], [0, mix(1.3, end, 0.5), 0.27], [0, end, 0.3]] { points.push(turned(point, [0, yaw, 0])); }
    hover::strand(index, "body", points);
    let path = [[0, 1.42, 0.15, 0.085], [0.02, mix(1.3, end, 0.25), 0.27, 0.066], [-0.04, mix(1.3, end, 0.6), 0.24, 0.046],
        [0.03, end + 0.06, 0.28, 0.03], [0.09, end, 0.4, 0]];
    add(tube(curve(path, 8), 5).crease(90).turn(0, yaw, 0).paint(flesh).fade([0, 1.1, 0], [0, 0.3, 0], [0.4, 0.4, 0.4])
        .skin([`strand${index}`, `tip${index}`], 0.2));
}

/// The spines tipped forward by `degrees` and grown by `size`.
fn bristle(halo, degrees, size) {
    let pose = #{};
    for (spine, index) in halo {
        pose[`spine${index}`] = hover::swing([sin(spine[0]), cos(spine[0]), 0], [0, 0, 1], degrees);
        pose[`spine${index}_scale`] = [size, size, size];
    }
    pose
}

/// The lids, from wide open at -1 to shut at 1. The eye sinks behind them as they close.
fn lids(shut) { #{ upper_lid: [36 * shut, 0, 0], lower_lid: [-36 * shut, 0, 0], globe_shift: [0, 0, -0.012 - 0.018 * shut] } }

// The ball tips back, so that the iris shows from above. The eye darts and holds, and blinks once.
let ready = hover::strands(yaws, 4, 4, 4, 6, 0) + #{ head: [-22, 0, 0] } + lids(0);
let keys = [];
// The share, the rise, the eye's yaw and the lids.
for key in [[0, 0, 0, 0], [0.16, 0.05, 0, 0], [0.2, 0.06, 20, 0.1], [0.4, 0.04, 20, 0.2], [0.44, 0.03, -18, 0], [0.62, -0.04, -18, 0.1],
    [0.74, -0.05, -18, 0], [0.78, -0.05, -8, 1], [0.85, -0.04, 0, 0]] {
    keys.push([key[0], ready + hover::strands(yaws, 4, 4, 4, 6, key[0]) + lids(key[3]) + bristle(halo, -120 * key[1], 1)
        + #{ shift: [0, key[1], 0], globe: [0, key[2], 0], head: [-22, key[2] * 0.3, key[2] * 0.2] }]);
}
clip("idle", 3, #{ looped: true }, keys);

// It swims: the tentacles gather, then snap back and drive it on.
for gait in [["walk", 1.5, 2.15, 0.5], ["run", 0.9, 3.24, 1.0]] {
    let haste = gait[3];
    let keys = [];
    // The share, the surge, and the tentacles' spread and curl.
    for key in [[0, 0, 0, 4], [0.2, -0.03, 10, -4], [0.42, -0.06, 18, -16], [0.6, 0.04, 0, 14], [0.8, 0.06, -6, 2]] {
        keys.push([key[0], hover::strands(yaws, key[2], key[3], 20 * haste, 5, key[0]) + lids(0.15) + bristle(halo, key[2] - 22 * haste, 1)
            + #{ shift: [0, key[1] * 0.7, key[1]], body: [24 * haste, 0, 0], head: [-22 - 17 * haste, 0, 0] }]);
    }
    clip(gait[0], gait[1], #{ looped: true, stride_m: gait[2] }, keys);
}

let wide = hover::strands(yaws, 42, 34, -6, 5, 0.3) + lids(-0.6) + bristle(halo, 14, 1.5) + #{
    shift: [0, 0.14, -0.3], body: [-10, 0, 0], head: [-16, 0, 0], head_scale: [1.08, 1.08, 1.08], eye_scale: [0.5, 1.05, 1],
};
let strained = wide + hover::strands(yaws, 52, 48, -6, 5, 0.7) + lids(-0.75) + bristle(halo, 20, 1.7)
    + #{ shift: [0, 0.18, -0.38], head_scale: [1.15, 1.15, 1.15], eye_scale: [0.2, 1.05, 1] };
clip("glare", 1.53, #{ strike: [0.555, 0.61] }, [
    [0, ready],
    [0.1, ready + hover::strands(yaws, -4, -8, 4, 4, 0.1) + lids(0.85) + bristle(halo, -30, 0.9)
        + #{ shift: [0, -0.06, 0.03], head: [-8, 0, 0], head_scale: [0.94, 0.94, 0.94] }],
    [0.26, wide],
    [0.5, strained],
    [0.555, strained + bristle(halo, 40, 1.6)
        + #{ shift: [0, 0.04, 0.1], body: [10, 0, 0], head: [-8, 0, 0], head_scale: [1, 1, 1.2] }, "in"],
    [0.61, hover::strands(yaws, 10, 0, -28, 5, 0.9) + lids(0.3) + bristle(halo, 30, 1.2)
        + #{ shift: [0, 0.14, -0.48], body: [-18, 0, 0], head: [-22, 0, 0], head_scale: [1.12, 1.12, 0.82], eye_scale: [2, 1, 1] }, "out"],
    [0.78, ready + lids(0.6) + bristle(halo, -22, 1) + #{ shift: [0, -0.07, -0.26], body: [6, 0, 0] }],
    [1, ready],
]);

let struck = hover::strands(yaws, 22, 24, -14, 8, 0.5) + lids(0.9) + bristle(halo, 24, 1.1)
    + #{ shift: [0, 0.05, -0.22], body: [-14, 0, 8], head: [-28, -14, 6], head_scale: [1.1, 1.08, 0.84] };
clip("flinch", 0.35, [
    [0, ready],
    [0.16, struck, "out"],
    [0.55, ready + lids(0.5) + #{ shift: [0, 0, -0.1], body: [4, 0, -4] }],
    [1, ready],
]);

// It spins down, bounces with its eye to the sky, and sags shut in a star of spines and tentacles.
let landed = hover::strands(yaws, 76, 14, 0, 0, 0) + lids(-0.4) + #{
    shift: [0, -1.42, 0], body: [0, 720, 0], head: [-78, 0, 0], head_scale: [1.2, 1.2, 0.7], eye_scale: [2, 1, 1],
};
let flat = landed + lids(1) + bristle(halo, -4, 0.9) + #{
    shift: [0, -1.58, 0], head: [-84, 0, 8], head_scale: [1.14, 1.08, 0.42], eye_scale: [1, 1, 1],
};
for index in 0..yaws.len() {
    landed[`strand${index}_shift`] = [0, 0.24, 0];
    flat[`strand${index}_shift`] = [0, 0.38, 0];
}
clip("death", 1.7, [
    [0, ready],
    [0.1, wide + #{ shift: [0, 0.24, -0.12], body: [-14, 30, 10], globe: [-20, 0, 0] }, "out"],
    [0.27, wide + hover::strands(yaws, 60, 20, 0, 8, 0.6)
        + #{ shift: [0.14, 0, -0.06], body: [10, 330, -16], head: [-40, 0, 0] }, "linear"],
    [0.44, landed + #{ body: [0, 640, 0] }, "in"],
    [0.54, landed + hover::strands(yaws, 66, 40, 0, 6, 0.2)
        + #{ shift: [0, -1.12, 0], body: [0, 695, 6], head_scale: [0.98, 0.98, 1.04] }, "out"],
    [0.63, landed, "in"],
    [0.74, landed + lids(0.1) + bristle(halo, 22, 1) + #{ shift: [0, -1.44, 0], head_scale: [1.1, 1.1, 0.8], globe: [-22, 10, 0] }],
    [0.94, flat],
    [1, flat],
]);
