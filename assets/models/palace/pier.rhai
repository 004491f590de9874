// A panelled marble pier 2.4 m high, with a gilt spire.
version(1);
import "lib/crypt" as crypt;
import "lib/gothic" as gothic;
import "lib/palace" as palace;

seed(3);
add([gothic::panelled_pier(1.05, 1.5), crypt::tower(1.2, -2.2, -0.1, 3).tint(0.6)].paint(palace::MARBLE));
add(gothic::pinnacle(0.5, 0.9).move(0, 1.5, 0).paint(palace::GILT));
add([crypt::icicles(0.95, 4, 0.45).move(0, 1.4, 0.5).around(4), footprint(1.05, 1.05)]);
