// A crowned king of marble, 7.5 m high, who leans on a greatsword behind a fire.
version(1);
import "lib/crypt" as crypt;
import "lib/goods" as goods;
import "lib/gothic" as gothic;
import "lib/masonry" as masonry;
import "lib/palace" as palace;

seed(6);
let pauldron = [0, 1, 2].map(|i| lathe([[0.17, 0], [0.15, 0.06], [0.08, 0.115], [0, 0.125]], 8).crease(30)
    .turn(0, 0, -22 - i * 20).move(0.26 + i * 0.055, 1.47 - i * 0.075, 0));
add([
    crypt::tower(3.5, -3, -0.1, 3).tint(0.55),
    masonry::squared([[1.8, -0.15], [1.8, 0.16], [1.6, 0.24], [1.6, 0.4], [1.7, 0.46], [1.7, 0.54]]).tint(0.7),
].paint(palace::MARBLE));
add([
    [gothic::robe([0, 1.2, 0.33], 3400), gothic::hood(600).turn(-14, 0, 0).move(0, 1.68, 0.03), pauldron.both()].paint(palace::MARBLE),
    [crypt::band(0.15, 0.185, 1.85, 10).scale(1, 1, 1.1), palace::star(1).scale(0.1, 0.1, 0.3).move(0, 1.38, 0.215)].paint(palace::GILT),
    gothic::shard(0.24, 0.03, 14, 0).move(0, 1.83, 0.16).around(9).paint(crypt::ICE),
    sphere(0.018).mesh(0.006, 24).move(0.042, 1.68, 0.15).both().paint(material("#B8DCF8", #{ emission: "#78C0FF", glow: 6, gathers: 0 })),
    gothic::sword().scale(1.9, 1.3, 1.6).move(0, 0, 0.42).paint(crypt::BLACK_IRON).tint([1.2, 1.5, 2]),
].scale(3.1, 3.4, 3.1).move(0, 0.52, -0.1));
add([75, 130, 230, 285].map(|yaw| crypt::shards(random(1.6, 2.8), 5).move(0, 0.3, 1.3).turn(0, yaw, 0)).paint(crypt::ICE));
add([gothic::panelled_pier(0.9, 0.9).paint(palace::MARBLE).tint(0.7), goods::fire_bowl(0.5, 7).move(0, 0.9, 0)].move(0, 0, 2.3));
add([crypt::glow("#FFB060", 13, 9).move(0, 2.6, 3), footprint(3.6, 3.6), footprint(0.9, 1).move(0, 0, 2.3)]);
