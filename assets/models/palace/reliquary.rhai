// A hearth's stolen warmth, caged in gilt on a marble stand.
version(1);
import "lib/crypt" as crypt;
import "lib/gothic" as gothic;
import "lib/palace" as palace;

seed(11);
add(gothic::panelled_pier(1.0, 1.0).paint(palace::MARBLE).tint(0.75));
add([
    tube(curve([[0, 1.0, 0.25, 0.04], [0, 1.4, 0.46, 0.035], [0, 1.85, 0.32, 0.03], [0, 2.15, 0, 0.03]], 6), 4).around(6),
    crypt::band(0.42, 0.5, 1.5, 12),
    gothic::pinnacle(0.2, 0.5).move(0, 2.1, 0),
].paint(palace::GILT));
add([gothic::shard(0.55, 0.3, 0, 0), gothic::shard(0.45, 0.3, 180, 0)].move(0, 1.5, 0).paint(palace::WARMTH));
add([crypt::glow("#FFA050", 7, 6).move(0, 2, 0.9), footprint(1, 1)]);
