// Three metres of burial shelves along X, burst by a tongue of ice.
version(1);
import "lib/burial" as burial;
import "lib/crypt" as crypt;

seed(6);
add([burial::frame(), burial::shelves(["empty", "sealed", "dead"])].paint(crypt::FROZEN_STONE));
add([crypt::shards(2.3, 7).scale(1, 1, 0.6).move(-0.2, 0, 0.4), crypt::shards(1.2, 4).move(0.85, 0, 0.45)].paint(crypt::ICE));
add([crypt::icicles(2.5, 8, 0.9).move(0, 3.0, 0.48), crypt::drift(3, 0.3, 1.4, 110).move(0, 0, 0.5)]);
