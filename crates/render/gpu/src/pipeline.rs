use std::sync::atomic::Ordering;

use glam::UVec3;
use shader_lib::Shader;

use crate::binder::Binder;
use crate::{Gpu, Resource};

fn create_module(gpu: &Gpu, shader: &Shader) -> wgpu::ShaderModule {
    let source = wgpu::ShaderSource::Wgsl(shader.wgsl().into());
    gpu.device.create_shader_module(wgpu::ShaderModuleDescriptor { label: Some(shader.name()), source })
}

/// A compute pipeline.
#[derive(Debug)]
pub struct Compute {
    pipeline: wgpu::ComputePipeline,
    binder: Binder,
    workgroup_size: UVec3,
}

impl Compute {
    pub fn new(gpu: &Gpu, shader: &Shader, entry: &str) -> Self {
        puffin::profile_scope!("build a compute pipeline", shader.name());
        let pipeline = gpu.device.create_compute_pipeline(&wgpu::ComputePipelineDescriptor {
            label: Some(shader.name()),
            layout: None,
            module: &create_module(gpu, shader),
            entry_point: Some(entry),
            // Shaders set what they use of it, and FXC takes a minute over the clearing of one large array.
            compilation_options: wgpu::PipelineCompilationOptions {
                zero_initialize_workgroup_memory: false,
                ..Default::default()
            },
            cache: None,
        });
        gpu.pipelines_built.fetch_add(1, Ordering::Relaxed);
        let binder = Binder::new(gpu, shader, &[entry], || pipeline.get_bind_group_layout(0));
        Self { pipeline, binder, workgroup_size: shader.workgroup_size(entry).map_or(UVec3::ONE, UVec3::from) }
    }

    /// Runs at least `threads` threads along each axis.
    pub fn dispatch(&self, pass: &mut wgpu::ComputePass<'_>, threads: UVec3, resources: &[(&str, Resource<'_>)]) {
        let groups = (threads + self.workgroup_size - 1) / self.workgroup_size;
        pass.set_pipeline(&self.pipeline);
        pass.set_bind_group(0, self.binder.bind(resources).as_ref(), &[]);
        pass.dispatch_workgroups(groups.x, groups.y, groups.z);
    }
}

/// The fixed state of a [`Raster`] pipeline.
#[derive(Clone, Debug, Default)]
pub struct RasterDescription<'a> {
    pub buffers: &'a [Option<wgpu::VertexBufferLayout<'a>>],
    pub primitive: wgpu::PrimitiveState,
    pub depth: Option<wgpu::DepthStencilState>,
    /// With none, the pipeline has no fragment stage, unless it discards.
    pub targets: &'a [Option<wgpu::ColorTargetState>],
    pub discards: bool,
}

/// A render pipeline over a shader's `vertex` and `fragment` entry points.
#[derive(Debug)]
pub struct Raster {
    pipeline: wgpu::RenderPipeline,
    binder: Binder,
}

impl Raster {
    pub fn new(gpu: &Gpu, shader: &Shader, description: &RasterDescription<'_>) -> Self {
        puffin::profile_scope!("build a render pipeline", shader.name());
        let module = &create_module(gpu, shader);
        let RasterDescription { buffers, primitive, ref depth, targets, discards } = *description;
        let has_fragment = discards || !targets.is_empty();
        let fragment = wgpu::FragmentState {
            module,
            entry_point: Some("fragment"),
            compilation_options: Default::default(),
            targets,
        };
        let pipeline = gpu.device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: Some(shader.name()),
            layout: None,
            vertex: wgpu::VertexState {
                module,
                entry_point: Some("vertex"),
                compilation_options: Default::default(),
                buffers,
            },
            primitive,
            depth_stencil: depth.clone(),
            multisample: Default::default(),
            fragment: has_fragment.then_some(fragment),
            multiview_mask: None,
            cache: None,
        });
        gpu.pipelines_built.fetch_add(1, Ordering::Relaxed);
        let entries: &[&str] = if has_fragment { &["vertex", "fragment"] } else { &["vertex"] };
        let binder = Binder::new(gpu, shader, entries, || pipeline.get_bind_group_layout(0));
        Self { pipeline, binder }
    }

    /// A pipeline that makes its own triangles, and lays premultiplied colour over one target.
    pub fn blending_over(gpu: &Gpu, shader: &Shader, format: wgpu::TextureFormat) -> Self {
        let target =
            wgpu::ColorTargetState { blend: Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING), ..format.into() };
        Self::new(gpu, shader, &RasterDescription { targets: &[Some(target)], ..Default::default() })
    }

    /// Readies the pass for draws with this pipeline.
    pub fn bind(&self, pass: &mut wgpu::RenderPass<'_>, resources: &[(&str, Resource<'_>)]) {
        pass.set_pipeline(&self.pipeline);
        pass.set_bind_group(0, self.binder.bind(resources).as_ref(), &[]);
    }
}
