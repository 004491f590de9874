// Three metres of cart track along X, flush with the floor.
version(1);
import "lib/materials" as m;

seed(9);
add([-1.1, -0.37, 0.37, 1.1].map(|x| block([0.22, 0.08, 1.4], 0.02).turn(0, jitter(4), 0).move(x, 0.015, 0)).paint(m::WOOD_Z).tint(0.7));
add([-0.45, 0.45].map(|z| block([3, 0.08, 0.08], 0.015).move(0, 0.07, z)).paint(m::STEEL));
