// Black water, 24 m square, for the bed of a gorge. Nobody can stand in it.
version(1);

let water = material("#14282A", #{ roughness: 0.12, grain: 0.6, grain_size_m: [0.4, 1, 3], wear: 0, gathers: 0 });
fn lines() { [-12, -8, -4, 0, 4, 8, 12] }
add(sheet(lines().map(|z| lines().map(|x| [x, 0.3, z])), 0.1).paint(water));
add(footprint(24.2, 24.2));
