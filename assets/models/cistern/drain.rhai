// A round rusted drain in a kerb, let into the floor, with acid far below.
version(1);
import "lib/crypt" as crypt;
import "lib/gothic" as gothic;

seed(6);
add(gothic::course(0.55, 0.82, -0.1, 0.05, 9).paint(crypt::SLIMY_STONE).tint(0.6));
add(lathe([[0.56, 0], [0.56, 0.042]], 12).paint(material("#10140C", #{
    emission: "#A8E030", glow: 0.22, emission_cover: 0.6, grain_size_m: 0.2, wear: 0, gathers: 0,
})));
add([crypt::band(0.48, 0.58, 0.075, 14), crypt::band(0.2, 0.3, 0.072, 10), block([0.07, 0.04, 0.46]).move(0, 0.048, 0.27).around(10)]
    .paint(crypt::RUST).tint(0.7));
