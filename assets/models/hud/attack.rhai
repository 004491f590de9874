// The attack's icon: the hero's axe against embers.
version(1);
floating();
import "lib/ornament" as ornament;

let gold = material("#D09840", #{ metallic: 1, roughness: 0.38, wear: 0.6 });
let steel = material("#A0A2AA", #{ metallic: 1, roughness: 0.4, wear: 1 });
let keen = material("#E4E6EA", #{ metallic: 0.5, roughness: 0.35, wear: 0, emission: "#FFF0D8", glow: 0.15 });
let leather = material("#3A2416", #{ roughness: 0.55, wear: 0.6 });
let spark = material("#000000", #{ emission: "#FFA038", glow: 0.9 });

add(ornament::backing("#B0400C", [0.035, 0.015, 0.1], [0.02, 0.0], 0.27));

// The outline is that of the axe in hero.rhai, on a shorter haft.
let edge = curve([[0.27, 1.34], [0.43, 1.16], [0.49, 0.92], [0.43, 0.68], [0.27, 0.5]], 11);
let cheek = curve([[0.26, 0.56], [0.335, 0.72], [0.365, 0.92], [0.335, 1.12], [0.26, 1.28]], 9);
let neck = [[0.21, 1.12], [0.12, 1.03], [0, 1.01], [0, 0.83], [0.12, 0.81], [0.21, 0.72]];
let bit = [
    plate(edge + neck.map(|point| [point[0], 1.84 - point[1]]), 0.01).scale(1.05, 1.09, 1).move(0, -0.083, -0.05).paint(ornament::SOOT),
    plate(cheek + neck, 0.06, 0.018).paint(steel),
    blade(edge.map(|point| point + [0.05]) + cheek.map(|point| [point[0] - 0.015, point[1], 0]), 0.046, 0).paint(keen),
    blade([[0, 0.85], [0.12, 0.86], [0.28, 0.92], [0.12, 0.98], [0, 0.99]], 0.12, 0.035).paint(gold),
];
add([
    tube([[0, -0.1, 0, 0.045], [0, 0.4, 0, 0.042], [0, 1.04, 0, 0.045]], 8).paint(leather),
    lathe([[0.04, -0.045], [0.064, -0.025], [0.064, 0.025], [0.04, 0.045]], 8).move(0, -0.06, 0).repeat(2, [0, 0.38, 0]).paint(gold),
    lathe([[0.04, 0.76], [0.078, 0.8], [0.066, 0.92], [0.078, 1.04], [0.045, 1.08], [0, 1.42]], 8).paint(gold),
    bit.both(),
].move(0, -0.92, 0).scale(0.345, 0.31, 0.345).turn(0, 0, -45).move(0.032, 0.032, 0));

for ember in [[0.175, -0.165, 0.018], [-0.02, -0.175, 0.012], [-0.17, 0.03, 0.014], [-0.17, 0.15, 0.011], [0.08, -0.19, 0.009]] {
    add(ornament::lozenge(ember[2] * 0.45, ember[2]).turn(0, 0, -30).move(ember[0], ember[1], -0.04).paint(spark));
}
