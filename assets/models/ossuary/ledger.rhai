// A grave's slab let into the floor, carved with a sword.
version(1);
import "lib/crypt" as crypt;
import "lib/gothic" as gothic;

seed(7);
add([
    block([1.0, 0.14, 1.9], 0.03, 0.02).move(0, -0.025, 0).tint(0.42),
    block([0.07, 0.03, 1.66]).move(0.39, 0.045, 0).both().tint(0.7),
    [-0.8, 0.8].map(|z| block([0.72, 0.03, 0.07]).move(0, 0.045, z)).tint(0.7),
    gothic::sword().scale(1.4, 1.4, 0.7).turn(-90, 0, 0).move(0, 0.048, 0.7).tint(0.85),
].paint(crypt::VAULT_STONE));
