// The seven kinds of item, for the ground and for the HUD. Each is centred, about one metre across, and faces +Z.

export const STEEL = material("#BCBCC0", #{ metallic: 0.4, roughness: 0.38, wear: 0.7, emission: "#F0E8E0", glow: 0.1, gathers: 0 });
export const GOLD = material("#DCA440", #{ metallic: 0.5, roughness: 0.36, wear: 0.6, emission: "#FFA838", glow: 0.14, gathers: 0 });
export const LEATHER = material("#8C5630", #{ roughness: 0.6, wear: 0.6, emission: "#C07038", glow: 0.04, gathers: 0 });
export const HORN = material("#E4D8BC", #{ roughness: 0.6, wear: 0.2, emission: "#FFE8C8", glow: 0.08, gathers: 0 });
export const DARK = material("#101014", #{ roughness: 1, wear: 0, gathers: 0 });

/// A cut stone that faces +Z.
fn stone(radius, colour) {
    lathe([[radius, 0], [radius * 0.55, radius * 0.6]], 6).crease(10).turn(90, 0, 0)
        .paint(material(colour, #{ roughness: 0.2, wear: 0.5, emission: colour, glow: 0.6, gathers: 0 }))
}

/// An axe with two bits, which leans to the right.
fn weapon() {
    [
        lathe([[0.036, -0.54], [0.036, 0.44]], 6).paint(global::LEATHER),
        blade([[0.03, 0.33, 0.01], [0.03, 0.17, 0.01], [0.16, 0.12, 0.01], [0.21, -0.02], [0.32, 0.1], [0.36, 0.25], [0.32, 0.4],
            [0.21, 0.52], [0.16, 0.38, 0.01]], 0.07, 0.06).both().paint(global::STEEL),
        [
            lathe([[0.04, 0.1], [0.07, 0.15], [0.07, 0.35], [0.045, 0.4], [0, 0.58]], 6),
            lathe([[0, -0.62], [0.07, -0.55], [0.036, -0.48]], 6),
            lathe([[0.036, -0.24], [0.055, -0.21], [0.036, -0.18]], 6),
            blade([[0.05, 0.21], [0.2, 0.2], [0.27, 0.25], [0.2, 0.3], [0.05, 0.29]], 0.09, 0.015).both(),
        ].paint(global::GOLD),
        stone(0.05, "#E03020").move(0, 0.25, 0.06),
    ].turn(0, 0, -45).move(-0.04, -0.04, 0)
}

/// A horned helm with cheek plates and a nose guard.
fn helm() {
    [
        lathe([[0.28, -0.04], [0.27, 0.1], [0.19, 0.24], [0, 0.33]], 10).paint(global::STEEL),
        lathe([[0.2, -0.32], [0.25, -0.04]], 8).paint(global::DARK),
        lathe([[0.3, -0.34], [0.27, -0.04]], 8).scale(1, 1, 0.75).move(0, 0, -0.09).paint(global::STEEL).tint(0.7),
        plate([[-0.1, -0.14], [-0.08, -0.44], [0.1, -0.32], [0.13, -0.04], [0.06, -0.04], [0.03, -0.15]], 0.04, 0.012).turn(0, 35, 0)
            .move(0.16, 0, 0.21).both().paint(global::STEEL),
        [
            lathe([[0.28, -0.06], [0.305, -0.04], [0.3, 0.03], [0.27, 0.05]], 10),
            blade([[0, -0.28], [0.04, -0.22], [0.03, -0.06], [0.07, 0.02], [0, 0.16], [-0.07, 0.02], [-0.03, -0.06], [-0.04, -0.22]],
                0.06, 0.02).move(0, 0, 0.3),
        ].paint(global::GOLD),
        tube(curve([[0.22, 0.08, 0, 0.09], [0.4, 0.14, 0, 0.075], [0.46, 0.3, 0.02, 0.045], [0.38, 0.48, 0.04, 0]], 6), 5).both()
            .paint(global::HORN),
    ]
}

/// A breastplate with pauldrons, a belt and a skirt of plates.
fn armour() {
    let ring = |y, w, d| [[0, y, d * 1.2], [w * 0.7, y, d * 0.85], [w, y, 0], [w * 0.6, y, -d * 0.6], [-w * 0.6, y, -d * 0.6], [-w, y, 0],
        [-w * 0.7, y, d * 0.85]];
    [
        loft([ring.call(-0.18, 0.21, 0.12), ring.call(0.1, 0.3, 0.19), ring.call(0.3, 0.3, 0.14), ring.call(0.4, 0.14, 0.09)]).crease(30)
            .paint(global::STEEL),
        [0, 1].map(|i| loft([ring.call(-0.35 - i * 0.11, 0.28 + i * 0.03, 0.15), ring.call(-0.2 - i * 0.11, 0.21 + i * 0.03, 0.11)])
            .tint(0.85 - i * 0.2)).paint(global::STEEL),
        loft([ring.call(-0.23, 0.235, 0.135), ring.call(-0.14, 0.24, 0.145)]).paint(global::LEATHER),
        [
            lathe([[0.19, 0], [0.17, 0.08], [0.1, 0.15], [0, 0.17]], 7).paint(global::STEEL),
            lathe([[0.2, -0.04], [0.2, 0.015]], 7).paint(global::GOLD),
        ].turn(0, 0, -32).move(0.31, 0.23, 0).both(),
        [
            loft([ring.call(0.36, 0.19, 0.12), ring.call(0.44, 0.16, 0.1)]),
            block([0.11, 0.11, 0.04], 0.015).move(0, -0.185, 0.17),
            blade([[0, -0.08], [0.07, 0.07], [0.2, 0.22], [0, 0.16], [-0.2, 0.22], [-0.07, 0.07]], 0.06, 0.02).move(0, 0, 0.23),
        ].paint(global::GOLD),
        stone(0.05, "#E03020").move(0, 0.1, 0.25),
    ]
}

/// A pair of gauntlets, fingers up.
fn gloves() {
    [
        tube([[0, -0.44, 0, 0.19, 0.11], [0, -0.12, 0, 0.11, 0.07]], 6).paint(global::STEEL),
        tube([[0, -0.47, 0, 0.21, 0.125], [0, -0.4, 0, 0.2, 0.12]], 6).paint(global::GOLD),
        tube([[0, -0.15, 0, 0.11, 0.06], [0, 0.14, 0, 0.16, 0.06]], 6).paint(global::LEATHER),
        plate([[-0.08, -0.12], [0.08, -0.12], [0.14, 0.08], [-0.14, 0.08]], 0.05, 0.015).move(0, 0, 0.06).paint(global::STEEL),
        tube([[0, 0.08, 0.02, 0.17, 0.08], [0, 0.15, 0.02, 0.17, 0.08]], 6).paint(global::GOLD),
        [[-0.11, 0.38], [-0.037, 0.44], [0.037, 0.41], [0.11, 0.33]].map(|f| tube([[f[0], 0.12, 0, 0.04],
            [f[0] * 1.15, f[1] - 0.06, 0.02, 0.042], [f[0] * 1.2, f[1], 0, 0.015]], 4)).paint(global::STEEL),
        tube([[-0.09, -0.08, 0, 0.05], [-0.2, 0.04, 0.02, 0.045], [-0.23, 0.16, 0, 0.018]], 4).paint(global::STEEL),
    ].turn(0, 0, -8).move(0.26, 0, 0).both()
}

/// A pair of boots seen from the side, one behind the other.
fn boots() {
    let boot = [
        plate([[-0.17, -0.36], [0.38, -0.36], [0.34, -0.24], [0.1, -0.12], [0.11, 0.3], [-0.19, 0.3], [-0.13, -0.12]], 0.2, 0.05)
            .paint(global::LEATHER),
        plate([[-0.18, -0.43], [-0.02, -0.43], [0, -0.39], [0.1, -0.42], [0.39, -0.42], [0.39, -0.35], [-0.18, -0.35]], 0.22)
            .paint(global::LEATHER).tint(0.35),
        plate([[0.16, -0.35], [0.41, -0.35], [0.36, -0.22], [0.16, -0.13]], 0.23, 0.04).paint(global::STEEL),
        plate([[0, -0.08], [0.13, -0.1], [0.15, 0.24], [-0.03, 0.24]], 0.23, 0.04).paint(global::STEEL),
        tube([[-0.04, 0.22, 0, 0.19, 0.14], [-0.04, 0.31, 0, 0.22, 0.16], [-0.04, 0.4, 0, 0.19, 0.14]], 7).paint(global::HORN),
        block([0.29, 0.06, 0.25]).turn(0, 0, 12).move(-0.01, -0.13, 0).paint(global::GOLD),
    ];
    [boot.move(0.09, 0.05, -0.1).tint(0.7), boot.move(-0.21, -0.04, 0.1)]
}

/// A thick gold ring with a ruby.
fn ring() {
    [
        [
            lathe([[0.26, -0.06], [0.33, -0.08], [0.37, 0], [0.33, 0.08], [0.26, 0.06], [0.26, -0.06]], 18)
                .turn(90, 0, 0).move(0, -0.11, 0),
            lathe([[0.1, 0.17], [0.2, 0.26], [0.19, 0.3]], 6).crease(20),
            tube([[0.28, 0.1, 0, 0.06], [0.22, 0.27, 0, 0.05], [0.17, 0.42, 0, 0]], 5).both(),
        ].paint(global::GOLD),
        stone(0.2, "#E02820").scale(1, 1, 1.4).turn(-90, 0, 0).move(0, 0.3, 0),
        stone(0.12, "#E02820").move(0, 0.29, 0.15),
    ]
}

/// A rayed medal with a sapphire, on a string of beads.
fn amulet() {
    let rays = [];
    let beads = [];
    for i in 0..16 {
        let radius = if i % 2 == 0 { 0.3 } else { 0.19 };
        rays.push([radius * sin(i * 22.5), radius * cos(i * 22.5) - 0.2]);
    }
    for at in curve([[0.04, 0.07, 0], [0.26, 0.2, 0], [0.32, 0.37, 0], [0.18, 0.46, 0], [0, 0.47, 0], [-0.18, 0.46, 0], [-0.32, 0.37, 0],
        [-0.26, 0.2, 0], [-0.04, 0.07, 0]], 25) {
        beads.push(lathe([[0, -0.045], [0.045, 0], [0, 0.045]], 5).turn(90, 0, 0).move(at));
    }
    [[plate(rays, 0.07, 0.02), beads].paint(global::GOLD), stone(0.15, "#2888F0").move(0, -0.2, 0.03)]
}
