// The town's gallows: a stone platform 4.6 by 3 m, a beam and three hanged men in sacking. The steps face +Z.
version(1);
import "lib/town" as town;
import "lib/crypt" as crypt;
import "lib/goods" as goods;
import "lib/masonry" as masonry;
import "lib/materials" as m;
import "lib/timber" as timber;

seed(7);
joint("frame", "", [0, 0, 0]);
let size = [0.9, 0.42, 0.5];
add(masonry::damp([
    [-1.3, 1.3].map(|z| masonry::wall(4.6, [0.6, 0.6], size, []).move(0, 0, z)),
    [-2.05, 2.05].map(|x| masonry::wall(2.1, [0.6, 0.6], size, []).turn(0, 90, 0).move(x, 0, 0)),
    [0, 1].map(|i| masonry::stone([1.7, 0.56 - i * 0.28, 0.45]).move(0, 0.26 - i * 0.14, 1.75 + i * 0.4)),
], 0.6).paint(town::WET_STONE));
add(masonry::spans(-2.3, 2.3, 12).map(|span| block([span[1] - 0.04, 0.1, random(3.0, 3.3)], 0.02).move(span[0], 0.76, 0)
    .paint(m::WOOD_Z).tint(random(0.8, 1.4))));
add([
    [timber::beam([1.9, 0.7, -0.3], [1.9, 4.1, -0.3], 0.32), timber::beam([1.9, 3.2, -0.3], [1.2, 4.0, -0.3], 0.2),
        timber::beam([1.9, 0.8, -1.4], [1.9, 2.3, -0.3], 0.2), timber::beam([1.9, 0.8, 0.7], [1.9, 2.0, -0.3], 0.2)].both(),
    timber::beam([-2.6, 4.1, -0.3], [2.6, 4.1, -0.3], 0.36),
].tint(1.5));

let poses = [#{}, #{}];
for (x, i) in [-1.0, 0.05, 1.05] {
    let name = "rope" + i;
    let neck = 2.75 + jitter(0.15);
    joint(name, "frame", [x, 4, -0.3]);
    add([
        [tube([[0, 0, 0, 0.035], [0, 4.0 - neck, 0, 0.035]], 4),
            [0, 0.3, 0.75].map(|y| goods::hoop(if y == 0 { 0.11 } else { 0.2 }, -y, 0.05, 7))]
            .paint(m::STRAW),
        goods::skull(150).scale(0.34).turn(12, 0, 20).move(0.03, 0.1, 0.1).paint(m::BONE),
        union([ellipsoid(0.29, 0.16, 0.17).move(0, -0.2, 0), capsule([0, -0.3, 0], [0, -1.05, 0.03], 0.21, 0.15)], 0.08)
            .noise(0.04, [0.08, 0.5, 0.08]).mesh(0.03, 220).paint(m::LINEN),
        [-0.08, 0.08].map(|side| crypt::bone(0.55).turn(0, 0, 90).move(side, -1.35, 0.03)),
    ].turn(0, jitter(30), 0).move(x, neck, -0.3).bind(name));
    poses[0][name] = [2 + i, 14 - i * 12, 2 - i * 2];
    poses[1][name] = [-3, i * 10 - 12, i * 2 - 2];
}
clip("idle", 4.6, #{ looped: true }, [[0, poses[0]], [0.5, poses[1]]]);
add([-1.85, 1.85].map(|x| [goods::fire_bowl(0.34, 5).move(x, 0.82, 1.15)]));
add([lamp("#FF9A3C", 16, 10, 0.4).move(0, 2.2, 2.0), footprint(4.8, 3.3), footprint(1.8, 1).move(0, 0, 1.9)]);
