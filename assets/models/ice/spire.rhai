// A crag of ice 9 m high, to stand in the depths.
version(1);
import "lib/crypt" as crypt;

seed(8);
add(crypt::shards(9.0, 9).paint(crypt::ICE).tint(0.8));
add(footprint(1.6));
