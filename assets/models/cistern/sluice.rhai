// The sluice, 9 m wide: a raised gate under a winding wheel, between towers whose pipes pour acid into troughs. Its front is at z = 0.
version(1);
import "lib/crypt" as crypt;
import "lib/gothic" as gothic;
import "lib/masonry" as masonry;
import "lib/materials" as m;

seed(11);
add(masonry::damp([
    block([8.6, 4, 3]).move(0, -2.05, -1.1).tint(0.5),
    masonry::wall(4.8, [4.3, 4.3], [0.95, 0.54, 0.9], [[0, 1.35, -0.2, 1.5]]).move(0, 0, -0.45).tint(0.85),
    masonry::spans(-2.4, 2.4, 5).map(|span| masonry::moulding([[0.45, 4.1], [0.65, 4.3], [0.65, 4.45], [0.3, 4.55]], span[1])
        .move(span[0], 0, -0.45)),
    [-3.3, 3.3].map(|x| [
        masonry::squared([[1.15, -0.2], [1.15, 0.5], [1.0, 0.7]]),
        crypt::tower(2.0, 0.6, 4.7, 7),
        masonry::squared([[1.0, 4.6], [1.2, 4.85], [1.2, 5.05], [0.9, 5.1]]),
        gothic::course(0.66, 0.92, -0.1, 0.45, 9).scale(1, 1, 0.75).move(0, 0, 1.4),
    ].move(x, 0, -0.4)),
], 2.6).paint(crypt::SLIMY_STONE));
add(block([4.6, 4.1, 0.3]).move(0, 2, -1.6).paint(m::HOLLOW));
add(masonry::spans(-1.45, 1.45, 7).map(|span| block([span[1] - 0.02, 2.5, 0.16], 0.025).move(span[0], 2.4 + jitter(0.05), -0.3)
    .tint(random(0.6, 1.1)))
    .paint(m::WOOD_Y));
add([
    [1.35, 2.1, 2.85].map(|y| block([2.9, 0.16, 0.24], 0.03).move(0, y, -0.28)),
    lathe([[0, 0.85], [0.1, 1.25]], 4).move(-1.2, 0, -0.28).repeat(7, [0.4, 0, 0]),
    [crypt::band(0.85, 1.08, 0.05, 16).scale(1, 2, 1), block([0.12, 0.12, 0.9]).move(0, 0, 0.45).around(6),
        block([0.2, 0.18, 0.22]).move(0, 0, 1.15).around(14), lathe([[0.24, -0.6], [0.24, 0.15], [0.1, 0.25]], 8)].turn(90, 0, 0)
            .move(0, 4.45, 0.42),
    crypt::chain([1.05, 4.2, 0.3], [1.15, 2.1, 0], 0, 8).both(),
    tube(curve([[4.2, 3.7, -0.4, 0.3], [4.8, 3.6, -0.4, 0.3], [5.0, 3.0, -0.4, 0.3], [5.0, -2, -0.4, 0.3]], 8), 8).both(),
].paint(crypt::RUST).tint(1.2));
add(lathe([[1.1, 5.08], [1.0, 5.3], [0.7, 5.8], [0.15, 6.15], [0, 6.8]], 8).crease(20).move(3.3, 0, -0.4).both().paint(m::VERDIGRIS));
add([crypt::spout(0.6, 0.6).move(3.3, 2.7, 0.95), crypt::spout(0.24, 0.3).move(3.3, 4.0, 0.8)].both());
add([
    [crypt::pour([3.3, 2.3, 0.7], 0.55, 0.32, 0.32), lathe([[0.7, 0], [0.7, 0.32], [0, 0.32]], 9).scale(1, 1, 0.75).move(3.3, 0, 1.0)]
        .both(),
    block([2.8, 0.1, 1.3]).move(0, 0.03, -0.95),
].paint(crypt::ACID));
add([-3.3, 3.3].map(|x| [crypt::glow("#A8E030", 8, 8).move(x * 0.85, 1.7, 2.3), footprint(2.3, 3.2).move(x, 0, 0.1)]));
add([crypt::glow("#FFB870", 10, 7).move(0, 3.6, 2.2), footprint(5, 2.6).move(0, 0, -1)]);
