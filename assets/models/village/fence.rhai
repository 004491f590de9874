// Three metres of leaning paling along X.
version(1);
import "lib/materials" as m;
import "lib/timber" as timber;

seed(2);
add([-1.42, 0.0, 1.42].map(|x| timber::beam([x, -0.2, 0], [x + jitter(0.06), 1.15 + jitter(0.08), jitter(0.06)], 0.15)).tint(1.3));
add([0.35, 0.8].map(|y| block([3, 0.11, 0.06], 0, 0.015).turn(0, 0, jitter(2)).move(0, y, 0.08)).paint(m::WOOD_X).tint(1.3));
for x in [-1.15, -0.87, -0.58, -0.28, 0.3, 0.86, 1.15] {
    let top = if x == 0.3 { 0.6 } else { random(0.9, 1.1) };
    add(plate([[-0.085, 0], [0.085, 0], [0.085, top - 0.1], [jitter(0.04), top], [-0.085, top - 0.12]], 0.04)
        .turn(jitter(3), 0, jitter(5)).move(x, 0.04, 0.13).paint(m::WOOD_Y).tint(random(1.2, 2)).fade([0, 0.6, 0], [0, 0, 0], 0.55));
}
add(footprint(3, 0.3));
