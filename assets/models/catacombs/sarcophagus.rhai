// A fluted sarcophagus along X, under a gabled lid.
version(1);
import "lib/burial" as burial;

seed(9);
add([burial::trough(), burial::lid().move(0, 0.76, 0).tint(0.8)].paint(burial::MARBLE));
add(footprint(2.5, 1.25));
