// A risen lord of the frost. From above it is an antlered skull in a dark collar on a broad slate shroud. Its clips are borrowed.
version(1);
import "lib/armour" as armour;
import "lib/bones" as bones;
import "lib/cloth" as cloth;

let iron = material("#222632", #{ metallic: 0.35, roughness: 0.55, grain: 0.4, grain_size_m: 0.14, wear: 1, gathers: 0 });
let ice = material("#2C68B0", #{ roughness: 0.3, grain: 0.3, grain_size_m: 0.15, wear: 0.6, emission: "#1478FF", glow: 0.4, gathers: 0 });
let pewter = material("#74808E", #{ roughness: 0.55, grain: 0.3, grain_size_m: 0.14, wear: 0.4, emission: "#B8D4FF", glow: 0.035, gathers: 0 });
let shroud = material("#788498", #{ roughness: 0.95, grain: 0.25, grain_size_m: 0.2, wear: 0, emission: "#B8D4FF", glow: 0.04, gathers: 0 });

/// A flat blade of ice that stands on the origin, darker at its root.
fn shard(wide, long) {
    tube([[0, 0, 0, wide * 0.35, 0.03], [0, long * 0.62, 0, wide, wide], [0, long, 0, 0]], 4).crease(10).turn(0, 45, 0).scale(1, 1, 0.4)
        .fade([0, long * 0.7, 0], [0, 0, 0], [0.25, 0.4, 0.65])
}

bones::joints(#{ hips_m: 0.96, neck_m: 1.56, shoulders_m: 0.6, pelvis_m: 0.26, arm_m: 0.7 });
add([bones::skull(0.185, bones::COLD_EYE), bones::arms(0.056).tint(0.8)]);
add([bones::trunk(0.046), bones::legs(0.05)].tint([0.42, 0.42, 0.45]));

add([
    lathe([[0.185, 0.07], [0.21, 0.16], [0.16, 0.12]], 7).scale(1, 1, 1.1).paint(iron),
    shard(0.05, 0.24).turn(10, 0, 0).move(0, 0.08, 0.18).paint(ice),
    [
        tube([[0.12, 0.08, 0, 0.048], [0.28, 0.17, 0.02, 0.042], [0.43, 0.27, 0.08, 0.034], [0.48, 0.44, 0.18, 0]], 4),
        tube([[0.2, 0.13, 0.01, 0.036], [0.21, 0.29, 0.06, 0.028], [0.15, 0.43, 0.1, 0]], 3),
    ].scale(0.85, 0.95, 1).crease(130).paint(bones::SKULL).tint(0.6).both(),
].move(bones::skull_centre(0.185)).bind("head"));

let fan = [];
for i in -1..=1 {
    fan.push(shard(0.06, 0.44 - 0.1 * abs(i)).move(0, 0.04, 0).turn(0, 0, i * 32));
}
add([
    fan.paint(ice).turn(-66, 0, 0).move(0, 1.38, -0.12),
    armour::cuirass([0.54, 0.42, 0.38]).move(at("chest")).paint(pewter),
    lathe([[0.25, -0.06], [0.27, 0.04], [0.12, 0.02]], 7).crease(25).move(at("head")).paint(iron),
    [lathe([[0.25, -0.05], [0.19, 0.08], [0, 0.14]], 6).crease(25).turn(0, 0, -28).move(0.33, 1.47, 0).paint(pewter)].both(),
].bind("chest"));

add([
    lathe([[0.2, -0.04], [0.2, 0.05]], 7).scale(1, 1, 0.72).paint(iron),
    cloth::rag(0.38, 0.66).turn(16, 0, 0).move(0, 0, -0.12).paint(shroud),
].move(at("hips")).bind("hips"));
add(cloth::rag(0.4, 0.66).turn(-10, 0, 0).move(at("rag")).paint(shroud).bind("rag"));

let cut = #{
    top: [1.52, -0.04, 0.3, 0.17, 80], bulge: [1.25, -0.08, 0.5, 0.3, 80], hem: [0.42, -0.16, 0.52, 0.38, 78],
    folds: 3, fold_m: 0.06, taper: 0.12,
};
add(cloth::torn(cut, [0.9, 1, 0.86, 0.98, 0.88, 1, 0.84, 0.96, 0.9, 1, 0.88]).paint(shroud)
    .fade([0, 1, 0], [0, 0.4, 0], [0.55, 0.6, 0.72]).bind("cape"));

add(armour::wield([
    lathe([[0, -0.24], [0.05, -0.18], [0.026, -0.13], [0.026, 0.1]], 4).paint(armour::IRON),
    plate([[0, 0.06], [0.15, 0.09], [0.23, 0.24], [0.1, 0.17], [0, 0.3], [-0.1, 0.17], [-0.23, 0.24], [-0.15, 0.09]], 0.07).paint(iron),
    blade([[0, 0.15], [0.08, 0.15], [0.1, 0.55], [0.17, 0.95], [0.1, 1.4], [0.06, 0.92], [0, 0.5]], 0.05, 0.028).paint(armour::EDGE)
        .tint([0.2, 0.26, 0.36]).both(),
    shard(0.045, 0.42).scale(1, 1, 2.6).move(0, 0.22, 0).paint(bones::COLD_EYE),
], "sword"));
