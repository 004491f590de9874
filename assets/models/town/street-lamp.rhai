// An iron lantern on a post 2.6 m tall, hooded against the rain.
version(1);
import "lib/town" as town;
import "lib/gothic" as gothic;
import "lib/masonry" as masonry;
import "lib/materials" as m;

seed(1);
let flame = material("#50280C", #{ emission: "#FFA040", glow: 4, wear: 0, gathers: 0 });
add(masonry::damp(gothic::octagon([[0.34, -0.15], [0.34, 0.18], [0.24, 0.28], [0.2, 0.62], [0.25, 0.7], [0.1, 0.8]]), 0.5)
    .paint(town::WET_STONE));
add([
    lathe([[0.08, 0.75], [0.055, 1.0], [0.05, 1.6], [0.1, 1.66], [0.05, 1.72], [0.17, 1.92]], 6),
    lathe([[0.27, 2.42], [0.1, 2.58], [0.03, 2.64], [0.06, 2.7], [0, 2.86]], 4).crease(20),
    [45, 135, 225, 315].map(|yaw| tube([[0, 1.9, 0.17, 0.025], [0, 2.43, 0.25, 0.025]], 3).turn(0, yaw, 0)),
].paint(m::IRON));
add(lathe([[0.16, 1.92], [0.24, 2.42]], 4).paint(flame));
add([lamp("#FFA04C", 9, 7, 0.2, #{ casts_shadow: false }).move(0, 2.3, 0.6), footprint(0.34)]);
