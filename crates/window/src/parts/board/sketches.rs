//! What the player has drawn on candidates.

use egui::{Color32, Stroke};
use ninefold_game::{Candidate, Sketch};
use ninefold_text::Look;

use super::Painting;
use crate::look::{badges, fonts};

impl Painting<'_> {
    pub(super) fn sketches(&self) {
        if self.sketches.is_empty() && self.pen.anchor.is_none() {
            return;
        }
        let (palette, glyphs) = (self.palette, self.glyphs(fonts::semibold(self.note_size())));
        let ring = |end: &Candidate, stroke: Stroke, fill: Color32, grown: f32| {
            self.painter.circle(self.place(end), self.ring_radius() + grown, fill, stroke);
        };
        let mut ends = Vec::new();
        for &(from, sketch) in &self.sketches {
            if let Sketch::Link { to, is_strong } = sketch {
                let path = self.curve(self.place(&from), self.place(&to));
                self.painter.extend(badges::drawn_link(
                    path,
                    is_strong,
                    self.link_width(),
                    palette,
                ));
                ends.extend([from, to]);
            }
        }
        for end in &ends {
            ring(end, Stroke::new(1.0, palette.accent), palette.card, 0.0);
            self.painter.add(glyphs.shape(end.digit, self.place(end), palette.ink));
        }
        for &(at, sketch) in &self.sketches {
            if let Sketch::Colour(badge) = sketch {
                self.badge(
                    badge,
                    self.place(&at),
                    palette.colour_of(Look::Part(badge)),
                    Stroke::NONE,
                );
                self.painter.add(glyphs.shape(at.digit, self.place(&at), palette.card));
            }
        }
        self.pen
            .anchor
            .iter()
            .for_each(|end| ring(end, Stroke::new(2.0, palette.accent), Color32::TRANSPARENT, 1.5));
    }
}
