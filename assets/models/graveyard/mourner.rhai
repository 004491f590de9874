// A hooded mourner 2.2 m tall, who holds a votive light.
version(1);
import "lib/goods" as goods;
import "lib/gothic" as gothic;
import "lib/masonry" as masonry;
import "lib/materials" as m;

seed(8);
add(masonry::damp([
    masonry::stone([0.95, 0.36, 0.95]).move(0, 0.03, 0),
    masonry::squared([[0.41, 0.2], [0.35, 0.28], [0.35, 0.42]]).tint(0.7),
    block([0.82, 0.11, 0.86], 0.025, 0.025).move(0, 0.46, 0),
], 0.5).paint(m::GRAVE_STONE));
add([
    gothic::robe([0, 1.14, 0.32], 760),
    gothic::hood(240).scale(1.15).turn(-6, 0, 0).move(0, 1.69, 0.06),
    lathe([[0.05, 0], [0.14, 0.08], [0.11, 0.08], [0.05, 0.04]], 7).move(0, 1.18, 0.38).paint(m::VERDIGRIS),
    goods::candle(0.04, 0.1).move(0, 1.23, 0.38),
].scale(0.9).move(0, 0.51, 0.04).paint(m::CARVED_STONE).fade([0, 1.7, 0], [0, 0.4, 0], [0.6, 0.66, 0.58]));
add(footprint(0.95, 0.95));
