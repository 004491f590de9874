use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};

use wgpu::{Backend, Backends, DeviceType};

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

/// An instance of the backends that `WGPU_BACKEND` names, or else of DX12 and Vulkan. DX12 compiles with DXC if
/// `dxcompiler.dll` can be loaded, and otherwise with FXC.
pub fn create_instance() -> wgpu::Instance {
    let mut descriptor = wgpu::InstanceDescriptor::new_without_display_handle();
    descriptor.backends = Backends::DX12 | Backends::VULKAN;
    // The dev profile is for playing too, so the driver's own validation waits for `WGPU_VALIDATION=1`.
    descriptor.flags = wgpu::InstanceFlags::empty();
    wgpu::Instance::new(descriptor.with_env())
}

/// An open device. Clones share it.
#[derive(Clone, Debug)]
pub struct Gpu {
    pub adapter: wgpu::Adapter,
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
    pub(crate) bind_groups: BindGroups,
    pub(crate) staging: Staging,
    failure: Arc<OnceLock<String>>,
    is_lost: Arc<AtomicBool>,
}

impl Gpu {
    /// Opens the best adapter that works, and that can present to `surface` if there is one:
    /// discrete before integrated before software, and DX12 before Vulkan.
    pub fn open(instance: &wgpu::Instance, surface: Option<&wgpu::Surface<'_>>) -> Result<Self, Error> {
        puffin::profile_function!();
        let mut adapters = pollster::block_on(instance.enumerate_adapters(Backends::all()));
        adapters.retain(|adapter| surface.is_none_or(|surface| adapter.is_surface_supported(surface)));
        adapters.sort_by_key(|adapter| {
            let info = adapter.get_info();
            let kinds = [DeviceType::DiscreteGpu, DeviceType::IntegratedGpu, DeviceType::Other, DeviceType::VirtualGpu];
            (
                kinds.iter().position(|&kind| kind == info.device_type).unwrap_or(kinds.len()),
                info.backend != Backend::Dx12,
            )
        });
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
            required_features: adapter.features() & wgpu::Features::TIMESTAMP_QUERY,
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

    /// Whether the processor is doing the drawing. A translation layer may hide that behind any device type,
    /// so the driver's name counts too, and so does running under Wine.
    pub fn may_be_software(&self) -> bool {
        let info = self.adapter.get_info();
        info.device_type == DeviceType::Cpu
            || info.name.contains("llvmpipe")
            || std::env::var_os("WINELOADER").is_some()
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
