// A low cottage, 5 by 4 m, with a woodshed on its left and its thatch alight. The door faces +Z.
version(1);
import "lib/materials" as m;
import "lib/timber" as timber;

seed(8);
add(timber::plinth(5, 4, 0.55, 0));
add([
    timber::frame(5, 0.55, 2.35, ["window", "door", "cross"]).move(0, 0, 2),
    timber::frame(5, 0.55, 2.35, ["brace", "window", "burnt"]).move(0, 0, 2).turn(0, 180, 0),
    [timber::frame(4, 0.55, 2.35, ["brace", "brace"]), timber::gable(4, 2.35, 2.1)].move(0, 0, 2.5).turn(0, 90, 0),
    [timber::frame(4, 0.55, 2.35, ["window", "burnt"]), timber::gable(4, 2.35, 2.1)].move(0, 0, 2.5).turn(0, -90, 0),
]);
add(timber::pitched_roof(5.6, 4, 2.35, 2.1, "thatch", [[-1.5, 0.7, 1.25, 1.5], [1.4, 0.9, 1.3, 1.6]]));
add(block([4.8, 0.3, 3.8]).paint(m::EMBERS));

for i in 0..7 {
    add(block([1.6, 0.06, 0.4], 0, 0.02).turn(jitter(3), jitter(2), -20).move(3.3 + jitter(0.08), 1.85, i * 0.42 - 1.26)
        .paint(m::WOOD_X).tint(random(0.9, 1.6)));
}
add([-1.25, 1.25].map(|z| timber::beam([3.85, -0.15, z], [3.85, 1.6, z], 0.16)));
for log in [[2.95, 0.12], [3.25, 0.12], [3.55, 0.12], [3.1, 0.38], [3.4, 0.38], [3.2, 0.64]] {
    add(tube([log + [-1.0, 0.15], log + [1.3 + jitter(0.15), 0.15]], 6).paint(m::WOOD_Z).tint(random(1.1, 1.9)));
}
add(timber::burning_loft(2.9, 3.2).move(-0.95, 2.2, 0));
add([timber::blaze(0.9).move(-1.4, 3.2, 0), lamp("#FF8A30", 5, 6, 0.5).move(-0.6, 1.1, 3.4)]);
add([footprint(5.5, 4.5), footprint(1.4, 2.8).move(3.3, 0, 0)]);
