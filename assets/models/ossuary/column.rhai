// A column 7 m high, ringed with skulls under an emerald crystal, to stand in the depths.
version(1);
import "lib/crypt" as crypt;
import "lib/gothic" as gothic;

seed(8);
add([
    crypt::drums(1.05, -1, 4.8, 5),
    gothic::octagon([[1.2, 4.7], [1.2, 4.95], [0.7, 5.05], [0.62, 6.4], [0.85, 6.55], [0.85, 6.7]]),
].paint(crypt::VAULT_STONE));
add([0, 1, 2].map(|row| crypt::skull_ring(0.72, 10, 0.48).turn(0, row * 18, 0).move(0, 5.28 + row * 0.45, 0)));
add([crypt::shards(0.9, 5).move(0, 6.7, 0).paint(crypt::EMERALD), crypt::glow("#20D880", 5, 6).move(0, 8, 0), footprint(1.1)]);
