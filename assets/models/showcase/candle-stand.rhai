// A wrought-iron stand of five candles, whose arms throw their shadows across the floor.
version(1);
import "lib/materials" as m;

seed(8);
let wax = material("#E4D4AC", #{ roughness: 0.5, emission: "#FFB060", glow: 0.25, wear: 0.1, gathers: 0 });
let flame = material("#FFE0A0", #{ emission: "#FFB050", glow: 9, wear: 0, gathers: 0 });

let candles = [[0, 1.52, 0, 0.3]];
for i in 0..4 {
    candles.push([0.36 * sin(i * 90 + 20), 1.36, 0.36 * cos(i * 90 + 20), random(0.13, 0.26)]);
}
for at in candles {
    let tall = at[3];
    add([
        lathe([[0.025, -0.05], [0.095, 0], [0.1, 0.025], [0.07, 0.01]], 6).paint(m::IRON),
        [lathe([[0.065, 0], [0.042, 0.04], [0.042, tall], [0.02, tall - 0.01]], 6), tube([[0.04, tall, 0, 0.016], [0.045, tall * 0.4, 0, 0.01]], 4)]
            .turn(0, random(0, 360), 0).paint(wax),
        lathe([[0, 0], [0.028, 0.04], [0, 0.15]], 5).turn(jitter(6), 0, jitter(6)).move(0, tall, 0).paint(flame),
    ].move(at[0], at[1], at[2]));
}
add([
    lathe([[0.02, 0.18], [0.075, 0.3], [0.03, 0.4], [0.028, 0.72], [0.065, 0.78], [0.028, 0.84], [0.028, 1.06], [0.06, 1.12],
        [0.025, 1.2], [0.025, 1.5]], 6),
    [0, 120, 240].map(|yaw| tube(curve([[0, 0.32, 0.02, 0.03], [0, 0.27, 0.2, 0.032], [0, 0.03, 0.31, 0.03], [0, 0.05, 0.42, 0.02]], 7), 4).turn(0, yaw, 0)),
    [20, 110, 200, 290].map(|yaw| tube(curve([[0, 1.14, 0.02, 0.022], [0, 1.04, 0.2, 0.024], [0, 1.14, 0.34, 0.022], [0, 1.33, 0.36, 0.02]], 7), 4).turn(0, yaw, 0)),
].paint(m::IRON));
add([lamp("#E8B870", 8, 8, 0.25, #{ casts_shadow: true }).move(0, 2.3, 0), footprint(0.35)]);
