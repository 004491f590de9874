// A market stall, 3 by 2 m, whose striped awning has burnt away toward +X.
version(1);
import "lib/goods" as goods;
import "lib/materials" as m;
import "lib/timber" as timber;

seed(7);

/// A point on the awning, `share` of the way from back to front. Past 1 it hangs over the front rail.
fn awning_at(x, share) {
    let run = min(share * 1.0, 1.0);
    let sag = sin(run * 180) * (0.1 + 0.09 * cos(x * 62)) + 0.02 * sin(x * 500) * sin(run * 180);
    [x, 2.45 - run * 0.45 - sag - (share - run) * 1.5, -0.92 + run * 1.4 + (share - run) * 0.4]
}

let reaches = [1.1, 1.1, 1.1, 1.1, 1.1, 1.0, 0.62, 0.4, 0.5, 0.28];
for (reach, i) in reaches {
    let whole = reach > 1;
    let columns = [0, 1, 2].map(|j| [-1.45 + (i + j * 0.5) * 0.29, if whole { reach + j % 2 * 0.07 } else { reach - random(0, 0.2) }]);
    let cloth = sheet([0, 0.22, 0.45, 0.68, 0.87, 1].map(|share| columns.map(|at| awning_at(at[0], if whole && share == 0.87 { 1.0 } else { share * at[1] }))), 0.02);
    add(cloth.paint(if i % 2 == 0 { m::RED_CLOTH } else { m::LINEN }).fade([-1.2, 2.3, -0.6], [0.7, 2.1, 0.1], 0.12).tint([1, 0.9, 0.75]));
    if !whole { add(tube(columns.map(|at| awning_at(at[0], at[1]) + [0.032]), 3).paint(m::SMOULDER)); }
}
add([
    timber::beam([1.42, -0.15, -0.9], [1.44, 2.58, -0.92], 0.13).both(),
    timber::beam([-1.42, -0.15, 0.5], [-1.44, 2.12, 0.46], 0.13),
    timber::brand([1.42, -0.15, 0.5], [1.48, 1.9, 0.5], 0.13),
    timber::beam([-1.58, 2.41, -0.94], [1.58, 2.41, -0.94], 0.1),
    timber::brand([-1.58, 1.93, 0.44], [1.2, 1.9, 0.44], 0.09),
    timber::beam([-1.48, 2.4, -1.0], [-1.48, 1.95, 0.6], 0.09),
    timber::brand([1.44, 2.38, -1.0], [1.44, 1.98, 0.3], 0.09),
    [0.3, 0.56, 0.82].map(|z| block([2.9 + jitter(0.08), 0.07, 0.25], 0.015, 0.015).move(0, 0.82, z).paint(m::WOOD_X).tint(random(1.1, 1.7))),
    [0.14, 0.4, 0.65].map(|y| block([2.7, 0.23, 0.05], 0, 0.02).move(0, y, 0.84).paint(m::WOOD_X).tint(random(0.7, 1.2))),
    [-1.3, 0.0, 1.3].map(|x| timber::beam([x, -0.15, 0.88], [x, 0.79, 0.88], 0.11)),
].fade([0, 0, 0], [1.6, 0, 0], 0.5));
add(sheet([[0.87, 0.3], [0.875, 0.95], [0.78, 0.99], [0.42, 0.99]].map(|at| [-1.1, -0.85, -0.6].map(|x| [x, at[0] + if at[0] < 0.5 { jitter(0.1) } else { 0.0 }, at[1]])), 0.02).paint(m::OCHRE_CLOTH).tint(0.7));
add([goods::jar().scale(0.36).move(-0.85, 0.88, 0.74), goods::jar().scale(0.42).move(1.0, 0.85, 0.45), goods::jar().scale(0.32).turn(80, 60, 0).move(0.6, 0.98, 0.66).tint(0.7)]);
add(lathe([[0.2, 0], [0.3, 0.14], [0.26, 0.14], [0.2, 0.06]], 8).move(-0.05, 0.85, 0.65).paint(m::THATCH));
let apple = lathe([[0, -0.06], [0.07, -0.02], [0.06, 0.04], [0, 0.055]], 5).crease(100).paint(material("#7C3424", #{ roughness: 0.45 }));
add([[-0.15, 0.98, 0.6], [0.05, 0.98, 0.57], [-0.04, 1.04, 0.68], [0.09, 0.98, 0.74], [-0.14, 0.98, 0.76], [0.36, 0.91, 0.86]].map(|at| apple.move(at).tint(random(0.7, 1.4))));
add(goods::sack(130).move(0.85, 0, -0.35).tint(0.7));
add(footprint(3, 2));
