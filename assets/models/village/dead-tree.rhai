// A bare, crooked tree about 5 m tall.
version(1);
import "lib/materials" as m;
import "lib/timber" as timber;

seed(14);
add([
    timber::bole([[0, 0.35, 0, 0.34], [0.18, 1.1, 0.05, 0.26], [0.08, 1.8, -0.05, 0.25], [-0.04, 2.3, 0, 0.18]], 5, 32).mesh(0.045, 650),
    timber::bough(1.2, 0.17, 2).turn(12, -60, 0).move(-0.04, 2.35, 0),
    timber::bough(1.25, 0.16, 2).turn(52, 80, 0).move(0.12, 1.8, 0),
    timber::bough(1.05, 0.14, 2).turn(55, 205, 0).move(0.05, 2.0, -0.05),
    timber::bough(0.95, 0.12, 2).turn(62, -50, 0).move(0.1, 1.55, 0.05),
    timber::bough(0.85, 0.1, 2).turn(42, 5, 0).move(-0.03, 2.3, 0.03),
    timber::bough(0.8, 0.09, 2).turn(40, 140, 0).move(-0.03, 2.4, 0),
].paint(m::BARK).fade([0, 1, 0], [0, 4.5, 0], 1.5).fade([0, 0.7, 0], [0, 0, 0], [0.65, 0.75, 0.55]));
add(footprint(0.5));
