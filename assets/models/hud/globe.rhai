// The ring over the health globe, gripped by talons and crowned with a horned skull.
version(1);
floating();
import "lib/emblems" as emblems;
import "lib/ornament" as ornament;

let iron = ornament::IRON;
let gold = ornament::GOLD;

add([
    ornament::band(ornament::circle(0.518, 60), 0.088).paint(iron),
    ornament::wire(ornament::circle(0.464, 60), 0.03).move(0, 0, 0.01).paint(gold),
    ornament::wire(ornament::circle(0.56, 60), 0.016).move(0, 0, 0.005).paint(gold).tint(0.75),
]);
for angle in [52, 76, 100, 140, 160] {
    add(ornament::rivet(0.016).move(0, 0.518, 0.026).turn(0, 0, angle).paint(ornament::STEEL).both());
}

let talon = [
    ornament::stroke([[0, 0.65, 0], [0, 0.575, 0.036], [0, 0.52, 0.042], [-0.004, 0.46, 0.028], [-0.022, 0.385, 0]], 10).paint(ornament::STEEL),
    block([0.1, 0.034, 0.05], 0.012).move(0, 0.53, 0.012).paint(gold),
].move(0, 0, 0.035);
for angle in [64, 120] {
    add(talon.turn(0, 0, angle).both());
}
add([
    ornament::stroke([[0, -0.53, 0.03], [0.1, -0.53, 0.026], [0.2, -0.465, 0]], 7).paint(gold).both(),
    ornament::jewel(0.07, 0.085).move(0, -0.515, 0.02),
].move(0, 0, 0.03));

add([
    ornament::stroke([[0.25, 0.22, 0.2], [0.62, 0.36, 0.17], [0.8, 0.68, 0.11], [0.62, 1.12, 0]], 12).paint(gold).both(),
    ornament::stroke([[0.2, -0.2, 0.14], [0.7, -0.22, 0.13], [1.3, -0.48, 0]], 8).move(0, 0, -0.1).paint(ornament::STEEL).both(),
    emblems::skull(),
].scale(0.225).move(0, 0.555, 0.07));
