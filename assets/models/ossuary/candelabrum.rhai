// A squat pier under a ring of skulls and a crown of fat candles.
version(1);
import "lib/crypt" as crypt;
import "lib/goods" as goods;
import "lib/gothic" as gothic;
import "lib/masonry" as masonry;

seed(4);
add([masonry::pier(1.05, 0.95, 2), crypt::tower(1.1, -2.2, -0.1, 3).tint(0.7),
    gothic::octagon([[0.2, 0.9], [0.2, 1.25], [0.4, 1.36], [0.4, 1.42]])]
    .paint(crypt::VAULT_STONE));
add(crypt::skull_ring(0.35, 7, 0.33).move(0, 1.1, 0));
for i in 0..8 {
    add(goods::candle(0.042, mix(0.42, 0.12, i / 7.0)).scale(1.4).move(0, 1.42, 0.115 * sqrt(i)).turn(0, i * 137.5 % 360, 0));
}
add([crypt::glow("#F0B868", 9, 9).move(0, 2.9, 1), footprint(1.05, 1.05)]);
