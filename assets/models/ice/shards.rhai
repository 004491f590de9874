// A clump of ice shards 1.3 m high in a bank of snow.
version(1);
import "lib/crypt" as crypt;

seed(7);
add([crypt::shards(1.3, 8).paint(crypt::ICE), crypt::drift(1.5, 0.16, 1.2, 110), footprint(0.45)]);
