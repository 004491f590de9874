// Layered rock 1 m high, for the ledge outside the walls. It reaches 2 m below its origin.
version(1);
import "lib/burial" as burial;
import "lib/masonry" as masonry;

seed(14);
for i in 0..7 {
    let wide = mix(1.6, 0.7, i / 6.0);
    add(masonry::weathered(block([wide, 2.6, wide * 0.8], 0.12, 0.3)).turn(jitter(9), random(0, 90), jitter(9))
        .move(0, -0.45 - i * 0.13, 0.48 * sqrt(i)).turn(0, i * 137.5 % 360, 0).paint(burial::TUFF).tint(0.4));
}
add(footprint(0.8));
