//! The cook's progress, on standard error.

use std::io::Write;
use std::sync::{Mutex, PoisonError};

use indicatif::{ProgressBar, ProgressStyle};

const STEPS: f32 = 100.0;

/// The bar while something is cooking, and what was named last.
static SHOWN: Mutex<(Option<ProgressBar>, String)> = Mutex::new((None, String::new()));

/// Shows how far loading has come, from 0 to 1, once something has to be cooked. Without a terminal it prints a line
/// for each source.
pub fn show_progress(share: f32, cooking: Option<&str>) {
    let (bar, named) = &mut *SHOWN.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(source) = cooking.filter(|source| source != named) {
        let bar = bar.get_or_insert_with(|| {
            let style = ProgressStyle::with_template("cooking [{bar:30}] {pos:>3}% {wide_msg}");
            ProgressBar::new(STEPS as u64)
                .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()).progress_chars("=> "))
        });
        source.clone_into(named);
        bar.set_message(source.to_owned());
        if bar.is_hidden() {
            drop(writeln!(std::io::stderr(), "cooking {source}"));
        }
    }
    bar.iter().for_each(|bar| bar.set_position((share * STEPS) as u64));
    bar.take_if(|_| share >= 1.0).iter().for_each(ProgressBar::finish_and_clear);
}

/// Takes the bar off the screen, so that something else can be printed. More cooking brings it back.
pub(crate) fn clear() {
    SHOWN.lock().unwrap_or_else(PoisonError::into_inner).0.take().iter().for_each(ProgressBar::finish_and_clear);
}
