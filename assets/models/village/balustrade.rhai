// 1.2 m of parapet along X for the side of a stair. It reaches far into the ground, so that it can step down a slope.
version(1);
import "lib/masonry" as masonry;
import "lib/materials" as m;

seed(3);
add(masonry::damp([
    [-0.45, -0.05, 0.33].map(|y| [-0.3, 0.3].map(|x| masonry::stone([0.62, 0.42, 0.5]).move(x + jitter(0.02), y, jitter(0.015)))),
    masonry::stone([1.26, 0.2, 0.64]).move(0, 0.62, 0).tint(1.15),
], 0.5).paint(m::STONE));
add(footprint(1.2, 0.55));
