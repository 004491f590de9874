// A giant's spine, which rises 9 m from the depths of a pit and ends in a skull with emerald eyes.
version(1);
import "lib/crypt" as crypt;
import "lib/goods" as goods;

seed(4);
for i in 0..12 {
    let reach = 0.7 + 0.9 * sin(i * 15);
    add([
        lathe([[0.5, -0.26], [0.38, 0], [0.5, 0.26]], 7),
        tube(curve([[0.3, 0, -0.1, 0.16], [reach * 0.9, 0.1, 0, 0.14], [reach * 1.15, -0.1, reach * 0.6, 0.1],
            [reach * 0.6, -0.35, reach * 1.15, 0]], 7), 5).both(),
        tube([[0, 0, -0.3, 0.2], [0, 0.2, -1, 0]], 4),
    ].move(0, i * 0.6 - 6.6, -0.6 - 0.4 * sin(i * 25)).paint(crypt::OLD_BONE).tint(0.6 + i * 0.04));
}
add([
    goods::skull(1400).paint(crypt::OLD_BONE),
    lathe([[0, -0.075], [0.075, -0.03], [0.075, 0.03], [0, 0.075]], 6).move(0.17, 0.02, 0.23).both().paint(crypt::EMERALD),
].scale(2.2).turn(-24, 0, 0).move(0, 1.1, 0));
add(crypt::glow("#20D880", 9, 8).move(0, -0.4, 2.2));
