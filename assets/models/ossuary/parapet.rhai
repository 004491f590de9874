// Three metres of parapet along X, 0.95 m high, whose coping rests on skulls that face both ways.
version(1);
import "lib/crypt" as crypt;
import "lib/goods" as goods;

seed(2);
add([crypt::rail(), block([2.6, 0.5, 0.12]).move(0, 0.5, 0).tint(0.25)].paint(crypt::VAULT_STONE));
add([0, 180].map(|yaw| crypt::skulls(6, 0.43).move(0, 0.47, 0.17).turn(0, yaw, 0)));
add([[1.3, 0.05, 0.22], [1.17, -0.06, 0.13]].map(|at| goods::candle(0.045, at[2]).move(at[0], 0.95, at[1])));
add(footprint(3, 0.7));
