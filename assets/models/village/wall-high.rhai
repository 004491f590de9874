// Three metres of high wall along X, with a buttress toward +Z.
version(1);
import "lib/masonry" as masonry;
import "lib/materials" as m;

seed(2);
add(masonry::damp([masonry::high_wall([3, 3]), masonry::buttress(0.46, 2.15, 0.6).move(0, 0, 0.2)], 1.2).paint(m::WALL_STONE));
add(masonry::ivy([[-0.7, 0.3, 0.42], [-0.95, 0.8, 0.32], [-0.8, 1.4, 0.32], [-1.05, 1.9, 0.33]], 40, 0.22));
add([footprint(3, 0.8), footprint(0.6, 0.5).move(0, 0, 0.6)]);
