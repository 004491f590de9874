// What two-legged actors share: limbs that reach for targets, and a gait whose feet do not skate.

/// Lets poses place the feet on the ground and the hands relative to the chest.
fn limbs() {
    limb("foot_l", [0.15, 0, 1]);
    limb("foot_r", [-0.15, 0, 1]);
    limb("hand_l", [0.5, -0.3, -1], "chest");
    limb("hand_r", [-0.5, -0.3, -1], "chest");
}

/// One foot, `phase` of a cycle after it lands. `gait` has `stride_m`, `stance` (the share of the cycle spent on
/// the ground), `ahead_m` (where it lands), `apart_m` and `lift_m`. Returns its position and its turn.
fn step(gait, side, phase) {
    let ankle = at("foot_l")[1];
    let behind = gait.ahead_m - gait.stride_m * gait.stance;
    let phase = phase - floor(phase);
    // Height, distance ahead and pitch.
    let foot = if phase <= gait.stance {
        let share = phase / gait.stance;
        let heel = max(0.0, share - 0.55) / 0.45;
        [0.09 * heel, mix(gait.ahead_m, behind, share), 35 * heel]
    } else {
        let swing = curve([
            [0.09, behind, 35],
            [gait.lift_m * 0.9, behind - gait.lift_m * 0.2, 85],
            [gait.lift_m, behind * 0.45, 75],
            [gait.lift_m * 0.7, gait.ahead_m * 0.55, 25],
            [gait.lift_m * 0.4, gait.ahead_m * 1.25, -15],
            [0, gait.ahead_m, 0],
        ], 41);
        swing[floor((phase - gait.stance) / (1 - gait.stance) * 40 + 0.5)]
    };
    [[side * gait.apart_m, ankle + foot[0], foot[1]], [foot[2], side * 6, 0]]
}

/// The feet's part of a pose. The left lands at phase 0, and the right at `gait.right_lands`.
fn feet(gait, phase) {
    let left = step(gait, 1, phase);
    let right = step(gait, -1, phase - gait.right_lands);
    #{ foot_l_at: left[0], foot_l: left[1], foot_r_at: right[0], foot_r: right[1] }
}
