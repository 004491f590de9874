// The ice that holds a frozen creature of radius 1 and height 2. From above it is a jagged, pale crown with an open middle.
version(1);
import "lib/gothic" as gothic;

seed(4);
let clear = material("#9CC8E8", #{ snippet: "ice", gathers: 0, roughness: 0.12, wear: 0 });
let rime = material("#C0E4FF", #{ roughness: 0.15, wear: 0, emission: "#58B0FF", glow: 0.22, gathers: 0 });

// Each crystal's length and lean. A splinter leans away from the foot of each.
let crystals = [[0.75, 24], [1.2, 12], [0.6, 34], [1.0, 20], [1.29, 7], [0.7, 30], [1.15, 15], [0.85, 26],
    [1.26, 10], [0.58, 36], [0.98, 16]];
for i in 0..crystals.len() {
    let long = crystals[i][0];
    add([
        gothic::shard(long, 0.1 + long * 0.13, crystals[i][1], jitter(45)).move(0, 0, random(0.82, 0.94))
            .fade([0, long * 0.9, 0], [0, 0, 0], [0.3, 0.55, 0.9]).paint(rime),
        gothic::shard(random(0.36, 0.55), 0.11, random(38, 58), random(0, 50)).move(0.22, 0, 0.92).paint(clear),
    ].turn(0, i * 360.0 / crystals.len() + jitter(6), 0));
}
