// Lumps of slag with the heat still in them, low enough to walk over.
version(1);
import "lib/masonry" as masonry;
import "lib/materials" as m;

seed(6);
add(masonry::heap(0.6, 0.2, 9).paint(m::CHAR));
add(masonry::rubble(0.7, 6, 0.2).turn(0, 60, 0).move(0.1, 0.03, 0).paint(m::SMOULDER));
