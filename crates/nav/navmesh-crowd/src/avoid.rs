//! Flocking: align with those alongside, turn round those in the way, brake before those ahead, and push off those
//! overlapped.

use geometry::plan;
use glam::Vec2;
use navmesh_core::{Location, NavMesh};
use spatial::PointGrid;

/// Only the nearest this many count.
const MAX_NEIGHBOURS: usize = 8;
/// How far beyond touching an agent looks.
const LOOK_M: f32 = 1.0;
/// The share of the space between two agents that one may take in a tick.
const CLOSING: f32 = 0.35;
/// Closing on a neighbour this much too fast, in metres per second, is let be.
const BRAKED: f32 = 0.05;
/// The share of an overlap that is undone in a tick. More would make a packed crowd shiver.
const PARTING: f32 = 0.35;
/// How deep an agent leans into one that gives way entirely, as a share of their two radii.
const SHOVE: f32 = 0.1;
/// How many times heavier an agent counts when it has the right of way.
const RIGHT_OF_WAY: f32 = 8.0;
/// An agent that would have to turn further is boxed in, and waits.
const MAX_TURN_RADIANS: f32 = 2.3;
/// How far an agent in the thick of a flock takes on its velocity.
const ALIGNMENT: f32 = 0.25;
/// How readily one at the back of a flock goes round it.
const SPREAD: f32 = 9.0;
/// How many standing agents are followed to find the ends of their group.
const MAX_GROUP: usize = 32;

/// A disc in the plan.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Agent {
    pub position: Vec2,
    /// Metres per second.
    pub desired_velocity: Vec2,
    pub radius_m: f32,
    /// Only ratios matter. An agent of infinite mass is never pushed.
    pub mass: f32,
}

/// Another agent, as one agent sees it.
#[derive(Clone, Copy, Default)]
struct Neighbour {
    index: usize,
    toward: Vec2,
    /// Negative when they overlap.
    space_m: f32,
    /// The distance between their centres when they touch.
    touch_m: f32,
    desired_velocity: Vec2,
    /// The shares of a push that move the agent and the neighbour.
    own_share: f32,
    other_share: f32,
}

/// The velocity that agent `index` should take for the next `seconds`.
///
/// `grid` holds the agents' positions under the same indices, and no radius exceeds `largest_radius_m`.
/// Walls are not considered: pass the step to [`NavMesh::slide`].
pub fn avoid(agents: &[Agent], grid: &PointGrid, index: usize, largest_radius_m: f32, seconds: f32) -> Vec2 {
    velocity(agents, grid, index, largest_radius_m, seconds, |_| true)
}

/// As [`avoid`], for the agent standing `at`, but it passes others only on a side where the walls leave room.
pub fn avoid_on_mesh(
    mesh: &NavMesh,
    at: Location,
    agents: &[Agent],
    grid: &PointGrid,
    index: usize,
    largest_radius_m: f32,
    seconds: f32,
) -> Vec2 {
    velocity(agents, grid, index, largest_radius_m, seconds, |offset| {
        let walk = mesh.walk(at, plan::of(at.position) + offset, |_, _| {});
        let room_m = agents[index].radius_m * 0.9;
        walk.wall.is_none() && mesh.clearance_m(walk.end, room_m) >= room_m
    })
}

/// `has_room` says whether the agent could stand at an offset from where it is.
fn velocity(
    agents: &[Agent],
    grid: &PointGrid,
    index: usize,
    largest_radius_m: f32,
    seconds: f32,
    has_room: impl Fn(Vec2) -> bool,
) -> Vec2 {
    let Some(agent) = agents.get(index).filter(|_| seconds > 0.0) else { return Vec2::ZERO };
    let desired = if agent.desired_velocity.is_finite() { agent.desired_velocity } else { Vec2::ZERO };
    let look_m = if desired == Vec2::ZERO { 0.0 } else { LOOK_M };

    // The bits of the distance to each one's rim, above its index. Sorted without a branch.
    let mut ranks = [u64::MAX; MAX_NEIGHBOURS];
    grid.within(agent.position, agent.radius_m + largest_radius_m + look_m, |other| {
        let Some(seen) = agents.get(other) else { return };
        let away_m = seen.position.distance(agent.position) - seen.radius_m;
        let is_seen = (other != index) & (away_m < agent.radius_m + look_m);
        let mut rank = if is_seen { u64::from(away_m.max(0.0).to_bits()) << 32 | other as u64 } else { u64::MAX };
        for kept in &mut ranks {
            (*kept, rank) = (rank.min(*kept), rank.max(*kept));
        }
    });
    if ranks[0] == u64::MAX {
        return desired;
    }
    let (mut nearest, mut count) = ([Neighbour::default(); MAX_NEIGHBOURS], 0);
    for rank in ranks.into_iter().take_while(|&rank| rank != u64::MAX) {
        nearest[count] = see(agents, index, rank as u32 as usize);
        count += 1;
    }
    let neighbours = &nearest[..count];
    let push: Vec2 = neighbours.iter().map(|other| other.toward * other.space_m.min(0.0) * other.own_share).sum();
    let ends_m = |first| group_ends_m(agents, grid, agent, first, largest_radius_m);
    brake(turn(flock(desired, neighbours), index, neighbours, ends_m, has_room), neighbours, seconds)
        + push * (PARTING / seconds)
}

#[inline]
fn see(agents: &[Agent], index: usize, other_index: usize) -> Neighbour {
    let (agent, other) = (&agents[index], &agents[other_index]);
    let offset = other.position - agent.position;
    let toward = offset.try_normalize().unwrap_or_else(|| {
        // Each pair on one spot parts along a line of its own.
        let line = plan::heading((index + other_index) as f32 * 2.4);
        if index < other_index { line } else { -line }
    });
    let share = |own: f32, other: f32| match other / (own + other) {
        _ if own == f32::INFINITY => 0.0,
        _ if other == f32::INFINITY => 1.0,
        share if (0.0..=1.0).contains(&share) => share,
        _ => 0.5,
    };
    // Of two that meet head-on, one has the right of way and can back the other out of a doorway.
    let is_head_on = agent.desired_velocity.dot(other.desired_velocity) < 0.0
        && agent.desired_velocity.dot(toward) > 0.0
        && other.desired_velocity.dot(toward) < 0.0;
    let (own_mass, other_mass) = match (agent.mass, other_index) > (other.mass, index) {
        _ if !is_head_on => (agent.mass, other.mass),
        true => (agent.mass * RIGHT_OF_WAY, other.mass),
        false => (agent.mass, other.mass * RIGHT_OF_WAY),
    };
    let touch_m = agent.radius_m + other.radius_m;
    Neighbour {
        index: other_index,
        toward,
        space_m: offset.length() - touch_m,
        touch_m,
        desired_velocity: other.desired_velocity,
        own_share: share(own_mass, other_mass),
        other_share: share(other_mass, own_mass),
    }
}

/// Leans toward the heading of those who go the same way, so that a flock moves as one, and toward its thinner side,
/// so that it flows round what it presses on and does not heap up before it.
fn flock(desired: Vec2, neighbours: &[Neighbour]) -> Vec2 {
    let (mut heading, mut thickest) = (Vec2::ZERO, Vec2::ZERO);
    for other in neighbours.iter().filter(|other| other.desired_velocity.dot(desired) > desired.length_squared() * 0.5)
    {
        heading += other.desired_velocity - desired;
        thickest += other.toward;
    }
    let (speed, share) = (desired.length(), 1.0 / MAX_NEIGHBOURS as f32);
    let (aside, held_up) = (desired.perp() / speed.max(1e-6), thickest.dot(desired).max(0.0) * share);
    let spread = aside * (-thickest.dot(aside) * held_up * SPREAD * share);
    (desired + heading * (ALIGNMENT * share) + spread).clamp_length_max(speed)
}

/// Turns toward the nearer edge of whatever group is in the way. Those going the same way are not in it.
fn turn(
    desired: Vec2,
    index: usize,
    neighbours: &[Neighbour],
    ends_m: impl Fn(usize) -> [f32; 2],
    has_room: impl Fn(Vec2) -> bool,
) -> Vec2 {
    let Some(forward) = desired.try_normalize() else { return Vec2::ZERO };
    let is_obstacle = |other: &&Neighbour| other.desired_velocity.dot(desired) < desired.length_squared() * 0.5;
    let is_ahead = |other: &&Neighbour| {
        other.toward.dot(forward) > 0.0
            && other.toward.perp_dot(forward).abs() * (other.space_m + other.touch_m) < other.touch_m
    };
    let Some(first) = neighbours.iter().filter(is_obstacle).find(is_ahead) else { return desired };

    // The bearings that each obstacle hides, counted toward `perp`.
    let mut shadows = [(0.0, 0.0); MAX_NEIGHBOURS];
    for (shadow, other) in shadows.iter_mut().zip(neighbours.iter().filter(is_obstacle)) {
        let bearing = plan::yaw_radians(Vec2::new(forward.perp_dot(other.toward), forward.dot(other.toward)));
        let tangent_m = (other.space_m.max(0.0) * (other.space_m + other.touch_m * 2.0)).sqrt();
        let half = plan::yaw_radians(Vec2::new(other.touch_m, tangent_m));
        *shadow = (bearing - half, bearing + half);
    }
    let (mut right, mut left) = (0.0_f32, 0.0_f32);
    for _ in neighbours {
        for &(from, to) in &shadows {
            if from <= left && to >= right {
                (right, left) = (right.min(from), left.max(to));
            }
        }
    }
    let is_standing = first.desired_velocity == Vec2::ZERO;
    // Bearings change at every step along a standing row, but its nearer end stays the nearer.
    let [to_right, to_left] = if is_standing { ends_m(first.index) } else { [-right, left] };
    let beside = |side: f32| first.toward * (first.space_m + first.touch_m) + forward.perp() * first.touch_m * side;
    let radians = match [-1.0, 1.0].map(beside).map(has_room) {
        // All keep to one hand when the choice is close.
        [true, true] if to_left + 0.1 < to_right => left,
        [true, _] => right,
        [false, true] => left,
        [false, false] => 0.0,
    };
    if radians.abs() > MAX_TURN_RADIANS && (!is_standing || left - right > MAX_TURN_RADIANS * 2.0) {
        return desired;
    }
    let urgency = (1.5 * (1.0 - first.space_m / LOOK_M)).min(1.0);
    // Turning less than needed shoves a neighbour that can give way, which frees an agent pinned to a wall.
    let courtesy = 1.0 - 0.6 * first.other_share * first.other_share;
    // Of two that cross, the later one slows, or they would drift off side by side.
    let gives_way = first.index < index && !is_standing;
    Vec2::from_angle(radians * urgency * courtesy).rotate(desired) * if gives_way { 1.0 - 0.4 * urgency } else { 1.0 }
}

/// How far to the agent's right and left reach the standing agents that it cannot pass between, starting from one.
fn group_ends_m(agents: &[Agent], grid: &PointGrid, agent: &Agent, first: usize, largest_radius_m: f32) -> [f32; 2] {
    let leftward = agent.desired_velocity.normalize_or_zero().perp();
    let (mut group, mut done, mut count) = ([first; MAX_GROUP], 0, 1);
    let mut ends_m = [0.0_f32; 2];
    while done < count {
        let member = agents[group[done]];
        done += 1;
        let left_m = leftward.dot(member.position - agent.position);
        ends_m = [ends_m[0].max(member.radius_m - left_m), ends_m[1].max(member.radius_m + left_m)];
        let reach_m = member.radius_m + agent.radius_m * 2.0;
        grid.within(member.position, reach_m + largest_radius_m, |index| {
            let joins = |other: &Agent| {
                other.desired_velocity == Vec2::ZERO
                    && other.position.distance(member.position) < reach_m + other.radius_m
            };
            if count < MAX_GROUP && agents.get(index).is_some_and(joins) && !group[..count].contains(&index) {
                group[count] = index;
                count += 1;
            }
        });
    }
    ends_m
}

/// Takes away the part of a velocity that would run into a neighbour.
fn brake(mut velocity: Vec2, neighbours: &[Neighbour], seconds: f32) -> Vec2 {
    let rate = CLOSING / seconds;
    let limit = |other: &Neighbour| (other.space_m + SHOVE * other.touch_m * other.other_share).max(0.0) * rate;
    for _ in 0..4 {
        if neighbours.iter().all(|other| velocity.dot(other.toward) <= limit(other) + BRAKED) {
            break;
        }
        for other in neighbours.iter().rev() {
            velocity -= other.toward * (velocity.dot(other.toward) - limit(other)).max(0.0);
        }
    }
    velocity
}
