// A clump of ice shards 1.3 m high.
version(1);
import "lib/crypt" as crypt;

seed(7);
add([crypt::shards(1.5, 8).move(0, -0.2, 0).paint(crypt::ICE), footprint(0.45)]);
