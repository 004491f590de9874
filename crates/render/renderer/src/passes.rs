//! Every pass, in the frame's order.

use std::panic::resume_unwind;
use std::thread;

use debug_draw::{LinePass, ViewPass};
use decals::{DecalPass, MarkPass};
use forward::{SpritePass, TrailPass, TransparentPass};
use gbuffer::GBufferPass;
use gpu::Gpu;
use lights::{BinPass, OcclusionPass, ShadePass};
use outline::{OutlinePass, SilhouettePass};
use particles_gpu::ParticlePass;
use post::{PostPasses, PresentPass};
use reflections::ProbePass;
use render_graph::{Graph, Texture};
use render_resources::{Feature, Frame, Lighting, Surroundings};
use render_scene::Scene;
use shader_lib::{Library, Snippets};
use shadows::ShadowPass;
use shatter::ShatterPass;

use crate::{Error, Shown};

/// All that is built from one state of the shaders.
pub(crate) struct Passes {
    surroundings: Surroundings,
    scene: Scene,
    shadows: ShadowPass,
    probes: ProbePass,
    gbuffer: GBufferPass,
    decals: DecalPass,
    shatter: ShatterPass,
    occlusion: OcclusionPass,
    bins: BinPass,
    shade: ShadePass,
    transparent: TransparentPass,
    outline: OutlinePass,
    silhouette: SilhouettePass,
    sprites: SpritePass,
    pub(crate) particles: ParticlePass,
    trails: TrailPass,
    marks: MarkPass,
    post: PostPasses,
    present: PresentPass,
    views: ViewPass,
    lines: LinePass,
}

impl Passes {
    pub(crate) fn new(gpu: &Gpu, shaders: &Library, format: wgpu::TextureFormat) -> Result<Self, Error> {
        puffin::profile_scope!("build the passes");
        // Each family on a thread of its own: FXC, and a driver with a cold cache, take seconds over them.
        macro_rules! build {
            ($($field:ident: $pass:expr,)*) => {
                thread::scope(|scope| {
                    $(let $field = scope.spawn(|| gpu.catch(|| $pass));)*
                    Ok(Self {
                        surroundings: Surroundings::new(gpu),
                        $($field: $field.join().unwrap_or_else(|panic| resume_unwind(panic))??,)*
                    })
                })
            };
        }
        build! {
            scene: shaders.snippets(Snippets::MATERIALS).map(|materials| Scene::new(gpu, materials)),
            shadows: ShadowPass::new(gpu, shaders),
            probes: ProbePass::new(gpu, shaders),
            gbuffer: GBufferPass::new(gpu, shaders),
            decals: DecalPass::new(gpu, shaders),
            shatter: ShatterPass::new(gpu, shaders),
            occlusion: OcclusionPass::new(gpu, shaders),
            bins: BinPass::new(gpu, shaders),
            shade: ShadePass::new(gpu, shaders),
            transparent: TransparentPass::new(gpu, shaders),
            outline: OutlinePass::new(gpu, shaders),
            silhouette: SilhouettePass::new(gpu, shaders),
            sprites: SpritePass::new(gpu, shaders),
            particles: ParticlePass::new(gpu, shaders),
            trails: TrailPass::new(gpu, shaders),
            marks: MarkPass::new(gpu, shaders),
            post: PostPasses::new(gpu, shaders),
            present: PresentPass::new(gpu, shaders, format),
            views: ViewPass::new(gpu, shaders),
            lines: LinePass::new(gpu, shaders, format),
        }
    }

    /// Declares one frame, and returns the last state of `target`.
    pub(crate) fn add<'a>(
        &'a mut self,
        graph: &mut Graph<'a>,
        frame: &Frame<'a>,
        shown: Shown,
        target: &wgpu::Texture,
    ) -> Texture {
        self.surroundings.begin(frame);
        self.scene.update(frame);
        let (surroundings, scene) = (&self.surroundings, &self.scene);
        graph.share(surroundings.resources().into_iter().chain(scene.resources()));
        let no_colour = graph.import("no colour", surroundings.no_colour.clone());
        let no_depth = graph.import("no depth", surroundings.no_depth.clone());

        // A pass that makes a texture of its own is declared even while it is off. Nothing reads it, so it is culled.
        let pick =
            |feature: Feature, with: Texture, without: Texture| if frame.is_on(feature) { with } else { without };
        let shadows = self.shadows.add(graph, frame, scene, no_depth);
        let reflections = self.probes.add(graph, frame, scene, shadows, no_colour);
        let mut gbuffer = self.gbuffer.add(graph, frame, scene);
        if frame.is_on(Feature::Decals) {
            gbuffer = self.decals.add(graph, frame, gbuffer);
        }
        if frame.is_on(Feature::Shatter) {
            gbuffer = self.shatter.add(graph, frame, scene, gbuffer);
        }
        let occlusion = pick(Feature::Ssao, self.occlusion.add(graph, frame, gbuffer), no_colour);
        let lighting = Lighting { shadows, bins: self.bins.add(graph, frame, shadows.first_views), reflections };

        let mut picture = self.shade.add(graph, frame, gbuffer, occlusion, lighting);
        if frame.is_on(Feature::Outline) {
            picture = self.outline.add(graph, frame, scene, gbuffer, picture);
            picture = self.silhouette.add(graph, frame, scene, gbuffer, picture);
        }
        if frame.is_on(Feature::Transparency) {
            picture = self.transparent.add(graph, frame, (scene, lighting), gbuffer.depth, picture);
        }
        if frame.is_on(Feature::Sprites) {
            picture = self.sprites.add(graph, frame, gbuffer, picture);
        }
        picture = self.particles.add(graph, frame, gbuffer, lighting, picture);
        if frame.is_on(Feature::Trails) {
            picture = self.trails.add(graph, frame, gbuffer, picture);
        }
        // Last, so that no effect hides a warning.
        if frame.is_on(Feature::Decals) {
            picture = self.marks.add(graph, frame, gbuffer, picture);
        }

        let glow = pick(Feature::Bloom, self.post.add_bloom(graph, frame, picture), picture);
        let picture = self.post.add_tone_map(graph, frame, picture, glow);
        let picture = pick(Feature::Antialiasing, self.post.add_antialiasing(graph, frame, picture), picture);
        let picture = match shown {
            Shown::Picture => picture,
            Shown::View(view) => self.views.add_view(graph, frame, view, gbuffer, lighting),
            Shown::Texture(choice) => self.views.add_texture(graph, frame, choice).unwrap_or(picture),
        };
        let target = self.present.add(graph, frame.gpu, picture, target);
        self.lines.add(graph, frame, gbuffer, target)
    }
}
