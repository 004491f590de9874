// Three metres of mortared field wall along X, breached right of its middle.
version(1);
import "lib/masonry" as masonry;
import "lib/materials" as m;

seed(6);
add(masonry::low_wall([1.1, 1.05, 0.8, 0.45, 0.25, 0.45, 0.85]));
add(masonry::damp([
    masonry::heap(0.62, 0.36, 10).move(0.45, 0, 0.28),
    masonry::flag(0.55, 0.13, 0.56).turn(-38, 12, 0).move(0.2, 0.2, -0.45),
], 0.35).paint(m::STONE).tint(0.85));
add([[-1.1, 0.22, 0.3], [-1.15, 0.92, 0.05], [1.2, 0.21, -0.3]].map(|at| masonry::moss(0.36).move(at)));
add(footprint(3, 0.7));
