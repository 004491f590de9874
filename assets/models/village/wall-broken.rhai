// Three metres of dry-stone wall along X, tumbled toward its +X end.
version(1);
import "lib/masonry" as masonry;
import "lib/materials" as m;

seed(6);
add([masonry::dry_wall([1, 0.75, 0.3, 0.2, 0.45]), masonry::damp(masonry::rubble(0.9, 8, 0.45).move(0.55, 0, 0.4), 0.4)].paint(m::STONE));
add(footprint(3, 0.62));
