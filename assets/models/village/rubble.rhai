// A heap of fallen stones, low enough to walk over.
version(1);
import "lib/masonry" as masonry;
import "lib/materials" as m;

seed(9);
add(masonry::damp(masonry::heap(0.7, 0.26, 18), 0.25).paint(m::STONE).tint(0.9));
