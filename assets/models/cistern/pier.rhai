// A slimy pier 2.5 m high, with mooring rings and a domed copper cap.
version(1);
import "lib/crypt" as crypt;
import "lib/gothic" as gothic;
import "lib/masonry" as masonry;
import "lib/materials" as m;

seed(3);
add(masonry::damp([masonry::pier(1.1, 1.9, 4), crypt::tower(1.2, -2.2, -0.1, 3).tint(0.7)], 1.2).paint(crypt::SLIMY_STONE));
add(lathe([[0.48, 1.9], [0.48, 1.98], [0.4, 2.02], [0.34, 2.22], [0.08, 2.38], [0.12, 2.46], [0, 2.6]], 8).crease(25).paint(m::VERDIGRIS));
add([gothic::ring(0.16).move(0, 1.15, 0.47).around(4), footprint(1.1, 1.1)]);
