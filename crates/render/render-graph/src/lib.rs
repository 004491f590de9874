//! Declares, culls, orders, pools, executes and times passes.
//!
//! A pass says what it reads and writes, and records later. A write returns a new handle, so a handle names one
//! state of a resource. A pass runs only if the output needs it, after every pass whose result it reads and
//! before any pass that overwrites what it reads. Planning needs no GPU.
//!
//! A resource that a pass creates may hold anything at first: the pass must clear or fill all that is read.

mod execute;
mod graph;
mod plan;
mod pool;
mod report;
mod timing;

pub use execute::{Executor, Resources};
pub use graph::{Attachment, Buffer, Graph, Handle, PassBuilder, Texture};
pub use plan::Error;
pub use report::{PassReport, Report, ResourceReport};
pub use timing::PassTime;
