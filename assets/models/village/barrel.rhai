// A barrel whose staves, hoops and lid fly apart when it is broken.
version(1);
import "lib/goods" as goods;
import "lib/materials" as m;

seed(2);
joint("root", "", [0, 0.02, 0]);
add(lathe([[0.28, -0.15], [0.28, 0.04]], 10).paint(m::WOOD_X));
for i in 0..10 {
    let name = `stave${i}`;
    joint(name, "root", [0.33 * sin(i * 36), 0.42, 0.33 * cos(i * 36)]);
    add(tube([[0, -0.15, 0.265, 0.095, 0.03], [0, 0.24, 0.345, 0.122, 0.03], [0, 0.58, 0.345, 0.122, 0.03], [0, 0.92 + jitter(0.015), 0.285, 0.1, 0.03]], 6)
        .crease(35).turn(0, i * 36, 0).paint(m::WOOD_Y).tint(random(0.75, 1.7)).fade([0, 0.5, 0], [0, 0, 0], 0.5).bind(name));
}
for (at, i) in [[0.17, 0.4], [0.55, 0.408], [0.79, 0.362]] {
    joint(`hoop${i}`, "root", [0, at[0], 0]);
    add(goods::hoop(at[1], at[0], 0.065, 10).bind(`hoop${i}`));
}
for (outline, i) in [[[0.1, -0.26], [0.22, -0.18], [0.28, 0], [0.22, 0.18], [0.1, 0.26]], [[-0.095, -0.28], [0.095, -0.28], [0.095, 0.28], [-0.095, 0.28]],
    [[-0.1, -0.26], [-0.22, -0.18], [-0.28, 0], [-0.22, 0.18], [-0.1, 0.26]]] {
    let board = [plate(outline, 0.04, 0.01).turn(90, 0, 0).paint(m::WOOD_Z).tint(random(0.9, 1.6))];
    if i == 1 { board.push(lathe([[0.04, 0], [0.045, 0.05]], 6).move(0, 0, 0.12).paint(m::HEARTWOOD)); }
    if i < 2 { joint(`lid${i}`, "root", [0.18 - i * 0.27, 0.86, 0]); }
    add(board.move(0, 0.86, 0).bind(`lid${min(i, 1)}`));
}
add(breakable(0.4));
