// An iron grate let into the floor, over a dull bed of coals.
version(1);
import "lib/crypt" as crypt;

seed(7);
let coals = material("#140E0C", #{ grain: 0.8, grain_size_m: 0.14, emission: "#FF6A20", glow: 1.1, emission_cover: 0.5, wear: 0 });
add(block([1.5, 0.06, 0.8]).move(0, 0.012, 0).paint(coals));
add([
    [-0.43, 0.43].map(|z| block([1.7, 0.1, 0.14], 0.02).move(0, 0.025, z)),
    block([0.14, 0.1, 0.76], 0.02).move(0.78, 0.025, 0).both(),
    block([0.1, 0.04, 0.76]).move(-0.57, 0.045, 0).repeat(7, [0.19, 0, 0]),
    block([1.5, 0.04, 0.08]).move(0, 0.05, 0),
].paint(crypt::BLACK_IRON));
add(crypt::glow("#FF9038", 2.2, 4.5).move(0, 1.1, 0));
