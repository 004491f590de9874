// Slag along X, low enough to walk over, for the edge of a pool.
version(1);

seed(2);
let stuff = material("#2E2624", #{ roughness: 0.85, grain: 0.4, wear: 0.7, gathers: 0 });
add([[-0.22, 0.0, 0.4], [0.17, 0.05, 0.46], [0.0, -0.17, 0.22]]
    .map(|at| block([at[2], 0.17, at[2] * 0.7], 0.05, 0.045).turn(jitter(9), jitter(35), jitter(9)).move(at[0], 0.03, at[1])).paint(stuff));
