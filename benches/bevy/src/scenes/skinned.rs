use std::path::Path;

use anyhow::{Context, Result};
use bevy::animation::{AnimatedBy, AnimationTargetId};
use bevy::camera::primitives::{Aabb, MeshAabb};
use bevy::camera::visibility::VisibilityClass;
use bevy::gltf::{Gltf, GltfMaterialName, GltfMesh, GltfMeshName, GltfSceneName};
use bevy::mesh::skinning::SkinnedMesh;
use bevy::prelude::*;
use determinism::Rng;

use super::grid;
use crate::engine::Bevy;

pub(super) fn stage(bevy: &mut Bevy, model: &Path) -> Result<()> {
    let named = || model.display().to_string();
    let (file, server) =
        (model.canonicalize().with_context(named)?, bevy.app.world().resource::<AssetServer>().clone());
    register_types(&mut bevy.app);
    let handle: Handle<Gltf> = server.load(file);
    bevy.run_until(|_| server.is_loaded_with_dependencies(&handle).then_some(())).with_context(named)?;

    let world = bevy.app.world_mut();
    let (scene, clip, length_m) =
        parts_of(world, &handle).with_context(|| format!("{}: it needs a scene, a mesh and a clip `Run`", named()))?;
    let seconds = world.resource::<Assets<AnimationClip>>().get(&clip).map_or(1.0, AnimationClip::duration);
    let (graph, node) = AnimationGraph::from_clip(clip);
    let graph = AnimationGraphHandle(world.add_asset(graph));
    // Every joint moves on every frame.
    world.insert_resource(StaticTransformOptimizations::Disabled);
    let place = |at| Transform::from_translation(at).with_scale(Vec3::splat(length_m.recip()));
    let copies: Vec<_> =
        world.spawn_batch(grid(40, 25, 1.0).map(|at| (WorldAssetRoot(scene.clone()), place(at)))).collect();

    let players: Vec<_> = bevy.run_until(|world| copies.iter().map(|&copy| player_under(world, copy)).collect())?;
    let mut rng = Rng::new(1, "skinned");
    for entity in players {
        let mut player = AnimationPlayer::default();
        player.play(node).repeat().seek_to(rng.unit() * seconds);
        bevy.app.world_mut().entity_mut(entity).insert((player, graph.clone()));
    }
    Ok(())
}

/// Those of a glTF scene's entities. Bevy is built without the feature that registers every type.
fn register_types(app: &mut App) {
    macro_rules! register {
        ($($kind:ty),* $(,)?) => { $(app.register_type::<$kind>();)* };
    }
    register!(Name, ChildOf, Children, Transform, GlobalTransform, TransformTreeChanged);
    register!(Visibility, InheritedVisibility, ViewVisibility, VisibilityClass, Aabb);
    register!(Mesh3d, SkinnedMesh, AnimationPlayer, AnimationTargetId, AnimatedBy);
    register!(GltfSceneName, GltfMeshName, GltfMaterialName);
}

/// Its scene, its run, and the length of its first mesh.
fn parts_of(world: &World, model: &Handle<Gltf>) -> Option<(Handle<WorldAsset>, Handle<AnimationClip>, f32)> {
    let model = world.resource::<Assets<Gltf>>().get(model)?;
    let mesh = &world.resource::<Assets<GltfMesh>>().get(model.meshes.first()?)?.primitives.first()?.mesh;
    let length_m = world.resource::<Assets<Mesh>>().get(mesh)?.compute_aabb()?.half_extents.max_element() * 2.0;
    Some((model.scenes.first()?.clone(), model.named_animations.get("Run")?.clone(), length_m))
}

fn player_under(world: &World, entity: Entity) -> Option<Entity> {
    let below = || world.get::<Children>(entity)?.iter().find_map(|child| player_under(world, child));
    world.get::<AnimationPlayer>(entity).map(|_| entity).or_else(below)
}
