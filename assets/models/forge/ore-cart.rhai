// An iron tub on wheels, along X, heaped with smouldering ore.
version(1);
import "lib/crypt" as crypt;
import "lib/masonry" as masonry;
import "lib/materials" as m;

seed(10);
add(masonry::squared([[0.36, 0.35], [0.52, 1.05], [0.57, 1.05], [0.57, 1.15], [0.48, 1.15], [0.46, 1]]).scale(1.5, 1, 1)
    .paint(crypt::RUST));
add([
    [-0.46, 0.46].map(|z| lathe([[0.1, -0.1], [0.14, -0.05], [0.3, -0.06], [0.3, 0.06], [0.14, 0.05], [0.1, 0.1]], 10).crease(30)
        .turn(90, 0, 0).move(0.42, 0.36, z).both()),
    [-1, 1].map(|side| block([0.1, 0.74, 0.06], 0.015).turn(side * 13, 0, 0).move(0.3, 0.72, side * 0.46).both()),
].paint(crypt::BLACK_IRON));
add([masonry::heap(0.45, 0.25, 7).paint(m::CHAR), masonry::rubble(0.4, 9, 0.4).move(0, 0.08, 0).paint(m::SMOULDER)]
    .scale(1.5, 1, 1).move(0, 1.14, 0));
add(footprint(1.7, 1.15));
