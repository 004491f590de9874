// A clustered pillar 4.5 m high: four shafts round a core of drums, between a stepped base and a capital.
version(1);
import "lib/gothic" as gothic;
import "lib/masonry" as masonry;
import "lib/materials" as m;

seed(4);
let shaft = lathe([[0.16, 0.55], [0.16, 0.72], [0.1, 0.82], [0.1, 2.0], [0.145, 2.06], [0.1, 2.12], [0.095, 3.3], [0.13, 3.34],
    [0.1, 3.4], [0.19, 3.66]], 8);
let gable = [plate([[-0.32, 0], [0.32, 0], [0, 0.34]], 0.4, 0.03), plate(gothic::lancet(0.07, 0.04), 0.43).move(0, 0.05, 0).tint(0.35)];
add(masonry::damp([
    masonry::stone([1.2, 0.42, 1.2]).move(0, 0.09, 0),
    gothic::octagon([[0.6, 0.28], [0.6, 0.5], [0.52, 0.58], [0.4, 0.62]]),
    [0, 1, 2, 3, 4].map(|i| gothic::octagon([[0.31, 0], [0.34, 0.025], [0.34, 0.575], [0.31, 0.6]]).move(0, 0.58 + i * 0.6, 0).tint(0.85)),
    [45, 135, 225, 315].map(|yaw| shaft.move(0, 0, 0.35).turn(0, yaw, 0).tint(1.15)),
    gothic::octagon([[0.34, 3.42], [0.44, 3.62], [0.58, 3.68], [0.58, 3.76]]),
    masonry::stone([1.05, 0.18, 1.05]).move(0, 3.83, 0),
    [0, 90, 180, 270].map(|yaw| gable.move(0, 3.9, 0.25).turn(0, yaw, 0)),
    lathe([[0.56, 3.9], [0.5, 4.02], [0.09, 4.34], [0.15, 4.4], [0, 4.5]], 4).crease(10),
], 1.2).paint(m::CRYPT_STONE));
add(footprint(1.2, 1.2));
