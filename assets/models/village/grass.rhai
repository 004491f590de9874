// A tuft of dry grass.
version(1);
import "lib/materials" as m;
import "lib/timber" as timber;

seed(2);
for i in 0..41 {
    let out = sqrt(i / 40.0);
    let green = random(0, 1);
    add(timber::stalk(mix(0.46, 0.17, out) * random(0.75, 1.2), mix(0.04, 0.26, out) * random(0.7, 1.3), 0.017).turn(0, jitter(35), 0)
        .move(0, 0, out * 0.16).turn(0, i * 137.5 % 360, 0).paint(m::STRAW).tint(mix([0.8, 0.8, 0.8], [0.36, 0.52, 0.42], green)).fade([0, 0.3, 0], [0, -0.1, 0], 0.5));
}
