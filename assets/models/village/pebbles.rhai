// A few stones half sunk in the ground.
version(1);
import "lib/masonry" as masonry;
import "lib/materials" as m;

seed(3);
for i in 0..9 {
    let size = mix(0.3, 0.09, sqrt(i / 8.0));
    add(masonry::weathered(lathe([[0.45, -0.5], [0.55, 0.1], [0.32, 0.3]], 5)).crease(40).scale(size * random(1, 1.3), size, size * 0.85)
        .turn(jitter(10), random(0, 180), jitter(10)).move(0, 0, 0.15 * sqrt(i) * random(0.85, 1.2)).turn(0, i * 137.5, 0).scale(1.2, 1, 0.8).paint(m::STONE).tint(0.6));
}
