// A marble fountain 4.4 m across, whose jets froze as they fell.
version(1);
import "lib/crypt" as crypt;
import "lib/gothic" as gothic;
import "lib/palace" as palace;

seed(9);
add([
    gothic::basin().scale(1.45),
    gothic::octagon([[0.55, 0.2], [0.3, 0.6], [0.25, 1.3], [0.95, 1.65], [1.0, 1.8], [0.85, 1.8], [0.3, 1.7]]),
].paint(palace::MARBLE));
add(gothic::liquid().scale(1.45).paint(crypt::DEEP_ICE));
add([
    crypt::shards(1.6, 8).move(0, 1.7, 0),
    tube(curve([[0, 1.8, 0.7, 0.09], [0, 1.8, 1.05, 0.08], [0, 1.2, 1.25, 0.05], [0, 0.3, 1.3, 0.15]], 6), 5).around(8),
].paint(crypt::ICE));
add([crypt::icicles(0.7, 3, 0.7).move(0, 1.7, 0.92).around(8).turn(0, 22, 0), crypt::glow("#8CC4F8", 7, 7).move(0, 4, 0), footprint(2.25)]);
