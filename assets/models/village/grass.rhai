// A tuft of dry grass.
version(1);
import "lib/materials" as m;
import "lib/timber" as timber;

seed(2);
for i in 0..41 {
    let out = sqrt(i / 40.0);
    let green = random(0, 1);
    add(timber::stalk(mix(0.5, 0.22, out) * random(0.75, 1.2), mix(0.08, 0.32, out) * random(0.7, 1.3), 0.021).turn(0, jitter(35), 0)
        .move(0, 0, out * 0.2).turn(0, i * 137.5 % 360, 0).paint(m::STRAW).tint(mix([1.25, 1.2, 1.1], [0.6, 0.82, 0.65], green)).fade([0, 0.3, 0], [0, -0.1, 0], 0.7));
}
