// The throne of ice, 9 m wide: a giant's seat on three steps, before a fan of shards with a crimson heart. Its front is at z = 0.
version(1);
import "lib/crypt" as crypt;
import "lib/goods" as goods;
import "lib/gothic" as gothic;
import "lib/masonry" as masonry;

seed(9);
let heart = material("#500818", #{ roughness: 0.15, emission: "#D02040", glow: 1.6, wear: 0.3, gathers: 0 });
add([
    block([8.6, 4, 4.6]).move(0, -2.05, -2.2).tint(0.5),
    [0, 1, 2].map(|step| masonry::spans(-3.2 + step * 0.4, 3.2 - step * 0.4, 6 - step)
        .map(|span| masonry::stone([span[1], 0.4, 3.8 - step * 0.45]).move(span[0], 0.04 + step * 0.24, -1.7 - step * 0.225))),
    gothic::panelled_pier(1.3, 1.5).move(3.7, 0, 0.3).both(),
].paint(crypt::FROZEN_STONE));
add(sheet([[0.02, 0.26], [0.26, 0.24], [0.27, -0.2], [0.5, -0.22], [0.51, -0.65], [0.74, -0.67], [0.75, -1.3]]
    .map(|at| [-0.7, 0.0, 0.7].map(|x| [x, at[0], at[1]])), 0.03).crease(30).paint(crypt::CRIMSON));
add([
    block([2.2, 0.95, 1.5], 0.12, 0.1).move(0, 1.15, -1.85),
    plate([[-1.1, 0.7], [1.1, 0.7], [1.3, 3.4], [0.7, 4.2], [0, 5.6], [-0.7, 4.2], [-1.3, 3.4]], 0.6, 0.2).move(0, 0, -2.65),
    [0, 1, 2, 3, 4].map(|i| gothic::shard(7.0 - i * 0.95, 0.55 - i * 0.03, 7 + i * 11, 90).scale(1, 1, 0.75)
        .move(0.35 + i * 0.33, 0.5, -3.3 + i * 0.12).both()),
].paint(crypt::DEEP_ICE));
add([
    gothic::shard(7.8, 0.6, 0, 0).move(0, 0.5, -3.5),
    [
        plate([[-0.85, 0.7], [0.95, 0.7], [0.8, 1.7], [1.05, 2.25], [0.5, 2.15], [-0.85, 2.5]], 0.5, 0.12).turn(0, -90, 0)
            .move(1.3, 0, -1.8),
        gothic::shard(1.0, 0.17, 30, 20).move(1.3, 2.0, -1.05),
        [0, 1, 2].map(|i| gothic::shard(3.9 - i * 0.8, 0.27, 10 + i * 17, 90).move(1.2 + i * 0.2, 0.9, -2.4)),
        crypt::shards(2.4, 7).move(2.75, 0.2, -1.2),
        crypt::shards(3.4, 6).move(4.1, -0.3, -1.7),
    ].both(),
].paint(crypt::ICE));
add([
    [gothic::shard(0.8, 0.26, 0, 0), gothic::shard(0.55, 0.26, 180, 0)].move(0, 3.3, -2.25),
    [gothic::shard(0.6, 0.11, 50, 90), gothic::shard(0.45, 0.09, 100, 90)].move(0.25, 3.25, -2.3).both(),
].paint(heart));
add([crypt::icicles(2.0, 9, 0.6).move(0, 1.5, -1.06), crypt::drift(2.4, 0.3, 1.5, 140).move(2.3, 0.15, -0.3).both()]);
add(goods::fire_bowl(0.62, 7).move(3.7, 1.5, 0.3).both());
add([-3.7, 3.7].map(|x| [crypt::glow("#FFB060", 10, 8).move(x, 2.9, 0.7), footprint(1.4, 1.4).move(x, 0, 0.3)]));
add([crypt::glow("#D02040", 5, 4).move(0, 3.1, -1.3), crypt::glow("#A8D4FF", 14, 9).move(0, 4.5, 1), footprint(8, 4.3).move(0, 0, -1.9)]);
