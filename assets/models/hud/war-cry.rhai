// The war cry's icon: a gold-banded horn and the rings of its blast, against crimson.
version(1);
floating();
import "lib/emblems" as emblems;
import "lib/ornament" as ornament;

add(ornament::backing("#A81428", [0.04, 0.04, 0.04], [0.05, 0.05], 0.3));

let horn = curve([[-0.185, -0.02, 0, 0.01], [-0.165, -0.11, 0, 0.022], [-0.085, -0.135, 0, 0.036], [-0.015, -0.075, 0, 0.05],
    [0.03, 0, 0, 0.074]], 17);
add(tube(horn, 12).scale(1, 1, 0.6).paint(emblems::IVORY).fade([0, 0, 0], [-0.2, -0.1, 0], [0.7, 0.52, 0.34]));
// Each is a band's place along the horn, and its half width.
for band in [[0, 0.012], [6, 0.008], [11, 0.01], [15, 0.02]] {
    let from = horn[band[0]];
    let to = horn[band[0] + 1];
    add(lathe([[to[3], -band[1]], [to[3] + 0.008, -band[1] * 0.6], [to[3] + 0.012, band[1]], [to[3], band[1] * 1.3]], 12)
        .aim(mix(from, to, 0.5).extract(0, 3), to.extract(0, 3)).scale(1, 1, 0.6).paint(emblems::GOLD));
}
for ring in [[0.1, 0.013, 1.2], [0.15, 0.013, 0.8], [0.2, 0.012, 0.5]] {
    add(emblems::sweep([14, 106], [ring[0], ring[0]], [0, ring[1], ring[1], 0]).move(0.015, -0.01, -0.04)
        .paint(emblems::light("#FFD8A0", ring[2])));
}
