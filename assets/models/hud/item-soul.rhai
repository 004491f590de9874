// The icon of a soul: a pale blue flame with a white heart.
version(1);
floating();
import "lib/emblems" as emblems;
import "lib/ornament" as ornament;

let tongue = [[0, -0.2, 0], [0, -0.17, 0.07], [0, -0.1, 0.105], [0.005, -0.01, 0.08], [0.025, 0.08, 0.04], [0.01, 0.15, 0.016],
    [-0.025, 0.2, 0]];
add([
    ornament::stroke(tongue, 22),
    ornament::stroke([[-0.03, -0.18, 0.01], [-0.09, -0.09, 0.042], [-0.105, 0, 0.022], [-0.075, 0.1, 0]], 12),
    ornament::stroke([[0.03, -0.18, 0.01], [0.09, -0.1, 0.04], [0.11, -0.03, 0.02], [0.135, 0.05, 0]], 12),
].scale(1, 1, 0.3).paint(emblems::light("#3C90F0", 0.7)));
add(ornament::stroke(tongue, 22).scale(0.72, 0.7, 0.3).move(0, -0.04, 0.03).paint(emblems::light("#90D4FF", 0.9)));
add(ornament::stroke(tongue, 22).scale(0.42, 0.38, 0.3).move(0, -0.085, 0.06).paint(emblems::light("#F0FAFF", 1.2)));
