// Three metres of kerb along X, with a chain slung between iron posts. Shots and watchers pass over it.
version(1);
import "lib/crypt" as crypt;
import "lib/masonry" as masonry;

seed(2);
add([crypt::footing(3.1, 0.8), crypt::string_course([[0.36, -0.15], [0.36, 0.14], [0.26, 0.24]], 3)].paint(crypt::BASALT).tint(0.8));
add([
    masonry::squared([[0.17, 0.2], [0.11, 0.3], [0.1, 0.5], [0.15, 0.54], [0, 0.62]]).move(1.38, 0, 0).both(),
    crypt::chain([-1.35, 0.5, 0], [1.35, 0.5, 0], 0.16, 10),
].paint(crypt::BLACK_IRON).tint(1.4));
add(footprint(3, 0.7));
