//! The background: slow water, with a new ring from each entry.

use std::f32::consts::{PI, TAU};

use egui::{Color32, Mesh, Painter, Pos2, Rect, Vec2, vec2};
use ninefold_game::Event;

use super::board::geometry::Geometry;
use crate::motion::{EFFECT_SECONDS, Motion};
use crate::view::View;

/// Where rings rise, as fractions of the window, and the seconds that each takes to fade.
const SPRINGS: [(Vec2, f64); 3] =
    [(vec2(0.11, 0.86), 26.0), (vec2(0.88, 0.04), 31.0), (vec2(0.30, -0.06), 43.0)];
const RINGS_PER_SPRING: u8 = 7;

pub(crate) fn paint(
    painter: &Painter,
    window: Rect,
    board: Rect,
    view: &View<'_>,
    motion: &Motion,
) {
    let ripple = view.palette.ripple;
    let mut mesh = gradient(window, view.palette.background);
    let reach = window.size().length() * 0.3;
    for (place, period) in SPRINGS {
        for ring in 0..RINGS_PER_SPRING {
            let age = (motion.seconds() / period + f64::from(ring) / f64::from(RINGS_PER_SPRING))
                .fract() as f32;
            let strength = (age.sqrt() * PI).sin();
            add_ring(
                &mut mesh,
                window.lerp_inside(place),
                reach * age,
                10.0 + 12.0 * age,
                ripple.gamma_multiply(strength),
            );
        }
    }
    let geometry = Geometry::new(board, view.session.board().rules(), painter.pixels_per_point());
    for (event, seconds) in motion.events() {
        let Event::Entered(cell) = event else { continue };
        let age = seconds / EFFECT_SECONDS;
        let radius = reach * 2.2 * (1.0 - (1.0 - age).powi(2));
        for (lag, strength) in [(0.0, 2.2), (44.0, 1.1)] {
            add_ring(
                &mut mesh,
                geometry.cell(cell).center(),
                radius - lag,
                16.0,
                ripple.gamma_multiply(strength * (1.0 - age)),
            );
        }
    }
    painter.add(mesh);
}

fn gradient(rect: Rect, [first, last]: [Color32; 2]) -> Mesh {
    let middle = first.lerp_to_gamma(last, 0.5);
    let mut mesh = Mesh::default();
    for (corner, colour) in [
        (rect.left_top(), first),
        (rect.right_top(), middle),
        (rect.left_bottom(), middle),
        (rect.right_bottom(), last),
    ] {
        mesh.colored_vertex(corner, colour);
    }
    mesh.add_triangle(0, 1, 2);
    mesh.add_triangle(1, 2, 3);
    mesh
}

/// A crest that fades to nothing on both sides: three circles of points, joined into two bands.
fn add_ring(mesh: &mut Mesh, centre: Pos2, radius: f32, half_width: f32, colour: Color32) {
    const SPOKES: u32 = 96;
    let first = mesh.vertices.len() as u32;
    for spoke in 0..SPOKES {
        let direction = Vec2::angled(TAU * spoke as f32 / SPOKES as f32);
        for (offset, colour) in [
            (-half_width, Color32::TRANSPARENT),
            (0.0, colour),
            (half_width * 0.6, Color32::TRANSPARENT),
        ] {
            mesh.colored_vertex(centre + direction * (radius + offset).max(0.0), colour);
        }
        let (here, next) = (first + spoke * 3, first + (spoke + 1) % SPOKES * 3);
        for band in 0..2 {
            mesh.add_triangle(here + band, here + band + 1, next + band);
            mesh.add_triangle(here + band + 1, next + band, next + band + 1);
        }
    }
}
