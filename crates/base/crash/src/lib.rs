//! What a panic leaves behind: a log, and whatever reproduces it.
//!
//! The files are written by the panic hook, before anything unwinds, since unwinding through C may abort.

use std::any::Any;
use std::backtrace::Backtrace;
use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::panic::{self, AssertUnwindSafe, PanicHookInfo};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{SystemTime, UNIX_EPOCH};
use std::{env, fs, process, thread};

/// How the message of every panic starts.
pub const FAULT: &str = "a fault in Ashrime";
const MOST_NOTES: usize = 100;
/// Rust's own, for a panic.
const STATUS: i32 = 101;

type Evidence = Box<dyn Fn() -> Option<Vec<u8>> + Send>;

static NOTES: Mutex<VecDeque<String>> = Mutex::new(VecDeque::new());
static EVIDENCE: Mutex<Option<(&'static str, Evidence)>> = Mutex::new(None);
/// Where the latest contained panic was, on any thread.
static CONTAINED_AT: Mutex<Option<String>> = Mutex::new(None);

thread_local! {
    static IS_CONTAINED: Cell<bool> = const { Cell::new(false) };
    static EXCUSE: RefCell<Option<Arc<AtomicBool>>> = const { RefCell::new(None) };
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Adds a line to the log, which keeps the last hundred.
pub fn note(line: String) {
    let mut notes = lock(&NOTES);
    if notes.len() == MOST_NOTES {
        notes.pop_front();
    }
    notes.push_back(line);
}

/// A panic also leaves a file with that extension, of what `bytes` then gives. It replaces any given before.
pub fn attach(extension: &'static str, bytes: impl Fn() -> Option<Vec<u8>> + Send + 'static) {
    *lock(&EVIDENCE) = Some((extension, Box::new(bytes)));
}

/// Runs `work`, and gives a panic in it as a message. Nothing is written, and the program goes on.
pub fn contain<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    let was = IS_CONTAINED.replace(true);
    let outcome = panic::catch_unwind(AssertUnwindSafe(work));
    IS_CONTAINED.set(was);
    outcome.map_err(|payload| describe(&*payload, lock(&CONTAINED_AT).take()))
}

/// For a thread whose panics all come out in a [`contain`] on another, as those of a pool's workers do.
pub fn contain_thread() {
    IS_CONTAINED.set(true);
}

/// The same as [`contain`], but only for a panic that comes while `flag` is set.
pub fn contain_if<T>(flag: Arc<AtomicBool>, work: impl FnOnce() -> T) -> Result<T, String> {
    let before = EXCUSE.replace(Some(flag));
    let (outcome, is_excused) = (panic::catch_unwind(AssertUnwindSafe(work)), is_excused());
    EXCUSE.set(before);
    outcome.map_err(|payload| match is_excused {
        true => describe(&*payload, lock(&CONTAINED_AT).take()),
        false => panic::resume_unwind(payload),
    })
}

fn is_excused() -> bool {
    EXCUSE.try_with(|flag| flag.borrow().as_ref().is_some_and(|flag| flag.load(Ordering::Relaxed))) == Ok(true)
}

fn describe(payload: &(dyn Any + Send), place: Option<String>) -> String {
    let message = payload.downcast_ref::<String>().map(String::as_str).or(payload.downcast_ref::<&str>().copied());
    let place = place.map_or(String::new(), |place| format!(" at {place}"));
    format!("{FAULT}{place}: {}", message.unwrap_or("it has no message"))
}

/// From now on, a panic on any thread writes its files in `folder`, has `tell` say where, and ends the program.
pub fn report_to(folder: PathBuf, tell: fn(&str)) {
    panic::set_hook(Box::new(move |panic| {
        if IS_CONTAINED.get() || is_excused() {
            *lock(&CONTAINED_AT) = panic.location().map(ToString::to_string);
            return;
        }
        // Never let go, so that of several threads only the first reports.
        let evidence = lock(&EVIDENCE);
        tell(&write_report(panic, evidence.as_ref(), &folder));
        process::exit(STATUS);
    }));
}

/// Returns what the player is told.
fn write_report(panic: &PanicHookInfo<'_>, evidence: Option<&(&str, Evidence)>, folder: &Path) -> String {
    let mut told = describe(panic.payload(), panic.location().map(ToString::to_string));
    let log = format!(
        "{told}\n\nversion: {} for {} on {}\ncommand: {:?}\nthread: {}\n\n{}\n\n{}",
        env!("CARGO_PKG_VERSION"),
        env::consts::OS,
        env::consts::ARCH,
        env::args_os().collect::<Vec<_>>(),
        thread::current().name().unwrap_or("unnamed"),
        lock(&NOTES).make_contiguous().join("\n"),
        Backtrace::force_capture()
    );
    let seconds = SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_secs());
    let attached = evidence.and_then(|(extension, bytes)| Some((*extension, bytes()?)));
    for (extension, bytes) in [("log", log.into_bytes())].into_iter().chain(attached) {
        let write = |folder: &Path| {
            let file = folder.join(format!("crash-{seconds}-{}.{extension}", process::id()));
            fs::create_dir_all(folder).and_then(|()| fs::write(&file, &bytes)).map(|()| file)
        };
        told += &match write(folder).or_else(|_| write(&env::temp_dir())) {
            Ok(file) => format!("\nThe {extension} is in {}", file.display()),
            Err(error) => format!("\nThe {extension} could not be written in {}: {error}", folder.display()),
        };
    }
    told
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_contained_panic_is_a_message_and_nesting_keeps_the_outer_one_contained() {
        let outer = contain(|| {
            assert!(contain(|| panic!("inner {}", 1)).unwrap_err().ends_with("inner 1"));
            IS_CONTAINED.get()
        });
        assert!(outer == Ok(true) && !IS_CONTAINED.get());
    }
}
