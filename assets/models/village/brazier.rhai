// A wide, crowned iron fire bowl on a stone foot.
version(1);
import "lib/goods" as goods;
import "lib/gothic" as gothic;
import "lib/masonry" as masonry;
import "lib/materials" as m;

seed(2);
add(masonry::damp([
    gothic::course(0.2, 0.58, -0.15, 0.13, 6),
    gothic::octagon([[0.42, 0.1], [0.42, 0.2], [0.27, 0.3], [0.22, 0.56], [0.33, 0.64], [0.33, 0.72]]),
], 0.4).paint(m::STONE));
add([45, 135, 225, 315].map(|yaw| tube(curve([[0, 0.12, 0.52, 0.04], [0, 0.3, 0.44, 0.035], [0, 0.55, 0.3, 0.035], [0, 0.86, 0.44, 0.04]], 6), 4).turn(0, yaw, 0)).paint(m::IRON));
add([goods::fire_bowl(0.54, 8).move(0, 0.7, 0), lamp("#FF9A3C", 12, 8, 0.4).move(0, 1.9, 0), footprint(0.55)]);
