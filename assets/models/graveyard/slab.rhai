// A ledger stone with a carved sword, cracked in three. Low enough to walk over.
version(1);
import "lib/gothic" as gothic;
import "lib/masonry" as masonry;
import "lib/materials" as m;

seed(3);
add(block([1.0, 0.2, 1.95], 0.02, 0.03).move(0, -0.06, 0).paint(m::MORTAR));
let head = [[-0.46, 0.08], [-0.15, 0.2], [0.08, 0.05], [0.46, 0.22], [0.46, 0.78], [0.3, 0.94], [-0.3, 0.94], [-0.46, 0.78]];
let foot = [[-0.46, 0.04], [-0.42, -0.94], [0.05, -0.94], [0.2, -0.66], [0.43, -0.55], [0.46, 0.18], [0.08, 0.01], [-0.15, 0.16]];
add([
    [
        plate(head, 0.14, 0.025),
        gothic::sword().scale(1.5, 1.5, 0.9).move(0, -0.72, 0.075).tint(1.35),
        [block([0.04, 0.5, 0.04]).move(0.36, 0.52, 0.07), block([0.04, 0.5, 0.04]).move(0.35, -0.24, 0.07)].both().tint(1.3),
        plate(foot, 0.14, 0.025).turn(0, 1.5, 0).tint(0.85),
    ],
    plate([[0.1, -0.95], [0.43, -0.95], [0.44, -0.61], [0.23, -0.71]], 0.13, 0.025).turn(0, 9, 3).tint(0.75),
].turn(-90, 0, 0).move(0, 0.06, 0).paint(m::GRAVE_STONE).tint(0.9));
add([[-0.33, 0.13, -0.08], [0.42, 0.07, 0.55], [-0.35, 0.13, 0.75]].map(|at| masonry::moss(0.28).move(at)));
