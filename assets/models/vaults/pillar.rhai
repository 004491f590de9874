// A free-standing pillar 3 m high, with two collars of skulls and a crown of candles.
version(1);
import "lib/crypt" as crypt;
import "lib/goods" as goods;
import "lib/gothic" as gothic;

seed(2);
add([
    gothic::octagon([[0.75, -0.1], [0.75, 0.22], [0.62, 0.3], [0.62, 0.42], [0.48, 0.54]]),
    crypt::drums(0.46, 0.5, 1.7, 2),
    gothic::octagon([[0.46, 1.65], [0.6, 1.74], [0.6, 1.82], [0.34, 1.84], [0.34, 2.5], [0.66, 2.66], [0.66, 2.8]]),
].paint(crypt::VAULT_STONE));
add([0, 1].map(|row| crypt::skull_ring(0.42, 8, 0.37).turn(0, row * 22, 0).move(0, 2.0 + row * 0.34, 0)));
for i in 0..7 {
    add(goods::candle(0.042, mix(0.36, 0.12, i / 6.0)).scale(1.4).move(0, 2.8, 0.19 * sqrt(i)).turn(0, i * 137.5 % 360, 0));
}
add(footprint(0.72));
