use glam::{Affine3A, Vec2, Vec3};
use model::{MeshData, MorphDelta};

use super::*;

/// Returns a level square of one metre, in `side` by `side` cells. `change` is given each vertex.
fn sheet(side: u32, change: impl Fn(Vertex) -> Vertex) -> MeshData {
    let place = |index: u32| Vec2::new((index % (side + 1)) as f32, (index / (side + 1)) as f32) / side as f32;
    let vertices =
        (0..(side + 1).pow(2)).map(|index| change(Vertex::new(geometry::plan::lift(place(index), 0.0), Vec3::Y, 0)));
    let first_corners = (0..side * side).map(|cell| cell / side * (side + 1) + cell % side);
    let indices = first_corners.flat_map(|first| [0, side + 1, 1, 1, side + 1, side + 2].map(|corner| first + corner));
    MeshData {
        vertices: vertices.collect(),
        indices: indices.collect(),
        materials: vec![Material::matte(Vec3::ONE)],
        ..MeshData::default()
    }
}

fn with_lods(data: MeshData) -> Mesh {
    let mut mesh = Mesh::from(data);
    add_lods(&mut mesh, VertexColours::Paint);
    mesh
}

/// Returns the highest point of the coarsest level that strays by no more than a centimetre, in a pose.
fn posed_top(mesh: &Mesh, skin: &[Affine3A]) -> f32 {
    let lod = mesh.lods().iter().rfind(|lod| lod.error_m < 0.01).unwrap();
    assert!(lod.indices.len() / 3 < mesh.triangle_count() / 4);
    mesh.triangles(lod)
        .as_flattened()
        .iter()
        .map(|&vertex| mesh.posed_position(vertex as usize, skin).y)
        .fold(0.0, f32::max)
}

#[test]
fn a_large_mesh_gets_the_same_falling_levels_at_any_thread_count() {
    let hills = |vertex: Vertex| {
        let height = (vertex.position.x * 20.0).sin() * (vertex.position.z * 14.0).cos() * 0.05;
        vertex.moved(vertex.position.with_y(height), Vec3::Y)
    };
    let on = |threads| {
        rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(|| with_lods(sheet(160, hills)))
    };
    let mesh = on(1);
    assert!(mesh == on(3));
    assert!(mesh.lods().len() > 4);
    assert!(
        mesh.lods().is_sorted_by(
            |finer, coarser| finer.error_m <= coarser.error_m && finer.indices.len() > coarser.indices.len()
        )
    );
    assert!(mesh.lods().last().unwrap().indices.len() < 3000);
}

#[test]
fn a_flat_sheet_keeps_what_a_joint_or_a_morph_target_raises() {
    let is_middle = |vertex: &Vertex| vertex.position.distance(Vec3::new(0.5, 0.0, 0.5)) < 0.01;
    let skin = [Affine3A::IDENTITY, Affine3A::from_translation(Vec3::ONE)];
    let skinned = sheet(32, |vertex| vertex.skinned(&[(u16::from(is_middle(&vertex)), 1.0)]));
    assert_eq!(posed_top(&with_lods(skinned), &skin), 1.0);

    let mut morphed = sheet(32, |vertex| vertex.skinned(&[(0, 1.0)]));
    let vertex = morphed.vertices.iter().position(is_middle).unwrap() as u32;
    morphed.morph_deltas.push(MorphDelta { position: Vec3::Y, slot: 1, normal: Vec3::ZERO, vertex });
    assert_eq!(posed_top(&with_lods(morphed), &skin), 1.0);
}

#[test]
fn a_speck_that_a_morph_target_opens_is_in_every_level() {
    let mut data = sheet(32, |vertex| vertex.skinned(&[(0, 1.0)]));
    let first = data.vertices.len() as u32;
    for (vertex, direction) in (first..).zip(Vec3::AXES) {
        data.vertices.push(Vertex::new(Vec3::splat(0.5) + direction * 1e-5, Vec3::Y, 0).skinned(&[(0, 1.0)]));
        data.indices.push(vertex);
        data.morph_deltas.push(MorphDelta { position: direction * 0.3, slot: 1, normal: Vec3::ZERO, vertex });
    }
    let mesh = with_lods(data);
    assert!(mesh.lods().len() > 1);
    assert!(mesh.lods().iter().all(|lod| mesh.triangles(lod).as_flattened().contains(&first)));
}

#[test]
fn a_flat_sheet_keeps_its_paint() {
    let is_spot = |vertex: &Vertex| vertex.position.distance(Vec3::new(0.5, 0.0, 0.5)) < 0.2;
    let mesh = with_lods(sheet(32, |vertex| if is_spot(&vertex) { vertex.shaded(Vec3::X, 1.0) } else { vertex }));
    let lod = mesh.lods().iter().rfind(|lod| lod.error_m < 0.005).unwrap();
    let red_area = |triangle: &[u32; 3]| {
        let corners = triangle.map(|vertex| mesh.vertices()[vertex as usize]);
        let [a, b, c] = corners.map(|vertex| vertex.position);
        (b - a).cross(c - a).length() / 6.0 * corners.into_iter().filter(is_spot).count() as f32
    };
    assert!(lod.indices.len() / 3 < mesh.triangle_count() / 2);
    assert!((mesh.triangles(lod).iter().map(red_area).sum::<f32>() / (std::f32::consts::PI * 0.04) - 1.0).abs() < 0.1);
}
