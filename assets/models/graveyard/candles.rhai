// Votive candles on and about a flat stone, sunk in a bank of earth.
version(1);
import "lib/goods" as goods;
import "lib/masonry" as masonry;
import "lib/materials" as m;
import "lib/soil" as soil;

seed(5);
add(masonry::flag(0.55, 0.24, 0.42).turn(5, 15, -4).move(0, -0.04, -0.05).paint(m::GRAVE_STONE).tint(0.55)
    .fade([0, 0.09, 0], [0, 0, 0], 0.4));
add(loft([[1.05, -0.02], [0.62, 0.05]].map(|ring| masonry::blot(ring[0], ring[0] * 0.85, 8).map(|at| [at[0], ring[1], at[1] - 0.04])))
    .crease(80).paint(soil::LOAM).tint(0.5));
add([[-0.27, 0.1], [-0.12, 0.18], [0.1, 0.16], [0.28, 0.02], [0.26, -0.2], [-0.28, -0.16], [-0.02, -0.27]]
    .map(|at| soil::clod(random(0.12, 0.19)).tint(0.7).move(at[0], 0.04, at[1])));
add([soil::tuft(0.24).move(-0.33, 0, -0.08), soil::tuft(0.18).move(0.14, 0, -0.32)]);
for at in [[0, 0.09, -0.1, 0.36], [0.14, 0.09, 0, 0.24], [-0.15, 0.09, -0.04, 0.2], [-0.03, 0.09, 0.07, 0.12], [0.36, 0, 0.12, 0.18], [0.24, 0, 0.27, 0.1],
    [-0.36, 0, 0.18, 0.15], [-0.1, 0, 0.33, 0.08], [0.34, 0, -0.25, 0.26]] {
    add(goods::candle(random(0.035, 0.05), at[3]).move(at[0], at[1] * 0.7, at[2]));
}
add(lamp("#FFB060", 2.2, 3.5, 0.3, #{ casts_shadow: false }).move(0, 0.8, 0.1));
