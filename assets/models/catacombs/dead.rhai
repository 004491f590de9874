// A shrouded body that has fallen from its shelf, low enough to walk over.
version(1);
import "lib/burial" as burial;
import "lib/masonry" as masonry;

seed(13);
add([burial::shrouded().tint(0.6), masonry::rubble(0.5, 4, 0.3).move(0.7, 0, 0.3).paint(burial::TUFF)]);
