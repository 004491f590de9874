// The great gate's two leaves, 7 m along X: ice in gilt ribs, sealed with a star that has an ember for a heart.
version(1);
import "lib/crypt" as crypt;
import "lib/gothic" as gothic;
import "lib/palace" as palace;

seed(8);
add(plate([[0.03, 0], [3.5, 0], [3.5, 3.4], [2.4, 4.4], [0.03, 5.2]], 0.3, 0.05).both().paint(palace::VELVET));
add([0.8, 1.85, 2.9].map(|x| [
    plate(gothic::lancet(0.36, 4.0 - x * 0.5), 0.06).move(x, 0.45, 0.17).paint(crypt::DEEP_ICE),
    gothic::niche(0.42, 4.0 - x * 0.5, 0.07).move(x, 0.42, 0.16).paint(palace::GILT),
]).both());
add([
    block([7, 0.36, 0.46], 0.05).move(0, 0.18, 0),
    block([7, 0.24, 0.52], 0.05).move(0, 2.2, 0),
    block([0.26, 5.2, 0.46], 0.05).move(0, 2.6, 0),
    crypt::band(1.05, 1.25, 0.1, 24).turn(90, 0, 0).move(0, 2.2, 0.28),
    palace::star(1.7).move(0, 2.2, 0.42),
].paint(palace::GILT));
add(lathe([[1.08, 0], [1.08, 0.1]], 18).turn(90, 0, 0).move(0, 2.2, 0.22).paint(palace::VELVET));
add(lathe([[0.38, 0], [0.28, 0.16], [0, 0.24]], 6).crease(10).turn(90, 0, 0).move(0, 2.2, 0.45).paint(palace::WARMTH));
