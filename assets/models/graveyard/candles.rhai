// Votive candles on and about a flat stone.
version(1);
import "lib/goods" as goods;
import "lib/masonry" as masonry;
import "lib/materials" as m;

seed(5);
add(masonry::flag(0.55, 0.24, 0.42).turn(0, 15, 0).move(0, -0.03, -0.05).paint(m::GRAVE_STONE).tint(0.7));
for at in [[0, 0.09, -0.1, 0.36], [0.14, 0.09, 0, 0.24], [-0.15, 0.09, -0.04, 0.2], [-0.03, 0.09, 0.07, 0.12], [0.36, 0, 0.12, 0.18], [0.24, 0, 0.27, 0.1],
    [-0.36, 0, 0.18, 0.15], [-0.1, 0, 0.33, 0.08], [0.34, 0, -0.25, 0.26]] {
    add(goods::candle(random(0.035, 0.05), at[3]).move(at[0], at[1], at[2]));
}
add(lamp("#FFB060", 2.2, 3.5, 0.3, #{ casts_shadow: false }).move(0, 0.8, 0.1));
