// A squat bell tower 3.6 m square, open on every side round a great bell that is lit from below.
version(1);
import "lib/town" as town;
import "lib/gothic" as gothic;
import "lib/goods" as goods;
import "lib/masonry" as masonry;
import "lib/materials" as m;
import "lib/timber" as timber;

seed(12);
joint("tower", "", [0, 0, 0]);
joint("bell", "tower", [0, 3.7, 0]);
add(masonry::damp([0, 90, 180, 270].map(|yaw| [
    masonry::wall(4.0, [0.6, 0.6], [1.1, 0.42, 0.9], []).move(0, 0, 1.6),
    masonry::arch(1.1, 0.7, 3.1, 0.34, 0.6).move(0, 0, 1.55).tint(1.25),
    [0, 1, 2, 3, 4, 5].map(|i| masonry::stone([0.72, 0.72, 0.72]).turn(0, jitter(3), 0).move(1.6, 1.0 + i * 0.72, 1.6)),
    masonry::buttress(0.6, 2.6, 0.8).move(0, 0, 2.6).turn(0, 45, 0),
    masonry::spans(-2.1, 2.1, 4).map(|span| masonry::stone([span[1], 0.3, 0.8]).move(span[0], 5.05, 1.65)),
    gothic::pinnacle(0.6, 1.3).move(1.7, 5.2, 1.7),
].turn(0, yaw, 0)), 1.4).paint(town::WET_STONE));
add([0, 1, 2, 3, 4, 5].map(|i| masonry::weathered(masonry::squared([[1.7 - i * 0.28, 0], [1.36 - i * 0.27, 0.62]]))
    .move(0, 5.15 + i * 0.55, 0)).paint(m::VERDIGRIS));
add([gothic::cross(0.12).move(0, 8.4, 0).paint(m::BRONZE), block([2.6, 0.6, 2.6]).move(0, 0.3, 0).paint(m::ASH)]);
add(timber::beam([-1.6, 3.75, 0], [1.6, 3.75, 0], 0.34));
add(town::bell().scale(1.9).move(0, 1.75, 0).tint(1.3).bind("bell"));
add(masonry::ivy([[-1.7, 0.6, 2.05], [-1.55, 1.8, 2.0], [-1.7, 3.0, 2.0], [-1.4, 4.2, 1.95]], 40, 0.25));
add([-0.8, 0.8].map(|x| goods::fire_bowl(0.28, 4).move(x, 0.7, 1.8)));
clip("idle", 4, #{ looped: true }, [[0, #{ bell: [6, 0, 0] }], [0.5, #{ bell: [-6, 0, 0] }]]);
add([lamp("#FF9A3C", 18, 10, 0.4).move(0, 1.9, 2.7), footprint(4.8, 4.8)]);
