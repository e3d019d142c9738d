//! Icons, drawn as shapes so that they are sharp at any size.

use egui::emath::Rot2;
use egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};

use super::Palette;
use crate::cut::Cut;

/// Which of the nine squares of the logo are filled.
pub(crate) const LOGO: [bool; 9] = [true, false, false, false, true, true, false, true, false];

#[derive(Clone, Copy)]
pub(crate) enum Icon {
    Menu,
    Sliders,
    Question,
    Play,
    Tick,
    Hourglass,
    Warning,
    Folder,
    File,
}

impl Icon {
    /// Paints it in a square that reaches `radius` from the centre.
    pub(crate) fn paint(self, painter: &Painter, centre: Pos2, radius: f32, colour: Color32) {
        let stroke = Stroke::new((radius * 0.17).max(1.5), colour);
        let at = |&(x, y): &(f32, f32)| centre + vec2(x, y) * radius;
        let line = |points: &[(f32, f32)]| painter.line(points.iter().map(at).collect(), stroke);
        let outline = |points: &[(f32, f32)]| {
            painter.add(Shape::closed_line(points.iter().map(at).collect(), stroke))
        };
        let dot = |point: (f32, f32), size: f32| {
            painter.circle_filled(at(&point), stroke.width * size, colour)
        };
        match self {
            Self::Menu => {
                for y in [-0.65, 0.0, 0.65] {
                    line(&[(-0.9, y), (0.9, y)]);
                }
            }
            Self::Sliders => {
                for (knob, y) in [(-0.35, -0.45), (0.35, 0.45)] {
                    line(&[(-0.9, y), (0.9, y)]);
                    dot((knob, y), 1.9);
                }
            }
            Self::Question => {
                painter.circle_stroke(centre, radius, stroke);
                line(&[
                    (-0.3, -0.22),
                    (-0.22, -0.44),
                    (0.0, -0.52),
                    (0.22, -0.44),
                    (0.3, -0.24),
                    (0.2, -0.06),
                    (0.0, 0.06),
                    (0.0, 0.24),
                ]);
                dot((0.0, 0.52), 0.7);
            }
            Self::Play => {
                let corners = [(-0.55, -0.85), (0.95, 0.0), (-0.55, 0.85)];
                painter.add(Shape::convex_polygon(
                    corners.iter().map(at).collect(),
                    colour,
                    Stroke::NONE,
                ));
            }
            Self::Tick => drop(line(&[(-0.8, 0.05), (-0.25, 0.6), (0.85, -0.55)])),
            Self::Hourglass => {
                outline(&[
                    (-0.6, -0.9),
                    (0.6, -0.9),
                    (0.55, -0.5),
                    (0.12, 0.0),
                    (0.55, 0.5),
                    (0.6, 0.9),
                    (-0.6, 0.9),
                    (-0.55, 0.5),
                    (-0.12, 0.0),
                    (-0.55, -0.5),
                ]);
            }
            Self::Warning => {
                line(&[(0.0, -0.85), (0.0, 0.3)]);
                dot((0.0, 0.75), 0.8);
            }
            Self::Folder => drop(outline(&[
                (-1.0, -0.75),
                (-0.3, -0.75),
                (0.0, -0.4),
                (1.0, -0.4),
                (1.0, 0.75),
                (-1.0, 0.75),
            ])),
            Self::File => drop(outline(&[
                (-0.7, -0.95),
                (0.2, -0.95),
                (0.7, -0.45),
                (0.7, 0.95),
                (-0.7, 0.95),
            ])),
        }
    }
}

/// Points down at 0 and up at 1.
pub(crate) fn chevron(painter: &Painter, centre: Pos2, turn: f32, colour: Color32) {
    let rotation = Rot2::from_angle(turn * std::f32::consts::PI);
    let points = [vec2(-5.5, -2.75), vec2(0.0, 2.75), vec2(5.5, -2.75)]
        .map(|offset| centre + rotation * offset);
    painter.line(points.to_vec(), Stroke::new(1.7, colour));
}

pub(crate) fn logo(painter: &Painter, centre: Pos2, side: f32, palette: &Palette) {
    let squares = Rect::from_center_size(centre, Vec2::splat(side)).tiles(3, 3, side / 14.0);
    for (square, is_filled) in squares.zip(LOGO) {
        let colour = if is_filled { palette.accent } else { palette.thin_line };
        painter.rect(square, 2, colour, Stroke::NONE, StrokeKind::Inside);
    }
}
