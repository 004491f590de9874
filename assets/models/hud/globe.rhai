// The ring over the health globe, gripped by talons and crowned with a horned skull.
version(1);
floating();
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

// The skull is carved 1 wide, and then shrunk.
let skull = union([
    ellipsoid(0.46, 0.38, 0.38).move(0, 0.16, 0),
    capsule([0, 0.12, 0.35], [0, 0.46, 0.16], 0.05),
    capsule([0.07, 0.06, 0.36], [0.38, 0.2, 0.26], 0.075).both(),
    capsule([0.41, -0.14, 0.17], [0.18, -0.24, 0.3], 0.085).both(),
    box([0.44, 0.34, 0.4], 0.12).move(0, -0.28, 0.16),
], 0.07)
    .cut(ellipsoid(0.16, 0.115, 0.36).turn(0, 0, 20).move(0.215, -0.02, 0.36).both(), 0.025)
    .cut(capsule([0, -0.15, 0.38], [0.035, -0.28, 0.36], 0.035, 0.06).both(), 0.02)
    .noise(0.012, 0.12).mesh(0.025, 1100);
let bone = material("#7C7464", #{ metallic: 1, roughness: 0.45, wear: 1 });
add([
    ornament::stroke([[0.25, 0.22, 0.2], [0.62, 0.36, 0.17], [0.8, 0.68, 0.11], [0.62, 1.12, 0]], 12).paint(gold).both(),
    ornament::stroke([[0.2, -0.2, 0.14], [0.7, -0.22, 0.13], [1.3, -0.48, 0]], 8).move(0, 0, -0.1).paint(ornament::STEEL).both(),
    skull.paint(bone).fade([0, 0, 0.3], [0, 0, 0], 0.3),
    ellipsoid(0.13, 0.09, 0.05).mesh(0.02, 40).turn(0, 0, 20).move(0.215, -0.02, 0.16).paint(ornament::SOOT).both(),
    ornament::lozenge(0.06, 0.05).move(0.2, -0.03, 0.22).paint(material("#401008", #{ emission: "#FF4820", glow: 0.6 })).both(),
    [ornament::lozenge(0.055, 0.14).move(0.055, -0.46, 0.35), ornament::lozenge(0.06, 0.21).move(0.175, -0.47, 0.33)].paint(bone).both(),
].scale(0.225).move(0, 0.555, 0.07));
