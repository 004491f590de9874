// The attack's icon: the hero's axe against embers.
version(1);
floating();
import "lib/ornament" as ornament;
import "lib/weapons" as weapons;

let gold = material("#D09840", #{ metallic: 1, roughness: 0.38, wear: 0.6 });
let keen = material("#E4E6EA", #{ metallic: 0.5, roughness: 0.35, wear: 0, emission: "#FFF0D8", glow: 0.15 });
let leather = material("#3A2416", #{ roughness: 0.55, wear: 0.6 });
let spark = material("#000000", #{ emission: "#FFA038", glow: 0.9 });

add(ornament::backing("#B0400C", [0.035, 0.015, 0.1], [0.02, 0.0], 0.27));

add(weapons::great_axe(keen, gold, leather).move(0, -0.92, 0).scale(0.27).turn(0, 0, -45).move(0.055, 0.055, 0));

for ember in [[0.175, -0.165, 0.018], [-0.02, -0.175, 0.012], [-0.17, 0.03, 0.014], [-0.17, 0.15, 0.011], [0.08, -0.19, 0.009]] {
    add(ornament::lozenge(ember[2] * 0.45, ember[2]).turn(0, 0, -30).move(ember[0], ember[1], -0.04).paint(spark));
}
