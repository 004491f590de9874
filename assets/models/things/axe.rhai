// The hero's throwing axe, lying flat. From above it is a broad, bearded head with a blazing edge, on a gold-ringed haft.
version(1);
import "lib/weapons" as weapons;
floating();

let steel = material("#98A0B0", #{ metallic: 0.4, roughness: 0.42, grain: 0.45, grain_size_m: 0.06, wear: 1.2, gathers: 0 });
let gold = material("#E6A038", #{ metallic: 0.6, roughness: 0.36, wear: 0.6, emission: "#FFA038", glow: 0.2, gathers: 0 });
let keen = material("#FFF0C8", #{ roughness: 0.3, wear: 0, emission: "#FFC868", glow: 3.5, gathers: 0 });
let ash = material("#946238", #{
    roughness: 0.7, grain: 0.5, grain_size_m: [0.03, 0.03, 0.4], emission: "#FFA050", glow: 0.03, gathers: 0,
});

let collar = lathe([[0.036, -0.03], [0.054, 0], [0.036, 0.03]], 6);
add([
    tube(curve([[-0.03, -0.52, 0, 0.04], [0.012, -0.28, 0, 0.034], [0, 0.1, 0, 0.036], [0, 0.46, 0, 0.038]], 5), 6).paint(ash),
    [collar.scale(1.25).move(-0.03, -0.51, 0), collar.move(0.012, -0.22, 0)].paint(gold),
    lathe([[0.04, 0.24], [0.068, 0.28], [0.068, 0.44], [0, 0.55]], 6).paint(gold),
    plate([[0, 0.29], [0.13, 0.29], [0.2, 0.22], [0.21, 0.1], [0.19, 0.01], [0.29, 0.11], [0.345, 0.25], [0.355, 0.39], [0.33, 0.5],
        [0.17, 0.44], [0, 0.43]], 0.075, 0.016).paint(steel),
    weapons::ground_edge([[0.17, -0.08, 0.19, 0.02, 0.012, 0.8], [0.35, 0.05, 0.28, 0.11, 0.03, 1], [0.435, 0.22, 0.335, 0.25, 0.032, 0.8],
        [0.45, 0.4, 0.345, 0.39, 0.032, 1], [0.41, 0.55, 0.32, 0.495, 0.014, 1]]).paint(keen),
    blade([[0.07, 0.36], [0.22, 0.33], [0.26, 0.19], [0.3, 0.33], [0.29, 0.44], [0.22, 0.38]], 0.088, 0.006).paint(gold),
    blade([[-0.04, 0.3], [-0.04, 0.42], [-0.12, 0.39], [-0.21, 0.29]], 0.06, 0.025).paint(steel),
].move(-0.1, 0, 0).turn(90, 0, 0));
