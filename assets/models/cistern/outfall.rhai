// Three metres of wall along X, from which a great pipe pours acid on the floor.
version(1);
import "lib/crypt" as crypt;
import "lib/gothic" as gothic;
import "lib/masonry" as masonry;
import "lib/materials" as m;

seed(5);
add(masonry::damp([crypt::bay(4.1, []), gothic::course(0.72, 1.05, 0, 0.3, 10).turn(90, 0, 0).move(0, 2.1, 0.2)], 2.4)
    .paint(crypt::SLIMY_STONE));
add(block([2.9, 3.7, 0.3]).move(0, 1.9, -0.1).paint(m::HOLLOW));
add(crypt::spout(0.58, 0.9).move(0, 2.1, 1.0));
add(crypt::pour([0, 1.72, 0.75], 0.85, 0.03, 0.3).paint(crypt::ACID));
add([crypt::glow("#A8E030", 7, 7).move(0, 1.3, 2.3), footprint(3, 0.9), footprint(0.7, 0.5).move(-1.5, 0, 0.62)]);
