// A colossal crucible, tipped between two towers, that pours the world's warmth into a well before it.
version(1);
import "lib/crypt" as crypt;
import "lib/goods" as goods;
import "lib/gothic" as gothic;
import "lib/masonry" as masonry;
import "lib/materials" as m;

seed(17);
add([
    [masonry::squared([[1.1, -2.5], [1.1, 0.5], [0.9, 0.8]]), crypt::tower(1.6, 0.7, 3.4, 5),
        masonry::squared([[0.8, 3.3], [1.05, 3.6], [1.05, 3.9], [0.7, 4.1]])].move(3.7, 0, -1.4).both(),
    [gothic::course(1.4, 2.1, -0.1, 0.3, 14), gothic::course(1.35, 1.85, 0.3, 0.65, 12)].move(0, 0, 1.6),
].paint(crypt::BASALT));
add([
    [
        lathe([[0.9, -2.2], [1.8, -1.7], [2.25, -0.5], [2.2, 0.9], [2.5, 1], [2.5, 1.35], [2.05, 1.35], [1.9, 0.2]], 20).crease(35),
        block([0.24, 1.6, 0.24], 0.05).move(0, 0.1, 2.28).around(12),
        lathe([[0.16, 0], [0, 0.6]], 5).turn(35, 0, 0).move(0, 1.3, 2.35).around(12).turn(0, 15, 0),
    ].paint(crypt::BLACK_IRON).tint(1.6),
    [crypt::band(2.1, 2.42, 0, 20).scale(1, 2.5, 1).move(0, -0.55, 0), crypt::band(2.1, 2.56, 1.15, 20)].paint(m::BRONZE),
    lathe([[2, 0], [2, 0.1], [0, 0.12]], 20).turn(-12, 0, 0).move(0, 0.86, 0).paint(crypt::LAVA),
].turn(26, 0, 0).move(0, 3, -1.4));
add([
    tube([[-4.8, 3, -1.4, 0.3], [-2.1, 3, -1.4, 0.42]], 8).both(),
    [crypt::band(0.9, 1.2, 0.05, 16).scale(1, 3, 1), block([2, 0.2, 0.2]).around(3), block([0.24, 0.28, 0.3]).move(0, 0, 1.3).around(14)]
        .turn(0, 0, 90).move(2.72, 3, -1.4).both(),
    crypt::chain([3.7, 3.6, -0.4], [4, 0.2, 0.6], 0.3, 7).both(),
].paint(crypt::RUST));
add([crypt::pour([0, 3.4, 0.9], 1.1, 0.48, 0.55), lathe([[1.42, 0.3], [1.42, 0.46], [0, 0.47]], 14).move(0, 0, 1.6)].paint(m::BLAZE));
add(goods::fire_bowl(0.6, 6).move(3.7, 4.08, -1.4).both());
add([lamp("#FF9040", 26, 14, 0.25).move(0, 2.6, 3.6), crypt::glow("#FF8040", 12, 7).move(0, 5.8, 0)]);
add([footprint(9.6, 3.4).move(0, 0, -1.1), footprint(2.1).move(0, 0, 1.6)]);
