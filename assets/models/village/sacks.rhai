// Sacks of grain, one fallen and spilt, and a jar.
version(1);
import "lib/goods" as goods;
import "lib/masonry" as masonry;
import "lib/materials" as m;

seed(2);
let sack = goods::sack(260);
add([
    sack.scale(1.1).turn(-6, 20, 4).move(-0.25, -0.05, -0.2),
    sack.scale(0.95).turn(-4, 130, -9).move(0.3, -0.05, -0.22).tint([0.7, 0.68, 0.7]),
    sack.scale(1.05, 1.05, 0.85).turn(84, 62, 0).move(-0.4, 0.13, 0.2).tint(1.15),
    goods::jar().scale(0.48).move(0.66, -0.03, 0.12),
].fade([0, 0.35, 0], [0, -0.05, 0], 0.55));
add(blade(masonry::blot(0.6, 0.42, 12), 0.16, 0.13).crease(90).turn(90, -30, 0).move(0.4, 0, 0.6).paint(m::HEARTWOOD).tint(0.6));
add(footprint(1.3, 0.95));
