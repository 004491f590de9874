// Three metres of barred gutter along Z, let into the floor, with a trickle of acid.
version(1);
import "lib/crypt" as crypt;
import "lib/masonry" as masonry;

seed(7);
add([-0.3, 0.3].map(|x| masonry::spans(-1.6, 1.6, 4).map(|span| masonry::flag(0.2, 0.14, span[1]).move(x, -0.01, span[0])))
    .paint(crypt::SLIMY_STONE).tint(0.6));
add(block([0.44, 0.06, 3.2]).move(0, 0.012, 0).paint(material("#10140C", #{
    emission: "#90E028", glow: 0.3, emission_cover: 0.45, grain_size_m: 0.45, wear: 0, gathers: 0,
})));
add(block([0.46, 0.03, 0.06]).move(0, 0.05, -1.44).repeat(13, [0, 0, 0.24]).paint(crypt::RUST).tint(0.7));
