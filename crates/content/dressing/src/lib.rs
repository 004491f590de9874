//! Places a kit of props by rules, from the outline of a level's floors. `docs/levels.md` describes the rules.
//!
//! What the designer placed stands first, then each rule has its turn, and no solid thing overlaps another or narrows
//! the way. Every choice is seeded by its own place, so moving one corner changes only what stands near it.

mod claims;
mod kit;
mod outline;
mod spots;

use std::collections::BTreeMap;

use asset_id::{KitId, ModelId};
use claims::Claims;
use determinism::Rng;
use geometry::plan;
use glam::Vec2;
pub use kit::Kit;
use kit::{Among, Place, Rule, Side};
use level::{Level, Prop};
use outline::Outline;
use spots::Spot;

const MOST_TRIES: f64 = 2e7;
/// A look at one prop counts as this share of a try.
const GLANCE: f64 = 0.004;
/// What blocks the hero leaves at least this much room to pass.
const WAY_M: f32 = 3.5;
/// What stands outside the floors reaches no farther onto them.
const OVERHANG_M: f32 = 0.7;
/// The room kept free about the start, the exit and the middle of each pack.
const CLEARING_M: f32 = 2.0;

/// Nothing at all stands this near the exit's edge.
const EXIT_ROOM_M: f32 = 1.0;

/// The plan outlines that each model fills, in its own space. One that can be walked over has none.
pub type Solids = BTreeMap<ModelId, Vec<Vec<Vec2>>>;

/// The outlines that a prop fills, in the world.
pub fn filled_by(prop: &Prop, solids: &Solids) -> Vec<Vec<Vec2>> {
    let world_from_model = prop.world_from_model(0.0);
    let place = |&point: &Vec2| plan::of(world_from_model.transform_point3(plan::lift(point, 0.0)));
    solids.get(&prop.model).into_iter().flatten().map(|outline| outline.iter().map(place).collect()).collect()
}

/// An outline that is round enough to keep things apart.
pub fn disc(centre: Vec2, radius_m: f32) -> Vec<Vec2> {
    (0..8_u8).map(|step| centre + plan::heading(f32::from(step) * std::f32::consts::FRAC_PI_4) * radius_m).collect()
}

struct Dresser<'a> {
    level: &'a Level,
    solids: &'a Solids,
    outline: Outline<'a>,
    claims: Claims,
    props: Vec<Prop>,
    tries: f64,
}

/// The level's own props, then those that its floors' kits add.
pub fn dress(level: &Level, kits: &BTreeMap<KitId, Kit>, solids: &Solids) -> Result<Vec<Prop>, String> {
    puffin::profile_function!();
    let (outline, claims) = (Outline::new(&level.ground.floors, &level.ground.ways), Claims::default());
    let mut dresser = Dresser { level, solids, outline, claims, props: Vec::new(), tries: 0.0 };
    level.all_props().into_iter().for_each(|prop| dresser.stand(prop));
    dresser.claims.add(disc(level.exit.at, level.exit.radius.0 + EXIT_ROOM_M));
    // The kits take turns, so that none fills the ground where two meet before the other has built its walls.
    for turn in 0..kits.values().map(|kit| kit.rules.len()).max().unwrap_or(0) {
        for (name, rule) in kits.iter().filter_map(|(name, kit)| Some((name, kit.rules.get(turn)?))) {
            dresser.follow(name, rule).ok_or_else(|| {
                let most = format!("at most {MOST_TRIES} places are tried, and {} props stand", Level::MOST_PROPS);
                format!("rule {} of the kit `{name}` is too dense for this level: {most}", turn + 1)
            })?;
        }
    }
    Ok(dresser.props)
}

impl Dresser<'_> {
    fn stand(&mut self, prop: Prop) {
        filled_by(&prop, self.solids).into_iter().for_each(|outline| self.claims.add(outline));
        self.props.push(prop);
    }

    /// Counts places that are about to be tried. `None` once there are too many of those, or of props.
    fn spend(&mut self, tries: f64) -> Option<()> {
        self.tries += tries;
        (self.tries <= MOST_TRIES && self.props.len() <= Level::MOST_PROPS).then_some(())
    }

    fn follow(&mut self, kit: &KitId, rule: &Rule) -> Option<()> {
        self.spend(spots::most(rule, kit, &self.outline) + self.props.len() as f64 * GLANCE)?;
        let alike = self.props.iter().filter(|prop| rule.apart.0 > 0.0 && rule.models.contains(&prop.model));
        let mut stood: Vec<Vec2> = alike.map(|prop| prop.at).collect();
        for Spot { at, inward, stretch, mut rng } in spots::of(rule, kit, &self.outline, &self.claims) {
            self.spend(if rule.apart.0 > 0.0 { stood.len() as f64 * GLANCE } else { 0.0 })?;
            let is_far = self.outline.hides_nothing(at);
            let is_paved = self.level.ground.paved_m(at) > 0.0;
            if rule.side == if is_far { Side::Near } else { Side::Far }
                || rule.on == if is_paved { Among::Soil } else { Among::Paving }
                || (rule.apart.0 > 0.0 && stood.iter().any(|other| other.distance(at) < rule.apart.0))
            {
                continue;
            }
            let yaw = plan::yaw_radians(inward).to_degrees() + rng.range(-1.0, 1.0) * rule.turn.0;
            let prop = pick(&rule.models, rule.scale.map(|scale| scale.0), at, yaw, stretch, &mut rng);
            let room = (rule.room.0 > 0.0).then(|| disc(at, rule.room.0));
            let is_fitting = match rule.place {
                Place::Row | Place::Gate => true,
                Place::Corner => !self.claims.touch(&[at]),
                _ => self.has_room_for(&prop) && room.iter().all(|room| !self.claims.touch(room)),
            };
            if is_fitting {
                self.stand(prop);
                room.into_iter().for_each(|room| self.claims.add(room));
                stood.push(at);
                self.accompany(rule, at, rng)?;
            }
        }
        Some(())
    }

    fn accompany(&mut self, rule: &Rule, centre: Vec2, mut rng: Rng) -> Option<()> {
        const TRIES: usize = 6;
        for company in &rule.with {
            let [least, most] = company.count.map(usize::from);
            let wanted = least + rng.below(most.saturating_sub(least) + 1);
            self.spend((wanted * TRIES + 1) as f64)?;
            let end = self.props.len() + wanted;
            for _ in 0..wanted * TRIES {
                let (at, yaw) = (centre + Vec2::from(rng.in_disc()) * company.within.0, rng.range(0.0, 360.0));
                let prop = pick(&company.models, company.scale.map(|scale| scale.0), at, yaw, 1.0, &mut rng);
                let is_on_its_side = self.outline.holds(at) == self.outline.holds(centre);
                if self.props.len() < end && is_on_its_side && self.has_room_for(&prop) {
                    self.stand(prop);
                }
            }
        }
        Some(())
    }

    fn has_room_for(&self, prop: &Prop) -> bool {
        let filled = filled_by(prop, self.solids);
        if self.claims.touch(&[prop.at]) || filled.iter().any(|outline| self.claims.touch(outline)) {
            return false;
        }
        let mut corners = filled.iter().flatten().copied();
        if !self.outline.holds(prop.at) {
            return corners.all(|corner| self.outline.nearest(corner).is_none_or(|near| near.out_m > -OVERHANG_M));
        }
        let Some(radius_m) = corners.map(|corner| corner.distance(prop.at)).reduce(f32::max) else { return true };
        let level = self.level;
        let mut cleared = [level.start.at, level.exit.at]
            .into_iter()
            .chain(level.packs.iter().map(|pack| pack.at).chain(level.fixtures.iter().map(|fixture| fixture.at)));
        let inward = self.outline.nearest(prop.at).map_or(Vec2::X, |near| near.inward);
        let mut way = (1..=7_u8).map(|step| prop.at + inward * (radius_m + WAY_M * f32::from(step) / 7.0));
        cleared.all(|at| at.distance(prop.at) > radius_m + CLEARING_M)
            && !self.outline.is_in_a_gateway(prop.at, radius_m + 1.0)
            && way.all(|at| self.outline.holds(at) && !self.claims.touch(&[at]))
    }
}

fn pick(models: &[ModelId], [least, most]: [f32; 2], at: Vec2, yaw: f32, stretch: f32, rng: &mut Rng) -> Prop {
    let scale = rng.range(least, most);
    // What is stretched to fit a length still does at any scale.
    Prop::new(&models[rng.below(models.len())], at, yaw)
        .scaled(scale, if stretch == 1.0 { 1.0 } else { stretch / scale })
}
