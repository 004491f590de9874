// The dash's icon: a winged boot in a cold wind.
version(1);
floating();
import "lib/ornament" as ornament;

let gold = material("#D09840", #{ metallic: 1, roughness: 0.38, wear: 0.6 });
let steel = material("#B4B8C0", #{ metallic: 1, roughness: 0.4, wear: 0.8 });
let ivory = material("#F0E4CA", #{ roughness: 0.6, wear: 0.3, emission: "#FFE8C8", glow: 0.1 });
let wind = material("#000000", #{ emission: "#78B8F0", glow: 0.3 });

add(ornament::backing("#1A4888", [0.04, 0.035, 0.045], [0.02, -0.02], 0.27));
for line in [[-0.21, 0.0, -0.05], [-0.19, -0.02, -0.1], [-0.21, 0.04, -0.15], [-0.12, 0.1, -0.185]] {
    add(ornament::stroke([[line[0], line[2], 0], [mix(line[0], line[1], 0.6), line[2], 0.006], [line[1], line[2], 0]], 5).move(0, 0, -0.045).paint(wind));
}

// The toe points toward +X, and the heel is at the origin.
let boot = [
    tube([[0.04, 0.05, 0, 0.04], [0.04, 0.1, 0, 0.036], [0.036, 0.18, 0, 0.05], [0.04, 0.235, 0, 0.05]], 10).paint(steel),
    union([ellipsoid(0.05, 0.055, 0.04).move(0.04, 0.03, 0), capsule([0.06, 0.04, 0], [0.185, 0.008, 0], 0.042, 0.012)], 0.02)
        .slice([0, 0, 0], [0, -1, 0]).mesh(0.005, 300).paint(steel),
    plate([[-0.012, 0.006], [-0.008, -0.026], [0.045, -0.026], [0.052, -0.008], [0.1, -0.016], [0.2, -0.008], [0.205, 0.006]], 0.085, 0.005).paint(gold).tint(0.6),
    lathe([[0.05, -0.014], [0.06, -0.006], [0.062, 0.012], [0.04, 0.014]], 10).turn(0, 0, 14).move(0.04, 0.232, 0).paint(gold),
    ornament::stroke([[0.085, 0.08, 0.004], [0.075, 0.045, 0.007], [0.075, 0.01, 0.004]], 5).move(0, 0, 0.042).paint(gold),
    ornament::stroke([[0.125, 0.058, 0.004], [0.114, 0.035, 0.007], [0.112, 0.01, 0.004]], 5).move(0, 0, 0.034).paint(gold),
];
add(boot.scale(1.12).turn(0, 0, -14).move(-0.025, -0.105, -0.01));
add(ornament::wing(ivory, gold).scale(0.225, 0.27, 0.225).turn(0, 0, 10).mirror().move(0.005, 0.02, 0.05));
add(ornament::rivet(0.022).move(0.018, 0, 0.11).paint(gold));
