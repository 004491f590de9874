// The flank of one span of a bridge, 6 m along X, which hangs 7 m below its origin and faces +Z.
version(1);
import "lib/town" as town;
import "lib/masonry" as masonry;
import "lib/materials" as m;

seed(4);
add([
    masonry::wall(6, [6.7, 6.7], [1.3, 0.7, 0.9], [[0, 1.9, -1, 3.0]]).move(0, -7, 0.5),
    masonry::buttress(1.1, 6.6, 1.3).move(-3, -7, 0.9),
    masonry::spans(-3, 3, 5).map(|span| masonry::stone([span[1], 0.3, 1.5]).move(span[0], -0.12, 0.4)),
].paint(town::WET_STONE).tint(1.2));
add(block([5.8, 6.6, 0.3]).move(0, -3.6, 0.3).paint(m::HOLLOW));
floating();
