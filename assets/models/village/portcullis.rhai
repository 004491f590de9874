// Six metres of spiked iron grating, along X, for a door that sinks into the ground.
version(1);
import "lib/gothic" as gothic;
import "lib/materials" as m;

seed(4);
for i in 0..15 {
    add(gothic::spike(if i % 2 == 0 { 1.15 } else { 0.98 }).scale(2.0).move(i * 0.42 - 2.94, -0.1, 0).tint(mix([1.3, 1.3, 1.3], [1.9, 1.2, 0.8], random(0, 0.8))));
}
add([0.35, 0.95, 1.55].map(|y| block([6.2, 0.14, 0.16], 0.03).move(0, y, 0)).paint(m::IRON).tint([1.5, 1.3, 1.2]));
