// The old town's wet stone, slate roofs and tall houses.
import "lib/masonry" as masonry;
import "lib/materials" as m;

export const WET_STONE = material("#626866", #{ roughness: 0.5, grain: 0.7, grain_size_m: [0.12, 0.45, 0.12], wear: 0.8 });
export const WET_SLATE = material("#424E54", #{ roughness: 0.5, grain: 0.5, grain_size_m: 0.2, gathers: 0.5 });
export const LIMEWASH = material("#8A8C80", #{ roughness: 0.8, grain: 1, grain_size_m: [0.15, 0.9, 0.15], wear: 0 });
export const LAMPLIT = material("#50280C", #{ emission: "#FF9A3C", glow: 1.8, emission_cover: 0.9, grain_size_m: 0.4, wear: 0 });
export const DARK_GLASS = material("#141C20", #{ roughness: 0.15, wear: 0, gathers: 0 });

/// A centred timber without bevels.
fn lath(size) { block(size, 0, 0.015).paint(m::WOOD_Y).tint(random(0.5, 0.8)) }

/// A mullioned window that faces +Z.
fn window(pane) {
    [
        block([0.7, 0.8, 0.1]).paint(pane),
        [block([0.06, 0.8, 0.14]), block([0.7, 0.05, 0.14]).move(0, 0.1, 0)].paint(m::CHAR),
        [-0.44, 0.44].map(|y| lath([0.95, 0.1, 0.26]).move(0, y, 0)),
    ]
}

/// The face of a half-timbered storey, 1.7 m tall. Each of `bays` is a window's pane, or () for a brace.
fn storey(long, bays) {
    let wide = long * 1.0 / bays.len();
    let parts = [[0, 1.7].map(|y| lath([long + 0.2, 0.22, 0.22]).move(0, y, 0)), lath([0.22, 1.7, 0.22]).move(-long / 2.0, 0.85, 0)];
    for (pane, i) in bays {
        let x = (i + 0.5) * wide - long / 2.0;
        parts.push(lath([0.18, 1.7, 0.18]).move(x + wide / 2, 0.85, 0));
        parts.push(if pane == () { lath([0.15, 2.0, 0.14]).turn(0, 0, if x < 0 { -33 } else { 33 }) } else { window(pane) }
            .move(x, 0.88, 0));
    }
    parts
}

/// A slate roof whose ridge runs along X, with its eaves on y = 0.
fn roof(long, deep, rise, rows, columns) {
    let pitch = atan(rise, deep / 2.0);
    let slope = (deep / 2.0 + 0.25) / cos(pitch);
    let sides = [];
    for yaw in [0, 180] {
        let side = [block([long - 0.1, 0.08, slope]).move(0, -0.04, slope / 2).paint(m::CHAR)];
        for row in 0..rows {
            for span in masonry::spans(-long / 2.0, long / 2.0, columns - row % 2) {
                if chance(0.04) { continue; }
                side.push(masonry::weathered(block([span[1] * 0.96, 0.06, slope / rows * 1.3], 0, 0.02))
                    .turn(random(-12, -7), jitter(3), jitter(2)).move(span[0], 0.1, (row + 0.5) * slope / rows).paint(global::WET_SLATE));
            }
        }
        side.push(lath([0.16, 0.26, slope + 0.1]).move(long / 2.0, 0.06, slope / 2).both());
        sides.push(side.turn(pitch, yaw, 0));
    }
    [
        sides,
        block([long + 0.1, 0.24, 0.24]).turn(45, 0, 0).move(0, 0.12, 0).paint(global::WET_STONE).tint(0.6),
        plate([[-deep / 2.0 + 0.1, -rise], [deep / 2.0 - 0.1, -rise], [0, -0.1]], long - 0.5).turn(0, 90, 0)
            .paint(global::LIMEWASH).tint(0.6),
        [lath([0.16, rise - 0.2, 0.18]).move(0, -rise / 2.0 - 0.1, 0), lath([0.14, 0.16, deep / 2.0]).move(0, -rise * 0.55, 0)]
            .move(long / 2.0 - 0.22, 0, 0).both(),
    ].move(0, rise, 0)
}

/// Courses of rough blocks along X, 2 m tall, cheaper than a wall of ashlars.
fn courses(long, across) {
    [0, 1, 2, 3].map(|row| masonry::spans(-long / 2.0, long / 2.0, across + row % 2)
        .map(|span| masonry::weathered(block([span[1] - 0.03, 0.51, random(0.3, 0.4)], 0, 0.05)).move(span[0], 0.14 + row * 0.54, 0)))
}

/// A stone ground floor and a jettied storey, 3.8 m to the eaves, with the door toward +Z.
fn house(wide, deep, door_x, bays, pane) {
    [
        masonry::damp([
            block([wide - 0.1, 3.4, deep - 0.1]).move(0, 0.4, 0).tint(0.35),
            courses(wide + 0.2, 5).move(0, 0, deep / 2.0 - 0.1),
            courses(deep - 0.3, 3).turn(0, 90, 0).move(wide / 2.0 - 0.1, 0, 0).both(),
            [block([0.26, 1.8, 0.4], 0, 0.04).move(0.6, 0.8, 0).both(), masonry::stone([1.6, 0.3, 0.5]).move(0, 1.8, 0)]
                .move(door_x, 0, deep / 2.0 + 0.05).tint(1.2),
        ], 1.0).paint(global::WET_STONE),
        [-0.32, 0, 0.32].map(|x| lath([0.3, 1.7, 0.1]).move(door_x + x, 0.8, deep / 2.0 + 0.12)),
        window(pane).move(-door_x, 1.2, deep / 2.0 + 0.1),
        block([wide + 0.2, 1.7, deep + 0.4]).move(0, 2.95, 0.1).paint(global::LIMEWASH).fade([0, 2.1, 0], [0, 3.8, 0], 0.5),
        storey(wide + 0.2, bays).move(0, 2.1, deep / 2.0 + 0.3),
        storey(deep + 0.4, [(), global::DARK_GLASS, ()]).turn(0, 90, 0).move(wide / 2.0 + 0.1, 2.1, 0.1).both(),
        footprint(wide + 0.3, deep + 0.3),
    ]
}

/// A short stack that stands on the origin.
fn stack() {
    [
        [0, 1, 2, 3].map(|i| masonry::weathered(block([0.75, 0.48, 0.65], 0, 0.05)).turn(0, jitter(5), 0).move(0, i * 0.5, 0)),
        masonry::stone([0.95, 0.18, 0.85]).move(0, 1.8, 0),
        block([0.5, 0.1, 0.42]).move(0, 1.86, 0).paint(m::HOLLOW),
    ].paint(global::WET_STONE)
}

/// A bell one metre tall that stands on its lip.
fn bell() {
    lathe([[0, 0.5], [0.4, 0.1], [0.47, 0], [0.54, 0.02], [0.52, 0.09], [0.42, 0.2], [0.43, 0.24], [0.36, 0.32], [0.3, 0.68], [0.32, 0.72],
        [0.26, 0.85], [0.1, 0.92], [0.08, 1]], 14).crease(40).paint(m::BRONZE).fade([0, 0.2, 0], [0, 0.9, 0], [0.55, 0.9, 0.9])
}
