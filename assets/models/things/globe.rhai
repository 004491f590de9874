// A health globe. From above it is a glowing drop of blood, quartered by a thin gold cage.
version(1);
floating();

let blood = material("#800404", #{
    roughness: 0.12, wear: 0, grain_size_m: 0.14, emission: "#FF1004", glow: 1.4, emission_cover: 0.7, gathers: 0,
});
let gold = material("#E6A038", #{ metallic: 0.6, roughness: 0.36, wear: 0.6, emission: "#FFA038", glow: 0.15, gathers: 0 });

let arc = |radius, degrees| [radius * sin(degrees), -radius * cos(degrees)];
add(lathe([[0, -0.21]] + [22, 45, 68, 90, 112, 135, 158].map(|degrees| arc.call(0.21, degrees)) + [[0, 0.21]], 14).paint(blood));
add([
    tube([12, 38, 64, 90, 116, 142, 168].map(|degrees| arc.call(0.217, degrees) + [0, 0.014]), 3).crease(130).around(4).turn(0, 45, 0),
    lathe([[0.208, -0.016], [0.232, 0], [0.208, 0.016], [0.208, -0.016]], 14),
    [0, 180].map(|pitch| lathe([[0.06, 0.2], [0.022, 0.235], [0, 0.29]], 6).turn(pitch, 0, 0)),
].paint(gold));
