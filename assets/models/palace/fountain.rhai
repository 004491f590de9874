// A black marble fountain 4.4 m across, whose jets froze as they fell.
version(1);
import "lib/crypt" as crypt;
import "lib/gothic" as gothic;
import "lib/palace" as palace;

seed(9);
add([
    gothic::basin().scale(1.45),
    gothic::octagon([[0.55, 0.2], [0.3, 0.6], [0.25, 1.3], [0.95, 1.65], [1.0, 1.8], [0.85, 1.8], [0.3, 1.7]]),
].paint(material("#3A404C", #{ roughness: 0.6, grain: 0.7, grain_size_m: 0.16, wear: 1.1, gathers: 0.25 })));
add(gothic::liquid().scale(1.45).paint(material("#14283C", #{
    roughness: 0.2, grain: 0.8, grain_size_m: 0.3, emission: "#2C78B8", glow: 0.1, emission_cover: 0.3, wear: 0, gathers: 0,
})));
add(crypt::shards(1.6, 8).move(0, 1.7, 0).paint(crypt::ICE).tint([0.4, 0.48, 0.56]));

// Icicles hang from the bowl's lip, and stumps of ice grow up to meet the longest.
for i in 0..26 {
    let drop = if i % 3 == 0 { random(0.95, 1.25) } else { random(0.3, 0.75) };
    let ice = [lathe([[0, -drop], [0.025 + drop * 0.025, -drop * 0.45], [0.06 + drop * 0.05, -0.06], [0.04, 0.04]], 4).crease(10)
        .turn(0, random(0, 90), 0).turn(-10, 0, 0).move(0, 1.78, 1)];
    if i % 3 == 0 {
        ice.push(lathe([[0.2, 0], [0.07, 0.1], [0, random(0.25, 0.45)]], 5).crease(10).move(0, 0.34, 1.25));
    }
    add(ice.turn(0, i * 360.0 / 26 + jitter(4), 0).paint(crypt::ICE).tint(random(0.5, 0.9)));
}
add([crypt::band(0.8, 0.9, 1.82, 8).turn(0, 22.5, 0).paint(palace::GILT), crypt::glow("#8CC4F8", 2, 5).move(0, 4, 0), footprint(2.25)]);
