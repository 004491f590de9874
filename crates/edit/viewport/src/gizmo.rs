//! `transform-gizmo`, in our types.

use egui::{Mesh, PointerButton, Response, Rgba, Shape, pos2};
use glam::camera::rh::proj::opengl::perspective;
use glam::{DVec3, Mat4, Quat, Vec3};
use transform_gizmo::math::Transform;
use transform_gizmo::{
    EnumSet, GizmoConfig, GizmoInteraction, GizmoMode, GizmoOrientation, GizmoResult, GizmoVisuals, Rect, mint,
};

use crate::Overlay;

const SNAP_DEGREES: f32 = 15.0;
const SNAP_SCALE: f32 = 0.1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Handles {
    Move,
    /// About the vertical alone.
    Yaw,
    Turn,
    /// Alike on all axes.
    Grow,
    Scale,
}

/// All that has been done since the drag began. The scale is along the gizmo's axes.
#[derive(Clone, Copy, Debug)]
pub enum Drag {
    Shift(Vec3),
    Turn(Quat),
    Scale(Vec3),
}

#[derive(Debug, Default)]
pub struct Gizmo {
    inner: transform_gizmo::Gizmo,
    is_held: bool,
}

fn rows(matrix: Mat4) -> mint::RowMatrix4<f64> {
    matrix.transpose().as_dmat4().to_cols_array_2d().into()
}

impl Handles {
    fn modes(self) -> EnumSet<GizmoMode> {
        use GizmoMode::*;
        match self {
            Self::Move => TranslateX | TranslateY | TranslateZ | TranslateXZ,
            Self::Yaw => RotateY.into(),
            Self::Turn => RotateX | RotateY | RotateZ,
            Self::Grow => ScaleUniform.into(),
            Self::Scale => ScaleX | ScaleY | ScaleZ | ScaleUniform,
        }
    }
}

impl Gizmo {
    /// From the press on a handle until the frame after its release.
    pub fn is_held(&self) -> bool {
        self.is_held
    }

    /// With `snap_m`, distances, angles and scales go in steps.
    pub fn show(
        &mut self,
        (overlay, picture): (&Overlay, &Response),
        handles: Handles,
        (pivot, axes): (Vec3, Quat),
        snap_m: Option<f32>,
    ) -> Option<Drag> {
        let (rect, camera, is_scaling) =
            (overlay.rect, overlay.camera, matches!(handles, Handles::Grow | Handles::Scale));
        self.inner.update_config(GizmoConfig {
            view_matrix: rows(camera.view_from_world()),
            projection_matrix: rows(perspective(camera.vertical_fov_radians, rect.aspect_ratio(), 0.1, 5000.0)),
            viewport: Rect::from_x_y_ranges(rect.left()..=rect.right(), rect.top()..=rect.bottom()),
            modes: handles.modes(),
            orientation: if is_scaling { GizmoOrientation::Local } else { GizmoOrientation::Global },
            snapping: snap_m.is_some(),
            snap_angle: SNAP_DEGREES.to_radians(),
            snap_distance: snap_m.unwrap_or(1.0),
            snap_scale: SNAP_SCALE,
            visuals: GizmoVisuals { gizmo_size: 80.0, inactive_alpha: 0.9, ..Default::default() },
            pixels_per_point: picture.ctx.pixels_per_point(),
            ..Default::default()
        });
        let target = Transform::from_scale_rotation_translation(
            [1.0; 3],
            axes.as_dquat().to_array(),
            pivot.as_dvec3().to_array(),
        );
        let (at, origin, is_pressed, is_down, is_released) = picture.ctx.input(|input| {
            let pointer = &input.pointer;
            (
                pointer.latest_pos(),
                pointer.press_origin(),
                pointer.primary_pressed(),
                pointer.button_down(PointerButton::Primary),
                pointer.primary_released(),
            )
        });
        // A slow frame may hold the press and the first of the drag, or the last of it and the release.
        let at = origin.filter(|_| is_pressed).or(at).map_or((f32::MIN, f32::MIN), |at| (at.x, at.y));
        let (hovered, was_held) = (picture.hovered() || picture.is_pointer_button_down_on(), self.is_held);
        let interaction = GizmoInteraction {
            cursor_pos: at,
            hovered,
            drag_started: is_pressed,
            dragging: is_down || (was_held && is_released),
        };
        let result = self.inner.update(interaction, &[target]);
        self.is_held = interaction.dragging && (was_held || (is_pressed && self.inner.is_focused()));

        let (drawn, mut mesh) = (self.inner.draw(), Mesh::default());
        for ([x, y], [red, green, blue, alpha]) in drawn.vertices.into_iter().zip(drawn.colors) {
            mesh.colored_vertex(pos2(x, y), Rgba::from_rgba_premultiplied(red, green, blue, alpha).into());
        }
        mesh.indices = drawn.indices;
        overlay.painter.add(Shape::mesh(mesh));
        let vector = |vector: mint::Vector3<f64>| DVec3::from_array(vector.into()).as_vec3();
        match result?.0 {
            GizmoResult::Translation { total, .. } => Some(Drag::Shift(vector(total))),
            GizmoResult::Rotation { axis, total, .. } => {
                Some(Drag::Turn(Quat::from_axis_angle(vector(axis).normalize(), -total as f32)))
            }
            GizmoResult::Scale { total } => Some(Drag::Scale(vector(total))),
            GizmoResult::Arcball { .. } => None,
        }
    }
}
