// A pyre of leaning logs in a ring of stones.
version(1);
import "lib/masonry" as masonry;
import "lib/materials" as m;
import "lib/timber" as timber;

seed(4);
add(timber::ash_bed(2.2, 2.2));
for i in 0..10 {
    add(masonry::stone([random(0.62, 0.78), random(0.28, 0.4), 0.36]).turn(jitter(10), jitter(14), jitter(8)).move(0, 0.06, 1.1).fade([0, 0, 1.25], [0, 0, 0.95], 0.3).turn(0, i * 36, 0)
        .paint(m::STONE).tint(0.6));
}
for i in 0..7 {
    add(timber::brand([0, 0, random(0.7, 0.85)], [jitter(0.15), random(1.1, 1.5), -0.08], random(0.15, 0.21)).turn(0, i * 51.4, 0));
}
add([fire(0.7, 2.4).move(0, 0.2, 0), lamp("#FF9A3C", 28, 12, 0.5).move(0, 2.0, 0), footprint(1.3)]);
