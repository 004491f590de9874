// Roof timbers that fell and still smoulder.
version(1);
import "lib/materials" as m;
import "lib/timber" as timber;

seed(3);
add([
    timber::ash_bed(2.2, 1.5).scale(1, 0.7, 1),
    timber::brand([-1.5, 0.05, -0.35], [1.3, 0.18, 0.25], 0.26),
    timber::brand([1.1, 0.02, -0.75], [-0.6, 0.62, 0.45], 0.22),
    timber::brand([-0.9, 0.02, 0.75], [0.5, 0.5, -0.3], 0.17),
    [[0.9, 0.7, 30], [-0.7, -0.7, 100]].map(|at| block([0.8, 0.06, 0.2], 0, 0.02).turn(6, at[2], 4).move(at[0], 0.04, at[1])).paint(m::CHAR),
]);
add([fire(0.25, 0.5).move(0, 0.2, 0), lamp("#FF7028", 3, 4, 0.6).move(0, 0.9, 0), footprint(2.4, 1.1)]);
