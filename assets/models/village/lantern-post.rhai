// A post with a lantern hung toward +Z.
version(1);
import "lib/masonry" as masonry;
import "lib/materials" as m;
import "lib/timber" as timber;

seed(1);
add([
    timber::beam([0, -0.2, 0], [0.03, 2.75, 0.04], 0.18),
    timber::beam([0.03, 2.55, -0.22], [0.03, 2.6, 0.95], 0.13),
    timber::beam([0.03, 2.0, 0.04], [0.03, 2.56, 0.55], 0.09),
].tint(1.3));
add(masonry::rubble(0.35, 4, 0.36).paint(m::STONE));
add([
    lathe([[0.13, 0], [0.18, 0.34]], 4).paint(m::FIRELIT),
    [
        lathe([[0.22, 0.34], [0.08, 0.46], [0.02, 0.5], [0.02, 0.68]], 4).crease(20),
        lathe([[0, -0.1], [0.16, -0.02], [0.16, 0.01]], 4),
        [45, 135, 225, 315].map(|yaw| tube([[0, 0, 0.135, 0.018], [0, 0.35, 0.185, 0.018]], 3).turn(0, yaw, 0)),
    ].paint(m::IRON),
].move(0.03, 1.88, 0.8));
add([lamp("#FFB060", 7, 7, 0.15).move(0.03, 1.7, 0.95), footprint(0.28)]);
