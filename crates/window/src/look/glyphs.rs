//! Digits as the player has chosen to see them: figures, or shapes.

use std::f32::consts::{PI, TAU};
use std::sync::Arc;

use egui::{Color32, FontId, Galley, Mesh, Painter, Pos2, Shape, Stroke, Vec2, vec2};
use ninefold_grid::{Digit, Size};
use ninefold_text::Symbols;

use super::Palette;

/// Every digit in one font, laid out once a frame: a full 16×16 shows four thousand of them.
pub(crate) enum Glyphs {
    Figures {
        galleys: Vec<Arc<Galley>>,
        /// From the top of the line to the middle of a figure's ink.
        middle: f32,
    },
    Shapes {
        radius: f32,
        /// Shapes tell a given from an entry by their filling, as figures do by their weight.
        is_solid: bool,
    },
}

impl Glyphs {
    pub(crate) fn new(painter: &Painter, size: Size, symbols: Symbols, font: &FontId) -> Self {
        if symbols == Symbols::Shapes {
            return Self::Shapes { radius: font.size * 0.5, is_solid: true };
        }
        // Two figures must fit where one did.
        let scale = if symbols == Symbols::Numbers { 0.82 } else { 1.0 };
        let font = FontId::new((font.size * scale).round(), font.family.clone());
        let lay_out =
            |digit| painter.layout_no_wrap(symbols.of(digit), font.clone(), Color32::PLACEHOLDER);
        let galleys: Vec<Arc<Galley>> = size.digits().iter().map(lay_out).collect();
        Self::Figures { middle: galleys[0].mesh_bounds.center().y, galleys }
    }

    pub(crate) fn hollow(self) -> Self {
        match self {
            Self::Shapes { radius, .. } => Self::Shapes { radius, is_solid: false },
            figures => figures,
        }
    }

    /// The colour of a digit that nothing singles out: a shape has its own.
    pub(crate) fn plain(&self, digit: Digit, colour: Color32, palette: &Palette) -> Color32 {
        match self {
            Self::Shapes { .. } => palette.shapes[digit.index() % palette.shapes.len()],
            Self::Figures { .. } => colour,
        }
    }

    pub(crate) fn shape(&self, digit: Digit, centre: Pos2, colour: Color32) -> Shape {
        match *self {
            Self::Figures { ref galleys, middle } => {
                let galley = &galleys[digit.index()];
                Shape::galley(
                    centre - vec2(galley.size().x / 2.0, middle),
                    Arc::clone(galley),
                    colour,
                )
            }
            Self::Shapes { radius, is_solid } => {
                let points: Vec<Pos2> =
                    outline(digit).into_iter().map(|it| centre + it * radius).collect();
                let filling =
                    fan(centre, &points, colour.gamma_multiply(if is_solid { 1.0 } else { 0.16 }));
                let width = if is_solid { 1.0 } else { (radius * 0.13).max(1.2) };
                Shape::Vec(vec![
                    filling.into(),
                    Shape::closed_line(points, Stroke::new(width, colour)),
                ])
            }
        }
    }
}

/// In the order of [`Symbols::SHAPES`], and sized to look equally heavy.
fn outline(digit: Digit) -> Vec<Vec2> {
    let round = |corners: u8, point: &dyn Fn(f32, u8) -> Vec2| -> Vec<Vec2> {
        (0..corners)
            .map(|corner| point(TAU * f32::from(corner) / f32::from(corners), corner))
            .collect()
    };
    let upright = |angle: f32| Vec2::angled(angle - PI / 2.0);
    match digit.index() {
        0 => round(40, &|angle, _| upright(angle) * 0.92),
        1 => round(3, &|angle, _| upright(angle) * 1.16 + vec2(0.0, 0.24)),
        2 => round(4, &|angle, _| upright(angle + PI / 4.0) * 1.16),
        3 => round(10, &|angle, corner| {
            upright(angle) * if corner % 2 == 0 { 1.12 } else { 0.52 } + vec2(0.0, 0.08)
        }),
        4 => round(36, &|angle, _| heart(angle + 0.04)),
        _ => round(4, &|angle, _| upright(angle) * vec2(0.86, 1.1)),
    }
}

fn heart(turn: f32) -> Vec2 {
    let height = [13.0, -5.0, -2.0, -1.0].into_iter().zip(1_u8..);
    let height: f32 = height.map(|(weight, wave)| weight * (turn * f32::from(wave)).cos()).sum();
    vec2(turn.sin().powi(3), -height / 16.0 - 0.14)
}

/// egui fills only convex outlines, but each of ours can be seen whole from its middle.
fn fan(middle: Pos2, points: &[Pos2], colour: Color32) -> Mesh {
    let (mut mesh, count) = (Mesh::default(), points.len() as u32);
    [middle].iter().chain(points).for_each(|&point| mesh.colored_vertex(point, colour));
    (0..count).for_each(|corner| mesh.add_triangle(0, 1 + corner, 1 + (corner + 1) % count));
    mesh
}
