// The leap's icon: a bright arc that plunges into bursting ground, against violet.
version(1);
floating();
import "lib/emblems" as emblems;
import "lib/ornament" as ornament;

let stone = material("#2A2632", #{ roughness: 0.8, wear: 1.4 });

add(ornament::backing("#6830A8", [0.04, 0.03, 0.05], [0.05, -0.06], 0.32));
// Each is a spike of the burst's lean and length.
for spike in [[74, 0.21], [50, 0.17], [28, 0.12], [-28, 0.15], [-46, 0.19], [-70, 0.15]] {
    add(emblems::ray(0.018, spike[1]).turn(0, 0, spike[0]).move(0.065, -0.15, -0.04).paint(emblems::light("#FF7818", 1.1)));
}
add([
    plate([[-0.22, -0.22], [0.04, -0.22], [0.02, -0.135], [-0.04, -0.125], [-0.09, -0.155], [-0.22, -0.175]], 0.03, 0.01),
    plate([[0.085, -0.22], [0.22, -0.22], [0.22, -0.165], [0.16, -0.13], [0.11, -0.135]], 0.03, 0.01),
].move(0, 0, -0.01).paint(stone));
add(emblems::ray(0.026, 0.085).turn(0, 0, 180).move(0.063, -0.135, -0.04).paint(emblems::light("#FF9028", 1.4)));

let path = [[-0.19, -0.08, 0], [-0.155, 0.07, 0.011], [-0.07, 0.16, 0.022], [0.025, 0.13, 0.026], [0.058, 0.02, 0.028]];
add(ornament::moulding(curve(path, 18), [[-1, 0], [0, 0.5], [1, 0]], 0).paint(emblems::IVORY));
add(blade([[0, -0.15], [0.088, 0.035], [0, 0], [-0.088, 0.035]], 0.04, 0.03).turn(0, 0, 4).move(0.057, 0.025, 0.025).paint(emblems::KEEN));
