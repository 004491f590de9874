// A panelled pier 2.8 m high, from whose cap ice grows.
version(1);
import "lib/crypt" as crypt;
import "lib/gothic" as gothic;

seed(3);
add([gothic::panelled_pier(1.1, 1.8), crypt::tower(1.2, -2.2, -0.1, 3).tint(0.7)].paint(crypt::FROZEN_STONE));
add([crypt::shards(1.1, 6).move(0, 1.78, 0).paint(crypt::ICE), crypt::icicles(1.0, 4, 0.5).move(0, 1.7, 0.52).around(4),
    footprint(1.1, 1.1)]);
