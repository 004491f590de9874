// Three steps crowded with candles, which light the floor before them.
version(1);
import "lib/burial" as burial;
import "lib/crypt" as crypt;
import "lib/masonry" as masonry;

seed(11);
for i in 0..3 {
    let top = 0.3 + i * 0.3;
    let z = 0.3 - i * 0.3;
    add(masonry::stone([1.6 - i * 0.25, top + 0.1, 0.36]).move(0, top / 2 - 0.05, z).paint(burial::TUFF).tint(0.6));
    for span in masonry::spans(i * 0.12 - 0.72, 0.72 - i * 0.12, 8 - i) {
        add(burial::taper(random(0.12, 0.42)).move(span[0], top, z + jitter(0.09)));
        add(lathe([[0, random(-0.28, -0.1)], [0.05, 0.02]], 4).move(span[0], top, z + 0.17).paint(burial::TALLOW).tint(0.6));
    }
}
add([crypt::glow("#FFA458", 16, 9).move(0, 2.4, 1), footprint(1.6, 1)]);
