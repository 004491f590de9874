// A smith's anvil on its block, with a hammer and a quenching tub.
version(1);
import "lib/goods" as goods;
import "lib/materials" as m;

seed(2);
add([lathe([[0.44, -0.15], [0.37, 0.12], [0.35, 0.42]], 9).crease(30).paint(m::BARK), lathe([[0.32, 0.4], [0.31, 0.43]], 9).paint(m::HEARTWOOD).tint(0.6), goods::hoop(0.375, 0.26, 0.07, 9)]);
add([
    plate([[-0.25, 0.42], [0.25, 0.42], [0.23, 0.48], [0.1, 0.55], [0.11, 0.63], [0.24, 0.7], [-0.3, 0.7], [-0.12, 0.62], [-0.1, 0.55], [-0.23, 0.48]], 0.24, 0.025).paint(m::IRON),
    block([0.64, 0.12, 0.25], 0.018, 0.008).move(-0.08, 0.75, 0).paint(m::STEEL).tint(0.7),
    tube([[0.2, 0.72, 0, 0.095], [0.4, 0.74, 0, 0.065], [0.62, 0.79, 0, 0.008]], 7).paint(m::STEEL).tint(0.55),
    [block([0.09, 0.09, 0.19], 0.012).paint(m::IRON), tube([[0, 0, 0, 0.022], [0.42, -0.02, 0, 0.025]], 5).paint(m::HEARTWOOD)].turn(0, -65, 0).move(-0.2, 0.855, -0.02),
]);
let tub = [goods::hoop(0.33, 0.06, 0.05, 10), goods::hoop(0.355, 0.28, 0.05, 10), lathe([[0.28, 0], [0.3, 0.3]], 10).paint(material("#14222C", #{ roughness: 0.08 }))];
for i in 0..10 {
    tub.push(block([0.2, 0.56, 0.05], 0, 0.015).turn(6, 0, 0).move(0, 0.13 + jitter(0.015), 0.285).turn(0, i * 36, 0).paint(m::WOOD_Y).tint(random(1, 1.7)));
}
add([tub, [-6, 7].map(|roll| tube([[0, -0.3, 0, 0.018], [0, 0.4, 0, 0.016]], 4).turn(20, 0, roll).move(0, 0.38, 0.2)).paint(m::IRON)].move(-0.78, 0, -0.15));
add([footprint(0.45), footprint(0.36).move(-0.78, 0, -0.15)]);
