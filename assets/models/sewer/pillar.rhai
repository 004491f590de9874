// A pillar 4.4 m high that once bore the vault, with a caged lantern on its front.
version(1);
import "lib/crypt" as crypt;
import "lib/goods" as goods;
import "lib/gothic" as gothic;
import "lib/masonry" as masonry;
import "lib/materials" as m;

seed(3);
add(masonry::damp([
    masonry::squared([[0.85, -0.1], [0.85, 0.35], [0.7, 0.5]]),
    gothic::octagon([[0.72, 0.5], [0.72, 0.62], [0.58, 0.78]]),
    crypt::drums(0.56, 0.7, 3.4, 5),
    gothic::octagon([[0.56, 3.35], [0.64, 3.42], [0.58, 3.52], [0.78, 3.85]]),
    masonry::squared([[0.7, 3.85], [0.74, 3.9], [0.74, 4.05], [0.66, 4.1]]),
    masonry::rubble(0.45, 6, 0.55).move(0, 4.1, 0),
], 2.2).paint(crypt::SLIMY_STONE));
add([[0.6, 0.42, 0.5], [-0.55, 0.42, 0.1], [0.35, 4.1, 0.4]].map(|at| masonry::moss(0.55).move(at)));
add([goods::hoop(0.62, 1.5, 0.14, 8), goods::hoop(0.62, 3, 0.14, 8), block([0.08, 0.08, 0.7]).move(0, 3, 0.85)].paint(crypt::RUST));
add([
    lathe([[0.14, 0], [0.2, 0.45]], 6).crease(20).paint(material("#503818", #{ emission: "#FFB060", glow: 3.2, wear: 0, gathers: 0 })),
    [lathe([[0.04, -0.16], [0.19, 0.02]], 6), tube([[0, 0, 0.17, 0.025], [0, 0.46, 0.23, 0.025]], 4).around(6),
        lathe([[0.27, 0.44], [0.08, 0.62], [0.03, 0.8]], 6)].crease(20).paint(m::VERDIGRIS),
].move(0, 2.2, 1.1));
add([crypt::glow("#FFB870", 15, 10).move(0, 3.1, 2.4), footprint(1.6, 1.6)]);
