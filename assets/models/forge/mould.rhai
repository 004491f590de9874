// A bed of casting sand let into the floor, 3 m along X, in which five swords cool.
version(1);
import "lib/crypt" as crypt;
import "lib/materials" as m;

seed(8);
let cooling = material("#241410", #{ emission: "#FF7428", glow: 0.9, emission_cover: 0.8, grain_size_m: 0.4, wear: 0, gathers: 0 });
add(block([3, 0.08, 1.9]).move(0, 0.01, 0).paint(m::CHAR));
add([[-0.97, 0.97].map(|z| block([3.2, 0.14, 0.14], 0.03).move(0, 0.03, z)), block([0.14, 0.14, 1.9], 0.03).move(1.53, 0.03, 0).both()]
    .paint(crypt::BLACK_IRON));
for i in 0..5 {
    add([plate([[-0.08, -0.4], [0.08, -0.4], [0.07, 0.6], [0, 0.8], [-0.07, 0.6]], 0.04), block([0.4, 0.07, 0.04]).move(0, -0.42, 0),
        block([0.06, 0.32, 0.04]).move(0, -0.6, 0)].turn(90, 0, 0).move(i * 0.56 - 1.12, 0.05, 0)
        .paint(if i < 3 { cooling } else { m::IRON }));
}
