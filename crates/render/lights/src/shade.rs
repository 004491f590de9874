use gpu::{Compute, Gpu, Resource};
use render_graph::{Graph, Texture};
use render_resources::{Frame, GBuffer, HDR_FORMAT, LightBins, SunShadow};
use shader_lib::Library;
use source_text::Fault;

/// Lights each pixel of the G-buffer: ambient, sun, point lights, emission, then fog.
#[derive(Debug)]
pub struct ShadePass {
    pipeline: Compute,
    shadow_sampler: wgpu::Sampler,
    uses_clusters: bool,
}

impl ShadePass {
    /// Without `uses_clusters` each pixel loops over every light, which is slow and serves as the reference.
    pub fn new(gpu: &Gpu, shaders: &Library, uses_clusters: bool) -> Result<Self, Fault> {
        let flags: &[&str] = if uses_clusters { &[] } else { &["every_light"] };
        Ok(Self {
            pipeline: Compute::new(gpu, &shaders.compose("shade", flags)?, "shade"),
            shadow_sampler: gpu
                .create_sampler(wgpu::AddressMode::ClampToEdge, Some(wgpu::CompareFunction::GreaterEqual)),
            uses_clusters,
        })
    }

    /// Returns the lit picture.
    pub fn add<'a>(
        &'a self,
        graph: &mut Graph<'a>,
        frame: Frame<'a>,
        gbuffer: GBuffer,
        sun: SunShadow<'a>,
        bins: LightBins<'a>,
    ) -> Texture {
        let mut pass = graph.pass("lighting");
        for texture in [gbuffer.albedo, gbuffer.normal, gbuffer.emission, gbuffer.depth, sun.map] {
            pass.read(texture);
        }
        let tile_masks = self.uses_clusters.then_some(bins.tile_masks).inspect(|&masks| pass.read(masks));
        let lit = pass.create_storage(frame.size, HDR_FORMAT);
        pass.compute(move |pass, resources| {
            let mut bound = frame.with(&[
                ("albedo_texture", resources.get(gbuffer.albedo)),
                ("normal_texture", resources.get(gbuffer.normal)),
                ("emission_texture", resources.get(gbuffer.emission)),
                ("depth_texture", resources.get(gbuffer.depth)),
                ("sun_map", resources.get(sun.map)),
                ("sun_view", sun.view.into()),
                ("sun_sampler", Resource::Sampler(&self.shadow_sampler)),
                ("lights", bins.lights.into()),
                ("clusters", bins.clusters.into()),
                ("lit", resources.get(lit)),
            ]);
            bound.extend(tile_masks.map(|masks| ("tile_masks", resources.get(masks))));
            self.pipeline.dispatch(pass, frame.size.extend(1), &bound);
        });
        lit
    }
}
