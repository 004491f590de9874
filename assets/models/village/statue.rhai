// The market's guardian: a hooded, winged figure that leans on a greatsword, on three octagonal steps.
version(1);
import "lib/goods" as goods;
import "lib/gothic" as gothic;
import "lib/masonry" as masonry;
import "lib/materials" as m;

seed(5);

/// A feather that hangs from the origin.
fn feather(long, wide) {
    blade([[0, 0.05], [wide * 0.5, -long * 0.2], [wide * 0.48, -long * 0.78], [-wide * 0.15, -long], [-wide * 0.5, -long * 0.6]], 0.08, wide * 0.33).tint(random(0.8, 1.1))
}

/// The left wing, from its root at the origin: three rows of feathers under a curved arm.
fn wing() {
    let arm = [[0, 0, 0, 0.13], [0.3, 0.5, 0, 0.12], [0.68, 0.92, 0, 0.11], [1.1, 1.02, 0, 0.07]];
    let parts = [tube(curve(arm + [[1.5, 0.9, 0, 0.01]], 9), 6)];
    for row in [[11, 1.5, 1.8, 0.26, 0.0], [9, 0.9, 1.1, 0.25, 0.05], [8, 0.36, 0.5, 0.22, 0.09]] {
        for (at, i) in curve(arm, row[0]) {
            let share = i / (row[0] - 1.0);
            let plume = feather(mix(row[1], row[2], share), row[3]).turn(0, 12, 0).turn(0, 0, mix(-2, 46, share * share)).tint(0.75 + row[4] * 4);
            parts.push(plume.move(at[0], at[1], row[4]));
            if row[4] == 0.05 { parts.push(plume.scale(1, 0.8, 1).move(at[0], at[1], -0.06)); }
        }
    }
    parts
}

/// A step of eight stones, flat toward +Z.
fn step(inner, outer, bottom, top) {
    [0, 1, 2, 3, 4, 5, 6, 7].map(|i| masonry::weathered(plate([[inner, -22.2], [outer, -22.2], [outer, 22.2], [inner, 22.2]]
        .map(|at| [at[0] * sin(at[1]) + jitter(0.01), at[0] * cos(at[1]) + jitter(0.015)]), top - bottom, 0.035))
        .turn(90, i * 45, 0).move(0, (top + bottom) / 2 + jitter(0.01), 0))
}

add(masonry::damp([
    step(1.2, 1.7, -0.15, 0.18), step(0.9, 1.38, 0.1, 0.37), step(0.5, 1.08, 0.3, 0.55),
    gothic::octagon([[0.88, 0.5], [0.88, 0.62], [0.76, 0.7], [0.76, 1.2], [0.86, 1.28]]),
    [0, 1, 2, 3, 4, 5, 6, 7].map(|i| gothic::niche(0.17, 0.2, 0.035).move(0, 0.72, 0.705).turn(0, i * 45, 0)),
    step(0.05, 0.92, 1.26, 1.4),
], 0.7).paint(m::STONE));
add([
    gothic::robe([0, 1.2, 0.36], 1500),
    gothic::hood(380).scale(1.12).turn(-10, 0, 0).move(0, 1.73, 0.03),
    [0, 1].map(|i| lathe([[0.16, 0], [0.135, 0.06], [0.07, 0.11], [0, 0.12]], 7).turn(0, 0, -28 - i * 22).move(0.27 + i * 0.06, 1.46 - i * 0.08, 0)).both(),
].scale(1.45).move(0, 1.4, -0.05).paint(m::CARVED_STONE).fade([0, 3.2, 0], [0, 1.8, 0], [0.42, 0.48, 0.52]));
add(wing().turn(-20, 14, 0).move(0.16, 3.42, -0.3).both().paint(m::CARVED_STONE));
add([
    gothic::sword().scale(2.6, 2.1, 2.2).turn(-9, 0, 0).move(0, 1.33, 0.8).paint(m::STEEL).tint([0.7, 0.9, 1.4]),
    lathe([[0.36, -0.02], [0.43, -0.02], [0.43, 0.02], [0.36, 0.02], [0.36, -0.02]], 14).turn(62, 0, 0).move(0, 4.15, -0.3),
].paint(m::BRONZE));
for x in [-0.98, 0.98] {
    add([
        gothic::octagon([[0.27, 0.1], [0.27, 0.42], [0.17, 0.5], [0.15, 0.7], [0.22, 0.78]]).paint(m::STONE),
        goods::fire_bowl(0.28, 4).move(0, 0.76, 0),
        lamp("#FF9A3C", 6, 7, 0.4).move(x * 0.15, 1.7, 0.25),
    ].move(x, 0, 0.98));
}
add([[-1.2, 0.19, -0.9], [0.3, 0.19, 1.4], [1.1, 0.38, -0.3]].map(|at| masonry::moss(0.4).move(at)));
add(footprint(1.7));
