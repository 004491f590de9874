// A fire bowl in a gilt crown, on a marble pedestal.
version(1);
import "lib/crypt" as crypt;
import "lib/goods" as goods;
import "lib/gothic" as gothic;
import "lib/palace" as palace;

seed(4);
add(gothic::octagon([[0.56, -0.1], [0.56, 0.16], [0.42, 0.26], [0.26, 0.4], [0.22, 0.8], [0.4, 0.98], [0.4, 1.05]])
    .paint(palace::MARBLE).tint(0.7));
add([
    crypt::band(0.2, 0.31, 0.66, 8),
    tube(curve([[0, 0.7, 0.24, 0.05], [0, 1.0, 0.52, 0.06], [0, 1.35, 0.6, 0.045], [0, 1.65, 0.72, 0]], 5), 4).around(6),
].paint(palace::GILT));
add([goods::fire_bowl(0.5, 7).move(0, 1.04, 0), lamp("#FFB060", 16, 9, 0.3, #{ casts_shadow: false }).move(0, 2.5, 0.3), footprint(0.55)]);
