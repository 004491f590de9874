// Walls, ironwork, ice and bones for the halls under the earth. A wall runs along X and faces +Z. Stone is left unpainted.
import "lib/gothic" as gothic;
import "lib/masonry" as masonry;
import "lib/materials" as m;

export const BASALT = material("#545056", #{ roughness: 0.9, grain: 0.6, grain_size_m: 0.12, wear: 0.9 });
export const SLIMY_STONE = material("#5E6664", #{ roughness: 0.55, grain: 0.7, grain_size_m: [0.12, 0.4, 0.12], wear: 0.7 });
export const FROZEN_STONE = material("#5C687C", #{ roughness: 0.7, grain: 0.5, grain_size_m: 0.2, wear: 0.9 });
export const VAULT_STONE = material("#56625F", #{ roughness: 0.85, grain: 0.55, grain_size_m: 0.16, wear: 0.8 });
export const BLACK_IRON = material("#3E3E44", #{ metallic: 0.5, roughness: 0.5, grain: 0.6, grain_size_m: 0.12, wear: 1.3 });
export const RUST = material("#5E4636", #{ metallic: 0.3, roughness: 0.65, grain: 0.9, grain_size_m: 0.14, wear: 0.9 });
export const OLD_BONE = material("#9C9680", #{ roughness: 0.75, grain: 0.4, grain_size_m: 0.08, wear: 0.2, gathers: 0.3 });
export const LAVA = material("#38180C", #{ snippet: "lava", gathers: 0, emission: "#FF5A1F", glow: 3, wear: 0 });
export const HEAT = material("#301408", #{ emission: "#FF5A1F", glow: 1.5, emission_cover: 0.75, grain_size_m: 0.25, wear: 0, gathers: 0 });
export const ACID = material("#30480C", #{ snippet: "acid", gathers: 0, roughness: 0.15, emission: "#A8E030", wear: 0 });
export const SLIME = material("#38441E", #{ roughness: 0.25, grain: 0.8, grain_size_m: 0.15, wear: 0, gathers: 0 });
export const DEEP_ICE = material("#9CC8E8", #{ snippet: "ice", gathers: 0, roughness: 0.12, wear: 0 });
export const ICE = material("#8CB8DC", #{
    roughness: 0.18, grain: 0.4, grain_size_m: [0.15, 0.6, 0.15], emission: "#3C84D0", glow: 0.16, gathers: 0, wear: 0.8,
});
export const SNOW = material("#A4B2C8", #{ roughness: 0.9, grain: 0.25, grain_size_m: 0.1, wear: 0, gathers: 0 });
export const CRIMSON = material("#7C1628", #{ roughness: 1, grain: 0.4, grain_size_m: 0.2, wear: 0.2, gathers: 0.2 });
export const EMERALD = material("#0C4028", #{ roughness: 0.2, emission: "#20D880", glow: 2, wear: 0, gathers: 0 });

/// A light that casts no shadow.
fn glow(colour, strength, range) { lamp(colour, strength, range, 0.2, #{ casts_shadow: false }) }

/// What a wall stands on, which shows where the ground falls away behind it.
fn footing(long, thick) {
    [0, 1, 2].map(|row| masonry::spans(-long / 2.0, long / 2.0, 2 + row % 2)
        .map(|span| masonry::ashlar(span[1] + 0.02, 0.72, thick + row * 0.3).move(span[0], -0.48 - row * 0.7, 0))).tint(0.7)
}

/// Three metres of moulding in `count` stones, from the front half of its section.
fn string_course(section, count) {
    masonry::spans(-1.55, 1.55, count).map(|span| masonry::moulding(section, span[1]).move(span[0], 0, 0))
}

/// Three metres of plinth and cornice, `tall` at the top, with a buttress over the joint at one end.
fn frame(tall) {
    [
        block([3.1, 2, 0.8]).move(0, -1.1, 0).tint(0.5),
        string_course([[0.44, -0.15], [0.44, 0.3], [0.3, 0.46]], 3),
        string_course([[0.3, tall - 0.34], [0.45, tall - 0.18], [0.45, tall - 0.08], [0.16, tall]], 4),
        masonry::buttress(0.56, tall - 0.3, 0.62).move(-1.5, 0, 0.2),
        block([0.6, tall + 1.5, 0.9], 0.05, 0.04).move(-1.5, tall / 2.0 - 0.65, -0.04).tint(0.8),
    ]
}

/// A frame filled with courses of stone round `openings`, as for `masonry::wall`.
fn bay(tall, openings) {
    frame(tall) + [masonry::wall(3.0, [tall - 0.35, tall - 0.35], [0.8, 0.46, 0.56], openings).tint(0.85)]
}

/// Three metres of plinth and coping, 0.95 m high, with a stub of a post at each end and room between them.
fn rail() {
    [
        footing(3.1, 0.7),
        string_course([[0.36, -0.15], [0.36, 0.16], [0.26, 0.27]], 3),
        string_course([[0.2, 0.72], [0.29, 0.79], [0.29, 0.88], [0.14, 0.95]], 4),
        [-1.37, 1.37].map(|x| masonry::stone([0.36, 0.54, 0.46]).move(x, 0.5, 0).tint(0.85)),
    ]
}

/// A tower of square courses from `bottom` to `top`.
fn tower(wide, bottom, top, courses) {
    let step = (top - bottom) * 1.0 / courses;
    let parts = [];
    for i in 0..courses {
        parts.push(masonry::spans(-wide / 2.0, wide / 2.0, 2).map(|span| masonry::ashlar(span[1] + 0.02, step + 0.02, wide + jitter(0.03))
            .move(span[0], 0, 0)).turn(0, i * 90 % 360, 0).move(0, bottom + (i + 0.5) * step, 0));
    }
    parts
}

/// Eight-sided drums from `bottom` to `top`.
fn drums(radius, bottom, top, count) {
    let step = (top - bottom) * 1.0 / count;
    let parts = [];
    for i in 0..count {
        parts.push(gothic::octagon([[radius - 0.04, 0], [radius, 0.04], [radius, step - 0.04], [radius - 0.04, step]])
            .turn(0, jitter(3), 0).move(0, bottom + i * step, 0));
    }
    parts
}

/// A flat ring round Y with a chamfered top at `top`.
fn band(inner, outer, top, sides) {
    lathe([[inner, top - 0.1], [outer, top - 0.1], [outer, top - 0.02], [outer - 0.025, top], [inner + 0.025, top], [inner, top - 0.02],
        [inner, top - 0.1]], sides).crease(30)
}

/// A chain of `count` links that hangs between two points.
fn chain(from, to, sag, count) {
    let line = curve([from, minus(mix(from, to, 0.5), [0, sag, 0]), to], count + 1);
    let links = [];
    for i in 0..count {
        let long = distance(line[i], line[i + 1]);
        links.push(lathe([[0.24, 0], [0.42, -0.11], [0.42, 0.11], [0.24, 0]], 5).turn(90, 0, 0).scale(long, long * 1.6, long)
            .turn(0, i % 2 * 90 + 20, 0).move(0, long / 2, 0).aim(line[i], line[i + 1]));
    }
    links
}

/// Upright bars and their rails, standing on y = 0.
fn bars(wide, tall, count, thick) {
    [
        block([thick, tall, thick]).move(wide * (0.5 / count - 0.5), tall / 2.0, 0).repeat(count, [wide * 1.0 / count, 0, 0]),
        [0.2, 0.62].map(|share| block([wide, thick * 1.2, thick * 1.5]).move(0, tall * share, 0)),
    ]
}

/// A level sheet of liquid, in rings so that light and fog vary across it.
fn lake(radius) {
    lathe([[radius, -0.2], [radius, 0], [radius * 0.75, 0], [radius * 0.5, 0], [radius * 0.25, 0], [0, 0]], 24).crease(20)
}

/// An open pipe's flanged mouth on the origin, which points along +Z.
fn spout(radius, long) {
    [
        lathe([[1, -long / radius], [1, -0.4], [1.22, -0.36], [1.22, 0], [0.84, 0], [0.8, -0.5]], 12).crease(35).paint(global::RUST),
        lathe([[0.82, -0.5], [0.82, -0.42]], 8).paint(m::HOLLOW),
        lathe([[0.1, 0], [0.06, 0.09]], 4).move(0, 0, 1.03).around(8).paint(m::IRON),
    ].scale(radius).turn(90, 0, 0)
}

/// Liquid that pours from `from` toward +Z and lands `reach` farther on, at the height `level`.
fn pour(from, reach, level, wide) {
    let line = [0, 0.2, 0.4, 0.6, 0.8, 1.0]
        .map(|t| [from[0] + jitter(0.02), mix(from[1], level, t * t), from[2] + reach * t, wide * (1 - 0.35 * t), wide * 0.3]);
    [tube(line, 6), lathe([[wide * 1.5, 0], [wide * 1.1, 0.09], [wide * 0.5, 0.03]], 7).move(from[0], level, from[2] + reach)]
}

/// Icicles that hang from a line along X.
fn icicles(long, count, longest) {
    masonry::spans(-long / 2.0, long / 2.0, count).map(|span| {
        let drop = longest * random(0.25, 1);
        lathe([[0, -drop], [0.025 + drop * 0.035, -drop * 0.4], [0.05 + drop * 0.07, 0]], 4).move(span[0], 0, jitter(0.03))
    }).paint(global::ICE)
}

/// A cluster of `count` shards, the tallest in the middle.
fn shards(tall, count) {
    let parts = [gothic::shard(tall, tall * 0.13, random(2, 8), random(0, 360))];
    for i in 1..count {
        let long = tall * mix(0.72, 0.25, i * 1.0 / count);
        parts.push(gothic::shard(long, long * 0.15, random(14, 24) + i * 3, 0).move(0, 0, tall * (0.08 + i * 0.014))
            .turn(0, i * 137.5 % 360, 0));
    }
    parts.fade([0, tall * 0.8, 0], [0, 0, 0], [0.4, 0.55, 0.8])
}

/// A bank of snow along X, whose edges sink into the ground.
fn drift(long, tall, deep, triangles) {
    union([
        ellipsoid(long * 0.4, tall * 1.5, deep * 0.5),
        ellipsoid(long * 0.26, tall, deep * 0.4).move(long * 0.3, 0, deep * 0.12),
        ellipsoid(long * 0.24, tall * 1.1, deep * 0.34).move(long * -0.3, 0, deep * -0.06),
    ], tall * 0.4).noise(tall * 0.4, [0.6, 0.5, 0.22]).slice([0, 0, 0], [0, -1, 0]).mesh(max(0.03, tall * 0.2), triangles)
        .crease(80).move(0, tall * -0.55, 0).paint(global::SNOW).fade([0, tall * 0.7, 0], [0, 0.02, 0], 0.3)
}

/// A skull one metre tall, centred and facing +Z, cheap enough to stack by the dozen.
fn skull() {
    let socket = lathe([[0.165, 0], [0, 0.06]], 5).turn(80, 0, 0);
    [
        tube([[0, -0.5, 0.2, 0.19, 0.17], [0, -0.24, 0.13, 0.27, 0.26], [0, -0.08, 0, 0.44, 0.42], [0, 0.32, 0, 0.4, 0.4],
            [0, 0.5, -0.03, 0]], 6)
            .crease(85).paint(global::OLD_BONE).tint(random(0.6, 1.15)),
        [socket.scale(1.05, 0.95, 1).turn(0, 22, 0).move(0.19, 0.07, 0.375).both(),
            lathe([[0.075, 0], [0, 0.03]], 3).turn(-90, 180, 0).move(0, -0.19, 0.415)].paint(m::HOLLOW),
    ]
}

/// A skull `size` tall that looks a little upward and askew.
fn laid_skull(size) { skull().scale(size * random(0.92, 1.08)).turn(-28 + jitter(8), jitter(16), jitter(9)) }

/// A row of skulls along X, centred on the origin.
fn skulls(count, size) {
    let row = [];
    for i in 0..count {
        row.push(laid_skull(size).move((i - (count - 1) / 2.0) * size * 0.88, 0, jitter(0.02)));
    }
    row
}

/// A ring of skulls that face outward.
fn skull_ring(radius, count, size) {
    let ring = [];
    for i in 0..count {
        ring.push(laid_skull(size).move(0, 0, radius).turn(0, i * 360.0 / count, 0));
    }
    ring
}

/// A long bone along X, centred on the origin.
fn bone(long) {
    tube([[0, -0.5, 0, 0.085], [0, -0.36, 0, 0.04], [0, 0.36, 0, 0.04], [0, 0.5, 0, 0.09]], 4).crease(80).scale(long).turn(0, 0, 90)
        .paint(global::OLD_BONE).tint(random(0.55, 1))
}
