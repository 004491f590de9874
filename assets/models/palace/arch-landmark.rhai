// The frame of the great gate: a pointed arch 7 m across between two towers, under a crest of ice.
version(1);
import "lib/crypt" as crypt;
import "lib/gothic" as gothic;
import "lib/masonry" as masonry;
import "lib/palace" as palace;

seed(7);
add([
    masonry::arch(3.4, 0, 2.6, 0.6, 1.1),
    [crypt::tower(1.3, -2.2, 5.2, 9).tint(0.85), gothic::pinnacle(1.3, 2.2).move(0, 5.2, 0)].move(4.4, 0, -0.1).both(),
].paint(palace::MARBLE));
add([crypt::shards(1.8, 7).move(0, 7.6, 0).paint(crypt::ICE), crypt::icicles(1.3, 5, 0.9).move(4.4, 5.2, 0.6).both()]);
add([crypt::glow("#B8DCF8", 14, 9).move(0, 4, 2.6), footprint(1.6, 1.3).move(4.25, 0, -0.1), footprint(1.6, 1.3).move(-4.25, 0, -0.1)]);
