// A banded flue 7 m high with fire in its throat, to stand in the depths.
version(1);
import "lib/crypt" as crypt;
import "lib/goods" as goods;
import "lib/gothic" as gothic;
import "lib/materials" as m;

seed(9);
add([
    crypt::drums(1.35, -1, 4.6, 4).tint(0.7),
    gothic::octagon([[1.5, 4.5], [1.5, 4.75], [1.05, 5.1]]),
    crypt::drums(1.0, 5, 6.6, 3),
    gothic::course(0.68, 1.18, 6.55, 6.95, 8),
].paint(crypt::BASALT));
add([[5.5, 6.2].map(|y| goods::hoop(1.06, y, 0.14, 8)), gothic::spike(0.7).move(0, 6.9, 1.0).around(8)]);
add([lathe([[0.72, 6.5], [0.72, 6.68], [0, 6.72]], 8).paint(m::EMBERS), footprint(1.35)]);
