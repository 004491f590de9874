//! The panels, and where they lie at first.

use egui::{Id, Ui, WidgetText};
use egui_dock::{DockState, NodeIndex, TabViewer};
use scene::Kind;
use schema::Names;
use viewport::Studio;

use crate::chooser::Purpose;
use crate::desk::Desk;
use crate::files::{Request, Role, name_of};
use crate::{inspector, levels, log, outliner, play, scene_view, shelf};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Tab {
    Scene,
    Game,
    Effect,
    Model,
    Outliner,
    Levels,
    Inspector,
    World,
    Assets,
    Log,
    Timeline,
}

impl Tab {
    pub(crate) const ALL: [Self; 11] = [
        Self::Scene,
        Self::Game,
        Self::Effect,
        Self::Model,
        Self::Outliner,
        Self::Levels,
        Self::Inspector,
        Self::World,
        Self::Assets,
        Self::Log,
        Self::Timeline,
    ];

    /// The file that it is about.
    pub(crate) fn role(self) -> Option<Role> {
        match self {
            Self::Scene | Self::Game | Self::Outliner | Self::World => Some(Role::Level),
            Self::Effect => Some(Role::Effect),
            Self::Model => Some(Role::Model),
            Self::Levels | Self::Inspector | Self::Assets | Self::Log | Self::Timeline => None,
        }
    }
}

pub(crate) fn usual_layout() -> DockState<Tab> {
    let mut dock = DockState::new(vec![Tab::Scene, Tab::Game, Tab::Effect, Tab::Model]);
    let tree = dock.main_surface_mut();
    let [rest, _] = tree.split_right(NodeIndex::root(), 0.775, vec![Tab::Inspector, Tab::World]);
    let [rest, _] = tree.split_below(rest, 0.755, vec![Tab::Assets, Tab::Log, Tab::Timeline]);
    tree.split_left(rest, 0.21, vec![Tab::Outliner, Tab::Levels]);
    dock
}

pub(crate) struct Tabs<'a> {
    pub(crate) desk: &'a mut Desk,
    pub(crate) studio: &'a mut dyn Studio,
}

impl Tabs<'_> {
    fn show_effect(&mut self, ui: &mut Ui) {
        let desk = &mut *self.desk;
        ui.horizontal(|ui| {
            let (label, name) = (
                ui.label("Effect").id,
                desk.effect.as_ref().map_or("Choose…".to_owned(), |effect| name_of(effect.file.path())),
            );
            if let Some(name) = forms::choose(ui, &name, label, || desk.catalogue.names(Names::Effect).to_vec()) {
                desk.edit_effect(&name);
            }
            if ui.button("New effect").clicked() {
                desk.choose(Purpose::NewEffect);
            }
            let folder = std::path::absolute(desk.assets.folder().join("effects")).unwrap_or_default();
            let inside = desk
                .effect
                .as_ref()
                .and_then(|effect| Some(effect.file.path().strip_prefix(&folder).ok()?.with_extension("")));
            let button = ui.add_enabled(inside.is_some() && desk.play.is_none(), egui::Button::new("Save and place"));
            if let Some(name) = inside.filter(|_| button.clicked() && desk.save(&[Role::Effect])) {
                desk.view.take_up(
                    Kind::Effect,
                    scene::usual(Kind::Effect).with("effect", name.to_string_lossy().replace('\\', "/")),
                );
                desk.raise(Tab::Scene);
            }
        });
        desk.effect.iter_mut().for_each(|effect| effect.show_preview(ui, &desk.assets, self.studio));
    }

    fn show_model(&mut self, ui: &mut Ui) {
        let desk = &mut *self.desk;
        ui.horizontal(|ui| {
            let (label, name) =
                (ui.label("Model").id, desk.model.as_ref().map_or("Choose…", |model| model.name().as_str()));
            if let Some(Ok(name)) =
                forms::choose(ui, name, label, || desk.catalogue.names(Names::Model).to_vec()).map(TryFrom::try_from)
            {
                desk.ask(Request::ViewModel(name));
            }
        });
        desk.model.iter_mut().for_each(|model| model.show_preview(ui, self.studio));
    }
}

impl TabViewer for Tabs<'_> {
    type Tab = Tab;

    fn id(&mut self, tab: &mut Tab) -> Id {
        Id::unique(*tab)
    }

    fn title(&mut self, tab: &mut Tab) -> WidgetText {
        let is_unsaved = matches!(tab, Tab::Scene | Tab::Effect | Tab::Model)
            && self.desk.unsaved().any(|role| Some(role) == tab.role());
        match if *tab == Tab::Log { self.desk.problems().count() } else { 0 } {
            0 => format!("{tab:?}{}", if is_unsaved { " *" } else { "" }).into(),
            count => egui::RichText::new(format!("{tab:?} ({count})")).color(crate::look::TROUBLE).into(),
        }
    }

    fn on_tab_button(&mut self, tab: &mut Tab, button: &egui::Response) {
        self.desk.subject = tab.role().filter(|_| button.clicked()).unwrap_or(self.desk.subject);
    }

    fn ui(&mut self, ui: &mut Ui, tab: &mut Tab) {
        puffin::profile_scope!("tab", format!("{tab:?}"));
        let is_touched = ui.input(|input| input.pointer.any_pressed()) && ui.rect_contains_pointer(ui.max_rect());
        let desk = &mut *self.desk;
        desk.subject = tab.role().filter(|_| is_touched).unwrap_or(desk.subject);
        match tab {
            Tab::Scene => scene_view::show(ui, desk, self.studio),
            Tab::Game => play::show_game(ui, desk, self.studio),
            Tab::Effect => self.show_effect(ui),
            Tab::Model => self.show_model(ui),
            Tab::Outliner => outliner::show(ui, desk),
            Tab::Levels => levels::show(ui, desk),
            Tab::Inspector => inspector::show(ui, desk),
            Tab::World => inspector::show_world(ui, desk),
            Tab::Assets => shelf::show(ui, desk),
            Tab::Log => log::show(ui, desk),
            Tab::Timeline => play::show_timeline(ui, desk),
        }
    }

    fn is_closeable(&self, _: &Tab) -> bool {
        false
    }

    fn scroll_bars(&self, _: &Tab) -> [bool; 2] {
        [false; 2]
    }
}
