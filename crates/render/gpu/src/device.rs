use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::sync::{Arc, OnceLock};

use wgpu::Backend;

use crate::adapters::{self, AdapterChoice};

use crate::binder::BindGroups;
use crate::staging::Staging;

#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    #[error(
        "no usable GPU was found{0}. Ashrime needs DirectX 12 or Vulkan: install or update the graphics driver \
         (on Debian and Ubuntu, mesa-vulkan-drivers also works without a GPU)"
    )]
    NoAdapter(String),
    #[error("a picture of {0}x{1} is outside what this GPU can draw, which is 1 to {2} pixels a side")]
    Size(u32, u32, u32),
    #[error("the GPU failed: {0}")]
    Failed(String),
    #[error("the GPU refused: {0}")]
    Refused(String),
}

/// An open device. Clones share it.
#[derive(Clone, Debug)]
pub struct Gpu {
    pub adapter: wgpu::Adapter,
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
    pub(crate) bind_groups: BindGroups,
    pub(crate) staging: Staging,
    pub(crate) pipelines_built: Arc<AtomicU32>,
    is_software: bool,
    failure: Arc<OnceLock<String>>,
    is_lost: Arc<AtomicBool>,
}

impl Gpu {
    /// Opens the best adapter that works, and that can present to `surface` if there is one:
    /// discrete before integrated before software, and DX12 before Vulkan.
    pub fn open(instance: &wgpu::Instance, surface: Option<&wgpu::Surface<'_>>) -> Result<Self, Error> {
        Self::open_chosen(instance, surface, &AdapterChoice::Best)
    }

    /// Opens a device with no window, and has `prepare` build its pipelines. If DX12 refuses them, Vulkan is tried.
    pub fn open_offscreen<T, E: From<Error>>(mut prepare: impl FnMut(&Self) -> Result<T, E>) -> Result<T, E> {
        let instance = adapters::create_instance();
        let gpu = Self::open(&instance, None)?;
        let prepared = prepare(&gpu);
        if prepared.is_ok() || !gpu.should_fall_back() {
            return prepared;
        }
        match Self::open_chosen(&instance, None, &AdapterChoice::Vulkan) {
            Ok(fallback) => prepare(&fallback),
            Err(_) => prepared,
        }
    }

    /// Opens the best of the adapters that `choice` admits.
    pub fn open_chosen(
        instance: &wgpu::Instance,
        surface: Option<&wgpu::Surface<'_>>,
        choice: &AdapterChoice,
    ) -> Result<Self, Error> {
        puffin::profile_function!();
        let adapters = adapters::best_first(instance, surface, choice);
        let mut reason =
            std::env::var("WGPU_BACKEND").map_or(String::new(), |name| format!(" for WGPU_BACKEND={name}"));
        for adapter in adapters {
            match Self::open_adapter(adapter.clone()) {
                Ok(gpu) => {
                    if gpu.has_fallen_back() {
                        log::warn!("DirectX 12 cannot drive this GPU{reason}; drawing with Vulkan, on {}", gpu.name());
                    }
                    return Ok(gpu);
                }
                Err(error) => reason = format!(" ({}: {error})", adapter.get_info().name),
            }
        }
        Err(Error::NoAdapter(reason))
    }

    fn open_adapter(adapter: wgpu::Adapter) -> Result<Self, wgpu::RequestDeviceError> {
        let descriptor = wgpu::DeviceDescriptor {
            required_features: adapter.features()
                & (wgpu::Features::TIMESTAMP_QUERY | wgpu::Features::TEXTURE_COMPRESSION_BC),
            required_limits: adapter.limits(),
            ..Default::default()
        };
        let (device, queue) = pollster::block_on(adapter.request_device(&descriptor))?;
        let failure = Arc::new(OnceLock::new());
        let (on_error, on_loss) = (Arc::clone(&failure), Arc::clone(&failure));
        device.on_uncaptured_error(Arc::new(move |error: wgpu::Error| drop(on_error.set(error.to_string()))));
        let is_lost = Arc::new(AtomicBool::new(false));
        let lose = Arc::clone(&is_lost);
        device.set_device_lost_callback(move |_, cause| {
            lose.store(true, Ordering::Relaxed);
            drop(on_loss.set(format!("the device was lost: {cause}")));
        });
        let gpu = Self {
            is_software: adapters::is_software(&adapter.get_info()),
            pipelines_built: Arc::default(),
            adapter,
            staging: Staging::new(&device),
            device,
            queue,
            bind_groups: BindGroups::default(),
            failure,
            is_lost,
        };
        log::info!("drawing on {}", gpu.name());
        Ok(gpu)
    }

    /// The adapter and backend, for people.
    pub fn name(&self) -> String {
        let info = self.adapter.get_info();
        format!("{} ({:?})", info.name, info.backend)
    }

    /// Whether this is Windows, and Vulkan is used though nobody asked for it.
    pub fn has_fallen_back(&self) -> bool {
        cfg!(windows) && self.adapter.get_info().backend != Backend::Dx12 && std::env::var_os("WGPU_BACKEND").is_none()
    }

    /// Tells whether the device has failed on DX12 without being lost, and nobody asked for that backend. That is how
    /// a shader compiler or a driver refuses a pipeline, and Vulkan may well take it.
    pub fn should_fall_back(&self) -> bool {
        let is_dx12_by_default =
            self.adapter.get_info().backend == Backend::Dx12 && std::env::var_os("WGPU_BACKEND").is_none();
        is_dx12_by_default && self.check().is_err() && !self.is_lost()
    }

    /// Tells whether the processor is doing the drawing.
    pub fn is_software(&self) -> bool {
        self.is_software
    }

    /// Tells whether textures should stay block-compressed. A software adapter reads plain texels many times faster.
    pub fn reads_compressed_textures(&self) -> bool {
        self.device.features().contains(wgpu::Features::TEXTURE_COMPRESSION_BC) && !self.is_software
    }

    /// Returns how many pipelines have been built on this device, on any thread.
    pub fn pipelines_built(&self) -> u32 {
        self.pipelines_built.load(Ordering::Relaxed)
    }

    /// Whether the device has gone, as after a driver reset or a sleep. Opening another may then work.
    pub fn is_lost(&self) -> bool {
        // Its loss is told only when it is next polled.
        drop(self.device.poll(wgpu::PollType::Poll));
        self.is_lost.load(Ordering::Relaxed)
    }

    /// Set once the device is known to have gone. Reading it takes no lock.
    pub fn loss(&self) -> Arc<AtomicBool> {
        Arc::clone(&self.is_lost)
    }

    /// The first error that the device has reported, if any.
    pub fn check(&self) -> Result<(), Error> {
        self.failure.get().map_or(Ok(()), |cause| Err(Error::Failed(cause.clone())))
    }

    /// Runs `work`. Wrong use of the device on this thread is then an error of its own, and no failure of the device.
    pub fn catch<T>(&self, work: impl FnOnce() -> T) -> Result<T, Error> {
        let scopes =
            [wgpu::ErrorFilter::Internal, wgpu::ErrorFilter::Validation].map(|kind| self.device.push_error_scope(kind));
        let result = work();
        let errors: Vec<_> = scopes.into_iter().rev().filter_map(|scope| pollster::block_on(scope.pop())).collect();
        errors.first().map_or(Ok(result), |error| Err(Error::Refused(error.to_string())))
    }

    /// What its buffers and textures take, where the backend tells.
    pub fn allocated_mb(&self) -> Option<f64> {
        Some(self.device.generate_allocator_report()?.total_allocated_bytes as f64 / 1e6)
    }

    /// The same with the unused parts of the blocks that they lie in.
    pub fn reserved_mb(&self) -> Option<f64> {
        Some(self.device.generate_allocator_report()?.total_reserved_bytes as f64 / 1e6)
    }

    /// Call once a frame, to let go of what frames no longer bind.
    pub fn end_frame(&self) {
        self.bind_groups.end_frame();
    }

    /// Blocks until that submission is done, or with `None` until all are.
    pub fn wait(&self, submission_index: Option<wgpu::SubmissionIndex>) -> Result<(), Error> {
        puffin::profile_scope!("wait for the GPU");
        let waited = self.device.poll(wgpu::PollType::Wait { submission_index, timeout: None });
        self.check()?;
        waited.map(drop).map_err(|error| Error::Failed(error.to_string()))
    }
}
