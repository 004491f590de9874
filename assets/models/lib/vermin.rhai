// What small, many-legged creatures share: legs of two bones, and a gait for any number of them that does not skate.

/// Adds the pairs `NAME_hip`, `NAME_knee` and `NAME` under `parent`, as planted legs whose left knee points toward `bend`.
fn legs(name, parent, hip, knee, foot, bend) {
    joint_pair(name + "_hip", parent, hip);
    joint_pair(name + "_knee", name + "_hip", knee);
    joint_pair(name, name + "_knee", foot);
    limb(name + "_l", bend);
    limb(name + "_r", [-bend[0], bend[1], bend[2]]);
    plant(name + "_l");
    plant(name + "_r");
}

/// The part of a pose that puts the foot `NAME_l` at `point`, and `NAME_r` opposite.
fn feet(name, point) {
    let pose = #{};
    pose[name + "_l_at"] = point;
    pose[name + "_r_at"] = [-point[0], point[1], point[2]];
    pose
}

/// The part of a pose that turns the joint `NAME_l`, and `NAME_r` as its mirror image.
fn pair(name, turn) {
    let pose = #{};
    pose[name + "_l"] = turn;
    pose[name + "_r"] = [turn[0], -turn[1], -turn[2]];
    pose
}

/// A looped clip of `pose` on moving legs. `gait` has `speed`, `stride_m`, `stance` (the share of the cycle that a foot is down),
/// `lift_m`, and `lands`, the share at which each foot does. `body` is a loop of evenly spaced poses that are laid over `pose`.
fn scurry(name, pose, gait, body) {
    let half = gait.stride_m * gait.stance * 0.5;
    let swing = curve([[0, 0, -half], [0, gait.lift_m * 0.8, -half * 1.1], [0, gait.lift_m, 0], [0, gait.lift_m * 0.8, half * 1.1],
        [0, 0, half]], 41);
    let keys = [];
    for i in 0..24 {
        let key = pose;
        let along = i * body.len() / 24.0;
        let from = body[floor(along)];
        let to = body[(floor(along) + 1) % body.len()];
        for channel in from.keys() {
            key[channel] = mix(from[channel], to[channel], along - floor(along));
        }
        for foot in gait.lands.keys() {
            let phase = i / 24.0 - gait.lands[foot];
            phase -= floor(phase);
            let offset = [0, 0, half - phase * gait.stride_m];
            if phase > gait.stance {
                offset = swing[floor((phase - gait.stance) / (1 - gait.stance) * 40 + 0.5)];
            }
            key[foot + "_at"] = plus(at(foot), offset);
        }
        keys.push([i / 24.0, key]);
    }
    clip(name, gait.stride_m / gait.speed, #{ looped: true, stride_m: gait.stride_m }, keys);
}
