// A wide fire bowl on a squat basalt pier.
version(1);
import "lib/crypt" as crypt;
import "lib/goods" as goods;
import "lib/masonry" as masonry;

seed(4);
add([masonry::pier(1.1, 1.05, 2), crypt::tower(1.2, -2.2, -0.1, 3).tint(0.7)].paint(crypt::BASALT));
add([goods::fire_bowl(0.62, 8).move(0, 1.04, 0), lamp("#FF9A48", 14, 10, 0.35).move(0, 2.6, 0.2), footprint(1.1, 1.1)]);
