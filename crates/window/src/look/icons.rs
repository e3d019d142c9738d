//! Icons, drawn as shapes so that they are sharp at any size.

use egui::emath::Rot2;
use egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};
use ninefold_icon::LOGO;

use super::Palette;
use crate::cut::Cut;

#[derive(Clone, Copy)]
pub(crate) enum Icon {
    Bin,
    Cross,
    Dots,
    File,
    First,
    Folder,
    Hourglass,
    Last,
    Left,
    Menu,
    Pause,
    Play,
    Question,
    Right,
    Rubber,
    Tick,
    Warning,
}

/// Part of an icon, in a square from -1 to 1.
enum IconPart {
    Line(&'static [(f32, f32)]),
    Outline(&'static [(f32, f32)]),
    Solid(&'static [(f32, f32)]),
    /// A place, and a radius in line widths.
    Dot(f32, f32, f32),
    Ring,
}

impl Icon {
    #[rustfmt::skip]
    fn parts(self) -> &'static [IconPart] {
        use IconPart::{Dot, Line, Outline, Ring, Solid};
        match self {
            Self::Bin => &[
                Line(&[(-0.85, -0.55), (0.85, -0.55)]), Line(&[(-0.3, -0.55), (-0.3, -0.9), (0.3, -0.9), (0.3, -0.55)]),
                Line(&[(-0.62, -0.55), (-0.5, 0.9), (0.5, 0.9), (0.62, -0.55)]),
            ],
            Self::Cross => &[Line(&[(-0.6, -0.6), (0.6, 0.6)]), Line(&[(0.6, -0.6), (-0.6, 0.6)])],
            Self::Dots => &[Dot(-0.75, 0.0, 1.1), Dot(0.0, 0.0, 1.1), Dot(0.75, 0.0, 1.1)],
            Self::File => &[Outline(&[(-0.7, -0.95), (0.2, -0.95), (0.7, -0.45), (0.7, 0.95), (-0.7, 0.95)])],
            Self::First => &[Line(&[(-0.6, -0.7), (-0.6, 0.7)]), Line(&[(0.6, -0.7), (-0.1, 0.0), (0.6, 0.7)])],
            Self::Folder => &[
                Outline(&[(-1.0, -0.75), (-0.3, -0.75), (0.0, -0.4), (1.0, -0.4), (1.0, 0.75), (-1.0, 0.75)]),
            ],
            Self::Hourglass => &[Outline(&[(-0.6, -0.9), (0.6, -0.9), (0.55, -0.5), (0.12, 0.0), (0.55, 0.5),
                (0.6, 0.9), (-0.6, 0.9), (-0.55, 0.5), (-0.12, 0.0), (-0.55, -0.5)])],
            Self::Last => &[Line(&[(0.6, -0.7), (0.6, 0.7)]), Line(&[(-0.6, -0.7), (0.1, 0.0), (-0.6, 0.7)])],
            Self::Left => &[Line(&[(0.3, -0.7), (-0.4, 0.0), (0.3, 0.7)])],
            Self::Menu => &[
                Line(&[(-0.95, -0.7), (0.95, -0.7)]),
                Line(&[(-0.95, 0.0), (0.95, 0.0)]),
                Line(&[(-0.95, 0.7), (0.95, 0.7)]),
            ],
            Self::Pause => &[
                Solid(&[(-0.6, -0.75), (-0.2, -0.75), (-0.2, 0.75), (-0.6, 0.75)]),
                Solid(&[(0.2, -0.75), (0.6, -0.75), (0.6, 0.75), (0.2, 0.75)]),
            ],
            Self::Play => &[Solid(&[(-0.55, -0.85), (0.95, 0.0), (-0.55, 0.85)])],
            Self::Question => &[
                Ring,
                Line(&[(-0.3, -0.22), (-0.22, -0.44), (0.0, -0.52), (0.22, -0.44), (0.3, -0.24), (0.2, -0.06),
                    (0.0, 0.06), (0.0, 0.24)]),
                Dot(0.0, 0.52, 0.7),
            ],
            Self::Right => &[Line(&[(-0.3, -0.7), (0.4, 0.0), (-0.3, 0.7)])],
            Self::Rubber => &[
                Outline(&[(-1.0, 0.25), (0.2, -0.95), (1.0, -0.15), (0.0, 0.85), (-0.4, 0.85)]),
                Line(&[(-0.45, -0.3), (0.35, 0.5)]),
            ],
            Self::Tick => &[Line(&[(-0.8, 0.05), (-0.25, 0.6), (0.85, -0.55)])],
            Self::Warning => &[Line(&[(0.0, -0.85), (0.0, 0.3)]), Dot(0.0, 0.75, 0.8)],
        }
    }

    /// Paints it in a square that reaches `radius` from the centre.
    pub(crate) fn paint(self, painter: &Painter, centre: Pos2, radius: f32, colour: Color32) {
        let stroke = Stroke::new((radius * 0.17).max(1.5), colour);
        let at = |&(x, y): &(f32, f32)| centre + vec2(x, y) * radius;
        let path = |points: &[(f32, f32)]| points.iter().map(at).collect();
        painter.extend(self.parts().iter().map(|part| match *part {
            IconPart::Line(points) => Shape::line(path(points), stroke),
            IconPart::Outline(points) => Shape::closed_line(path(points), stroke),
            IconPart::Solid(points) => Shape::convex_polygon(path(points), colour, Stroke::NONE),
            IconPart::Dot(x, y, size) => {
                Shape::circle_filled(at(&(x, y)), stroke.width * size, colour)
            }
            IconPart::Ring => Shape::circle_stroke(centre, radius, stroke),
        }));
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
