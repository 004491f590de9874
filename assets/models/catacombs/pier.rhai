// A round pier 1.7 m high, with a painted band and candles on its cushion capital.
version(1);
import "lib/burial" as burial;
import "lib/crypt" as crypt;
import "lib/masonry" as masonry;

seed(8);
add([
    crypt::tower(1.1, -2.2, -0.1, 3).tint(0.7),
    masonry::stone([1.1, 0.45, 1.1]).move(0, 0.07, 0),
    lathe([[0.52, 0.28], [0.52, 0.4], [0.42, 0.48], [0.4, 1.2], [0.46, 1.24], [0.42, 1.3], [0.54, 1.52]], 12).crease(45).tint(0.85),
    lathe([[0.42, 0.92], [0.42, 1.12]], 12).crease(45).paint(burial::OCHRE),
    masonry::stone([1, 0.22, 1]).move(0, 1.6, 0).tint(0.8),
].paint(burial::TUFF));
add([burial::tapers(4, 0.34).move(0.12, 1.7, 0.1), footprint(1.1, 1.1)]);
