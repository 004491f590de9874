// Three metres of frozen, buttressed wall along X, 3.7 m high, with a lancet of ice under a fringe of icicles.
version(1);
import "lib/crypt" as crypt;
import "lib/gothic" as gothic;
import "lib/materials" as m;

seed(1);
add([crypt::bay(3.7, [[0, 0.52, 0.7, 1.9]]), gothic::pinnacle(0.56, 1.2).move(-1.5, 3.8, 0)].paint(crypt::FROZEN_STONE));
add(block([2.9, 3.3, 0.2]).move(0, 1.7, -0.1).paint(m::HOLLOW));
add(plate(gothic::lancet(0.56, 1.3), 0.1).move(0, 0.6, 0.08).paint(crypt::DEEP_ICE));
add([crypt::icicles(2.5, 11, 0.9).move(0, 3.52, 0.42), crypt::shards(1.1, 4).move(0.95, 0, 0.42).paint(crypt::ICE)]);
add([crypt::drift(3, 0.3, 1.5, 130).move(0, 0, 0.45), crypt::drift(2.7, 0.16, 0.8, 90).move(0, 3.66, 0)]);
add([footprint(3, 0.9), footprint(0.7, 0.5).move(-1.5, 0, 0.62)]);
