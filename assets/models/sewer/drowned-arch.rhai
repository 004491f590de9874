// A broken arch of the old vault, 7 m high, to stand in the depths.
version(1);
import "lib/crypt" as crypt;
import "lib/masonry" as masonry;

seed(11);
add(masonry::damp([
    [-1.5, 1.5].map(|x| crypt::tower(1.1, -1, 4.4, 4).move(x, 0, 0)),
    masonry::arch(1.1, 4.3, 4.9, 0.6, 0.9),
    masonry::rubble(0.4, 4, 0.5).move(1.7, 4.4, 0),
], 6).paint(crypt::SLIMY_STONE));
add(footprint(4.2, 1.2));
