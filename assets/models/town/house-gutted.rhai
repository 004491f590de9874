// The shell of a stone house, 5.4 by 4.2 m, whose fire the rain has nearly put out: low enough to stand before the hero.
version(1);
import "lib/town" as town;
import "lib/masonry" as masonry;
import "lib/materials" as m;
import "lib/timber" as timber;

seed(9);
let size = [1.0, 0.44, 0.5];
add(masonry::damp([
    masonry::wall(5.8, [1.3, 0.8, 0.3, 0.5, 0.9], size, [[0.7, 0.5, -1, 9]]).move(0, 0, 2.1),
    masonry::wall(5.8, [1.9, 1.2, 0.5, 0.8, 1.4], size, []).move(0, 0, -2.1),
    masonry::wall(3.7, [1.2, 0.5, 1.7], size, []).turn(0, 90, 0).move(-2.7, 0, 0),
    masonry::wall(3.7, [0.8, 0.3, 1.2], size, []).turn(0, 90, 0).move(2.7, 0, 0),
    masonry::rubble(1.0, 6, 0.6).move(1.7, 0.05, -0.9),
], 0.5).paint(town::WET_STONE).fade([0, 0.2, 0], [0, 1.6, 0], 0.55));
add([
    ellipsoid(2.6, 0.2, 2.0).noise(0.08, 0.45).mesh(0.08, 140).paint(m::ASH),
    ellipsoid(0.8, 0.3, 0.6).noise(0.1, 0.3).mesh(0.06, 90).move(-0.4, 0, 0.1).paint(m::SMOULDER),
    timber::brand([-2.8, 1.3, -1.2], [0.2, 0.3, 0.4], 0.26),
    timber::brand([1.6, 1.0, -2.2], [-0.5, 0.3, 0.3], 0.22),
    timber::brand([2.4, 0.4, 1.6], [-0.2, 0.5, -0.3], 0.2),
]);
for i in 0..18 {
    add(masonry::weathered(block([0.5, 0.05, 0.55], 0, 0.02)).turn(jitter(20), random(0, 90), jitter(20))
        .move(random(-2.1, 2.1), 0.2, random(0.8, 1.6) * (i % 2 * 2 - 1)).paint(town::WET_SLATE));
}
add([fire(0.3, 0.5).move(-0.4, 0.25, 0.1), lamp("#FF7028", 4, 5, 0.6, #{ casts_shadow: false }).move(-0.4, 1.1, 0.1), footprint(5.9, 4.7)]);
