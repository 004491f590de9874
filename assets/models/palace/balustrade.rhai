// Three metres of marble balustrade along X, 1 m high, under snow.
version(1);
import "lib/crypt" as crypt;
import "lib/palace" as palace;

seed(2);
add([
    crypt::rail(),
    lathe([[0.11, 0.25], [0.06, 0.32], [0.13, 0.44], [0.055, 0.64], [0.11, 0.74]], 6).move(-0.95, 0, 0).repeat(6, [0.38, 0, 0]),
].paint(palace::MARBLE).tint(0.85));
add([crypt::icicles(2.8, 9, 0.4).move(0, 0.8, -0.28), crypt::drift(2.8, 0.16, 1.2, 110).move(0, 0, 0.25), footprint(3, 0.7)]);
