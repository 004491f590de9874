//! Many small shapes as one mesh, since egui allocates for each mesh or polygon that it is given.

use egui::epaint::{PathShape, RectShape, Tessellator};
use egui::{Color32, Mesh, Painter, Pos2, Rect, Shape, Stroke, vec2};

use crate::theme::{DARK_GOLD, SOOT};

/// Top and bottom.
const HEALTH: [Color32; 2] = [Color32::from_rgb(226, 58, 44), Color32::from_rgb(120, 12, 16)];

pub(crate) struct Batch {
    tessellator: Tessellator,
    polygon: PathShape,
    mesh: Mesh,
}

impl Batch {
    pub(crate) fn new(painter: &Painter) -> Self {
        let options = painter.ctx().tessellation_options(|options| *options);
        Self {
            tessellator: Tessellator::new(painter.pixels_per_point(), options, [1, 1], Vec::new()),
            polygon: PathShape::convex_polygon(Vec::new(), Color32::TRANSPARENT, Stroke::NONE),
            mesh: Mesh::default(),
        }
    }

    pub(crate) fn health_bar(&mut self, rect: Rect, share: f32) {
        for (margin, rounding, colour) in [(1.7, 1.5, DARK_GOLD), (1.0, 1.0, SOOT)] {
            self.tessellator.tessellate_rect(&RectShape::filled(rect.expand(margin), rounding, colour), &mut self.mesh);
        }
        let first = self.mesh.vertices.len();
        self.mesh.add_colored_rect(rect.with_max_x(rect.left() + rect.width() * share), HEALTH[0]);
        self.mesh.vertices[first + 2..].iter_mut().for_each(|corner| corner.color = HEALTH[1]);
    }

    pub(crate) fn diamond(&mut self, centre: Pos2, radius: f32, fill: Color32) {
        let corners = [vec2(0.0, -1.0), vec2(1.0, 0.0), vec2(0.0, 1.0), vec2(-1.0, 0.0)];
        self.polygon.points.clear();
        self.polygon.points.extend(corners.map(|corner| centre + corner * radius));
        (self.polygon.fill, self.polygon.stroke) =
            (fill, Stroke::new(0.9, DARK_GOLD.gamma_multiply_u8(fill.a())).into());
        self.tessellator.tessellate_path(&self.polygon, &mut self.mesh);
    }
}

impl From<Batch> for Shape {
    fn from(batch: Batch) -> Self {
        batch.mesh.into()
    }
}
