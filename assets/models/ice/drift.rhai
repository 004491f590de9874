// A thin bank of blown snow, low enough to walk over.
version(1);
import "lib/crypt" as crypt;
import "lib/masonry" as masonry;

seed(6);
add(crypt::drift(3, 0.2, 1.4, 260).tint(0.7));
for i in 0..9 {
    let wide = random(0.12, 0.34);
    add(blade(masonry::blot(wide * 2.2, wide, 6), 0.06, wide * 0.25).crease(80).turn(90, jitter(12), 0)
        .move(jitter(1.4), 0.02, random(0.55, 0.9) * if i % 3 == 0 { -1 } else { 1 }).paint(crypt::SNOW).tint(0.34));
}
