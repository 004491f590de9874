// The frame round a boss's health, whose window of 4.4 by 0.16 is open. A horned skull hangs under it.
version(1);
floating();
import "lib/emblems" as emblems;
import "lib/ornament" as ornament;

let iron = ornament::IRON;
let gold = ornament::GOLD;

/// The window's outline, grown by `by`.
fn frame(by) {
    let x = 2.2 + by;
    let y = 0.08 + by;
    ornament::divided(ornament::closed([[x, -y], [x, y], [-x, y], [-x, -y]]), 0.17)
}

add([
    ornament::band(frame(0.044), 0.064).paint(iron).tint(1.25),
    ornament::wire(frame(0.01), 0.02).move(0, 0, 0.008).paint(gold),
]);

let flourish = [
    ornament::scroll([[2.3, 0.04], [2.4, 0.08], [2.46, 0.16], [2.43, 0.24]], [2.372, 0.195], 420, 0.042),
    ornament::stroke([[2.28, 0.13, 0.026], [2.16, 0.185, 0.028], [2.0, 0.18, 0.014], [1.84, 0.225, 0]], 10),
    ornament::stroke([[2.24, 0.15, 0.02], [2.2, 0.23, 0.018], [2.1, 0.29, 0]], 6),
].paint(gold);
add([
    plate([[2.25, -0.15], [2.38, -0.12], [2.52, 0], [2.38, 0.12], [2.25, 0.15]], 0.03, 0.014).paint(iron).tint(1.3),
    [flourish, flourish.mirror().turn(0, 0, 180)].move(0, 0, 0.02),
    block([0.06, 0.33, 0.05], 0.016, 0.004).move(2.245, 0, 0.03).paint(gold).tint(0.75),
    ornament::finial(0.32).turn(0, 0, -90).move(2.44, 0, 0.03).paint(gold),
    ornament::jewel(0.07, 0.085).move(2.355, 0, 0.04),
    ornament::rivet(0.015).move(0.25, 0.124, 0.016).repeat(7, [0.28, 0, 0]).repeat(2, [0, -0.248, 0]).paint(ornament::STEEL),
    ornament::lozenge(0.1, 0.04).move(1.37, -0.128, 0.02).paint(gold),
    emblems::ray(0.026, 0.11).turn(0, 0, 180).move(1.37, -0.14, -0.01).paint(ornament::STEEL),
    ornament::scroll([[1.2, -0.15], [1.02, -0.175], [0.9, -0.24], [0.8, -0.29]], [0.775, -0.228], -430, 0.036).paint(gold),
].both());

// The crest: horns that spread under the rail, on an apron of iron.
let apron = curve([[0, -0.42], [0.16, -0.36], [0.34, -0.24], [0.7, -0.16]], 10);
add([
    plate([[0, -0.14]] + apron + [[0.7, -0.14]], 0.01).move(0, 0, -0.03).paint(iron).tint(0.5),
    ornament::band(apron, 0.045).move(0, 0, -0.02).paint(iron),
    ornament::stroke([[0.08, -0.2, 0.058], [0.22, -0.175, 0.06], [0.35, -0.25, 0.05], [0.48, -0.31, 0.034], [0.63, -0.22, 0]], 18)
        .move(0, 0, 0.03).paint(gold).tint(1.4),
].both());
add(emblems::skull().tint(1.5).scale(0.32).move(0, -0.265, 0.06));
