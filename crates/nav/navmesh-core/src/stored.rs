//! Writing a mesh out. Its adjacency and indices are rebuilt, with the triangles keeping their numbers.

use std::sync::Arc;

use glam::Vec3;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::{Doors, Dropped, Error, NavMesh, gaps::Gaps, shape::Shape, weld};

#[derive(Serialize, Deserialize)]
struct Stored {
    positions: Vec<Vec3>,
    triangles: Vec<[u32; 3]>,
    covered: Vec<(u32, Doors)>,
    closed: Doors,
    gaps: Gaps,
}

impl Stored {
    fn restore(self) -> Result<NavMesh, Error> {
        let Self { positions, triangles, covered, closed, gaps } = self;
        weld::validate(&positions, &triangles, 0.0)?;
        let unwelded = Vec::from_iter(0..positions.len() as u32);
        if triangles.is_empty()
            || weld::tidy(&positions, &triangles, &unwelded, &mut Dropped::default()) != triangles
            || covered.iter().any(|&(triangle, _)| triangle as usize >= triangles.len())
        {
            return Err(Error::Damaged);
        }
        let mut shape = Shape { gaps, ..Shape::new(positions, &triangles, Dropped::default()) };
        shape.cover(&covered);
        Ok(NavMesh { shape: Arc::new(shape), closed })
    }
}

impl Serialize for NavMesh {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let covered = self.triangles().map(|triangle| (triangle, self.doors_over(triangle)));
        Stored {
            positions: self.shape.positions.clone(),
            triangles: self.triangles().map(|triangle| self.vertices(triangle)).collect(),
            covered: covered.filter(|(_, doors)| !doors.is_empty()).collect(),
            closed: self.closed,
            gaps: self.shape.gaps.clone(),
        }
        .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for NavMesh {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Stored::deserialize(deserializer)?.restore().map_err(de::Error::custom)
    }
}
