use egui::{Response, Role, Ui, Widget, WidgetInfo, vec2};

use super::{Text, pressable, strip};
use crate::cut::Cut;
use crate::look::{Palette, fonts};

/// A wide button in a list, with a line of explanation under its name.
pub(crate) struct Row<'a> {
    title: &'a str,
    note: &'a str,
    aside: &'a str,
    is_enabled: bool,
    is_marked: bool,
}

impl<'a> Row<'a> {
    /// With the gap to the next.
    pub(crate) const HEIGHT: f32 = 60.0;

    pub(crate) fn new(title: &'a str, note: &'a str) -> Self {
        Self { title, note, aside: "", is_enabled: true, is_marked: false }
    }

    /// A word or two at the end of the title's line.
    pub(crate) fn aside(self, aside: &'a str) -> Self {
        Self { aside, ..self }
    }

    pub(crate) fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    /// Whether it is the one to suggest.
    pub(crate) fn marked(self, is_marked: bool) -> Self {
        Self { is_marked, ..self }
    }
}

impl Widget for Row<'_> {
    fn ui(self, ui: &mut Ui) -> Response {
        let (palette, rect) =
            (Palette::in_use(ui), strip(ui, Self::HEIGHT).shrink2(vec2(0.0, 3.0)));
        let (fill, ink) = match () {
            () if !self.is_enabled => {
                (palette.control, palette.muted.lerp_to_gamma(palette.control, 0.4))
            }
            () if self.is_marked => (palette.tint, palette.accent),
            () => (palette.control, palette.ink),
        };
        let response = pressable(ui, rect, fill, self.is_enabled);
        response.widget_info(|| WidgetInfo::labeled(Role::Button, self.is_enabled, self.title));
        ui.ctx().accesskit_node_builder(response.id, |node| {
            node.set_description([self.note, self.aside].join(" ").trim_end());
        });
        let mut note = rect.shrink2(vec2(14.0, 7.0));
        let mut title = note.cut_top(21.0);
        let aside = Text::new(self.aside, fonts::regular(12.5), palette.muted);
        let place = title.cut_right(aside.width(ui));
        aside.paint(ui, place);
        Text::new(self.title, fonts::medium(14.0), ink).paint(ui, title);
        let faint = if self.is_enabled { palette.muted } else { ink };
        Text::new(self.note, fonts::regular(12.5), faint).paint(ui, note);
        response
    }
}
