// The dead king of the ice. From above he is a crimson cloak edged in pale fur, under a crown of icicles, beside a blue hammer.
version(1);
import "lib/biped" as biped;
import "lib/cloth" as cloth;
import "lib/colossus" as colossus;

let frosted = material("#A4B2C0", #{
    metallic: 0.3, roughness: 0.45, grain: 0.5, grain_size_m: 0.13, wear: 0.7, emission: "#C0D8F0", glow: 0.03, gathers: 0.3,
});
let blued = material("#20283C", #{ metallic: 0.4, roughness: 0.5, grain: 0.4, grain_size_m: 0.1, wear: 1, gathers: 0 });
let mail = material("#181C28", #{ metallic: 0.3, roughness: 0.65, grain: 0.8, grain_size_m: 0.04, wear: 0.2, gathers: 0 });
let ice = material("#4C84BC", #{
    roughness: 0.2, grain: 0.3, grain_size_m: [0.08, 0.4, 0.08], wear: 0.6, emission: "#58B0F0", glow: 0.09, gathers: 0,
});
let rime = material("#DCECF8", #{ roughness: 0.25, wear: 0.4, emission: "#C0E4FF", glow: 0.4, gathers: 0 });
let glacier = material("#2868C0", #{
    roughness: 0.18, grain: 0.5, grain_size_m: 0.22, wear: 0.9, emission: "#1878FF", glow: 1.5, emission_cover: 0.5, gathers: 0,
});
let crimson = material("#621220", #{
    roughness: 0.95, grain: 0.4, grain_size_m: 0.3, wear: 0, emission: "#D02040", glow: 0.014, gathers: 0,
});
let fur = material("#BCBCBC", #{
    roughness: 1, grain: 0.6, grain_size_m: [0.05, 0.16, 0.05], wear: 0.2, emission: "#E8E4E0", glow: 0.035, gathers: 0,
});
let hollow = material("#0C0C14", #{ roughness: 1, wear: 0, gathers: 0 });
let eye = material("#400810", #{ roughness: 1, emission: "#D02040", glow: 2, wear: 0, gathers: 0 });

biped::joints(#{ hips_m: 1.9, neck_m: 3.06, shoulders_m: 1.16, pelvis_m: 0.48, arm_m: 1.5 });
joint("hammer", "hand_r", at("hand_r"));
joint("weapon", "hammer", plus(at("hand_r"), [0, 0, 1.9]));
joint("crown", "head", [0, 3.5, 0.05]);
joint("eyes", "head", [0, 3.36, 0.15]);
joint("beard", "head", [0, 3.16, 0.26]);
joint("tabard", "hips", [0, 1.86, 0.27]);
spring("tabard", [0, 0.8, 0.42], #{ hertz: 2.2, damping: 0.45, limit: 30, guard: [0, 0, -1] });
seed(9);

/// A five-sided shard of ice from `from` to a point at `to`, clear and deep at its root.
fn crystal(from, to, radius) {
    let long = distance(from, to);
    lathe([[radius * 0.7, 0], [radius, long * random(0.5, 0.68)], [0, long]], 5).crease(8).scale(1, 1, 0.82)
        .fade([0, long * 0.9, 0], [0, 0, 0], [0.3, 0.55, 0.85]).turn(0, random(0, 72), 0).aim(from, to)
}

fn icicle(from, to, radius) {
    let long = distance(from, to);
    lathe([[radius * 0.8, 0], [radius, long * 0.14], [radius * 0.55, long * 0.5], [0, long]], 5).crease(20)
        .fade([0, long * 0.6, 0], [0, 0, 0], [0.55, 0.75, 0.95]).tint(1.3).aim(from, to)
}

/// Plate that comes to a keel in front, through rising `levels`: [y, half width, z of the keel, z of the back].
fn keeled(levels) {
    let rings = [];
    for level in levels {
        let y = level[0];
        let x = level[1];
        rings.push([[0, y, level[2]], [x * 0.72, y, level[2] * 0.62], [x, y, 0], [x * 0.7, y, level[3] * 0.8],
            [0, y, level[3]], [x * -0.7, y, level[3] * 0.8], [-x, y, 0], [x * -0.72, y, level[2] * 0.62]]);
    }
    loft(rings).crease(25)
}

// A closed helm with a scowling slit, a beard of icicles, and a crown of them that spreads like a star.
add([
    keeled([[3.06, 0.15, 0.25, -0.14], [3.2, 0.21, 0.31, -0.2], [3.46, 0.235, 0.29, -0.23], [3.58, 0.19, 0.2, -0.19],
        [3.66, 0.06, 0.06, -0.06]]).paint(frosted).tint(0.4).fade([0, 3.46, 0], [0, 3.58, 0], 0.3),
    blade([[0, -0.26], [0.04, -0.04], [0.035, 0.14], [-0.035, 0.14], [-0.04, -0.04]], 0.07, 0.025).move(0, 3.38, 0.305)
        .paint(frosted).tint(1.3),
    [
        plate([[0, -0.08], [0.19, -0.03], [0.21, 0.09], [0, 0.03]], 0.03).move(0, 3.35, 0).paint(hollow).bind("head"),
        plate([[0.04, -0.045], [0.16, -0.012], [0.185, 0.06], [0.04, 0.01]], 0.06).move(0, 3.35, 0).paint(eye).bind("eyes"),
        block([0.025, 0.1, 0.03]).move(0.07, 3.2, 0).repeat(2, [0.06, 0.015, 0]).paint(hollow),
    ].turn(0, 35, 0).move(0, 0, 0.298).both(),
].move(0, -3.06, 0).scale(1.3, 1.15, 1.3).move(0, 3.06, 0.04).bind("head"));
let crown = [lathe([[0.235, 3.46], [0.27, 3.48], [0.29, 3.57], [0.24, 3.57], [0.235, 3.46]], 10).crease(25).paint(blued)];
for i in 0..10 {
    let tip = if i == 0 { [0, 4.2, 0.4] } else if i % 2 == 0 { [0, 4.14, 0.54] } else { [0, 3.9, 0.58] };
    crown.push(icicle([0, 3.5, 0.25], tip, if i % 2 == 0 { 0.075 } else { 0.058 }).turn(0, 36 * i, 0).paint(rime));
}
add([crown, blade([[0, -0.07], [0.055, 0], [0, 0.1], [-0.055, 0]], 0.08, 0.04).move(0, 3.53, 0.32).paint(eye)].scale(1.25, 1, 1.25)
    .move(0, 0.07, 0.05).bind("crown"));
add([
    icicle([0, 3.17, 0.31], [0, 2.36, 0.66], 0.085),
    [icicle([0.09, 3.16, 0.27], [0.12, 2.52, 0.58], 0.07), icicle([0.16, 3.19, 0.2], [0.24, 2.7, 0.48], 0.06),
        icicle([0.2, 3.24, 0.12], [0.32, 2.9, 0.34], 0.05)].both(),
].paint(rime).tint(0.7).bind("beard"));

// A wedge of a breastplate, ribbed like the chest inside it, over a starved waist.
let ribs = [];
for i in 0..3 {
    let x = 0.47 - i * 0.07;
    let y = 2.74 - i * 0.15;
    ribs.push(tube([[0.02, y - 0.1, 0.41 - i * 0.03, 0.025], [x * 0.74, y, 0.26 - i * 0.02, 0.035], [x + 0.02, y + 0.05, 0, 0.03]], 4));
}
add([
    keeled([[2.26, 0.25, 0.27, -0.18], [2.5, 0.38, 0.38, -0.25], [2.78, 0.5, 0.4, -0.29], [2.98, 0.44, 0.24, -0.24],
        [3.06, 0.2, 0.14, -0.15]]).paint(blued),
    ribs.both().paint(frosted).tint(0.6),
    lathe([[0.27, 2.96], [0.2, 3.04], [0.22, 3.14], [0.15, 3.14]], 8).crease(25).paint(blued),
].bind("chest"));
add(tube([[0, 1.7, 0, 0.3, 0.2], [0, 2.1, 0, 0.2, 0.16], [0, 2.45, 0, 0.24, 0.17]], 8).paint(mail).skin(["hips", "spine", "chest"], 0.1));
add(keeled([[0, 0.22, 0.22, -0.17], [0.13, 0.265, 0.27, -0.2]]).move(0, 2.04, 0).repeat(2, [0, 0.12, 0]).paint(blued)
    .bind("spine"));
add([
    keeled([[1.84, 0.36, 0.3, -0.26], [1.98, 0.31, 0.28, -0.23], [2.03, 0.24, 0.22, -0.18]]).paint(blued),
    blade([[0, -0.2], [0.13, 0], [0, 0.14], [-0.13, 0]], 0.12, 0.08).move(0, 1.92, 0.32).paint(glacier),
].bind("hips"));
add(cloth::rag(0.42, 1.15).turn(-8, 0, 0).move(at("tabard")).paint(crimson).bind("tabard"));
let tasset = [[-0.14, 0], [0.14, 0], [0.2, -0.5], [0, -0.82], [-0.2, -0.5]];
for yaw in [52, 104] {
    add([blade(tasset, 0.07, 0.05).paint(blued), blade(tasset, 0.07, 0.04).scale(0.9, 0.5, 1).move(0, 0.02, 0.05).paint(frosted).tint(0.35)]
        .turn(-17, 0, 0).move(0, 1.9, 0.33).turn(0, yaw, 0).skin(["hips", "thigh_l"], 0.4).both());
}

// Pauldrons: ice that has burst out of the plate, no two shards alike.
for side in [1, -1] {
    let shards = [];
    for shard in [[0.68, 0, 1.32, 3.66, -0.1, 0.17], [0.74, 0.02, 1.42, 3.3, 0.04, 0.15], [0.64, -0.14, 1.02, 3.5, -0.56, 0.13],
        [0.68, 0.14, 1.06, 3.36, 0.46, 0.12], [0.58, -0.04, 0.8, 3.42, -0.16, 0.1], [0.78, -0.1, 1.26, 3.04, -0.36, 0.1],
        [0.8, 0.1, 1.2, 2.96, 0.3, 0.09], [0.54, 0.14, 0.64, 3.3, 0.32, 0.07]] {
        shards.push(crystal([shard[0], 2.94, shard[1]], [shard[2] + jitter(0.05), shard[3] + jitter(0.07), shard[4] + jitter(0.05)],
            shard[5]));
    }
    for i in 0..5 {
        let root = plus([0.68, 2.8, 0], turned([0, 0, 0.3], [0, 20 + i * 35, 0]));
        shards.push(icicle(root, plus(root, [0.02, random(-0.42, -0.22), 0]), 0.04));
    }
    let pauldron = [
        [lathe([[0.34, -0.08], [0.3, 0.1], [0.17, 0.22], [0, 0.25]], 7).crease(20).paint(blued), colossus::band(0.37, 0.09, 7)
            .move(0, -0.07, 0)
            .paint(blued)].turn(0, 0, -22).move(0.66, 2.92, 0),
        shards.paint(ice).move(-0.68, -2.94, 0).scale(0.8).move(0.8, 2.96, 0),
    ].bind("chest");
    add(if side > 0 { pauldron } else { pauldron.mirror() });
}

// Long plated limbs, with spurs of ice at the elbows and knees.
add([
    [lathe([[0.19, -0.05], [0.15, 0.75]], 7).paint(mail), lathe([[0.18, 0.14], [0.25, 0.2], [0.21, 0.6], [0.15, 0.65]], 6)
        .crease(25).paint(frosted).tint(0.8)]
        .aim(at("arm_l"), at("forearm_l")).bind("arm_l"),
    [
        [
            lathe([[0, -0.2], [0.21, -0.07], [0.21, 0.06], [0.15, 0.14]], 6).crease(25).paint(blued),
            lathe([[0.17, 0.1], [0.27, 0.16], [0.21, 0.42], [0.16, 0.62], [0.19, 0.66]], 6).crease(25).paint(frosted),
        ].aim(at("forearm_l"), at("hand_l")),
        crystal(at("forearm_l"), plus(at("forearm_l"), [0.26, 0.14, -0.16]), 0.07).paint(ice),
    ].bind("forearm_l"),
    [
        block([0.32, 0.33, 0.36], 0.09).move(0.02, 0.03, 0).paint(blued),
        colossus::band(0.2, 0.075, 6).turn(90, 0, 0).move(0, -0.02, -0.12).repeat(4, [0, 0, 0.08]).paint(frosted),
    ].move(at("hand_l")).bind("hand_l"),
].both());
add([
    [lathe([[0.17, -0.05], [0.12, 0.8]], 7).paint(mail), lathe([[0.2, 0.15], [0.19, 0.4], [0.14, 0.72]], 6).crease(25).paint(blued)]
        .aim(at("thigh_l"), at("shin_l")).bind("thigh_l"),
    [
        keeled([[0.2, 0.13, 0.15, -0.13], [0.34, 0.11, 0.13, -0.11], [0.76, 0.17, 0.22, -0.16], [0.98, 0.14, 0.2, -0.08]])
            .move(0.315, 0, 0).paint(frosted),
        lathe([[0, -0.17], [0.16, -0.07], [0.16, 0.06], [0, 0.17]], 6).crease(25).move(at("shin_l")).paint(blued),
        crystal(plus(at("shin_l"), [0, -0.1, 0.1]), plus(at("shin_l"), [0.03, 0.3, 0.27]), 0.09).paint(ice),
    ].bind("shin_l"),
    [
        keeled([[0, 0.17, 0.58, -0.19], [0.07, 0.17, 0.55, -0.19], [0.19, 0.14, 0.28, -0.16], [0.3, 0.11, 0.14, -0.12]]).paint(frosted),
        keeled([[0.1, 0.18, 0.42, -0.2], [0.16, 0.17, 0.38, -0.19]]).paint(blued),
    ].move(0.335, 0, 0).bind("foot_l"),
].fade([0, 1.4, 0], [0, 0, 0], 0.45).both());

// The cloak hangs on five chains of three springs, which swing at different rates so that it ripples.
let cut = #{
    top: [3.04, -0.02, 0.42, 0.26, 84], bulge: [2.5, -0.16, 0.9, 0.52, 80], hem: [0.14, -0.32, 1.42, 0.9, 78],
    folds: 6, fold_m: 0.16, taper: 0.04,
};
let pleats = [];
for column in 0..5 {
    let across = (column - 2) * 0.45;
    let downs = [0.04, 0.46, 0.76, 1];
    for row in 0..3 {
        let name = "cloak" + column + "_" + row;
        joint(name, if row == 0 { "chest" } else { pleats[-1] }, cloth::point_on(cut, across, downs[row], 0));
        spring(name, cloth::point_on(cut, across, downs[row + 1], 0),
            #{ hertz: 2.4 - row * 0.3 + jitter(0.2), damping: 0.55 - row * 0.06, limit: 14 + row * 6, guard: [across * -0.6, 0, 1] });
        pleats.push(name);
    }
}
let grid = [];
let lengths = [];
for column in 0..=36 {
    lengths.push(if column % 2 == 0 { random(0.98, 1.01) } else { random(0.9, 0.96) });
}
for down in [0, 0.12, 0.24, 0.36, 0.47, 0.58, 0.68, 0.77, 0.85, 1] {
    let line = [];
    for column in 0..=36 {
        line.push(cloth::point_on(cut, column / 18.0 - 1, if down == 1 { lengths[column] } else { down }, 0));
    }
    grid.push(line);
}
add(sheet(grid, 0.035).paint(crimson).fade([0, 0.95, 0], [0, 0.1, 0], [0.55, 0.9, 1.1]).skin(pleats, 0.25));

/// A thick band of fur over the cloak, through `rows`: [share down, metres proud, how much farther every other tuft hangs].
fn pelt(cut, rows, columns) {
    let grid = [];
    for row in rows {
        let line = [];
        for column in 0..=columns {
            line.push(cloth::point_on(cut, column * 2.0 / columns - 1, row[0] + row[2] * (column % 2), row[1] + jitter(0.015)));
        }
        grid.push(line);
    }
    sheet(grid, 0.06).crease(80)
}

// Pale fur bounds the crimson on every side: a hem, a facing down each edge, and a broad collar.
add(pelt(cut, [[0.78, 0.02, 0.02], [0.83, 0.1, 0], [0.92, 0.11, 0], [0.99, 0.04, 0.02]], 36).paint(fur).skin(pleats, 0.25));
add(tube([0.1, 0.24, 0.36, 0.47, 0.58, 0.68, 0.77, 0.87, 0.98].map(|down| cloth::point_on(cut, 1, down, 0.02) + [0.1]), 6).crease(80)
    .both().paint(fur).skin(pleats, 0.25));
add(pelt(cut, [[0, 0.02, 0], [0.05, 0.17, 0], [0.16, 0.18, 0], [0.27, 0.08, 0.05]], 20).paint(fur).bind("chest"));
add(union([ellipsoid(0.42, 0.2, 0.36).turn(0, 0, -14).move(0.58, 3.04, -0.06).both(), ellipsoid(0.6, 0.14, 0.3).move(0, 2.98, -0.2)], 0.1)
    .noise(0.03, 0.12).mesh(0.035, 700).paint(fur).bind("chest"));

// The hammer is made upright, with its faces toward either side, and is laid in the fist with one face down.
let cheek = loft([[0.14, 0.3, 0], [0.36, 0.38, 4], [0.68, 0.52, -3], [0.76, 0.4, 3]].map(|level| {
    let ring = [];
    for i in 0..8 {
        ring.push(turned([0, level[0] + jitter(0.02), level[1] + jitter(0.02)], [0, i / 2 * 90 + 34 + i % 2 * 22 + level[2], 0]));
    }
    ring
})).crease(6);
let spurs = [];
for i in 0..4 {
    spurs.push(crystal([0, 0.16, 0.2], [0, random(0.46, 0.6), random(0.5, 0.58)], 0.1).turn(0, i * 90 + jitter(10), 0));
}
add([
    lathe([[0.1, -0.62], [0.11, 1.7]], 8).paint(frosted).tint(0.9),
    colossus::band(0.14, 0.1, 8).move(0, -0.6, 0).repeat(2, [0, 1.5, 0]).paint(blued),
    lathe([[0.1, 1.2], [0.17, 1.28], [0.13, 1.36], [0.23, 1.6]], 6).crease(25).paint(frosted),
    crystal([0, -0.58, 0], [0, -0.86, 0], 0.1).paint(glacier),
    crystal([0, 2.15, 0], [0, 2.5, 0], 0.12).paint(ice),
    [
        [cheek.paint(glacier), spurs.paint(rime), colossus::band(0.37, 0.08, 8).move(0, 0.15, 0).paint(frosted)].turn(0, 0, 90).both(),
        colossus::band(0.34, 0.3, 8).turn(0, 0, 90).paint(blued),
    ].move(0, 1.9, 0),
].turn(0, -90, -90).move(at("hand_r")).bind("hammer"));

/// Hangs the cloak from `pose`, and lays what is too long on the floor. The pose's `billow` is how many degrees the wind lifts it,
/// how many it swings toward his left, and the height of whatever its middle lies on.
fn draped(pose) {
    let billow = pose.remove("billow");
    let lean = colossus::lean(pose);
    for column in 0..5 {
        let name = "cloak" + column + "_";
        let rests = [at(name + 0), at(name + 1), at(name + 2)];
        rests.push(plus(rests[2], times(minus(rests[2], rests[1]), 0.98)));
        let heaped = billow[2] * [0, 0.8, 1, 0.8, 0][column];
        let y = colossus::placed(pose, rests[0])[1];
        let above = lean;
        for row in 0..3 {
            let drop = rests[row][1] - rests[row + 1][1];
            let back = rests[row][2] - rests[row + 1][2];
            let long = sqrt(drop * drop + back * back);
            let rest = atan(back, drop);
            let room = max(-0.3, min(1, (y - 0.14 - heaped * [1, 0.75, 0.3][row]) / long));
            let hung = min(86, rest + max(lean * [0.8, 0.2, 0][row], lean * 0.1) + billow[0] * (0.5 + row * 0.35));
            let slope = max(hung, atan(sqrt(1 - room * room), room));
            let spread = if row == 0 { (column - 2) * min(6, max(0, slope - rest) * 0.16) } else { 0 };
            pose[name + row] = [slope - rest - above, 0, billow[1] * 0.4 + spread];
            above = slope - rest;
            y -= long * cos(slope);
        }
    }
    pose.tabard = [max(0, 1 - lean / 80.0) * (pose.shift[1] * 45 - pose.hips[0]), 0, 0];
    pose.beard = [max(0, pose.head[0]) * -0.9 + max(0, -pose.head[0] - lean) * 0.55, 0, 0];
    pose
}

fn act(name, seconds, options, keys) {
    for i in 0..keys.len() {
        keys[i][1] = draped(keys[i][1]);
    }
    biped::act(name, seconds, options, keys);
}

/// The hammer in his right hand at `point`, slid out through it by `slide`. Pitch -90 stands it upright, and roll 90 lays its faces level.
fn holding(point, turn, slide) { #{ hand_r_to: point, hand_r: turn, hammer_shift: [0, 0, slide] } }

/// The same in both hands.
fn gripping(point, turn, slide) { holding(point, turn, slide) + #{ grip: -0.4 } }

fn left(point, turn) { #{ hand_l_to: point, hand_l: turn } }

fn wind(lift, swing) { #{ billow: [lift, swing, 0] } }

let standing = colossus::feet(0.44, 0.26, -0.26) + colossus::trunk([0, -0.09, 0], [5, -10, 0], [-8, 10, 0]) + wind(0, 0)
    + #{ hand_l_bend: [0.8, -0.4, -0.7], hand_r_bend: [-0.8, -0.4, -0.7] };
let ready = standing + holding([-0.52, 2.0, 0.6], [-20, -62, 20], -0.62) + #{ grip: -0.85 };
let high = #{ hand_l_bend: [1, 0, 0.3], hand_r_bend: [-1, 0, 0.3] };
let knee_r = biped::foot("r", -0.34, 0.24, -0.92, [62, 0, 0]);
let knee_l = biped::foot("l", 0.34, 0.24, -0.92, [62, 0, 0]);
let kneeling = standing + biped::foot("l", 0.46, 0, 0.66, [0, 14, 0]) + knee_r;

act("idle", 3.6, #{ looped: true }, [
    [0, ready],
    [0.35, ready + colossus::trunk([0.03, -0.06, 0], [1, -8, 0], [-8, 18, 0]) + wind(4, 3)
        + holding([-0.5, 2.07, 0.6], [-23, -62, 20], -0.62)],
    [0.55, ready + colossus::trunk([0.02, -0.08, 0], [3, -9, 0], [-6, 16, 2]) + wind(1, 0)],
    [0.8, ready + colossus::trunk([-0.02, -0.12, 0], [7, -12, 0], [-7, 2, -2]) + wind(3, -3)
        + holding([-0.53, 1.95, 0.6], [-18, -62, 20], -0.62)],
]);

// He does not hurry: long level strides, with the hammer carried across him and the cloak streaming.
for gait in [
    #{ name: "run", speed: 3.8, stride_m: 4.0, stance: 0.4167, ahead_m: 0.76, lift_m: 0.42, lean: 14, force: 1.0 },
    #{ name: "walk", speed: 1.52, stride_m: 2.5, stance: 0.5833, ahead_m: 0.68, lift_m: 0.24, lean: 7, force: 0.45 },
] {
    let force = gait.force;
    let pose = ready + colossus::trunk([0, -0.14 - 0.07 * force, 0], [gait.lean, -6, 0], [-gait.lean - 3, 6, 0]) + wind(10 * force, 0)
        + holding([-0.52, 1.98, 0.66 + 0.12 * force], [-28, -64, 20], -0.62);
    act(gait.name, gait.stride_m / gait.speed, colossus::striding(gait),
        colossus::strides(pose, gait + #{ apart_m: 0.3, kick: 70, toe_m: 0.5 }, [
            ["shift", [0, -0.055, 0], 2, 0.06], ["shift", [0.05, 0, 0], 1, 0.22], ["hips", [0, -11, 0], 1, 0],
            ["chest", [0, 13 + 6 * force, 0], 1, 0.02], ["chest", [2, 0, 0], 2, 0.12], ["head", [0, -2 - 6 * force, 0], 1, 0.02],
            ["hand_r_to", [0, -0.05, 0], 2, 0.12], ["hand_r_to", [0.05, 0, 0.08], 1, 0.04], ["hand_r", [3, 0, 0], 2, 0.2],
            ["hand_r", [0, 7 * force, 0], 1, 0.08], ["billow", [3 * force, 0, 0], 2, 0.3], ["billow", [0, 4, 0], 1, 0.4],
        ]));
}

act("flinch", 0.35, #{}, [
    [0, ready],
    [0.2, ready + colossus::trunk([0, -0.1, -0.1], [-5, -4, 3], [-20, 0, -6]) + holding([-0.52, 2.1, 0.48], [-26, -60, 20], -0.62), "out"],
    [0.65, ready + colossus::trunk([0, -0.12, 0], [8, -11, 0], [-3, 10, 2])],
    [1, ready],
]);

let lifting = standing + colossus::trunk([0, -0.12, -0.08], [0, -20, 0], [-6, 18, 0]) + gripping([-0.42, 2.85, 0.75], [-78, -30, 10], -0.3);
let overhead = standing + high + colossus::trunk([0, -0.06, -0.16], [-12, -10, 0], [2, 10, 0])
    + gripping([-0.22, 4.02, 0.02], [-140, 8, 0], 0);
let drawn = overhead + colossus::trunk([0, -0.06, -0.22], [-20, -12, 0], [8, 12, 0]) + gripping([-0.2, 3.98, -0.35], [-166, 8, 0], 0.05);
let lunging = standing + biped::foot("l", 0.46, 0, 0.95, [0, 8, 0]);
let stepping = biped::foot("l", 0.45, 0.26, 0.6, [4, 10, 0]);
let falling = standing + high + colossus::trunk([0, -0.2, 0.12], [12, -2, 0], [-12, 2, 0]) + wind(10, 0)
    + gripping([-0.08, 3.3, 1.25], [-62, 2, 0], 0.05);
let smashed = lunging + colossus::trunk([0, -0.58, 0.2], [42, 6, 0], [-32, -6, 0]) + gripping([0, 1.2, 1.36], [14, 0, 0], 0) + wind(22, 0);
let hauling = standing + colossus::trunk([0, -0.24, 0.1], [18, -8, 0], [-16, 8, 0]) + holding([-0.3, 1.7, 1.05], [4, -30, 10], -0.4)
    + #{ grip: -0.6 };
act("hammer", 2, #{ strike: [0.5, 0.567] }, [
    [0, ready],
    [0.07, ready + colossus::trunk([0, -0.2, -0.04], [12, -18, 0], [-12, 16, 0]) + holding([-0.6, 1.85, 0.55], [-14, -70, 20], -0.62)],
    [0.17, lifting],
    [0.28, overhead],
    [0.45, drawn + stepping],
    [0.5, falling + biped::foot("l", 0.46, 0.12, 0.9, [-10, 8, 0]), "in"],
    [0.533, smashed, "linear"],
    [0.58, smashed + colossus::trunk([0, -0.68, 0.22], [47, 6, 0], [-24, -6, 0]) + gripping([0, 1.08, 1.34], [12, 0, 0], 0)
        + wind(30, 0), "out"],
    [0.75, smashed + wind(0, 0)],
    [0.88, hauling + stepping],
    [1, ready],
]);

/// The hammer level at `bearing`, in hands `reach` from a body that has turned with it and gone `ahead`.
fn swung(pose, bearing, reach, ahead, pitch) {
    let twist = bearing * 0.72;
    pose + colossus::trunk([0, -0.42, ahead], [20, twist, 0], [-18, twist * -0.6, 0])
        + gripping(plus([0, 1.75, ahead], turned([0, 0, reach], [0, bearing * 0.9, 0])), [pitch, bearing, 90], 0.14) + #{ grip: -0.32 }
}
act("sweep", 2, #{ strike: [0.5, 0.65] }, [
    [0, ready],
    [0.12, standing + colossus::trunk([0, -0.22, -0.05], [10, -42, 0], [-10, 34, 0]) + holding([-0.9, 2.0, 0.25], [-20, -92, 60], -0.3)
        + #{ grip: -0.55 }],
    [0.26, swung(standing, -124, 1.1, -0.12, -16)],
    [0.44, swung(standing + stepping, -142, 1.1, -0.16, -22)],
    [0.5, swung(lunging, -96, 1.5, 0.2, 8) + wind(10, 10), "in"],
    [0.535, swung(lunging, -52, 1.6, 0.4, 14) + wind(20, 16), "linear"],
    [0.575, swung(lunging, 0, 1.62, 0.5, 15) + wind(26, 20), "linear"],
    [0.615, swung(lunging, 52, 1.6, 0.46, 14) + wind(28, 16), "linear"],
    [0.65, swung(lunging, 90, 1.5, 0.4, 12) + wind(26, 6), "linear"],
    [0.72, swung(lunging, 112, 1.25, 0.34, 14) + wind(14, -16), "out"],
    [0.79, swung(lunging, 92, 1.15, 0.32, 8)],
    [0.89, hauling + stepping + colossus::trunk([0, -0.22, 0.14], [12, 16, 0], [-12, -10, 0])
        + holding([0.1, 1.9, 1.15], [-14, 14, 50], -0.3)],
    [1, ready],
]);

let crouched = standing + colossus::trunk([0, -0.72, -0.16], [38, -24, 0], [-36, 20, 0])
    + gripping([-0.85, 1.35, 0.35], [-12, -118, 10], -0.3);
let tucked = biped::foot("l", 0.38, 0.85, 0.5, [24, 10, 0]) + biped::foot("r", -0.36, 0.55, -0.65, [60, -10, 0]);
let landed = smashed + colossus::feet(0.56, 0.6, -0.55) + colossus::trunk([0, -0.78, 0], [46, 4, 0], [-32, -4, 0])
    + gripping([0, 1.05, 1.2], [10, 0, 0], -0.15) + wind(55, 0);
act("leap", 2.75, #{ strike: [0.225, 0.567] }, [
    [0, ready],
    [0.12, crouched],
    [0.2, crouched + colossus::trunk([0, -0.82, -0.18], [44, -26, 0], [-40, 22, 0])],
    [0.225, lifting + colossus::trunk([0, -0.2, 0], [16, -18, 0], [-20, 16, 0]) + gripping([-0.6, 2.4, 0.75], [-55, -70, 10], -0.3), "in"],
    [0.27, lifting + high + biped::foot("l", 0.36, 0.2, 0, [50, 8, 0]) + biped::foot("r", -0.34, 0.2, -0.45, [60, -8, 0])
        + colossus::trunk([0, 0.05, 0], [0, -12, 0], [-10, 10, 0]) + gripping([-0.3, 3.6, 0.6], [-105, -10, 0], -0.1)],
    [0.37, overhead + tucked + wind(26, 0)],
    [0.5, drawn + tucked + wind(58, 0)],
    [0.542, falling + biped::foot("l", 0.5, 0.35, 0.6, [0, 10, 0]) + biped::foot("r", -0.5, 0.3, -0.55, [30, -14, 0]) + wind(66, 0), "in"],
    [0.566, landed, "linear"],
    [0.61, landed + colossus::trunk([0, -0.92, 0.02], [53, 4, 0], [-16, -4, 0]) + wind(30, 0), "out"],
    [0.78, landed + wind(0, 0)],
    [0.89, hauling + biped::foot("l", 0.5, 0.16, 0.42, [4, 12, 0]) + biped::foot("r", -0.56, 0, -0.55, [0, -16, 0])],
    [0.95, ready + biped::foot("r", -0.5, 0.12, -0.4, [8, -16, 0]) + holding([-0.46, 1.92, 0.72], [-14, -54, 18], -0.58)],
    [1, ready],
]);

let skyward = standing + colossus::trunk([0, -0.04, 0], [-10, 8, -8], [-26, -14, 0]) + holding([-0.85, 4.2, 0.3], [-90, -10, 80], -0.2)
    + left([1.55, 2.1, 0.15], [0, 40, 40]) + #{ hand_r_bend: [-1, -0.2, -0.2] } + wind(12, 0);
let planted = standing + colossus::trunk([-0.04, -0.52, 0.06], [24, 8, 4], [-14, -8, 0]) + holding([-0.75, 1.5, 1.2], [-90, -10, 80], -0.72)
    + left([1.5, 1.9, -0.2], [10, 50, 50]) + wind(34, 0);
let raising = standing + holding([-0.9, 2.6, 0.85], [-66, -34, 50], -0.5) + left([0.85, 1.8, 0.35], [0, 0, 10]);
act("summon", 2.2, #{ strike: [0.45, 0.6] }, [
    [0, ready],
    [0.12, raising],
    [0.26, skyward],
    [0.45, skyward + colossus::trunk([0, -0.02, -0.04], [-15, 10, -10], [-30, -14, 0]) + holding([-0.78, 4.3, 0.2], [-93, -10, 80], -0.2)
        + wind(22, 0)],
    [0.5, skyward + colossus::trunk([0, -0.16, 0], [4, 8, -3], [-18, -10, 0]) + holding([-0.8, 3.2, 1.15], [-90, -10, 80], -0.5), "in"],
    [0.542, planted, "linear"],
    [0.6, planted + colossus::trunk([-0.04, -0.6, 0.08], [29, 8, 5], [-6, -8, 0]) + wind(42, 0), "out"],
    [0.77, planted + wind(4, 0)],
    [0.89, raising + colossus::trunk([0, -0.2, 0], [10, -4, 0], [-10, 4, 0]) + holding([-0.7, 1.95, 0.9], [-54, -40, 50], -0.66)],
    [1, ready],
]);

let trailing = holding([-1.0, 1.75, 0.35], [6, -58, 20], -0.62);
let poised = standing + holding([-0.5, 1.85, 0.95], [-8, -40, 20], -0.62) + colossus::trunk([0.06, -0.16, -0.2], [-6, 48, 4], [0, -44, 0])
    + left([1.05, 3.2, -1.35], [-110, 30, 0]) + #{ hand_l_bend: [1, -0.8, -0.2] };
let flung = lunging + holding([-1.05, 1.6, -0.25], [4, -96, 20], -0.62) + colossus::trunk([0, -0.36, 0.36], [22, -38, 0], [-20, 34, 0])
    + left([0.1, 2.35, 2.45], [-10, -10, 60]) + wind(18, -12);
act("hurl", 1.6, #{ strike: [0.5625, 0.625] }, [
    [0, ready],
    [0.14, standing + trailing + colossus::trunk([0, -0.12, -0.06], [2, 14, 0], [-6, -12, 0]) + left([1.35, 2.3, 0.1], [-50, 20, 10])],
    [0.3, poised],
    [0.5, poised + stepping + colossus::trunk([0.06, -0.14, -0.26], [-11, 58, 6], [4, -52, 0]) + left([0.8, 3.3, -1.65], [-125, 34, 0])],
    [0.5625, flung + trailing + colossus::trunk([0, -0.24, 0.16], [8, 0, 0], [-10, 0, 0]) + left([1.25, 3.15, 1.1], [-70, 10, 30]), "in"],
    [0.6, flung, "linear"],
    [0.68, flung + colossus::trunk([0, -0.42, 0.4], [27, -48, 0], [-22, 42, 0]) + left([-0.5, 1.85, 2.1], [14, -34, 70]), "out"],
    [0.78, flung + left([-0.25, 1.8, 1.9], [14, -30, 60]) + wind(4, 0)],
    [0.9, standing + stepping + trailing + colossus::trunk([0, -0.18, 0.12], [12, -22, 0], [-12, 20, 0])
        + left([0.25, 1.75, 0.9], [0, -50, 30])],
    [1, ready],
]);

// He flings his arms wide and howls at the sky, in a wind of his own.
let gathered = ready + colossus::trunk([0, -0.36, -0.06], [30, -6, 0], [14, 6, 0]) + holding([-0.4, 1.7, 0.8], [-16, -70, 20], -0.62);
let howling = standing + colossus::trunk([0, -0.12, 0.12], [-20, 0, 0], [-28, 0, 0]) + holding([-1.75, 3.2, 0.15], [-58, -84, 20], -0.45)
    + left([1.85, 3.15, 0.1], [-60, 60, 40]) + wind(48, 5) + #{ hand_l_bend: [0.3, -1, -0.5], hand_r_bend: [-0.3, -1, -0.5] };
let shaking = howling + colossus::trunk([0, -0.15, 0.12], [-17, 2, 1], [-32, 8, 0]) + holding([-1.77, 3.12, 0.18], [-55, -84, 20], -0.45)
    + wind(38, -5);
let lowering = standing + colossus::trunk([0, -0.16, 0], [8, -6, 0], [-6, 6, 0]) + holding([-1.0, 2.1, 0.65], [-28, -70, 20], -0.6)
    + left([0.9, 1.9, 0.55], [-20, -10, 20]) + wind(10, 0);
act("roar", 1.8, #{ strike: [0.39, 0.72] }, [
    [0, ready], [0.2, gathered], [0.32, gathered + colossus::trunk([0, -0.44, -0.08], [36, -6, 0], [18, 6, 0])],
] + colossus::shudder(0.41, 0.72, 3, howling, shaking) + [[0.87, lowering], [1, ready]]);

// He waits on one knee with the hammer's head on the floor. His eyes kindle, he climbs the haft to his feet, and swings it to the sky.
let dark = #{ eyes_scale: [0.05, 0.05, 0.05] };
let dormant = kneeling + colossus::trunk([0, -0.9, -0.1], [24, 0, 0], [26, 0, 0]) + gripping([-0.14, 1.55, 1.2], [78, 0, 90], -0.8)
    + #{ grip: -0.3 };
let leaning = gripping([-0.14, 2.04, 1.1], [78, 0, 90], -0.3) + #{ grip: -0.3 };
act("entrance", 3, #{ strike: [0.6, 0.7], events: [[0.44, "step", "foot_r"]] }, [
    [0, dormant + dark],
    [0.08, dormant + dark],
    [0.12, dormant + #{ head: [18, 0, 4] }, "out"],
    [0.23, dormant + colossus::trunk([0, -0.87, -0.1], [16, 0, 0], [-24, 0, 0])],
    [0.29, dormant + colossus::trunk([0.03, -0.86, 0.02], [28, 0, 0], [-30, 0, 0])],
    [0.37, dormant + leaning + biped::foot("r", -0.4, 0.22, -0.6, [36, -8, 0])
        + colossus::trunk([0.1, -0.38, 0.16], [22, 0, 0], [-20, 0, 0])],
    [0.44, standing + leaning + colossus::feet(0.44, 0.66, -0.26) + colossus::trunk([0, -0.2, 0.08], [14, -4, 0], [-12, 4, 0])],
    [0.52, gathered + biped::foot("l", 0.45, 0.16, 0.44, [0, 12, 0]) + colossus::trunk([-0.04, -0.3, -0.04], [20, -24, 0], [-6, 16, 0])
        + holding([-0.7, 1.7, 0.7], [16, -56, 50], -0.5) + #{ grip: -0.5 }],
] + colossus::shudder(0.61, 0.8, 3, howling + holding([-1.2, 3.95, 0.2], [-80, -70, 20], -0.2),
    shaking + holding([-1.22, 3.9, 0.22], [-78, -70, 20], -0.2)) + [[0.91, lowering], [1, ready]]);

let slumped = kneeling + holding([-0.95, 1.0, 0.75], [20, -34, 90], -0.3) + left([0.5, 1.2, 0.85], [0, -40, 0]);
act("dazed", 2.6, #{ looped: true }, [
    [0, slumped + colossus::trunk([-0.03, -0.9, -0.1], [28, -6, 5], [20, 14, 10])],
    [0.32, slumped + colossus::trunk([0, -0.87, -0.1], [20, -2, 1], [2, 0, 0])],
    [0.46, slumped + colossus::trunk([0.03, -0.91, -0.08], [31, 3, -3], [22, -16, -10]), "in"],
    [0.75, slumped + colossus::trunk([0, -0.91, -0.09], [32, 0, 1], [28, -4, 0])],
]);

// He reels, drops to his knees and reaches for the sky. His eyes go out, he falls under his cloak, and the crown rolls away.
let dropped = holding([-1.05, 0.95, 0.2], [18, -52, 90], -0.3);
let knelt = standing + knee_l + knee_r + dropped + left([0.85, 0.85, 0.2], [20, 0, 0]);
let reaching = knelt + colossus::trunk([0, -0.88, -0.14], [-12, -10, 6], [-34, 10, 0]) + left([0.75, 3.15, 0.6], [-110, 0, 0])
    + #{ hand_l_bend: [1, -0.5, 0] } + wind(14, 0);
let fallen = standing + dark + biped::foot("l", 0.46, 0.02, -1.05, [125, 14, 0]) + biped::foot("r", -0.36, 0.02, -1.1, [125, -10, 0])
    + colossus::trunk([0, -1.52, 0.5], [88, 0, 0], [0, 0, 0]) + #{ hips: [78, 0, 0], spine: [6, 0, 0], chest: [4, 0, 0] }
    + holding([-1.5, 0.2, 1.3], [-8, -44, 90], -0.3) + left([1.15, 0.16, 2.5], [0, 20, 0])
    + #{ hand_l_bend: [1, -0.3, -0.3], hand_r_bend: [-1, -0.3, -0.3], billow: [0, 0, 0.56], beard_scale: [1, 0.4, 0.3] };
let uncrowned = #{ crown_shift: [0.5, 1.15, 0.32], crown: [-88, 0, 0] };
act("death", 3.5, #{ events: [[0.14, "step", "foot_r"], [0.25, "step", "foot_l"], [0.35, "step", "shin_l"], [0.8, "crash", "chest"]] }, [
    [0, ready],
    [0.06, standing + biped::foot("r", -0.44, 0.24, -0.6, [14, -20, 0]) + colossus::trunk([0.04, -0.1, -0.24], [-22, -16, -5], [-28, 0, 0])
        + holding([-1.35, 2.5, 0.1], [-36, -84, 30], -0.55) + left([1.5, 2.8, 0.4], [-50, 30, 30]), "out"],
    [0.14, standing + colossus::feet(0.44, 0.26, -0.92) + colossus::trunk([-0.12, -0.3, -0.5], [-4, -24, 8], [-6, 18, 8])
        + holding([-1.25, 1.55, -0.4], [20, -78, 60], -0.4) + left([0.2, 2.4, 0.15], [-20, -70, 0])],
    [0.195, standing + colossus::feet(0.44, 0, -0.92) + biped::foot("l", 0.42, 0.26, -0.35, [16, 12, 0])
        + colossus::trunk([-0.1, -0.16, -0.68], [2, -8, 4], [0, 6, 0])
        + holding([-1.15, 1.55, -0.35], [38, -66, 90], -0.3) + left([0.15, 2.45, -0.05], [-20, -70, 0])],
    [0.25, standing + colossus::feet(0.4, -0.92, -0.92) + colossus::trunk([0.1, -0.26, -0.7], [18, 10, -6], [14, -10, -6])
        + holding([-1.05, 1.45, -0.2], [36, -60, 90], -0.3) + left([0.2, 2.2, 0.15], [-10, -70, 0])],
    [0.29, standing + colossus::feet(0.4, -0.92, -0.92) + colossus::trunk([0.04, -0.26, -0.58], [10, 4, -2], [0, 0, 0])
        + holding([-1.05, 1.45, -0.1], [36, -58, 90], -0.3) + left([0.55, 1.9, 0.1], [0, -40, 0])],
    [0.35, knelt + colossus::trunk([0, -0.9, -0.16], [14, 0, 0], [10, 0, 0]) + wind(24, 0), "in"],
    [0.4, knelt + colossus::trunk([0, -0.96, -0.18], [28, 0, 0], [26, 0, 0]), "out"],
    [0.52, reaching],
    [0.61, reaching + left([0.7, 3.28, 0.55], [-120, 0, 0]) + #{ head: [-40, 12, 0] }],
    [0.68, knelt + dark + colossus::trunk([0, -0.9, -0.08], [8, -2, 2], [22, 0, 0]) + left([0.95, 1.5, 0.9], [-20, 0, 0])],
    [0.745, knelt + dark + colossus::trunk([0, -0.98, 0.2], [38, 0, 0], [14, 0, 0]) + holding([-1.25, 0.7, 0.7], [9, -48, 90], -0.3)
        + left([1.05, 0.85, 1.3], [0, 10, 0]) + wind(10, 0)],
    [0.8, fallen + #{ billow: [50, 0, 0.7] }, "linear"],
    [0.84, fallen + #{ shift: [0, -1.42, 0.53], head: [-14, 0, 0], billow: [70, 0, 0.8], crown_shift: [0.2, 0.55, -0.25],
        crown: [-30, 0, 20] },
        "out"],
    [0.89, fallen + uncrowned + #{ crown_shift: [0.4, 0.98, 0.24], crown: [-72, 0, 14] }, "in"],
    [0.93, fallen + uncrowned + #{ crown_shift: [0.47, 1.1, 0.24], crown: [-100, 0, -6] }],
    [0.97, fallen + uncrowned],
    [1, fallen + uncrowned],
]);
