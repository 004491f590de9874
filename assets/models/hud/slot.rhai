// The frame over a skill's icon.
version(1);
floating();
import "lib/ornament" as ornament;

fn square(half) { ornament::divided(ornament::closed([[half, -half], [half, half], [-half, half], [-half, -half]]), 0.08) }

add(ornament::band(square(0.248), 0.048).paint(ornament::IRON).tint(1.25));
add(ornament::wire(square(0.223), 0.016).move(0, 0, 0.006).paint(ornament::GOLD));
let corner = [
    plate([[0.276, 0.276], [0.18, 0.268], [0.15, 0.246], [0.215, 0.215], [0.246, 0.15], [0.268, 0.18]], 0.03, 0.012)
        .paint(ornament::GOLD).tint(0.6),
    ornament::rivet(0.014).move(0.243, 0.243, 0.015).paint(ornament::GOLD),
].move(0, 0, 0.012);
for quarter in 0..4 {
    add(corner.turn(0, 0, quarter * 90));
}
