// Three metres of wall along X, 3.2 m high, with shrouded dead on three shelves.
version(1);
import "lib/burial" as burial;

seed(1);
add([burial::frame(), burial::shelves(["dead", "dead", "dead"])].paint(burial::TUFF));
