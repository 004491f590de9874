// Candles that have run together on the floor, low enough to walk over.
version(1);
import "lib/burial" as burial;

seed(12);
add([burial::tapers(6, 0.34), burial::tapers(3, 0.2).move(0.45, 0, 0.2)].move(0, 0.03, 0));
