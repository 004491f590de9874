// A basin of acid, and what is left of someone who fell in.
version(1);
import "lib/goods" as goods;
import "lib/gothic" as gothic;
import "lib/materials" as m;

seed(2);
add(gothic::basin().paint(m::CRYPT_STONE).tint([0.82, 0.9, 0.7]));
add(gothic::liquid().paint(material("#30480C", #{ snippet: "acid", gathers: 0, roughness: 0.15, emission: "#A8E030", wear: 0 })));
add([
    goods::skull(220).scale(0.36).turn(-45, 25, 15).move(0.1, 0.28, 0.3),
    [0, 1, 2, 3].map(|i| tube(curve([[0.2, 0.18, 0, 0.028], [0.19, 0.38, 0, 0.026], [0.05, 0.5 - i * 0.03, 0, 0.012]], 4), 4)
        .move(0, 0, -0.05 - i * 0.12).both()),
].turn(0, 30, 0).move(0.35, 0, -0.3).paint(m::BONE));
add([lamp("#A8E030", 7, 7, 0.12, #{ casts_shadow: false }).move(0, 1.2, 0), footprint(1.55)]);
