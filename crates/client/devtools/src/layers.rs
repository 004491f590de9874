//! The layers of debug lines that the tools draw themselves, and a switch for every layer.

use draw_list::{Beam, DrawList};
use glam::{Vec2, Vec3};
use sim::Sim;

pub(crate) const NAVMESH: &str = "navmesh";
/// How far the game camera's frustum is drawn, as a share of the way to its focus.
const FRUSTUM_REACH: f32 = 1.35;

pub(crate) fn show_switches(ui: &mut egui::Ui) {
    ui.separator();
    ui.horizontal_wrapped(|ui| {
        ui.label("Lines");
        for (layer, mut is_shown) in debug_lines::layers() {
            if ui.checkbox(&mut is_shown, layer).changed() {
                debug_lines::show(layer, is_shown);
            }
        }
    });
}

pub(crate) fn draw(list: &mut DrawList, sim: &Sim, picture_size: Vec2) {
    debug_lines::draw(NAVMESH, |pen| {
        let mesh = sim.setup().navmesh();
        for triangle in 0..mesh.triangle_count() as u32 {
            let [a, b, c] = mesh.corners(triangle);
            pen.colour([40, 170, 220]).path([a, b, c, a]);
        }
        mesh.walls().for_each(|[from, to]| pen.colour([255, 170, 40]).line(from, to));
    });
    debug_lines::draw("blockers", |pen| {
        for blocker in sim.setup().blockers.iter() {
            let at = |corner: &Vec2, y| Vec3::new(corner.x, y, corner.y);
            pen.colour([255, 120, 200])
                .path(blocker.outline.iter().chain(blocker.outline.first()).map(|corner| at(corner, blocker.top)));
            blocker.outline.iter().for_each(|corner| pen.line(at(corner, blocker.bottom), at(corner, blocker.top)));
        }
    });
    debug_lines::draw("lights", |pen| {
        for light in &list.lights {
            pen.colour(if light.casts_shadow { [255, 210, 90] } else { [150, 150, 170] }).sphere(light.position, 0.15);
            match light.beam {
                Beam::Spot { direction, .. } => pen.arrow(light.position, light.position + direction * light.range_m),
                Beam::Directional { direction } => pen.arrow(list.camera.focus - direction * 4.0, list.camera.focus),
                _ => pen.circle(light.position, light.range_m),
            }
        }
    });
    debug_lines::draw("probes", |pen| {
        list.scenery.probes.iter().for_each(|probe| pen.colour([200, 130, 255]).sphere(probe.position, probe.radius_m));
    });
    debug_lines::draw("bounds", |pen| {
        for instance in list.scenery.instances.iter().chain(&list.instances) {
            let (mesh, skin) = (&list.scenery.meshes[instance.mesh.0 as usize], &list.skins[instance.skin.clone()]);
            let bounds = if skin.is_empty() { mesh.bounds() } else { mesh.posed_bounds(skin) };
            pen.colour([120, 255, 160]).bounds(bounds.transformed(&instance.world_from_model));
        }
    });
    if list.observer.is_some() {
        let camera = list.camera;
        let reach_m = camera.eye.distance(camera.focus) * FRUSTUM_REACH;
        let far: [Vec3; 4] = [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y]
            .map(|corner| camera.ray_through(corner * picture_size, picture_size).at(reach_m));
        let edges = (0..4).flat_map(|at| [(camera.eye, far[at]), (far[at], far[(at + 1) % 4])]);
        list.lines.extend(edges.map(|(from, to)| debug_lines::Line::new(from, to, [255, 255, 120])));
    }
}
