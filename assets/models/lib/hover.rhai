// What floating creatures share: rings of spines and strands that open and close together.

fn dot(a, b) { a[0] * b[0] + a[1] * b[1] + a[2] * b[2] }

/// The pitch, yaw and roll that swing the unit vector `from` by `degrees` toward `to`, which is square to it.
fn swing(from, to, degrees) {
    let axes = [];
    for axis in [[1, 0, 0], [0, 1, 0], [0, 0, 1]] {
        let a = dot(axis, from);
        let b = dot(axis, to);
        let shrink = cos(degrees) - 1;
        axes.push(plus(axis, plus(times(from, a * shrink - b * sin(degrees)), times(to, b * shrink + a * sin(degrees)))));
    }
    let ahead = axes[2];
    [atan(-ahead[1], sqrt(ahead[0] * ahead[0] + ahead[2] * ahead[2])), atan(ahead[0], ahead[2]), atan(axes[0][1], axes[1][1])]
}

/// Adds the sprung joints `strandN` and `tipN` at the first two of `points`. The third is the strand's end.
fn strand(index, parent, points) {
    joint(`strand${index}`, parent, points[0]);
    joint(`tip${index}`, `strand${index}`, points[1]);
    spring(`strand${index}`, points[1], #{ hertz: 2 + 0.17 * (index % 4), damping: 0.5, limit: 22 });
    spring(`tip${index}`, points[2], #{ hertz: 1.8 + 0.2 * (index % 3), damping: 0.4, limit: 32 });
}

/// Poses the strands that hang at `yaws`: swung `out` from the body, with tips that `curl` farther, and swept back by `trail`.
/// A ripple of `ripple` degrees runs round the ring and down each strand as `phase` goes from 0 to 1.
fn strands(yaws, out, curl, trail, ripple, phase) {
    let pose = #{};
    for (yaw, index) in yaws {
        let away = [sin(yaw), 0, cos(yaw)];
        let wave = 360 * phase + 137 * index;
        pose[`strand${index}`] = plus(swing([0, -1, 0], away, out), [trail + ripple * sin(wave), 0, ripple * 0.6 * cos(wave)]);
        pose[`tip${index}`] = plus(swing([0, -1, 0], away, curl), [trail + ripple * 2 * sin(wave - 90), 0, ripple * cos(wave - 90)]);
    }
    pose
}
