//! The model in a pose, with its timeline, its skeleton and the target of one limb.

use std::sync::Arc;

use animation::{Clip, Pose};
use asset_load::Model;
use draw_list::{DrawList, Instance, Light};
use egui::{Align2, Color32, Rect, Slider, Stroke, Ui, vec2};
use glam::{Affine3A, Quat, Vec3};
use viewport::{Drag, Gizmo, Handles, Orbit, Overlay, Picture, Studio, View};

use crate::Loaded;

const BONE: Color32 = Color32::from_rgb(120, 220, 255);
const SOCKET: Color32 = Color32::from_rgb(255, 140, 220);
const CHOSEN: Color32 = Color32::from_rgb(255, 190, 80);
const REACH_POINTS: f32 = 10.0;

/// What a picture depends on: the clip, its time, the IK target and the camera.
type Shown = (Option<String>, f32, Option<Vec3>, Orbit);

pub(crate) struct Stage {
    pub(crate) picture: Picture<Option<Shown>>,
    clip: Option<String>,
    seconds: f32,
    is_playing: bool,
    shows_joints: bool,
    joint: Option<usize>,
    /// Where the chosen joint is held, and where that was when the drag began.
    target: Option<Vec3>,
    gripped: Option<Vec3>,
    gizmo: Gizmo,
    orbit: Orbit,
    pose: Pose,
    list: DrawList,
}

impl Default for Stage {
    fn default() -> Self {
        let (picture, clip, seconds, is_playing, joint, target, gripped, gizmo, pose, list) = Default::default();
        Self {
            picture,
            clip,
            seconds,
            is_playing,
            shows_joints: true,
            joint,
            target,
            gripped,
            gizmo,
            orbit: Orbit::new(Vec3::Y, 15.0, 5.0),
            pose,
            list,
        }
    }
}

/// A socket is a joint that moves no vertex: it is there for things to be attached to.
fn is_socket(model: &Model, joint: usize) -> bool {
    model.mesh.joint_bounds().get(joint).is_none_or(|bounds| bounds.is_empty())
        && model.rig.joints().iter().all(|other| other.parent != Some(joint))
}

impl Stage {
    pub(crate) fn take(&mut self, model: &Model, is_first: bool) {
        if is_first {
            self.orbit.frame(model.mesh.bounds(), 1.0);
            self.clip = model.rig.clip("idle").map(|_| "idle".to_owned());
        }
        self.joint = self.joint.filter(|&joint| joint < model.rig.joints().len());
        self.picture.forget();
    }

    fn choose(&mut self, joint: Option<usize>) {
        (self.joint, self.target) = (joint, None);
    }

    pub(crate) fn list_joints(&mut self, ui: &mut Ui, model: &Model) {
        if model.rig.joints().is_empty() {
            ui.weak("It has none.");
        }
        let mut joints = Vec::from_iter(model.rig.joints().iter().enumerate());
        joints.sort_by_cached_key(|&(index, _)| {
            Vec::from_iter(Vec::from_iter(model.rig.lineage(index)).into_iter().rev())
        });
        for (index, joint) in joints {
            ui.horizontal(|ui| {
                ui.add_space((model.rig.lineage(index).count() - 1).min(12) as f32 * 8.0);
                if ui.selectable_label(self.joint == Some(index), &joint.name).clicked() {
                    self.choose(Some(index));
                }
                if is_socket(model, index) {
                    ui.colored_label(SOCKET, "socket");
                }
            });
        }
    }

    /// A slider over the clip, marked with its strike and its events.
    fn timeline(&mut self, ui: &mut Ui, clip: &Clip) {
        if self.is_playing {
            self.seconds = (self.seconds + ui.input(|input| input.unstable_dt).min(0.1)) % clip.seconds.max(1e-3);
        }
        ui.spacing_mut().slider_width = (ui.available_width() - 80.0).max(60.0);
        let slider = ui.add(Slider::new(&mut self.seconds, 0.0..=clip.seconds).suffix(" s").fixed_decimals(2));
        self.is_playing &= !slider.dragged();
        let rail = Rect::from_min_size(slider.rect.min, vec2(ui.spacing().slider_width, slider.rect.height()))
            .shrink2(vec2(6.0, 0.0));
        if !clip.looped {
            let [from, to] = clip.strike.map(|share| rail.lerp_inside(vec2(share, 1.0)));
            ui.painter().line_segment([from, to], Stroke::new(2.0, Color32::LIGHT_RED));
        }
        for (index, event) in clip.events.iter().enumerate() {
            let at = rail.lerp_inside(vec2(event.share, 0.0));
            ui.painter().circle_filled(at, 3.0, CHOSEN);
            ui.interact(Rect::from_center_size(at, vec2(8.0, 8.0)), ui.scope_id().with(index), egui::Sense::hover())
                .on_hover_text(&*event.name);
        }
    }

    /// `tried` plays in place of its own clips.
    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        Loaded { model, scenery, mesh }: &Loaded,
        tried: Option<&(String, Clip)>,
        studio: &mut dyn Studio,
    ) {
        const REST: &str = "(rest)";
        let rig = &model.rig;
        let bar = ui.horizontal(|ui| {
            let names = || [REST].into_iter().chain(rig.clip_names()).map(str::to_owned).collect();
            let (label, shown) =
                (ui.label("Clip").id, tried.map(|(name, _)| name.as_str()).or(self.clip.as_deref()).unwrap_or(REST));
            if let Some(name) = ui.add_enabled_ui(tried.is_none(), |ui| forms::choose(ui, shown, label, names)).inner {
                (self.clip, self.seconds) = (Some(name), 0.0);
            }
            ui.toggle_value(&mut self.is_playing, "Run");
            ui.toggle_value(&mut self.shows_joints, "Joints");
            let clip = tried.map(|(_, clip)| clip).or_else(|| rig.clip(self.clip.as_deref()?));
            clip.inspect(|clip| self.timeline(ui, clip))
        });
        let (picture, size) = viewport::reserve(ui, "Model preview");
        self.orbit.steer(&picture);
        self.pose.sample(rig, bar.inner, self.seconds);
        let limb = self.joint.and_then(|joint| rig.limb_ending_in(joint));
        limb.zip(self.target).into_iter().for_each(|(limb, target)| self.pose.reach(rig, limb, target));
        self.picture.show(
            ui,
            picture.rect,
            (Some((self.clip.clone(), self.seconds, self.target, self.orbit)), size),
            || {
                let (list, mut instance) = (&mut self.list, Instance::new(*mesh, Affine3A::IDENTITY));
                list.clear();
                (list.camera, list.scenery) = (self.orbit.camera(), Arc::clone(scenery));
                self.pose.append_skin(rig, &mut list.skins);
                (instance.skin, instance.is_actor) = (0..list.skins.len(), !list.skins.is_empty());
                list.instances.push(instance);
                list.lights.extend(
                    model.fittings.lamps.iter().map(|lamp| Light::point(lamp.position, lamp.colour, lamp.range_m)),
                );
                studio.draw(View::Model, list, size)
            },
        );

        let overlay = Overlay::new(ui, picture.rect, self.orbit.camera());
        let places: Vec<Vec3> =
            (0..rig.joints().len()).map(|joint| self.pose.model_from_joint(rig, joint).translation.into()).collect();
        if self.shows_joints {
            self.draw_joints(&overlay, model, &places);
        }
        if let Some([.., end]) = limb {
            let target = self.target.unwrap_or(places[end]);
            overlay.line(places[end], target, Stroke::new(1.0, CHOSEN));
            if let Some(Drag::Shift(shift)) =
                self.gizmo.show((&overlay, &picture), Handles::Move, (target, Quat::IDENTITY), None)
            {
                self.target = Some(*self.gripped.get_or_insert(target) + shift);
            }
            self.gripped = self.gripped.filter(|_| self.gizmo.is_held());
        }
        if let Some(cursor) = picture.interact_pointer_pos().filter(|_| picture.clicked() && !self.gizmo.is_held()) {
            let away = places
                .iter()
                .enumerate()
                .filter_map(|(joint, &place)| Some((joint, overlay.point(place)?.distance(cursor))));
            self.choose(
                away.filter(|(_, away)| *away < REACH_POINTS)
                    .min_by(|a, b| a.1.total_cmp(&b.1))
                    .map(|(joint, _)| joint),
            );
        }
        overlay.hint(if limb.is_some() {
            "Drag the arrows: the limb reaches for them."
        } else {
            "Click a hand or a foot to give it an IK target. Right drag turns, the wheel zooms."
        });
    }

    fn draw_joints(&self, overlay: &Overlay, model: &Model, places: &[Vec3]) {
        for (index, (joint, &place)) in model.rig.joints().iter().zip(places).enumerate() {
            let colour = if self.joint == Some(index) {
                CHOSEN
            } else if is_socket(model, index) {
                SOCKET
            } else {
                BONE
            };
            joint
                .parent
                .into_iter()
                .for_each(|parent| overlay.line(places[parent], place, Stroke::new(1.0, colour.gamma_multiply(0.7))));
            let Some(at) = overlay.point(place) else { continue };
            overlay.painter.circle_filled(at, 3.0, colour);
            if colour != BONE {
                overlay.words(at + vec2(9.0, 0.0), Align2::LEFT_CENTER, &joint.name, colour);
            }
        }
    }
}
