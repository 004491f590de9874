// A black crust and etched stones along X, low enough to walk over, for the edge of a pool.
version(1);

seed(2);
let stuff = material("#20241A", #{ roughness: 0.95, grain: 0.9, grain_size_m: 0.07, wear: 0.9, gathers: 0 });
add(ellipsoid(0.52, 0.1, 0.3).noise(0.05, 0.16).mesh(0.03, 70).crease(30).move(0, 0.02, 0).paint(stuff).tint(0.6));
add([[-0.22, 0.0, 0.32], [0.17, 0.08, 0.36], [0.0, -0.2, 0.2]]
    .map(|at| block([at[2], 0.2, at[2] * 0.7], 0.05, 0.06).turn(jitter(16), jitter(35), jitter(16)).move(at[0], 0.06, at[1])).paint(stuff));
