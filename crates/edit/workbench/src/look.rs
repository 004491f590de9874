//! Fonts and colours.

use std::sync::Arc;

use egui::{Color32, FontData, FontDefinitions, FontFamily, Visuals};

pub(crate) const ACCENT: Color32 = Color32::from_rgb(255, 190, 80);
pub(crate) const TROUBLE: Color32 = Color32::from_rgb(255, 96, 88);

/// Gives a context the editor's fonts and colours, from its next pass on.
pub fn prepare_context(context: &egui::Context) {
    let mut fonts = FontDefinitions::empty();
    let files = [
        ("text", epaint_default_fonts::UBUNTU_LIGHT),
        ("signs", epaint_default_fonts::EMOJI_ICON),
        ("emoji", epaint_default_fonts::NOTO_EMOJI_REGULAR),
    ];
    fonts.font_data.extend(files.map(|(name, bytes)| (name.to_owned(), Arc::new(FontData::from_static(bytes)))));
    fonts.families.extend(
        [FontFamily::Proportional, FontFamily::Monospace]
            .map(|family| (family, files.map(|(name, _)| name.to_owned()).to_vec())),
    );
    context.set_fonts(fonts);
    let mut visuals = Visuals::dark();
    (visuals.panel_fill, visuals.window_fill) = (Color32::from_rgb(30, 31, 35), Color32::from_rgb(34, 35, 40));
    (visuals.selection.bg_fill, visuals.selection.stroke.color) =
        (Color32::from_rgb(104, 62, 22), Color32::from_rgb(255, 216, 150));
    (visuals.widgets.noninteractive.fg_stroke.color, visuals.widgets.inactive.fg_stroke.color) =
        (Color32::from_gray(175), Color32::from_gray(210));
    context.set_theme(egui::Theme::Dark);
    context.set_visuals_of(egui::Theme::Dark, visuals);
    context.all_styles_mut(|style| style.interaction.selectable_labels = false);
}

pub(crate) fn dock_style(style: &egui::Style) -> egui_dock::Style {
    let mut dock = egui_dock::Style::from_egui(style);
    (dock.tab.tab_body.inner_margin, dock.separator.extra) = (egui::Margin::same(4), 60.0);
    dock
}
