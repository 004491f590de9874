// A pillar 5.5 m high, sheathed in ice at its foot and crowned with it, that bears a crimson banner.
version(1);
import "lib/crypt" as crypt;
import "lib/gothic" as gothic;
import "lib/masonry" as masonry;
import "lib/materials" as m;

seed(5);
add([
    masonry::stone([1.45, 0.5, 1.45]).move(0, 0.1, 0),
    gothic::octagon([[0.72, 0.3], [0.72, 0.55], [0.52, 0.75]]),
    crypt::drums(0.5, 0.7, 3.9, 5).tint(0.9),
    gothic::octagon([[0.5, 3.8], [0.6, 4.0], [0.78, 4.1], [0.78, 4.2]]),
    masonry::stone([1.4, 0.2, 1.4]).move(0, 4.28, 0),
].paint(crypt::FROZEN_STONE));
add([
    [70, 130, 185, 240, 295].map(|yaw| crypt::shards(random(1.2, 2.2), 3).move(0, 0.2, 0.5).turn(0, yaw, 0)),
    crypt::shards(1.3, 6).move(0, 4.35, 0),
].paint(crypt::ICE));
add(crypt::icicles(1.3, 5, 0.8).move(0, 4.2, 0.67).around(4));
add(sheet([0, 1, 2, 3, 4].map(|row| [-2, -1, 0, 1, 2]
    .map(|i| [i * 0.2, 3.7 - row * 0.55 + if row == 4 { abs(i) * 0.22 - 0.2 } else { 0.0 }, 0.62 + abs(i) % 2 * 0.06 + row * 0.01])),
    0.02).paint(crypt::CRIMSON));
add([
    tube([[-0.52, 3.72, 0.63, 0.04], [0.52, 3.72, 0.63, 0.04]], 5),
    plate([[-0.22, 0], [0.22, 0], [0.28, 0.42], [0.12, 0.22], [0, 0.55], [-0.12, 0.22], [-0.28, 0.42]], 0.03).move(0, 2.55, 0.72),
].paint(m::STEEL));
add(footprint(1.45, 1.45));
