// Three metres of wall along X, in which one body lies in state under a round arch.
version(1);
import "lib/burial" as burial;
import "lib/crypt" as crypt;
import "lib/masonry" as masonry;

seed(3);
add([
    burial::frame(),
    masonry::spans(-1.5, 1.5, 4).map(|span| masonry::ashlar(span[1], 0.7, 0.86).move(span[0], 0.65, 0)).tint(0.8),
    block([2.7, 0.12, 1.04], 0.03, 0.02).move(0, 1.04, 0).paint(burial::MARBLE),
    burial::round_arch(1.08, 1.45, 0.8, 9).move(0, 1.12, 0),
    plate([[1.5, 1.2], [1.5, 2.66], [0, 2.66], [0, 2.4], [0.9, 2.05]], 0.6).both().tint(0.6),
    block([2.3, 1.3, 0.1]).move(0, 1.7, -0.14).paint(burial::OCHRE),
].paint(burial::TUFF));
add([burial::shrouded().move(0, 1.1, 0.2), [-0.98, 0.98].map(|x| burial::tapers(3, 0.3).move(x, 1.1, 0.36))]);
add(crypt::glow("#FFA458", 8, 7).move(0, 1.9, 1.5));
