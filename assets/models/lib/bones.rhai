// The risen dead. Each piece rides one joint alone, so that the joints can scatter as loose bones.
import "lib/biped" as biped;

// Bone is a stained, dull ivory, well below the hero's gold-white. It glows faintly, or moonlight would turn it the blue of the floor.
export const BONE = material("#ACA590", #{ roughness: 0.9, grain: 0.85, grain_size_m: 0.09, wear: 0.35, emission: "#FFD8A8", glow: 0.024 });
export const SKULL = material("#B8B29F", #{ roughness: 0.85, grain: 0.8, grain_size_m: 0.085, wear: 0.35, emission: "#FFD8A8", glow: 0.024 });
export const STAIN = [0.58, 0.5, 0.38];
export const HOLLOW = material("#16100E", #{ roughness: 1, wear: 0 });
export const COLD_EYE = material("#2080C0", #{ emission: "#20B0FF", glow: 7 });

/// A biped's joints, with a jaw, a sword and a shield, and a cape and a rag on springs.
fn joints(build) {
    biped::joints(build);
    joint("jaw", "head", plus(at("head"), [0, 0.06, 0.05]));
    joint("sword", "hand_r", plus(at("hand_r"), [0, -0.04, 0]));
    joint("shield", "hand_l", plus(at("hand_l"), [0.03, -0.02, 0]));
    joint("cape", "chest", plus(at("head"), [0, -0.06, -0.14]));
    joint("rag", "hips", plus(at("hips"), [0, 0, 0.13]));
    spring("cape", plus(at("cape"), [0, -0.7, -0.16]), #{ hertz: 2.4, damping: 0.4, limit: 30, guard: [0, 0, 1] });
    spring("rag", plus(at("rag"), [0, -0.45, 0.06]), #{ hertz: 2.8, damping: 0.35, limit: 35, guard: [0, 0, -1] });
}

/// A shaft with a knuckle at each end, stained toward the lower one.
fn long_bone(from, to, radius) {
    let long = distance(from, to);
    lathe([[radius * 0.9, -0.03], [radius * 1.65, 0.025], [radius, long * 0.28], [radius * 0.9, long * 0.7],
        [radius * 1.55, long - 0.03], [0, long + 0.02]], 6).crease(80).fade([0, long * 0.3, 0], [0, long, 0], global::STAIN).aim(from, to)
}

fn backbone(from, to, radius, count) {
    let long = distance(from, to) / count;
    let profile = [];
    for i in 0..count {
        profile += [[radius * 0.6, i * long], [radius, (i + 0.5) * long]];
    }
    lathe(profile + [[radius * 0.6, count * long]], 5).crease(80).tint(global::STAIN).aim(from, to)
}

/// The middle of a skull of `radius`, which juts ahead of the neck.
fn skull_centre(radius) { plus(at("head"), [0, radius * 0.95, radius * 0.35]) }

/// A scowling skull and its jaw. The sockets are large and the brow shallow, so that `eye` shows from above.
fn skull(radius, eye) {
    let carved = union([
        ellipsoid(1, 0.92, 1.1).move(0, 0.08, -0.05),
        box([0.95, 0.7, 0.8], 0.22).move(0, -0.62, 0.66),
        capsule([0.8, -0.42, 0.35], [0.62, -0.5, 0.86], 0.17, 0.22).both(),
        capsule([0.1, 0.02, 1.0], [0.72, 0.34, 0.74], 0.16).both(),
    ], 0.16)
        .cut(ellipsoid(0.39, 0.27, 0.5).turn(0, 0, 26).move(0.45, -0.15, 0.98).both(), 0.06)
        .cut(capsule([0, -0.42, 1.1], [0, -0.62, 1.12], 0.07, 0.16), 0.03)
        .cut(sphere(0.42).move(1.26, -0.12, 0.3).both(), 0.16);
    let teeth = [];
    for yaw in [-56, -20, 20, 56] {
        teeth.push(lathe([[0.17, 0], [0, -0.36]], 3).move(0, -0.88, 0.36).turn(0, yaw, 0).move(0, 0, 0.6));
    }
    let jaw = tube([[0.76, -0.5, 0.05, 0.1], [0.68, -1.2, 0.3, 0.2], [0.3, -1.38, 0.95, 0.2], [-0.3, -1.38, 0.95, 0.2],
        [-0.68, -1.2, 0.3, 0.2], [-0.76, -0.5, 0.05, 0.1]], 4).crease(100);
    [
        [
            [
                carved.mesh(0.05, 560).fade([0, 0.25, 0], [0, -0.9, -0.2], global::STAIN).fade([0.1, 0.5, 0.2], [0.85, 0.7, -0.4], global::STAIN),
                teeth,
            ].paint(global::SKULL),
            // A crack runs from the brow over the crown.
            tube([[-0.3, 0.46, 0.84, 0.02], [-0.18, 0.72, 0.66, 0.05], [-0.36, 0.85, 0.36, 0.055], [-0.2, 0.97, 0.05, 0.045], [-0.32, 0.91, -0.35, 0]], 3).paint(global::HOLLOW),
            block([1.36, 0.8, 0.3]).move(0, -0.26, 0.58).paint(global::HOLLOW),
            lathe([[0, -0.12], [0.25, 0], [0, 0.12]], 6).turn(0, 0, 24).move(0.43, -0.14, 0.78).paint(eye).both(),
        ].bind("head"),
        jaw.paint(global::BONE).bind("jaw"),
    ].scale(radius).move(skull_centre(radius))
}

/// Few, thick ribs round a dark core, which read better than many thin ones.
fn ribs(thick) {
    let wide = at("arm_l")[0] * 0.8;
    let cage = [];
    for rib in [[0.12, 0.95, 0.02], [0.015, 1, 0.04], [-0.09, 0.82, 0.08]] {
        let y = rib[0];
        let x = wide * rib[1];
        cage.push(tube([[0, y, -0.11, thick * 0.6], [x * 0.75, y, -0.11, thick * 0.75], [x, y - 0.02, 0.02, thick * 0.8],
            [x * 0.7, y - 0.05, 0.14, thick * 0.75], [rib[2], y - 0.04, 0.17, thick * 0.5]], 4).crease(100));
    }
    [cage.both().paint(global::BONE).fade([0, 0.1, 0.15], [0, -0.12, -0.1], global::STAIN), lathe([[0.3, -0.14], [0.85, 0], [0.75, 0.19]], 6).scale(wide, 1, 0.14).paint(global::HOLLOW)]
        .move(at("chest")).bind("chest")
}

/// The neck, collarbones, waist and pelvis.
fn trunk(thick) {
    [
        [
            backbone(plus(at("head"), [0, -0.12, -0.05]), plus(at("head"), [0, 0.06, 0.01]), thick * 1.4, 1),
            tube([plus(at("head"), [0, -0.12, 0.11]) + [thick * 0.7], at("arm_l") + [thick]], 4).crease(100).both(),
        ].bind("chest"),
        backbone(plus(at("hips"), [0, 0.02, -0.03]), plus(at("chest"), [0, -0.06, -0.04]), thick * 1.6, 2).bind("spine"),
        lathe([[0.5, -0.12], [1.2, -0.02], [1.4, 0.08], [0.5, 0.03]], 6).scale(at("thigh_l")[0], 1, 0.09).move(at("hips")).bind("hips"),
    ].paint(global::BONE)
}

/// Both arms, with fists.
fn arms(thick) {
    [
        long_bone(at("arm_l"), at("forearm_l"), thick).bind("arm_l"),
        long_bone(at("forearm_l"), at("hand_l"), thick * 0.92).bind("forearm_l"),
        block([thick * 2.3, thick * 3, thick * 3.2], thick * 0.6).move(plus(at("hand_l"), [0, -0.04, 0])).bind("hand_l"),
    ].paint(global::BONE).both()
}

/// Both legs, with clawed feet, darker toward the ground.
fn legs(thick) {
    let ankle = at("foot_l");
    let toes = [];
    for i in -1..=1 {
        toes.push(tube([[i * 0.015, ankle[1] * 0.6, -0.06, thick * 1.2], [i * 0.042, 0.04, 0.12, thick * 0.85], [i * 0.06, 0.01, 0.25, 0]], 3));
    }
    [
        long_bone(at("thigh_l"), at("shin_l"), thick * 1.15).bind("thigh_l"),
        long_bone(at("shin_l"), ankle, thick).bind("shin_l"),
        toes.crease(130).move(ankle[0], 0, 0).bind("foot_l"),
    ].paint(global::BONE).fade(at("hips"), [0, 0, 0], [0.78, 0.76, 0.73]).both()
}
