// Lays an ordered list of things over the picture in compute, one workgroup to a tile.
//
// `mark` gives each thing a bit in every column and every row of tiles that it touches. A tile's things are those in
// both its column and its row, so nothing can fill up. The tile takes them in batches, and the same trick over its
// own columns and rows of pixels leaves each pixel only the things that cover it:
//
//     let count = count_things(thread, tile);
//     for (var first = 0u; first < count; first += GROUP) {
//         let thing = take_thing(thread, tile, first);
//         if first + thread < count { cover(thread, tile, rectangle of thing); }
//         workgroupBarrier();
//         for (var at = next_covering(thread); at < GROUP; at = next_covering(thread)) { lay batch[at] }
//     }

import package::lib::frame::frame;
import package::lib::scan::{GROUP, scan_group};

const TILE_SIDE = 16u;

struct Tiling {
    tiles: vec2u,
    // Each thread of a tile looks through this many runs of 128 things.
    runs: u32,
    count: u32,
}

var<uniform> tiling: Tiling;
// For each column and then each row: whether it holds anything, every thread's first run, every second, and so on.
var<storage> strips: array<vec4u>;
var<storage, read_write> new_strips: array<atomic<u32>>;

var<workgroup> count_in_tile: u32;
var<workgroup> batch: array<u32, GROUP>;
// For each column and then each row of the tile's pixels, a bit for each thing of the batch.
var<workgroup> coverage: array<atomic<u32>, GROUP>;

// The place among the tile's things of this thread's next one, and of the first that is no longer its own.
var<private> own_places: vec2u;
var<private> runs_read: u32;
var<private> left_in_run: vec4u;
// Of this pixel's words of `coverage`: how many it has read, and how many the batch fills.
var<private> words: vec2u;
var<private> left_in_word: u32;

fn strip_start(strip: u32) -> u32 {
    return strip * (tiling.runs * GROUP + 1u);
}

// The first and the last pixel whose centre lies between two corners in clip space. It may hold none.
fn pixels_within(low: vec2f, high: vec2f) -> vec4i {
    let edges = (vec4f(low.x, -high.y, high.x, -low.y) * 0.5 + 0.5) * frame.size.xyxy - 0.5;
    return vec4i(vec4f(ceil(clamp(edges.xy, vec2f(0.0), frame.size)), floor(clamp(edges.zw, vec2f(-1.0), frame.size - 1.0))));
}

fn mark_strips(thing: u32, first: u32, last: u32) {
    let run = thing / 128u;
    let word = (1u + run % tiling.runs * GROUP + run / tiling.runs) * 4u + thing / 32u % 4u;
    for (var strip = first; strip <= last; strip++) {
        let start = strip_start(strip) * 4u;
        atomicOr(&new_strips[start + word], 1u << (thing % 32u));
        if atomicLoad(&new_strips[start]) == 0u {
            atomicStore(&new_strips[start], 1u);
        }
    }
}

fn mark(thing: u32, pixels: vec4i) {
    if all(pixels.xy <= pixels.zw) {
        let ends = min(vec4u(pixels) / TILE_SIDE, tiling.tiles.xyxy - 1u);
        mark_strips(thing, ends.x, ends.z);
        mark_strips(thing, tiling.tiles.x + ends.y, tiling.tiles.x + ends.w);
    }
}

fn in_both_strips(tile: vec2u, offset: u32) -> vec4u {
    return strips[strip_start(tile.x) + offset] & strips[strip_start(tiling.tiles.x + tile.y) + offset];
}

// Every thread must call it. It has one `return`, or FXC takes its result to differ between them.
fn count_things(thread: u32, tile: vec2u) -> u32 {
    var count = 0u;
    if in_both_strips(tile, 0u).x != 0u {
        var own = 0u;
        for (var run = 0u; run < tiling.runs; run++) {
            own += dot(countOneBits(in_both_strips(tile, 1u + run * GROUP + thread)), vec4u(1u));
        }
        let sums = scan_group(thread, own);
        own_places = vec2u(sums.x, sums.x + own);
        if thread == 0u {
            count_in_tile = sums.y;
        }
        count = workgroupUniformLoad(&count_in_tile);
    }
    return count;
}

// Every thread must call it. Returns the thing at the tile's place `first + thread`, if it has that many.
fn take_thing(thread: u32, tile: vec2u, first: u32) -> u32 {
    workgroupBarrier();
    atomicStore(&coverage[thread], 0u);
    words = vec2u(0u, (min(count_in_tile - first, GROUP) + 31u) / 32u);
    while own_places.x < min(own_places.y, first + GROUP) {
        if all(left_in_run == vec4u(0u)) {
            left_in_run = in_both_strips(tile, 1u + runs_read * GROUP + thread);
            runs_read++;
        }
        // An empty word gives all ones.
        let lowest = firstTrailingBit(left_in_run) | vec4u(0u, 32u, 64u, 96u);
        let bit = min(min(lowest.x, lowest.y), min(lowest.z, lowest.w));
        if bit < 128u {
            left_in_run &= left_in_run - vec4u(lowest == vec4u(bit));
            batch[own_places.x - first] = (thread * tiling.runs + runs_read - 1u) * 128u + bit;
            own_places.x++;
        }
    }
    workgroupBarrier();
    return batch[thread];
}

fn cover_lines(thread: u32, first: i32, last: i32) {
    for (var at = first; at <= last; at++) {
        atomicOr(&coverage[thread / 32u * 2u * TILE_SIDE + u32(at)], 1u << (thread % 32u));
    }
}

// Says which pixels the thing that this thread took may change.
fn cover(thread: u32, tile: vec2u, pixels: vec4i) {
    let side = i32(TILE_SIDE);
    let within = pixels - vec2i(tile).xyxy * side;
    cover_lines(thread, max(within.x, 0), min(within.z, side - 1));
    cover_lines(thread, side + max(within.y, 0), side + min(within.w, side - 1));
}

// The place in the batch of the next thing that may change this thread's pixel. After the last it is beyond `GROUP`.
fn next_covering(thread: u32) -> u32 {
    while left_in_word == 0u && words.x < words.y {
        let lines = words.x * 2u * TILE_SIDE + vec2u(thread % TILE_SIDE, TILE_SIDE + thread / TILE_SIDE);
        left_in_word = atomicLoad(&coverage[lines.x]) & atomicLoad(&coverage[lines.y]);
        words.x++;
    }
    let at = ((words.x - 1u) * 32u) | firstTrailingBit(left_in_word);
    left_in_word &= left_in_word - 1u;
    return at;
}
