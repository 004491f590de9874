// A walking furnace and jailer. From above it is an iron square between two anvils, with fire in its chest and in two chimneys behind.
version(1);
import "lib/biped" as biped;
import "lib/colossus" as colossus;

let iron = material("#5A6070", #{
    metallic: 0.35, roughness: 0.52, grain: 0.65, grain_size_m: 0.22, wear: 0.8, emission: "#B0C8FF", glow: 0.012, gathers: 0,
});
let dark = material("#242224", #{ metallic: 0.35, roughness: 0.55, grain: 0.5, grain_size_m: 0.15, wear: 0.9, gathers: 0 });
let steel = material("#98A0B0", #{
    metallic: 0.4, roughness: 0.38, grain: 0.45, grain_size_m: 0.14, wear: 0.7, emission: "#C8D8FF", glow: 0.025, gathers: 0,
});
let brass = material("#90602C", #{
    metallic: 0.4, roughness: 0.42, grain: 0.45, grain_size_m: 0.14, wear: 0.6, emission: "#FF9030", glow: 0.025, gathers: 0,
});
let cinders = material("#1E1614", #{ grain: 0.8, grain_size_m: 0.1, emission: "#FF4A10", glow: 1.8, emission_cover: 0.4, gathers: 0 });
let blaze = material("#50200C", #{ emission: "#FF500C", glow: 5, emission_cover: 0.85, grain_size_m: 0.16, wear: 0, gathers: 0 });
let heat = material("#40200C", #{ emission: "#FF480C", glow: 3.6, emission_cover: 0.72, grain_size_m: 0.2, wear: 0, gathers: 0 });

biped::joints(#{ hips_m: 1.45, neck_m: 2.8, shoulders_m: 2.04, pelvis_m: 0.84, arm_m: 1.6 });
gaze(["head"], 50);
joint("weapon", "hand_r", plus(at("hand_r"), [0, -0.5, 0]));
joint("grate", "chest", [0, 1.97, 0.87]);
joint("firebox", "chest", [0, 2.28, 0.75]);
joint("vent", "chest", [0, 2.32, -0.7]);
joint("eyes", "head", [0, 3.05, 0.4]);
joint_pair("pauldron", "chest", [0.8, 2.75, 0]);
joint_pair("ram", "forearm", at("hand_l"));
joint_pair("stack", "chest", [0.52, 2.5, -0.72]);
joint_pair("chimney", "stack", [0.62, 3.76, -0.84]);
joint_pair("coals", "stack", [0.61, 3.61, -0.83]);

fn hoop(radius, thick, sides) {
    lathe([[radius - thick, 0], [radius, -thick], [radius + thick, 0], [radius, thick], [radius - thick, 0]], sides).crease(100)
        .turn(90, 0, 0)
}

/// Links along a smooth line through `points`.
fn chain(points, count) {
    let line = curve(points, count + 1);
    let links = [];
    for i in 0..count {
        let long = distance(line[i], line[i + 1]);
        links.push(hoop(0.07, 0.03, 6).scale(1, long / 0.115, 1).turn(0, 20 + i % 2 * 90, 0).move(0, long / 2, 0)
            .aim(line[i], line[i + 1]));
    }
    links
}

/// A key that hangs by its bow from the origin.
fn key() {
    [
        hoop(0.11, 0.04, 8).move(0, -0.1, 0),
        lathe([[0, -0.7], [0.04, -0.66], [0.036, -0.31], [0.07, -0.27], [0.036, -0.21]], 6),
        plate([[0, -0.44], [0.19, -0.44], [0.19, -0.51], [0.11, -0.51], [0.11, -0.57], [0.19, -0.57], [0.19, -0.64], [0, -0.64]], 0.055),
    ]
}

let rivet = lathe([[0.05, 0], [0.038, 0.035], [0, 0.05]], 6).crease(70);
let stud = rivet.turn(90, 0, 0);

// The furnace: a riveted box that widens to the shoulders. Its face slopes back, so that the fire shows from above.
add([
    colossus::hull([[1.68, 0.5, 0.42, -0.4, 0.14], [1.92, 0.74, 0.8, -0.58, 0.17], [2.68, 0.86, 0.56, -0.7, 0.19],
        [2.8, 0.82, 0.48, -0.66, 0.19], [2.87, 0.7, 0.36, -0.54, 0.16]]).paint(iron).fade([0, 2.4, 0], [0, 1.7, 0], [0.7, 0.6, 0.54]),
    colossus::hull([[1.83, 0.72, 0.76, -0.57, 0.17], [1.87, 0.79, 0.85, -0.63, 0.18], [1.96, 0.8, 0.84, -0.64, 0.18],
        [1.99, 0.75, 0.78, -0.59, 0.17]]).paint(dark),
    colossus::hull([[2.66, 0.86, 0.56, -0.7, 0.19], [2.69, 0.91, 0.61, -0.75, 0.2], [2.76, 0.9, 0.58, -0.74, 0.2],
        [2.79, 0.82, 0.48, -0.66, 0.19]]).paint(brass),
    stud.move(-0.5, 1.915, 0.845).repeat(6, [0.2, 0, 0]).paint(brass),
    stud.turn(0, 180, 0).move(-0.5, 1.915, -0.635).repeat(6, [0.2, 0, 0]).paint(brass),
    [
        stud.turn(0, 45, 0).move(0.67, 2.08, 0.665).repeat(4, [0.024, 0.16, -0.05]).paint(steel),
        block([0.16, 0.08, 0.86], 0.025).move(0.52, 2.88, -0.08).paint(heat),
        rivet.move(0.52, 2.92, -0.32).repeat(4, [0, 0, 0.19]).paint(brass),
    ].both(),
    lathe([[0.44, 2.78], [0.47, 2.93], [0.41, 2.96], [0.35, 2.86]], 10).crease(25).move(0, 0, 0.13).paint(dark),
    [
        plate([[-0.27, -0.3], [0.27, -0.3], [0.27, 0.3], [-0.27, 0.3]], 0.08).paint(cinders),
        block([0.64, 0.05, 0.05], 0.015).move(0, -0.3, -0.07).repeat(5, [0, 0.15, 0]).paint(dark),
    ].turn(-9, 0, 0).move(0, 2.32, -0.65),
].bind("chest"));
add(block([0.5, 0.56, 0.04]).turn(-9, 0, 0).move(0, 2.32, -0.69).paint(blaze).bind("vent"));

// The firebox, behind a grate that drops open on a hinge at its foot.
let arch = [[-0.5, 0], [0.5, 0], [0.54, 0.42], [0.44, 0.6], [0.22, 0.7], [-0.22, 0.7], [-0.44, 0.6], [-0.54, 0.42]];
let frame = [];
for (corner, i) in arch {
    let next = arch[(i + 1) % arch.len()];
    let long = distance(corner + [0], next + [0]);
    frame.push(block([0.12, long + 0.08, 0.12], 0.025).move(0, long / 2, 0).turn(0, 0, atan(corner[0] - next[0], next[1] - corner[1]))
        .move(corner[0], corner[1], 0));
}
let bars = [block([1.04, 0.05, 0.04], 0.012).move(0, 0.3, 0)];
for x in [-0.32, -0.11, 0.11, 0.32] {
    bars.push(block([0.07, 0.66, 0.06], 0.018).move(x, 0.33, 0.02));
}
add([
    plate(arch, 0.06).move(0, 0, -0.07).paint(cinders).bind("chest"),
    plate(arch, 0.04).move(0, 0, -0.04).paint(blaze).bind("firebox"),
    [frame.paint(brass), bars.paint(dark), block([0.2, 0.22, 0.16], 0.04).move(0, 0.68, 0.02).paint(steel)].bind("grate"),
].turn(-17.5, 0, 0).move(at("grate")));

// The helm is a small cage with a fire in it.
add([
    [
        lathe([[0.28, 0], [0.25, 0.06], [0.22, 0.08], [0.22, 0.34]], 10).paint(cinders),
        lathe([[0.3, 0.31], [0.31, 0.37], [0.24, 0.48], [0.09, 0.55], [0, 0.56]], 10).crease(25).paint(steel),
        colossus::hull([[0, 0.3, 0.08, -0.31, 0.1], [0.34, 0.29, 0.06, -0.29, 0.1]]).paint(steel),
        colossus::band(0.33, 0.1, 10).move(0, 0.04, 0).paint(brass),
        block([0.045, 0.3, 0.05], 0.012).move(0, 0.2, 0.28).around(13).paint(steel),
        plate([[-0.33, 0.3], [0.34, 0.3], [0.37, 0.46], [0.16, 0.66], [-0.2, 0.6]], 0.08, 0.025).turn(0, -90, 0).paint(brass),
    ].bind("head"),
    lathe([[0.25, 0.1], [0.245, 0.3]], 10).paint(blaze).bind("eyes"),
].move(0, 2.86, 0.2));

// Chimneys: sooty at their toothed mouths, and fed by an elbow from the back.
add([
    tube(curve([[0.46, 1.95, -0.45, 0.2], [0.5, 2.08, -0.7, 0.22], [0.52, 2.55, -0.73, 0.23]], 6), 10).paint(dark).bind("chest"),
    [
        [
            lathe([[0.25, -0.1], [0.27, 0], [0.26, 0.4], [0.21, 0.5], [0.2, 0.92], [0.31, 1.1], [0.31, 1.18], [0.25, 1.18],
                [0.2, 1.08]], 10)
                .crease(25).paint(iron).fade([0, 0.6, 0], [0, 1.2, 0], 0.45),
            lathe([[0.21, 1.07], [0, 1.1]], 10).paint(cinders),
            [colossus::band(0.3, 0.11, 10).move(0, 0.4, 0), colossus::band(0.245, 0.09, 10).move(0, 0.88, 0)].paint(brass),
            plate([[-0.08, 0], [0.08, 0], [0, 0.18]], 0.06).turn(14, 0, 0).move(0, 1.09, 0.29).around(6).paint(dark),
        ].bind("stack_l"),
        lathe([[0.23, 1.1], [0.22, 1.14], [0, 1.18]], 10).paint(blaze).bind("coals_l"),
    ].aim(at("stack_l"), at("chimney_l")),
].both());

// Arms: stepped square pauldrons, a boiler of a forearm, and a ram inside it that can shoot the fist out.
let forearm_m = distance(at("forearm_l"), at("hand_l"));
add([
    [
        colossus::hull([[-0.12, 0.36, 0.48, -0.48, 0.12], [0.1, 0.36, 0.48, -0.48, 0.12], [0.22, 0.27, 0.38, -0.38, 0.1]]).paint(iron),
        colossus::hull([[-0.17, 0.37, 0.49, -0.49, 0.12], [-0.14, 0.4, 0.52, -0.52, 0.13], [-0.06, 0.4, 0.52, -0.52, 0.13],
            [-0.03, 0.36, 0.48, -0.48, 0.12]]).paint(brass),
        block([0.3, 0.14, 0.8], 0.04).turn(0, 0, -38).move(0.42, -0.2, 0).paint(iron),
        block([0.3, 0.06, 0.72], 0.02).move(0.02, 0.23, 0).paint(heat),
        lathe([[0.11, 0], [0.09, 0.07], [0, 0.26]], 4).move(0.02, 0.25, -0.24).repeat(3, [0, 0, 0.24]).paint(steel),
        stud.move(-0.16, 0.04, 0.48).repeat(3, [0.16, 0, 0]).paint(brass),
        stud.turn(0, 180, 0).move(-0.16, 0.04, -0.48).repeat(3, [0.16, 0, 0]).paint(brass),
    ].turn(0, 0, -16).move(1.1, 2.76, 0).bind("pauldron_l"),
    [
        lathe([[0.14, -0.28], [0.29, -0.14], [0.3, 0.14], [0.21, 0.26], [0.19, 0.8]], 10).crease(30).paint(dark),
        colossus::band(0.25, 0.08, 10).move(0, 0.36, 0).repeat(2, [0, 0.14, 0]).paint(iron),
    ].aim(at("arm_l"), at("forearm_l")).bind("arm_l"),
    [colossus::band(0.25, 0.5, 10).paint(dark), colossus::band(0.13, 0.62, 8).paint(brass)]
        .turn(0, 0, 90).move(at("forearm_l")).bind("forearm_l"),
    [
        [
            lathe([[0.2, 0.08], [0.29, 0.18], [0.35, 0.58], [0.24, 0.68]], 8).crease(25).paint(iron),
            colossus::band(0.385, 0.12, 8).move(0, 0.56, 0).paint(brass),
            stud.move(0, 0.36, 0.29).turn(0, 22.5, 0).around(8).paint(steel),
        ].bind("forearm_l"),
        lathe([[0.15, 0.1], [0.15, forearm_m - 0.16], [0.23, forearm_m - 0.08], [0.23, forearm_m + 0.05], [0.1, forearm_m + 0.16]], 10)
            .crease(35).paint(steel).bind("ram_l"),
    ].aim(at("forearm_l"), at("hand_l")),
].both());

// Each fist is an anvil, face down and horn forward, with four fingers clenched on its flank and a face still hot from the forge.
let finger = [block([0.17, 0.32, 0.2], 0.045).move(0.39, -0.58, 0), block([0.16, 0.3, 0.18], 0.04).turn(0, 0, 32).move(0.33, -0.35, 0)];
add([
    colossus::hull([[-0.64, 0.37, 0.48, -0.62, 0.06], [-0.45, 0.37, 0.48, -0.62, 0.06], [-0.34, 0.26, 0.28, -0.32, 0.06],
        [-0.22, 0.25, 0.26, -0.27, 0.06], [-0.14, 0.32, 0.37, -0.37, 0.07], [-0.06, 0.32, 0.37, -0.37, 0.07],
        [-0.02, 0.26, 0.3, -0.3, 0.07]]).paint(iron),
    colossus::hull([[-0.7, 0.375, 0.485, -0.625, 0.06], [-0.63, 0.375, 0.485, -0.625, 0.06]]).paint(heat),
    colossus::hull([[-0.8, 0.35, 0.46, -0.6, 0.06], [-0.77, 0.39, 0.5, -0.64, 0.07], [-0.69, 0.39, 0.5, -0.64, 0.07]]).paint(steel),
    block([0.54, 0.03, 0.9], 0.01).move(0, -0.795, -0.07).paint(heat),
    tube([[0, -0.6, 0.42, 0.29, 0.19], [0, -0.63, 0.68, 0.2, 0.15], [0, -0.68, 0.9, 0.1, 0.08], [0, -0.73, 1.08, 0, 0]], 8)
        .crease(35).paint(steel),
    finger.move(0, 0, -0.38).repeat(4, [0, 0, 0.22]).paint(iron).tint(1.2),
    lathe([[0.075, 0], [0, 0.15]], 4).turn(0, 0, -70).move(0.46, -0.5, -0.38).repeat(4, [0, 0, 0.22]).paint(brass),
    block([0.17, 0.2, 0.5], 0.05).turn(24, 0, 0).move(-0.37, -0.45, 0.1).paint(iron).tint(1.2),
].move(at("hand_l")).bind("hand_l").both());

// A bellows of a waist, a padlocked belt, and short legs that darken toward the ground.
add(colossus::band(0.5, 0.11, 12).scale(1, 1, 0.82).move(0, 1.56, 0).repeat(3, [0, 0.1, 0]).paint(dark).bind("spine"));
add([
    colossus::hull([[1.12, 0.22, 0.24, -0.24, 0.08], [1.36, 0.56, 0.4, -0.4, 0.14], [1.52, 0.56, 0.4, -0.4, 0.14]]).paint(dark),
    colossus::hull([[1.4, 0.6, 0.44, -0.44, 0.15], [1.52, 0.6, 0.44, -0.44, 0.15], [1.55, 0.54, 0.38, -0.38, 0.14]]).paint(brass).tint(0.7),
    [
        plate([[-0.2, 0.12], [0.2, 0.12], [0.22, -0.1], [0, -0.28], [-0.22, -0.1]], 0.14, 0.035).paint(brass),
        hoop(0.12, 0.04, 8).move(0, 0.13, 0).paint(steel),
        plate([[0, 0.05], [0.05, 0], [0.02, -0.04], [0.04, -0.14], [-0.04, -0.14], [-0.02, -0.04], [-0.05, 0]], 0.16).paint(heat),
    ].turn(-12, 0, 0).move(0, 1.3, 0.52),
].bind("hips"));
add([
    [
        lathe([[0.16, -0.12], [0.28, 0.04], [0.24, 0.6]], 8).crease(30).paint(dark).aim(at("thigh_l"), at("shin_l")),
        block([0.12, 0.3, 0.56], 0.035).turn(0, 0, 20).move(0.72, 1.3, 0).repeat(2, [0.03, -0.2, 0]).paint(iron),
    ].bind("thigh_l"),
    [
        colossus::band(0.24, 0.52, 10).turn(0, 0, 90).move(at("shin_l")).paint(dark),
        plate([[-0.2, -0.14], [0, -0.22], [0.2, -0.14], [0.22, 0.12], [0, 0.26], [-0.22, 0.12]], 0.16, 0.05)
            .move(plus(at("shin_l"), [0, 0, 0.24])).paint(brass),
        colossus::hull([[0.22, 0.3, 0.3, -0.32, 0.1], [0.32, 0.31, 0.31, -0.33, 0.1], [0.7, 0.24, 0.26, -0.22, 0.09]])
            .move(0.48, 0, 0).paint(iron),
    ].bind("shin_l"),
    [
        colossus::hull([[0, 0.33, 0.46, -0.36, 0.09], [0.14, 0.33, 0.46, -0.36, 0.09], [0.3, 0.24, 0.24, -0.26, 0.08]]).paint(iron),
        colossus::hull([[0, 0.095, 0.62, 0.3, 0.03], [0.1, 0.095, 0.6, 0.3, 0.03], [0.23, 0.075, 0.44, 0.26, 0.03]])
            .move(-0.21, 0, 0).repeat(3, [0.21, 0, 0]).paint(steel),
    ].move(0.49, 0, 0).bind("foot_l"),
].fade([0, 1.3, 0], [0, 0, 0], 0.5).both());

// Keys swing on chains from its belt, and from the corners of its back beside a shackle.
let keys = [hoop(0.13, 0.03, 8).move(0, -0.08, 0).paint(steel), [key().turn(0, 15, 20), key().scale(0.85).turn(0, 170, 20)]
    .move(0, -0.16, 0).paint(brass)];
let shackle = [hoop(0.19, 0.06, 10).move(0, -0.2, 0).paint(steel), block([0.16, 0.13, 0.15], 0.03).paint(brass)];
for hung in [
    ["fob_l", "hips", [0.5, 1.5, 0.5], 0.24, keys.scale(0.9), -1, 2.0], ["fob_r", "hips", [-0.5, 1.5, 0.5], 0.5, shackle, -1, 1.7],
    ["chain_l", "chest", [0.86, 2.62, -0.78], 1.05, shackle, 1, 1.4],
    ["chain_r", "chest", [-0.86, 2.62, -0.78], 0.75, keys.scale(1.2), 1, 1.6],
] {
    let end = plus(hung[2], [0, -hung[3], 0]);
    let tail = "end_" + hung[0];
    joint(hung[0], hung[1], hung[2]);
    joint(tail, hung[0], end);
    spring(hung[0], end, #{ hertz: hung[6], damping: 0.3, limit: 40, guard: [0, 0, hung[5]] });
    spring(tail, plus(end, [0, -0.6, 0]), #{ hertz: hung[6] + 0.5, damping: 0.25, limit: 40 });
    add([chain([hung[2], end], floor(hung[3] / 0.15) + 1).paint(steel).bind(hung[0]), hung[4].move(end).bind(tail)]);
}
add([
    chain([[0.55, 2.1, -0.98], [0.32, 1.72, -0.9], [0, 1.6, -0.86], [-0.32, 1.72, -0.9], [-0.55, 2.1, -0.98]], 9).paint(steel),
    block([0.14, 0.14, 0.26], 0.035).turn(0, -35, 0).move(0.8, 2.64, -0.7).paint(brass).both(),
].bind("chest"));

/// A clip in which the chains hang down and the pauldrons make way for raised arms.
fn act(name, seconds, options, keys) {
    for i in 0..keys.len() {
        let pose = keys[i][1];
        let lean = colossus::lean(pose);
        for side in [["l", 1], ["r", -1]] {
            let raised = biped::carried(pose, pose["hand_" + side[0] + "_to"])[1];
            pose["pauldron_" + side[0]] = [0, 0, side[1] * min(34, max(0, (raised - 1.9) * 20))];
            pose["fob_" + side[0]] = [min(0, pose.shift[1] * 60) * max(0, 1 - lean / 70.0) - max(0, 25 - abs(lean - 25)) * 0.4, 0, 0];
            pose["chain_" + side[0]] = [if lean < 0 { -lean } else { lean * -0.22 }, 0, 0];
        }
        keys[i][1] = pose;
    }
    biped::act(name, seconds, options, keys);
}

fn left(point, turn) { #{ hand_l_to: point, hand_l: turn } }

/// The mirror image of `left`.
fn right(point, turn) { #{ hand_r_to: [-point[0], point[1], point[2]], hand_r: [turn[0], -turn[1], -turn[2]] } }

fn fists(point, turn) { left(point, turn) + right(point, turn) }

/// How high its fires burn, from nearly 0 to 1.
fn burning(share) {
    let size = [share, share, share];
    #{ firebox_scale: size, vent_scale: size, eyes_scale: size, coals_l_scale: size, coals_r_scale: size }
}

fn stacks(left, right) { #{ stack_l_scale: [2 - left, left, 2 - left], stack_r_scale: [2 - right, right, 2 - right] } }

let ready = colossus::feet(0.58, 0.14, -0.14) + colossus::trunk([0, -0.1, 0], [4, 0, 0], [-4, 0, 0])
    + fists([1.36, 1.22, 0.42], [-22, 4, 4]) + #{ hand_l_bend: [0.7, 0, -1], hand_r_bend: [-0.7, 0, -1] };
let wide = #{ hand_l_bend: [1, 0, -0.15], hand_r_bend: [-1, 0, -0.15] };
let knee_r = biped::foot("r", -0.52, 0.36, -0.74, [68, 0, 0]);
let knee_l = biped::foot("l", 0.52, 0.36, -0.74, [68, 0, 0]);
let kneeling = ready + biped::foot("l", 0.6, 0, 0.5, [0, 14, 0]) + knee_r;

// It breathes like a bellows: a slow fill, and a quick puff from each chimney.
act("idle", 3, #{ looped: true }, [
    [0, ready],
    [0.42, ready + colossus::trunk([0.02, -0.05, -0.02], [-1, 2, 0], [-2, 12, 0]) + fists([1.42, 1.32, 0.38], [-26, 6, 7])
        + stacks(0.95, 0.95)],
    [0.52, ready + colossus::trunk([0.02, -0.13, 0], [6, 1, 0], [-3, 12, 0]) + stacks(1.05, 0.96) + #{ grate: [7, 0, 0] }, "in"],
    [0.62, ready + colossus::trunk([0, -0.12, 0], [6, 0, 0], [-3, -10, 0]) + fists([1.35, 1.17, 0.43], [-19, 4, 3]) + stacks(1, 1.05)],
    [0.85, ready + colossus::trunk([-0.02, -0.11, 0], [5, -2, 0], [-4, -12, 0])],
]);

// It stamps, rolling its whole weight onto each foot, and its fists swing late.
for gait in [
    #{ name: "run", speed: 2.6, stride_m: 2.8, stance: 0.5, ahead_m: 0.66, lift_m: 0.36, lean: 9, force: 1.0 },
    #{ name: "walk", speed: 1.04, stride_m: 1.9, stance: 0.625, ahead_m: 0.56, lift_m: 0.24, lean: 5, force: 0.65 },
] {
    let force = gait.force;
    let pose = ready + colossus::trunk([0, -0.11 - 0.1 * force, 0], [gait.lean, 0, 0], [-gait.lean, 0, 0])
        + fists([1.42, 1.28, 0.4], [-28, 4, 6]);
    act(gait.name, gait.stride_m / gait.speed, colossus::striding(gait),
        colossus::strides(pose, gait + #{ apart_m: 0.52, kick: 45, toe_m: 0.55 }, [
            ["shift", [0, -0.075 * force, 0], 2, 0.06], ["shift", [0.11, 0, 0], 1, 0.25], ["hips", [0, -9 * force, 0], 1, 0],
            ["chest", [0, 19 * force, 0], 1, 0.03], ["chest", [0, 0, -4.5], 1, 0.22], ["chest", [2.5, 0, 0], 2, 0.12],
            ["head", [0, -9 * force, 0], 1, 0.03], ["grate", [3, 0, 0], 2, 0.16],
            ["hand_l_to", [0, -0.1 * force, -0.5 * force], 1, 0.05], ["hand_r_to", [0, 0.1 * force, 0.5 * force], 1, 0.05],
            ["hand_l", [20 * force, 0, 0], 1, 0.12], ["hand_r", [-20 * force, 0, 0], 1, 0.12],
        ]));
}

act("flinch", 0.35, #{}, [
    [0, ready],
    [0.2, ready + colossus::trunk([0, -0.12, -0.08], [-4, 4, 2], [-14, -8, 0]) + fists([1.44, 1.34, 0.34], [-30, 6, 9])
        + #{ grate: [14, 0, 0] }, "out"],
    [0.65, ready + colossus::trunk([0, -0.13, 0], [6, -1, 0], [0, 2, 0])],
    [1, ready],
]);

let hoisting = ready + wide + colossus::trunk([0, -0.12, -0.06], [-2, 0, 0], [-6, 0, 0]) + fists([1.25, 2.8, 1.2], [-105, 0, 0]);
let overhead = ready + wide + colossus::trunk([0, -0.04, -0.14], [-14, 0, 0], [4, 0, 0]) + fists([0.72, 3.98, -0.2], [-182, 0, -10]);
let falling = ready + wide + colossus::trunk([0, -0.16, 0.1], [16, 0, 0], [-14, 0, 0]) + fists([0.66, 2.85, 1.75], [-105, 0, -6]);
let smashed = ready + wide + colossus::feet(0.58, 0.14, -0.14) + colossus::trunk([0, -0.46, 0.16], [48, 0, 0], [-34, 0, 0])
    + fists([0.52, 0.78, 1.85], [-6, 6, 0]);
let rising = ready + colossus::trunk([0, -0.26, 0.06], [22, 0, 0], [-18, 0, 0]) + fists([1.1, 1.05, 1.15], [-14, 4, 2]);
act("slam", 2.12, #{ strike: [0.525, 0.575] }, [
    [0, ready],
    [0.08, ready + colossus::trunk([0, -0.24, 0], [14, 0, 0], [-12, 0, 0]) + fists([1.4, 1.05, 0.3], [-8, 4, 4])],
    [0.2, hoisting],
    [0.31, overhead],
    [0.48, overhead + colossus::trunk([0, -0.03, -0.2], [-22, 0, 0], [10, 0, 0]) + fists([0.62, 3.86, -0.8], [-212, 0, -12])
        + stacks(0.92, 0.92)],
    [0.525, falling, "in"],
    [0.55, smashed, "linear"],
    [0.59, smashed + colossus::trunk([0, -0.56, 0.18], [54, 0, 0], [-24, 0, 0]) + stacks(1.12, 1.12) + #{ grate: [30, 0, 0] }, "out"],
    [0.75, smashed],
    [0.88, rising],
    [1, ready],
]);

let cocked = ready + wide + colossus::trunk([-0.06, -0.06, -0.12], [-12, -26, -6], [4, 22, 0])
    + right([1.15, 3.95, -0.7], [-195, 10, 0]) + left([1.2, 2.0, 1.35], [-75, 0, 0]);
let first = ready + wide + colossus::trunk([-0.06, -0.44, 0.14], [38, 20, 14], [-28, -18, 0])
    + right([0.42, 0.78, 1.9], [-6, 0, 0]) + left([1.75, 2.9, 0.5], [-130, 20, 10]);
let second = ready + wide + colossus::trunk([0.06, -0.46, 0.14], [40, -20, -14], [-28, 18, 0])
    + left([0.42, 0.78, 1.9], [-6, 0, 0]) + right([1.7, 1.6, 0.1], [-10, 10, 20]);
act("slam-twice", 2.45, #{ strike: [0.4, 0.675] }, [
    [0, ready],
    [0.11, hoisting + left([1.35, 1.6, 0.9], [-50, 0, 0])],
    [0.21, cocked],
    [0.335, cocked + colossus::trunk([-0.08, -0.04, -0.16], [-18, -32, -8], [8, 28, 0]) + right([1.0, 3.88, -1.1], [-215, 14, 0])],
    [0.375, falling + right([0.7, 2.95, 1.7], [-110, 0, 0]) + left([1.6, 2.5, 1.0], [-100, 10, 6]), "in"],
    [0.4, first, "linear"],
    [0.44, first + colossus::trunk([-0.06, -0.52, 0.16], [42, 22, 15], [-22, -18, 0]) + stacks(1, 1.12), "out"],
    [0.55, cocked + colossus::trunk([0.04, -0.12, -0.06], [-6, 28, 8], [0, -24, 0])
        + left([1.1, 3.9, -0.6], [-195, 10, 0]) + right([0.95, 1.5, 1.4], [-40, 0, 0])],
    [0.61, cocked + colossus::trunk([0.06, -0.06, -0.12], [-14, 32, 8], [6, -28, 0])
        + left([1.0, 3.9, -1.0], [-212, 14, 0]) + right([1.0, 1.75, 1.35], [-55, 0, 0])],
    [0.65, falling + left([0.7, 2.95, 1.7], [-110, 0, 0]) + right([1.5, 1.6, 0.8], [-35, 6, 10]), "in"],
    [0.675, second, "linear"],
    [0.71, second + colossus::trunk([0.06, -0.55, 0.16], [45, -22, -15], [-22, 18, 0]) + stacks(1.12, 1) + #{ grate: [26, 0, 0] }, "out"],
    [0.81, second],
    [0.91, rising + right([1.45, 1.2, 0.5], [-16, 6, 8])],
    [1, ready],
]);

/// The right arm held straight out at `bearing`, with its ram out by `ram` of a forearm, on a body turned by `twist`.
fn swung(pose, bearing, twist, ahead, ram) {
    pose += colossus::trunk([0, -0.38, ahead], [14, twist, 9], [-12, twist * -0.6, 0]);
    let out = times(minus(at("hand_r"), at("forearm_r")), ram);
    pose + #{
        hand_r_to: plus(colossus::placed(pose, at("arm_r")), turned([0, -0.62, 1.46], [0, bearing, 0])), hand_r: [0, bearing + 90, -72],
        hand_r_bend: [-0.4, 0.4, -1], hand_r_shift: out, ram_r_shift: out,
        hand_l_to: colossus::placed(pose, [1.6, 1.55, 0.5]), hand_l: [-30, twist, 16],
    }
}
let lunging = ready + biped::foot("r", -0.52, 0, 0.85, [0, 10, 0]);
act("sweep", 2, #{ strike: [0.475, 0.625] }, [
    [0, ready],
    [0.12, ready + colossus::trunk([-0.04, -0.22, -0.04], [8, -22, 0], [-6, 18, 0]) + right([2.0, 1.5, -0.4], [0, 10, 45])
        + left([1.1, 1.4, 0.95], [-30, -20, 10])],
    [0.25, swung(ready, -122, -46, -0.1, 0.1)],
    [0.42, swung(ready, -138, -58, -0.16, 0.25)],
    [0.475, swung(ready + biped::foot("r", -0.58, 0.16, 0.1, [8, -14, 0]), -98, -26, 0.05, 0.7), "in"],
    [0.51, swung(ready + biped::foot("r", -0.56, 0.18, 0.55, [0, -4, 0]), -55, 8, 0.3, 0.75), "linear"],
    [0.55, swung(lunging, -2, 42, 0.46, 0.75), "linear"],
    [0.59, swung(lunging, 46, 70, 0.48, 0.75), "linear"],
    [0.625, swung(lunging, 80, 88, 0.44, 0.75), "linear"],
    [0.69, swung(lunging, 92, 98, 0.42, 0.5), "out"],
    [0.77, swung(lunging, 78, 86, 0.4, 0)],
    [0.89, ready + biped::foot("r", -0.56, 0.18, 0.35, [6, -4, 0]) + colossus::trunk([0.06, -0.18, 0.16], [10, 34, 2], [-8, -22, 0])
        + right([0.55, 1.3, 1.4], [-20, -40, 24]) + left([1.45, 1.25, -0.2], [-22, 30, 8])],
    [1, ready],
]);

let hunched = ready + colossus::trunk([0, -0.32, 0], [26, 0, 0], [10, 0, 0]) + fists([0.8, 1.3, 1.25], [-55, -30, 0]) + stacks(0.92, 0.92);
let arched = ready + colossus::trunk([0, -0.16, 0.14], [-24, 0, 0], [-14, 0, 0]) + fists([1.8, 1.45, -0.55], [14, 10, 28])
    + #{ grate: [35, 0, 0] };
act("stoke", 1.9, #{ strike: [0.37, 0.68] }, [
    [0, ready],
    [0.09, ready + colossus::trunk([0, -0.2, 0], [13, 0, 0], [0, 0, 0])],
    [0.25, arched + stacks(0.9, 0.9)],
    [0.35, arched + colossus::trunk([0, -0.2, 0.16], [-29, 0, 0], [-18, 0, 0]) + stacks(0.8, 0.8)],
] + colossus::shudder(0.385, 0.68, 4,
    arched + colossus::trunk([0.03, -0.3, 0.12], [-15, 3, -4], [-16, 8, 0]) + stacks(1.22, 0.88) + #{ grate: [70, 0, 0] },
    arched + colossus::trunk([-0.03, -0.22, 0.12], [-20, -3, 4], [-10, -8, 0]) + stacks(0.88, 1.22)
) + [[0.84, ready + colossus::trunk([0, -0.22, 0], [14, 0, 0], [4, 0, 0])], [1, ready]]);

// Its roar is the grate falling open on the fire.
let bellowing = ready + #{ hand_l_bend: [0.4, -1, -0.5], hand_r_bend: [-0.4, -1, -0.5], grate: [112, 0, 0] } + stacks(1.14, 1.14)
    + colossus::trunk([0, -0.14, 0.1], [-17, 0, 0], [-16, 0, 0]) + fists([2.15, 2.95, 0.15], [-150, 50, 0]);
let shaking = bellowing + colossus::trunk([0, -0.18, 0.1], [-14, 2, 2], [-20, 10, 0]) + fists([2.18, 2.84, 0.2], [-143, 50, 0])
    + stacks(1.04, 1.04) + #{ grate: [98, 0, 0] };
let lowering = ready + colossus::trunk([0, -0.2, 0], [9, 0, 0], [0, 0, 0]) + fists([1.7, 1.55, 0.7], [-52, 20, 6]);
act("roar", 1.8, #{ strike: [0.39, 0.72] }, [
    [0, ready], [0.2, hunched], [0.33, hunched + colossus::trunk([0, -0.4, -0.04], [32, 0, 0], [14, 0, 0]) + stacks(0.84, 0.84)],
] + colossus::shudder(0.41, 0.72, 3, bellowing, shaking) + [[0.87, lowering], [1, ready]]);

// It waits cold. The fire catches, it lifts its head, heaves itself up and bellows.
let dormant = kneeling + colossus::trunk([0, -0.6, -0.06], [30, 0, 0], [24, 0, 0]) + fists([1.2, 0.8, 1.0], [0, 0, 0]);
act("entrance", 3, #{ strike: [0.6, 0.7], events: [[0.5, "step", "foot_r"]] }, [
    [0, dormant + burning(0.05)],
    [0.07, dormant + burning(0.05)],
    [0.1, dormant + burning(0.9) + stacks(1.12, 1) + #{ chest: [5, 0, 3] }, "out"],
    [0.15, dormant + burning(0.5)],
    [0.18, dormant + stacks(1, 1.12) + #{ chest: [4, 0, -3], head: [0, 0, 0] }, "out"],
    [0.27, dormant + colossus::trunk([0, -0.56, -0.06], [23, 0, 0], [-26, 0, 0])],
    [0.34, dormant + colossus::trunk([0.04, -0.58, 0.06], [38, 0, 0], [-32, 0, 0])],
    [0.43, dormant + biped::foot("r", -0.56, 0.26, -0.45, [30, -8, 0]) + colossus::trunk([0.14, -0.28, 0.16], [30, 0, -4], [-22, 0, 0])
        + fists([1.2, 0.95, 1.05], [-6, 0, 0])],
    [0.5, hunched + colossus::feet(0.58, 0.5, -0.14), "in"],
    [0.555, hunched + biped::foot("l", 0.58, 0.24, 0.32, [0, 12, 0]) + colossus::trunk([-0.08, -0.28, -0.02], [28, 0, 3], [12, 0, 0])],
] + colossus::shudder(0.61, 0.8, 3, bellowing, shaking) + [[0.91, lowering], [1, ready]]);

let slumped = dormant + left([1.3, 0.85, 0.6], [-10, 20, 10]) + burning(0.75) + #{ grate: [50, 0, 0] };
act("dazed", 2.4, #{ looped: true }, [
    [0, slumped + colossus::trunk([-0.04, -0.6, -0.06], [24, 6, 6], [20, 18, 10])],
    [0.3, slumped + colossus::trunk([0, -0.57, -0.06], [18, 0, 2], [2, 0, 0]) + burning(0.95) + stacks(0.94, 0.94)],
    [0.42, slumped + colossus::trunk([0.03, -0.62, -0.04], [27, -4, -2], [22, -16, -8]) + stacks(1.08, 1) + #{ grate: [70, 0, 0] }, "in"],
    [0.72, slumped + colossus::trunk([0, -0.61, -0.05], [27, 0, 1], [28, -4, 0]) + burning(0.55)],
]);

// It reels back two steps and drops to its knees. The fire flares and dies, and it falls on its face.
let reeling = ready + #{ grate: [60, 0, 0] };
let knelt = ready + knee_l + knee_r + fists([1.4, 0.82, 0.3], [0, 10, 6]) + #{ grate: [110, 0, 0] };
let flaring = knelt + colossus::trunk([0, -0.56, -0.1], [-16, 0, 0], [-26, 0, 0]) + fists([1.6, 1.05, -0.1], [4, 14, 18]);
let fallen = ready + wide + burning(0.05) + biped::foot("l", 0.62, 0.22, -0.84, [110, 10, 0])
    + biped::foot("r", -0.56, 0.22, -0.8, [110, -10, 0])
    + colossus::trunk([0, -0.84, 0.32], [84, 0, 0], [22, 20, 0]) + left([1.75, 0.45, 2.3], [-86, 24, 0])
    + right([2.0, 0.42, 0.55], [0, 55, 88]) + #{ hand_r_bend: [-1, 0.6, -0.6], stack_l: [16, 0, -20], stack_r: [6, 0, 6] };
act("death", 3.5, #{ events: [[0.14, "step", "foot_r"], [0.25, "step", "foot_l"], [0.35, "step", "shin_l"], [0.825, "crash", "chest"]] }, [
    [0, ready],
    [0.06, reeling + biped::foot("r", -0.6, 0.24, -0.4, [10, -20, 0]) + colossus::trunk([0.06, -0.08, -0.2], [-20, -14, -5], [-24, 0, 0])
        + fists([1.85, 2.0, 0.5], [-70, 24, 16]) + stacks(1.15, 1.15), "out"],
    [0.14, reeling + colossus::feet(0.58, 0.14, -0.74) + colossus::trunk([-0.14, -0.24, -0.4], [-8, -20, 9], [-8, 20, 0])
        + left([1.7, 2.1, 0.6], [-75, 10, 16]) + right([1.6, 1.1, -0.7], [6, 14, 12])],
    [0.195, reeling + colossus::feet(0.58, 0, -0.74) + biped::foot("l", 0.58, 0.26, -0.3, [12, 12, 0])
        + colossus::trunk([-0.12, -0.14, -0.52], [-10, 0, 2], [-10, 0, 0]) + fists([1.6, 1.5, -0.1], [-35, 12, 14])],
    [0.25, reeling + colossus::feet(0.56, -0.74, -0.74) + colossus::trunk([0.12, -0.22, -0.55], [8, 16, -9], [10, -16, 0])
        + left([1.6, 1.05, -0.5], [0, 14, 10]) + right([0.9, 1.7, 0.7], [-70, -30, 0])],
    [0.29, reeling + colossus::feet(0.56, -0.74, -0.74) + colossus::trunk([0.04, -0.18, -0.45], [4, 6, -3], [0, 0, 0])
        + fists([1.4, 1.4, 0], [-30, 6, 8])],
    [0.35, knelt + colossus::trunk([0, -0.6, -0.12], [12, 0, 0], [10, 0, 0]), "in"],
    [0.39, knelt + colossus::trunk([0, -0.65, -0.12], [22, 0, 0], [26, 0, 0]), "out"],
] + colossus::shudder(0.48, 0.6, 3, flaring + stacks(1.18, 0.92) + #{ chest: [-6, 0, -3] },
    flaring + stacks(0.92, 1.18) + burning(0.85)) + [
    [0.68, knelt + colossus::trunk([0, -0.58, -0.08], [4, 0, 0], [26, 0, 0]) + burning(0.3)],
    [0.76, knelt + colossus::trunk([0, -0.61, 0.08], [30, 0, 0], [20, 0, 0]) + burning(0.2) + fists([1.65, 0.85, 0.6], [-10, 20, 26])],
    [0.825, fallen + #{ stack_l: [0, 0, 0], stack_r: [0, 0, 0], head: [-16, 0, 0] }, "linear"],
    [0.865, fallen + colossus::trunk([0, -0.75, 0.35], [77, 0, 3], [-6, 10, 0]) + #{ stack_l: [24, 0, -24] }, "out"],
    [0.91, fallen, "in"],
    [1, fallen],
]);
