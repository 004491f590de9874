// A broken column 7 m high with a pipe strapped to it, to stand in the depths.
version(1);
import "lib/crypt" as crypt;
import "lib/goods" as goods;
import "lib/gothic" as gothic;
import "lib/masonry" as masonry;

seed(10);
add(masonry::damp([
    crypt::drums(1.2, -1, 4.6, 4),
    gothic::octagon([[1.35, 4.5], [1.35, 4.8], [0.9, 5.1]]),
    crypt::drums(0.85, 5, 6.8, 3),
    masonry::rubble(0.55, 6, 0.7).move(0, 6.85, 0),
], 6).paint(crypt::SLIMY_STONE));
add([tube(curve([[0, 3, 1.3, 0.24], [0, 5.3, 1.15, 0.24], [0, 6.0, 1.2, 0.24], [0, 6.2, 1.6, 0.24]], 7), 8).paint(crypt::RUST),
    crypt::spout(0.26, 0.3).move(0, 6.2, 1.85), goods::hoop(0.92, 5.6, 0.14, 8)]);
add([crypt::pour([0, 6.05, 1.8], 0.7, 2.5, 0.13).paint(crypt::ACID), footprint(1.2)]);
