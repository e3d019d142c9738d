use std::sync::Arc;

use egui::text::{LayoutJob, TextWrapping};
use egui::{
    Align, Align2, Color32, FontId, Galley, Rect, Response, Role, Sense, Ui, Widget, WidgetInfo,
    pos2,
};

use super::wrapping::{format, line_height, wrapped};
use super::{interact, strip};
use crate::look::{Metrics, Palette, fonts};

/// Some words and their look.
pub(crate) struct Text<'a> {
    words: &'a str,
    font: FontId,
    colour: Color32,
    align: Align,
    lines: usize,
}

impl<'a> Text<'a> {
    pub(crate) fn new(words: &'a str, font: FontId, colour: Color32) -> Self {
        Self { words, font, colour, align: Align::Min, lines: 0 }
    }

    /// The name of a control.
    pub(crate) fn label(ui: &Ui, words: &'a str) -> Self {
        Self::new(words, fonts::medium(13.0), Palette::in_use(ui).muted)
    }

    /// Small print.
    pub(crate) fn note(ui: &Ui, words: &'a str) -> Self {
        Self::new(words, fonts::regular(12.5), Palette::in_use(ui).muted)
    }

    /// Takes the room of at least so many lines, so that what follows does not move.
    pub(crate) fn lines(self, lines: usize) -> Self {
        Self { lines, ..self }
    }

    pub(crate) fn centred(self) -> Self {
        Self { align: Align::Center, ..self }
    }

    pub(crate) fn on_the_right(self) -> Self {
        Self { align: Align::Max, ..self }
    }

    pub(crate) fn width(&self, ui: &Ui) -> f32 {
        self.unwrapped(ui).size().x
    }

    /// The height of all its lines at this width.
    pub(crate) fn height(&self, ui: &Ui, width: f32) -> f32 {
        self.wrapped(ui, width).size().y
    }

    /// Paints one line, as part of a control that has its own name.
    pub(crate) fn paint(mut self, ui: &Ui, rect: Rect) -> Rect {
        let mut galley = self.unwrapped(ui);
        if galley.size().x > rect.width() + 0.5 {
            let metrics = Metrics::of(ui);
            let fitting = metrics.text_size(self.font.size) * rect.width() / galley.size().x;
            self.font.size =
                (fitting.max(metrics.least_text_size(self.font.size)) * 2.0).floor() / 2.0;
            let mut job =
                LayoutJob::simple_singleline(self.words.to_owned(), self.font, self.colour);
            job.wrap = TextWrapping::truncate_at_width(rect.width() + 2.0);
            galley = ui.painter().layout_job(job);
        }
        let place = Align2([self.align, Align::Center]).align_size_within_rect(galley.size(), rect);
        ui.painter().galley(place.min, galley, self.colour);
        place
    }

    /// The same in as many lines as it needs.
    pub(crate) fn paint_wrapped(self, ui: &Ui, rect: Rect) {
        ui.painter().galley(rect.min, self.wrapped(ui, rect.width()), self.colour);
    }

    /// Shows one line.
    pub(crate) fn show(self, ui: &mut Ui, rect: Rect) {
        let words = self.words;
        let place = self.paint(ui, rect);
        announce(ui, place, words);
    }

    fn unwrapped(&self, ui: &Ui) -> Arc<Galley> {
        ui.painter().layout_no_wrap(self.words.to_owned(), self.font_in(ui), self.colour)
    }

    fn font_in(&self, ui: &Ui) -> FontId {
        fonts::provide_for(ui, self.words);
        Metrics::of(ui).font(&self.font)
    }

    fn wrapped(&self, ui: &Ui, max_width: f32) -> Arc<Galley> {
        let section = (self.words.to_owned(), format(self.font_in(ui), self.colour));
        wrapped(ui, &mut [section], TextWrapping::wrap_at_width(max_width), self.align)
    }
}

impl Widget for Text<'_> {
    fn ui(self, ui: &mut Ui) -> Response {
        let galley = self.wrapped(ui, ui.available_width());
        let kept = self.lines as f32 * line_height(self.font_in(ui).size);
        let rect = strip(ui, galley.size().y.max(kept));
        let anchor = pos2(egui::lerp(rect.x_range(), self.align.to_factor()), rect.top());
        let response = announce(ui, galley.rect.translate(anchor.to_vec2()), self.words);
        ui.painter().galley(anchor, galley, self.colour);
        response
    }
}

fn announce(ui: &mut Ui, rect: Rect, words: &str) -> Response {
    let response = interact(ui, rect, Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, words));
    response
}
