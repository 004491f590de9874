// A family vault, 4 by 4.5 m, with pinnacled corners, a stone roof and a barred door toward +Z.
version(1);
import "lib/goods" as goods;
import "lib/gothic" as gothic;
import "lib/masonry" as masonry;
import "lib/materials" as m;

seed(7);
let size = [0.8, 0.42, 0.4];
let stones = [
    masonry::spans(-2.0, 2.0, 4).map(|span| masonry::stone([span[1] + 0.02, 0.4, 4.3]).move(span[0], 0.04, -0.1)),
    masonry::stone([1.9, 0.28, 0.6]).move(0, -0.02, 2.2),
    masonry::wall(3.0, [2.3, 2.3], size, [[0, 0.6, -1, 1.5]]).move(0, 0, 1.6).tint(0.85),
    masonry::wall(3.0, [2.3, 2.3], [1.1, 0.6, 0.4], []).move(0, 0, -1.8).tint(0.85),
    [-1, 1].map(|side| [
        masonry::wall(3.2, [2.3, 2.3], [0.95, 0.5, 0.4], []).tint(0.85),
        [-0.68, 0.68].map(|x| gothic::niche(0.3, 0.8, 0.07).move(x, 0.75, 0.24)),
        masonry::buttress(0.3, 2.1, 0.32).move(0, 0, 0.17),
    ].turn(0, side * 90, 0).move(side * 1.45, 0, -0.1)),
    [-1.52, 1.52].map(|x| block([0.56, 0.18, 3.5], 0.04, 0.02).move(x, 2.36, -0.1)),
    lathe([[0.11, 0.2], [0.11, 0.4], [0.07, 0.46], [0.07, 1.4], [0.13, 1.55]], 6).move(0.78, 0, 1.95).both(),
];
for z in [1.66, -1.86] {
    stones.push([
        plate([[-1.5, 2.25], [1.5, 2.25], [0, 3.6]], 0.36).tint(0.7),
        [0, 1].map(|i| masonry::stone([1.05, 0.17, 0.56]).move(0.48 + i, 0, 0)).turn(0, 0, -41).move(0, 3.72, 0).both(),
        [
            masonry::stone([0.68, 0.6, 0.68]).move(0, 0.4, 0),
            [0, 1, 2].map(|i| masonry::stone([0.54, 0.64, 0.54]).move(0, 0.98 + i * 0.62, 0)),
            block([0.68, 0.13, 0.68], 0.03, 0.02).move(0, 2.58, 0),
            gothic::pinnacle(0.5, 1.0).move(0, 2.63, 0),
        ].move(1.6, 0, 0).both(),
    ].move(0, 0, z));
}
stones.push(gothic::cross(0.16).scale(0.75).move(0, 3.7, 1.7));
add(masonry::damp(stones, 1.3).paint(m::GRAVE_STONE));

let roof = [block([3.1, 0.06, 2.0]).move(0, -0.06, 1.0).tint(0.3)];
for row in 0..5 {
    for span in masonry::spans(-1.55, 1.55, 6 + row % 2) {
        roof.push(masonry::weathered(block([span[1] - 0.02, 0.06, 0.5], 0, 0.02)).turn(-9 + jitter(2), jitter(2), 0).move(span[0], 0.03, 0.22 + row * 0.42 + jitter(0.02)));
    }
}
add([90, -90].map(|yaw| roof.turn(36, yaw, 0)).move(0, 3.58, -0.1).paint(m::SLATE).fade([0, 3.3, 0], [0, 2.3, 0], [0.7, 0.85, 0.6]));
add(tube([[0, 3.63, -1.7, 0.1], [0, 3.63, 1.5, 0.1]], 5).crease(30).paint(m::VERDIGRIS));
add([-1.3, -0.9, -0.5, -0.1, 0.3, 0.7, 1.1].map(|z| gothic::spike(0.36).turn(0, 90, 0).move(0, 3.66, z)));

add(block([1.5, 2.3, 0.06]).move(0, 1.3, 1.42).paint(material("#14202A", #{ emission: "#48B8F0", glow: 0.35, emission_cover: 0.6, grain_size_m: 0.9, wear: 0 })));
add([-0.48, -0.24, 0.0, 0.24, 0.48].map(|x| gothic::spike(1.95 - abs(x) * 0.7).move(x, 0.22, 1.72)));
add([[0.5, 1.1, 1.4].map(|y| block([1.2, 0.06, 0.06]).move(0, y, 1.72)).paint(m::IRON), [-0.36, -0.12, 0.12, 0.36].map(|x| gothic::ring(0.1).move(x, 1.25, 1.72))]);
add(goods::skull(200).scale(0.42).turn(-20, 0, 0).move(0, 3.02, 1.88).paint(m::BONE).tint(0.6));
add([[1.08, 1.93, 0.28], [1.2, 2.0, 0.15], [-1.1, 1.95, 0.22]].map(|at| goods::candle(0.045, at[2]).move(at[0], 0.24, at[1])));
add([masonry::ivy([[-1.5, 0.2, 2.05], [-1.6, 1.0, 1.98], [-1.45, 1.8, 1.98], [-1.2, 2.5, 1.95]], 44, 0.2), footprint(4, 4.4).move(0, 0, -0.05)]);
