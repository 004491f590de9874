// A hay cart that has lost a wheel and caught fire. Its shafts point along +Z.
version(1);
import "lib/goods" as goods;
import "lib/materials" as m;
import "lib/timber" as timber;

seed(7);
let bed = [timber::beam([0.5, -0.1, -1.1], [0.42, -0.1, 2.2], 0.11).both(), timber::beam([-0.85, -0.18, -0.1], [0.85, -0.18, -0.1], 0.12)];
for i in 0..5 {
    bed.push(block([0.26, 0.06, 2.2 + jitter(0.1)], 0, 0.015).move(i * 0.275 - 0.55, 0, 0).paint(m::WOOD_Z).tint(random(0.9, 1.5)));
}
for side in [-1, 1] {
    bed.push([0.17, 0.42].map(|y| block([0.05, 0.19, 2.1], 0, 0.015).turn(jitter(2), 0, 0).move(side * (0.66 + y * 0.15), y, 0)
        .paint(m::WOOD_Z).tint(random(1, 1.6))));
    bed.push([-0.95, 0.0, 0.95].map(|z| block([0.08, 0.72, 0.09], 0, 0.015).turn(0, 0, side * -9).move(side * 0.75, 0.28, z).paint(m::WOOD_Y)));
}
bed.push(ellipsoid(0.6, 0.45, 0.6).noise(0.08, [0.12, 0.3, 0.3]).slice([0, -0.1, 0], [0, -1, 0]).mesh(0.04, 80).move(0, 0.1, 0.45).paint(m::THATCH).tint(0.55));
bed.push(ellipsoid(0.6, 0.4, 0.7).noise(0.08, 0.2).slice([0, -0.1, 0], [0, -1, 0]).mesh(0.04, 70).move(0, 0.1, -0.35).paint(m::EMBERS));
bed.push(goods::wheel(0.58).turn(0, 0, 90).move(0.9, -0.18, -0.1));
add(bed.fade([0, 0, 0.8], [0, 0, -1], 0.4).turn(9, 0, 19).move(0, 0.45, 0));
add(goods::wheel(0.58).turn(6, 0, -8).move(-1.25, 0.08, 0.7));
add([fire(0.55, 1.7).move(-0.1, 0.7, -0.25), lamp("#FF9A3C", 18, 9, 0.5).move(0, 1.8, -0.2), footprint(1.9, 2.4)]);
