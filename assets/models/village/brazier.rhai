// An iron fire basket on three legs.
version(1);
import "lib/goods" as goods;
import "lib/materials" as m;

add([
    lathe([[0.08, 0.66], [0.28, 0.74], [0.4, 0.92], [0.45, 0.94], [0.44, 0.99], [0.36, 0.96]], 10),
    [0, 120, 240].map(|yaw| tube(curve([[0, -0.08, 0.42, 0.05], [0, 0.14, 0.3, 0.04], [0, 0.45, 0.13, 0.04], [0, 0.8, 0.3, 0.04]], 6), 4).turn(0, yaw, 0)),
    [0, 1, 2, 3, 4, 5].map(|i| tube([[0, 0.88, 0.39, 0.035], [0, 1.08, 0.48, 0.032], [0, 1.25, 0.43, 0]], 4).turn(0, i * 60, 0)),
    goods::hoop(0.19, 0.42, 0.07, 6),
].paint(m::IRON));
add(ellipsoid(0.36, 0.13, 0.36).noise(0.04, 0.1).mesh(0.025, 70).move(0, 0.97, 0).paint(m::EMBERS));
add([fire(0.28, 0.85).move(0, 1.0, 0), lamp("#FF9A3C", 12, 8, 0.4).move(0, 1.7, 0), footprint(0.42)]);
