// Fallen stones, low enough to walk over.
version(1);
import "lib/masonry" as masonry;
import "lib/materials" as m;

seed(9);
add(masonry::rubble(0.9, 13, 0.46).paint(m::STONE).tint(0.85));
