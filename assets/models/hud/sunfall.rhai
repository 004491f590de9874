// The ultimate's icon: a white sun whose longest ray spears the ground, against gold.
version(1);
floating();
import "lib/emblems" as emblems;
import "lib/ornament" as ornament;

add(ornament::backing("#C08410", [0.05, 0.025, 0.03], [0, 0.04], 0.29));
let sun = [
    ornament::boss([[0.088, 0], [0.082, 0.014], [0.068, 0.014]], 24).move(0, 0, 0.02).paint(emblems::GOLD).tint(0.55),
    ornament::boss([[0.066, 0], [0.05, 0.012], [0, 0.02]], 24).move(0, 0, 0.036).paint(emblems::light("#FFF0C8", 3)),
];
for step in 1..12 {
    let is_long = step % 2 == 0;
    let ray = if is_long { emblems::ray(0.026, 0.125).paint(emblems::IVORY) } else { emblems::ray(0.017, 0.085).paint(emblems::GOLD) };
    sun.push(ray.move(0, 0.062, 0).turn(0, 0, 180 + step * 30));
}
add(sun.move(0, 0.05, 0));
add(emblems::ray(0.042, 0.235).turn(0, 0, 180).move(0, 0.035, 0).paint(emblems::light("#FFF0C8", 2.2)));
add(plate([[-0.22, -0.22], [0.22, -0.22], [0.22, -0.195], [0.1, -0.175], [0, -0.185], [-0.1, -0.175], [-0.22, -0.195]], 0.01)
    .move(0, 0, -0.035).paint(ornament::SOOT));
for spike in [[52, 0.09], [78, 0.17]] {
    add(emblems::ray(0.011, spike[1]).turn(0, 0, spike[0]).move(0, -0.188, -0.02).paint(emblems::light("#FFD070", 1.4)).both());
}
