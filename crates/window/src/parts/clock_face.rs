//! The analog face.

use std::f32::consts::TAU;
use std::time::Duration;

use egui::{Color32, Mesh, Painter, Pos2, Stroke, Vec2};

use crate::look::Palette;

/// Shows the minutes of a time as a wedge and a hand, and its seconds as a thinner hand.
pub(super) fn paint(
    painter: &Painter,
    centre: Pos2,
    radius: f32,
    time: Duration,
    palette: &Palette,
    accent: Color32,
) {
    let at = |turns: f32, reach: f32| centre + Vec2::angled((turns - 0.25) * TAU) * radius * reach;
    let (hours, minutes) =
        (time.as_secs_f32() / 3600.0, (time.as_secs_f64() / 60.0).fract() as f32);
    let whole_hours_tint = accent.gamma_multiply(if hours >= 1.0 { 0.14 } else { 0.0 });
    painter.circle(
        centre,
        radius,
        palette.control.blend(whole_hours_tint),
        Stroke::new(1.0, palette.edge),
    );

    const WEDGE_STEPS: u32 = 60;
    let mut wedge = Mesh::default();
    let tint = accent.gamma_multiply(0.26);
    wedge.colored_vertex(centre, tint);
    for step in 0..=WEDGE_STEPS {
        wedge.colored_vertex(at(hours.fract() * step as f32 / WEDGE_STEPS as f32, 1.0), tint);
    }
    (1..=WEDGE_STEPS).for_each(|step| wedge.add_triangle(0, step, step + 1));
    painter.add(wedge);

    let is_small = radius < 32.0;
    for mark in 0..60_u8 {
        let turns = f32::from(mark) / 60.0;
        if mark % 5 == 0 {
            painter.line_segment(
                [at(turns, 0.82), at(turns, 0.95)],
                Stroke::new(if is_small { 1.0 } else { 1.6 }, palette.ink),
            );
        } else if !is_small {
            painter
                .line_segment([at(turns, 0.9), at(turns, 0.95)], Stroke::new(0.8, palette.muted));
        }
    }
    let width = (radius * 0.055).max(1.8);
    painter.line_segment([centre, at(hours, 0.66)], Stroke::new(width, palette.ink));
    painter.circle_filled(at(hours, 0.66), width / 2.0, palette.ink);
    painter.line_segment(
        [at(minutes, -0.16), at(minutes, 0.84)],
        Stroke::new((width * 0.45).max(1.0), accent),
    );
    painter.circle_filled(centre, width * 1.2, palette.ink);
}
