//! The GPU deforms a mesh as the processor does.

use std::sync::Arc;

use determinism::Rng;
use draw_list::{DrawList, Instance};
use glam::{Affine3A, Vec3};
use model::{Material, Mesh, MeshData, MorphDelta, VertexExtras};
use renderer::{Feature, View};

use crate::stage::{Stage, dress, floor_with, place};
use crate::surfaces::showing;

const JOINTS: usize = 1024;

/// Returns a cube with eight joints to each corner and a morph target, and a skin for it that only moves things.
fn deformed_cube() -> (MeshData, Vec<Affine3A>) {
    let cube = Mesh::cube(3.0, Material::matte(Vec3::X));
    let mut data =
        MeshData { indices: cube.indices().to_vec(), materials: cube.materials().to_vec(), ..MeshData::default() };
    for (index, &(mut vertex)) in (0..).zip(cube.vertices()) {
        let mut rng =
            Rng::new(u64::from(vertex.position.is_negative_bitmask()) + vertex.position.y as u64 * 8, "corner");
        let mut extras = VertexExtras::default();
        vertex.bind(&mut extras, &[(); 8].map(|()| (rng.below(JOINTS) as u16, 1.0)));
        data.vertices.push(vertex);
        data.extras.push(extras);
        if vertex.position.y > 1.0 {
            data.morph_deltas.push(MorphDelta {
                position: Vec3::X * 4.0,
                slot: JOINTS as u32,
                normal: Vec3::ZERO,
                vertex: index,
            });
        }
    }
    let mut rng = Rng::new(1, "skin");
    let joints = (0..JOINTS)
        .map(|_| Affine3A::from_translation(Vec3::new(rng.range(-3.0, 3.0), rng.unit(), rng.range(-3.0, 3.0))));
    (data, joints.chain([Affine3A::from_translation(Vec3::X * 0.5)]).collect())
}

fn baked(data: MeshData, skin: &[Affine3A]) -> DrawList {
    let mesh = Mesh::from(MeshData { rest_skin: skin.to_vec(), ..data });
    let mut list = floor_with(&[]);
    place(
        &mut list,
        Mesh::new(mesh.rest_vertices().to_vec(), mesh.indices().to_vec(), mesh.materials().to_vec()),
        Affine3A::IDENTITY,
    );
    list
}

#[test]
fn eight_weights_of_many_joints_and_a_morph_target_move_a_mesh_and_its_shadow() {
    let (data, skin) = deformed_cube();
    let mut posed = floor_with(&[]);
    let mut instance =
        Instance::new(dress(&mut posed, |scenery| scenery.add_mesh(Arc::new(data.clone().into()))), Affine3A::IDENTITY);
    posed.skins.extend([Affine3A::ZERO].iter().chain(&skin));
    instance.skin = 1..posed.skins.len();
    posed.instances.push(instance);
    let mut resting = floor_with(&[]);
    place(&mut resting, MeshData { rest_skin: skin.clone(), ..data.clone() }.into(), Affine3A::IDENTITY);

    for mut stage in [showing(View::Albedo), Stage::new(&[Feature::Ssao])] {
        let wanted = stage.draw(&baked(data.clone(), &skin));
        assert!(stage.draw(&baked(data.clone(), &[])).differs_from(&wanted) > 0.03);
        assert!(stage.draw(&posed).differs_from(&wanted) < 0.005);
        assert!(stage.draw(&resting).differs_from(&wanted) < 0.005);
    }
}
