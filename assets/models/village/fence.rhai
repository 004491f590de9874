// Three metres of leaning, scorched paling along X.
version(1);
import "lib/masonry" as masonry;
import "lib/materials" as m;
import "lib/timber" as timber;

seed(2);
let parts = [
    [-1.42, 0.0, 1.42].map(|x| timber::beam([x, -0.2, 0], [x + jitter(0.06), 1.15 + jitter(0.08), jitter(0.06)], 0.16)),
    block([3, 0.11, 0.07], 0.015, 0.015).turn(0, 0, 1).move(0, 0.33, 0.08).paint(m::WOOD_X),
    block([1.55, 0.11, 0.07], 0.015, 0.015).turn(0, 0, -2).move(-0.72, 0.8, 0.08).paint(m::WOOD_X),
    timber::plank(1.3, 0.12).turn(90, 180, 0).turn(0, 0, 13).move(0.82, 0.68, 0.08).paint(m::WOOD_X),
];
for x in [-1.22, -1.0, -0.77, -0.52, -0.26, 0.24, 0.48, 0.98, 1.22] {
    let burnt = x > 0 && x < 0.5;
    let top = if burnt { random(0.5, 0.7) } else { random(0.9, 1.12) };
    parts.push(plate([[-0.08, -0.19], [0.08, -0.19], [0.085, top - 0.12], [jitter(0.04), top], [-0.085, top - 0.14]], 0.05, 0.012)
        .turn(jitter(4), jitter(6), jitter(5)).move(x, 0.04, 0.14).paint(m::WOOD_Y).tint(random(0.9, 1.7))
        .fade([0, 0.1, 0], [0, top, 0], if burnt { 0.12 } else { 1.1 }));
    parts.push(lathe([[0.022, 0], [0, 0.02]], 4).turn(90, 0, 0).move(x, 0.33, 0.17).paint(m::IRON));
}
add(masonry::damp(parts, 0.5));
add(masonry::ivy([[-1.3, 0.05, 0.2], [-1.38, 0.5, 0.2], [-1.3, 0.9, 0.2], [-0.9, 0.92, 0.2]], 18, 0.08));
add(footprint(3, 0.3));
