// A panelled corner post under a pinnacle.
version(1);
import "lib/gothic" as gothic;
import "lib/masonry" as masonry;
import "lib/materials" as m;

seed(3);
add(masonry::damp([gothic::panelled_pier(0.72, 1.5), gothic::pinnacle(0.54, 0.8).move(0, 1.49, 0)], 0.9).paint(m::GRAVE_STONE));
add(masonry::ivy([[0.25, 0.05, 0.4], [0.24, 0.4, 0.35], [0.2, 0.9, 0.32]], 14, 0.08));
add(footprint(0.72, 0.72));
