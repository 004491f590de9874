// Three metres of frozen balustrade along X, 1 m high, under snow and icicles.
version(1);
import "lib/crypt" as crypt;

seed(2);
add([
    crypt::rail(),
    [-0.92, -0.46, 0.0, 0.46, 0.92].map(|x| lathe([[0.13, 0.25], [0.08, 0.33], [0.13, 0.45], [0.07, 0.64], [0.13, 0.74]], 6).move(x, 0, 0)),
].paint(crypt::FROZEN_STONE));
add([-0.28, 0.28].map(|z| crypt::icicles(2.8, 10, 0.45).move(0, 0.8, z)));
add([crypt::drift(2.3, 0.1, 0.52, 90).move(0.2, 0.94, 0), crypt::drift(2.8, 0.2, 1.3, 120).move(0, 0, 0.25), footprint(3, 0.7)]);
