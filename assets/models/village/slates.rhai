// Roof slates that slid off and broke.
version(1);
import "lib/masonry" as masonry;
import "lib/materials" as m;

seed(5);
for i in 0..11 {
    let size = mix(0.38, 0.13, i / 10.0);
    let outline = if i < 5 { masonry::chipped(size * 0.75, size) } else { masonry::blot(size * 1.2, size, 4) };
    add(masonry::weathered(plate(outline, 0.028)).turn(90 + jitter(9), random(0, 180), 0)
        .move(0, if i < 4 { 0.06 - i * 0.012 } else { 0.015 }, 0.18 * sqrt(i)).turn(0, i * 137.5, 0).scale(1.2, 1, 0.85).paint(m::SLATE).tint([0.95, 0.85, 0.75]).tint(if i % 2 == 0 { 1.0 } else { 0.6 }));
}
