// Firewood stacked between stakes, and an axe in its block.
version(1);
import "lib/materials" as m;
import "lib/timber" as timber;

seed(4);
for (count, row) in [6, 5, 4, 2] {
    for i in 0..count {
        add(timber::log(random(0.75, 0.95), random(0.115, 0.14), 6).turn(0, jitter(5), 0).move((i - (count - 1) / 2.0) * 0.25 - 0.25, 0.08 + row * 0.21, jitter(0.07)));
    }
}
add([[-1.05, -0.25], [-1.05, 0.25], [0.55, -0.25], [0.55, 0.25]].map(|at| timber::beam([at[0], -0.15, at[1]], [at[0] + jitter(0.06), 0.75, at[1]], 0.08)));
add(timber::log(0.6, 0.25, 8).turn(90, 0, 0).move(0.95, 0.14, 0.2));
add([
    tube([[0, 0.12, 0, 0.025], [0.7, 0.13, 0, 0.03]], 5).paint(m::HEARTWOOD).tint(0.7),
    blade([[-0.07, -0.08], [0.15, -0.08], [0.08, 0.08, 0], [0.08, 0.18, 0], [-0.01, 0.18, 0], [0, 0.08, 0]], 0.06, 0.06).paint(m::STEEL),
].turn(0, -50, 28).move(0.93, 0.46, 0.16));
add(footprint(2.3, 0.9));
