// Three metres of buttressed wall along X, 3.3 m high, filled with courses of skulls and long bones.
version(1);
import "lib/crypt" as crypt;
import "lib/goods" as goods;
import "lib/gothic" as gothic;
import "lib/materials" as m;

seed(1);
add([crypt::frame(3.3), block([3, 0.14, 0.76], 0.03).move(0, 1.66, 0), gothic::pinnacle(0.56, 0.9).move(-1.5, 3.4, 0)]
    .paint(crypt::VAULT_STONE));
add(block([3, 2.8, 0.4]).move(0, 1.7, -0.06).paint(m::MORTAR).tint(0.4));
add([[0.66, 7], [1.02, 6], [1.94, 7], [2.3, 6], [2.66, 7]].map(|row| crypt::skulls(row[1], 0.39).move(0, row[0], 0.2)));
add([1.3, 1.45].map(|y| [-0.78, 0.0, 0.78].map(|x| crypt::bone(0.76).move(x, y, 0.24))));
add([[-0.5, 0.3], [-0.35, 0.18], [0.8, 0.24]].map(|at| goods::candle(0.05, at[1]).move(at[0], 0.33, 0.42)));
add([footprint(3, 0.9), footprint(0.7, 0.5).move(-1.5, 0, 0.62)]);
