// A chip of stone, 0.2 m across, for effects to throw.
version(1);
import "lib/materials" as m;

add(lathe([[0, -0.05], [0.1, -0.02], [0.07, 0.04], [0, 0.05]], 5).crease(20).paint(m::STONE));
