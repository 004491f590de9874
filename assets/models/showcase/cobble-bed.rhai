// Four metres square of cobbles, to be walked on. Beds laid edge to edge continue each other.
version(1);
import "lib/gothic" as gothic;

let cobbles = material(1, #{ maps: "cobbles", tile_m: 4, roughness: 1, displacement_m: 0.16, mortar: 0.6, wear: 0 });

add(gothic::slab(4.0, 4.0, 0.3, 0.5).turn(-90, 0, 0).move(0, -0.1, 0).paint(cobbles));
