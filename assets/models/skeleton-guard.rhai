// A risen guardsman: a wall of bright iron under two pale horns. It has the skeleton's joints, and borrows its clips.
version(1);
import "lib/armour" as armour;
import "lib/bones" as bones;
import "lib/cloth" as cloth;

let iron = material("#8A8E92", #{ metallic: 0.35, roughness: 0.42, grain: 0.4, grain_size_m: 0.14, wear: 1.2 });
let horn = material("#B09870", #{ roughness: 0.35, grain: 0.3, grain_size_m: 0.08, wear: 0.6 });
let tabard = material("#7A2028", #{ roughness: 0.95, grain: 0.4, grain_size_m: 0.16, wear: 0 });

bones::joints(#{ hips_m: 1.02, neck_m: 1.74, shoulders_m: 0.78, pelvis_m: 0.36, arm_m: 0.74 });
add([bones::skull(0.165, bones::COLD_EYE), bones::trunk(0.055), bones::arms(0.056), bones::legs(0.056)]);
add(armour::horned_helm(0.168, iron, horn).move(bones::skull_centre(0.165)).bind("head"));

add([
    armour::cuirass([0.66, 0.54, 0.48]).move(0, 1.44, 0.01).paint(iron),
    armour::spike(0.09, 0.08).turn(90, 0, 0).move(0, 1.52, 0.28).paint(armour::RUST),
    [armour::dome(0.26, 8, iron, armour::RUST), armour::spike(0.06, 0.2).move(0, 0.15, 0).paint(horn)]
        .turn(0, 0, -24).move(0.43, 1.63, 0).both(),
].bind("chest"));
add(armour::dome(0.13, 6, iron, armour::RUST).turn(-90, 0, -30).move(at("forearm_l")).bind("forearm_l").both());
add(armour::greave(at("foot_l"), at("shin_l"), 0.1).paint(iron).bind("shin_l").both());
add([
    plate([[-0.11, 0], [0.11, 0], [0.15, -0.3], [0, -0.38], [-0.15, -0.3]], 0.04).turn(-18, 0, 0).move(0, 0.03, 0.24).around(6).paint(iron),
    lathe([[0.27, 0], [0.25, 0.14]], 8).paint(armour::RUST),
].scale(1, 1, 0.68).move(at("hips")).bind("hips"));
add(cloth::rag(0.36, 0.74).turn(-12, 0, 0).move(plus(at("rag"), [0, 0.04, 0.05])).paint(tabard).bind("rag"));
let cape = #{
    top: [1.76, -0.02, 0.18, 0.12, 85], bulge: [1.72, -0.06, 0.5, 0.36, 58], hem: [0.6, -0.1, 0.46, 0.3, 55],
    folds: 3, fold_m: 0.03, taper: 0.05,
};
add(cloth::torn(cape, [0.95, 0.8, 1, 0.78, 1.02, 0.84, 0.96]).paint(tabard).bind("cape"));

add(armour::wield(armour::cleaver(1.15), "sword"));
add(armour::carry(armour::kite_shield(1.25, armour::RED, bones::BONE), "shield"));
