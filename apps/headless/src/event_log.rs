//! `--log` and `--events`: everything that happens in a run, tick by tick.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde::Serialize;
use serde_json::Value;
use sim::Sim;
use store::OutputKind;

use crate::describe::{Describer, Description};

const LOG_FILE: OutputKind = OutputKind { name: "an event log", recognises: |head| head.starts_with(b"{\"tick\":") };

#[derive(Serialize)]
struct Line<'a> {
    tick: u64,
    event: &'a str,
    level: &'a str,
    #[serde(flatten)]
    fields: &'a Value,
}

pub(crate) struct EventLog {
    file: Option<(PathBuf, BufWriter<File>)>,
    prints_sentences: bool,
    level: String,
    describer: Describer,
}

fn cannot_write(path: &Path) -> String {
    format!("{}: cannot be written", path.display())
}

impl EventLog {
    /// Writes JSON lines to `path` if there is one, and with `prints_sentences` tells the same on standard error.
    pub(crate) fn open(path: Option<&Path>, prints_sentences: bool) -> Result<Self> {
        let create = |path: &Path| -> Result<_> {
            LOG_FILE.check(path)?;
            Ok((path.to_owned(), BufWriter::new(File::create(path).with_context(|| cannot_write(path))?)))
        };
        Ok(Self {
            file: path.map(create).transpose()?,
            prints_sentences,
            level: String::new(),
            describer: Describer::default(),
        })
    }

    fn is_wanted(&self) -> bool {
        self.file.is_some() || self.prints_sentences
    }

    /// Call this before the first tick of each level. Ticks count from that level's start.
    pub(crate) fn begin_level(&mut self, name: &str, sim: &Sim) -> Result<()> {
        name.clone_into(&mut self.level);
        self.describer = Describer::default();
        self.describer.note_creatures(sim);
        let title = &sim.setup().level.title;
        let fields = serde_json::json!({ "title": title });
        self.write(sim, &Description { name: "level-began", fields, sentence: format!("{title} begins") })
    }

    pub(crate) fn after_tick(&mut self, sim: &Sim) -> Result<()> {
        if !self.is_wanted() || sim.events().is_empty() {
            return Ok(());
        }
        self.describer.note_creatures(sim);
        for event in sim.events() {
            self.write(sim, &self.describer.describe(event, sim))?;
        }
        Ok(())
    }

    fn write(&mut self, sim: &Sim, description: &Description) -> Result<()> {
        let tick = sim.view().tick;
        if self.prints_sentences {
            // The run goes on when the reader has seen enough and closed the pipe.
            _ = std::io::stderr().write_all(format!("{tick:>6}  {}\n", description.sentence).as_bytes());
        }
        if let Some((path, writer)) = &mut self.file {
            let line = Line { tick, event: description.name, level: &self.level, fields: &description.fields };
            writeln!(writer, "{}", serde_json::to_string(&line)?).with_context(|| cannot_write(path))?;
        }
        Ok(())
    }

    pub(crate) fn finish(mut self) -> Result<()> {
        match &mut self.file {
            Some((path, writer)) => writer.flush().with_context(|| cannot_write(path)),
            None => Ok(()),
        }
    }
}
