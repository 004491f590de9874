use determinism::Rng;
use gpu::{Gpu, Resource};
use gpu_sort::{BLOCK, KEY_BITS, Sorter};
use wgpu::BufferUsages;

fn sort_on(gpu: &Gpu, sorter: &mut Sorter, pairs: &[[u32; 2]]) -> Vec<[u32; 2]> {
    let (count, usage) = (pairs.len() as u32, BufferUsages::STORAGE | BufferUsages::COPY_SRC | BufferUsages::COPY_DST);
    let room = u64::from(count) * 8 + 8;
    let buffers = [room, room, Sorter::scratch_bytes(count)].map(|bytes| gpu.create_buffer("pairs", bytes, usage));
    gpu.write(&buffers[0], 0, bytemuck::cast_slice(pairs));
    sorter.set_count(gpu, count);
    let mut encoder = gpu.create_encoder("sort");
    sorter.sort(&mut encoder.begin_compute_pass(&Default::default()), buffers.each_ref().map(Resource::Buffer));
    gpu.submit(encoder);
    crate::stage::read_buffer(gpu, &buffers[1])[..pairs.len()].to_vec()
}

#[test]
fn it_equals_a_stable_sort_at_none_one_and_around_every_boundary() {
    let (gpu, mut rng) = (Gpu::open(&gpu::create_instance(), None).unwrap(), Rng::new(1, "sort"));
    let mut sorter = Sorter::new(&gpu, &crate::stage::shaders()).unwrap();
    // A word of a mask, a round, one block and more, and as many blocks as one workgroup has threads to sum.
    let boundaries = [1, 32, 256, BLOCK, 2 * BLOCK, 3 * BLOCK, 256 * BLOCK];
    for count in boundaries.into_iter().flat_map(|at| [at - 1, at, at + 1]) {
        // Any keys; a few that differ in every byte, for ties; and all the same.
        let masks = [(1 << KEY_BITS) - 1, 0x01_0101, 0];
        for &mask in &masks[..if count > 4 * BLOCK { 1 } else { 3 }] {
            let mut pairs: Vec<[u32; 2]> = (0..count).map(|index| [rng.bits() as u32 & mask, index]).collect();
            let sorted = sort_on(&gpu, &mut sorter, &pairs);
            pairs.sort_by_key(|pair| pair[0]);
            assert!(sorted == pairs, "{count} keys within {mask:#x}");
        }
    }
}
