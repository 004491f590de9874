// A boulder with two smaller ones at its foot.
version(1);
import "lib/masonry" as masonry;
import "lib/materials" as m;

seed(5);

/// A lump with flat faces knocked off it.
fn rock(triangles) {
    let solid = sphere(1.1);
    for i in 0..16 {
        let y = 0.95 - i * 0.09;
        let out = [sqrt(1 - y * y) * sin(i * 137.5 + jitter(20)), y, sqrt(1 - y * y) * cos(i * 137.5)];
        solid = solid.slice(mix([0, 0, 0], out, random(0.68, 0.9)), out, 0.04);
    }
    // Bedding planes and one cleft.
    for y in [0.05, 0.42] {
        solid = solid.cut(cylinder(1.3, 0.06).cut(cylinder(0.72 - y * 0.45, 0.3)).turn(12, 0, 9).move(0, y, 0), 0.03);
    }
    solid.cut(box([0.07, 1.0, 2.4]).turn(0, 25, 12).noise(0.05, 0.3).move(0.15, 0.85, 0), 0.04).noise(0.035, [0.35, 0.12, 0.35]).slice([0, -0.5, 0], [0, -1, 0]).mesh(0.04, triangles).crease(28)
}

add(masonry::damp([
    rock(700).scale(1.1, 1.05, 0.9).turn(0, 0, 8).move(0, 0.25, 0),
    rock(220).scale(0.5).move(0.95, 0.08, 0.45).tint(0.9),
    rock(110).scale(0.3).move(-0.6, 0.03, 0.85).tint(1.1),
], 0.8).paint(m::STONE).tint(0.7));
add([[0.45, 0.01, 0.85], [-0.9, 0.01, 0.45]].map(|at| masonry::moss(0.6).move(at)));
add([footprint(0.95), footprint(0.45).move(0.95, 0, 0.45)]);
