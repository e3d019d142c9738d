//! The clues of a variant.

use egui::{Align2, Color32, Mesh, Pos2, Shape, Stroke, vec2};
use ninefold_rules::{Figure, Ink, Point};

use super::Painting;
use crate::look::{Palette, fonts};

/// A line that is thinner has no ends or corners to speak of.
const THIN_LINE: f32 = 2.5;

impl Painting<'_> {
    pub(super) fn clues(&self, is_over_grid: bool) {
        let (geometry, broken) = (self.geometry, &self.board.breaches().clues);
        let place = |at: &Point| geometry.grid.min + vec2(at.x, at.y) * geometry.pitch;
        let (mut shapes, mut crisp) = (Vec::new(), Mesh::default());
        for stroke in
            self.board.rules().strokes().iter().filter(|it| it.is_over_grid == is_over_grid)
        {
            let colour = colour_of(stroke.ink, broken.contains(&stroke.clue), self.palette);
            let upright = match &stroke.figure {
                Figure::Rectangle(from, to) => {
                    Some(geometry.on_pixels(place(from), place(to), 0.0))
                }
                &Figure::Line(ref ends, width)
                    if let [from, to] = &ends[..]
                        && ((from.x - to.x).abs().min((from.y - to.y).abs()) < 1e-4)
                        && width * geometry.pitch < THIN_LINE =>
                {
                    Some(geometry.on_pixels(place(from), place(to), width * geometry.pitch))
                }
                _ => None,
            };
            // A killer has a thousand dashes, which are sharper and cheaper as one mesh.
            if let Some(rect) = upright {
                crisp.add_colored_rect(rect, colour);
                continue;
            }
            shapes.extend((!crisp.is_empty()).then(|| Shape::mesh(std::mem::take(&mut crisp))));
            let length = |cells: &f32| (cells * geometry.pitch).max(1.0);
            match &stroke.figure {
                Figure::Line(points, width) => {
                    line(&mut shapes, points.iter().map(place).collect(), length(width), colour)
                }
                Figure::Disc(at, radius) => {
                    shapes.push(Shape::circle_filled(place(at), length(radius), colour))
                }
                // egui draws a circle's line outside its radius.
                Figure::Circle(at, radius, width) => {
                    shapes.push(Shape::circle_stroke(
                        place(at),
                        length(radius) - length(width) / 2.0,
                        (length(width), colour),
                    ));
                }
                Figure::Text(text, at, size) => {
                    let font = self.stepped(fonts::semibold(length(size).round()));
                    shapes.push(self.painter.fonts_mut(|all| {
                        Shape::text(all, place(at), Align2::CENTER_CENTER, text, font, colour)
                    }));
                }
                Figure::Rectangle(..) => {}
            }
        }
        self.painter
            .extend(shapes.into_iter().chain((!crisp.is_empty()).then(|| Shape::mesh(crisp))));
    }
}

fn line(shapes: &mut Vec<Shape>, points: Vec<Pos2>, width: f32, colour: Color32) {
    if width < THIN_LINE {
        return shapes.push(Shape::line(points, Stroke::new(width, colour)));
    }
    shapes.extend(
        points.windows(2).map(|pair| Shape::line_segment([pair[0], pair[1]], (width, colour))),
    );
    shapes.extend(points.iter().map(|&point| Shape::circle_filled(point, width / 2.0, colour)));
}

fn colour_of(ink: Ink, is_broken: bool, palette: &Palette) -> Color32 {
    let [grey, green, purple, blue] = palette.clues;
    match ink {
        Ink::Paper => palette.card,
        Ink::Tint => if is_broken { palette.conflict } else { palette.ink }.gamma_multiply(0.11),
        Ink::Strong | Ink::Medium if is_broken => palette.conflict,
        _ if is_broken => palette.card.lerp_to_gamma(palette.conflict, 0.3),
        Ink::Strong => palette.ink,
        Ink::Medium => palette.muted,
        Ink::Grey => grey,
        Ink::Green => green,
        Ink::Purple => purple,
        Ink::Blue => blue,
    }
}
