//! Which backends, adapters and shader compiler are used.

use std::path::Path;

use wgpu::{AdapterInfo, Backend, Backends, DeviceType, Dx12Compiler};

/// The kinds of adapter, best first. A software adapter comes after all of these.
const DEVICE_TYPES: [DeviceType; 4] =
    [DeviceType::DiscreteGpu, DeviceType::IntegratedGpu, DeviceType::Other, DeviceType::VirtualGpu];

/// Which adapters may be opened.
#[derive(Clone, Debug)]
pub enum AdapterChoice {
    Best,
    /// Only this one, as after a driver reset.
    Same(Box<AdapterInfo>),
    /// Only those of Vulkan, as after DX12 has refused a pipeline.
    Vulkan,
}

impl AdapterChoice {
    fn admits(&self, found: &AdapterInfo) -> bool {
        match self {
            Self::Best => true,
            // The driver's version may have changed, since an update is one cause of a reset.
            Self::Same(wanted) => {
                (found.backend, found.vendor, found.device) == (wanted.backend, wanted.vendor, wanted.device)
            }
            Self::Vulkan => found.backend == Backend::Vulkan,
        }
    }
}

/// Returns an instance of the backends that `WGPU_BACKEND` names, or else of DX12 and Vulkan.
pub fn create_instance() -> wgpu::Instance {
    let mut descriptor = wgpu::InstanceDescriptor::new_without_display_handle();
    descriptor.backends = Backends::DX12 | Backends::VULKAN;
    // The dev profile is for playing too, so the driver's own validation waits for `WGPU_VALIDATION=1`.
    descriptor.flags = wgpu::InstanceFlags::empty();
    let mut descriptor = descriptor.with_env();
    let compiler = &mut descriptor.backend_options.dx12.shader_compiler;
    *compiler = dx12_compiler(compiler.clone(), &std::env::current_exe().unwrap_or_default());
    wgpu::Instance::new(descriptor)
}

/// Chooses DXC if it lies beside the program, and otherwise FXC, which is part of Windows. Left to itself wgpu would
/// load any `dxcompiler.dll` on the search path, and an old one fails every pipeline.
fn dx12_compiler(asked: Dx12Compiler, program: &Path) -> Dx12Compiler {
    let library = program.with_file_name("dxcompiler.dll");
    let own_dxc = Dx12Compiler::DynamicDxc { dxc_path: library.to_string_lossy().into_owned() };
    match asked {
        Dx12Compiler::Auto if library.is_file() => own_dxc,
        Dx12Compiler::Auto => Dx12Compiler::Fxc,
        Dx12Compiler::DynamicDxc { .. } => own_dxc,
        other => other,
    }
}

/// Returns the adapters that `choice` admits and that can present to `surface`, with DX12 before Vulkan among equals.
pub(crate) fn best_first(
    instance: &wgpu::Instance,
    surface: Option<&wgpu::Surface<'_>>,
    choice: &AdapterChoice,
) -> Vec<wgpu::Adapter> {
    let mut adapters = pollster::block_on(instance.enumerate_adapters(Backends::all()));
    adapters.retain(|adapter| choice.admits(&adapter.get_info()));
    adapters.retain(|adapter| surface.is_none_or(|surface| adapter.is_surface_supported(surface)));
    adapters.sort_by_key(|adapter| {
        let info = adapter.get_info();
        let rank = DEVICE_TYPES.iter().position(|&kind| kind == info.device_type).unwrap_or(DEVICE_TYPES.len());
        (rank, info.backend != Backend::Dx12)
    });
    adapters
}

/// Tells whether the processor does an adapter's drawing.
pub(crate) fn is_software(info: &AdapterInfo) -> bool {
    let says_so = |info: &AdapterInfo| info.device_type == DeviceType::Cpu || info.name.contains("llvmpipe");
    let is_translated = info.backend == Backend::Dx12 && std::env::var_os("WINELOADER").is_some();
    if says_so(info) || !is_translated {
        return says_so(info);
    }
    // Wine builds DX12 on Vulkan, and may pass a software driver off as a real card. Vulkan tells what is there.
    let mut descriptor = wgpu::InstanceDescriptor::new_without_display_handle();
    descriptor.backends = Backends::VULKAN;
    descriptor.flags = wgpu::InstanceFlags::empty();
    let beneath = pollster::block_on(wgpu::Instance::new(descriptor).enumerate_adapters(Backends::VULKAN));
    !beneath.is_empty() && beneath.iter().all(|adapter| says_so(&adapter.get_info()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dxc_is_loaded_only_from_beside_the_program() {
        let folder = tempfile::tempdir().unwrap();
        let program = folder.path().join("game.exe");
        let library = folder.path().join("dxcompiler.dll");
        let is_own_dxc = |asked| matches!(dx12_compiler(asked, &program), Dx12Compiler::DynamicDxc { dxc_path } if library == dxc_path);
        assert!(matches!(dx12_compiler(Dx12Compiler::Auto, &program), Dx12Compiler::Fxc));
        assert!(is_own_dxc(Dx12Compiler::default_dynamic_dxc()));
        std::fs::write(&library, "").unwrap();
        assert!(is_own_dxc(Dx12Compiler::Auto));
        assert!(!is_own_dxc(Dx12Compiler::Fxc));
    }
}
