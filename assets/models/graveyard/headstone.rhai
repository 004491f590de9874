// A pointed headstone with a skull in its niche, and a kerbed grave toward +Z.
version(1);
import "lib/goods" as goods;
import "lib/gothic" as gothic;
import "lib/masonry" as masonry;
import "lib/materials" as m;
import "lib/soil" as soil;

seed(2);
add(masonry::damp([
    masonry::stone([0.9, 0.32, 0.38]).move(0, 0.01, 0),
    [
        plate(gothic::lancet(0.34, 0.58), 0.17, 0.03),
        gothic::niche(0.24, 0.5, 0.035).move(0, 0.1, 0.085),
        goods::skull(150).scale(0.25, 0.25, 0.17).move(0, 0.66, 0.09).tint(1.5),
        [[0.42, 0.3], [0.33, 0.22], [0.24, 0.27]].map(|at| block([at[1], 0.035, 0.03]).move(0, at[0], 0.1)),
    ].turn(-10, 0, -4).move(0, 0.1, 0),
    [-1, 1].map(|side| masonry::spans(0.2, 1.5, 2).map(|span| masonry::stone([0.13, 0.26, span[1]]).turn(jitter(3), jitter(4), jitter(8)).move(side * 0.39, -0.03, span[0]))),
    masonry::stone([0.6, 0.24, 0.13]).turn(0, 9, 0).move(0.04, -0.04, 1.55),
], 0.45).paint(m::GRAVE_STONE));
add([soil::mound(0.68, 0.11, 1.36, 20).move(0, 0, 0.85), soil::tuft(0.26).move(-0.36, 0, 0.24), soil::tuft(0.2).move(0.36, 0, 1.46)]);
add([masonry::moss(0.26).move(0.28, 0.17, 0.08), footprint(0.9, 0.4)]);
