// Five metres of marble table along X, with a feast's plate frozen to its cloth.
version(1);
import "lib/crypt" as crypt;
import "lib/masonry" as masonry;
import "lib/palace" as palace;

seed(10);
add([
    [-1.65, 0.0, 1.65].map(|x| masonry::stone([1.65, 0.2, 1.4]).move(x, 0.85, 0)),
    [-1.9, 0.0, 1.9].map(|x| masonry::squared([[0.45, 0], [0.4, 0.15], [0.24, 0.3], [0.24, 0.6], [0.45, 0.78]]).move(x, 0, 0)),
].paint(palace::MARBLE).tint(0.75));
add(sheet([[-2.53, 0.4], [-2.5, 0.98], [0, 0.98], [2.5, 0.98], [2.53, 0.4]].map(|at| [-0.4, 0.0, 0.4].map(|z| [at[0], at[1], z])), 0.03)
    .crease(30).paint(palace::VELVET));
for x in [-1.9, -0.7, 0.7, 1.9] {
    add([
        lathe([[0.12, 0], [0.22, 0.05], [0.14, 0.03]], 8).move(x, 0.98, 0.4),
        lathe([[0.08, 0], [0.02, 0.04], [0.02, 0.13], [0.09, 0.2], [0.1, 0.3]], 6).move(x + 0.35, 0.98, jitter(0.2)),
        lathe([[0.12, 0], [0.22, 0.05], [0.14, 0.03]], 8).move(x + jitter(0.1), 0.98, -0.4),
    ].paint(palace::GILT));
}
add([crypt::shards(0.8, 6).move(0, 0.98, 0).paint(crypt::ICE), [-0.7, 0.7].map(|z| crypt::icicles(4.8, 16, 0.55).move(0, 0.8, z))]);
add(footprint(5, 1.4));
