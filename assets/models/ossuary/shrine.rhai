// The shrine, 9 m wide: a giant's skull with emerald eyes in a cage of ribs, over tiers of skulls and candles. Its front is at z = 0.
version(1);
import "lib/crypt" as crypt;
import "lib/goods" as goods;
import "lib/gothic" as gothic;
import "lib/masonry" as masonry;

seed(10);
add([
    block([8.6, 4, 3.4]).move(0, -2.05, -1.4).tint(0.5),
    [0, 1, 2].map(|step| masonry::spans(-3.1 + step * 0.3, 3.1 - step * 0.3, 4)
        .map(|span| masonry::ashlar(span[1], 0.6, 2.6 - step * 0.55).move(span[0], -0.05 + step * 0.5, -1.25 - step * 0.275))),
    plate(gothic::lancet(2.6, 2.6), 0.5).move(0, 0, -2.5).tint(0.3),
    masonry::arch(2.5, 0, 2.6, 0.6, 0.9).move(0, 0, -2.3),
    [gothic::panelled_pier(1.4, 2.7), gothic::octagon([[0.3, 2.7], [0.55, 2.95], [0.55, 3.02]])].move(3.75, 0, 0.55).both(),
    block([0.7, 2.3, 2.4], 0.05).move(3.5, 1.1, -1.2).both().tint(0.6),
].paint(crypt::VAULT_STONE).tint(0.4));
add([crypt::skulls(14, 0.44).move(0, 0.46, -0.3), crypt::skulls(13, 0.44).move(0, 0.96, -0.85)].tint(0.4));
add([
    goods::skull(1500).paint(crypt::OLD_BONE),
    lathe([[0, -0.075], [0.075, -0.03], [0.075, 0.03], [0, 0.075]], 6).move(0.17, 0.02, 0.23).both().paint(crypt::EMERALD),
    tube(curve([[0.17, -0.34, 0.31, 0.05], [0.19, -0.52, 0.37, 0.035], [0.16, -0.68, 0.33, 0]], 4), 5).both().paint(crypt::OLD_BONE),
].scale(2.7).turn(-16, 0, 0).move(0, 2.85, -1.75).tint(0.4));
add([0, 1, 2, 3].map(|i| tube(curve([[1.5 + i * 0.42, 0.9, -2 + i * 0.3, 0.17], [2.2 + i * 0.36, 2.6 - i * 0.25, -2 + i * 0.35, 0.16],
    [2.0 + i * 0.36, 4.1 - i * 0.5, -1.7 + i * 0.4, 0.11], [1.1 + i * 0.42, 5.2 - i * 0.68, -1.3 + i * 0.45, 0]], 8), 5).both())
    .paint(crypt::OLD_BONE).fade([0, 3, 0], [0, 0.8, 0], 0.45).tint(0.3));
for i in 0..14 {
    let side = if i % 2 == 0 { 1 } else { -1 };
    let at = if i < 8 { [side * (0.5 + i * 0.32), 0.25, -0.03] } else { [side * (0.2 + i * 0.14), 1.25, -1.2] };
    add(goods::candle(0.042, random(0.12, 0.36)).scale(1.5).move(at));
}
add(crypt::shards(1.1, 5).move(3.75, 3, 0.55).both().paint(crypt::EMERALD));
add([-3.75, 3.75].map(|x| [crypt::glow("#20D880", 4, 6).move(x * 0.85, 3.6, 1.6), footprint(1.5, 1.5).move(x, 0, 0.55)]));
add([crypt::glow("#F0B868", 6, 7).move(0, 2.2, 1.3), footprint(7.6, 3).move(0, 0, -1.42)]);
