// A hollow, gnarled oak 6.5 m tall.
version(1);
import "lib/materials" as m;
import "lib/timber" as timber;

seed(21);
let limbs = [[[0.2, 2.5, 0], [1.2, 3.3, 0.3]], [[-0.1, 2.3, 0], [-1.25, 3.0, 0.45]], [[0, 2.6, -0.1], [-0.25, 3.5, -1.0]], [[0.1, 2.7, 0], [0.1, 3.8, 0.25]]];
let trunk = timber::bole([[0, 0.45, 0, 0.66], [-0.18, 1.2, 0.05, 0.52], [-0.08, 1.95, 0, 0.5], [0.08, 2.6, 0, 0.5]], 6, 30);
add([
    union([trunk] + limbs.map(|limb| capsule(limb[0], limb[1], 0.36, 0.24)), 0.08)
        .cut(ellipsoid(0.2, 0.5, 0.5).turn(0, 0, 10).move(-0.12, 1.15, 0.5), 0.05).mesh(0.075, 760),
    limbs.map(|limb| timber::bough(random(1.35, 1.55), 0.24, 2).aim(limb[1], plus(mix(limb[0], limb[1], 2), [0, -0.1, 0]))),
    [[48, 10], [40, 150]].map(|lean| timber::bough(1.15, 0.17, 2).turn(lean[0], lean[1], 0).move(0.05, 3.0, 0.1)),
    limbs.map(|limb| timber::bough(1.2, 0.13, 1).turn(65, random(0, 360), 0).aim(limb[1], mix(limb[0], limb[1], 2))),
].paint(m::BARK).fade([0, 1.5, 0], [0, 6, 0], 1.5).fade([0, 1.1, 0], [0, 0, 0], [0.6, 0.72, 0.5]));
add(footprint(0.95));
