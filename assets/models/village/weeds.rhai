// A rosette of dock leaves with rusty seed stalks.
version(1);
import "lib/materials" as m;

seed(4);
for i in 0..15 {
    let long = mix(0.2, 0.42, i / 14.0) * random(0.85, 1.15);
    let rise = mix(0.26, 0.09, i / 14.0);
    add(tube([[0, -0.04, 0, 0], [0, rise, long * 0.55, long * 0.19, 0.012], [jitter(0.05), rise * 0.8, long, 0]], 3).crease(30)
        .turn(0, i * 137.5 % 360, 0).paint(m::LEAF).tint(if i % 5 == 4 { [1.5, 0.95, 0.7] } else { random(0.75, 1.3) }));
}
for i in 0..6 {
    let tall = random(0.42, 0.68);
    add(tube([[0, -0.15, 0, 0.012], [0, tall * 0.62, 0.08, 0.01], [0, tall * 0.72, 0.1, 0.032], [0, tall, 0.19, 0]], 3).crease(180)
        .turn(0, i * 60 + jitter(25), 0).paint(m::STRAW).tint(0.5).fade([0, 0.2, 0], [0, 0.45, 0], [1.2, 0.55, 0.5]));
}
