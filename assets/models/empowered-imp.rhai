// An imp lord in blackened bone armour. From above it is a cross of four slate wings about a tall crown. It borrows the imp's gaits and death.
version(1);
import "lib/armour" as armour;
import "lib/imp" as imp;

let size = 1.08;
let look = #{
    hide: material("#5C6474", #{ roughness: 0.45, grain: 0.45, grain_size_m: 0.07, wear: 0.4, emission: "#B8D4FF", glow: 0.02, gathers: 0 }),
    web: material("#7C889C", #{ roughness: 0.6, grain: 0.25, grain_size_m: 0.12, wear: 0, emission: "#B8D4FF", glow: 0.04, gathers: 0 }),
    spar: material("#8894A4", #{ roughness: 0.4, wear: 0.7, emission: "#B8D4FF", glow: 0.02 }),
    hem: [0.7, 0.74, 0.84],
};
let ice = material("#4C90D0", #{ roughness: 0.2, wear: 0.6, emission: "#2090FF", glow: 0.6 });

imp::joints(size);
add([imp::body(size, look), imp::head(size, look), imp::wings(size, look, [[0.92, 0.04, 0.3], [0.84, 0, -0.02], [0.37, 0, -0.24]])]);

// The hind wings sweep back from under the first pair, and follow them.
joint_pair("hindwing", "wing", times([0.07, 0.88, -0.24], size));
spring("hindwing_l", times([0.6, 0.8, -0.8], size), #{ hertz: 4, damping: 0.45, limit: 14 });
spring("hindwing_r", times([-0.6, 0.8, -0.8], size), #{ hertz: 4, damping: 0.45, limit: 14 });
let tips = [[0.68, 0, -0.52], [0.34, 0, -0.58], [0.06, 0, -0.36]];
let hub = [0.2, 0.02, -0.08];
add([
    [imp::web(hub, tips[0], tips[1]), imp::web(hub, tips[1], tips[2])].paint(look.web).fade(hub, tips[1], look.hem),
    [imp::finger([-0.04, 0, 0.06], hub, 0.034), imp::finger(hub, tips[0], 0.03), imp::finger(hub, tips[1], 0.02)].paint(look.spar),
].scale(size).move(at("hindwing_l")).bind("hindwing_l").both());

add([
    [
        armour::horn([[0.09, 0.06, 0.01], [0.21, 0.09, -0.01], [0.28, 0.18, 0], [0.28, 0.33, 0.06]], 0.042),
        tube([[0.06, 0.1, 0.02, 0.036], [0.12, 0.2, 0, 0.03], [0.15, 0.42, 0.06, 0]], 4),
    ].paint(imp::MASK).both(),
    lathe([[0.025, 0], [0.05, 0.1], [0, 0.38]], 4).turn(14, 0, 0).move(0, 0.09, 0.06).paint(ice),
].move(imp::FACE).scale(size).bind("head"));

add([
    armour::cuirass([0.31, 0.25, 0.25]).move(0, 0.85, 0.005).paint(imp::MASK).tint([0.1, 0.12, 0.18]),
    [
        lathe([[0.105, -0.01], [0.085, 0.05], [0, 0.085]], 6).crease(30).paint(imp::MASK).tint([0.14, 0.16, 0.22]),
        lathe([[0.035, 0.05], [0, 0.22]], 4).paint(ice),
    ].turn(24, 0, -42).move(0.2, 0.93, 0.02).both(),
].scale(size).bind("chest"));
add(lathe([[0.04, 0.02], [0.062, 0.17], [0, 0.36]], 4).aim(at("hand_l"), at("forearm_l")).paint(imp::MASK).bind("forearm_l").both());

imp::abilities(size);
