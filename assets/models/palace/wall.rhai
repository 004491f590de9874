// Three metres of marble wall along X, 4.3 m high, with two lancets of ice under a gilt star.
version(1);
import "lib/crypt" as crypt;
import "lib/gothic" as gothic;
import "lib/masonry" as masonry;
import "lib/palace" as palace;

seed(1);
add([
    crypt::frame(4.3),
    [0, 1, 2, 3, 4].map(|row| masonry::spans(-1.5, 1.5, 2 + row % 2)
        .map(|span| masonry::ashlar(span[1], 0.74, 0.5).move(span[0], 0.72 + row * 0.74, 0))).tint(0.8),
    gothic::niche(0.42, 1.6, 0.09).move(0.56, 0.7, 0.29).both(),
    gothic::pinnacle(0.56, 1.3).move(-1.5, 4.4, 0),
].paint(palace::MARBLE));
add(plate(gothic::lancet(0.35, 1.6), 0.06).move(0.56, 0.72, 0.3).both().paint(crypt::DEEP_ICE));
add([palace::star(0.42).move(0, 3.3, 0.31), block([2.5, 0.08, 0.16], 0.02).move(0, 0.66, 0.33)].paint(palace::GILT));
add([crypt::icicles(2.5, 10, 0.6).move(0, 4.12, 0.42), crypt::drift(3, 0.24, 1.4, 120).move(0, 0, 0.45)]);
add([crypt::drift(2.7, 0.16, 0.8, 80).move(0, 4.26, 0), footprint(3, 0.9), footprint(0.7, 0.5).move(-1.5, 0, 0.62)]);
