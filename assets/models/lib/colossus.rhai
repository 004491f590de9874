// What the armoured bosses share: hulls of plate, poses for a heavy body, and a gait for long feet.
import "lib/biped" as biped;

/// An eight-sided hull through rising `levels`, each [y, half width, z of its front, z of its back, chamfer].
fn hull(levels) {
    let rings = [];
    for level in levels {
        let y = level[0];
        let x = level[1];
        let cut = level[4];
        rings.push([[x - cut, y, level[2]], [x, y, level[2] - cut], [x, y, level[3] + cut], [x - cut, y, level[3]],
            [cut - x, y, level[3]], [-x, y, level[3] + cut], [-x, y, level[2] - cut], [cut - x, y, level[2]]]);
    }
    loft(rings).crease(18)
}

/// A bevelled hoop about Y.
fn band(radius, high, sides) {
    lathe([[radius - 0.03, high * -0.5], [radius, high * -0.25], [radius, high * 0.25], [radius - 0.03, high * 0.5]], sides).crease(25)
}

/// Where `pose` carries a `point` that rides the chest.
fn placed(pose, point) {
    for name in ["chest", "spine", "hips"] {
        point = plus(at(name), turned(minus(point, at(name)), biped::part(pose, name)));
    }
    plus(point, biped::part(pose, "shift"))
}

/// How many degrees `pose` tips the chest forward.
fn lean(pose) { pose.hips[0] + pose.spine[0] + pose.chest[0] }

/// The part of a pose that offsets the body, shares `turn` among hips, spine and chest, and turns the head.
fn trunk(shift, turn, head) { #{ shift: shift, hips: times(turn, 0.4), spine: times(turn, 0.3), chest: times(turn, 0.3), head: head } }

/// The part of a pose that stands both feet flat, `apart` to either side and that far ahead.
fn feet(apart, left, right) { biped::foot("l", apart, 0, left, [0, 12, 0]) + biped::foot("r", -apart, 0, right, [0, -16, 0]) }

/// Keys that swing between two poses `count` times from the share `from` to `to`, ending on `other`.
fn shudder(from, to, count, one, other) {
    let keys = [];
    for i in 0..count * 2 {
        keys.push([mix(from, to, i / (count * 2.0 - 1)), if i % 2 == 0 { one } else { other }]);
    }
    keys
}

/// The keys of a `biped::cycle` whose feet roll over toes `gait.toe_m` long. Its waves may move `hand_l_to` and `hand_r_to`.
fn strides(pose, gait, waves) {
    let keys = [];
    for i in 0..24 {
        let phase = i / 24.0;
        let key = pose;
        for leg in [["l", 1, 0], ["r", -1, 0.5]] {
            let tread = biped::tread(gait, phase - leg[2]);
            let pitch = tread[2] * 0.55;
            key += biped::foot(leg[0], gait.apart_m * leg[1], max(tread[0], gait.toe_m * sin(pitch)), tread[1], [pitch, 8 * leg[1], 0]);
        }
        for wave in waves {
            key[wave[0]] = plus(biped::part(key, wave[0]), times(wave[1], cos(360 * wave[2] * (phase - wave[3]))));
        }
        keys.push([phase, key]);
    }
    keys
}

/// The options of a clip of `strides`.
fn striding(gait) { #{ looped: true, stride_m: gait.stride_m, events: [[0, "step", "foot_l"], [0.5, "step", "foot_r"]] } }
