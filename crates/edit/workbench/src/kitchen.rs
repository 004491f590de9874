//! The level as it was last cooked, with what has been edited since drawn over it.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use asset_load::Assets;
use document::{Key, Record};
use draw_list::{Camera, DrawList, Instance, Light};
use glam::{UVec2, Vec3};
use level::{Lamp, Level, Prop};
use oven::{Catalogue, Dish, Oven, Problem};
use presentation::Presentation;
use scene::{Kind, Scene};
use sim::Sim;
use source_text::Fault;

/// Cooking waits until edits have stopped for this long.
const PAUSE_SECONDS: f64 = 0.2;
/// With more stand-ins than this, it is cooked though nothing else asks for that.
const MOST_STAND_INS: usize = 2000;
const UNORDERED: u64 = u64::MAX;

pub(crate) struct Cooked {
    pub(crate) dish: Dish,
    sim: Sim,
    presentation: Presentation,
}

pub(crate) struct Kitchen {
    pub(crate) cooked: Option<Cooked>,
    pub(crate) problems: Vec<Problem>,
    /// It changes whenever the picture does, edits aside.
    pub(crate) version: u64,
    /// How many dishes it has taken.
    pub(crate) servings: u64,
    oven: Oven,
    /// Earlier orders were of another level.
    first_order: u64,
    /// What has changed since the dish, each with the first order that holds the change.
    stale: BTreeMap<Key, u64>,
    due_at: Option<f64>,
}

fn light_of(record: &Record, dish: &Dish) -> Option<Light> {
    let lamp: Lamp =
        Some(record).filter(|record| record.part() == Some(Kind::Light as usize))?.read("", &Level::NOTES)?;
    Some(lamp.light(dish.visuals.ground_at(lamp.at)))
}

fn bits(point: impl Into<Vec3>) -> [u32; 3] {
    point.into().to_array().map(f32::to_bits)
}

/// Whether a stand-in shows all that there is to an object.
fn is_mere_dressing(record: &Record, dish: &Dish) -> bool {
    let prop = Some(record)
        .filter(|record| record.part() == Some(Kind::Prop as usize))
        .and_then(|record| record.read::<Prop>("", &Level::NOTES));
    let is_plain = |prop: Prop| {
        let (look, Some(model)) = (prop.look(), dish.visuals.models.get(&prop.model)) else { return false };
        let fittings = &model.fittings;
        fittings.footprints.is_empty()
            && fittings.lamps.is_empty()
            && fittings.fires.is_empty()
            && look.shatter.is_none()
            && look.burn.is_none()
    };
    prop.is_some_and(is_plain) || light_of(record, dish).is_some()
}

impl Kitchen {
    pub(crate) fn open(assets: &Assets) -> Result<Self, Fault> {
        let (cooked, problems, stale) = Default::default();
        Ok(Self {
            cooked,
            problems,
            version: 0,
            servings: 0,
            oven: Oven::light(assets)?,
            first_order: 0,
            stale,
            due_at: None,
        })
    }

    pub(crate) fn start_over(&mut self, scene: &Scene) {
        (self.cooked, self.problems, self.stale, self.due_at) = Default::default();
        (self.first_order, self.version) = (self.oven.order(scene.file()), self.version + 1);
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.oven.is_busy() || self.due_at.is_some()
    }

    /// Once all edits have been cooked: the dish, unless they could not be.
    pub(crate) fn fresh(&mut self, scene: &Scene) -> Option<Option<&Dish>> {
        if self.stale.values().any(|&order| order == UNORDERED) {
            self.order(scene);
        }
        (!self.oven.is_busy())
            .then(|| self.cooked.as_ref().filter(|_| self.stale.is_empty()).map(|cooked| &cooked.dish))
    }

    fn order(&mut self, scene: &Scene) {
        let number = self.oven.order(scene.file());
        self.stale.values_mut().for_each(|order| *order = number.min(*order));
        self.due_at = None;
    }

    /// Takes note of edits. Nothing is cooked in the middle of a drag.
    pub(crate) fn follow(&mut self, scene: &mut Scene, now: f64, is_held: bool) {
        for key in scene.take_changed() {
            let is_shown = |Cooked { dish, .. }: &Cooked| {
                dish.snapshot.get(key).into_iter().chain(scene.record(key)).all(|record| is_mere_dressing(record, dish))
            };
            if self.stale.len() > MOST_STAND_INS
                || !self.problems.is_empty()
                || !self.cooked.as_ref().is_some_and(is_shown)
            {
                self.due_at = Some(now + PAUSE_SECONDS);
            }
            self.stale.insert(key, UNORDERED);
            self.version += 1;
        }
        if !is_held && self.due_at.is_some_and(|due_at| now >= due_at) {
            self.order(scene);
        }
    }

    /// Gives the assets if they have changed.
    pub(crate) fn receive(&mut self, scene: &mut Scene) -> Option<(Assets, Arc<Catalogue>)> {
        let serving = self.oven.poll()?;
        if serving.number >= self.first_order {
            puffin::profile_scope!("take a cooked level");
            (self.problems, self.version) = (serving.problems, self.version + 1);
            if let Some(dish) = serving.dish {
                self.servings += 1;
                self.stale.retain(|_, order| *order > serving.number);
                scene
                    .furnish(dish.level.surface(), dish.visuals.models.iter().map(|(name, model)| (name, &model.mesh)));
                let sim = Sim::new(run::setup(&dish.assets, &dish.level, 1));
                self.cooked = Some(Cooked { presentation: Presentation::new(&sim, &dish.visuals), dish, sim });
            }
        }
        serving.assets
    }

    pub(crate) fn linger(&mut self, seconds: f32) {
        self.cooked.iter_mut().for_each(|cooked| cooked.presentation.linger(&cooked.sim, seconds));
        self.version += 1;
    }

    pub(crate) fn picture(&mut self, scene: &Scene, lens: Camera, size: UVec2) -> Option<&DrawList> {
        let Cooked { dish, sim, presentation } = self.cooked.as_mut()?;
        presentation.lens = Some(lens);
        presentation.linger(sim, 0.0);
        presentation.extract(sim, size);
        let (mut hidden, mut gone, mut instances, mut lights) = (Vec::new(), BTreeSet::new(), Vec::new(), Vec::new());
        for &key in self.stale.keys() {
            if let Ok(index) = dish.props.binary_search(&key) {
                match presentation.still_instance_of(index) {
                    Some(still) => hidden.push(still),
                    None => _ = gone.insert(bits(dish.visuals.props[index].world_from_model.translation)),
                }
            }
            gone.extend(
                dish.snapshot.get(key).and_then(|record| light_of(record, dish)).map(|light| bits(light.position)),
            );
            lights.extend(scene.record(key).and_then(|record| light_of(record, dish)));
            instances.extend(scene.prop(key).zip(scene.body(key)).and_then(|(prop, (_, world_from_model))| {
                let (look, mut instance) =
                    (prop.look(), Instance::new(presentation.mesh_of(&prop.model)?, world_from_model));
                (instance.snow, instance.moss, instance.opacity, instance.flash, instance.outline) =
                    (look.snow, look.moss, look.opacity, look.glow, look.outline);
                Some(instance)
            }));
        }
        let list = presentation.draw_list_mut();
        list.instances
            .retain(|instance| instance.is_actor || !gone.contains(&bits(instance.world_from_model.translation)));
        list.lights.retain(|light| !gone.contains(&bits(light.position)));
        list.instances.append(&mut instances);
        list.lights.append(&mut lights);
        list.hidden = hidden;
        if self.stale.contains_key(&Key::ROOT) {
            let root = scene.file().document.root();
            list.environment = root
                .get("environment")
                .map_or(Some(Default::default()), |_| root.read("environment", &[]))
                .unwrap_or(list.environment.clone());
        }
        Some(list)
    }
}
