// Three metres of rusted pipe railing along X, on a kerb.
version(1);
import "lib/crypt" as crypt;
import "lib/masonry" as masonry;
import "lib/materials" as m;

seed(5);
add(masonry::damp([crypt::footing(3.1, 0.7), crypt::string_course([[0.36, -0.15], [0.36, 0.16], [0.26, 0.27]], 3)], 0.5)
    .paint(crypt::SLIMY_STONE));
add([
    tube([[-1.52, 0.9, 0, 0.075], [1.52, 0.9, 0, 0.075]], 6),
    tube([[-1.52, 0.56, 0, 0.04], [1.52, 0.56, 0, 0.04]], 5),
].paint(crypt::RUST).tint(1.2));
add([-0.75, 0.75].map(|x| lathe([[0.15, 0.25], [0.07, 0.4], [0.07, 0.78], [0.13, 0.84], [0.13, 0.98], [0, 1.12]], 6).move(x, 0, 0))
    .paint(m::VERDIGRIS));
add([masonry::moss(0.45).move(0.2, 0.26, 0.1), footprint(3, 0.7)]);
