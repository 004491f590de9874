// Six-sided columns of basalt, to stand on a bank. They reach 2 m below their origin.
version(1);
import "lib/crypt" as crypt;
import "lib/masonry" as masonry;

seed(12);
for i in 0..12 {
    let top = mix(0.45, -0.6, i / 11.0) + jitter(0.25);
    add(masonry::weathered(lathe([[0.33, -2.2], [0.31, top - 0.05], [0.26, top]], 6).crease(15)).turn(jitter(4), random(0, 60), jitter(4))
        .move(0, 0, 0.31 * sqrt(i)).turn(0, i * 137.5 % 360, 0).paint(crypt::BASALT).tint(0.55));
}
add(footprint(0.6));
