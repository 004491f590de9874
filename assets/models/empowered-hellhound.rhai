// A hound of the frost, in iron. From above it is two dark curled horns ahead of a slate back ridged with ice. It borrows the hellhound's clips.
version(1);
import "lib/armour" as armour;
import "lib/hound" as hound;

let hide = material("#7C889C", #{ roughness: 0.8, grain: 0.4, grain_size_m: 0.1, wear: 0.3, emission: "#B8D4FF", glow: 0.04, gathers: 0 });
let iron = material("#706A66", #{ metallic: 0.35, roughness: 0.42, grain: 0.4, grain_size_m: 0.14, wear: 1.2 });
let ice = material("#2C68B0", #{ roughness: 0.3, grain: 0.3, grain_size_m: 0.15, wear: 0.6, emission: "#1478FF", glow: 0.4, gathers: 0 });
let frost = material("#184868", #{ emission: "#20A0FF", glow: 1.4, wear: 0, gathers: 0 });
let size = 1.08;

fn crystal(radius, long) {
    lathe([[radius * 0.55, 0], [radius, long * 0.42], [0, long]], 4).crease(10).turn(0, 45, 0)
        .fade([0, long * 0.7, 0], [0, 0, 0], [0.25, 0.4, 0.65])
}

hound::joints(size);
let parts = [hound::skull(frost), hound::trunk(hide, frost), hound::legs(hide), hound::tail(hide, crystal(0.08, 0.3).paint(ice))];

parts.push(tube(curve([[0.11, 1.15, 0.78, 0.09], [0.27, 1.3, 0.68, 0.115], [0.46, 1.22, 0.54, 0.11], [0.56, 0.98, 0.62, 0.09],
    [0.58, 0.9, 0.86, 0.07], [0.56, 1.04, 1.04, 0.045], [0.62, 1.2, 1.08, 0]], 11), 5).crease(50)
    .paint(hound::SKULL).tint([0.3, 0.28, 0.28]).fade([0.6, 0, 0], [0.1, 0, 0], 0.3).bind("head").both());

// The ridge: each crystal's joint, root, tip and radius.
for it in [
    ["chest", [0, 1.05, 0.2], [0, 1.42, -0.14], 0.065], ["ribs", [0, 1, -0.06], [0, 1.3, -0.42], 0.055],
    ["hips", [0, 0.9, -0.46], [0, 1.12, -0.68], 0.045],
] {
    parts.push(crystal(it[3], distance(it[1], it[2])).aim(it[1], it[2]).paint(ice).bind(it[0]));
}
for it in [[[0.1, 1.05, 0.16], [0.28, 1.3, -0.2], 0.055], [[0.26, 0.98, 0.16], [0.52, 1.18, -0.08], 0.05]] {
    parts.push(crystal(it[2], distance(it[0], it[1])).aim(it[0], it[1]).paint(ice).bind("chest").both());
}

parts.push([
    armour::dome(0.21, 6, iron, armour::IRON).turn(0, 0, -52).move(0.33, 0.96, 0.29).bind("chest"),
    lathe([[0.17, 0], [0.12, 0.08], [0, 0.11]], 5).crease(25).turn(0, 0, -58).move(0.2, 0.8, -0.5).paint(iron).bind("thigh_l"),
].both());
parts.push(lathe([[0.22, -0.06], [0.23, 0.02], [0.17, 0.07]], 7).turn(90, 0, 0).move(0, 0.98, 0.5).paint(iron).bind("neck"));
add(parts.scale(size));
