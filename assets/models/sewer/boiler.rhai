// A domed copper boiler 4 m high with a barred firebox, whose pipe runs back toward -Z.
version(1);
import "lib/crypt" as crypt;
import "lib/goods" as goods;
import "lib/gothic" as gothic;
import "lib/masonry" as masonry;
import "lib/materials" as m;

seed(9);
add(masonry::damp([gothic::course(0.9, 1.5, -0.1, 0.5, 10), gothic::course(0.9, 1.38, 0.5, 1.1, 11)], 1).paint(crypt::SLIMY_STONE));
add(lathe([[1.15, 1], [1.25, 1.3], [1.25, 2.7], [1.05, 3.25], [0.6, 3.6], [0.3, 3.68]], 14).crease(35).paint(m::VERDIGRIS));
add([
    [1.35, 2, 2.65].map(|y| goods::hoop(1.3, y, 0.14, 14)),
    block([0.1, 1.3, 0.08]).move(0, 2, 1.26).around(7),
    tube(curve([[0, 3.5, 0, 0.28], [0, 4.1, -0.2, 0.28], [0, 4.2, -1.2, 0.28], [0, 3, -2, 0.28]], 8), 8),
    block([1, 0.9, 0.4], 0.05).move(0, 0.6, 1.35),
].paint(crypt::RUST));
add(block([0.72, 0.55, 0.1]).move(0, 0.6, 1.52).paint(crypt::HEAT));
add(crypt::bars(0.76, 0.6, 4, 0.06).move(0, 0.3, 1.6).paint(crypt::BLACK_IRON));
add([crypt::glow("#FF9A50", 8, 7).move(0, 1.2, 2.5), footprint(1.55)]);
