//! Profiling: served to puffin_viewer as it happens, or captured to a file.

use std::path::PathBuf;

use anyhow::Result;
use store::OutputKind;

const PROFILE_FILE: OutputKind = OutputKind { name: "a puffin profile", recognises: |head| head.starts_with(b"PUF") };

/// Starts profiling, serves it at `address` for as long as the result is kept, and prints how to connect.
/// If the address is taken it warns, and the program runs on without.
pub fn serve_profile(address: std::net::SocketAddr) -> Option<puffin_http::Server> {
    let server = puffin_http::Server::new(&address.to_string());
    let server = server.inspect_err(|error| log::warn!("cannot serve the profiler on {address}: {error:#}")).ok()?;
    puffin::set_scopes_on(true);
    eprintln!("Profiling. Connect with: puffin_viewer --url {address}");
    Some(server)
}

/// The latest thousand frames and the slowest ones, on their way to a `.puffin` file.
pub struct Capture {
    file: PathBuf,
    frames: puffin::GlobalFrameView,
}

impl Capture {
    /// Starts profiling, unless the file could not be written or is of another kind.
    pub fn start(file: PathBuf) -> Result<Self> {
        PROFILE_FILE.check(&file)?;
        puffin::set_scopes_on(true);
        Ok(Self { file, frames: puffin::GlobalFrameView::default() })
    }

    pub fn save(self) -> Result<()> {
        puffin::GlobalProfiler::lock().new_frame();
        let (frames, mut bytes, name) = (self.frames.lock(), Vec::new(), self.file.display());
        frames.write(&mut bytes)?;
        PROFILE_FILE.write(&self.file, &bytes)?;
        let mut scopes: Vec<usize> = frames.all_uniq().map(|frame| frame.meta().num_scopes).collect();
        scopes.sort_unstable();
        let (count, usual) = (scopes.len(), scopes.get(scopes.len() / 2).unwrap_or(&0));
        eprintln!("Captured {count} frames, of {usual} scopes at the median. Open them with: puffin_viewer {name}");
        Ok(())
    }
}
