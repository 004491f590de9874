// Splintered, scorched boards on the ground.
version(1);
import "lib/materials" as m;
import "lib/timber" as timber;

seed(4);
for at in [[0, 0.02, 0, 8, 1.3, 0], [0.1, 0.02, 0.24, -4, 0.9, 0], [-0.1, 0.06, 0.08, 52, 1.1, 2], [0.45, 0.02, -0.35, 150, 0.55, 0]] {
    add(timber::plank(at[4], random(0.14, 0.2)).paint(m::WOOD_X).tint(random(0.9, 1.5)).fade([-0.1, 0, 0], [at[4] / 2, 0, 0], 0.25)
        .turn(jitter(3), at[3], at[5]).move(at[0], at[1], at[2]));
}
add([[-0.55, 0.3], [-0.3, -0.3], [0.6, 0.42]].map(|at| block([0.26, 0.04, 0.05], 0, 0.012).turn(0, random(0, 180), 0).move(at[0], 0.015, at[1])).paint(m::WOOD_X));
