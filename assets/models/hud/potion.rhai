// The potion's icon: a round flask of glowing red, against slate.
version(1);
floating();
import "lib/emblems" as emblems;
import "lib/ornament" as ornament;

let glass = material("#A8C4D0", #{ metallic: 0.4, roughness: 0.25, wear: 0 });
let draught = material("#D81420", #{ roughness: 0.28, wear: 0, emission: "#FF1810", glow: 0.22 });
let cork = material("#A87848", #{ roughness: 0.8, wear: 0.6 });

/// The profile of the flask's belly between two latitudes.
fn belly(from, to) { ornament::arc(0.128, from, to, 10) }

add(ornament::backing("#566878", [0.04, 0.04, 0.05], [0, 0], 0.29));
add([
    lathe(belly(-80, 24), 24).paint(draught).fade([0, 0.04, 0], [0, -0.13, 0], 0.3),
    lathe(belly(24, 68) + [[0.04, 0.14], [0.04, 0.19]], 24).paint(glass).tint(0.55),
    ornament::wire(ornament::arc(0.132, 110, 430, 30), 0.014).paint(glass),
    lathe([[0.04, 0.172], [0.058, 0.18], [0.058, 0.196], [0.04, 0.202]], 14).paint(emblems::GOLD),
    lathe([[0.058, 0.11], [0.06, 0.122], [0.044, 0.138]], 14).paint(emblems::GOLD),
    lathe([[0.03, 0.2], [0.038, 0.238], [0.03, 0.246]], 10).paint(cork),
    emblems::sweep([115, 190], [0.092, 0.096], [0, 0.011, 0.008, 0]).move(0, 0, 0.11).paint(emblems::light("#FFFFFF", 1.2)),
    [[0.04, -0.02, 0.013], [0.066, 0.02, 0.009], [0.012, -0.062, 0.008]]
        .map(|bubble| ornament::rivet(bubble[2]).move(bubble[0], bubble[1], 0.125)).paint(emblems::light("#FF9870", 0.9)),
].scale(1, 1, 0.5).turn(0, 0, -14).move(-0.008, -0.052, 0.01));
