// A ledger stone with a carved sword, cracked in three. Low enough to walk over.
version(1);
import "lib/gothic" as gothic;
import "lib/masonry" as masonry;
import "lib/materials" as m;
import "lib/soil" as soil;

seed(3);
// Earth is banked against its edges, and laps over them here and there.
let bank = [[-0.44, -0.92], [0.44, -0.92], [0.47, -0.3], [0.47, 0.35], [0.42, 0.93], [-0.42, 0.93], [-0.47, 0.3], [-0.47, -0.35]];
add(loft([
    bank.map(|at| [at[0] * random(1.12, 1.34), -0.02, at[1] * random(1.04, 1.12)]),
    bank.map(|at| [at[0] * 1.02, random(0.05, 0.085), at[1] * 1.02]),
]).crease(50).paint(soil::LOAM).tint(0.6));
add([[-0.46, -0.8], [-0.48, -0.62], [0.47, 0.05], [0.4, 0.86], [-0.1, 0.95], [0.16, -0.82]].map(|at| soil::clod(random(0.14, 0.22)).move(at[0], 0.06, at[1])));
add([[-0.5, 0.45], [0.5, -0.5], [0.5, 0.62], [-0.25, -0.95]].map(|at| soil::tuft(0.24).move(at[0], 0.02, at[1])));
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
].turn(-90, 0, 0).move(0, 0.045, 0).paint(m::GRAVE_STONE).tint(0.9));
add([[-0.33, 0.115, -0.08], [0.42, 0.07, 0.55], [-0.35, 0.115, 0.75]].map(|at| masonry::moss(0.28).move(at)));
