// A dead, thorny bush about a metre tall.
version(1);
import "lib/masonry" as masonry;
import "lib/materials" as m;

seed(7);
for i in 0..14 {
    let tall = mix(1.0, 0.35, i / 13.0) * random(0.85, 1.1);
    let reach = mix(0.45, 0.9, i / 13.0);
    let cane = curve([[0, -0.15, 0.05, 0.036], [jitter(0.1), tall * 0.65, reach * 0.25, 0.03], [jitter(0.2), tall, reach * 0.65, 0.023], [jitter(0.35), tall * 0.55, reach, 0.006]], 7);
    let parts = [tube(cane, 3).crease(180)];
    for j in 0..9 {
        let at = mix(cane[1 + j / 2], cane[2 + j / 2], j % 2 * 0.5).extract(0, 3);
        let long = if j % 4 == 1 { 0.26 } else { 0.1 };
        parts.push(lathe([[0.019, 0], [0, long]], 3).turn(random(35, 95), random(0, 360), 0).move(at).tint(1.4));
    }
    add([parts.paint(m::BARK).tint([1.15, 0.9, 0.85]), masonry::ivy([cane[2].extract(0, 3), cane[5].extract(0, 3)], 2, 0.05).tint([1.2, 0.6, 0.6])]
        .turn(0, i * 137.5 % 360, 0).fade([0, 0.6, 0], [0, 0, 0], 0.5));
}
