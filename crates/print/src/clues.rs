//! The clues of a variant.

use kurbo::{BezPath, Circle, Point, Rect, Shape, Vec2};
use ninefold_rules::{self as rules, Figure, Stroke};

use crate::lettering::{Typesetter, Weight};
use crate::page::{Anchor, Ink, Mark, Page, Text};

/// How far a curve may stray, in points.
const TOLERANCE: f64 = 0.01;
/// From the middle of a figure down to its baseline, in ems.
const HALF_FIGURE: f64 = 0.365;

/// Draws strokes on a board whose first cell is this square.
pub(crate) fn draw<'a>(
    page: &mut Page,
    setter: &mut Typesetter,
    strokes: impl Iterator<Item = &'a Stroke>,
    first_cell: Rect,
) {
    let length = |cells: f32| f64::from(cells) * first_cell.width();
    let point = |it: &rules::Point| first_cell.origin() + Vec2::new(length(it.x), length(it.y));
    let circle = |at, radius: f32| Circle::new(point(at), length(radius)).to_path(TOLERANCE);
    for stroke in strokes {
        let ink = ink_of(stroke.ink);
        let mark = match &stroke.figure {
            Figure::Line(points, width) => {
                Mark::Round(through(points.iter().map(point)), length(*width), ink)
            }
            Figure::Disc(at, radius) => Mark::Fill(circle(at, *radius), ink),
            Figure::Circle(at, radius, width) => {
                Mark::Round(circle(at, *radius), length(*width), ink)
            }
            Figure::Rectangle(from, to) => {
                Mark::Fill(Rect::from_points(point(from), point(to)).to_path(0.0), ink)
            }
            Figure::Text(text, at, size) => {
                let (line, size) = (setter.set(text, Weight::Bold), length(*size));
                let at = point(at) + Vec2::new(0.0, size * HALF_FIGURE);
                Mark::Text(Text { line, at, anchor: Anchor::Middle, size, ink })
            }
        };
        // A killer has a thousand dashes, and shaded cells that are filled one by one show seams.
        match (page.marks.last_mut(), mark) {
            (Some(Mark::Round(last, pen, last_ink)), Mark::Round(path, width, _))
                if (*pen, *last_ink) == (width, ink) =>
            {
                last.extend(path)
            }
            (Some(Mark::Fill(last, last_ink)), Mark::Fill(path, _)) if *last_ink == ink => {
                last.extend(path)
            }
            (_, mark) => page.marks.push(mark),
        }
    }
}

fn through(mut points: impl Iterator<Item = Point>) -> BezPath {
    let mut path = BezPath::new();
    points.next().into_iter().for_each(|first| path.move_to(first));
    points.for_each(|next| path.line_to(next));
    path
}

/// Wide shapes are pale, so that a pencil shows on them.
fn ink_of(ink: rules::Ink) -> Ink {
    match ink {
        rules::Ink::Paper => Ink::WHITE,
        rules::Ink::Strong => Ink::BLACK,
        rules::Ink::Medium => Ink([60; 3]),
        rules::Ink::Grey => Ink([205; 3]),
        rules::Ink::Tint => Ink([228; 3]),
        rules::Ink::Green => Ink([0x9C, 0xD8, 0xAC]),
        rules::Ink::Purple => Ink([0xD6, 0xB4, 0xEE]),
        rules::Ink::Blue => Ink([0x8F, 0xBC, 0xEA]),
    }
}
