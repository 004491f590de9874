// A sarcophagus along X, whose lid has been pushed off the body.
version(1);
import "lib/burial" as burial;

seed(10);
add([burial::trough(), burial::lid().turn(-58, 3, 0).move(0.1, 0.42, -0.72).tint(0.8)].paint(burial::MARBLE));
add([burial::shrouded().move(0, 0.53, 0), burial::tapers(3, 0.28).move(1.05, 0.76, 0.36), footprint(2.5, 1.7).move(0, 0, -0.25)]);
