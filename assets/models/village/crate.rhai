// A planked crate with braced sides.
version(1);
import "lib/materials" as m;

seed(1);
let side = [
    block([0.12, 0.88, 0.12], 0.015).move(0.36, 0.36, 0.36).paint(m::WOOD_Y),
    [0.74, 0.04].map(|y| block([0.62, 0.11, 0.09]).move(0, y, 0.365)),
    block([0.88, 0.1, 0.05]).turn(0, 0, 44).move(0, 0.39, 0.375),
];
add([0, 90, 180, 270].map(|yaw| side.turn(0, yaw, 0)).paint(m::WOOD_X).tint(1.9));
add([-0.235, 0.0, 0.235].map(|x| block([0.22, 0.84, 0.7], 0, 0.01).move(x, 0.34, 0).tint(random(1.1, 1.5))).paint(m::WOOD_Z));
add(footprint(0.85, 0.85));
