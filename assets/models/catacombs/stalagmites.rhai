// Stalagmites up to 7 m high, to stand in the depths.
version(1);
import "lib/burial" as burial;

seed(15);
let spikes = [[0, 0, 7, 1.3], [1.3, 0.5, 5, 0.9], [-0.9, 1.0, 4, 0.9], [-0.4, -1.2, 5.6, 0.9]]
    .map(|at| capsule([at[0], -1, at[1]], [at[0] * 1.1, at[2], at[1] * 1.1], at[3], 0.16));
add(union(spikes, 0.3).noise(0.2, [0.8, 0.35, 0.8]).mesh(0.1, 700).crease(40).paint(burial::TUFF).tint(0.5));
add(footprint(1.6));
