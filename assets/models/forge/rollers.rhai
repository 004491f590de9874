// A rolling mill 4 m wide, with a hot slab that runs out of it toward +Z.
version(1);
import "lib/crypt" as crypt;
import "lib/masonry" as masonry;
import "lib/materials" as m;

seed(13);
add(masonry::spans(-2, 2, 4).map(|span| masonry::stone([span[1], 0.5, 2.4]).move(span[0], 0.22, 0.2)).paint(crypt::BASALT));
add([
    plate([[-0.9, 0.4], [0.9, 0.4], [0.6, 1], [0.55, 2.5], [0, 2.9], [-0.55, 2.5], [-0.6, 1]], 0.4, 0.06).turn(0, 90, 0).move(1.45, 0, 0),
    lathe([[0.12, 2.7], [0.12, 3.2], [0.36, 3.2], [0.36, 3.32]], 8).crease(30).move(1.45, 0, 0),
].both().paint(crypt::BLACK_IRON).tint(1.4));
for y in [0.9, 1.9] {
    add(lathe([[0.15, -1.9], [0.15, -1.2], [0.42, -1.15], [0.42, 1.15], [0.15, 1.2], [0.15, 1.9]], 12).crease(35).turn(0, 0, 90)
        .move(0, y, 0).paint(m::IRON));
    add([lathe([[0.46, -0.1], [0.46, 0.1]], 10).crease(30), block([0.16, 0.2, 0.22]).move(0, 0, 0.52).around(10)].turn(0, 0, 90)
        .move(1.85, y, 0).paint(crypt::RUST));
}
add(tube(curve([[0, 1.4, -0.8, 0.8, 0.06], [0, 1.38, 0.4, 0.8, 0.06], [0, 0.55, 1.4, 0.8, 0.06]], 6), 6).paint(crypt::HEAT));
add([crypt::glow("#FF8C40", 12, 9).move(0, 2.2, 1.9), footprint(4, 2.4).move(0, 0, 0.2)]);
