// A fire basket on an iron post, whose pier goes down into the lava.
version(1);
import "lib/crypt" as crypt;
import "lib/goods" as goods;
import "lib/gothic" as gothic;
import "lib/masonry" as masonry;

seed(4);
add([masonry::pier(0.9, 0.7, 2), crypt::tower(1.1, -3, -0.1, 4).tint(0.7)].paint(crypt::BASALT));
add([
    gothic::octagon([[0.28, 0.7], [0.12, 0.9], [0.09, 1.4], [0.2, 1.55]]),
    tube(curve([[0, 0.7, 0.32, 0.04], [0, 1.1, 0.16, 0.04], [0, 1.6, 0.34, 0.04]], 4), 4).around(4).turn(0, 45, 0),
].paint(crypt::BLACK_IRON));
add([goods::fire_bowl(0.42, 6).move(0, 1.5, 0), crypt::glow("#FF9448", 15, 9.5).move(0, 2.8, 0.6), footprint(0.9, 0.9)]);
