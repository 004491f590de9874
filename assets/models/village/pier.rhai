// A corner post 0.8 m square, under a moulded cap and a ball.
version(1);
import "lib/masonry" as masonry;
import "lib/materials" as m;

seed(3);
add(masonry::damp([
    masonry::pier(0.8, 1.12, 3),
    masonry::stone([0.58, 0.1, 0.58]).move(0, 1.14, 0),
    masonry::squared([[0.25, 1.17], [0.07, 1.29]]).tint(0.8),
    lathe([[0.06, 1.25], [0.125, 1.32], [0.125, 1.39], [0.06, 1.45], [0, 1.46]], 8),
], 0.7).paint(m::STONE));
add([masonry::moss(0.26).move(0.24, 0.29, 0.3), masonry::moss(0.22).move(-0.26, 1.12, 0.24)]);
add(masonry::ivy([[-0.25, 0.05, 0.45], [-0.2, 0.35, 0.39], [-0.1, 0.8, 0.37]], 14, 0.1));
add(footprint(0.8, 0.8));
