use renderer::{Feature, Quality, Settings, Shown, View};

pub(crate) fn show(ui: &mut egui::Ui, settings: &mut Settings) {
    ui.horizontal(|ui| {
        ui.label("Quality");
        for &quality in Quality::ALL {
            if ui.selectable_value(&mut settings.quality, quality, quality.name()).changed() {
                settings.render_scale = None;
            }
        }
    });
    let mut scale = settings.render_scale.unwrap_or(settings.quality.budget().render_scale);
    if ui.add(egui::Slider::new(&mut scale, Settings::RENDER_SCALES).text("Render scale")).changed() {
        settings.render_scale = Some(scale);
    }
    ui.separator();
    egui::Grid::new("switches").show(ui, |ui| {
        for row in Feature::ALL.chunks(3) {
            for &feature in row {
                let mut is_on = !settings.off.contains(&feature);
                if ui.checkbox(&mut is_on, feature.name()).changed() {
                    settings.off.retain(|&other| other != feature);
                    settings.off.extend((!is_on).then_some(feature));
                }
            }
            ui.end_row();
        }
    });
    ui.separator();
    ui.horizontal_wrapped(|ui| {
        ui.selectable_value(&mut settings.shown, Shown::Picture, "picture");
        for &view in View::ALL {
            ui.selectable_value(&mut settings.shown, Shown::View(view), view.name());
        }
    });
    ui.separator();
}
