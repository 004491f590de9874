// A leaning wheel cross on two steps.
version(1);
import "lib/gothic" as gothic;
import "lib/masonry" as masonry;
import "lib/materials" as m;

seed(6);
add(masonry::damp([
    masonry::stone([0.9, 0.34, 0.75]).move(0, 0.02, 0),
    masonry::stone([0.58, 0.24, 0.46]).turn(0, 5, 2).move(0, 0.28, 0),
    [
        gothic::cross(0.11).scale(1.85, 1.55, 1.4),
        lathe([[0.22, -0.045], [0.31, -0.045], [0.31, 0.045], [0.22, 0.045], [0.22, -0.045]], 12).turn(90, 0, 0).move(0, 1.045, 0).tint(0.8),
        lathe([[0, -0.13], [0.08, -0.08], [0.08, 0.08], [0, 0.13]], 6).turn(90, 0, 0).move(0, 1.045, 0).tint(1.2),
    ].turn(-11, 0, 4).move(0, 0.33, 0),
], 0.9).paint(m::GRAVE_STONE));
add([masonry::moss(0.3).move(-0.28, 0.19, 0.22), masonry::ivy([[0.3, 0.2, 0.3], [0.12, 0.45, 0.18], [0, 0.9, 0.06]], 16, 0.09), footprint(0.9, 0.75)]);
