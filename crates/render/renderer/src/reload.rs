//! Watches the shader folder, and builds passes anew on a thread of its own.

use std::time::Duration;

use crossbeam::channel::{self, Receiver, RecvTimeoutError, Sender};
use gpu::Gpu;
use shader_lib::Library;

use crate::Error;
use crate::passes::Passes;

const LOOK_EVERY: Duration = Duration::from_millis(250);

/// Its thread ends soon after it is dropped.
pub(crate) struct Watcher {
    pub(crate) built: Receiver<Result<Passes, Error>>,
    _alive: Sender<()>,
}

impl Watcher {
    /// `stamp` is that of the shaders which are running.
    pub(crate) fn start(gpu: Gpu, shaders: Library, format: wgpu::TextureFormat, mut stamp: u64) -> Self {
        let ((alive, dropped), (results, built)) = (channel::bounded::<()>(0), channel::unbounded());
        let watch = move || {
            let mut last_seen = stamp;
            while dropped.recv_timeout(LOOK_EVERY) == Err(RecvTimeoutError::Timeout) {
                let seen = shaders.stamp();
                // An editor may take several writes to save, so the files must first hold still.
                if std::mem::replace(&mut last_seen, seen) == seen && std::mem::replace(&mut stamp, seen) != seen {
                    drop(results.send(Passes::new(&gpu, &shaders, format)));
                }
            }
        };
        if let Err(error) = std::thread::Builder::new().name("shader watcher".to_owned()).spawn(watch) {
            log::warn!("shaders will not reload: {error}");
        }
        Self { built, _alive: alive }
    }
}
