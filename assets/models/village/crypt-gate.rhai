// The way down: a pointed arch 5 m wide round a cold-lit doorway at the origin, facing +Z.
version(1);
import "lib/goods" as goods;
import "lib/gothic" as gothic;
import "lib/masonry" as masonry;
import "lib/materials" as m;

seed(2);
let cold = material("#305868", #{ emission: "#58D0FF", glow: 3.5, wear: 0 });

fn pier() {
    [
        masonry::stone([1.1, 0.7, 1.4]).move(0, 0.15, 0),
        [0, 1, 2, 3].map(|i| masonry::stone([0.8, 0.68, 1.1]).turn(0, jitter(2), 0).move(0, 0.8 + i * 0.64, 0)),
        masonry::stone([1.05, 0.26, 1.35]).move(0, 3.15, 0),
        block([0.66, 0.5, 0.66], 0.04).move(0, 3.48, 0),
        gothic::pinnacle(0.76, 1.4).move(0, 3.7, 0),
    ]
}

let vault = [];
for i in 0..3 {
    for row in 0..3 {
        for side in [-1, 1] {
            vault.push(masonry::stone([1.05, 0.2, 1.0]).turn(jitter(2), 0, side * -35)
                .move(side * (0.4 + row * 0.72), 4.55 - row * 0.55, -0.75 - i * 0.93));
        }
    }
}
add(masonry::damp([
    masonry::wall(4.2, [3.2, 4.9, 3.2], [0.8, 0.48, 0.6], [[0, 1.3, -1, 1.75]]).move(0, 0, -0.2).tint(0.8),
    masonry::arch(1.1, -0.2, 1.75, 0.42, 0.9).tint(1.25),
    [-1, 1].map(|side| [
        pier().move(side * 2.1, 0, 0.1),
        masonry::wall(2.7, [3.2, 3.2], [1.0, 0.56, 0.55], []).turn(0, 90, 0).move(side * 1.85, 0, -1.75),
        masonry::stone([2.5, 0.26, 0.95]).turn(0, 0, side * -38).move(side * 0.93, 4.3, -0.1),
        masonry::rubble(0.6, 5, 0.42).move(side * 2.7, 0, 0.6),
    ]),
    masonry::wall(4.0, [3.1, 4.5, 3.1], [1.3, 0.7, 0.5], []).move(0, 0, -3.0),
    vault.tint(0.75),
    [[-0.6, 0.5], [0.6, 0.55], [-1.0, 1.45], [0.1, 1.5], [1.1, 1.4]]
        .map(|at| masonry::stone([1.1, 0.26, 0.9]).turn(jitter(1.5), jitter(5), 0).move(at[0], -0.06, at[1])),
], 1.2).paint(m::GRAVE_STONE));
add([goods::skull(380).paint(m::BONE), block([0.13, 0.09, 0.1]).move(0.17, 0.01, 0.2).paint(cold).both()]
    .scale(0.95).turn(-28, 0, 0).move(0, 3.95, 0.55));

// The passage is dark, and its floor brightens toward the far end as if lit from below.
let dark = material("#141C28", #{ roughness: 1, wear: 0 });
add([block([3.2, 3.6, 0.1]).move(0, 1.6, -2.6), block([0.1, 3.3, 2.2]).move(1.45, 1.5, -1.55).both(), block([3, 0.1, 2.2]).move(0, 3.3, -1.55)].paint(dark));
for i in 0..6 {
    let step = material("#182430", #{ emission: "#48B8F0", glow: 0.06 + 0.14 * i * i, wear: 0, grain: 0.4 });
    add(block([2.8, 0.26, 0.36], 0.04, 0.01).move(0, -0.05, -0.18 - i * 0.4).paint(step));
}
for side in [-1, 1] {
    for y in [1.25, 1.85, 2.45] {
        add(plate([[0, -0.19], [0.08, 0], [0, 0.19], [-0.08, 0]], 0.06).move(side * 2.1, y, 0.64).paint(cold));
    }
}
add(lamp("#58C0FF", 14, 8, 0.15).move(0, 1.3, 0.7));
add([footprint(1.55, 4.1).move(1.88, 0, -1.25).both(), footprint(4, 1.6).move(0, 0, -2.5)]);
