//! The options that every way of drawing takes.

use renderer::{Feature, Quality, Settings};

#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Graphics {
    /// low, medium, high or ultra [default: high, or in a window what suits the GPU]
    #[arg(long, value_name = "PRESET")]
    pub(crate) quality: Option<Quality>,
    /// Draw the scene at this share of the size, from 0.25 to 2 [default: the preset's, or in a window less on a slow GPU]
    #[arg(long, value_name = "SHARE", value_parser = parse_scale)]
    pub(crate) render_scale: Option<f32>,
    #[arg(long, value_delimiter = ',', value_name = "PASS,...", help = listing("Passes to leave out", Feature::ALL))]
    off: Vec<Feature>,
}

pub(crate) fn listing(heading: &str, items: &[impl ToString]) -> String {
    format!("{heading}: {}", items.iter().map(ToString::to_string).collect::<Vec<_>>().join(", "))
}

fn parse_scale(text: &str) -> Result<f32, String> {
    command_line::parse_within(text, Settings::RENDER_SCALES)
}

impl Graphics {
    pub(crate) fn settings(&self) -> Settings {
        let mut settings = Settings::default();
        settings.quality = self.quality.unwrap_or(settings.quality);
        (settings.render_scale, settings.off) = (self.render_scale, self.off.clone());
        settings
    }
}
