// A gateway 6 m wide along X: two gothic piers with fire bowls, and wrought-iron leaves open toward -Z.
version(1);
import "lib/goods" as goods;
import "lib/gothic" as gothic;
import "lib/masonry" as masonry;
import "lib/materials" as m;

seed(4);

/// Bars that hang from the Y axis along +X and rise toward the middle of the way. The bar `lost` is missing.
fn leaf(lost) {
    let parts = [block([0.09, 2.0, 0.09], 0.015).move(0, 1.0, 0)];
    let sweep = [];
    for i in 0..=9 {
        let top = 1.65 + 0.5 * (1 - cos(i * 20)) / 2;
        if i % 3 == 0 { sweep.push([i * 0.24, top - 0.12, 0, 0.042]); }
        if i > 0 && i != lost { parts.push(gothic::spike(top + 0.15).turn(jitter(1.5), 0, jitter(1)).move(i * 0.24, 0.1, 0)); }
        if i % 2 == 0 && i < 9 { parts.push(gothic::ring(0.1).move(i * 0.24 + 0.12, 0.92, 0)); }
    }
    (parts + [tube(curve(sweep, 7), 4), [0.22, 0.79, 1.05].map(|y| block([2.2, 0.055, 0.06]).move(1.08, y, 0))]).paint(m::IRON).fade([0, 1, 0], [0, 0, 0], [1.4, 0.85, 0.6])
}

for x in [-3.2, 3.2] {
    add([
        masonry::damp([
            gothic::panelled_pier(1.1, 2.6),
            [45, 135, 225, 315].map(|yaw| masonry::squared([[0.085, 0], [0.085, 0.16], [0.11, 0.19], [0, 0.6]]).turn(0, 45, 0).move(0, 2.58, 0.6).turn(0, yaw, 0)),
            gothic::octagon([[0.34, 2.58], [0.2, 2.72], [0.2, 2.82]]),
        ], 1.3).paint(m::GRAVE_STONE),
        goods::skull(110).scale(0.32).turn(-15, 0, 0).move(0, 1.6, 0.46).paint(m::BONE).tint(0.6),
        goods::fire_bowl(0.4, 6).move(0, 2.8, 0),
        lamp("#FF9A3C", 12, 9, 0.4, #{ casts_shadow: false }).move(0, 3.8, 0.7),
        footprint(1.1, 1.1),
    ].move(x, 0, 0));
}
add(leaf(0).turn(-3, 72, 0).move(-2.82, 0, -0.5));
add(leaf(6).turn(-9, 0, -4).turn(0, 104, 0).move(2.82, 0, -0.5));
add([[72, -2.82], [104, 2.82]].map(|at| footprint(2.2, 0.25).move(1.1, 0, 0).turn(0, at[0], 0).move(at[1], 0, -0.5)));
