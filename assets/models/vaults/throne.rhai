// A stone throne with a fan of ribs for its back and skulls for its arms. It faces +Z.
version(1);
import "lib/crypt" as crypt;
import "lib/goods" as goods;
import "lib/gothic" as gothic;

seed(5);
add([
    block([2.4, 0.3, 1.8], 0.04, 0.03).move(0, 0.1, 0),
    block([1.2, 0.5, 1.1], 0.04).move(0, 0.5, 0),
    block([0.36, 0.95, 1.3], 0.05).move(0.76, 0.72, 0).both(),
    plate(gothic::lancet(0.7, 1.5), 0.3, 0.04).move(0, 0.25, -0.6),
].paint(crypt::VAULT_STONE));
add([block([1.05, 0.08, 0.95], 0.03).move(0, 0.78, 0.05), plate(gothic::lancet(0.45, 0.9), 0.06).move(0, 0.8, -0.43)]
    .paint(crypt::CRIMSON));
add([0, 1, 2, 3].map(|i| tube(curve([[0.4, 1.9 - i * 0.35, -0.7, 0.11], [0.9 + i * 0.18, 2.5 - i * 0.45, -0.75, 0.1],
    [0.7 + i * 0.33, 3.5 - i * 0.5, -0.5, 0]], 6), 5).both()).paint(crypt::OLD_BONE));
add(crypt::laid_skull(0.44).move(0.76, 1.38, 0.45).both());
add([goods::skull(420).paint(crypt::OLD_BONE), lathe([[0, -0.08], [0.085, 0], [0, 0.08]], 5).move(0.17, 0.02, 0.27).both()
    .paint(crypt::EMERALD)].scale(0.8).turn(-18, 0, 0).move(0, 2.85, -0.45));
add([crypt::glow("#20D880", 4, 6).move(0, 3, 1), footprint(2.4, 1.8)]);
