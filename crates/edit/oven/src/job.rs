use std::thread::{self, JoinHandle};

use source_text::Fault;

/// Work on a thread of its own. Dropping it lets the work end unheeded.
#[derive(Debug)]
pub struct Job<T>(Option<std::io::Result<JoinHandle<Result<T, Fault>>>>);

impl<T> Default for Job<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T: Send + 'static> Job<T> {
    pub fn start(name: &str, work: impl FnOnce() -> Result<T, Fault> + Send + 'static) -> Self {
        let contained = || crash::contain(work).unwrap_or_else(|panic| Err(Fault::new(panic)));
        Self(Some(thread::Builder::new().name(name.to_owned()).spawn(contained)))
    }

    /// Until its result has been taken.
    pub fn is_busy(&self) -> bool {
        self.0.is_some()
    }

    /// It never waits.
    pub fn poll(&mut self) -> Option<Result<T, Fault>> {
        let thread = self.0.take_if(|thread| thread.as_ref().map_or(true, JoinHandle::is_finished))?;
        Some(
            thread
                .map_err(Fault::new)
                .and_then(|thread| thread.join().unwrap_or_else(|_| Err(Fault::new("the work broke off")))),
        )
    }
}
