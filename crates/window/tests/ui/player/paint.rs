//! The grounds, rings and lines that the last frame painted.

use egui::epaint::{CircleShape, PathShape, RectShape};
use egui::{Color32, Pos2, Rect, Shape};

use super::{Place, Player};

impl Player {
    /// The colour behind whatever is written at this point.
    pub(crate) fn ground_at(&self, point: Pos2) -> Color32 {
        let grounds = self.shapes().filter_map(|shape| match shape {
            Shape::Rect(it) if it.fill.is_opaque() && it.rect.contains(point) => Some(it.fill),
            _ => None,
        });
        grounds.last().expect("a card")
    }

    pub(crate) fn ground(&self, place: Place) -> Color32 {
        self.ground_at(self.cell_rect(place).center())
    }

    pub(crate) fn tiles_within(&self, rect: Rect) -> Vec<&RectShape> {
        self.within(rect, |shape| if let Shape::Rect(it) = shape { Some(it) } else { None })
    }

    pub(crate) fn circles_within(&self, rect: Rect) -> Vec<&CircleShape> {
        let circles = self.shapes().filter_map(|shape| match shape {
            Shape::Circle(circle) if rect.contains(circle.center) => Some(circle),
            _ => None,
        });
        circles.collect()
    }

    /// The ends of each short straight line.
    pub(crate) fn strokes_within(&self, rect: Rect) -> Vec<[Pos2; 2]> {
        self.within(rect, |shape| match shape {
            Shape::LineSegment { points, .. } => Some(*points),
            _ => None,
        })
    }

    pub(crate) fn curves_within(&self, rect: Rect) -> Vec<&PathShape> {
        self.within(rect, |shape| match shape {
            Shape::Path(path) if !path.closed => Some(path),
            _ => None,
        })
    }

    pub(crate) fn triangles_within(&self, rect: Rect) -> Vec<&PathShape> {
        self.within(rect, |shape| match shape {
            Shape::Path(path) if path.closed && path.points.len() == 3 => Some(path),
            _ => None,
        })
    }

    /// The outline of each shape that stands for a digit.
    pub(crate) fn figures_within(&self, rect: Rect) -> Vec<&PathShape> {
        self.within(rect, |shape| match shape {
            Shape::Vec(parts) if let Some(Shape::Path(outline)) = parts.last() => Some(outline),
            _ => None,
        })
    }

    fn within<'a, T>(&'a self, rect: Rect, pick: impl Fn(&'a Shape) -> Option<T>) -> Vec<T> {
        let is_inside = |shape: &&Shape| rect.contains_rect(shape.visual_bounding_rect());
        self.shapes().filter(is_inside).filter_map(pick).collect()
    }
}
