// An iron fire bowl on a squat pier that is hung with icicles.
version(1);
import "lib/crypt" as crypt;
import "lib/goods" as goods;
import "lib/masonry" as masonry;

seed(4);
add([masonry::pier(1.0, 1.05, 2), crypt::tower(1.1, -2.2, -0.1, 3).tint(0.7)].paint(crypt::FROZEN_STONE));
add(crypt::icicles(0.9, 4, 0.5).move(0, 0.94, 0.48).around(4));
add([goods::fire_bowl(0.52, 7).move(0, 1.04, 0), lamp("#FFB060", 12, 9, 0.35).move(0, 2.4, 0.2), footprint(1, 1)]);
