// The village's banner, torn and scorched, on a pole 3.2 m tall.
version(1);
import "lib/goods" as goods;
import "lib/masonry" as masonry;
import "lib/materials" as m;

seed(3);
joint("pole", "", [0, 0, 0]);
joint("head", "pole", [0, 2.8, 0.14]);
joint("belly", "head", [0, 2.1, 0.2]);
joint("tail", "belly", [0, 1.5, 0.28]);

/// A point on the cloth, `down` from the yard. The folds deepen below the device.
fn cloth_at(x, down) {
    [x * (1 - down * 0.04), 2.8 - down, 0.14 + down * 0.09 + sin(x * 800 + down * 70) * (0.01 + max(0.0, down - 0.9) * 0.075)]
}

/// A strip of the cloth whose columns, each `[x, length]`, hang from `from` down.
fn strip(columns, from, shares, thick) {
    sheet(shares.map(|share| columns.map(|column| cloth_at(column[0], mix(from, column[1], share)))), thick)
}

let shares = [0, 0.25, 0.5, 0.68, 0.85, 1];
add([
    strip([[-0.5, 1.75], [-0.38, 1.95], [-0.27, 1.55], [-0.17, 1.72], [-0.06, 1.25], [0.05, 1.5], [0.16, 1.85], [0.27, 1.4], [0.38, 1.52], [0.5, 1.15]], 0, shares, 0.02)
        .paint(m::RED_CLOTH).tint([1.1, 1.2, 1.0]),
    [strip([[-0.47, 1.72], [-0.41, 1.8]], 0, shares, 0.04), strip([[0.41, 1.35], [0.47, 1.15]], 0, shares, 0.04)].paint(m::OCHRE_CLOTH),
    goods::device(0.08).scale(0.72).turn(-5.1, 0, 0).move(0, 2.22, 0.192).paint(m::OCHRE_CLOTH),
].fade([-0.1, 2.2, 0], [0.2, 1.3, 0], 0.2).skin(["head", "belly", "tail"], 0.3));
add([
    lathe([[0.06, -0.15], [0.05, 1.5], [0.042, 3.0]], 6).paint(m::WOOD_Y),
    tube([[-0.62, 2.82, 0.11, 0.04], [0.62, 2.82, 0.11, 0.04]], 6).paint(m::WOOD_X),
    [-0.4, -0.13, 0.13, 0.4].map(|x| tube([[x - 0.05, 2.815, 0.12, 0.06], [x + 0.05, 2.815, 0.12, 0.06]], 5)).paint(m::RED_CLOTH),
    [
        blade([[0, 2.95], [0.09, 3.07], [0, 3.35], [-0.09, 3.07]], 0.05, 0.04),
        lathe([[0.05, 2.74], [0.08, 2.82], [0.05, 2.98]], 6),
        tube([[0.6, 2.82, 0.11, 0.03], [0.66, 2.82, 0.11, 0.065], [0.78, 2.82, 0.11, 0]], 5).both(),
    ].paint(m::BRONZE),
    masonry::damp(masonry::heap(0.42, 0.3, 7), 0.3).paint(m::STONE),
    footprint(0.3),
]);
clip("idle", 3.4, #{ looped: true }, [
    [0, #{ head: [-2, 0, 0], belly: [-7, 5, 2], tail: [-14, 10, 4] }],
    [0.28, #{ head: [-9, 0, 1], belly: [-1, -3, 3], tail: [4, -6, -2] }],
    [0.5, #{ head: [-7, 0, 0], belly: [-11, -7, -1], tail: [-9, -14, 5] }],
    [0.76, #{ head: [-3, 0, -1], belly: [-4, 3, -3], tail: [-20, 4, -5] }],
]);
