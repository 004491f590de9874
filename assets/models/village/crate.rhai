// A braced, iron-cornered crate whose boards fly apart when it is broken.
version(1);
import "lib/materials" as m;

seed(1);
joint("root", "", [0, 0.02, 0]);
add(block([0.7, 0.18, 0.7]).move(0, -0.06, 0).paint(m::WOOD_X));
for side in 0..4 {
    let yaw = side * 90;
    let wood = if side % 2 == 0 { m::WOOD_X } else { m::WOOD_Z };
    let pieces = [
        [[0, 0.2], [
            [0.1, 0.3].map(|y| block([0.68, 0.19, 0.04], 0, 0.01).move(0, y, 0.34).tint(random(0.9, 1.4))),
            block([0.62, 0.12, 0.06], 0.012).move(0, 0.05, 0.37).tint(1.7),
        ]],
        [[0, 0.55], [
            block([0.68, 0.26, 0.04], 0, 0.01).move(0, 0.53, 0.34).tint(random(0.9, 1.4)),
            [block([0.62, 0.1, 0.09], 0.014).move(0, 0.71, 0.355), block([0.82, 0.1, 0.04], 0, 0.01).turn(0, 0, 43).move(0, 0.38, 0.375)].tint(1.8),
        ]],
        [[0.35, 0.35], [
            block([0.11, 0.88, 0.11], 0.014).move(0.35, 0.29, 0.35).paint(m::WOOD_Y).tint(1.6),
            block([0.15, 0.13, 0.15], 0.014).move(0.34, 0.71, 0.34).paint(m::IRON),
        ]],
    ];
    for (piece, i) in pieces {
        let name = `side${side}_${i}`;
        let x = piece[0][0];
        joint(name, "root", [x * cos(yaw) + 0.35 * sin(yaw), piece[0][1], 0.35 * cos(yaw) - x * sin(yaw)]);
        add(piece[1].turn(0, yaw, 0).paint(wood).tint(0.75).fade([0, 0.6, 0], [0, 0, 0], 0.5).bind(name));
    }
}
for i in 0..3 {
    let x = (i - 1) * 0.21;
    let board = [block([0.2, 0.04, 0.64], 0.01, 0.008).move(x, 0.7, 0).paint(m::WOOD_Z).tint(random(0.7, 1.3))];
    if i == 1 { board.push(block([0.1, 0.04, 0.84], 0.01).turn(0, 45, 0).move(0, 0.735, 0).paint(m::WOOD_X).tint(1.4)); }
    joint(`lid${i}`, "root", [x, 0.7, 0]);
    add(board.bind(`lid${i}`));
}
add(breakable(0.48));
