// Three metres of basalt parapet along X, 0.95 m high, with iron teeth under its coping.
version(1);
import "lib/crypt" as crypt;
import "lib/masonry" as masonry;

seed(2);
add([crypt::rail(), masonry::stone([0.34, 0.54, 0.44]).move(0, 0.5, 0).tint(0.85)].paint(crypt::BASALT));
add([-0.95, -0.68, -0.41, 0.41, 0.68, 0.95].map(|x| masonry::squared([[0.04, 0.24], [0.04, 0.38], [0.08, 0.5], [0.04, 0.62], [0.04, 0.75]])
    .move(x, 0, 0)).paint(crypt::BLACK_IRON));
add([-1.37, 0.0, 1.37].map(|x| [block([0.16, 0.2, 0.62], 0.03).move(x, 0.87, 0), masonry::squared([[0.07, 0.95], [0, 1.14]]).move(x, 0, 0)])
    .paint(crypt::BLACK_IRON));
add(footprint(3, 0.7));
