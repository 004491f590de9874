// The catacombs' soft green stone, their shrouded dead and their candles. A wall runs along X and faces +Z. Stone is left unpainted.
import "lib/crypt" as crypt;
import "lib/gothic" as gothic;
import "lib/masonry" as masonry;
import "lib/materials" as m;

export const TUFF = material("#666A66", #{ roughness: 0.95, grain: 0.7, grain_size_m: [0.4, 0.1, 0.4], wear: 0.7 });
export const MARBLE = material("#7C827A", #{ roughness: 0.6, grain: 0.4, grain_size_m: 0.25, wear: 0.8 });
export const SHROUD = material("#A89E86", #{ roughness: 1, grain: 0.5, grain_size_m: [0.05, 0.3, 0.3], wear: 0.1, gathers: 0.4 });
export const OCHRE = material("#6C4430", #{ roughness: 1, grain: 0.9, grain_size_m: 0.14, wear: 0.3 });
export const TALLOW = material("#B4A488", #{ roughness: 0.5, emission: "#E8A050", glow: 0.06, wear: 0, gathers: 0 });

/// A corded body 1.8 m long, on its back along X.
fn shrouded() {
    let body = [[0, 0.06, 0.06], [0.08, 0.13, 0.19], [0.24, 0.1, 0.1], [0.6, 0.16, 0.13], [0.95, 0.21, 0.16], [1.2, 0.23, 0.2],
        [1.42, 0.24, 0.15], [1.52, 0.1, 0.1], [1.66, 0.15, 0.16], [1.8, 0.06, 0.07]];
    [
        tube(body.map(|at| [0, at[0], 0, at[1], at[2]]), 6).crease(70).paint(global::SHROUD).tint(random(0.65, 1.1)),
        [2, 3, 5].map(|i| tube([-0.03, 0.03].map(|y| [0, body[i][0] + y, 0, body[i][1] + 0.02, body[i][2] + 0.02]), 6))
            .paint(global::OCHRE),
    ].move(0, -0.9, 0).turn(-90, 90, 0).move(0, 0.13, 0)
}

/// A lit candle, cheap enough to stand by the dozen.
fn taper(tall) {
    [
        lathe([[0.06, 0], [0.042, 0.04], [0.04, tall]], 5).crease(70).paint(global::TALLOW).tint(random(0.7, 1.1)),
        lathe([[0, 0], [0.04, 0.05], [0, 0.17]], 3).move(0, tall, 0).paint(m::CANDLE_FLAME),
    ]
}

/// `count` candles in a puddle of wax, the tallest in the middle.
fn tapers(count, tallest) {
    let wide = 0.1 * sqrt(count) + 0.06;
    let parts = [lathe([[wide, 0], [wide * 0.8, 0.035]], 6).paint(global::TALLOW).tint(0.15)];
    for i in 0..count {
        parts.push(taper(tallest * mix(1, 0.3, i * 1.0 / count)).move(0, 0.02, 0.1 * sqrt(i)).turn(0, i * 137.5 % 360, 0));
    }
    parts
}

/// Three metres of plinth, dark backing and painted frieze, 3.2 m high, with a round shaft over the joint and raw rock behind.
fn frame() {
    [
        crypt::string_course([[0.5, -0.15], [0.5, 0.22], [0.42, 0.32]], 3).tint(0.8),
        block([3.05, 2.9, 0.3]).move(0, 1.5, -0.3).tint(0.22),
        block([3.05, 0.26, 0.76]).move(0, 2.76, 0).paint(global::OCHRE),
        crypt::string_course([[0.38, 2.88], [0.48, 3.0], [0.46, 3.14], [0.3, 3.2]], 3).tint(0.8),
        [
            lathe([[0.3, 0.2], [0.3, 0.42], [0.2, 0.52], [0.18, 2.36], [0.24, 2.42], [0.3, 2.66]], 8).crease(50),
            masonry::stone([0.62, 0.24, 0.62]).move(0, 2.76, 0),
            masonry::stone([0.66, 0.42, 0.66]).move(0, 0.06, 0),
        ].move(-1.5, 0, 0.36),
        [-1.0, 0.0, 1.0].map(|x| masonry::weathered(block([1.35, random(3.4, 4.1), 1.1], 0.14, 0.3))
            .turn(jitter(4), jitter(14), jitter(5)).move(x, 1.4, -1.0)).tint(0.45),
        footprint(3, 1), footprint(0.66, 0.4).move(-1.5, 0, 0.5),
    ]
}

/// Three tiers of burial shelves. Each of `fills` is "dead", "sealed" or "empty", from the bottom up.
fn shelves(fills) {
    let parts = [];
    for (fill, i) in fills {
        let y = 0.32 + i * 0.79;
        // The tiers step back, so that the camera sees into them.
        let front = 0.46 - i * 0.06;
        parts.push([-1.28, 1.28].map(|x| masonry::ashlar(0.48, 0.66, 0.76).move(x, y + 0.32, 0)).tint(0.85));
        parts.push(masonry::spans(-1.5, 1.5, 2).map(|span| masonry::ashlar(span[1], 0.16, front * 2 - 0.12).move(span[0], y + 0.71, 0)));
        if fill == "dead" { parts.push(shrouded().turn(0, i % 2 * 180 + jitter(3), 0).move(jitter(0.1), y + 0.02, front - 0.17)); }
        if fill == "sealed" {
            parts.push(masonry::spans(-1.04, 1.04, 3).map(|span| masonry::ashlar(span[1], 0.62, 0.1).move(span[0], y + 0.31, 0.3))
                .paint(global::MARBLE));
            parts.push(gothic::cross(0.04).scale(0.46).move(0, y + 0.08, 0.36).paint(global::OCHRE));
        }
        if fill != "sealed" { parts.push(taper(random(0.12, 0.24)).move(0.95 - i % 2 * 1.9, y, front - 0.08)); }
    }
    parts
}

/// A round arch of `count` stones that springs from y = 0.
fn round_arch(inner, outer, thick, count) {
    let stones = [];
    for i in 0..count {
        let corners = [[i, inner], [i, outer], [i + 1, outer], [i + 1, inner]]
            .map(|at| [at[1] * cos(at[0] * 180.0 / count), at[1] * sin(at[0] * 180.0 / count)]);
        stones.push(masonry::weathered(plate(corners, thick, 0.035)).tint(if i % 2 == 0 { 1.3 } else { 0.8 }));
    }
    stones
}

/// A fluted trough 2.3 m long on X and 0.75 m high.
fn trough() {
    [
        masonry::stone([2.5, 0.3, 1.25]).move(0, 0.03, 0).tint(0.6),
        block([2.2, 0.4, 0.9]).move(0, 0.35, 0).tint(0.25),
        [0, 180].map(|yaw| [
            block([2.3, 0.6, 0.14], 0.03, 0.02).move(0, 0.46, 0.45),
            block([0.14, 0.6, 0.9], 0.03, 0.02).move(1.08, 0.46, 0),
            tube([[0, 0.24, 0, 0.06], [0.05, 0.38, 0, 0.06], [-0.05, 0.54, 0, 0.06], [0, 0.68, 0, 0.06]], 3).move(-0.9, 0, 0.52)
                .repeat(10, [0.2, 0, 0]),
        ].turn(0, yaw, 0)).tint(0.8),
    ]
}

/// The gabled lid of a trough, with a horn at each corner.
fn lid() {
    [
        masonry::spans(-1.22, 1.22, 4).map(|span| masonry::moulding([[0.58, 0], [0.58, 0.1], [0.05, 0.36]], span[1]).move(span[0], 0, 0)),
        [-0.47, 0.47].map(|z| masonry::squared([[0.12, 0.08], [0.11, 0.24], [0.02, 0.38]]).move(1.1, 0, z)).both(),
        block([2.3, 0.08, 0.12], 0.02).move(0, 0.37, 0).paint(m::VERDIGRIS),
    ]
}

/// The Weeper: a hooded giant 5 m tall, sunk to her thighs in a basin 6.4 m across. `tears` runs from her hood and fills it.
fn weeper(tears) {
    let figure = [gothic::robe([0, 1.1, 0.34], 2600), gothic::hood(700).scale(1.15).turn(-8, 0, 0).move(0, 1.69, 0.06)];
    let lights = [];
    for i in 0..7 {
        lights.push(tapers(3 + i % 2, 0.5).move(0, 0.55, 2.85).turn(0, 26 + i * 51.4, 0));
    }
    [
        figure.scale(3.3).move(0, -1.6, -0.7).paint(global::MARBLE).fade([0, 3.6, 0], [0, 0, 0], 0.5),
        // Her halo
        round_arch(1.15, 1.42, 0.2, 7).move(0, 3.75, -1.35).paint(m::BRONZE),
        lathe([[0.25, 0], [0.7, 0.25], [0.82, 0.5], [0.7, 0.5], [0.6, 0.36]], 12).crease(40).move(0, 1.95, 0.95).paint(m::BRONZE),
        [gothic::course(2.5, 3.25, -0.1, 0.22, 14).tint(0.7), gothic::course(2.6, 3.08, 0.2, 0.55, 12)].paint(global::TUFF),
        [
            lathe([[2.65, 0.1], [2.65, 0.3], [1.3, 0.3], [0, 0.3]], 16).crease(20),
            lathe([[0.7, 0], [0.7, 0.06]], 12).move(0, 2.34, 0.95),
            tube([[0.2, 3.98, -0.1, 0.09], [0.23, 3.8, -0.04, 0.04], [0.3, 3.1, 0.2, 0.04], [0.34, 2.35, 0.55, 0.06]], 5).both(),
            [-50, 0, 50].map(|yaw| crypt::pour([0, 2.45, 0.72], 0.5, 0.3, 0.17).turn(0, yaw, 0).move(0, 0, 0.95)),
        ].paint(tears),
        lights,
        footprint(3.2),
    ]
}
