//! Searches shared out among threads, a few in each tick.

use std::cmp::Reverse;

use navmesh_core::NavMesh;
use navmesh_funnel::Planner;
use navmesh_search::Roadmap;
use rayon::prelude::*;

use crate::{Route, Trip};

#[derive(Clone, Copy, Debug)]
struct Request {
    agent: usize,
    urgency: u32,
    trip: Trip,
    route: Route,
}

/// The requests of one tick. How long each agent has waited is in its [`Route`], so a queue has nothing to save,
/// and since its budget counts searches and not time, who is served does not depend on threads or timing.
#[derive(Clone, Debug, Default)]
pub struct Queue {
    requests: Vec<Request>,
    /// One for each thread.
    planners: Vec<Planner>,
}

impl Queue {
    /// Call once a tick for each agent that has a goal. It does nothing while the route still serves.
    /// A `priority` of one counts as much as one tick of waiting, so nobody waits for ever.
    pub fn ask(&mut self, mesh: &NavMesh, agent: usize, route: &mut Route, trip: Trip, priority: u32) {
        if !route.serves(mesh, trip) {
            route.waited = route.waited.saturating_add(1);
            self.requests.push(Request { agent, urgency: priority.saturating_add(route.waited), trip, route: *route });
        }
    }

    /// Finds new routes for the `budget` most urgent agents on rayon's threads, and forgets the other requests.
    pub fn serve(&mut self, roadmap: &Roadmap, budget: usize) -> impl Iterator<Item = (usize, Route)> + '_ {
        self.requests.sort_unstable_by_key(|request| (Reverse(request.urgency), request.agent));
        self.requests.truncate(budget);
        self.planners.resize_with(rayon::current_num_threads(), Planner::default);
        let share = self.requests.len().div_ceil(self.planners.len()).max(1);
        self.requests.par_chunks_mut(share).zip(&mut self.planners).for_each(|(requests, planner)| {
            requests.iter_mut().for_each(|request| request.route = Route::find(roadmap, planner, request.trip));
        });
        self.requests.drain(..).map(|request| (request.agent, request.route))
    }
}
