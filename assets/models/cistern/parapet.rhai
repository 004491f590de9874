// Three metres of slimy parapet along X, 0.95 m high, with a barred scupper.
version(1);
import "lib/crypt" as crypt;
import "lib/masonry" as masonry;

seed(2);
add(masonry::damp([crypt::rail(), [-0.85, 0.85].map(|x| masonry::ashlar(0.7, 0.52, 0.36).move(x, 0.5, 0).tint(0.8))], 0.7)
    .paint(crypt::SLIMY_STONE));
add(crypt::bars(1.0, 0.52, 5, 0.06).move(0, 0.24, 0).paint(crypt::RUST));
add([[-1.0, 0.95, 0], [0.7, 0.22, 0.3], [-0.3, 0.22, -0.3]].map(|at| masonry::moss(0.45).move(at)));
add(footprint(3, 0.7));
