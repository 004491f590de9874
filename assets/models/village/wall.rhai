// Three metres of dry-stone wall along X.
version(1);
import "lib/masonry" as masonry;
import "lib/materials" as m;

seed(1);
add([masonry::dry_wall([1, 1]).paint(m::STONE), block([2.8, 0.8, 0.3]).move(0, 0.25, 0).paint(m::MORTAR), footprint(3, 0.62)]);
