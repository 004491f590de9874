// A heap of fallen stones, low enough to walk over.
version(1);
import "lib/masonry" as masonry;
import "lib/materials" as m;

seed(9);
add(masonry::damp([masonry::heap(0.56, 0.26, 9).move(-0.15, 0, 0), masonry::heap(0.36, 0.13, 6).turn(0, 70, 0).move(0.45, 0, 0.18)], 0.25).paint(m::STONE).tint(0.8));
