// Basalt columns that rise 6 m from the bed of the lava, and break its surface.
version(1);
import "lib/crypt" as crypt;
import "lib/masonry" as masonry;

seed(15);
for i in 0..22 {
    let top = mix(5.6, 4, i / 21.0) + jitter(0.3);
    add(masonry::weathered(lathe([[0.5, -1], [0.47, top - 0.07], [0.4, top]], 6).crease(15)).turn(jitter(1.5), random(0, 60), jitter(1.5))
        .move(0, 0, 0.46 * sqrt(i)).turn(0, i * 137.5 % 360, 0).paint(crypt::BASALT).tint(0.45));
}
add(footprint(1.6));
