// A half-timbered house, 6 by 4.6 m, with fire breaking through its slates. The door faces +Z.
version(1);
import "lib/materials" as m;
import "lib/timber" as timber;

seed(3);
add(timber::plinth(6, 4.6, 0.65, -0.75));
add([
    timber::frame(6, 0.65, 2.7, ["window", "door", "burnt", "window"]).move(0, 0, 2.3),
    timber::frame(6, 0.65, 2.7, ["brace", "cross", "brace"]).move(0, 0, 2.3).turn(0, 180, 0),
    [timber::frame(4.6, 0.65, 2.7, ["brace", "window", "brace"]), timber::gable(4.6, 2.7, 2.2)].move(0, 0, 3).turn(0, 90, 0),
    [timber::frame(4.6, 0.65, 2.7, ["brace", "window"]), timber::gable(4.6, 2.7, 2.2)].move(0, 0, 3).turn(0, -90, 0),
]);
add(timber::pitched_roof(6.7, 4.6, 2.7, 2.2, "slate", [[1.0, 1.2, 1.7, 1.75], [-1.2, 0.5, 1.4, 1.4]]));
add(timber::dormer().move(-2.0, 3.45, 1.85));
add(timber::chimney(5.8).turn(0, 90, 0).move(-3.2, 0, -1.0));

// What shows through the roof: a burning loft and the timbers that fell into it.
add([
    block([5.8, 0.3, 4.4]).paint(m::EMBERS),
    [-0.2, 1.2, 2.3].map(|x| timber::spar([x, 2.7, -2.3], [x, 2.7, 2.3], 0.2)).paint(m::COAL),
    timber::brand([0, 2.5, 1.4], [2.3, 4.0, -0.4], 0.2),
    timber::brand([0.7, -0.05, 3.1], [1.1, 1.9, 2.4], 0.18),
    timber::burning_loft(3.6, 3.4).move(1.05, 2.5, -0.1),
]);
add([timber::blaze(1).move(1.0, 3.3, 0.3), fire(0.4, 1.5).move(0.75, 0.9, 2.3), lamp("#FF8A30", 6, 7, 0.5).move(0, 1.2, 3.7)]);
add([footprint(6.5, 5.1), footprint(0.9, 1.5).move(-3.2, 0, -1.0), footprint(0.6, 0.8).move(0.8, 0, 2.8)]);
