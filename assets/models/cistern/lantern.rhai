// A caged oil lantern under a copper hood, on a squat pier.
version(1);
import "lib/crypt" as crypt;
import "lib/masonry" as masonry;
import "lib/materials" as m;

seed(4);
let pane = material("#503818", #{ emission: "#FFB060", glow: 3.2, wear: 0, gathers: 0 });
add(masonry::damp([masonry::pier(1.0, 1.05, 2), crypt::tower(1.1, -2.2, -0.1, 3).tint(0.7)], 0.8).paint(crypt::SLIMY_STONE));
add(lathe([[0.2, 1.3], [0.28, 1.95]], 6).crease(20).paint(pane));
add([
    lathe([[0.34, 1.04], [0.14, 1.16], [0.27, 1.28], [0.27, 1.34]], 6).crease(20),
    tube([[0, 1.3, 0.24, 0.03], [0, 1.96, 0.32, 0.03]], 4).around(6),
    lathe([[0.36, 1.93], [0.36, 1.98], [0.14, 2.14], [0.05, 2.32], [0.08, 2.38], [0, 2.5]], 6).crease(20),
].paint(m::VERDIGRIS));
add([crypt::glow("#FFB870", 11, 9).move(0, 2.3, 0.8), footprint(1, 1)]);
