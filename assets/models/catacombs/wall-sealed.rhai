// Three metres of burial shelves along X, one of them still sealed with marble.
version(1);
import "lib/burial" as burial;

seed(2);
add([burial::frame(), burial::shelves(["dead", "sealed", "dead"])].paint(burial::TUFF));
