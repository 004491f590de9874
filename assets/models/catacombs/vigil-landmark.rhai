// A winged effigy in a ring of fire-gilt bronze, who stands on a sarcophagus among banks of candles. It takes the tomb's place and yaw.
version(1);
import "lib/burial" as burial;
import "lib/crypt" as crypt;
import "lib/gothic" as gothic;

seed(21);
let alabaster = material("#787C84", #{ roughness: 0.6, grain: 0.35, grain_size_m: 0.2, wear: 0.6, gathers: 0.2 });
let gilt = material("#A87830", #{ metallic: 0.5, roughness: 0.4, emission: "#FFA040", glow: 0.25, gathers: 0 });

let wing = [tube(curve([[0.12, 1.35, 0, 0.09], [0.5, 1.85, 0, 0.1], [0.9, 1.95, 0, 0.07], [1.3, 1.7, 0, 0.03]], 7), 5)];
for i in 0..7 {
    let root = [0.26 + i * 0.155, [1.5, 1.72, 1.86, 1.92, 1.93, 1.86, 1.76][i], 0.012 * i];
    wing.push(blade([[-0.1, 0], [-0.13, -0.6], [0, -1], [0.13, -0.6], [0.1, 0]], 0.07, 0.05).scale(1, 0.8 + i * 0.07, 1)
        .turn(0, 0, i * 4).move(root).tint(0.7 + 0.2 * (i % 2)));
}
add([
    gothic::octagon([[0.56, -0.3], [0.56, 0], [0.48, 0.06]]).paint(burial::MARBLE),
    [
        gothic::robe([0, 1.14, 0.32], 1100),
        gothic::hood(320).scale(1.15).turn(-6, 0, 0).move(0, 1.69, 0.06),
        wing.turn(0, -12, 0).move(0, 0, -0.24).both(),
    ].paint(alabaster),
    lathe([[0.36, -0.03], [0.45, 0], [0.36, 0.03], [0.36, -0.03]], 16).turn(80, 0, 0).move(0, 1.85, -0.16).paint(gilt),
    lathe([[0.06, 0], [0.24, 0.14], [0.2, 0.14], [0.05, 0.06]], 8).move(0, 1.08, 0.48).paint(gilt),
    fire(0.16, 0.5).move(0, 1.2, 0.48),
    crypt::glow("#FFA850", 14, 8).move(0, 1.7, 1.7),
].turn(0, -55, 0).move(0.3, 1.15, 0));

add([-0.34, 0.34].map(|z| burial::tapers(4, 0.4).move(-0.7, 0.95, z)));
for spot in [[-1.6, -0.5, 7], [-1.62, 0.5, 6], [-0.8, 0.98, 7], [0.2, 1.0, 5], [-0.8, -0.98, 5], [1.0, 1.0, 4]] {
    add(burial::tapers(spot[2], 0.5).move(spot[0], 0.03, spot[1]));
}
