// The stump of a pillar, 1.9 m high, among its own rubble.
version(1);
import "lib/crypt" as crypt;
import "lib/goods" as goods;
import "lib/gothic" as gothic;
import "lib/masonry" as masonry;

seed(4);
add(masonry::damp([
    masonry::squared([[0.85, -0.1], [0.85, 0.35], [0.7, 0.5]]),
    gothic::octagon([[0.72, 0.5], [0.72, 0.62], [0.58, 0.78]]),
    crypt::drums(0.56, 0.7, 1.6, 2),
    masonry::rubble(0.36, 6, 0.5).move(0, 1.6, 0),
    masonry::rubble(0.7, 8, 0.3).move(1.1, 0, 0.5),
], 1.4).paint(crypt::SLIMY_STONE));
add([[0.6, 0.42, -0.4], [-0.5, 0.42, 0.55]].map(|at| masonry::moss(0.55).move(at)));
add([goods::hoop(0.62, 1.2, 0.14, 8).paint(crypt::RUST), footprint(1.6, 1.6)]);
