// A leaning headstone with a cut cross, and its grave toward +Z.
version(1);
import "lib/masonry" as masonry;
import "lib/materials" as m;
import "lib/soil" as soil;

let slab = union([box([0.64, 0.9, 0.17], 0.02).move(0, 0.3, 0), cylinder(0.27, 0.17, 0.02).turn(90, 0, 0).move(0, 0.77, 0)])
    .cut(union([box([0.08, 0.52, 0.08]).move(0, 0.6, 0.09), box([0.32, 0.08, 0.08]).move(0, 0.7, 0.09)]))
    .slice([0.27, 0.68, 0], [1, 0.8, 0.3]);
add(masonry::damp([slab.mesh(0.012, 170).crease(35).turn(-7, 0, 4), masonry::stone([0.85, 0.28, 0.38]).move(0, 0.02, 0)], 0.6).paint(m::GRAVE_STONE));
add(soil::mound(0.84, 0.12, 1.6, 19).move(0, 0, 0.95));
add(footprint(0.85, 0.4));
