// The plaque behind the objective, and the compass dial. The origin is the picture's top right corner.
version(1);
floating();
import "lib/ornament" as ornament;

let iron = ornament::IRON;
let gold = ornament::GOLD;

// The plaque is made about the level of its middle. Its left end is an ogee.
let nose = curve([[-2.96, 0.355], [-3.06, 0.3], [-3.11, 0.17], [-3.17, 0.065], [-3.27, 0]], 9);
let outline = [[-0.5, 0.355]] + nose;
for i in 1..9 {
    outline.push([nose[8 - i][0], -nose[8 - i][1]]);
}
outline.push([-0.5, -0.355]);
let border = ornament::divided(outline, 0.13);
let curl = ornament::scroll([[-3.24, 0.02], [-3.17, 0.1], [-3.15, 0.2], [-3.19, 0.28]], [-3.235, 0.235], 420, 0.034);
add([
    plate(outline, 0.01).move(0, 0, -0.02).paint(ornament::SOOT),
    ornament::beaten(ornament::divided([[-3, -0.33], [-0.5, -0.33]], 0.12), ornament::divided([[-3, 0.33], [-0.5, 0.33]], 0.12), 7, 0.003)
        .move(0, 0, -0.008).paint(ornament::SOOT).tint(1.5).fade([-2.6, 0, 0], [-3, 0, 0], 0.05),
    ornament::band(border, 0.056).paint(iron).tint(1.2),
    ornament::tarnished(ornament::moulding(border, [[0.024, 0], [0.032, 0.007], [0.04, 0]], 0.35), 0.008, -0.002).move(0, 0, 0.004).paint(gold),
    [curl, curl.mirror().turn(0, 0, 180)].move(0, 0, -0.005).paint(gold),
    ornament::finial(0.2).turn(0, 0, 90).move(-3.23, 0, 0.025).paint(gold),
    ornament::jewel(0.045, 0.06).move(-3.065, 0, 0),
    ornament::rivet(0.015).move(-2.88, 0.355, 0.016).repeat(6, [0.4, 0, 0]).repeat(2, [0, -0.71, 0]).paint(ornament::STEEL),
    ornament::lozenge(0.09, 0.036).move(-1.88, 0.358, 0.016).repeat(2, [0, -0.716, 0]).paint(gold),
].move(0, -0.46, 0));

let dial = [
    ornament::boss([[0.34, -0.01], [0.34, 0], [0.2, 0], [0, 0]], 32).paint(ornament::SOOT),
    ornament::band(ornament::circle(0.352, 48), 0.075).move(0, 0, 0.005).paint(iron).tint(1.2),
    ornament::wire(ornament::circle(0.308, 48), 0.022).move(0, 0, 0.008).paint(gold),
    ornament::wire(ornament::circle(0.212, 36), 0.012).move(0, 0, 0.002).paint(iron),
];
for step in 0..24 {
    let long = if step % 3 == 0 { 0.065 } else { 0.03 };
    let tick = plate([[-0.008, 0.29], [-0.004, 0.29 - long], [0.004, 0.29 - long], [0.008, 0.29]], 0.008).paint(gold);
    dial.push(tick.tint(if step % 3 == 0 { 1.8 } else { 0.8 }).turn(0, 0, step * 15));
}
for quarter in 0..4 {
    dial.push([
        ornament::lozenge(0.036, 0.07).move(0, 0.362, 0.028).paint(gold),
        ornament::rivet(0.016).move(0.25, 0.25, 0.026).paint(ornament::STEEL),
    ].turn(0, 0, quarter * 90));
}
add(dial.move(-0.46, -0.46, 0.03));
