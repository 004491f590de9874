// A great fire basket that leans out from a wall on an iron bracket, above head height.
version(1);
import "lib/crypt" as crypt;
import "lib/goods" as goods;

seed(7);
add([
    block([0.34, 2.5, 0.16], 0.03).move(0, 1.2, 0),
    tube(curve([[0, 1.0, 0, 0.07], [0, 1.3, 0.5, 0.07], [0, 1.95, 0.75, 0.1]], 5), 5),
    tube([[0, 2.2, 0, 0.05], [0, 2.05, 0.5, 0.05]], 4),
].paint(crypt::BLACK_IRON));
add([goods::fire_bowl(0.55, 7).move(0, 1.9, 0.75), crypt::glow("#FF8838", 34, 10).move(0, 3, 1.9)]);
