// A gateway 6 m wide along X: two piers with fire bowls, and their leaves burst open toward -Z.
version(1);
import "lib/goods" as goods;
import "lib/masonry" as masonry;
import "lib/materials" as m;
import "lib/timber" as timber;

seed(4);

/// Boards that hang from the Y axis along +X, as tall as `heights`, on iron straps.
fn leaf(heights) {
    let parts = [timber::beam([0, 0, 0], [0, 2.3, 0], 0.18)];
    for (tall, i) in heights {
        parts.push(timber::plank(tall, 0.27).scale(1, 2, 1).turn(90, 0, 0).turn(0, 0, 90 + jitter(1.5)).move(0.23 + i * 0.28, tall / 2 + 0.05, jitter(0.012))
            .paint(m::WOOD_Y).tint(random(0.9, 1.6)).fade([0, tall * 0.4, 0], [0, tall, 0], if tall < 1.6 { 0.2 } else { 0.9 }));
    }
    for strap in [[0.45, heights.len() * 0.28], [1.6, 1.15]] {
        parts.push(plate([[-0.1, -0.07], [strap[1] - 0.2, -0.05], [strap[1] - 0.15, -0.11], [strap[1], 0], [strap[1] - 0.15, 0.11], [strap[1] - 0.2, 0.05], [-0.1, 0.07]], 0.15, 0.012)
            .move(0, strap[0], 0).paint(m::IRON));
    }
    parts + [timber::spar([0.1, 1.5, 0], [1.3, 0.55, 0], 0.17).paint(m::WOOD_X)]
}

let shield = [
    plate([[0, -0.36], [0.22, -0.14], [0.27, 0.28], [-0.27, 0.28], [-0.22, -0.14]], 0.08, 0.025).paint(m::RED_CLOTH),
    goods::device(0.25).scale(0.4).move(0, 0.01, 0).paint(m::OCHRE_CLOTH),
];
for x in [-3.2, 3.2] {
    add([
        masonry::damp([masonry::pier(1.1, 2.6, 6), masonry::stone([0.72, 0.16, 0.72]).move(0, 2.65, 0)], 1.2).paint(m::STONE),
        shield.move(0, 1.75, 0.47),
        goods::fire_bowl(0.45, 6).move(0, 2.7, 0),
        lamp("#FF9A3C", 12, 9, 0.4, #{ casts_shadow: false }).move(0, 3.8, 0.7),
        footprint(1.1, 1.1),
    ].move(x, 0, 0));
}
add(leaf([2.2, 2.25, 2.15, 2.2, 1.9, 1.4, 1.1]).turn(-5, 0, -3).turn(0, 72, 0).move(-2.85, 0, -0.6));
add(leaf([2.2, 2.1, 2.2, 1.75, 1.2, 0.8]).turn(-10, 0, -5).turn(0, 104, 0).move(2.85, 0, -0.6));
add([[2.1, -1.3, 50], [1.8, -1.8, 110]].map(|at| timber::plank(1.1, 0.25).turn(0, at[2], 2).move(at[0], 0.04, at[1])).paint(m::WOOD_Z).tint(0.8));
add([[72, -2.85, 2.0], [104, 2.85, 1.7]].map(|at| footprint(at[2], 0.3).move(at[2] / 2, 0, 0).turn(0, at[0], 0).move(at[1], 0, -0.6)));
