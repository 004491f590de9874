// The hero's arms, which her model and the HUD's icons share. Each stands upright in a fist at the origin.

const BLUED = material("#2C3648", #{ metallic: 0.6, roughness: 0.42, grain: 0.45, grain_size_m: 0.06, wear: 1.2 });

/// A bit's ground bevel, in facets. Each of `stations` is `[edge x, edge y, cheek x, cheek y, half thickness, the next facet's shade]`.
fn ground_edge(stations) {
    let rings = stations.map(|at| [[at[0], at[1], 0], [at[2], at[3], at[4]], [at[2], at[3], -at[4]]]);
    let facets = [];
    for i in 1..rings.len() {
        let shade = stations[i - 1][5];
        facets.push(loft([rings[i - 1], rings[i]]).crease(4).tint([shade * shade, shade * sqrt(shade), shade]));
    }
    facets
}

/// It has two bits, so that an edge leads both the forehand and the backhand. Its head is 0.92 m up.
fn great_axe(keen, gold, leather) {
    let cheek = [[0.255, 0.58], [0.325, 0.7], [0.36, 0.84], [0.36, 1.0], [0.325, 1.14], [0.255, 1.26],
        [0.2, 1.12], [0.12, 1.04], [0, 1.02], [0, 0.82], [0.12, 0.8], [0.2, 0.72]];
    let bit = |stations| [
        plate(cheek, 0.115, 0.024).paint(global::BLUED),
        ground_edge(stations).paint(keen),
        // The inlay: a crescent that follows the edge, on a stem from the socket.
        blade([[0.245, 0.72], [0.295, 0.83], [0.325, 0.92], [0.295, 1.01], [0.245, 1.12], [0.262, 0.99], [0.245, 0.92], [0.262, 0.85]], 0.126, 0.004).paint(gold),
        blade([[0.05, 0.905], [0.15, 0.89], [0.26, 0.92], [0.15, 0.95], [0.05, 0.935]], 0.14, 0.012).paint(gold),
    ];
    // A station that falls short of the edge's curve is a nick.
    let left = [[0.27, 0.5, 0.25, 0.58, 0.02, 0.7], [0.405, 0.635, 0.32, 0.7, 0.046, 1], [0.46, 0.745, 0.342, 0.78, 0.05, 0.4],
        [0.425, 0.785, 0.348, 0.8, 0.05, 0.6], [0.478, 0.81, 0.353, 0.82, 0.05, 0.8], [0.49, 0.95, 0.357, 0.94, 0.054, 1.05],
        [0.46, 1.09, 0.342, 1.06, 0.044, 0.68], [0.395, 1.215, 0.31, 1.155, 0.046, 0.95], [0.27, 1.34, 0.25, 1.26, 0.02, 1]];
    let right = [[0.27, 0.5, 0.25, 0.58, 0.02, 0.95], [0.41, 0.64, 0.32, 0.7, 0.046, 0.7], [0.475, 0.8, 0.353, 0.82, 0.046, 1.05],
        [0.49, 0.96, 0.357, 0.95, 0.054, 0.4], [0.44, 0.99, 0.356, 0.98, 0.052, 0.6], [0.478, 1.03, 0.353, 1.01, 0.05, 0.82],
        [0.43, 1.16, 0.325, 1.125, 0.044, 0.45], [0.39, 1.17, 0.318, 1.14, 0.044, 0.7], [0.395, 1.215, 0.31, 1.155, 0.044, 1], [0.27, 1.34, 0.25, 1.26, 0.02, 1]];
    [
        tube([[0, -0.34, 0, 0.036], [0, 1.04, 0, 0.038]], 8).paint(leather).tint(2.6),
        lathe([[0.036, -0.045], [0.056, -0.025], [0.056, 0.025], [0.036, 0.045]], 8).move(0, -0.34, 0).repeat(3, [0, 0.47, 0]).paint(gold),
        lathe([[0.04, 0.76], [0.08, 0.8], [0.072, 0.92], [0.08, 1.04], [0.04, 1.08], [0, 1.27]], 8).paint(gold),
        bit.call(left),
        bit.call(right).mirror(),
    ]
}
