// What two-legged actors share: a standard set of joints, posing in the model's axes, and gaits that do not skate.

/// Adds hips, spine, chest and head, and pairs of arm, forearm, hand, thigh, shin and foot, with their limbs.
/// `build` may set the heights `hips_m` and `neck_m`, the widths `shoulders_m` and `pelvis_m`, and the length `arm_m`.
fn joints(build) {
    let build = #{ hips_m: 1.0, neck_m: 1.6, shoulders_m: 0.56, pelvis_m: 0.26, arm_m: 0.62 } + build;
    let hips = build.hips_m;
    let shoulder = [build.shoulders_m * 0.5, mix(hips, build.neck_m, 0.83), 0];
    joint("hips", "", [0, hips, 0]);
    joint("spine", "hips", [0, mix(hips, build.neck_m, 0.23), 0]);
    joint("chest", "spine", [0, mix(hips, build.neck_m, 0.5), 0]);
    joint("head", "chest", [0, build.neck_m, 0.01]);
    joint_pair("arm", "chest", shoulder);
    joint_pair("forearm", "arm", plus(shoulder, times([0.17, -0.47, -0.05], build.arm_m)));
    joint_pair("hand", "forearm", plus(shoulder, times([0.29, -0.95, 0.05], build.arm_m)));
    joint_pair("thigh", "hips", [build.pelvis_m * 0.5, hips * 0.97, 0]);
    joint_pair("shin", "thigh", [build.pelvis_m * 0.5 + hips * 0.03, hips * 0.55, hips * 0.03]);
    joint_pair("foot", "shin", [build.pelvis_m * 0.5 + hips * 0.05, hips * 0.11, 0]);
    limb("foot_l", [0.25, 0, 1]);
    limb("foot_r", [-0.25, 0, 1]);
    limb("hand_l", [0.5, -0.3, -1], "chest");
    limb("hand_r", [-0.5, -0.3, -1], "chest");
    plant("foot_l");
    plant("foot_r");
    upper_body("spine");
    gaze(["chest", "head"], 60);
}

/// The value of `channel` in `pose`, or no change.
fn part(pose, channel) { if channel in pose { pose[channel] } else { [0, 0, 0] } }

fn unturned(point, turn) { turned(turned(turned(point, [0, -turn[1], 0]), [-turn[0], 0, 0]), [0, 0, -turn[2]]) }

/// The target that puts a hand at `point` of the model, however `pose` carries the chest.
fn carried(pose, point) {
    let point = minus(point, part(pose, "shift"));
    for name in ["hips", "spine", "chest"] {
        point = plus(at(name), unturned(minus(point, at(name)), part(pose, name)));
    }
    point
}

/// Turns three more pose keys into hand targets. `hand_l_to` and `hand_r_to` are points in the model, and
/// `grip` puts the left hand that far along whatever the right holds. Between keys the hands ride the chest, in arcs.
fn posed(pose) {
    if "grip" in pose {
        pose.hand_l_to = plus(pose.hand_r_to, turned([0, 0, pose.remove("grip")], pose.hand_r));
        pose.hand_l = pose.hand_r;
    }
    for hand in ["hand_l", "hand_r"] {
        if hand + "_to" in pose {
            let point = pose.remove(hand + "_to");
            pose[hand + "_at"] = carried(pose, point);
        }
    }
    pose
}

/// A `clip` whose keys are `posed`.
fn act(name, seconds, options, keys) {
    for i in 0..keys.len() {
        keys[i][1] = posed(keys[i][1]);
    }
    clip(name, seconds, options, keys);
}

/// The part of a pose that puts the foot on `side` ("l" or "r") at `x` and `z`, `lift` above the ground.
fn foot(side, x, lift, z, turn) {
    let pose = #{};
    pose["foot_" + side + "_at"] = [x, at("foot_l")[1] + lift, z];
    pose["foot_" + side] = turn;
    pose
}

/// The height, distance ahead and pitch of a foot, `phase` of a cycle after it lands.
fn tread(gait, phase) {
    let behind = gait.ahead_m - gait.stride_m * gait.stance;
    let phase = phase - floor(phase);
    if phase <= gait.stance {
        let share = phase / gait.stance;
        let heel = max(0.0, share - 0.7) / 0.3;
        return [0.08 * heel, mix(gait.ahead_m, behind, share), 28 * heel];
    }
    curve([
        [0.08, behind, 28],
        [0.04 + gait.lift_m * 0.85, behind - gait.lift_m * 0.2, gait.kick],
        [gait.lift_m, behind * 0.45, gait.kick * 0.85],
        [gait.lift_m * 0.75, gait.ahead_m * 0.5, gait.kick * 0.25],
        [0.03 + gait.lift_m * 0.35, gait.ahead_m + gait.lift_m * 0.22, -16],
        [0, gait.ahead_m, 0],
    ], 41)[floor((phase - gait.stance) / (1 - gait.stance) * 40 + 0.5)]
}

/// A looped clip of `pose` on moving legs. The left foot lands at its start, and the right at `gait.right_lands`.
/// `gait` also has `speed`, `stride_m`, `stance` (the share of the cycle that a foot is down), `ahead_m` (where it
/// lands), `apart_m`, `lift_m` and `kick` (its pitch behind). Each of `waves` is `[channel, amount, beats a cycle,
/// share of the cycle at which it peaks]`, and is added to the pose.
fn cycle(name, pose, gait, waves) {
    let pose = posed(pose);
    let keys = [];
    for i in 0..24 {
        let phase = i / 24.0;
        let left = tread(gait, phase);
        let right = tread(gait, phase - gait.right_lands);
        let key = pose + foot("l", gait.apart_m, left[0], left[1], [left[2], 7, 0])
            + foot("r", -gait.apart_m, right[0], right[1], [right[2], -7, 0]);
        for wave in waves {
            key[wave[0]] = plus(part(key, wave[0]), times(wave[1], cos(360 * wave[2] * (phase - wave[3]))));
        }
        keys.push([phase, key]);
    }
    let events = [[0, "step", "foot_l"], [gait.right_lands, "step", "foot_r"]];
    clip(name, gait.stride_m / gait.speed, #{ looped: true, stride_m: gait.stride_m, events: events }, keys);
}

/// The clip `walk`: a `cycle` with a walker's bob, sway and twist. `pose` must place both hands and bend the knees.
fn walk(pose, gait, waves) {
    let leg = at("hips")[1];
    let usual = #{
        speed: 2 * leg, stride_m: 1.55 * leg, stance: 0.56, ahead_m: 0.38 * leg, apart_m: at("thigh_l")[0] * 1.1,
        lift_m: 0.15 * leg, kick: 42, right_lands: 0.5,
    };
    cycle("walk", pose, usual + gait, [
        ["shift", [0, 0.028 * leg, 0], 2, 0.3], ["shift", [0.03 * leg, 0, 0], 1, 0.28],
        ["hips", [0, -10, 0], 1, 0], ["hips", [0, 0, 4], 1, 0.22], ["spine", [0, 0, -3], 1, 0.22],
        ["chest", [0, 17, 0], 1, 0.02], ["chest", [2, 0, 0], 2, 0.12], ["head", [0, -7, 0], 1, 0.02],
    ] + waves);
}

/// The clip `run`, likewise.
fn run(pose, gait, waves) {
    let leg = at("hips")[1];
    let usual = #{
        speed: 6 * leg, stride_m: 3.4 * leg, stance: 0.25, ahead_m: 0.36 * leg, apart_m: at("thigh_l")[0] * 0.95,
        lift_m: 0.44 * leg, kick: 85, right_lands: 0.5,
    };
    let gait = usual + gait;
    let lowest = gait.stance * 0.45;
    cycle("run", pose, gait, [
        ["shift", [0, -0.045 * leg, 0], 2, lowest], ["shift", [0.02 * leg, 0, 0], 1, lowest],
        ["hips", [0, -14, 0], 1, -0.07], ["spine", [0, 10, 0], 1, -0.07], ["chest", [0, 17, 0], 1, -0.05],
        ["chest", [3, 0, 0], 2, lowest + 0.05], ["head", [0, -12, 0], 1, -0.05],
    ] + waves);
}
