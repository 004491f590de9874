// The hero's arms, which her model and the HUD's icons share. Each stands upright in a fist at the origin.

/// It has two bits, so that an edge leads both the forehand and the backhand. Its head is 0.92 m up.
fn great_axe(silver, keen, gold, leather) {
    let edge = curve([[0.27, 1.34], [0.43, 1.16], [0.49, 0.92], [0.43, 0.68], [0.27, 0.5]], 11);
    let cheek = curve([[0.26, 0.56], [0.335, 0.72], [0.365, 0.92], [0.335, 1.12], [0.26, 1.28]], 9);
    let bit = [
        plate(cheek + [[0.21, 1.12], [0.12, 1.03], [0, 1.01], [0, 0.83], [0.12, 0.81], [0.21, 0.72]], 0.06, 0.012).paint(silver).tint(0.7),
        blade(edge.map(|point| point + [0.05]) + cheek.map(|point| [point[0] - 0.015, point[1], 0]), 0.046, 0).paint(keen),
        blade([[0, 0.85], [0.12, 0.86], [0.28, 0.92], [0.12, 0.98], [0, 0.99]], 0.1, 0.025).paint(gold),
    ];
    [
        tube([[0, -0.34, 0, 0.036], [0, 1.04, 0, 0.038]], 8).paint(leather).tint(2.6),
        lathe([[0.036, -0.045], [0.056, -0.025], [0.056, 0.025], [0.036, 0.045]], 8).move(0, -0.34, 0).repeat(3, [0, 0.47, 0]).paint(gold),
        lathe([[0.04, 0.76], [0.072, 0.8], [0.062, 0.92], [0.072, 1.04], [0.04, 1.08], [0, 1.27]], 8).paint(gold),
        bit.both(),
    ]
}
