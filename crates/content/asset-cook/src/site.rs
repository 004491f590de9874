//! A level's ground, with its props standing on it.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use asset_id::{KitId, ModelId};
use blockers::{Blocker, Blockers};
use dressing::{Kit, Solids};
use geometry::plan;
use glam::{Affine3A, Vec2, Vec3};
use level::{Level, Look, Prop};
use model::Mesh;
use navmesh_core::NavMesh;
use navmesh_search::Roadmap;
use rayon::prelude::*;
use sculpt::Fittings;
use source_text::Fault;
use terrain::Terrain;

use crate::{Cache, Models, navigation};

/// A blocker reaches this far below its foot, so that nothing passes under it on a slope.
const FOUNDATION_M: f32 = 1.0;
const MOST_DRAWN_M2: f32 = 300_000.0;

/// A parsed level, with what is needed to point at a fault in it.
#[derive(Clone, Debug)]
pub struct LevelSource {
    pub level: Arc<Level>,
    file: PathBuf,
    text: String,
}

impl LevelSource {
    pub fn read(file: PathBuf) -> Result<Self, Fault> {
        source_text::read(&file).and_then(|text| Self::parse(file, text))
    }

    /// As if `file` held `text`.
    pub fn parse(file: PathBuf, text: String) -> Result<Self, Fault> {
        let level = Level::parse(&text).map_err(|fault| fault.in_file(&file))?;
        Ok(Self { level: Arc::new(level), file, text })
    }

    /// A level that was put together from the rooms in `folder`.
    pub fn joined(level: Level, folder: PathBuf) -> Self {
        Self { level: Arc::new(level), file: folder, text: String::new() }
    }

    pub fn file(&self) -> &Path {
        &self.file
    }

    /// A fault on the first line that holds `word`.
    pub fn fault(&self, word: &str, cause: impl Display) -> Fault {
        Fault::new(cause).at_word(&self.text, word).in_file(&self.file)
    }

    pub(crate) fn floor_fault(&self, floor: usize, cause: impl Display) -> Fault {
        Fault::new(cause).at_nth(&self.text, "outline=[", floor).in_file(&self.file)
    }
}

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
    /// Its props with footprints, and its doors.
    pub blockers: Arc<Blockers>,
    footprints: Vec<Vec<Vec2>>,
}

impl Site {
    /// How much of a level's loading its survey is.
    pub const SHARE: f32 = 0.15;

    /// Makes no recipe's mesh. `kits` is their folder.
    pub fn survey(source: &LevelSource, models: &Models, kits: &Path, cache: &Cache) -> Result<Self, Fault> {
        puffin::profile_function!();
        let (ground, floors) = (&source.level.ground, navigation::floors(source)?);
        let Dressed { props, footprints, radii_m, fittings } = dress(source, models, kits, cache)?;
        let (surface, roadmap) = navigation::cook(source, &floors, &footprints, cache)?;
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
        let blockers = Arc::new(Blockers::new(of_props.chain(of_doors).collect()));
        Ok(Self { roadmap, surface: Arc::new(surface), props, blockers, footprints })
    }

    /// Whether the hero can get from the start to the exit, and to every signal.
    pub fn check_reach(&self, source: &LevelSource, hero_radius_m: f32) -> Result<(), Fault> {
        navigation::check_reach(source, &self.roadmap, hero_radius_m)
    }

    /// Rooms that were surveyed one by one, each moved by its offset. `source` is their levels appended in order.
    pub fn join(source: &LevelSource, rooms: &[(&Self, Vec3)], hero_radius_m: f32) -> Result<Self, Fault> {
        puffin::profile_function!();
        let surface = navigation::join(source, rooms.iter().map(|&(room, offset)| (&*room.surface, offset)))?;
        let walked = navigation::join(source, rooms.iter().map(|&(room, offset)| (room.roadmap.mesh(), offset)))?;
        let roadmap = navigation::with_doors(source, &surface, &walked)?;
        navigation::check_reach(source, &roadmap, hero_radius_m)?;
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
            footprints: Vec::new(),
        })
    }

    /// In the world's space.
    pub fn ground_meshes(&self, source: &LevelSource, cache: &Cache) -> Result<Vec<Arc<Mesh>>, Fault> {
        let ground = &source.level.ground;
        if !ground.drawn {
            return Ok(Vec::new());
        }
        cache.get_or_cook((&source.file, "ground"), &(&self.surface, ground, &self.footprints), || {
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

struct Dressed {
    /// The level's own, and its kits'.
    props: Vec<Prop>,
    footprints: Vec<Vec<Vec2>>,
    /// Of the models that break.
    radii_m: BTreeMap<ModelId, f32>,
    fittings: BTreeMap<ModelId, Fittings>,
}

fn read_kit(source: &LevelSource, name: &KitId, folder: &Path, models: &Models) -> Result<Kit, Fault> {
    let file = folder.join(format!("{name}.toml"));
    if !asset_files::is_file(&file) {
        return Err(source.fault(name.as_str(), format!("there is no kit `{name}`, which would be {}", file.display())));
    }
    let text = source_text::read(&file)?;
    let kit = Kit::parse(&text).map_err(|fault| fault.in_file(&file))?;
    for model in kit.models() {
        models.file_of(model).map_err(|cause| Fault::new(cause).at_word(&text, model.as_str()).in_file(&file))?;
    }
    Ok(kit)
}

fn dress(source: &LevelSource, models: &Models, kits: &Path, cache: &Cache) -> Result<Dressed, Fault> {
    let named: BTreeSet<&KitId> = source.level.ground.floors.iter().flat_map(|floor| &floor.kit).collect();
    let read = |name: &KitId| Ok((name.clone(), read_kit(source, name, kits, models)?));
    let kits: BTreeMap<KitId, Kit> = named.into_iter().map(read).collect::<Result<_, Fault>>()?;
    let own = source.level.all_props();
    let names: BTreeSet<&ModelId> =
        own.iter().map(|prop| &prop.model).chain(kits.values().flat_map(Kit::models)).collect();
    for name in &names {
        models.file_of(name).map_err(|cause| source.fault(name.as_str(), cause))?;
    }
    cache.progress().stage([0.0, Site::SHARE], names.len());
    // Gathered whole before the first fault is taken, so that it is the same one every time.
    let fittings: Vec<_> =
        names.into_par_iter().map(|name| Ok((name.clone(), models.outline(name, cache)?.1))).collect();
    let fittings: BTreeMap<_, _> = fittings.into_iter().collect::<Result<_, Fault>>()?;

    let blocking: Solids =
        fittings.iter().map(|(name, fittings)| (name.clone(), fittings.footprints.clone())).collect();
    let radii_m: BTreeMap<_, _> =
        fittings.iter().filter_map(|(name, fittings)| Some((name.clone(), fittings.breakable_m?))).collect();
    let mut solids = blocking.clone();
    for (name, &radius_m) in &radii_m {
        solids.entry(name.clone()).or_default().push(dressing::disc(Vec2::ZERO, radius_m));
    }
    let props = dressing::dress(&source.level, &kits, &solids).map_err(|cause| source.fault("kit", cause))?;
    Ok(Dressed {
        footprints: props.iter().flat_map(|prop| dressing::filled_by(prop, &blocking)).collect(),
        props,
        radii_m,
        fittings,
    })
}
