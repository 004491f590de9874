//! Feeds mangled files to everything that reads one. A refusal is fine; a panic or a hang is a finding.
//!
//! It mutates real files with some knowledge of their form, and mends checksums, so that most cases get past the
//! parser and into what uses the result. It needs no instrumented build, and the dev profile checks overflow.

mod mutate;
mod samples;
mod trials;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use clap::{Parser, ValueEnum};
use crossbeam::channel::{RecvTimeoutError, unbounded};
use determinism::Rng;
use trials::Bench;

/// Feeds mangled files to everything that reads one.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    target: Target,
    #[arg(long, default_value_t = 10.0, value_name = "N", value_parser = parse_minutes)]
    minutes: f64,
    /// Stop after this many cases
    #[arg(long, default_value_t = u64::MAX, value_name = "N", hide_default_value = true)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..))]
    cases: u64,
    /// The number of the first case. The same number and assets give the same case
    #[arg(long, default_value_t = 0, value_name = "N")]
    from: u64,
    /// A case that takes longer is a hang, and ends the run
    #[arg(long, default_value_t = 30, value_name = "SECONDS", value_parser = clap::value_parser!(u64).range(1..))]
    patience: u64,
    /// Where each finding is kept, and the case in hand as `TARGET-latest`
    #[arg(long, default_value = "target/fuzz", value_name = "DIR")]
    out: PathBuf,
    /// For `imports`: glTF and OBJ files to mangle besides its own
    #[arg(long, value_name = "DIR")]
    samples: Option<PathBuf>,
}

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
enum Target {
    Saves,
    Replays,
    Packs,
    Levels,
    /// Of models, textures, skies and sounds
    Recipes,
    /// Reading, baking and searching
    Navmeshes,
    /// Rules, kits, effects, words and settings
    Tables,
    /// glTF and OBJ models
    Imports,
}

fn parse_minutes(text: &str) -> Result<f64, String> {
    command_line::parse_within(text, 0.001..=1e6)
}

fn fuzz(arguments: &Arguments) -> Result<()> {
    if let Some(folder) = &arguments.samples {
        ensure!(arguments.target == Target::Imports, "`--samples` is only for `imports`");
        ensure!(folder.is_dir(), "{}: there is no such folder", folder.display());
    }
    rayon::ThreadPoolBuilder::new().num_threads(1).start_handler(|_| crash::contain_thread()).build_global()?;
    log::set_max_level(log::LevelFilter::Error);
    let (target, bench) = (format!("{:?}", arguments.target).to_lowercase(), Bench::new()?);
    let samples = samples::of(arguments.target, &bench.assets, arguments.samples.as_deref())?;
    std::fs::create_dir_all(&arguments.out)?;
    let (beat, beats) = unbounded::<String>();
    let patience = Duration::from_secs(arguments.patience);
    std::thread::spawn(move || {
        let mut case = String::new();
        loop {
            match beats.recv_timeout(patience) {
                Ok(next) => case = next,
                Err(RecvTimeoutError::Disconnected) => return,
                Err(RecvTimeoutError::Timeout) => {
                    eprintln!("error: {case} hangs");
                    std::process::exit(1);
                }
            }
        }
    });
    let (started, mut findings, mut tried, mut accepted) = (Instant::now(), BTreeMap::new(), 0, 0);
    let mut slowest = (Duration::ZERO, String::new());
    while tried < arguments.cases && started.elapsed().as_secs_f64() < arguments.minutes * 60.0 {
        let number = arguments.from.wrapping_add(tried);
        let mut rng = Rng::new(number, &target);
        let kind = &samples[rng.below(samples.len())];
        let [sample, other] = [(); 2].map(|()| &kind[rng.below(kind.len())]);
        let (bytes, case) = (mutate::file(sample, other, &mut rng), format!("case {number}, from {},", sample.name));
        std::fs::write(arguments.out.join(format!("{target}-latest")), &bytes)?;
        beat.send(case.clone())?;
        let (begun, outcome) = (Instant::now(), crash::contain(|| bench.try_file(&sample.name, &bytes, &mut rng)));
        slowest = slowest.max((begun.elapsed(), case.clone()));
        (tried, accepted) = (tried + 1, accepted + u64::from(matches!(outcome, Ok(Ok(())))));
        // A panic that the engine has contained by itself is one all the same.
        let contained = |refusal: anyhow::Error| Some(format!("{refusal:#}")).filter(|it| it.contains(crash::FAULT));
        if let Some(panic) = outcome.map_or_else(Some, |outcome| outcome.err().and_then(contained)) {
            let place = panic.split(crash::FAULT).nth(1).and_then(|rest| rest.split(": ").next()).unwrap_or_default();
            if findings.insert(place.to_owned(), number).is_none() {
                let file = arguments.out.join(format!("{target}-{number}"));
                std::fs::write(&file, &bytes)?;
                eprintln!("{case} kept as {}, gave {panic}", file.display());
            }
        }
    }
    command_line::print(format_args!(
        "{target}: {tried} cases in {:.1} minutes, {accepted} accepted; the slowest, {} took {:.2} s",
        started.elapsed().as_secs_f64() / 60.0,
        slowest.1,
        slowest.0.as_secs_f64()
    ))?;
    ensure!(findings.is_empty(), "it panicked in {} places", findings.len());
    Ok(())
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    command_line::report_crashes(arguments.out.clone());
    command_line::run(|| fuzz(&arguments))
}
