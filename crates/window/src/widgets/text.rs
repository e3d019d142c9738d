use std::sync::Arc;

use egui::text::{LayoutJob, TextFormat, TextWrapping};
use egui::{
    Align, Align2, Color32, FontId, Galley, Rect, Response, Role, Sense, Ui, Widget, WidgetInfo,
    pos2,
};
use ninefold_text::must_stay_together;

use super::{interact, strip};
use crate::look::{Palette, fonts};

/// Text is shrunk to fit, but no further than this; then it is cut short.
const LEAST_SCALE: f32 = 0.78;
const LINE_SPACING: f32 = 1.42;

/// Some words and their look.
pub(crate) struct Text<'a> {
    words: &'a str,
    font: FontId,
    colour: Color32,
    align: Align,
    lines: Option<usize>,
}

impl<'a> Text<'a> {
    pub(crate) fn new(words: &'a str, font: FontId, colour: Color32) -> Self {
        Self { words, font, colour, align: Align::Min, lines: None }
    }

    /// The name of a control.
    pub(crate) fn label(ui: &Ui, words: &'a str) -> Self {
        Self::new(words, fonts::medium(13.0), Palette::in_use(ui).muted)
    }

    /// Small print.
    pub(crate) fn note(ui: &Ui, words: &'a str) -> Self {
        Self::new(words, fonts::regular(12.5), Palette::in_use(ui).muted)
    }

    /// Takes the room of so many lines whatever its length, so that what follows does not move.
    pub(crate) fn lines(self, lines: usize) -> Self {
        Self { lines: Some(lines), ..self }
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
        self.wrapped(ui, width, usize::MAX).size().y
    }

    /// Paints all its lines, as part of something that has its own name.
    pub(crate) fn paint_wrapped(self, ui: &Ui, rect: Rect) {
        ui.painter().galley(rect.min, self.wrapped(ui, rect.width(), usize::MAX), self.colour);
    }

    /// Paints one line, as part of a control that has its own name.
    pub(crate) fn paint(mut self, ui: &Ui, rect: Rect) -> Rect {
        let mut galley = self.unwrapped(ui);
        if galley.size().x > rect.width() + 0.5 {
            let scale = (rect.width() / galley.size().x).max(LEAST_SCALE);
            self.font.size = (self.font.size * scale * 2.0).floor() / 2.0;
            let mut job =
                LayoutJob::simple_singleline(self.words.to_owned(), self.font, self.colour);
            job.wrap = TextWrapping::truncate_at_width(rect.width() + 2.0);
            galley = ui.painter().layout_job(job);
        }
        let place = Align2([self.align, Align::Center]).align_size_within_rect(galley.size(), rect);
        ui.painter().galley(place.min, galley, self.colour);
        place
    }

    /// Shows one line.
    pub(crate) fn show(self, ui: &mut Ui, rect: Rect) {
        let words = self.words;
        let place = self.paint(ui, rect);
        announce(ui, place, words);
    }

    fn unwrapped(&self, ui: &Ui) -> Arc<Galley> {
        ui.painter().layout_no_wrap(self.words.to_owned(), self.font.clone(), self.colour)
    }

    /// egui will end a Chinese line on an opening bracket, or start one on a full stop. Where it
    /// does, the line is broken by hand one character earlier.
    fn wrapped(&self, ui: &Ui, max_width: f32, max_rows: usize) -> Arc<Galley> {
        let mut words = self.words.to_owned();
        loop {
            let format = TextFormat {
                line_height: Some(self.line_height()),
                ..TextFormat::simple(self.font.clone(), self.colour)
            };
            let mut job = LayoutJob::single_section(words.clone(), format);
            job.wrap = TextWrapping { max_width, max_rows, ..TextWrapping::default() };
            job.halign = self.align;
            let galley = ui.painter().layout_job(job);
            match better_break(&galley).and_then(|count| words.char_indices().nth(count)) {
                Some((at, _)) => words.insert(at, '\n'),
                None => return galley,
            }
        }
    }

    fn line_height(&self) -> f32 {
        (self.font.size * LINE_SPACING).round()
    }
}

impl Widget for Text<'_> {
    fn ui(self, ui: &mut Ui) -> Response {
        let galley = self.wrapped(ui, ui.available_width(), self.lines.unwrap_or(usize::MAX));
        let rect = strip(
            ui,
            self.lines.map_or(galley.size().y, |lines| lines as f32 * self.line_height()),
        );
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

/// After how many characters the first badly broken line should end instead.
fn better_break(galley: &Galley) -> Option<usize> {
    let may_part = |before: char, after: char| {
        let is_one_word = before.is_ascii_alphanumeric() && after.is_ascii_alphanumeric();
        !(is_one_word || must_stay_together(before, after))
    };
    let mut start = 0;
    for (row, next) in galley.rows.iter().zip(galley.rows.iter().skip(1)) {
        let line: Vec<char> =
            row.glyphs.iter().chain(next.glyphs.first()).map(|glyph| glyph.chr).collect();
        if let [.., last, first] = line[..]
            && !row.ends_with_newline
            && !(last.is_ascii() && first.is_ascii())
            && !may_part(last, first)
        {
            return line
                .windows(2)
                .rposition(|pair| may_part(pair[0], pair[1]))
                .map(|at| start + at + 1);
        }
        start += row.glyphs.len() + usize::from(row.ends_with_newline);
    }
    None
}
