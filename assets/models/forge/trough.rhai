// A stone trough of black water along X, with blades left standing in it.
version(1);
import "lib/crypt" as crypt;
import "lib/gothic" as gothic;
import "lib/masonry" as masonry;
import "lib/materials" as m;

seed(14);
add([
    [-0.6, 0.6].map(|z| masonry::spans(-1.5, 1.5, 3).map(|span| masonry::stone([span[1], 0.75, 0.28]).move(span[0], 0.35, z))),
    masonry::stone([0.3, 0.85, 1.5]).move(1.45, 0.4, 0).both(),
].paint(crypt::BASALT));
add(block([2.7, 0.5, 1]).move(0, 0.32, 0).paint(material("#14242E", #{ roughness: 0.1, emission: "#3C6C90", glow: 0.2, wear: 0 })));
add([-0.9, -0.4, 0.7].map(|x| gothic::sword().scale(1.5).turn(-22, jitter(30), jitter(12)).move(x, 0.1, 0)).paint(m::IRON));
add(footprint(3.2, 1.5));
