// A cluster of crystals 1.2 m high. It is all one material, so that it can be drawn transparent.
version(1);
import "lib/gothic" as gothic;

seed(7);
let shards = [gothic::shard(1.21, 0.2, 6, 200), gothic::shard(0.9, 0.15, 27, 80).move(0.14, 0, 0), gothic::shard(0.78, 0.14, 32, 290).move(-0.14, 0, 0.04)];
for i in 0..8 {
    let long = mix(0.58, 0.22, i / 7.0);
    shards.push(gothic::shard(long, 0.03 + long * 0.13, random(32, 56), 0).move(0, 0, 0.16 + i * 0.025).turn(0, i * 137.5, 0));
}
add(shards.fade([0, 0.9, 0], [0, 0, 0], [0.6, 0.55, 0.95])
    .paint(material("#A8DCFF", #{ roughness: 0.1, emission: "#58B0FF", glow: 0.5, gathers: 0, wear: 0 })));
add(footprint(0.45));
