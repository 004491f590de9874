// Three metres of wall along X round a dark doorway, under a row of skulls.
version(1);
import "lib/crypt" as crypt;
import "lib/masonry" as masonry;
import "lib/materials" as m;

seed(9);
add(crypt::frame(3.9).move(0, 0, -0.5).paint(crypt::VAULT_STONE));
add([masonry::wall(3.0, [3.6, 3.6], [0.8, 0.46, 0.7], [[0, 0.8, -0.2, 1.6]]),
    masonry::spans(-1.55, 1.55, 3).map(|span| masonry::stone([span[1], 0.2, 1.0]).move(span[0], 3.55, 0))].paint(crypt::VAULT_STONE));
add(block([2.9, 3.5, 0.2]).move(0, 1.7, -0.1).paint(m::HOLLOW));
add(crypt::skulls(7, 0.42).move(0, 3.85, 0.25));
add([footprint(3, 0.9), crypt::glow("#20D880", 3, 4).move(0, 1.6, 0.7)]);
