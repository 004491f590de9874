//! Doors and blockers: boxes whose footprints are cut into a mesh once, and then switched in constant time.
//!
//! ```
//! use glam::{Vec3, vec2, vec3};
//! use navmesh_core::{DEFAULT_WELD_M, Doors, NavMesh};
//! use navmesh_obstacles::{Obstacle, cut};
//!
//! let corners = [Vec3::ZERO, vec3(9.0, 0.0, 0.0), vec3(9.0, 0.0, 9.0), vec3(0.0, 0.0, 9.0)];
//! let room = NavMesh::new(&corners, &[[0, 1, 2], [0, 2, 3]], DEFAULT_WELD_M)?;
//! let mut room = cut(&room, &[Obstacle::new(vec3(5.0, 1.0, 4.0), Vec3::splat(2.0), 0.0)])?;
//! assert!(room.under(vec2(5.9, 4.0)).is_some());
//! room.set_closed_doors(Doors::from_iter([0]));
//! assert!(room.under(vec2(5.9, 4.0)).is_none() && room.under(vec2(6.1, 4.0)).is_some());
//! # Ok::<(), navmesh_obstacles::Error>(())
//! ```

mod obstacle;
mod split;

use navmesh_core::{Doors, MAX_COORDINATE_M, NavMesh};
pub use obstacle::{HEADROOM_M, Obstacle};

/// Why obstacles could not be cut into a mesh.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    #[error("there are {0} doors and obstacles; a mesh holds at most {most}", most = Doors::MOST)]
    TooMany(usize),
    #[error("obstacle {0} needs sides of a centimetre or more, and numbers within {MAX_COORDINATE_M} m")]
    BadObstacle(usize),
    #[error(transparent)]
    Mesh(#[from] navmesh_core::Error),
}

/// The same surface, in which each obstacle is the door of its index. All are open, and any doors that it had are gone.
pub fn cut(mesh: &NavMesh, obstacles: &[Obstacle]) -> Result<NavMesh, Error> {
    if obstacles.len() > Doors::MOST {
        return Err(Error::TooMany(obstacles.len()));
    }
    if let Some(index) = obstacles.iter().position(|obstacle| !obstacle.is_sound()) {
        return Err(Error::BadObstacle(index));
    }
    let mut positions = mesh.positions().to_vec();
    let mut triangles = mesh.triangles().map(|triangle| mesh.vertices(triangle)).collect();
    obstacles.iter().for_each(|obstacle| split::along(obstacle, &mut positions, &mut triangles));
    let pieces = NavMesh::new(&positions, &triangles, 0.0)?;
    let covering = |triangle: u32| {
        let middle = pieces.corners(triangle).iter().map(|corner| corner.as_dvec3()).sum::<glam::DVec3>() / 3.0;
        (0..=u8::MAX).zip(obstacles).filter(|(_, obstacle)| obstacle.blocks(middle)).map(|(door, _)| door).collect()
    };
    Ok(pieces.clone().with_doors(covering))
}
