// A bucket wheel 7 m high that lifts acid out of a trough 9 m long on X. It stands against a wall, and faces +Z.
version(1);
import "lib/crypt" as crypt;
import "lib/gothic" as gothic;
import "lib/masonry" as masonry;
import "lib/materials" as m;

seed(10);
add(masonry::damp([
    [-1.2, 1.2].map(|z| masonry::spans(-4.5, 4.5, 8).map(|span| masonry::stone([span[1], 0.8, 0.5]).move(span[0], 0.3, z))),
    [-4.3, 4.3].map(|x| masonry::stone([0.5, 0.8, 2]).move(x, 0.3, 0)),
    masonry::pier(1.1, 2.7, 5).move(0, 0, 1.25),
], 1.8).paint(crypt::SLIMY_STONE));
add([
    [-0.55, 0.55].map(|y| [
        gothic::course(2.9, 3.3, -0.1, 0.1, 16).paint(m::WOOD_X).tint(1.2),
        block([0.22, 0.16, 2.9], 0.03).move(0, 0, 1.6).around(8).paint(m::WOOD_Z).tint(1.2),
        [crypt::band(3.26, 3.4, 0.15, 24), crypt::band(1.5, 1.68, 0.15, 16)].paint(crypt::RUST),
    ].move(0, y, 0)),
    [block([0.6, 1, 0.5], 0.05).paint(m::VERDIGRIS), block([0.06, 0.8, 0.34]).move(0.29, 0, 0).paint(crypt::ACID)]
        .move(0, 0, 3.45).around(16),
    lathe([[0.3, -1.2], [0.55, -0.7], [0.55, 0.8], [0.3, 0.9], [0.3, 1.7], [0, 1.85]], 10).crease(30).paint(crypt::RUST),
].turn(90, 0, 0).move(0, 3, 0));
add([block([8.4, 0.4, 2]).move(0, 0.25, 0), crypt::pour([-3.55, 3.6, 0.3], 0.3, 0.45, 0.14)].paint(crypt::ACID));
add([[-2.6, 2.6].map(|x| crypt::glow("#A8E030", 7, 7).move(x, 1.5, 1.9)), crypt::glow("#FFB870", 12, 8).move(0, 4.6, 3)]);
add([footprint(9.1, 2.9), footprint(1.1, 1.1).move(0, 0, 1.25)]);
