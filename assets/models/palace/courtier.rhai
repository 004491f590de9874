// A hooded courtier, frozen where he stood, with ice grown up his robe.
version(1);
import "lib/crypt" as crypt;
import "lib/gothic" as gothic;
import "lib/palace" as palace;

seed(5);
add([
    gothic::octagon([[0.7, -0.1], [0.7, 0.18], [0.58, 0.28], [0.58, 0.5], [0.66, 0.58], [0.66, 0.66]]).tint(0.7),
    [gothic::robe([0, 1.25, 0.3], 1100), gothic::hood(260).move(0, 1.68, 0.03)].scale(1.2).move(0, 0.66, 0),
].paint(palace::MARBLE));
add(gothic::sword().scale(1.8, 1.5, 1.8).move(0, 0.66, 0.44).paint(palace::GILT));
add([100, 190, 265].map(|yaw| crypt::shards(random(0.9, 1.5), 3).move(0, 0.4, 0.42).turn(0, yaw, 0)).paint(crypt::ICE));
add(footprint(0.7));
