// The console at the foot of the picture: a rail of eight skills between two winged cradles.
// The slots, the key names and the globes are drawn over it.
version(1);
floating();
import "lib/ornament" as ornament;

let iron = ornament::IRON;
let gold = ornament::GOLD;
let globe = [2.78, 0.62, 0];

/// A dark hollow within a wire of `trim`.
fn recess(outline, trim) {
    [plate(outline, 0.01).paint(ornament::SOOT), ornament::wire(ornament::closed(outline), 0.018).move(0, 0, 0.006).paint(trim)]
}

// All is made for the right half.
let top = ornament::divided([[0, 0.785], [2.4, 0.785]], 0.1);
let foot = ornament::divided([[0, -0.04], [2.4, -0.04]], 0.1);
let body = [
    ornament::beaten(foot, top, 8, 0.006).paint(iron).tint(0.7),
    ornament::band(top, 0.08).move(0, 0, 0.02).paint(iron),
    ornament::wire(top, 0.02).move(0, 0.04, 0.03).paint(gold),
    ornament::band(foot, 0.07).move(0, 0.02, 0.01).paint(iron),
    ornament::rivet(0.016).move(0.81, 0.785, 0.04).repeat(3, [0.54, 0, 0]).paint(ornament::STEEL),
    ornament::lozenge(0.07, 0.034).move(1.08, 0.785, 0.04).repeat(2, [0.54, 0, 0]).paint(gold),
    [
        block([0.46, 0.46, 0.01]).move(0, 0.46, 0.01).paint(ornament::SOOT),
        recess([[-0.21, 0.03], [0.21, 0.03], [0.24, 0.06], [0.24, 0.15], [0.21, 0.18], [-0.21, 0.18], [-0.24, 0.15], [-0.24, 0.06]], gold)
            .tint(0.8).move(0, 0, 0.03),
    ].move(0.27, 0, 0).repeat(4, [0.54, 0, 0]),
    [
        ornament::stroke([[0.04, 0.8, 0.02], [0.18, 0.845, 0.028], [0.36, 0.82, 0.02], [0.6, 0.865, 0]], 12),
        ornament::stroke([[0.05, 0.79, 0.014], [0.24, 0.775, 0.02], [0.48, 0.78, 0]], 7),
        ornament::stroke([[1.8, 0.83, 0], [1.98, 0.84, 0.018], [2.14, 0.81, 0.026], [2.28, 0.85, 0.03]], 10),
    ].move(0, 0, 0.05).paint(gold),
];

// The cradle is a crescent of iron round the globe's lower part, on a plinth that falls in an ogee to a point.
let shoulder = curve([[3.3, 0.5], [3.44, 0.42], [3.52, 0.27], [3.62, 0.17], [3.76, 0.13]], 11);
let chin = curve([[3.3, -0.04], [3.44, -0.03], [3.55, 0.01], [3.64, 0.08], [3.76, 0.11]], 11);
let sill = ornament::divided([[2.4, -0.04], [3.3, -0.04]], 0.1);
let cradle = [
    ornament::beaten(sill, sill.map(|point| [point[0], 0.5]), 6, 0.006).paint(iron).tint(0.55),
    ornament::beaten(chin, shoulder, 5, 0.005).paint(iron).tint(0.4),
    [ornament::band(shoulder, 0.07), ornament::band(chin, 0.07), ornament::band(sill, 0.07).move(0, 0.02, 0)].move(0, 0, 0.03).paint(iron),
    ornament::wire(shoulder, 0.02).move(0.018, 0.03, 0.045).paint(gold),
    [
        ornament::scroll([[3.66, 0.12], [3.54, 0.13], [3.47, 0.19], [3.44, 0.27]], [3.385, 0.25], 430, 0.032),
        ornament::scroll([[3.6, 0.11], [3.48, 0.07], [3.36, 0.04], [3.27, 0.05]], [3.28, 0.105], -430, 0.032),
        ornament::scroll([[2.52, 0.03], [2.4, 0.03], [2.28, 0.04], [2.215, 0.1]], [2.275, 0.125], -430, 0.032),
    ].move(0, 0, 0.04).paint(gold),
    ornament::finial(0.19).turn(0, 0, -90).move(3.7, 0.12, 0.07).paint(gold),
    [
        ornament::boss([[0.56, 0], [0, 0]], 32).move(0, 0, 0.04).paint(ornament::SOOT),
        ornament::band(ornament::arc(0.595, 160, 380, 30), 0.075).move(0, 0, 0.06).paint(iron).tint(1.2),
        ornament::wire(ornament::arc(0.636, 204, 380, 26), 0.018).move(0, 0, 0.07).paint(gold),
    ].move(globe),
];

add([body, cradle].fade([0, 0.6, 0], [0, -0.1, 0], [0.7, 0.64, 0.58]).both());
add(ornament::jewel(0.085, 0.08).move(0, 0.81, 0.07));
add(ornament::wing(material("#444446", #{ metallic: 1, roughness: 0.38, wear: 1.6 }), gold)
    .scale(0.8, 0.8, 0.5).turn(0, 0, 34).move(3.35, 0.56, -0.1).both());
