// Candle stubs about a skull, low enough to walk over.
version(1);
import "lib/crypt" as crypt;
import "lib/goods" as goods;

seed(5);
add([crypt::laid_skull(0.3).move(0, 0.13, 0), crypt::bone(0.5).turn(0, 30, 0).move(0.2, 0.06, 0.4)].tint(0.7));
for i in 0..7 {
    add(goods::candle(random(0.04, 0.055), random(0.08, 0.26)).move(0, 0.03, 0.25 + i * 0.04).turn(0, i * 137.5 % 360, 0));
}
add(crypt::glow("#F0B868", 3, 5).move(0, 1.2, 0));
