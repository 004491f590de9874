// An arcaded chest tomb with the effigy of a knight, whose feet are toward +Z.
version(1);
import "lib/goods" as goods;
import "lib/gothic" as gothic;
import "lib/masonry" as masonry;
import "lib/materials" as m;

seed(4);
add(masonry::damp([
    masonry::spans(-1.25, 1.25, 3).map(|span| masonry::stone([1.4, 0.34, span[1] + 0.02]).move(0, 0.02, span[0])),
    block([1.0, 0.62, 2.1], 0.03).move(0, 0.48, 0).tint(0.8),
    [-0.66, 0.0, 0.66].map(|z| gothic::niche(0.2, 0.17, 0.035).turn(0, 90, 0).move(0.5, 0.24, z)).both(),
    [0, 180].map(|yaw| gothic::niche(0.24, 0.12, 0.035).move(0, 0.24, 1.05).turn(0, yaw, 0)),
    [-1.03, 1.03].map(|z| lathe([[0.11, 0.18], [0.07, 0.3], [0.07, 0.68], [0.11, 0.78]], 5).move(0.49, 0, z)).both(),
    block([1.24, 0.15, 2.34], 0.04, 0.04).move(0, 0.84, 0).tint(0.75),
], 0.7).paint(m::GRAVE_STONE));
add([
    block([0.6, 0.13, 0.36], 0.04, 0.02).move(0, 0.96, -0.82).tint(0.8),
    [
        gothic::robe([0, 1.2, 0.25], 620).scale(1, 1, 0.5),
        gothic::hood(170).scale(0.95).move(0, 1.68, 0.08),
        gothic::sword().scale(1.2).move(0, 0.12, 0.2).paint(m::VERDIGRIS),
        tube([[0.11, 0.02, 0, 0.09], [0.13, -0.08, 0.08, 0.07], [0.15, -0.1, 0.22, 0.02]], 5).both(),
    ].turn(-90, 0, 0).move(0, 0.98, 0.88),
].paint(m::CARVED_STONE));
add([goods::candle(0.04, 0.16).move(0.48, 0.91, -0.95), masonry::moss(0.3).move(-0.45, 0.92, 0.3), footprint(1.4, 2.5)]);
