//! The body of what the coach says.

use egui::accesskit::Live;
use egui::{Align, Color32, FontId, Rect, Role as Widget, Sense, Ui, WidgetInfo, vec2};
use ninefold_game::{Input, Paragraph, Role, Talk, Tone};
use ninefold_text::Span;

use super::Form;
use super::phrases::Phrases;
use crate::look::{Metrics, fonts, icons};
use crate::view::View;
use crate::widgets::{Button, Emphasis, interact, named, pressable, scroll_area_for, strip};

const INDENT: f32 = 4.0;
/// Nested suppositions are indented no further than this many spaces.
const DEEPEST_INDENT: usize = 8;
/// Room for the grounds of phrases and of lines.
const MARGIN: f32 = 4.0;

/// Scrolls if it must. `links` follow the last paragraph, and a square of `corner` is kept free beside the first.
pub(super) fn show(
    ui: &mut Ui,
    view: &mut View<'_>,
    talk: &Talk,
    form: Form,
    links: &[&(&str, Input)],
    corner: f32,
) {
    let (rect, followed) = (ui.max_rect(), talk.stepper.and_then(|stepper| stepper.line));
    let in_focus =
        followed.or_else(|| talk.paragraphs.iter().position(|it| it.role == Role::Chosen));
    // One live label, so that a screen reader speaks each stage, or each link, as it comes.
    let label = interact(ui, rect, Sense::hover());
    label.widget_info(|| {
        let whole =
            [talk.title.as_str()].into_iter().chain(talk.standing.as_deref()).chain(talk.lines());
        let spoken = in_focus
            .map_or_else(|| Vec::from_iter(whole).join("\n"), |at| talk.lines()[at].to_owned());
        WidgetInfo::labeled(Widget::Label, true, spoken)
    });
    ui.ctx().accesskit_node_builder(label.id, |node| node.set_live(Live::Polite));
    let showing = (in_focus, rect.size());
    let has_moved = ui
        .data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(label.id), showing))
        != showing;
    let area = scroll_area_for(ui, (&talk.title, talk.lines().first(), &talk.standing));
    area.min_scrolled_height(0.0).show(ui, |ui| {
        crate::keys::scroll_by_page(ui, rect.height());
        for (at, spans) in blocks(talk, form) {
            let block = Block {
                talk,
                at,
                form,
                is_in_focus: in_focus == Some(at),
                corner: if at == 0 { corner } else { 0.0 },
            };
            let place = named(ui, &at.to_string(), |ui| block.show(ui, view, spans));
            if block.is_in_focus && has_moved {
                ui.scroll_to_rect(
                    place,
                    Some(if followed.is_some() { Align::Center } else { Align::Min }),
                );
            }
        }
        for (label, input) in links {
            let button = Button::new(label).emphasis(Emphasis::Link);
            let place = strip(ui, Metrics::of(ui).control(32.0));
            let place = place.with_max_x(place.left() + button.width(ui).min(place.width()));
            if named(ui, label, |ui| button.show(ui, place)) {
                view.send(input.clone());
            }
        }
    });
}

/// The spans of each paragraph that shows, with its place. Where room is short, running text runs on.
fn blocks(talk: &Talk, form: Form) -> Vec<(usize, Vec<Span>)> {
    let runs_on = |at: usize| matches!(talk.paragraphs[at].role, Role::Plain | Role::Sequel);
    let mut blocks: Vec<(usize, Vec<Span>)> = Vec::new();
    for (at, Paragraph { sentence, role }) in talk.paragraphs.iter().enumerate() {
        match blocks.last_mut() {
            _ if *role == Role::Aside && form == Form::Strip => {}
            Some((last, spans)) if form == Form::Sheet && runs_on(*last) && runs_on(at) => {
                // Chinese has no space between sentences.
                let ends_in_latin =
                    spans.last().is_some_and(|span| span.text.ends_with(|it: char| it.is_ascii()));
                spans.extend(ends_in_latin.then(|| Span { text: " ".to_owned(), mention: None }));
                spans.extend(sentence.spans.iter().cloned());
            }
            _ => blocks.push((at, sentence.spans.clone())),
        }
    }
    blocks
}

struct Block<'a> {
    talk: &'a Talk,
    at: usize,
    form: Form,
    is_in_focus: bool,
    corner: f32,
}

impl Block<'_> {
    fn look(&self, ui: &Ui, view: &View<'_>) -> (FontId, Color32) {
        let (size, palette) = (Metrics::of(ui).text_size(self.form.text_size(ui)), view.palette);
        match (self.talk.tone, &self.talk.paragraphs[self.at].role) {
            (Tone::Right, _) if self.at == 0 => (fonts::semibold(size + 1.0), palette.pattern),
            (Tone::Wrong, _) if self.at == 0 => (fonts::semibold(size), palette.conflict),
            (_, Role::Lead) => (fonts::semibold(size + 1.5), palette.ink),
            (_, Role::Heading) => (fonts::semibold(size), palette.accent),
            (_, Role::Group(_) | Role::Chosen) => (fonts::medium(size), palette.ink),
            (_, Role::Item(_)) => (fonts::regular(size), palette.accent),
            (_, Role::Aside) => (fonts::regular(size), palette.muted),
            (_, Role::Plain | Role::Sequel | Role::Proof) => (fonts::regular(size), palette.ink),
        }
    }

    fn show(&self, ui: &mut Ui, view: &mut View<'_>, mut spans: Vec<Span>) -> Rect {
        let (Paragraph { sentence, role }, (font, ink)) =
            (&self.talk.paragraphs[self.at], self.look(ui, view));
        let spaces = sentence.named.len() - sentence.named.trim_start().len();
        spans.iter_mut().take(1).for_each(|first| first.text = first.text.trim_start().to_owned());
        let input =
            if let Role::Group(input) | Role::Item(input) = role { Some(input) } else { None };
        let indent = MARGIN
            + if matches!(role, Role::Group(_)) {
                18.0
            } else {
                spaces.min(DEEPEST_INDENT) as f32 * INDENT
            };
        let phrases = Phrases::new(
            ui,
            &spans,
            &font,
            ink,
            ui.available_width() - indent - MARGIN - self.corner,
        );
        let spacing = match (self.form, role) {
            (Form::Strip, _) => 0.0,
            (Form::Sheet, _) | (_, Role::Lead | Role::Proof) => 4.0,
            _ => font.size * 0.6,
        };
        let least = if input.is_some() { Metrics::of(ui).control(0.0) } else { self.corner };
        let place = strip(ui, (phrases.height() + spacing).max(least));
        if let Some(input) = input {
            let response = pressable(
                ui,
                place.with_max_x(place.right() - self.corner),
                Color32::TRANSPARENT,
                true,
            );
            response.widget_info(|| WidgetInfo::labeled(Widget::Button, true, &sentence.named));
            if response.clicked() {
                view.send(input.clone());
            }
        }
        if matches!(role, Role::Group(_)) {
            let next = self.talk.paragraphs.get(self.at + 1);
            let is_unfolded = next.is_some_and(|it| !matches!(it.role, Role::Group(_)));
            icons::chevron(
                ui.painter(),
                place.left_center() + vec2(10.0, 0.0),
                f32::from(u8::from(is_unfolded)),
                view.palette.muted,
            );
        }
        if self.is_in_focus {
            ui.painter().rect_filled(place, 6, view.palette.hint_tint);
        }
        if ui.is_rect_visible(place) {
            let corner = place.min + vec2(indent, (place.height() - phrases.height()) / 2.0);
            phrases.paint(ui, corner, ink);
        }
        place
    }
}
