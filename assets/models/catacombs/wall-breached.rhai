// Three metres of burial shelves along X, split by lava that pours down them.
version(1);
import "lib/burial" as burial;
import "lib/crypt" as crypt;
import "lib/masonry" as masonry;
import "lib/materials" as m;

seed(4);
add([burial::frame(), burial::shelves(["empty", "empty", "dead"])].paint(burial::TUFF).fade([0, 2.6, 0], [0, 0.4, 0], 0.5));
add([0.62, 1.41].map(|y| block([2, 0.6, 0.2]).move(0, y, -0.05)).paint(crypt::HEAT));
add([crypt::pour([-0.3, 1.2, 0.3], 0.3, 0.2, 0.2), crypt::pour([0.45, 1.2, 0.3], 0.26, 0.2, 0.12),
    [0.36, 1.14].map(|y| block([1.9, 0.1, 0.5], 0.04, 0.05).move(0, y, 0.17))].paint(crypt::LAVA));
add([-0.7, 0.0, 0.7].map(|x| masonry::stone([0.7, 0.4, 0.4]).turn(jitter(12), jitter(25), jitter(12)).move(x, 0.08, 0.68)).paint(m::COAL));
add(crypt::glow("#FF6A24", 5, 5).move(0, 1.2, 1.3));
