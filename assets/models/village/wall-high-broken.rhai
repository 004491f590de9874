// Three metres of high wall along X, scorched and fallen toward +X.
version(1);
import "lib/masonry" as masonry;
import "lib/materials" as m;

seed(8);
add(masonry::damp([
    masonry::high_wall([2.8, 2.6, 2.1, 1.2, 0.8, 1.1, 1.8]).fade([-0.8, 0.6, 0], [0.6, 1.4, 0], 0.6),
    masonry::buttress(0.46, 2.15, 0.6).move(-0.9, 0, 0.2),
    masonry::heap(0.7, 0.45, 9).move(0.55, 0, 0.42).tint(0.9),
], 1.0).paint(m::WALL_STONE));
add(masonry::ivy([[-0.35, 0.3, 0.42], [-0.3, 0.8, 0.32], [-0.45, 1.5, 0.32]], 30, 0.18));
add([masonry::moss(0.4).move(-1.2, 0.38, 0.33), footprint(3, 0.8), footprint(0.6, 0.5).move(-0.9, 0, 0.6)]);
