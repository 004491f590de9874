//! A level's ground, with its props standing on it.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;
use std::path::PathBuf;
use std::sync::Arc;

use asset_id::ModelId;
use geometry::plan;
use glam::{Affine3A, Vec2, Vec3};
use level::{Level, Look};
use model::Mesh;
use navmesh_build::{Floor, ObjOptions};
use navmesh_core::NavMesh;
use navmesh_search::{Corridor, Search};
use rayon::prelude::*;
use source_text::Fault;
use terrain::Terrain;

use crate::{Cache, Recipes};

/// The ground is one grid of heights, so its memory goes with its area.
const WIDEST_GROUND_M: f32 = 1000.0;

/// A parsed level, with what is needed to point at a fault in it.
#[derive(Clone, Debug)]
pub struct LevelSource {
    pub level: Arc<Level>,
    file: PathBuf,
    text: String,
}

impl LevelSource {
    pub fn read(file: PathBuf) -> Result<Self, Fault> {
        let text = source_text::read(&file)?;
        let level = Level::parse(&text).map_err(|fault| fault.in_file(&file))?;
        Ok(Self { level: Arc::new(level), file, text })
    }

    /// A fault on the first line that holds `word`.
    pub fn fault(&self, word: &str, cause: impl Display) -> Fault {
        Fault::new(cause).at_word(&self.text, word).in_file(&self.file)
    }

    fn floor_fault(&self, floor: usize, cause: impl Display) -> Fault {
        Fault::new(cause).at_nth(&self.text, "outline=[", floor).in_file(&self.file)
    }
}

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct PlacedProp {
    pub model: ModelId,
    pub world_from_model: Affine3A,
    pub look: Look,
}

/// On its navmesh the hero can walk from the start to the exit and to every pack.
#[derive(Debug)]
pub struct Site {
    pub navmesh: Arc<NavMesh>,
    /// Before footprints are cut out.
    pub surface: Arc<NavMesh>,
    footprints: Vec<Vec<Vec2>>,
}

impl Site {
    /// Makes no meshes.
    pub fn survey(source: &LevelSource, recipes: &Recipes, hero_radius_m: f32) -> Result<Self, Fault> {
        puffin::profile_function!();
        let (ground, footprints) = (&source.level.ground, footprints(source, recipes)?);
        let (surface, navmesh) = match &ground.navmesh {
            Some(_) if !ground.floors.is_empty() => {
                return Err(source.fault("navmesh", "give `floors` or `navmesh`, not both"));
            }
            Some(name) => {
                let file = source.file.with_file_name("").join(name.replace('\\', "/"));
                let mesh = navmesh_build::from_obj(&source_text::read(&file)?, &ObjOptions::default());
                let mesh = mesh.map_err(|error| Fault::new(error).in_file(&file))?;
                (mesh.clone(), mesh)
            }
            None => {
                let floors = floors(source)?;
                let build = |blockers| {
                    navmesh_build::from_floors(&floors, blockers).map_err(|error| match error {
                        navmesh_build::Error::HeightsDiffer { floors: [_, later], .. } => {
                            source.floor_fault(later, error)
                        }
                        _ => source.fault("floors", error),
                    })
                };
                (build(&[])?, build(&footprints)?)
            }
        };
        if surface.bounds().size().max_element() > WIDEST_GROUND_M {
            return Err(
                source.fault("ground", format!("the ground is over {WIDEST_GROUND_M} m wide; are its units metres?"))
            );
        }
        check_reach(source, &navmesh, hero_radius_m)?;
        Ok(Self { navmesh: Arc::new(navmesh), surface: Arc::new(surface), footprints })
    }

    pub fn props(&self, level: &Level) -> Vec<PlacedProp> {
        let terrain = Terrain::new(&self.surface, &level.ground, &[]);
        let place = |prop: level::Prop| PlacedProp {
            world_from_model: prop.world_from_model(terrain.height_at(prop.at)),
            look: prop.look(),
            model: prop.model,
        };
        level.all_props().into_iter().map(place).collect()
    }

    /// In the world's space.
    pub fn ground_meshes(&self, source: &LevelSource, cache: &Cache) -> Result<Vec<Arc<Mesh>>, Fault> {
        let ground = &source.level.ground;
        cache.get_or_cook(&source.file, &(&self.surface, ground, &self.footprints), || {
            Ok(Terrain::new(&self.surface, ground, &self.footprints).meshes().into_iter().map(Arc::new).collect())
        })
    }
}

fn floors(source: &LevelSource) -> Result<Vec<Floor>, Fault> {
    let build = |(index, floor): (usize, &level::Floor)| {
        let fault = |cause: &dyn Display| source.floor_fault(index, cause);
        if !floor.rise.is_empty() && floor.rise.len() != floor.outline.len() {
            return Err(fault(&"`rise` needs one number for each corner"));
        }
        let rises = floor.rise.iter().chain(std::iter::repeat(&0.0));
        let corners: Vec<Vec3> =
            floor.outline.iter().zip(rises).map(|(&corner, rise)| plan::lift(corner, floor.height + rise)).collect();
        Floor::new(&corners).map_err(|error| fault(&error))
    };
    source.level.ground.floors.iter().enumerate().map(build).collect()
}

fn footprints(source: &LevelSource, recipes: &Recipes) -> Result<Vec<Vec<Vec2>>, Fault> {
    let props = source.level.all_props();
    let models: BTreeSet<&ModelId> = props.iter().map(|prop| &prop.model).collect();
    if let Some(missing) = models.iter().find(|model| !recipes.file_of(model).is_file()) {
        return Err(source.fault(
            missing.as_str(),
            format!("there is no model `{missing}`, which would be {}", recipes.file_of(missing).display()),
        ));
    }
    // Gathered whole before the first fault is taken, so that it is the same one every time.
    let fittings: Vec<_> = models.into_par_iter().map(|model| Ok((model, recipes.fittings(model)?))).collect();
    let fittings: BTreeMap<_, _> = fittings.into_iter().collect::<Result<_, Fault>>()?;
    let placed = props.iter().flat_map(|prop| {
        let world_from_model = prop.world_from_model(0.0);
        let place = move |&point: &Vec2| plan::of(world_from_model.transform_point3(plan::lift(point, 0.0)));
        fittings[&prop.model].footprints.iter().map(move |outline| outline.iter().map(place).collect())
    });
    Ok(placed.collect())
}

fn check_reach(source: &LevelSource, navmesh: &NavMesh, radius_m: f32) -> Result<(), Fault> {
    let level = &source.level;
    let locate = |word: &str, at: Vec2| {
        navmesh
            .under(at)
            .ok_or_else(|| source.fault(word, format!("`{word}` at {at} is off the ground or inside a prop")))
    };
    let (start, mut search, mut way) = (locate("start", level.start.at)?, Search::default(), Corridor::default());
    let packs = level.packs.iter().map(|pack| (pack.name.as_str(), pack.at, pack.radius.0 + radius_m));
    for (word, at, near_enough_m) in packs.chain([("exit", level.exit.at, level.exit.radius.0)]) {
        let goal = locate(word, at)?;
        search.find(navmesh, start, goal, radius_m, &mut way);
        let is_joined = navmesh.island(goal.triangle) == navmesh.island(start.triangle);
        if !is_joined || way.end().position.distance(goal.position) > near_enough_m {
            let why = if is_joined { ": the way is too narrow for the hero" } else { "" };
            return Err(source.fault(word, format!("`{word}` at {at} cannot be reached from the start{why}")));
        }
    }
    Ok(())
}
