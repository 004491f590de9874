// A mirror sphere 1.2 m across, held by bronze claws on a carved plinth.
version(1);
import "lib/gothic" as gothic;
import "lib/masonry" as masonry;
import "lib/materials" as m;

seed(2);
let mirror = material("#F4F4F8", #{ metallic: 1, roughness: 0.05, reflective: true, gathers: 0, wear: 0 });

let outline = [[0, -0.6]];
for i in 1..22 {
    outline.push([0.6 * sin(i * 180.0 / 22), -0.6 * cos(i * 180.0 / 22)]);
}
add(lathe(outline + [[0, 0.6]], 44).move(0, 1.6, 0).paint(mirror));

add(masonry::damp([
    gothic::course(0.5, 0.92, -0.1, 0.14, 8).tint(0.85),
    gothic::octagon([[0.7, 0.1], [0.7, 0.24], [0.6, 0.28], [0.6, 0.32], [0.46, 0.38], [0.44, 0.76], [0.52, 0.82],
        [0.62, 0.88], [0.62, 0.96], [0.54, 1.0]]),
    [0, 90, 180, 270].map(|yaw| [
        plate(gothic::lancet(0.1, 0.18), 0.05, 0.015).move(0, 0.42, 0.41).tint(0.35),
        plate([[0.4, 0.12], [0.86, 0.12], [0.86, 0.32], [0.7, 0.42], [0.66, 0.62], [0.5, 0.84], [0.4, 0.84]], 0.18, 0.025).turn(0, 45, 0),
    ].turn(0, yaw, 0)),
], 0.5).paint(m::CRYPT_STONE));
let claw = tube(curve([[0, 0.97, 0.36, 0.08], [0, 1.12, 0.55, 0.07], [0, 1.38, 0.65, 0.05], [0, 1.62, 0.61, 0]], 7), 5);
add([
    lathe([[0.44, 0.98], [0.46, 1.03], [0.36, 1.07], [0.4, 1.14], [0.2, 1.14]], 16),
    [45, 135, 225, 315].map(|yaw| claw.turn(0, yaw, 0)),
].paint(m::BRONZE));
add(footprint(0.9));
