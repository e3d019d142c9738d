use egui::{Response, Role, Ui, Widget, WidgetInfo, vec2};

use super::{Text, pressable, strip};
use crate::cut::Cut;
use crate::look::{Palette, fonts};

const PADDING: f32 = 12.0;

/// A wide button in a list, with a line of explanation under its name.
pub(crate) struct Row<'a> {
    title: &'a str,
    note: &'a str,
    aside: &'a str,
    is_enabled: bool,
    is_marked: bool,
    /// Kept free at its start.
    indent: f32,
    wraps: bool,
}

impl<'a> Row<'a> {
    /// With the gap to the next.
    pub(crate) const HEIGHT: f32 = 60.0;

    pub(crate) fn new(title: &'a str, note: &'a str) -> Self {
        Self {
            title,
            note,
            aside: "",
            is_enabled: true,
            is_marked: false,
            indent: 0.0,
            wraps: true,
        }
    }

    /// A word or two at the end of the title's line.
    pub(crate) fn aside(self, aside: &'a str) -> Self {
        Self { aside, ..self }
    }

    /// Keeps to [`Self::HEIGHT`] however long its note is, as in a long list it must.
    pub(crate) fn in_list(self) -> Self {
        Self { wraps: false, ..self }
    }

    pub(crate) fn indented(self, indent: f32) -> Self {
        Self { indent, ..self }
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
        let palette = Palette::in_use(ui);
        let note_width = ui.available_width() - self.indent - 2.0 * PADDING;
        let note_height = Text::note(ui, self.note).height(ui, note_width);
        let height = if self.wraps { Self::HEIGHT.max(note_height + 41.0) } else { Self::HEIGHT };
        let rect = strip(ui, height).shrink2(vec2(0.0, 3.0));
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
        let mut note = rect.shrink2(vec2(PADDING, 7.0));
        note.cut_left(self.indent);
        // What cannot be pressed says why, and that matters more than its name.
        if !self.wraps && !self.is_enabled && Text::note(ui, self.note).width(ui) > note_width {
            let place = note.centred(vec2(note.width(), note_height.min(rect.height())));
            Text::note(ui, self.note).paint_wrapped(ui, place);
            return response;
        }
        let mut title = note.cut_top(21.0);
        let aside = Text::new(self.aside, fonts::regular(12.5), palette.muted);
        let place = title.cut_right(aside.width(ui));
        aside.paint(ui, place);
        Text::new(self.title, fonts::medium(14.0), ink).paint(ui, title);
        let faint = if self.is_enabled { palette.muted } else { ink };
        match Text::new(self.note, fonts::regular(12.5), faint) {
            text if self.wraps => text.paint_wrapped(ui, note),
            text => _ = text.paint(ui, note),
        }
        response
    }
}
