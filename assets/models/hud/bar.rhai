// The console at the foot of the picture. The globe, the slots, the key names and the pips are drawn over it.
version(1);
floating();
import "lib/ornament" as ornament;

let iron = ornament::IRON;
let gold = ornament::GOLD;

// The right half's upper edge: level over the slot, then falling in an ogee to the point.
let shoulder = curve([[1.64, 0.66], [1.76, 0.62], [1.87, 0.48], [2.0, 0.33], [2.17, 0.25]], 11);
let chin = curve([[1.64, -0.03], [1.78, -0.02], [1.9, 0.05], [2.02, 0.17], [2.17, 0.23]], 11);
let top = ornament::divided([[0, 0.78], [1.62, 0.78]], 0.1);
let foot = ornament::divided([[0, -0.04], [1.62, -0.04]], 0.1);

/// A dark hollow within a wire of `trim`.
fn recess(outline, trim) {
    [plate(outline, 0.01).paint(ornament::SOOT), ornament::wire(ornament::closed(outline), 0.022).move(0, 0, 0.006).paint(trim)]
}

let body = [
    ornament::beaten(foot, top, 8, 0.006).paint(iron).tint(0.7),
    ornament::band(top, 0.08).move(0, 0, 0.02).paint(iron),
    ornament::wire(top, 0.02).move(0, 0.04, 0.03).paint(gold),
    ornament::band(foot, 0.07).move(0, 0.03, 0.01).paint(iron),
    ornament::rivet(0.016).move(0.9, 0.78, 0.045).repeat(5, [0.15, 0, 0]).paint(ornament::STEEL),
    recess([[0.8, 0.025], [1.36, 0.025], [1.42, 0.103], [1.36, 0.18], [0.8, 0.18], [0.74, 0.103]], gold).tint(0.7).move(0, 0, 0.03),
    recess([[1.45, 0.2], [1.525, 0.25], [1.525, 0.63], [1.5, 0.685], [1.45, 0.725], [1.4, 0.685], [1.375, 0.63], [1.375, 0.25]], iron)
        .move(0, 0, 0.02),
    ornament::rivet(0.024).move(1.5, 0.1, 0.01).paint(ornament::STEEL),
    [
        ornament::scroll([[0.3, 0.04], [0.5, 0.06], [0.63, 0.16], [0.73, 0.27], [0.755, 0.36]], [0.675, 0.37], 440, 0.036),
        ornament::stroke([[0.46, 0.05, 0.008], [0.54, 0.15, 0.022], [0.54, 0.29, 0]], 6),
        ornament::stroke([[0.5, 0.055, 0.008], [0.61, 0.07, 0.018], [0.7, 0.045, 0]], 6),
        ornament::stroke([[0.75, 0.37, 0.006], [0.745, 0.48, 0.02], [0.77, 0.6, 0]], 6),
    ].move(0, 0, 0.025).paint(gold),
];

let end = [
    ornament::beaten(chin, shoulder, 5, 0.005).paint(iron).tint(0.4),
    [ornament::band(shoulder, 0.075), ornament::band(chin, 0.075)].move(0, 0, 0.03).paint(iron),
    ornament::wire(shoulder, 0.02).move(0.012, 0.036, 0.045).paint(gold),
    [
        ornament::stroke([[1.74, 0.63, 0.04], [1.85, 0.64, 0.028], [1.92, 0.73, 0]], 6),
        ornament::stroke([[1.85, 0.49, 0.036], [1.96, 0.48, 0.025], [2.04, 0.55, 0]], 6),
    ].paint(iron).tint(1.3),
    [
        ornament::scroll([[2.04, 0.245], [1.92, 0.275], [1.85, 0.34], [1.825, 0.42]], [1.752, 0.42], 440, 0.032),
        ornament::scroll([[2.04, 0.245], [1.94, 0.23], [1.87, 0.19], [1.82, 0.11]], [1.755, 0.135], -430, 0.032),
        ornament::stroke([[1.93, 0.255, 0.006], [1.8, 0.275, 0.024], [1.68, 0.28, 0]], 6),
    ].move(0, 0, 0.02).paint(gold),
    ornament::finial(0.2).turn(0, 0, -90).move(2.1, 0.245, 0.07).paint(gold),
];

let buttress = [
    ornament::band(ornament::divided([[0, -0.04], [0, 0.82]], 0.1), 0.11).move(0, 0, 0.06).paint(iron),
    block([0.135, 0.05, 0.06], 0.016, 0.006).move(0, 0.03, 0.08).repeat(2, [0, 0.77, 0]).paint(gold).tint(0.6),
    ornament::rivet(0.018).move(0, 0.16, 0.09).repeat(4, [0, 0.17, 0]).paint(ornament::STEEL),
    ornament::finial(0.18).move(0, 0.815, 0.06).paint(ornament::STEEL),
].move(1.61, 0, 0);

let wing = ornament::wing(material("#444446", #{ metallic: 1, roughness: 0.38, wear: 1.6 }), gold).scale(0.86).turn(0, 0, 3).move(0.52, 0.85, 0.05);
add([body, end, buttress].fade([0, 0.6, 0], [0, -0.1, 0], [0.7, 0.64, 0.58]).both());
add(wing.both());
