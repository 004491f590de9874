//! `settings.toml`, which people may edit.

use std::fmt::Write;
use std::path::{Path, PathBuf};

use input::{Button, Source};
use source_text::Fault;
use toml::{Table, Value};

use crate::{Options, Range, Setting};

const VERSION: i64 = 1;

/// A file that cannot be read at all, or that a newer version wrote, is never written to.
#[derive(Debug)]
pub struct OptionsFile {
    path: PathBuf,
    is_writable: bool,
}

impl Options {
    /// The error says what it may be.
    fn take(&mut self, setting: Setting, value: &Value) -> Result<(), String> {
        let written = match value {
            Value::String(text) => text.trim().to_lowercase(),
            Value::Boolean(is_on) => if *is_on { "on" } else { "off" }.to_owned(),
            other => other.to_string(),
        };
        self.values[setting as usize] = match setting.range() {
            Range::Words(words) => {
                words.iter().position(|word| *word == written).ok_or_else(|| format!("one of {}", words.join(", ")))?
                    as f32
            }
            Range::Share([least, most, _]) => written
                .parse()
                .ok()
                .filter(|share| (least..=most).contains(share))
                .ok_or_else(|| format!("a number from {least} to {most}"))?,
        };
        Ok(())
    }

    fn bind(&mut self, name: &str, value: &Value) -> Result<(), String> {
        let &(button, _) = Button::ALL
            .iter()
            .find(|(_, other)| *other == name)
            .ok_or_else(|| format!("there is no button `{name}`"))?;
        let source = |value: &Value| {
            let found = value.as_str().and_then(Source::named).filter(|source| !source.is_reserved());
            found.ok_or_else(|| {
                format!(
                    "`{name}` cannot be bound to {value}; write names such as \"KeyQ\", \"MouseLeft\" and \"PadSouth\""
                )
            })
        };
        let sources = value
            .as_array()
            .map_or(std::slice::from_ref(value), Vec::as_slice)
            .iter()
            .map(source)
            .collect::<Result<Vec<_>, _>>()?;
        self.bindings.set(button, &sources);
        Ok(())
    }

    /// With a fault for each line that could not be used. The error is for a file of which nothing can.
    fn parse(text: &str) -> Result<(Self, Vec<Fault>), Fault> {
        let (mut options, mut faults, mut lines) = (Self::default(), Vec::new(), text.lines().collect::<Vec<_>>());
        // A line that is no TOML is named and dropped, so that the others still count.
        let table: Table = loop {
            let kept = lines.join("\n");
            let Err(error) = kept.parse::<Table>().map(drop) else { break kept.parse().unwrap_or_default() };
            let line =
                error.span().map_or(0, |span| kept.bytes().take(span.start).filter(|&byte| byte == b'\n').count());
            let fault = Fault::new(error.message()).on_line(Some(line + 1));
            match lines.get_mut(line).filter(|line| !line.is_empty()) {
                Some(line) => *line = "",
                None => return Err(fault),
            }
            faults.push(fault);
        };
        match table.get("version") {
            Some(version) if version.to_string().trim_matches(['"', '\'']) == VERSION.to_string() => {}
            Some(version) => {
                return Err(Fault::new(format!(
                    "the file has format version {version}, and this build reads version {VERSION}"
                )));
            }
            None => return Err(Fault::new(format!("the file must open with `version = {VERSION}`"))),
        }
        let mut note = |key: &str, cause: String| {
            let line = lines.iter().position(|line| line.split('=').next().is_some_and(|name| name.trim() == key));
            faults.push(Fault::new(cause).on_line(line.map(|index| index + 1)));
        };
        for (key, value) in table.iter().filter(|(key, _)| *key != "version") {
            match (Setting::all().find(|setting| setting.name() == key), value) {
                (Some(setting), _) => options
                    .take(setting, value)
                    .unwrap_or_else(|allowed| note(key, format!("`{key}` is {value}, and must be {allowed}"))),
                (None, Value::Table(buttons)) if key == "buttons" => {
                    buttons
                        .iter()
                        .for_each(|(name, value)| options.bind(name, value).unwrap_or_else(|cause| note(name, cause)));
                }
                _ => note(key, format!("there is no setting `{key}`")),
            }
        }
        Ok((options, faults))
    }

    fn to_text(&self) -> String {
        let mut text = format!("version = {VERSION}\n\n");
        for setting in Setting::all() {
            _ = match setting.range() {
                Range::Words(words) => {
                    writeln!(text, "{} = \"{}\" # {}", setting.name(), self.word(setting), words.join(", "))
                }
                Range::Share([least, most, _]) => {
                    writeln!(text, "{} = {} # {least} to {most}", setting.name(), self.share(setting))
                }
            };
        }
        text.push_str("\n[buttons]\n");
        for (button, name) in Button::ALL {
            _ = writeln!(text, "{name} = {:?}", self.bindings.sources_of(button).map(Source::name).collect::<Vec<_>>());
        }
        text
    }
}

impl OptionsFile {
    /// Also gives the settings, and what the player should be told.
    pub fn open(folder: &Path) -> (Self, Options, Vec<String>) {
        let path = folder.join("settings.toml");
        let read = |path: &Path| source_text::read(path).and_then(|text| Options::parse(&text));
        let found = if path.exists() { read(&path) } else { Ok(Default::default()) };
        let is_writable = found.is_ok();
        let (options, faults) =
            found.unwrap_or_else(|fault| (read(&store::backup_of(&path)).unwrap_or_default().0, vec![fault]));
        let faults = faults.into_iter().map(|fault| fault.in_file(&path).to_string()).collect();
        (Self { path, is_writable }, options, faults)
    }

    /// The error names the file and the cause.
    pub fn save(&self, options: &Options) -> Result<(), String> {
        let refused = || std::io::Error::other("it could not be read, and is left as it is; mend it or delete it");
        let written = if self.is_writable {
            store::write_with_backup(&self.path, options.to_text().as_bytes())
        } else {
            Err(refused())
        };
        written.map_err(|error| format!("{}: {error}", self.path.display()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const VERSION_1: &str = include_str!("../samples/settings-1.toml");

    #[test]
    fn every_value_reads_back_an_unbound_button_too() {
        let mut options = Options::default();
        options.bindings.set(Button::Move, &[]);
        for setting in Setting::all().flat_map(|setting| [setting; 11]) {
            options.step(setting, false);
            let (read, faults) = Options::parse(&options.to_text()).unwrap();
            assert!(
                read.to_text() == options.to_text() && read.values == options.values && faults.is_empty(),
                "{faults:?}"
            );
        }
    }

    #[test]
    fn the_first_version_opens_and_a_wrong_line_is_named_while_the_rest_are_kept() {
        let (whole, faults) = Options::parse(VERSION_1).unwrap();
        assert!(
            faults.is_empty()
                && whole.frame_cap() == Some(144.0)
                && whole.bindings.source_of(Button::Dash, false).unwrap().name() == "KeyE"
        );
        for (from, to, cause) in [
            ("shake = 0.3", "shake = 7", "`shake` is 7, and must be a number from 0 to 1"),
            ("shake = 0.3", "shake = a lot", ""),
            ("shake = 0.3", "shaek = 0.3", "no setting `shaek`"),
            ("quality = \"ultra\"", "quality = \"best\"", "one of auto, low"),
            ("dash = [\"KeyE\"", "dash = [\"Escape\"", "cannot be bound"),
        ] {
            let (options, faults) = Options::parse(&VERSION_1.replace(from, to)).unwrap();
            let line = VERSION_1.lines().position(|line| line.contains(from)).unwrap() + 1;
            assert!(
                faults.len() == 1
                    && faults[0].to_string().starts_with(&format!("line {line}:"))
                    && faults[0].to_string().contains(cause),
                "{faults:?}"
            );
            assert!(
                options.values.iter().zip(whole.values).filter(|&(&a, b)| a != b).count() <= 1
                    && options.frame_cap() == Some(144.0)
            );
        }
    }

    #[test]
    fn a_file_from_a_newer_version_or_of_rubbish_is_reported_and_never_written() {
        for text in [VERSION_1.replace("version = 1", "version = 2"), "\0\0\0".to_owned()] {
            let folder = tempfile::tempdir().unwrap();
            std::fs::write(folder.path().join("settings.toml"), &text).unwrap();
            let (file, options, faults) = OptionsFile::open(folder.path());
            assert!(
                options == Options::default() && faults[0].contains("settings.toml") && file.save(&options).is_err()
            );
            assert_eq!(std::fs::read_to_string(folder.path().join("settings.toml")).unwrap(), text);
        }
    }
}
