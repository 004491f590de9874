// An iron fire bowl on a stone foot, rained down to its embers.
version(1);
import "lib/gothic" as gothic;
import "lib/masonry" as masonry;
import "lib/materials" as m;
import "lib/town" as town;

seed(2);
add(masonry::damp([
    gothic::course(0.2, 0.58, -0.15, 0.13, 6),
    gothic::octagon([[0.42, 0.1], [0.42, 0.2], [0.27, 0.3], [0.22, 0.56], [0.33, 0.64], [0.33, 0.72]]),
], 0.4).paint(town::WET_STONE));
add([
    lathe([[0.2, 0.7], [0.46, 0.82], [0.56, 1.02], [0.5, 1.02], [0.4, 0.88]], 10).crease(40),
    tube([[0, 0.82, 0.47, 0.04], [0, 1.04, 0.57, 0.04], [0, 1.26, 0.6, 0]], 4).around(8),
].paint(m::IRON));
add(ellipsoid(0.46, 0.15, 0.46).noise(0.06, 0.15).mesh(0.03, 160).move(0, 0.95, 0).paint(m::EMBERS));
add([fire(0.2, 0.35).move(0, 1.0, 0), lamp("#FF8030", 7, 7, 0.6, #{ casts_shadow: false }).move(0, 1.9, 0), footprint(0.55)]);
