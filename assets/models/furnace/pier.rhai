// A basalt pier 2.4 m high, bound in iron and crowned with horns.
version(1);
import "lib/crypt" as crypt;
import "lib/masonry" as masonry;

seed(3);
add([masonry::pier(1.1, 1.9, 4), crypt::tower(1.2, -2.2, -0.1, 3).tint(0.7)].paint(crypt::BASALT));
add([
    [0.62, 1.38].map(|y| block([0.96, 0.14, 0.96], 0.025).move(0, y, 0)),
    masonry::squared([[0.36, 1.9], [0.3, 2.02], [0.1, 2.12], [0, 2.6]]),
    tube(curve([[0, 1.88, 0.48, 0.11], [0, 2.15, 0.62, 0.08], [0, 2.45, 0.5, 0]], 4), 4).around(4).turn(0, 45, 0),
].paint(crypt::BLACK_IRON));
add(footprint(1.1, 1.1));
