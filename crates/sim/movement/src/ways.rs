//! Finds each mover its way: chasers share a field, and the rest queue for routes.

use ::components::{Motion, Setup};
use flecs_ecs::prelude::*;
use geometry::plan;
use glam::{Vec2, Vec3};
use navmesh_core::Location;
use navmesh_crowd::{Chase, Heading, Queue, Route, Trip};
use navmesh_search::{Field, Search};
use rules::CreatureKind;
use serde::{Deserialize, Serialize};

use crate::mover::Mover;

const SEARCHES_PER_TICK: usize = 8;
/// The fields are aimed anew once the hero has moved this far.
const AIM_SLACK_M: f32 = 0.5;
/// An enemy's priority is how many metres nearer than this it is to the hero.
const URGENT_M: f32 = 30.0;

/// Where the hero stood when the fields were aimed. They are made from this alone, so they need no saving.
#[derive(Component, Default, Serialize, Deserialize)]
pub(crate) struct Quarry(Option<Location>);

#[derive(Default)]
pub(crate) struct Ways {
    hero: Vec3,
    /// By kind.
    fields: Vec<Field>,
    queue: Queue,
}

impl Ways {
    pub(crate) fn prepare(&mut self, setup: &Setup, quarry: &mut Quarry, movers: &mut [Mover]) {
        puffin::profile_scope!("aim fields and serve routes");
        let Some(hero) = movers.iter().find(|mover| mover.kind == CreatureKind::HERO).map(|hero| hero.body.at) else {
            return;
        };
        let aim = quarry.0.filter(|aim| aim.position.distance(hero.position) < AIM_SLACK_M).unwrap_or(hero);
        (self.hero, quarry.0) = (hero.position, Some(aim));
        self.fields.resize_with(setup.rules.creatures().count(), Field::default);
        for (index, mover) in movers.iter_mut().enumerate() {
            let is_chasing = mover.intent.motion == Motion::Chase;
            if is_chasing {
                self.fields[mover.kind.index()].aim(&setup.roadmap, aim, setup.rules[mover.kind].radius.0);
            } else {
                mover.navigator.chase = Chase::default();
            }
            // A chaser that is cut off needs a route too, to come as near as it can.
            match self.trip(setup, mover).filter(|_| !is_chasing || mover.navigator.chase.is_cut_off()) {
                Some(trip) => {
                    let nearness = (URGENT_M - trip.at.position.distance(self.hero)) as u32;
                    let priority = if mover.kind == CreatureKind::HERO { u32::MAX } else { nearness };
                    self.queue.ask(setup.navmesh(), index, &mut mover.navigator.route, trip, priority);
                }
                None => mover.navigator.route = Route::default(),
            }
        }
        self.queue
            .serve(&setup.roadmap, SEARCHES_PER_TICK)
            .for_each(|(index, route)| movers[index].navigator.route = route);
    }

    fn trip(&self, setup: &Setup, mover: &Mover) -> Option<Trip> {
        let goal = match mover.intent.motion {
            Motion::RunTo(goal) => goal,
            Motion::Chase => self.hero,
            Motion::Stand | Motion::Walk(_) => return None,
        };
        mover.is_free(&setup.rules).then_some(Trip {
            at: mover.body.at,
            goal,
            radius_m: setup.rules[mover.kind].radius.0,
        })
    }

    pub(crate) fn heading(&self, setup: &Setup, search: &mut Search, mover: &mut Mover) -> Heading {
        let Some(trip) = self.trip(setup, mover) else { return Heading::default() };
        let straight = plan::of(trip.goal) - mover.body.in_plan();
        if setup.rules[mover.kind].flies && setup.first_wall(mover.body.position(), trip.goal, trip.radius_m).is_none()
        {
            return straight_by(straight);
        }
        if mover.body.adrift != Vec2::ZERO {
            return straight_by(-mover.body.adrift);
        }
        let field = self.fields.get(mover.kind.index()).filter(|_| mover.intent.motion == Motion::Chase);
        let chased = field.and_then(|field| mover.navigator.chase.steer(&setup.roadmap, field, search, trip));
        chased.unwrap_or_else(|| mover.navigator.route.follow(setup.navmesh(), trip.at))
    }
}

fn straight_by(way: Vec2) -> Heading {
    Heading { direction: way.normalize_or_zero(), remaining_m: way.length() }
}

/// The whole of the way that a motion takes a body, found afresh.
pub fn way(setup: &Setup, (kind, body): (CreatureKind, &::components::Body), motion: Motion, hero: Vec3) -> Vec<Vec3> {
    let (here, radius_m) = (body.position(), setup.rules[kind].radius.0);
    let goal = match motion {
        Motion::Stand => return Vec::new(),
        Motion::Walk(share) => return vec![here, here + plan::lift(share * setup.rules[kind].run_speed.0, 0.0)],
        Motion::RunTo(goal) => goal,
        Motion::Chase => hero,
    };
    let flies = setup.rules[kind].flies && setup.first_wall(here, goal, radius_m).is_none();
    let Some(goal) = setup.navmesh().nearest(goal, f32::INFINITY).filter(|_| !flies) else { return vec![here, goal] };
    let mut corridor = navmesh_search::Corridor::default();
    Search::default().find(&setup.roadmap, body.at, goal, radius_m, &mut corridor);
    navmesh_funnel::Funnel::default().waypoints(setup.navmesh(), &corridor, radius_m).to_vec()
}
