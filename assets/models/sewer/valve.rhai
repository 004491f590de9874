// A great valve: an arch of pipe 3 m wide along X, with a handwheel on its front.
version(1);
import "lib/crypt" as crypt;
import "lib/goods" as goods;
import "lib/gothic" as gothic;
import "lib/masonry" as masonry;
import "lib/materials" as m;

seed(7);
add(masonry::damp([-1.1, 1.1].map(|x| gothic::octagon([[0.62, -0.1], [0.62, 0.3], [0.5, 0.42]]).move(x, 0, 0)), 0.5)
    .paint(crypt::SLIMY_STONE));
add([
    tube(curve([[-1.1, 0.2, 0, 0.33], [-1.1, 1.1, 0, 0.33], [-0.7, 1.6, 0, 0.33], [0.7, 1.6, 0, 0.33], [1.1, 1.1, 0, 0.33],
        [1.1, 0.2, 0, 0.33]], 14), 10),
    [-1.1, 1.1].map(|x| goods::hoop(0.44, 0.75, 0.16, 10).move(x, 0, 0)),
].paint(crypt::RUST).tint(1.2));
add(lathe([[0.2, 1.05], [0.52, 1.25], [0.52, 2.05], [0.62, 2.08], [0.62, 2.2], [0.3, 2.45], [0, 2.7]], 10).crease(30).paint(m::VERDIGRIS));
add([crypt::band(0.62, 0.78, 0.05, 16), block([0.08, 0.08, 1.8]).around(3), lathe([[0.12, -0.4], [0.16, 0.1], [0, 0.2]], 6)]
    .turn(90, 0, 0).move(0, 1.65, 0.75).paint(m::BRONZE));
add([crypt::glow("#A8E030", 3, 5).move(0, 1.2, 1.6), footprint(3.3, 1.2)]);
