// A bearded axe, left with its edge in the ground.
version(1);
import "lib/masonry" as masonry;
import "lib/materials" as m;

seed(5);
let steel = material("#9CA2AC", #{ metallic: 0.7, roughness: 0.38, grain: 0.2, grain_size_m: 0.08, wear: 0.6, gathers: 0 });
let gold = material("#E0A840", #{ metallic: 0.7, roughness: 0.35, gathers: 0 });
let leather = material("#7A3A2C", #{ roughness: 0.7, grain: 0.25, grain_size_m: 0.06, gathers: 0 });
let rune = material("#C8E8FF", #{ emission: "#68C0FF", glow: 3, gathers: 0 });

// It is drawn upright, with its head at the origin and its edge toward +X.
let edge = curve([[0.4, 0.27], [0.48, 0.08], [0.47, -0.14], [0.34, -0.38]], 7).map(|point| point + [0.07]);
let cheek = [[0.27, -0.2], [0.16, -0.09], [0, -0.07], [0, 0.08], [0.2, 0.12]].map(|point| point + [0.012]);
add([
    tube(curve([[0.05, -1.08, 0, 0.034], [0, -0.75, 0, 0.03], [0.015, -0.35, 0, 0.034], [0, 0.12, 0, 0.036]], 6), 6).paint(m::WOOD_Y).tint(1.5),
    [0, 1, 2, 3].map(|i| lathe([[0.034, 0], [0.046, 0.035], [0.034, 0.075]], 6).move(0.034 - i * 0.011, -0.99 + i * 0.07, 0)).paint(leather),
    lathe([[0, -1.17], [0.065, -1.09], [0.04, -1.02]], 6).move(0.05, 0, 0).paint(gold),
    lathe([[0.04, -0.16], [0.066, -0.11], [0.056, 0], [0.066, 0.11], [0.035, 0.15], [0, 0.24]], 6).paint(gold),
    blade(edge + cheek, 0.06, 0).paint(steel),
    blade([[0, -0.06], [0, 0.06], [-0.14, 0.05], [-0.28, -0.08], [-0.13, -0.03]], 0.05, 0.018).paint(steel),
    plate([[0.13, 0.01], [0.26, -0.03], [0.32, -0.16], [0.33, 0], [0.31, 0.11], [0.26, 0.04]], 0.072).paint(rune),
].turn(0, 0, -128).move(0.3, 0.36, 0));
add(masonry::rubble(0.3, 6, 0.17).move(0.05, 0, 0).paint(m::CRYPT_STONE));
