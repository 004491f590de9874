// The great furnace, 9 m wide: a horned iron face whose fanged mouth is full of fire, between two flues. Its front is at z = 0.
version(1);
import "lib/crypt" as crypt;
import "lib/goods" as goods;
import "lib/gothic" as gothic;
import "lib/masonry" as masonry;
import "lib/materials" as m;

seed(10);
let brow = plate([[0.15, 4.0], [1.9, 4.62], [2.15, 5.1], [0.1, 4.5]], 0.7, 0.08).move(0, 0, 0.2);
add([
    block([8.4, 4, 4]).move(0, -2.05, -1.6).tint(0.5),
    masonry::wall(6.4, [4.2, 5.6, 6.0, 5.6, 4.2], [0.95, 0.56, 0.9], [[0, 1.7, -0.2, 0.9]]).move(0, 0, -0.45).tint(0.85),
    masonry::arch(2.0, 0, 0.9, 0.42, 0.6).move(0, 0, 0.05),
    block([6.2, 4.4, 2]).move(0, 2.1, -2.6).tint(0.5),
    block([1.3, 4.2, 1]).move(2.5, 2.1, -1.2).both().tint(0.5),
    block([4, 1.2, 1]).move(0, 3.9, -1.2).tint(0.5),
    gothic::octagon([[2.8, 4.2], [2.6, 5], [1.5, 6.4], [1.4, 8], [1.7, 8.2], [1.7, 8.6]]).scale(1, 1, 0.6).move(0, 0, -2.2).tint(0.7),
    [-3.65, 3.65].map(|x| [
        masonry::squared([[1.0, -0.2], [1.0, 0.45], [0.82, 0.7]]),
        crypt::tower(1.6, 0.6, 3.3, 5),
        masonry::squared([[0.8, 3.2], [1.0, 3.45], [1.0, 3.62], [0.7, 3.7]]),
    ].move(x, 0, 0.3)),
    masonry::spans(-1.8, 1.8, 4).map(|span| masonry::stone([span[1], 0.4, 0.7]).move(span[0], 0.05, -0.05)),
].paint(crypt::BASALT).fade([0, 2, 0], [0, 7, 0], 0.55));
add([
    brow.both(),
    plate([[0, 3.55], [0.36, 3.8], [0.2, 4.9], [0, 5.5], [-0.2, 4.9], [-0.36, 3.8]], 1.0, 0.12).move(0, 0, 0.2),
    tube(curve([[1.8, 4.7, 0, 0.42], [2.8, 4.9, 0.4, 0.36], [3.2, 5.7, 0.8, 0.22], [2.8, 6.6, 1.1, 0]], 8), 7).both(),
    [[0.32, 3.25, 0.85], [0.88, 2.85, 0.8], [1.36, 2.3, 1.2]]
        .map(|at| tube([[at[0], at[1] + 0.15, 0.2, 0.24], [at[0] * 0.97, at[1] - at[2] * 0.35, 0.36, 0.17],
        [at[0] * 0.9, at[1] - at[2], 0.32, 0]], 5)
        .crease(30).both().tint(0.12)),
    [[0.3, 0.55], [0.85, 0.7], [1.42, 1.05]]
        .map(|at| tube([[at[0], 0.2, 0, 0.2], [at[0], 0.2 + at[1] * 0.45, 0.08, 0.14], [at[0] * 0.95, 0.2 + at[1], 0, 0]], 5).crease(30)
        .both().tint(0.12)),
    [1.0, 2.7].map(|y| block([1.72, 0.18, 1.72], 0.03).move(3.65, y, 0.3).both()),
    crypt::bars(0.7, 1.3, 4, 0.08).move(3.65, 1.2, 1.17).both(),
].paint(crypt::BLACK_IRON).tint(1.5));
add([
    plate([[0.42, 3.95], [1.3, 3.85], [1.72, 4.55], [0.42, 4.15]], 0.1).move(0, 0, 0.38).both().paint(m::FIRELIT),
    block([0.7, 1.25, 0.06]).move(3.65, 1.85, 1.11).both().paint(crypt::HEAT),
    block([3.8, 3.6, 0.1]).move(0, 1.8, -1.5).paint(m::BLAZE),
    block([3.7, 0.3, 1.3]).move(0, 0.1, -0.95).paint(m::EMBERS),
    masonry::rubble(1.4, 10, 0.5).scale(1, 1, 0.35).move(0, 0.3, -0.8).paint(m::SMOULDER),
]);
add([-0.8, 0.8].map(|x| fire(0.6, 2.2).move(x, 0.3, -0.7)));
add(goods::fire_bowl(0.7, 6).move(3.65, 3.68, 0.3).both());
add([lamp("#FF8A38", 26, 14, 0.3).move(0, 1.5, 1.5), crypt::glow("#FF8040", 12, 7).move(0, 4.6, 2.4)]);
add([footprint(7, 4).move(0, 0, -1.6), footprint(2, 2).move(3.65, 0, 0.3), footprint(2, 2).move(-3.65, 0, 0.3)]);
