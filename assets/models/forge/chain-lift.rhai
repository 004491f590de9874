// A winding frame that stands on a floor's edge and holds a cage of hot ingots over the drop toward -Z.
version(1);
import "lib/crypt" as crypt;
import "lib/masonry" as masonry;

seed(11);
add([masonry::pier(1, 1, 2), crypt::tower(1.15, -4, -0.1, 4).tint(0.7)].move(1.7, 0, -0.3).both().paint(crypt::BASALT));
add([
    block([0.36, 3.2, 0.36], 0.05).move(1.7, 2.5, -0.3).both(),
    block([0.28, 0.34, 3], 0.05).move(1.7, 4, -1.4).both(),
    block([0.2, 2.6, 0.2], 0.04).turn(-42, 0, 0).move(1.7, 3, -1.2).both(),
    tube([[-2, 4, -2.5, 0.14], [2, 4, -2.5, 0.14]], 6),
    tube([[-1.7, 1.6, -0.3, 0.1], [1.7, 1.6, -0.3, 0.1]], 6),
    crypt::chain([0, 1.8, -0.3], [0, 4.7, -2.2], 0.1, 8),
    crypt::chain([0, 4, -3.1], [0, 2, -3.1], 0, 5),
    crypt::chain([1.1, 4, -2.5], [1.1, -4, -2.6], 0, 12).both(),
    [crypt::bars(1.5, 1.6, 4, 0.07).move(0, 0, 0.75).around(4), block([1.7, 0.14, 1.7], 0.03),
        block([0.08, 1.1, 0.08]).turn(-62, 0, 0).move(0, 1.8, 0.45).around(4)].move(0, 0, -3.1),
].paint(crypt::BLACK_IRON).tint(1.5));
add([
    [crypt::band(0.6, 0.8, 0.05, 12).scale(1, 2, 1), block([1.3, 0.1, 0.12]).around(3)].turn(0, 0, 90).move(0, 4, -2.5),
    lathe([[0.55, -0.7], [0.55, -0.6], [0.34, -0.58], [0.34, 0.58], [0.55, 0.6], [0.55, 0.7]], 10).crease(30).turn(0, 0, 90)
        .move(0, 1.6, -0.3),
].paint(crypt::RUST));
add([0, 1, 2].map(|y| block([1.1, 0.2, 0.3], 0.04).move(0, 0.2 + y * 0.21, -0.36).repeat(3, [0, 0, 0.36]).turn(0, y * 90, 0))
    .move(0, 0, -3.1).paint(crypt::HEAT));
add([crypt::glow("#FF8C40", 11, 8).move(0, 2.4, -1.5), footprint(4.4, 1).move(0, 0, -0.3)]);
