// Three metres of sooted wall along X, 3.7 m high, with a blast pipe and a rack of unfinished blades.
version(1);
import "lib/crypt" as crypt;
import "lib/materials" as m;

seed(6);
add(crypt::bay(3.7, []).paint(crypt::BASALT).tint([0.85, 0.92, 1.05]).fade([0, 1.2, 0], [0, 3.8, 0], 0.55));
add([
    tube([[-1.55, 2.75, 0.55, 0.2], [1.55, 2.75, 0.55, 0.2]], 8),
    [-0.8, 0.8].map(|x| tube([[x - 0.07, 2.75, 0.55, 0.28], [x + 0.07, 2.75, 0.55, 0.28]], 8).crease(40)),
].paint(crypt::RUST));
add(block([2.1, 0.14, 0.1], 0.02).move(0.1, 2.0, 0.34).paint(crypt::BLACK_IRON));
for x in [-0.65, -0.15, 0.4, 0.85] {
    let long = random(0.9, 1.4);
    add([blade([[-0.09, 0], [-0.08, 0.2 - long], [0, -long], [0.08, 0.2 - long], [0.09, 0]], 0.04, 0.05), block([0.36, 0.06, 0.07])]
        .turn(0, 0, jitter(5)).move(x, 1.9, 0.43).paint(m::IRON));
}
add([footprint(3, 0.9), footprint(0.7, 0.5).move(-1.5, 0, 0.62)]);
