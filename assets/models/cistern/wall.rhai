// Three metres of buttressed, slimy wall along X, 3.7 m high, with a barred culvert under a water main.
version(1);
import "lib/crypt" as crypt;
import "lib/gothic" as gothic;
import "lib/masonry" as masonry;
import "lib/materials" as m;

seed(1);
add(masonry::damp(crypt::bay(3.7, [[0, 0.62, 0.3, 1.0]]), 2.2).paint(crypt::SLIMY_STONE));
add(block([2.9, 3.3, 0.3]).move(0, 1.7, -0.1).paint(m::HOLLOW));
add(block([1.3, 0.1, 0.3]).move(0, 0.43, 0.1).paint(crypt::ACID));
add([
    crypt::bars(1.24, 1.5, 6, 0.06).move(0, 0.4, 0.24),
    tube([[-1.55, 2.75, 0.5, 0.19], [1.55, 2.75, 0.5, 0.19]], 8),
    [-0.95, 0.2, 1.05].map(|x| tube([[x - 0.06, 2.75, 0.5, 0.26], [x + 0.06, 2.75, 0.5, 0.26]], 8).crease(40)),
].paint(crypt::RUST));
add(gothic::pinnacle(0.56, 0.8).move(-1.5, 3.8, 0).paint(crypt::SLIMY_STONE));
add([[-0.9, 0.46, 0.36], [1.0, 0.46, 0.36], [0.4, 3.68, 0.2]].map(|at| masonry::moss(0.6).move(at)));
add([footprint(3, 0.9), footprint(0.7, 0.5).move(-1.5, 0, 0.62)]);
