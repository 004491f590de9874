// Three metres of burial shelves along X, whose dead lie behind icicles.
version(1);
import "lib/burial" as burial;
import "lib/crypt" as crypt;

seed(5);
add([burial::frame(), burial::shelves(["dead", "dead", "dead"])].paint(crypt::FROZEN_STONE));
add([crypt::icicles(2.5, 9, 0.8).move(0, 3.0, 0.48), [1.0, 1.8].map(|y| crypt::icicles(2.2, 6, 0.45).move(0, y, 0.42))]);
add([crypt::drift(3, 0.3, 1.4, 110).move(0, 0, 0.5), crypt::drift(2.8, 0.18, 0.9, 70).move(0, 3.18, 0)]);
