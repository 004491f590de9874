// Beams, frames, roofs and what is left of them after a fire.
import "lib/materials" as m;
import "lib/masonry" as masonry;

/// A chamfered timber from one point to another, painted with the grain that suits the way it lies.
fn beam(from, to, wide) {
    let run = [0, 1, 2].map(|axis| abs(to[axis] - from[axis]));
    let wood = if run[1] >= max(run[0], run[2]) * 0.7 { m::WOOD_Y } else if run[0] > run[2] { m::WOOD_X } else { m::WOOD_Z };
    spar(from, to, wide).paint(wood)
}

/// The same, unpainted, with ends cut askew.
fn spar(from, to, wide) {
    let long = distance(from, to);
    let half = wide / 2.0;
    plate([[-half, 0], [half, 0], [half * random(0.85, 1.1), long + jitter(half * 0.6)], [-half, long]], wide * random(0.9, 1.05), wide * 0.14)
        .tint(random(0.75, 1.15)).aim(from, to)
}

/// A timber that is charred where it starts and burnt to a glowing point where it ends.
fn brand(from, to, wide) {
    let neck = mix(from, to, max(0.45, 1 - 1.2 / distance(from, to)));
    [
        spar(from, neck, wide).paint(m::CHAR),
        tube([mix(from, neck, 0.97) + [wide * 0.62], mix(neck, to, 0.7) + [wide * 0.52], to + [wide * 0.15]], 4).paint(m::SMOULDER),
    ]
}

fn window(wide, tall) {
    [
        block([wide, tall, 0.2]).paint(m::FIRELIT),
        [
            [block([0.045, tall, 0.23]).move(wide / 6, 0, 0), block([0.09, tall, 0.28]).move(wide / 2, 0, 0)].both(),
            block([wide, 0.045, 0.23]).move(0, tall * 0.08, 0),
        ].paint(m::CHAR),
        block([wide + 0.3, 0.11, 0.38], 0, 0.02).move(0, -tall / 2, 0).paint(m::WOOD_X),
        block([wide + 0.2, 0.12, 0.3], 0, 0.02).move(0, tall / 2, 0).paint(m::CHAR),
    ]
}

/// A panel of firelight on the origin, yellow at its foot and dull red at its top. It is banded, as tints do not reach emission.
fn glow(wide, tall) {
    let bands = [];
    for i in 0..10 {
        let heat = (1 - i / 10.0) * (1 - i / 10.0);
        let light = material("#200C04", #{ roughness: 1, emission: [1, mix(0.06, 0.26, heat), 0.02 * heat], glow: 0.12 + 2.6 * heat * heat, wear: 0 });
        bands.push(block([wide, tall / 10, 0.04]).move(0, (i + 0.5) * tall / 10, 0).paint(light));
    }
    bands
}

/// What a burnt bay shows: charred studs and laths, and the glow of the room well behind them.
fn burnt_out(half, foot, top) {
    let tall = top - foot;
    let parts = [
        glow(half * 2, tall).turn(-12, 0, 0).move(0, foot - 0.1, -0.25),
        block([0.05, tall, 0.6]).move(half, foot + tall / 2, -0.32).both(),
        block([half * 2, 0.05, 0.62]).move(0, top - 0.08, -0.33),
        spar([-half * 0.8, foot, -0.14], [half * 0.7, top - 0.1, -0.3], 0.11),
    ];
    for stud in [[-0.52, 1], [0.02, 0.62], [0.52, 1]] {
        let x = stud[0] * half;
        parts.push(tube([[x, foot, 0, 0.095], [x + jitter(0.04), foot + tall * stud[1] * 0.65, 0, 0.075], [x + jitter(0.08), foot + tall * stud[1], 0, 0.04]], 4));
    }
    for lath in [[-0.5, 0.68], [0.55, 0.52]] {
        parts.push(block([half * 0.9, 0.055, 0.04], 0, 0.015).turn(0, 0, jitter(10)).move(lath[0] * half, foot + tall * lath[1], -0.06));
    }
    parts.paint(m::CHAR)
}

/// A half-timbered wall along X from `foot` to `top`, without its left post.
/// Each of `bays` is "window", "door", "brace", "cross" or "burnt".
fn frame(long, foot, top, bays) {
    let wide = long * 1.0 / bays.len();
    let half = wide / 2;
    let middle = (foot + top) / 2;
    let parts = [beam([-long / 2.0 - 0.2, top, 0], [long / 2.0 + 0.2, top, 0], 0.26)];
    for (kind, i) in bays {
        let bay = [beam([half, foot - 0.1, 0], [half + jitter(0.04), top, 0], 0.25)];
        if kind != "door" {
            bay.push(block([wide, 0.18, 0.26], 0, 0.02).move(0, foot + 0.06, 0).paint(m::WOOD_X));
        }
        if kind == "burnt" {
            bay.push(plate([[-half, foot], [half, foot], [half, middle + 0.3], [half * 0.5, middle - 0.4], [0, middle - 0.3],
                [-half * 0.4, foot + 0.3], [-half, middle]], 0.12).paint(m::PLASTER).fade([0, foot, 0], [0, middle, 0], 0.2));
            bay.push(burnt_out(half, foot, top));
        } else {
            bay.push(sheet([foot, middle, top].map(|y| [[-half, y, 0], [0, y, 0], [half, y, 0]]), 0.12).paint(m::PLASTER).tint(random(0.8, 1.05)));
        }
        if kind == "window" {
            bay.push(window(0.75, 0.8).move(0, middle, 0));
            bay.push(block([0.36, 0.8, 0.05], 0, 0.02).turn(0, -20, random(-16, 0)).move(0.62, middle - 0.05, 0.2).paint(m::WOOD_Y));
        } else if kind == "door" {
            bay.push(block([0.95, 2.0, 0.2]).move(0, 0.95, 0).paint(m::BLAZE));
            bay.push([beam([0.54, -0.1, 0.06], [0.54, 2.0, 0.06], 0.18).both(), beam([-0.72, 2.02, 0.06], [0.72, 2.02, 0.06], 0.22)]);
            bay.push([[0, 1, 2].map(|j| block([0.23, 1.8 - j * 0.22, 0.06], 0, 0.02).move(0.12 + j * 0.255, 0.9 - j * 0.11, 0)),
                [0.35, 1.15].map(|y| block([0.76, 0.1, 0.1]).move(0.38, y, 0).tint(0.6))].turn(0, -14, -4).move(-0.5, 0.05, 0.16).paint(m::WOOD_Y));
        } else if kind != "burnt" {
            let lean = if i * 2 < bays.len() { half } else { -half };
            bay.push(beam([-lean, foot, 0], [lean, top, 0], 0.18));
            if kind == "cross" { bay.push(beam([lean, foot, 0], [-lean, top, 0], 0.16)); }
        }
        parts.push(bay.move(-long / 2.0 + (i + 0.5) * wide, 0, 0));
    }
    parts.fade([0, foot + 0.1, 0], [0, top + 0.3, 0], 0.28)
}

/// The triangle of wall under a roof's end, along X, with a lit loft window.
fn gable(wide, foot, rise) {
    let half = wide / 2.0;
    [
        plate([[-half, 0], [half, 0], [0, rise]], 0.12).paint(m::PLASTER).tint(0.8),
        [beam([half + 0.1, -0.1, 0], [0, rise, 0], 0.22), beam([half * 0.42, 0, 0], [half * 0.42, rise * 0.56, 0], 0.18)].both(),
        beam([-half * 0.44, rise * 0.56, 0], [half * 0.44, rise * 0.56, 0], 0.19),
        window(0.55, 0.55).move(0, rise * 0.3, 0),
    ].fade([0, 0, 0], [0, rise, 0], 0.3).tint(0.75).move(0, foot, 0)
}

/// How far outside the burnt `hole` a place on a roof lies: below 1 is inside. The hole is `[x, down, radius x, radius down]`.
fn clear_of(hole, x, down) {
    distance([(x - hole[0]) / hole[2], (down - hole[1]) / hole[3], 0], [0, 0, 0])
}

/// A round bundle of straw along Z. Its head lies dark under the course above, and its blunt butt rides on the course below.
fn bundle(wide, step) {
    let butt = step * random(0.52, 0.72);
    tube([[0, -0.03, -step * 0.7, wide * 0.55, 0.07], [0, 0.14, butt - 0.06, wide * random(0.62, 0.76), 0.115], [jitter(0.05), 0.11, butt + 0.02, 0]], 5)
        .crease(100).fade([0, 0, step * 0.3], [0, 0, -step * 0.7], 0.2).turn(0, jitter(7), 0)
}

/// Straw rolled over a ridge and roped down, wherever the `holes` of the two sides have spared it.
fn ridge_roll(long, holes) {
    let parts = [];
    let count = floor(long / 0.55);
    let half = long / count / 2;
    for i in 0..count {
        let x = (i * 2 + 1) * half - long / 2;
        let clear = min(clear_of(holes[0], x, 0.3), clear_of(holes[1], -x, 0.3));
        if clear < 0.9 { continue; }
        parts.push([
            lathe([[0.26, -half], [0.32, 0], [0.26, half]], 7).crease(70).paint(m::ROOF_STRAW).tint(min(1.15, clear - 0.6)),
            lathe([[0.285, half - 0.03], [0.285, half + 0.03]], 7).paint(m::CHAR),
        ].turn(0, 0, 90).move(x, 0.14 - 0.1 * cos(x * 180 / long), 0));
    }
    parts
}

/// One side of a roof, lying flat: its ridge is the X axis and it runs `slope` down +Z. `cover` is "slate" or "thatch".
fn roof(long, slope, cover, hole) {
    let parts = [];
    let rows = if cover == "slate" { 10 } else { 6 };
    let columns = floor(long / if cover == "slate" { 0.5 } else { 0.31 });
    let step = slope / rows;
    let wide = long / columns;
    for row in 0..rows {
        for column in 0..columns + row % 2 {
            let x = (column + 0.5 - row % 2 * 0.5) * wide - long / 2;
            let halved = abs(x) > long / 2 - 0.01;
            let down = (row + 0.5) * step;
            let clear = clear_of(hole, x, down) + jitter(0.13);
            if clear < 1 { continue; }
            let piece = if cover == "slate" {
                block([wide * if halved { 0.48 } else { 0.97 }, 0.05, step * 1.35], 0, 0.015).turn(random(-14, -7), jitter(if chance(0.1) { 16 } else { 4 }), jitter(4))
                    .move(if halved { x * (1 - wide / 2 / long) } else { x }, 0.1, down + jitter(0.05))
            } else {
                bundle(wide, step).move(x, 0.1 + jitter(0.015), down)
            };
            let paint = if clear < 1.07 { m::SMOULDER } else if clear < 1.2 { m::CHAR } else if cover == "slate" { m::SLATE } else { m::ROOF_STRAW };
            let soot = if clear < 1.2 { 1 } else { min(1.0, 0.22 + (clear - 1.2) * 0.7) };
            parts.push(masonry::weathered(piece).paint(paint).tint(soot).move(0, -0.1 * cos(x * 180 / long), 0));
        }
    }
    let rafters = floor(long / 0.85);
    for i in 0..=rafters {
        let x = (i * 1.0 / rafters - 0.5) * (long - 0.1);
        let sag = -0.08 - 0.1 * cos(x * 180 / long);
        if i == 0 || i == rafters {
            parts.push(beam([x, 0.06, -0.55], [x, 0.06, slope + 0.1], 0.2).tint(0.7));
        } else if clear_of(hole, x, hole[1]) < 1.1 {
            parts.push(brand([x, sag, slope], [x + jitter(0.15), sag - random(0, 0.2), if i % 2 == 0 { 0.0 } else { slope * random(0.3, 0.55) }], 0.16));
        }
    }
    parts
}

/// Both sides of a roof and its ridge beam, over walls `deep` apart whose top is at `eaves`.
fn pitched_roof(long, deep, eaves, rise, cover, holes) {
    let pitch = atan(rise, deep / 2.0);
    let slope = (deep / 2.0 + 0.35) / cos(pitch);
    let ridge = curve([[-long / 2 - 0.1, 0.16, 0, 0.17], [0, 0.06, 0, 0.15], [long / 2 + 0.1, 0.16, 0, 0.17]], 5);
    [
        [0, 1].map(|side| roof(long, slope, cover, holes[side]).turn(pitch, side * 180, 0)),
        tube(ridge, 5).crease(50).paint(m::CHAR),
        if cover == "thatch" { ridge_roll(long, holes) } else { [] },
        // The bargeboards cross above each gable.
        [-1, 1].map(|side| tube([[0, 0.05, 0, 0.07, 0.12], [0, 0.42, side * 0.36, 0.06, 0.1], [0, 0.78, side * 0.42, 0.02]], 4).crease(40))
            .move(long / 2 - 0.05, 0, 0).both().paint(m::CHAR),
    ].move(0, eaves + rise + 0.2, 0)
}

/// A slated loft window that faces +Z and reaches back into a roof.
fn dormer() {
    let slates = [];
    for row in 0..2 {
        for i in 0..3 {
            slates.push(masonry::weathered(block([0.46, 0.05, 0.46], 0, 0.015)).turn(0, jitter(4), 9).move(0.2 + row * 0.36, 0, 0.03 - i * 0.47));
        }
    }
    [
        plate([[-0.45, -0.2], [0.45, -0.2], [0.45, 0.6], [0, 1.0], [-0.45, 0.6]], 1.2).move(0, 0, -0.55).paint(m::PLASTER).tint(0.4),
        window(0.55, 0.55).move(0, 0.32, 0),
        [slates.turn(0, 0, -42).move(0, 1.1, 0).paint(m::SLATE), spar([0.64, 0.48, 0.27], [-0.08, 1.16, 0.27], 0.11).paint(m::CHAR)].both(),
        block([0.11, 0.11, 1.5]).move(0, 1.12, -0.48).paint(m::CHAR),
    ]
}

/// A low heap of ash that glows toward its middle.
fn ash_bed(wide, deep) {
    [
        ellipsoid(wide / 2.0, 0.16, deep / 2.0).noise(0.07, 0.45).mesh(0.07, 110).paint(m::ASH),
        [0, 1, 2, 3, 4, 5, 6, 7].map(|i| block([0.2 + wide * 0.07, 0.12, 0.13], 0, 0.035).turn(jitter(15), random(0, 180), jitter(12))
            .move(wide * 0.34 * sin(i * 47), 0.12, deep * 0.34 * cos(i * 47)).paint(if i % 2 == 0 { m::CHAR } else { m::SMOULDER })),
        ellipsoid(wide * 0.3, 0.24, deep * 0.3).noise(0.08, 0.3).mesh(0.06, 90).paint(m::EMBERS),
    ]
}

/// A burning loft's floor: black coals heaped on a glowing bed, under fallen beams that cross.
fn burning_loft(wide, deep) {
    let bed = material("#100604", #{ roughness: 1, grain_size_m: 0.5, emission: "#FF4A0C", glow: 2.8, emission_cover: 0.85, wear: 0 });
    let parts = [block([wide, 0.1, deep]).paint(bed)];
    let across = floor(wide / 0.34);
    let along = floor(deep / 0.34);
    for i in 0..across * along {
        let row = i / across;
        let x = ((i % across + 0.25 + row % 2 * 0.5 + jitter(0.25)) / across - 0.5) * (wide - 0.15);
        let z = ((row + 0.5 + jitter(0.25)) / along - 0.5) * (deep - 0.15);
        let heap = max(0.0, sin(x * 230 + 40) * cos(z * 190));
        let size = random(0.15, 0.22) + heap * 0.09;
        parts.push(lathe([[size, -0.04], [size * 0.62, size * 0.6]], 4).crease(10).scale(random(0.8, 1.2), 1, 1)
            .turn(jitter(24), random(0, 360), jitter(24)).move(x, 0.05 + heap * 0.1, z).paint(m::COAL).tint(random(0.6, 1.7)));
    }
    for ends in [[-0.45, 0.2, 0.42, 0.4, 0.5, -0.1], [-0.3, 0.55, -0.15, 0.35, 0.22, 0.45], [-0.45, 0.3, -0.1, 0.1, 0.4, -0.45], [0.45, 0.25, -0.42, -0.2, 0.65, 0.2]] {
        let from = [ends[0] * wide, ends[1], ends[2] * deep];
        let to = [ends[3] * wide, ends[4], ends[5] * deep];
        parts.push(spar(from, to, 0.21).paint(m::COAL));
        parts.push(tube([mix(from, to, 0.15) + [0.11], mix(from, to, 0.8) + [0.11]], 4).move(0, -0.07, 0).paint(m::SMOULDER));
    }
    parts
}

/// Flames with their light above them. A `size` of 1 is a house fire.
fn blaze(size) {
    [fire(1.2 * size, 3.2 * size), lamp("#FF9A3C", 40 * size, 6 + 8 * size, 0.5).move(0, 0.4 + 1.5 * size, 0)]
}

/// A stone footing for four walls, with a gap for a door at `door_x` in the front.
fn plinth(long, deep, tall, door_x) {
    let size = [0.95, (tall + 0.15) / 2, 0.46];
    let tops = [tall - 0.1, tall - 0.1];
    masonry::damp([
        masonry::wall(long + 0.4, tops, size, [[door_x, 0.5, -1, 9]]).move(0, 0, deep / 2.0),
        masonry::wall(long + 0.4, tops, size, []).move(0, 0, -deep / 2.0),
        [-1, 1].map(|side| masonry::wall(deep - 0.4, tops, size, []).turn(0, 90, 0).move(side * long / 2.0, 0, 0)),
        masonry::stone([1.3, 0.3, 0.7]).move(door_x, 0, deep / 2.0 + 0.3),
    ], tall).paint(m::STONE)
}

/// A stack of stones `tall` high that narrows as it rises.
fn chimney(tall) {
    let courses = floor(tall / 0.48);
    let stones = [];
    let wide = 0.0;
    for i in 0..courses {
        wide = masonry::along([1.4, 1.3, 0.85, 0.8, 0.75], i * 1.0 / courses);
        stones.push(masonry::ashlar(wide + jitter(0.06), 0.52, 0.8 + jitter(0.05)).turn(0, jitter(4), 0).move(jitter(0.03), i * 0.48 + 0.1, 0));
    }
    let top = courses * 0.48 - 0.08;
    [
        [stones, lathe([[0.38, -0.1], [0.68, -0.06], [0.68, 0.12], [0.42, 0.16], [0.38, -0.1]], 4).move(0, top, 0)]
            .paint(m::STONE).fade([0, top - 1.5, 0], [0, top + 0.3, 0], 0.55),
        block([0.58, 0.1, 0.58]).move(0, top, 0).paint(m::SMOULDER),
    ]
}

/// A centred board along X that lies flat, with one end splintered.
fn plank(long, wide) {
    let x = long / 2.0;
    let y = wide / 2.0;
    plate([[-x, -y], [x - random(0, 0.12), -y], [x - random(0.13, 0.2), jitter(y * 0.3)], [x, y * 0.5], [x - 0.15, y], [-x + jitter(0.02), y]], 0.045, 0.01)
        .turn(90, 0, 0)
}

/// A log along Z with pale sawn ends.
fn log(long, radius, sides) {
    [
        tube([[0, 0, -long / 2.0, radius], [0, 0, long / 2.0, radius * 0.94]], sides).paint(m::WOOD_Z).tint(random(0.55, 1)),
        tube([[0, 0, -long / 2.0 - 0.008, radius * 0.8], [0, 0, long / 2.0 + 0.008, radius * 0.76]], sides).paint(m::HEARTWOOD).tint(random(0.6, 1.15)),
    ].turn(0, 0, random(0, 60))
}

/// A crooked limb that grows up from the origin and forks `forks` more times.
fn bough(long, radius, forks) {
    let tip = if forks == 0 { 0.0 } else { radius * 0.62 };
    let crook = long * 0.15;
    let end = [jitter(crook), long, jitter(crook)];
    let knee = [jitter(crook), long * 0.36, jitter(crook)];
    let elbow = [jitter(crook), long * 0.7, jitter(crook)];
    let rings = [[0, -radius, 0, radius], knee + [mix(radius, tip, 0.3)], elbow + [mix(radius, tip, 0.6)], end + [tip]];
    let parts = [tube(rings, 3 + forks).crease(130)];
    if forks > 0 {
        let yaw = random(0, 360);
        parts.push(bough(long * 0.78, tip, forks - 1).turn(random(15, 32), yaw, 0).move(end));
        parts.push(bough(long * 0.66, tip * 0.85, forks - 1).turn(random(40, 62), yaw + 180, 0).move(end));
        parts.push(bough(long * 0.55, tip * 0.6, 0).turn(random(45, 70), yaw + 90, 0).move(knee));
    }
    parts
}

/// A fluted bole that follows `spine`, a list of `[x, y, z, radius]`, and twists into `roots` roots. It is a solid.
fn bole(spine, roots, twist) {
    let parts = [];
    let girth = spine[0][3];
    for i in 1..spine.len() {
        parts.push(capsule(spine[i - 1].extract(0, 3), spine[i].extract(0, 3), spine[i - 1][3] * 0.85, spine[i][3] * 0.85));
    }
    for root in 0..roots {
        let yaw = (root + jitter(0.25)) * 360.0 / roots;
        let bend = yaw + jitter(32);
        let reach = girth * random(2.2, 3.2);
        let path = [[reach * sin(bend), -0.08, reach * cos(bend), girth * 0.13], [girth * 1.7 * sin(yaw), girth * 0.08, girth * 1.7 * cos(yaw), girth * 0.27]];
        for (at, i) in spine {
            path.push([at[0] + at[3] * 0.78 * sin(yaw + i * twist), at[1], at[2] + at[3] * 0.78 * cos(yaw + i * twist), at[3] * 0.36]);
        }
        for i in 1..path.len() {
            parts.push(capsule(path[i - 1].extract(0, 3), path[i].extract(0, 3), path[i - 1][3], path[i][3]));
        }
    }
    union(parts, girth * 0.08).slice([0, -0.17, 0], [0, -1, 0])
}

/// A blade of grass or straw that rises by `tall` and bows out by `lean` toward +Z.
fn stalk(tall, lean, wide) {
    tube([[0, -0.15, -lean * 0.1, 0], [0, tall * 0.62, lean * 0.36, wide, wide * 0.8], [jitter(0.03), tall, lean, 0]], 3).crease(180)
}

/// A loose straw that lies along Z.
fn wisp(long) {
    tube([[0, 0, -long / 2.0, 0.022], [0, 0.01, long / 2.0, 0]], 3).crease(180).paint(m::STRAW).tint(random(0.55, 1.15))
}
