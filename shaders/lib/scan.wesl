// Running sums within a workgroup of 256. They use no subgroups, and wait on no other workgroup.

const GROUP = 256u;

var<workgroup> partial_sums: array<u32, GROUP>;
var<workgroup> row_sums: array<u32, 16>;

// Every thread must call it. Returns the sum over the threads before this one, and that over all.
fn scan_group(thread: u32, value: u32) -> vec2u {
    partial_sums[thread] = value;
    workgroupBarrier();
    if thread < 16u {
        var sum = 0u;
        for (var at = thread * 16u; at < thread * 16u + 16u; at++) {
            let own = partial_sums[at];
            partial_sums[at] = sum;
            sum += own;
        }
        row_sums[thread] = sum;
    }
    workgroupBarrier();
    var sums = vec2u(partial_sums[thread], 0u);
    for (var row = 0u; row < 16u; row++) {
        sums += vec2u(u32(row < thread / 16u), 1u) * row_sums[row];
    }
    return sums;
}

// One thread's share of `count` things, as a start and an end.
fn share_of(thread: u32, count: u32) -> vec2u {
    return min(vec2u(thread, thread + 1u) * ((count + GROUP - 1u) / GROUP), vec2u(count));
}
