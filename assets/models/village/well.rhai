// A stone well under a little shingled roof.
version(1);
import "lib/masonry" as masonry;
import "lib/materials" as m;
import "lib/timber" as timber;

seed(4);
for course in [[0.08, 0.44, 0.3], [0.44, 0.32, 0.28], [0.67, 0.17, 0.4]] {
    for i in 0..8 {
        let piece = if course[0] > 0.5 { masonry::stone([0.7, course[1], course[2]]) } else { masonry::ashlar(0.68, course[1], course[2]) };
        add(masonry::damp(piece.move(0, course[0] + jitter(0.012), 0.72).turn(0, i * 45 + course[0] * 62, 0), 0.6).paint(m::STONE));
    }
}
add(lathe([[0.68, 0], [0.68, 0.25]], 8).paint(material("#14222C", #{ roughness: 0.08 })));
add([
    timber::beam([0.8, 0.6, 0], [0.78, 2.25, 0], 0.16).both(),
    timber::beam([-1.1, 2.27, 0], [1.1, 2.27, 0], 0.13),
    tube([[-0.95, 1.4, 0, 0.07], [0.95, 1.4, 0, 0.07]], 6).paint(m::WOOD_X),
    [tube([[-0.2, 1.4, 0, 0.11], [0.2, 1.4, 0, 0.11]], 7), tube([[0, 1.4, 0.1, 0.02], [0, 0.25, 0.1, 0.02]], 4)].paint(m::STRAW),
    tube([[0.97, 1.42, 0, 0.025], [1.0, 1.15, 0.12, 0.025], [1.2, 1.15, 0.12, 0.025]], 4).paint(m::IRON),
    lathe([[0.12, 0], [0.17, 0.28], [0.14, 0.28], [0.11, 0.08]], 7).move(0.3, 0.75, 0.68).paint(m::WOOD_Y).tint(1.4),
]);
for i in 0..12 {
    if i == 3 { continue; }
    add(block([0.33, 0.045, random(0.58, 0.7)], 0, 0.012).move(i % 6 * 0.345 - 0.86, 0, 0.33).turn(36 + jitter(3), i / 6 * 180, 0).move(0, 2.3, 0)
        .paint(m::WOOD_Z).tint(random(0.9, 1.6)));
}
add(footprint(1.0));
