// A sealed door of riveted plates and burning runes, in a gabled frame 3 m wide that faces +Z.
version(1);
import "lib/goods" as goods;
import "lib/gothic" as gothic;
import "lib/masonry" as masonry;
import "lib/materials" as m;

seed(6);
let plates = material(1, #{ maps: "plates", tile_m: 2, roughness: 1, metallic: 1, emission: 1, glow: 5, gathers: 0.3, wear: 0 });

add(plate(gothic::lancet(1.0, 1.7), 0.16).paint(plates));
add([
    block([0.1, 2.95, 0.24], 0.025).move(0, 1.48, 0),
    [0.62, 2.12].map(|y| plate([[1, -0.06], [1, 0.06], [0.42, 0.04], [0.33, 0.1], [0.16, 0], [0.33, -0.1], [0.42, -0.04]], 0.23, 0.015)
        .move(0, y, 0).both()),
].paint(m::IRON));
add([
    lathe([[0.11, -0.02], [0.15, -0.02], [0.15, 0.02], [0.11, 0.02], [0.11, -0.02]], 10).turn(82, 0, 0).move(0, -0.12, 0.13),
    lathe([[0.08, 0.06], [0.06, 0.15], [0, 0.18]], 6).turn(90, 0, 0),
].move(0.24, 1.3, 0).both().paint(m::BRONZE));

let pier = [
    masonry::stone([0.56, 0.6, 1.0]).move(0, 0.2, 0),
    [0, 1, 2, 3].map(|i| masonry::ashlar(0.42, 0.66, 0.84).move(0, 0.8 + i * 0.64, 0)),
    masonry::stone([0.54, 0.18, 0.96]).move(0, 3.1, 0),
    lathe([[0.28, 3.15], [0.26, 3.45], [0.34, 3.5], [0.05, 4.1], [0.1, 4.16], [0, 4.3]], 4).crease(10),
];
add(masonry::damp([
    masonry::arch(0.9, -0.1, 1.7, 0.28, 0.66).tint(1.25),
    plate([[0, 3.1], [0.62, 2.75], [1.0, 2.1], [1.06, 1.6], [1.2, 1.6], [1.2, 3.15], [0, 4.0]], 0.46).both().tint(0.7),
    pier.move(1.34, 0, 0).both(),
    [-1, 1].map(|side| masonry::stone([1.5, 0.18, 0.74]).turn(0, 0, side * -35).move(side * 0.57, 3.66, 0)),
    masonry::stone([2.1, 0.2, 1.15]).move(0, 0, 0),
], 1.0).paint(m::CRYPT_STONE));
add(goods::skull(260).scale(0.5).turn(-20, 0, 0).move(0, 3.42, 0.36).paint(m::BONE));
add(footprint(3.2, 1.0));
