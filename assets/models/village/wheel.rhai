// A cartwheel that lies tilted on the stub of its axle.
version(1);
import "lib/goods" as goods;
import "lib/materials" as m;
import "lib/timber" as timber;

seed(3);
add([goods::wheel(0.58).fade([0, 0, 0], [0.6, 0, 0], 0.35), timber::spar([0, -0.4, 0], [0, 0, 0], 0.12).paint(m::WOOD_Y)].turn(17, 20, 0).move(0, 0.17, 0));
add(timber::plank(1.2, 0.18).turn(0, 25, 3).move(0.1, 0.03, -0.3).paint(m::WOOD_X));
add(footprint(0.5));
