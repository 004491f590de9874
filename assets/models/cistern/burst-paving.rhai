// A flat ring of slabs heaved up and broken, about 3 m from what has burst through them.
version(1);
import "lib/crypt" as crypt;
import "lib/masonry" as masonry;
import "lib/materials" as m;

seed(8);
for i in 0..48 {
    let share = i % 3 / 2.0;
    let size = mix(0.95, 0.5, share) * random(0.75, 1.15);
    add(masonry::flag(size, 0.13, size * random(0.6, 0.85)).turn(0, jitter(30), 0).turn(mix(13, 3, share) + jitter(4), 0, jitter(6))
        .move(0, mix(0.07, 0.02, share), mix(2.45, 3.3, share) + jitter(0.18)).turn(0, i * 7.5 + jitter(3), 0).paint(crypt::SLIMY_STONE)
        .tint(0.62));
}
for i in 0..26 {
    add(masonry::weathered(block([0.24, 0.12, 0.18], 0, 0.06)).turn(jitter(20), random(0, 180), 0).move(0, 0.04, random(2.2, 4.1))
        .turn(0, i * 137.5 % 360, 0).paint(crypt::SLIMY_STONE).tint(0.65));
}
add(ellipsoid(2.7, 0.14, 2.7).noise(0.06, 0.4).mesh(0.05, 500).move(0, -0.03, 0).paint(m::EARTH).tint([1.1, 1.5, 0.9]));
