//! The room that a level's fixtures take up.
//!
//! A fixture whose model has footprints blocks the box that holds them.

use std::collections::BTreeMap;

use asset_id::ModelId;
use blockers::Blocker;
use geometry::plan;
use glam::{Vec2, Vec3};
use level::{Fixture, FixtureBody, FixtureKind};
use navmesh_core::{Doors, NavMesh};
use navmesh_obstacles::Obstacle;
use serde::Serialize;
use source_text::Fault;

use crate::site::FOUNDATION_M;
use crate::{Cache, LevelSource, Models};

/// The box that one fixture blocks.
#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct FixtureBox {
    /// The place of the fixture, whose ground the box stands on.
    at: Vec2,
    centre: Vec2,
    /// Along the fixture's own axes.
    size: Vec3,
    yaw_radians: f32,
}

impl FixtureBox {
    fn new(fixture: &Fixture, [min, max]: [Vec3; 2]) -> Self {
        let yaw_radians = fixture.yaw.to_radians();
        let ahead = plan::heading(yaw_radians);
        let middle = min.midpoint(max) * fixture.scale.0;
        let centre = fixture.at + ahead * middle.z - ahead.perp() * middle.x;
        Self { at: fixture.at, centre, size: (max - min) * fixture.scale.0, yaw_radians }
    }

    /// Returns its corners, wound as a footprint is.
    pub(crate) fn outline(&self) -> [Vec2; 4] {
        let ahead = plan::heading(self.yaw_radians);
        let along = ahead * self.size.z * 0.5;
        let across = ahead.perp() * self.size.x * 0.5;
        [along + across, -along + across, -along - across, along - across].map(|corner| self.centre + corner)
    }

    pub(crate) fn body(&self, foot: Vec3) -> FixtureBody {
        FixtureBody { foot, outline: Some(self.outline()) }
    }

    pub(crate) fn blocker(&self, foot: Vec3) -> Blocker {
        Blocker::new(self.outline().to_vec(), foot.y - FOUNDATION_M, foot.y + self.size.y)
    }
}

/// Returns the corners of the box that holds the footprints of a kind's model, if it has any.
fn bounds_of(kind: FixtureKind, models: &Models, cache: &Cache) -> Result<Option<[Vec3; 2]>, Fault> {
    let model = ModelId::new(&format!("fixtures/{}", kind.name())).map_err(Fault::new)?;
    if models.file_of(&model).is_err() {
        return Ok(None);
    }
    let (_, fittings) = models.outline(&model, cache)?;
    let corners = || fittings.footprints.iter().flatten().copied();
    let top = fittings.footprint_tops_m.iter().copied().fold(0.0, f32::max);
    let bounds = corners().reduce(Vec2::min).zip(corners().reduce(Vec2::max));
    Ok(bounds.map(|(min, max)| [plan::lift(min, 0.0), plan::lift(max, top)]))
}

/// Returns the box of each of the level's fixtures, or `None` for one that can be walked through.
pub(crate) fn boxes(source: &LevelSource, models: &Models, cache: &Cache) -> Result<Vec<Option<FixtureBox>>, Fault> {
    let fixtures = &source.level.fixtures;
    let mut bounds = BTreeMap::new();
    for fixture in fixtures {
        if let std::collections::btree_map::Entry::Vacant(entry) = bounds.entry(fixture.kind) {
            entry.insert(bounds_of(fixture.kind, models, cache)?);
        }
    }
    Ok(fixtures.iter().map(|fixture| Some(FixtureBox::new(fixture, bounds[&fixture.kind]?))).collect())
}

/// Cuts the boxes out of a navmesh that came from a file. One that is built from floors takes their outlines instead.
pub(crate) fn cut_out(mut mesh: NavMesh, boxes: &[FixtureBox]) -> Result<NavMesh, navmesh_obstacles::Error> {
    const MIN_SIDE_M: f32 = 0.1;
    let obstacle = |solid: &FixtureBox| {
        let foot_y = mesh.under(solid.at)?.position.y;
        let size = solid.size.max(Vec3::splat(MIN_SIDE_M));
        Some(Obstacle::new(plan::lift(solid.centre, foot_y + size.y * 0.5), size, solid.yaw_radians))
    };
    let obstacles: Vec<Obstacle> = boxes.iter().filter_map(obstacle).collect();
    for batch in obstacles.chunks(Doors::MOST) {
        let marked = navmesh_obstacles::cut(&mesh, batch)?;
        let free = marked.triangles().filter(|&triangle| marked.doors_over(triangle).is_empty());
        let triangles: Vec<[u32; 3]> = free.map(|triangle| marked.vertices(triangle)).collect();
        mesh = NavMesh::new(marked.positions(), &triangles, 0.0)?;
    }
    Ok(mesh)
}
