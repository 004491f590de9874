//! A level's ground, with its props standing on it.

use std::path::Path;
use std::sync::Arc;

use asset_id::ModelId;
use blockers::{Blocker, Blockers};
use geometry::plan;
use glam::{Affine3A, Vec2, Vec3};
use level::{FixtureBody, Look, Prop};
use model::Mesh;
use navmesh_core::NavMesh;
use navmesh_search::Roadmap;
use rayon::prelude::*;
use sculpt::Fittings;
use source_text::Fault;
use terrain::Terrain;

use crate::cache::Slot;
use crate::dress::{Dressed, dress};
use crate::fixtures::{self, FixtureBox};
use crate::{Cache, LevelSource, Models, navigation, reach};

/// A blocker reaches this far below its foot, so that nothing passes under it on a slope.
pub(crate) const FOUNDATION_M: f32 = 1.0;
const MOST_DRAWN_M2: f32 = 300_000.0;

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct PlacedProp {
    pub model: ModelId,
    pub world_from_model: Affine3A,
    pub look: Look,
    /// Its radius, if it breaks at a blow or a touch.
    pub breakable_m: Option<f32>,
}

#[derive(Debug)]
pub struct Site {
    /// With the level's doors, all open.
    pub roadmap: Roadmap,
    /// Before footprints are cut out.
    pub surface: Arc<NavMesh>,
    pub props: Vec<PlacedProp>,
    /// One for each of the level's fixtures.
    pub fixtures: Arc<[FixtureBody]>,
    /// Its solid props and fixtures, and its doors.
    pub blockers: Arc<Blockers>,
    /// Whether the hero can get from the start to every signal, and to the exit.
    pub reach: Result<(), Fault>,
    footprints: Vec<Vec<Vec2>>,
}

/// A level's navmesh, with some of its fixtures cut out.
struct Walkable {
    surface: NavMesh,
    roadmap: Roadmap,
    fixtures: Vec<FixtureBody>,
    fixture_blockers: Vec<Blocker>,
    reach: Result<(), Fault>,
}

impl Walkable {
    /// `boxes` has an entry for each of the level's fixtures.
    fn cook(
        source: &LevelSource,
        footprints: &[Vec<Vec2>],
        boxes: &[Option<FixtureBox>],
        hero_radius_m: f32,
        cache: &Cache,
    ) -> Result<Self, Fault> {
        let floors = navigation::floors(source)?;
        let solid: Vec<FixtureBox> = boxes.iter().flatten().copied().collect();
        let (surface, roadmap) = navigation::cook(source, &floors, footprints, &solid, cache)?;
        let mut fixtures = Vec::new();
        let mut fixture_blockers = Vec::new();
        for (fixture, solid) in source.level.fixtures.iter().zip(boxes) {
            // One that is off the ground counts as passable, so that the check below finds it there.
            let ground = surface.under(fixture.at);
            let foot = ground.map_or(plan::lift(fixture.at, 0.0), |ground| ground.position);
            let solid = solid.filter(|_| ground.is_some());
            fixtures.push(solid.map_or(FixtureBody::passable(foot), |solid| solid.body(foot)));
            fixture_blockers.extend(solid.map(|solid| solid.blocker(foot)));
        }
        let reach = reach::check(source, &roadmap, &fixtures, hero_radius_m);
        Ok(Self { surface, roadmap, fixtures, fixture_blockers, reach })
    }

    /// Fixtures block, unless the level can only be played to its end by walking through them.
    fn cook_playable(
        source: &LevelSource,
        footprints: &[Vec<Vec2>],
        boxes: &[Option<FixtureBox>],
        hero_radius_m: f32,
        cache: &Cache,
    ) -> Result<Self, Fault> {
        let solid = Self::cook(source, footprints, boxes, hero_radius_m, cache)?;
        let Err(fault) = &solid.reach else { return Ok(solid) };
        if boxes.iter().all(Option::is_none) {
            return Ok(solid);
        }
        let passable = Self::cook(source, footprints, &vec![None; boxes.len()], hero_radius_m, cache)?;
        if passable.reach.is_ok() {
            log::warn!(
                "{fault}, since a fixture stands in the way. Until it is moved, this level's fixtures do not block"
            );
        }
        Ok(passable)
    }
}

impl Site {
    /// How much of a level's loading its survey is.
    pub const SHARE: f32 = 0.15;

    /// Makes no recipe's mesh. `kits` is their folder.
    pub fn survey(
        source: &LevelSource,
        models: &Models,
        kits: &Path,
        hero_radius_m: f32,
        cache: &Cache,
    ) -> Result<Self, Fault> {
        puffin::profile_function!();
        let ground = &source.level.ground;
        // Floors that are wrong, or far too wide, are refused before a kit is asked to dress them.
        navigation::floors(source)?;
        let Dressed { props, footprints, radii_m, fittings } = dress(source, models, kits, cache)?;
        let boxes = fixtures::boxes(source, models, cache)?;
        let Walkable { surface, roadmap, fixtures, fixture_blockers, reach } =
            Walkable::cook_playable(source, &footprints, &boxes, hero_radius_m, cache)?;
        for door in &source.level.doors {
            models.file_of(&door.model).map_err(|cause| source.fault(door.model.as_str(), cause))?;
        }
        let terrain = Terrain::new(&surface, ground, &[]);
        let place = |prop: Prop| {
            let world_from_model = prop.world_from_model(terrain.height_at(prop.at));
            let breakable_m =
                radii_m.get(&prop.model).map(|radius_m| radius_m * world_from_model.matrix3.y_axis.length());
            PlacedProp { world_from_model, breakable_m, look: prop.look(), model: prop.model }
        };
        let props: Vec<_> = props.into_par_iter().map(place).collect();
        let of_doors = (0..=u8::MAX).zip(&source.level.doors).map(|(number, door)| {
            let foot = terrain.height_at(door.at);
            let mut blocker =
                Blocker::new(door.outline().to_vec(), foot - FOUNDATION_M, foot + navigation::DOOR_HEIGHT_M);
            blocker.door = Some(number);
            blocker
        });
        let of_props = props.iter().flat_map(|prop| blockers_of(prop, &fittings[&prop.model]));
        let blockers = Arc::new(Blockers::new(of_props.chain(fixture_blockers).chain(of_doors).collect()));
        Ok(Self { roadmap, surface: Arc::new(surface), props, fixtures: fixtures.into(), blockers, reach, footprints })
    }

    /// Rooms that were surveyed one by one, each moved by its offset. `source` is their levels appended in order.
    pub fn join(source: &LevelSource, rooms: &[(&Self, Vec3)], hero_radius_m: f32) -> Result<Self, Fault> {
        puffin::profile_function!();
        let surface = navigation::join(source, rooms.iter().map(|&(room, offset)| (&*room.surface, offset)))?;
        let walked = navigation::join(source, rooms.iter().map(|&(room, offset)| (room.roadmap.mesh(), offset)))?;
        let roadmap = navigation::with_doors(source, &surface, &walked)?;
        let moved_fixtures =
            rooms.iter().flat_map(|&(room, offset)| room.fixtures.iter().map(move |body| body.moved_by(offset)));
        let fixtures: Arc<[FixtureBody]> = moved_fixtures.collect();
        reach::check(source, &roadmap, &fixtures, hero_radius_m)?;
        let (mut props, mut blockers, mut doors) = (Vec::new(), Vec::new(), 0..=u8::MAX);
        for &(room, offset) in rooms {
            let moved = |prop: &PlacedProp| PlacedProp {
                world_from_model: Affine3A::from_translation(offset) * prop.world_from_model,
                ..prop.clone()
            };
            props.extend(room.props.iter().map(moved));
            for mut blocker in room.blockers.iter().cloned() {
                blocker.outline.iter_mut().for_each(|corner| *corner += plan::of(offset));
                blocker.door = blocker.door.and_then(|_| doors.next());
                blockers.push(blocker);
            }
        }
        Ok(Self {
            roadmap,
            surface: Arc::new(surface),
            props,
            blockers: Arc::new(Blockers::new(blockers)),
            fixtures,
            reach: Ok(()),
            footprints: Vec::new(),
        })
    }

    /// In the world's space.
    pub fn ground_meshes(&self, source: &LevelSource, cache: &Cache) -> Result<Vec<Arc<Mesh>>, Fault> {
        let ground = &source.level.ground;
        if !ground.drawn {
            return Ok(Vec::new());
        }
        let slot = Slot { source: source.file(), part: "ground" };
        cache.get_or_cook(slot, &(&self.surface, ground, &self.footprints), || {
            let terrain = Terrain::new(&self.surface, ground, &self.footprints);
            if terrain.area_m2() > MOST_DRAWN_M2 {
                let cause = format!("at most {MOST_DRAWN_M2} square metres of ground are drawn; set `drawn = false`");
                return Err(source.fault("ground", cause + " and lay models over it"));
            }
            Ok(terrain.meshes().into_iter().map(Arc::new).collect())
        })
    }
}

fn blockers_of<'a>(prop: &'a PlacedProp, fittings: &'a Fittings) -> impl Iterator<Item = Blocker> + 'a {
    let place = |point: Vec2, y: f32| prop.world_from_model.transform_point3(plan::lift(point, y));
    fittings.footprints.iter().zip(&fittings.footprint_tops_m).map(move |(outline, &top)| {
        let outline = outline.iter().map(|&point| plan::of(place(point, 0.0))).collect();
        Blocker::new(outline, place(Vec2::ZERO, 0.0).y - FOUNDATION_M, place(Vec2::ZERO, top).y)
    })
}
