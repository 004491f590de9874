// The throw's icon: a bearded hatchet within the loop of its flight, against green.
version(1);
floating();
import "lib/emblems" as emblems;
import "lib/ornament" as ornament;

let wood = material("#A06834", #{ roughness: 0.55, wear: 0.6 });
let steel = material("#8C94A4", #{ metallic: 0.7, roughness: 0.42, wear: 1 });

add(ornament::backing("#3C8420", [0.035, 0.035, 0.06], [0, 0.01], 0.28));
add([
    emblems::sweep([60, 300], [0.185, 0.172], [0, 0.007, 0.012, 0.016]),
    plate([[-0.038, 0], [0.038, 0], [0, 0.07]], 0.01).move(0.172, -0.005, 0).turn(0, 0, 300),
].move(0, 0, -0.04).paint(emblems::light("#D0F890", 0.7)));

add([
    tube(curve([[-0.012, -0.165, 0, 0.018], [0.002, -0.09, 0, 0.014], [0, 0.02, 0, 0.016], [0, 0.14, 0, 0.016]], 7), 8).paint(wood),
    plate([[-0.045, 0.06], [0.03, 0.055], [0.07, 0.03], [0.08, -0.025], [0.125, 0.02], [0.138, 0.08], [0.125, 0.15], [0.06, 0.118],
        [-0.045, 0.115], [-0.075, 0.088]], 0.04, 0.008).paint(steel),
    blade([[0.075, -0.06], [0.135, -0.015], [0.17, 0.05], [0.172, 0.115], [0.14, 0.185], [0.112, 0.14], [0.12, 0.08], [0.105, 0.02]],
        0.05, 0.016).paint(emblems::KEEN),
    block([0.046, 0.078, 0.056], 0.008).move(0, 0.087, 0).paint(emblems::GOLD),
    block([0.046, 0.024, 0.046], 0.008).move(-0.012, -0.16, 0).paint(emblems::GOLD),
].move(-0.025, 0, 0).scale(1.02).turn(0, 0, -20));
