// Five and a half metres of ribs bound with iron, along X, under a skull with emerald eyes: a door that sinks into the ground.
version(1);
import "lib/crypt" as crypt;
import "lib/goods" as goods;

seed(1);
let bone = material("#C0BCA4", #{ roughness: 0.7, grain: 0.3, wear: 0.2, gathers: 0, emission: "#70E8B0", glow: 0.14 });
for i in 0..12 {
    let x = i * 0.46 - 2.53;
    let tall = 2.15 - abs(x) * 0.2;
    add(tube([[x, -0.1, 0, 0.13], [x, tall * 0.3, 0, 0.085], [x, tall * 0.7, 0, 0.1], [x * 0.95, tall, 0, 0]], 5).crease(80)
        .paint(bone).tint(random(0.8, 1.1)).fade([0, 1.2, 0], [0, 0, 0], 0.45));
}
add([0.4, 1.1].map(|y| block([5.5, 0.15, 0.26], 0.03).move(0, y, 0)).paint(crypt::BLACK_IRON));
add([0, 180].map(|yaw| [
    goods::skull(300).paint(bone),
    lathe([[0, -0.08], [0.085, 0], [0, 0.08]], 5).move(0.17, 0.02, 0.27).both().paint(crypt::EMERALD),
].scale(0.8).turn(-18, 0, 0).move(0, 1.2, 0.18).turn(0, yaw, 0)));
add(lathe([[0, -0.14], [0.17, 0], [0, 0.2]], 4).move(-2.3, 1.12, 0).repeat(2, [0.92, 0, 0]).both().paint(crypt::EMERALD));
