//! What is drawn, in points from the top left corner.

use std::rc::Rc;

use kurbo::{Affine, BezPath, Point, Size};

use crate::lettering::ShapedLine;

pub(crate) struct Page {
    pub(crate) size: Size,
    pub(crate) marks: Vec<Mark>,
}

pub(crate) enum Mark {
    Fill(BezPath, Ink),
    /// With the width of the pen.
    Stroke(BezPath, f64, Ink),
    /// The same with round ends and corners.
    Round(BezPath, f64, Ink),
    Text(Text),
}

pub(crate) struct Text {
    pub(crate) line: Rc<ShapedLine>,
    /// On the baseline.
    pub(crate) at: Point,
    pub(crate) anchor: Anchor,
    pub(crate) size: f64,
    pub(crate) ink: Ink,
}

/// Which part of a line stands at its point.
#[derive(Clone, Copy)]
pub(crate) enum Anchor {
    Start,
    Middle,
    End,
}

/// Red, green and blue.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Ink(pub(crate) [u8; 3]);

impl Ink {
    pub(crate) const BLACK: Self = Self([0; 3]);
    pub(crate) const WHITE: Self = Self([255; 3]);
    /// Dark enough for a thin line to survive a cheap printer.
    pub(crate) const GREY: Self = Self([90; 3]);
}

impl Page {
    pub(crate) fn blank(size: Size) -> Self {
        Self { size, marks: Vec::new() }
    }

    pub(crate) fn write(&mut self, text: Text) {
        self.marks.push(Mark::Text(text));
    }
}

impl Text {
    pub(crate) fn width(&self) -> f64 {
        self.line.width * self.size
    }

    /// From the line's own measure to the page.
    pub(crate) fn placement(&self) -> Affine {
        let share = match self.anchor {
            Anchor::Start => 0.0,
            Anchor::Middle => 0.5,
            Anchor::End => 1.0,
        };
        Affine::translate((self.at.x - self.width() * share, self.at.y)) * Affine::scale(self.size)
    }
}

/// Further places would only make a file longer.
pub(crate) fn to_hundredths(length: f64) -> f64 {
    (length * 100.0).round() / 100.0
}
