// Three metres of buttressed wall along X, 3.7 m high, with a water main and a downpipe.
version(1);
import "lib/crypt" as crypt;
import "lib/goods" as goods;
import "lib/masonry" as masonry;
import "lib/materials" as m;

seed(6);
add(masonry::damp(crypt::bay(3.7, []), 2.2).paint(crypt::SLIMY_STONE));
add(block([2.9, 3.3, 0.3]).move(0, 1.7, -0.1).paint(m::HOLLOW));
add([
    tube([[-1.55, 2.75, 0.5, 0.19], [1.55, 2.75, 0.5, 0.19]], 8),
    tube([[0.2, 2.75, 0.5, 0.15], [0.2, 0, 0.5, 0.15]], 6),
    [0.6, 2.3].map(|y| goods::hoop(0.21, y, 0.12, 6).move(0.2, 0, 0.5)),
].paint(crypt::RUST));
add([crypt::band(0.24, 0.33, 0.05, 8), block([0.05, 0.05, 0.54]).around(3)].turn(90, 0, 0).move(0.2, 1.5, 0.72).paint(m::VERDIGRIS));
add([[-0.8, 0.46, 0.36], [0.7, 3.68, 0.2]].map(|at| masonry::moss(0.6).move(at)));
add([footprint(3, 0.9), footprint(0.7, 0.5).move(-1.5, 0, 0.62)]);
