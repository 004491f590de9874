// A basin of lava, with slabs of crust adrift in it.
version(1);
import "lib/gothic" as gothic;
import "lib/masonry" as masonry;
import "lib/materials" as m;

seed(1);
add(gothic::basin().paint(m::CRYPT_STONE).tint([0.7, 0.62, 0.58]));
add(gothic::liquid().paint(material("#38180C", #{ snippet: "lava", gathers: 0, emission: "#FF5A1F", glow: 3, wear: 0 })));
add(masonry::rubble(0.4, 4, 0.38).move(-0.55, 0.17, -0.45).paint(m::CHAR));
add([lamp("#FF5A1F", 14, 8, 0.25, #{ casts_shadow: false }).move(0, 1.2, 0), footprint(1.55)]);
