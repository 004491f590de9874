// A stack of crossed ingots, the top ones still hot.
version(1);
import "lib/crypt" as crypt;
import "lib/masonry" as masonry;
import "lib/materials" as m;

seed(7);
let ingot = masonry::squared([[0.15, 0], [0.12, 0.17], [0.1, 0.19]]).scale(4, 1, 1);
for layer in 0..5 {
    for i in 0..if layer == 4 { 2 } else { 3 } {
        add(ingot.turn(0, jitter(4), 0).move(jitter(0.05), layer * 0.19, (i - 1) * 0.4).turn(0, layer % 2 * 90, 0)
            .paint(if layer == 4 && i == 0 { crypt::HEAT } else if chance(0.4) { m::BRONZE } else { m::IRON }).tint(random(0.6, 1)));
    }
}
add([ingot.turn(0, 35, 0).move(0.5, 0, 0.95).paint(m::IRON), footprint(1.25, 1.25)]);
