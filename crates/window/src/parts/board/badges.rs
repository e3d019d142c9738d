//! The colour and the shape that tell one part of a pattern from another.

use egui::{Color32, Pos2, Shape, Stroke, Vec2};
use ninefold_text::Badge;

use super::Painting;

impl Painting<'_> {
    pub(super) fn colour_of(&self, badge: Badge) -> Color32 {
        let [purple, orange, blue] = self.palette.parts;
        match badge {
            Badge::GreenCircle => self.palette.pattern,
            Badge::PurpleSquare => purple,
            Badge::OrangeDiamond => orange,
            Badge::BlueShield => blue,
        }
    }

    pub(super) fn badge(&self, badge: Badge, place: Pos2, fill: Color32, stroke: Stroke) {
        let radius = self.ring_radius();
        let corners: &[(f32, f32)] = match badge {
            Badge::GreenCircle => {
                self.painter.circle(place, radius, fill, stroke);
                return;
            }
            Badge::PurpleSquare => &[(-0.88, -0.88), (0.88, -0.88), (0.88, 0.88), (-0.88, 0.88)],
            Badge::OrangeDiamond => &[(0.0, -1.25), (1.2, 0.0), (0.0, 1.25), (-1.2, 0.0)],
            Badge::BlueShield => {
                &[(-0.95, -0.9), (0.95, -0.9), (0.85, 0.4), (0.0, 1.25), (-0.85, 0.4)]
            }
        };
        let corners = corners.iter().map(|&corner| place + Vec2::from(corner) * radius);
        self.painter.add(Shape::convex_polygon(corners.collect(), fill, stroke));
    }
}
