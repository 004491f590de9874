// Three metres of buttressed basalt along X, 3.7 m high, with a barred flue that glows.
version(1);
import "lib/crypt" as crypt;
import "lib/gothic" as gothic;
import "lib/materials" as m;

seed(1);
add(crypt::bay(3.7, [[0, 0.42, 0.6, 1.7]]).paint(crypt::BASALT).fade([0, 1.5, 0], [0, 3.8, 0], 0.6));
add(block([2.9, 3.3, 0.3]).move(0, 1.7, -0.08).paint(m::COAL));
add(plate(gothic::lancet(0.45, 1.15), 0.05).move(0, 0.55, 0.09).paint(crypt::HEAT));
add([
    crypt::bars(0.84, 1.75, 4, 0.07).move(0, 0.55, 0.22),
    gothic::spike(0.8).scale(1.5).move(-1.5, 3.7, 0),
    crypt::chain([-1.25, 3.25, 0.42], [1.25, 3.25, 0.42], 0.45, 11),
].paint(crypt::BLACK_IRON));
add([crypt::glow("#FF8030", 2.5, 4).move(0, 1.2, 1), footprint(3, 0.9), footprint(0.7, 0.5).move(-1.5, 0, 0.62)]);
