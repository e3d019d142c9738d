//! The shapes that tell one part of a pattern from another, on the board and in the coach's words.

use egui::{Color32, Painter, Pos2, Shape, Stroke, Vec2, vec2};
use ninefold_game::Brush;
use ninefold_text::{Badge, Look};

use super::Palette;
use super::icons::Icon;

pub(crate) fn shape(
    badge: Badge,
    place: Pos2,
    radius: f32,
    fill: Color32,
    stroke: Stroke,
) -> Shape {
    let corners: &[(f32, f32)] = match badge {
        Badge::GreenCircle => {
            return egui::epaint::CircleShape { center: place, radius, fill, stroke }.into();
        }
        Badge::PurpleSquare => &[(-0.88, -0.88), (0.88, -0.88), (0.88, 0.88), (-0.88, 0.88)],
        Badge::OrangeDiamond => &[(0.0, -1.25), (1.2, 0.0), (0.0, 1.25), (-1.2, 0.0)],
        Badge::BlueShield => &[(-0.95, -0.9), (0.95, -0.9), (0.85, 0.4), (0.0, 1.25), (-0.85, 0.4)],
    };
    Shape::convex_polygon(
        corners.iter().map(|&it| place + Vec2::from(it) * radius).collect(),
        fill,
        stroke,
    )
}

/// The mark that the board has on the candidates of this look, with no digit in it.
pub(crate) fn paint_sample(
    painter: &Painter,
    look: Look,
    place: Pos2,
    radius: f32,
    palette: &Palette,
) {
    let colour = palette.colour_of(look);
    let (stroke, reach) = (Stroke::new(1.3, colour), vec2(0.9, -0.9) * radius);
    match look {
        Look::Part(badge) => _ = painter.add(shape(badge, place, radius, colour, Stroke::NONE)),
        Look::Struck => {
            painter.circle_stroke(place, radius, stroke);
            painter.line_segment([place - reach, place + reach], stroke);
        }
        Look::Placed => {
            painter.circle_stroke(place, radius, stroke);
            painter.circle_filled(place, radius * 0.55, colour);
        }
        Look::Area => {}
    }
}

/// What stands for a brush on its button and in Help.
pub(crate) fn paint_brush(painter: &Painter, brush: Brush, place: Pos2, palette: &Palette) {
    let ends = [-1.0, 1.0].map(|way| place + vec2(9.0, -6.0) * way);
    match brush {
        Brush::Colour(badge) => paint_sample(painter, Look::Part(badge), place, 7.5, palette),
        Brush::Rubber => Icon::Rubber.paint(painter, place, 9.0, palette.ink),
        Brush::Strong | Brush::Weak => {
            painter.extend(drawn_link(ends.to_vec(), brush == Brush::Strong, 2.2, palette))
        }
    }
}

/// A link of the player's own. It has no arrowhead, since it holds both ways.
pub(crate) fn drawn_link(
    path: Vec<Pos2>,
    is_strong: bool,
    width: f32,
    palette: &Palette,
) -> Vec<Shape> {
    match is_strong {
        true => vec![Shape::line(path, Stroke::new(width, palette.accent))],
        false => {
            Shape::dashed_line(&path, Stroke::new(width, palette.leap), width * 2.4, width * 1.6)
        }
    }
}
