//! A scenery's emitters, on the GPU.

use std::collections::BTreeSet;
use std::sync::Arc;

use bytemuck::{Pod, Zeroable};
use draw_list::Scenery;
use effect::{Blend, Space, Style};
use glam::{Vec3, Vec4};
use gpu::{Gpu, Resource, Upload};
use shader_lib::{Library, Snippets};
use source_text::Fault;

/// It has a twin in `shaders/particle_quads.wesl`.
const RAMP_STEPS: u8 = 64;

/// The twin of `Style` in `shaders/lib/particles.wesl`, which names each part.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Record {
    spans: [[f32; 2]; 6],
    rows: [Vec4; 9],
    stretch: f32,
    flags: u32,
    shape: u32,
    facing: u32,
    first_point: u32,
    point_count: u32,
    image: i32,
    snippets: u32,
}

#[derive(Debug)]
pub(crate) struct Styles {
    scenery: Arc<Scenery>,
    looks: Vec<String>,
    motions: Vec<String>,
    styles: Upload,
    ramps: Upload,
    points: Upload,
}

impl Styles {
    pub(crate) fn new(gpu: &Gpu, shaders: &Library) -> Result<Self, Fault> {
        let [styles, ramps, points] = ["particle styles", "particle ramps", "points of mesh shapes"]
            .map(|name| Upload::new(gpu, name, wgpu::BufferUsages::STORAGE));
        let (looks, motions) = (shaders.snippets(Snippets::LOOKS)?, shaders.snippets(Snippets::MOTIONS)?);
        Ok(Self { scenery: Arc::default(), looks, motions, styles, ramps, points })
    }

    pub(crate) fn resources(&self) -> [(&'static str, Resource<'_>); 3] {
        [("styles", (&self.styles).into()), ("ramps", (&self.ramps).into()), ("style_points", (&self.points).into())]
    }

    pub(crate) fn update(&mut self, gpu: &Gpu, scenery: &Arc<Scenery>) {
        if Arc::ptr_eq(&self.scenery, scenery) {
            return;
        }
        self.scenery = Arc::clone(scenery);
        let (mut records, mut ramps, mut missing) = (Vec::new(), Vec::new(), BTreeSet::new());
        // The first pair is for a mesh shape without a surface.
        let mut points = vec![Vec4::ZERO, Vec4::Y];
        for style in scenery.effects.styles() {
            records.push(self.record(
                style,
                if style.surface.is_empty() { 0 } else { points.len() as u32 / 2 },
                &mut missing,
            ));
            points.extend(style.surface.iter().flatten().map(|vector| vector.extend(0.0)));
            let (emitter, ages) =
                (&style.emitter, (0..RAMP_STEPS).map(|step| f32::from(step) / f32::from(RAMP_STEPS - 1)));
            ramps.extend(
                ages.clone().map(|age| (emitter.colour.at(age) * emitter.glow.at(age)).extend(emitter.alpha.at(age))),
            );
            ramps.extend(ages.map(|age| Vec4::splat(emitter.size_over_life.at(age))));
        }
        missing.iter().for_each(|what| log::warn!("there is no {what}; a placeholder is shown"));
        self.styles.write(gpu, &records);
        self.ramps.write(gpu, &ramps);
        self.points.write(gpu, &points);
    }

    fn record(&self, style: &Style, first_point: u32, missing: &mut BTreeSet<String>) -> Record {
        let (emitter, shape) = (&*style.emitter, &style.emitter.shape);
        let image = emitter
            .image
            .as_ref()
            .map(|name| self.scenery.texture(name.as_str()).ok_or_else(|| format!("texture `{name}`")));
        let number = |name: &Option<String>, known: &[String], folder: &str| match name {
            Some(name) => known
                .iter()
                .position(|other| other == name)
                .map(|at| at as u32 + 1)
                .ok_or_else(|| format!("shader `{folder}/{name}.wesl`")),
            None => Ok(0),
        };
        let found = image.transpose().and_then(|image| {
            let snippets = number(&emitter.look, &self.looks, "looks")?
                | (number(&emitter.motion, &self.motions, "motions")? << 16);
            Ok((image.map_or(-1, |texture| texture.0 as i32), snippets))
        });
        let (image, snippets) = found.map_err(|what| missing.insert(what)).unwrap_or((0, 0));

        let [first, second] = [0, 1].map(|at| emitter.attractors.get(at).copied().unwrap_or_default());
        let (turbulence, eddy) =
            emitter.turbulence.map_or((0.0, 1.0), |turbulence| (turbulence.strength.0, turbulence.size.0));
        let flags =
            [emitter.space == Space::Local, emitter.blend == Blend::Additive, emitter.lit, emitter.needs_short_steps()];
        Record {
            spans: [
                emitter.life.0,
                emitter.speed.0,
                emitter.size.0,
                emitter.angle.0.map(f32::to_radians),
                emitter.spin.0.map(f32::to_radians),
                emitter.flipbook.map(f32::from),
            ],
            rows: [
                style.aim.into(),
                emitter.offset.extend(shape.radius.0),
                emitter.velocity.extend(shape.hollow()),
                shape.size.extend(shape.angle.0.to_radians()),
                (emitter.wind - Vec3::Y * emitter.gravity).extend(emitter.drag.0),
                first.at.extend(shape.arc.0.to_radians()),
                second.at.extend(emitter.bounce.map_or(-1.0, |share| share.0)),
                Vec4::new(first.strength, first.swirl, second.strength, second.swirl),
                Vec4::new(turbulence, eddy, emitter.softness.0, emitter.aspect.0),
            ],
            stretch: emitter.stretch.0,
            flags: (0..).zip(flags).map(|(bit, is_set)| u32::from(is_set) << bit).sum(),
            shape: shape.kind as u32,
            facing: emitter.facing as u32,
            first_point,
            point_count: style.surface.len() as u32,
            image,
            snippets,
        }
    }
}
