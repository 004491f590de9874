// A patch of ash with a few live embers.
version(1);
import "lib/materials" as m;

seed(2);
add(union([ellipsoid(0.5, 0.1, 0.38), ellipsoid(0.3, 0.08, 0.22).move(0.42, 0, 0.2), ellipsoid(0.26, 0.08, 0.2).move(-0.4, 0, -0.2)], 0.05)
    .noise(0.05, 0.13).mesh(0.025, 110).move(0, -0.055, 0).paint(m::ASH).tint(0.8));
for i in 0..11 {
    let size = random(0.075, 0.11);
    add(block([size * if i < 3 { 4.5 } else { 1.4 }, size * 0.8, size], 0, 0.02).turn(jitter(20), random(0, 180), 0).move(0, 0.05 - i * 0.003, 0.14 * sqrt(i)).turn(0, i * 137.5, 0)
        .paint(if i % 4 == 3 { m::EMBERS } else if i % 2 == 0 { m::SMOULDER } else { m::CHAR }));
}
