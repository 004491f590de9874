//! `settings.toml`, which people may edit.

use std::fmt::Write;
use std::path::{Path, PathBuf};

use input::{Button, Source};
use source_text::Fault;
use toml::{Table, Value};
use toml_edit::{DocumentMut, Item, TableLike};

use crate::{Options, Range, Setting};

const VERSION: i64 = 1;

/// A file that cannot be read at all, or that a newer version wrote, is never written to.
#[derive(Debug)]
pub struct OptionsFile {
    path: PathBuf,
    /// The options as they were when they were last read or saved.
    known: Options,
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

/// Returns the text of a file that is there, and otherwise that of the defaults.
fn text_of(path: &Path) -> Result<String, Fault> {
    if path.exists() { source_text::read(path) } else { Ok(Options::default().to_text()) }
}

/// Sets one key, and keeps the comment after it.
fn set_value(table: &mut dyn TableLike, key: &str, mut value: toml_edit::Value) {
    match table.get_mut(key).and_then(Item::as_value_mut) {
        Some(before) => {
            *value.decor_mut() = before.decor().clone();
            *before = value;
        }
        None => _ = table.insert(key, value.into()),
    }
}

impl OptionsFile {
    /// Also gives the settings, and what the player should be told.
    pub fn open(folder: &Path) -> (Self, Options, Vec<String>) {
        let path = folder.join("settings.toml");
        store::clear_abandoned_drafts_of(&path);
        let read = |path: &Path| text_of(path).and_then(|text| Options::parse(&text));
        let (options, faults) = match read(&path) {
            Ok(found) => found,
            Err(fault) => (read(&store::backup_of(&path)).unwrap_or_default().0, vec![fault]),
        };
        let faults = faults.into_iter().map(|fault| fault.in_file(&path).to_string()).collect();
        (Self { path, known: options.clone() }, options, faults)
    }

    /// Writes the settings that have changed since the last call into the file as it is now. So the player's comments
    /// stay, and so does whatever another window has set meanwhile. The error names the file and the cause.
    pub fn save_changes(&mut self, options: &Options) -> Result<(), String> {
        if self.known == *options {
            return Ok(());
        }
        let name = self.path.display();
        let before = std::mem::replace(&mut self.known, options.clone());
        let unreadable = |_| format!("{name}: it could not be read, and is left as it is; mend it or delete it");
        let text = text_of(&self.path).map_err(unreadable)?;
        let (on_disk, _) = Options::parse(&text).map_err(unreadable)?;
        // A file with a line that is no TOML is written anew. Its backup keeps that line.
        let document = text.parse::<DocumentMut>().or_else(|_| on_disk.to_text().parse());
        let mut document = document.map_err(|error| format!("{name}: {error}"))?;

        for setting in Setting::all().filter(|&setting| before.share(setting) != options.share(setting)) {
            let value = match setting.range() {
                Range::Words(_) => options.word(setting).into(),
                Range::Share(_) => ((f64::from(options.share(setting)) * 100.0).round() / 100.0).into(),
            };
            set_value(document.as_table_mut(), setting.name(), value);
        }
        if before.bindings != options.bindings {
            // Bindings are written all together, since a key can serve only one button.
            if !document.get("buttons").is_some_and(Item::is_table_like) {
                document["buttons"] = toml_edit::table();
            }
            if let Some(buttons) = document["buttons"].as_table_like_mut() {
                for (button, key) in Button::ALL {
                    set_value(buttons, key, options.bindings.sources_of(button).map(Source::name).collect());
                }
            }
        }
        store::write_with_backup(&self.path, document.to_string().as_bytes())
            .map_err(|error| format!("{name}: {error}"))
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
            let (mut file, mut options, faults) = OptionsFile::open(folder.path());
            assert_eq!(options.to_text(), Options::default().to_text());
            assert!(faults[0].contains("settings.toml"));
            options.step(Setting::Shake, false);
            assert!(file.save_changes(&options).is_err());
            assert_eq!(std::fs::read_to_string(folder.path().join("settings.toml")).unwrap(), text);
        }
    }

    #[test]
    fn two_windows_each_keep_what_the_other_has_set_and_the_players_comments() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("settings.toml");
        std::fs::write(&path, "version = 1\n# It makes me ill.\nshake = 0.3 # no more\n").unwrap();
        let windows = [(); 2].map(|()| OptionsFile::open(folder.path()));
        for ((mut file, mut options, _), setting) in windows.into_iter().zip([Setting::Shake, Setting::Vsync]) {
            options.step(setting, false);
            if setting == Setting::Shake {
                options.bindings.rebind(Button::Dash, Source::named("KeyE").unwrap());
            }
            file.save_changes(&options).unwrap();
        }
        let (_, options, faults) = OptionsFile::open(folder.path());
        assert_eq!(faults, [""; 0]);
        assert_eq!(options.word(Setting::Vsync), "off");
        assert_eq!(options.bindings.source_of(Button::Dash, false), Source::named("KeyE"));
        assert!(std::fs::read_to_string(path).unwrap().contains("# It makes me ill.\nshake = 0.2 # no more\n"));
    }
}
