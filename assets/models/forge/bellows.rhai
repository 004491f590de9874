// Leather bellows 4 m long, along X, that blow into a round hearth.
version(1);
import "lib/crypt" as crypt;
import "lib/gothic" as gothic;
import "lib/masonry" as masonry;
import "lib/materials" as m;

seed(12);
let leaf = [[1.1, -0.16], [1.1, 0.16], [-0.6, 0.75], [-1.4, 0.8], [-1.9, 0.45], [-1.9, -0.45], [-1.4, -0.8], [-0.6, -0.75]];
let folds = [];
for i in 0..9 {
    let out = if i % 2 == 0 { 1.0 } else { 0.8 };
    folds.push(leaf.map(|p| [(p[0] + 0.5) * out - 0.5, 0.55 + i * (0.03 + (1.1 - p[0]) * 0.045), p[1] * out]));
}
add(loft(folds).crease(25).paint(material("#4C382C", #{ roughness: 0.7, grain: 0.5, wear: 0.8 })));
add([plate(leaf, 0.12, 0.03).turn(90, 0, 0).paint(m::WOOD_X),
    [[-1.2, 1.62], [-0.3, 1.34]].map(|at| block([0.16, 0.18, at[1]], 0.03).move(at[0], 0, 0)).paint(crypt::BLACK_IRON)]
    .scale(1.07, 1, 1.04).turn(0, 0, -20).move(0, 1.25, 0));
add([tube([[0.9, 0.68, 0, 0.26], [1.8, 0.7, 0, 0.12]], 8), crypt::chain([-1.8, 1.9, 0], [-1.8, 3.4, -1.1], 0, 6)].paint(crypt::BLACK_IRON));
add([
    masonry::spans(-1.8, 1.2, 3).map(|span| masonry::stone([span[1], 0.55, 1.3]).move(span[0], 0.26, 0)),
    [gothic::course(0.55, 0.95, 0, 0.45, 8), gothic::course(0.58, 0.92, 0.45, 0.9, 8).turn(0, 22, 0)].move(2.4, 0, 0),
].paint(crypt::BASALT));
add([lathe([[0.6, 0.6], [0.6, 0.78], [0, 0.86]], 8).paint(m::EMBERS), fire(0.45, 1.2).move(0, 0.8, 0),
    crypt::glow("#FF8C40", 14, 9).move(0, 2.2, 0.6)].move(2.4, 0, 0));
add(footprint(5.3, 1.8).move(0.7, 0, 0));
