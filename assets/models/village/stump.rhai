// The stump of a felled tree, with a crest of splinters and shelves of fungus.
version(1);
import "lib/masonry" as masonry;
import "lib/materials" as m;
import "lib/timber" as timber;

seed(3);
add(masonry::damp(timber::bole([[0, 0.22, 0, 0.34], [0.02, 0.7, 0, 0.31]], 6, 15).slice([0, 0.52, 0], [0.08, 1, 0.12], 0.01).mesh(0.03, 480), 0.45).paint(m::BARK));
add([[0.27, 0.85], [0.2, 0.55], [0.16, 0.9], [0.07, 0.45]].map(|at| lathe([[at[0], -0.02], [at[0], 0.03 - at[0] * 0.07]], 9).tint(at[1]))
    .turn(6.8, 0, -4.6).move(0.01, 0.52, 0).paint(m::HEARTWOOD));
for i in 0..6 {
    add(lathe([[0.075, 0], [0.05, 0.12], [0, random(0.22, 0.45)]], 4).crease(30).turn(jitter(8), jitter(40), 0).move(0, 0.48, 0.23).turn(0, 130 + i * 20, 0).paint(m::HEARTWOOD).tint(random(0.35, 0.7)));
}
add([[0.3, 40], [0.38, 62], [0.22, 70]].map(|at| lathe([[0.05, -0.03], [0.12, 0], [0.07, 0.03]], 6).move(0, at[0], 0.34).turn(0, at[1], 0)).paint(m::CLAY));
add(footprint(0.45));
