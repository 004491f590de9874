// One pass of a stable radix sort, by eight bits: count each block's digits, sum the counts, then move the pairs.

import package::lib::scan::{GROUP, scan_group, share_of};

const ROUNDS = 8u;
const BLOCK = GROUP * ROUNDS;

struct Sorting {
    count: u32,
    blocks: u32,
    shift: u32,
}

var<uniform> sorting: Sorting;
// A key and a value.
var<storage> unsorted: array<vec2u>;
var<storage, read_write> sorted: array<vec2u>;
// The total of each digit. Then for each digit and block, first its count there and later the count before there.
var<storage, read_write> digit_counts: array<u32>;

var<workgroup> histogram: array<atomic<u32>, GROUP>;
// For each digit, a bit for each thread that holds it in this round.
var<workgroup> holders: array<atomic<u32>, 2048>;
var<workgroup> next_place: array<u32, GROUP>;

fn digit_of(pair: vec2u) -> u32 {
    return (pair.x >> sorting.shift) & 255u;
}

@compute @workgroup_size(256)
fn count_digits(@builtin(local_invocation_index) thread: u32, @builtin(workgroup_id) block: vec3u) {
    atomicStore(&histogram[thread], 0u);
    workgroupBarrier();
    for (var at = block.x * BLOCK + thread; at < min((block.x + 1u) * BLOCK, sorting.count); at += GROUP) {
        atomicAdd(&histogram[digit_of(unsorted[at])], 1u);
    }
    workgroupBarrier();
    digit_counts[GROUP + thread * sorting.blocks + block.x] = atomicLoad(&histogram[thread]);
}

@compute @workgroup_size(256)
fn sum_digits(@builtin(local_invocation_index) thread: u32, @builtin(workgroup_id) digit: vec3u) {
    let share = share_of(thread, sorting.blocks) + GROUP + digit.x * sorting.blocks;
    var own = 0u;
    for (var at = share.x; at < share.y; at++) {
        own += digit_counts[at];
    }
    var sums = scan_group(thread, own);
    for (var at = share.x; at < share.y; at++) {
        let count = digit_counts[at];
        digit_counts[at] = sums.x;
        sums.x += count;
    }
    if thread == 0u {
        digit_counts[digit.x] = sums.y;
    }
}

@compute @workgroup_size(256)
fn move_pairs(@builtin(local_invocation_index) thread: u32, @builtin(workgroup_id) block: vec3u) {
    next_place[thread] = scan_group(thread, digit_counts[thread]).x + digit_counts[GROUP + thread * sorting.blocks + block.x];
    for (var word = 0u; word < 8u; word++) {
        atomicStore(&holders[word * GROUP + thread], 0u);
    }
    for (var round_number = 0u; round_number < ROUNDS; round_number++) {
        let at = block.x * BLOCK + round_number * GROUP + thread;
        let pair = unsorted[min(at, sorting.count - 1u)];
        let digit = digit_of(pair);
        workgroupBarrier();
        if at < sorting.count {
            atomicOr(&holders[thread / 32u * GROUP + digit], 1u << (thread % 32u));
        }
        workgroupBarrier();
        if at < sorting.count {
            var rank = countOneBits(atomicLoad(&holders[thread / 32u * GROUP + digit]) & ((1u << (thread % 32u)) - 1u));
            for (var word = 0u; word < thread / 32u; word++) {
                rank += countOneBits(atomicLoad(&holders[word * GROUP + digit]));
            }
            sorted[next_place[digit] + rank] = pair;
        }
        workgroupBarrier();
        // Now each thread sees to the digit of its own number.
        var placed = 0u;
        for (var word = 0u; word < 8u; word++) {
            placed += countOneBits(atomicLoad(&holders[word * GROUP + thread]));
            atomicStore(&holders[word * GROUP + thread], 0u);
        }
        next_place[thread] += placed;
    }
}
