// Cloaks, capes and rags. A cut describes cloth that hangs round a back:
// `top`, `bulge` and `hem` are arcs, each [y, z of its centre, half width, depth, degrees to either side]. The cloth
// runs from the first to the last, drawn toward the second. It has `folds`, broadest in the middle, which
// are `fold_m` deep at the hem. Its corners hang shorter than its middle by the share `taper`.

/// The point `across` the cloth (-1 on the right to 1 on the left) and `down` it (0 to 1), `proud` metres off it.
fn point_on(cut, across, down, proud) {
    let ridge = cos(across * (180 - 30 * (1 - abs(across))) * cut.folds);
    let down = down * (1 - cut.taper * abs(across));
    let arc = mix(mix(cut.top, cut.bulge, down), mix(cut.bulge, cut.hem, down), down);
    let out = proud + cut.fold_m * ridge * down * (0.3 + 0.7 * down);
    [sin(across * arc[4]) * (arc[2] + out), arc[0] + proud * 0.3, arc[1] - cos(across * arc[4]) * (arc[3] + out)]
}

/// Four-cornered cloth between `corners`, each [across, down], in the order top, top, bottom, bottom as one reads.
fn patch(cut, corners, columns, rows, proud) {
    let grid = [];
    for row in 0..=rows {
        let ends = [mix(corners[0], corners[2], row * 1.0 / rows), mix(corners[1], corners[3], row * 1.0 / rows)];
        let line = [];
        for column in 0..=columns {
            let place = mix(ends[0], ends[1], column * 1.0 / columns);
            line.push(point_on(cut, place[0], place[1], proud));
        }
        grid.push(line);
    }
    sheet(grid, 0.024)
}

/// The part of the cloth within the two ranges.
fn panel(cut, across, down, columns, rows) {
    patch(cut, [[across[0], down[0]], [across[1], down[0]], [across[0], down[1]], [across[1], down[1]]], columns, rows, 0)
}

/// The whole cloth, torn so that its columns hang to the shares `lengths`.
fn torn(cut, lengths) {
    let grid = [];
    for down in [0, 0.25, 0.6, 1] {
        let line = [];
        for (long, column) in lengths {
            line.push(point_on(cut, 2.0 * column / (lengths.len() - 1) - 1, down * mix(1, long, down), 0));
        }
        grid.push(line);
    }
    sheet(grid, 0.02)
}

/// A flat strip with a ragged end, which hangs from the origin and faces +Z.
fn rag(wide, long) {
    plate([[-0.42, 0], [0.42, 0], [0.52, -0.78], [0.24, -0.62], [0.02, -1], [-0.22, -0.68], [-0.5, -0.88]], 0.02).scale(wide, long, 1)
}
