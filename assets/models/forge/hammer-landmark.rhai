// A colossal drop hammer, hung in chains between two towers over an anvil 7 m long and a white-hot blade.
version(1);
import "lib/crypt" as crypt;
import "lib/gothic" as gothic;
import "lib/masonry" as masonry;
import "lib/materials" as m;

seed(16);
add([
    gothic::course(1.2, 3, -0.1, 0.35, 14).scale(1.15, 1, 0.72),
    [masonry::squared([[1.1, -2.5], [1.1, 0.5], [0.9, 0.8]]), crypt::tower(1.6, 0.7, 6.4, 9),
        masonry::squared([[0.8, 6.3], [1.05, 6.6], [1.05, 6.9], [0.6, 7.1]])].move(4.3, 0, -1.5).both(),
].paint(crypt::BASALT).fade([0, 2, 0], [0, 7, 0], 0.6));
add([
    plate([[-2.1, 0.3], [2, 0.3], [1.9, 0.6], [0.9, 0.95], [0.9, 1.25], [1.7, 1.6], [-2.4, 1.6], [-1.1, 1.2], [-1, 0.95], [-2, 0.6]],
        1.7, 0.12),
    block([4.8, 0.5, 2], 0.1, 0.04).move(-0.6, 1.8, 0),
    tube([[1.7, 1.6, 0, 0.5], [2.8, 1.75, 0, 0.36], [4, 2.05, 0, 0.03]], 10).scale(1, 1, 1.6),
].paint(m::IRON).tint(0.85));
add([
    masonry::squared([[0.8, 0], [1, 0.2], [1, 0.6], [0.82, 0.8], [0.82, 1.7], [1, 1.9], [1, 2.2], [0.4, 2.5]]).scale(1.35, 1, 0.9)
        .move(-0.3, 3.2, -0.3),
    block([0.7, 2, 0.7], 0.08).move(-0.3, 6.4, -0.4),
    block([8.6, 0.8, 1.5], 0.1).move(0, 6.9, -1.1),
    [1.6, 3.4, 5.2].map(|y| block([1.74, 0.24, 1.74], 0.04).move(4.3, y, -1.5).both()),
    crypt::chain([0.9, 4.6, -0.3], [3.6, 5.4, -1], 0.4, 6),
    crypt::chain([-1.5, 4.6, -0.3], [-3.6, 5.4, -1], 0.3, 5),
    crypt::chain([4.3, 5.2, -0.6], [4.4, 0.3, 0.4], 0.4, 9).both(),
].paint(crypt::BLACK_IRON).tint(1.6));
add([
    block([2.8, 0.16, 1.9], 0.04).move(-0.3, 3.6, -0.3),
    block([2.8, 0.16, 1.9], 0.04).move(-0.3, 5.25, -0.3),
    [3.85, 5].map(|y| lathe([[0.1, 0], [0.06, 0.1]], 6).turn(90, 0, 0).move(-1.2, y, 0.54).repeat(5, [0.45, 0, 0])),
].paint(m::BRONZE));
add([
    plate([[0.12, 4.35], [0.7, 4.3], [0.9, 4.75], [0.12, 4.5]], 0.08).both().move(-0.3, 0, 0.46),
    blade([[-2.3, -0.36], [0.9, -0.32], [1.7, 0], [0.9, 0.32], [-2.3, 0.36]], 0.2, 0.2).turn(90, 6, 0).move(0, 2.13, 0.2),
].paint(m::FIRELIT));
add([block([0.24, 0.2, 1.5], 0.05).move(-2.4, 2.13, 0.42), block([1.2, 0.18, 0.2], 0.05).move(-3, 2.13, 0.48)].paint(crypt::HEAT));
add([lamp("#FF9040", 24, 13, 0.25).move(0, 3.2, 2.2), crypt::glow("#8FB0D8", 14, 8).move(1, 6, 3)]);
add([footprint(6.6, 3.8), footprint(2.2, 3).move(4.3, 0, -1.1), footprint(2.2, 3).move(-4.3, 0, -1.1)]);
