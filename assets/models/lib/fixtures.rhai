// What levers, chests, shrines and loot share: pale stone, bright metals, a flame and a chest.
import "lib/gothic" as gothic;

export const STONE = material("#8C9094", #{ roughness: 0.8, grain: 0.45, grain_size_m: 0.14, wear: 0.8, gathers: 0.2 });
export const GOLD = material("#D8A040", #{ metallic: 0.5, roughness: 0.38, wear: 0.7, emission: "#FFA838", glow: 0.14, gathers: 0 });
export const STEEL = material("#9CA6B4", #{ metallic: 0.45, roughness: 0.38, wear: 0.8, emission: "#B8C8E0", glow: 0.05, gathers: 0 });
export const IRON = material("#44464E", #{ metallic: 0.5, roughness: 0.5, grain: 0.4, grain_size_m: 0.1, wear: 1.2, gathers: 0 });
export const GONE = [0.001, 0.001, 0.001];

fn light(colour, glow) { material("#201810", #{ emission: colour, glow: glow, wear: 0, gathers: 0 }) }

/// A cut stone, centred, that points up and down.
fn gem(radius, half) { lathe([[0, -half], [radius, 0], [0, half]], 5).crease(10) }

/// Two eight-sided steps, 0.24 m high.
fn steps(radius) {
    gothic::octagon([[radius, -0.05], [radius, 0.09], [radius - 0.04, 0.12], [radius * 0.78, 0.12], [radius * 0.78, 0.21],
        [radius * 0.78 - 0.04, 0.24]]).turn(0, 22.5, 0).paint(global::STONE)
}

/// One wavering tongue of flame that stands on the origin.
fn tongue(radius, tall) {
    tube(curve([[0, 0, 0, radius * 0.6], [0, tall * 0.22, radius * 0.3, radius], [radius * 0.25, tall * 0.55, 0, radius * 0.55],
        [-radius * 0.2, tall * 0.8, -radius * 0.15, radius * 0.22], [0, tall, radius * 0.2, 0]], 6), 5).crease(80)
}

/// A tall tongue of `core` in a ring of lesser ones of `rim`.
fn flame(radius, tall, core, rim) {
    [
        tongue(radius * 0.6, tall).paint(core),
        [0, 1, 2, 3, 4].map(|i| tongue(radius * 0.36, tall * (0.45 + i * 2 % 5 * 0.06)).move(0, 0, radius * 0.56).turn(0, i * 72, 0))
            .paint(rim),
    ]
}

/// The joints, shapes and clips of a chest whose body is `size`, with a barrel lid and a glowing hoard. `trim` rides on the lid.
fn chest(size, boards, bands, trim) {
    let w = size[0] / 2.0;
    let h = size[1];
    let d = size[2] / 2.0;
    add(footprint(size[0], size[2]));
    joint("body", "", [0, 0, 0]);
    joint("lid", "body", [0, h, -d]);
    let arch = |grow| [0, 30, 60, 90, 120, 150, 180].map(|a| [(d + grow) * cos(a), (d * 0.72 + grow) * sin(a)]);
    add([0, 1, 2].map(|i| block([w * 2, h / 3.0 - 0.02, d * 2], 0.02, 0.008).move(0, 0.04 + (i + 0.5) * (h - 0.06) / 3, 0)
        .tint(0.7 + i * 0.15)).paint(boards));
    add([
        [d, -d].map(|z| block([0.13, h, 0.13], 0.025).move(w - 0.04, h / 2.0, z * 0.92).both()),
        [d, -d].map(|z| block([w * 2, 0.08, 0.09], 0.015).move(0, h - 0.04, z * 0.95)),
        block([0.09, 0.08, d * 2], 0.015).move(w - 0.02, h - 0.04, 0).both(),
        block([w * 2 + 0.08, 0.09, d * 2 + 0.08], 0.02).move(0, 0.07, 0),
        plate([[-0.14, 0.1], [-0.14, -0.08], [0, -0.2], [0.14, -0.08], [0.14, 0.1]], 0.07, 0.015).move(0, h - 0.14, d + 0.03),
    ].paint(bands));
    add(gem(0.06, 0.09).move(0, h - 0.17, d + 0.06).paint(light("#FFC060", 3)));
    add(lathe([[1, 0], [0.6, 0.07], [0, 0.12]], 8).scale(w * 0.92, 1, d * 0.9).move(0, h - 0.03, 0).paint(light("#FF9828", 0.5)));
    for i in 0..12 {
        add(lathe([[0.06, 0], [0.06, 0.02]], 5).turn(jitter(30), 0, jitter(30)).move(jitter(w * 0.65), h + 0.06, jitter(d * 0.5))
            .paint(global::GOLD));
    }
    add([
        plate(arch.call(0), w * 2, 0.015).turn(0, 90, 0).paint(boards),
        [-0.92, -0.4, 0.4, 0.92].map(|x| plate(arch.call(0.03), 0.12, 0.015).turn(0, 90, 0).move(x * w, 0.005, 0)).paint(bands),
        block([w * 2 - 0.06, 0.02, d * 2 - 0.06]).paint(boards).tint(0.5),
        trim,
    ].move(0, h, 0).bind("lid"));
    clip("idle", 2.6, #{ looped: true }, [[0, #{}], [0.7, #{}], [0.8, #{ lid: [-5, 0, 0] }], [0.88, #{}, "in"]]);
    clip("use", 0.7, [
        [0, #{}],
        [0.2, #{ body_scale: [1.06, 0.9, 1.06] }],
        [0.55, #{ lid: [-125, 0, 0], shift: [0, 0.07, 0] }, "out"],
        [0.78, #{ lid: [-102, 0, 0] }],
        [1, #{ lid: [-112, 0, 0] }],
    ]);
}
