// A house burnt down to its footing, 5.6 by 4.4 m: low enough to stand between the camera and the hero.
version(1);
import "lib/masonry" as masonry;
import "lib/materials" as m;
import "lib/timber" as timber;

seed(5);
let size = [0.7, 0.34, 0.48];
add(masonry::damp([
    masonry::wall(6, [0.9, 0.6, 0.3, 0.4, 0.3, 0.7], size, [[-0.6, 0.5, -1, 9]]).move(0, 0, 2.2),
    masonry::wall(6, [1.7, 1.4, 0.7, 0.4, 0.8, 1.1], size, []).move(0, 0, -2.2),
    masonry::wall(3.9, [0.9, 0.5, 1.1, 1.7], size, []).turn(0, 90, 0).move(-2.8, 0, 0),
    masonry::wall(3.9, [0.6, 0.1, 0.4, 1.0], size, []).turn(0, 90, 0).move(2.8, 0, 0),
    masonry::rubble(0.9, 8, 0.55).move(2.7, 0, 0.6),
    masonry::rubble(0.8, 6, 0.5).move(-1.9, 0.05, -1.3),
], 0.5).paint(m::STONE).fade([0, 0.2, 0], [0, 1.3, 0], 0.4));
for post in [[-2.8, -2.2, 2.6], [2.8, -2.2, 2.1], [-2.8, 2.2, 1.7], [2.8, 2.2, 1.4], [0.2, -2.2, 1.9], [-1.25, 2.2, 1.3]] {
    add(timber::brand([post[0], 0, post[1]], [post[0] + jitter(0.2), post[2], post[1] + jitter(0.2)], 0.25));
}
add([
    timber::ash_bed(5.6, 4.4),
    timber::brand([-2.9, 1.35, -0.9], [1.2, 0.25, 0.6], 0.26),
    timber::brand([1.9, 1.0, -2.4], [-0.2, 0.25, 1.0], 0.22),
    timber::brand([2.5, 0.4, 1.9], [0.3, 0.6, -0.6], 0.2),
    timber::brand([-2.2, 0.1, 1.5], [-0.3, 0.55, -0.9], 0.18),
]);
for i in 0..16 {
    add(block([0.5, 0.05, 0.55], 0, 0.02).turn(jitter(20), random(0, 90), jitter(20)).move(random(-2.2, 2.2), 0.18, random(0.7, 1.7) * (i % 2 * 2 - 1))
        .paint(m::SLATE).tint(random(0.25, 0.6)));
}
add([fire(0.6, 1.3).move(0.3, 0.25, 0.1), lamp("#FF8030", 14, 8, 0.5).move(0.3, 1.4, 0.1), footprint(6.1, 4.9)]);
