use determinism::Rng;
use glam::{IVec2, IVec4, UVec2};
use gpu::{Gpu, Offscreen, Resource};
use gpu_tiles::Tiles;
use render_graph::{Executor, Graph};
use shader_lib::Library;
use wgpu::BufferUsages;

/// Not a whole number of tiles either way.
const SIZE: UVec2 = UVec2::new(70, 37);
/// Each pixel digests the numbers of the things that it is given, in their order.
const DIGESTING: &str = "
import package::lib::scan::GROUP;
import package::lib::tiles::{batch, count_things, cover, mark, next_covering, take_thing, tiling};

var<storage> boxes: array<vec4i>;
var<storage, read_write> digests: array<u32>;

@compute @workgroup_size(256)
fn mark_tiles(@builtin(global_invocation_id) id: vec3u) {
    if id.x < tiling.count { mark(id.x, boxes[id.x]); }
}

@compute @workgroup_size(16, 16)
fn lay(@builtin(global_invocation_id) id: vec3u, @builtin(local_invocation_index) thread: u32, @builtin(workgroup_id) tile: vec3u) {
    var digest = 0u;
    let count = count_things(thread, tile.xy);
    for (var first = 0u; first < count; first += GROUP) {
        let thing = take_thing(thread, tile.xy, first);
        if first + thread < count { cover(thread, tile.xy, boxes[thing]); }
        workgroupBarrier();
        for (var at = next_covering(thread); at < GROUP; at = next_covering(thread)) {
            digest = digest * 31u + batch[at] + 1u;
        }
    }
    if all(id.xy < vec2u(70u, 37u)) { digests[id.y * 70u + id.x] = digest; }
}";

fn digests_on(gpu: &Gpu, (tiles, executor): (&mut Tiles, &mut Executor), boxes: &[IVec4]) -> Vec<u32> {
    let usage = BufferUsages::STORAGE | BufferUsages::COPY_SRC | BufferUsages::COPY_DST;
    let (bytes, target) = (u64::from(SIZE.element_product()) * 4, Offscreen::new(gpu, SIZE).unwrap());
    let [given, digests] = [size_of_val(boxes) as u64, bytes].map(|bytes| gpu.create_buffer("boxes", bytes, usage));
    gpu.write(&given, 0, bytemuck::cast_slice(boxes));
    let mut graph = Graph::default();
    let target = graph.import("target", target.texture().create_view(&Default::default()));
    let mut pass = graph.pass("digest");
    let output = pass.write(target);
    pass.offer("boxes", Resource::Buffer(&given));
    pass.offer("digests", Resource::Buffer(&digests));
    tiles.lay(gpu, pass, SIZE, boxes.len() as u32);
    executor.run(gpu, graph, output).unwrap();
    crate::stage::read_buffer(gpu, &digests)
}

#[test]
fn each_pixel_is_given_just_what_covers_it_in_order_at_any_count() {
    let (gpu, folder) = (Gpu::open(&gpu::create_instance(), None).unwrap(), tempfile::tempdir().unwrap());
    crate::shaders::copy(concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shaders").as_ref(), folder.path());
    std::fs::write(folder.path().join("digesting.wesl"), DIGESTING).unwrap();
    let mut tiles = Tiles::new(&gpu, &Library::new(folder.path()), "digesting").unwrap();
    let (mut executor, mut rng) = (Executor::default(), Rng::new(1, "tiles"));
    // Around a word, a run, a batch, and a run for every thread; then few again, in the memory that many have left.
    for count in [32, 128, 256, 32_768].into_iter().flat_map(|at| [at - 1, at, at + 1]).chain([70_000, 1, 600]) {
        let boxes: Vec<IVec4> = (0..count)
            .map(|number| {
                // Some hold no pixel, and some reach over every tile.
                let widest = if count < 1000 || number % 200 == 0 { 140 } else { 6 };
                let [x, y, width, height] = [70, 37, widest, widest].map(|bound| rng.below(bound) as i32);
                let first = (IVec2::new(x, y) - IVec2::new(width, height) / 2).max(IVec2::ZERO);
                IVec4::from((first, (first + IVec2::new(width, height) - 1).min(SIZE.as_ivec2() - 1)))
            })
            .collect();
        let mut expected = vec![0_u32; SIZE.element_product() as usize];
        for (number, pixels) in (1..).zip(&boxes) {
            for (x, y) in (pixels.y..=pixels.w).flat_map(|y| (pixels.x..=pixels.z).map(move |x| (x, y))) {
                let digest = &mut expected[(y * SIZE.x as i32 + x) as usize];
                *digest = digest.wrapping_mul(31).wrapping_add(number);
            }
        }
        assert!(digests_on(&gpu, (&mut tiles, &mut executor), &boxes) == expected, "{count} things");
    }
}
