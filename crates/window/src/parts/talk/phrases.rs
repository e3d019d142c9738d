//! Running text whose phrases have the colour and the shape of the cells that they point at.

use std::sync::Arc;

use egui::text::TextWrapping;
use egui::{Align, Color32, FontId, Galley, Pos2, Rect, Ui, Vec2, vec2};
use ninefold_text::{Look, Mention, Span};

use crate::look::{Palette, badges, fonts};
use crate::parts::board;
use crate::widgets::{format, wrapped};

/// No-break spaces, which keep room for the shape and keep it on the line of its phrase.
const ROOM_FOR_SHAPE: &str = "\u{A0}\u{A0}\u{A0}\u{A0}";

pub(super) struct Phrases {
    galley: Arc<Galley>,
    font_size: f32,
    /// For each pointing phrase, its place on each line that it is on.
    pointing: Vec<(Mention, Vec<Rect>)>,
}

impl Phrases {
    pub(super) fn new(ui: &Ui, spans: &[Span], font: &FontId, ink: Color32, width: f32) -> Self {
        let palette = Palette::in_use(ui);
        let section = |span: &Span| match span.mention.map(|it| it.look) {
            None | Some(Look::Area) => (span.text.clone(), format(font.clone(), ink)),
            Some(look) => (
                format!("{ROOM_FOR_SHAPE}{}", span.text),
                format(fonts::medium(font.size), palette.colour_of(look)),
            ),
        };
        let mut sections: Vec<_> = spans.iter().map(section).collect();
        let galley = wrapped(ui, &mut sections, TextWrapping::wrap_at_width(width), Align::Min);
        // A line end has no glyph.
        let mut owners = sections
            .iter()
            .enumerate()
            .flat_map(|(rank, (text, _))| text.chars().filter(|&it| it != '\n').map(move |_| rank));
        let mut places = vec![Vec::new(); spans.len()];
        for row in &galley.rows {
            let glyphs: Vec<_> = row.glyphs.iter().zip(&mut owners).collect();
            for run in glyphs.chunk_by(|one, next| one.1 == next.1) {
                let ((first, rank), (last, _)) = (run[0], run[run.len() - 1]);
                let across = row.pos.x + first.pos.x..=row.pos.x + last.max_x();
                places[rank].push(Rect::from_x_y_ranges(across, row.rect().y_range()));
            }
        }
        let pointing =
            spans.iter().zip(places).filter_map(|(span, places)| Some((span.mention?, places)));
        Self { galley, font_size: font.size, pointing: pointing.collect() }
    }

    pub(super) fn height(&self) -> f32 {
        self.galley.size().y
    }

    /// A phrase under the pointer lights its cells.
    pub(super) fn paint(self, ui: &Ui, corner: Pos2, ink: Color32) {
        let palette = Palette::in_use(ui);
        for (Mention { look, cells }, places) in self.pointing {
            for (rank, place) in places.into_iter().enumerate() {
                let ground = place.translate(corner.to_vec2() - Vec2::Y).expand2(vec2(1.5, -0.5));
                ui.painter().rect_filled(ground, 5, palette.tint_of(look));
                if rank == 0 && look != Look::Area {
                    let centre = ground.left_center() + vec2(self.font_size * 0.6, 0.0);
                    badges::paint_sample(
                        ui.painter(),
                        look,
                        centre,
                        self.font_size * 0.32,
                        palette,
                    );
                }
                if ui.rect_contains_pointer(ground) {
                    board::light(ui, cells, palette.colour_of(look));
                }
            }
        }
        ui.painter().galley(corner, self.galley, ink);
    }
}
