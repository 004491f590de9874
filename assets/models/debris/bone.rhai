// A snapped bone, 0.3 m long, for effects to throw.
version(1);
import "lib/materials" as m;

add(lathe([[0, -0.15], [0.045, -0.13], [0.022, -0.07], [0.02, 0.1], [0, 0.15]], 5).paint(m::BONE));
