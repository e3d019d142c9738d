//! Digits as figures or as shapes, centred on their ink.

use std::rc::Rc;

use kurbo::{Affine, Point, Rect, Shape, Vec2};
use ninefold_grid::Digit;

use crate::lettering::{ShapedLine, Typesetter, Weight};
use crate::page::{Anchor, Ink, Mark, Text};

/// A printer makes grey from dots, which would break up a smaller figure.
const SMALLEST_GREY: f64 = 12.0;

/// Each can be told from the next by its form alone, so they may be printed in grey.
const SHAPE_INKS: [Ink; 6] = [
    Ink([0x1B, 0x63, 0xB5]),
    Ink([0x1A, 0x75, 0x48]),
    Ink([0x7A, 0x45, 0xB8]),
    Ink([0xB3, 0x6A, 0x00]),
    Ink([0xCB, 0x35, 0x77]),
    Ink([0x0E, 0x7C, 0x86]),
];

/// What stands for each digit of a board, the lowest first.
#[derive(Clone, Debug)]
pub struct Signs {
    /// The characters of each.
    pub texts: Vec<String>,
    /// Whether they are shapes, which are drawn in colour, solid for a given and else hollow.
    pub are_shapes: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Role {
    Given,
    Entry,
    Note,
}

/// Every digit of a board in one role, ready to be put down with its ink centred on a point.
pub(crate) struct Stamps {
    signs: Vec<Sign>,
    role: Role,
    are_shapes: bool,
    /// The side of the square that a digit has to itself.
    room: f64,
}

struct Sign {
    line: Rc<ShapedLine>,
    bounds: Rect,
}

impl Stamps {
    pub(crate) fn new(signs: &Signs, setter: &mut Typesetter, role: Role, room: f64) -> Self {
        let weight = if role == Role::Given { Weight::Bold } else { Weight::Regular };
        let sign = |text: &String| {
            let line = setter.set(text, weight);
            Sign { bounds: line.outline().bounding_box(), line }
        };
        let are_shapes = signs.are_shapes;
        Self { signs: signs.texts.iter().map(sign).collect(), role, are_shapes, room }
    }

    pub(crate) fn at(&self, digit: Digit, centre: Point) -> Mark {
        if self.are_shapes { self.shape(digit, centre) } else { self.figure(digit, centre) }
    }

    fn figure(&self, digit: Digit, centre: Point) -> Mark {
        let Sign { line, bounds } = &self.signs[digit.index()];
        // Two figures must fit where one did.
        let is_wide = self.signs.iter().any(|sign| sign.line.glyphs.len() > 1);
        let share = if self.role == Role::Note { 0.88 } else { 0.62 };
        let size = self.room * share * if is_wide { 0.84 } else { 1.0 };
        // Round figures overshoot, so all share the baseline that centres the flat 1.
        let shift =
            Vec2::new(line.width / 2.0 - bounds.center().x, -self.signs[0].bounds.center().y);
        let ink =
            if self.role == Role::Given || size < SMALLEST_GREY { Ink::BLACK } else { Ink::GREY };
        let (line, at) = (Rc::clone(line), centre + shift * size);
        Mark::Text(Text { line, at, anchor: Anchor::Middle, size, ink })
    }

    fn shape(&self, digit: Digit, centre: Point) -> Mark {
        let Sign { line, bounds } = &self.signs[digit.index()];
        let outline = line.outline();
        // Between equal width and equal area, a square and a star look equally heavy.
        let extent = (bounds.size().max_side() * outline.area().abs().sqrt()).sqrt();
        let scale = self.room * if self.role == Role::Note { 0.66 } else { 0.52 } / extent;
        let centred = Affine::translate(-bounds.center().to_vec2()).then_scale(scale);
        let outline = centred.then_translate(centre.to_vec2()) * outline;
        let ink = SHAPE_INKS[digit.index() % SHAPE_INKS.len()];
        match self.role {
            Role::Entry => Mark::Stroke(outline, self.room * 0.035, ink),
            Role::Given | Role::Note => Mark::Fill(outline, ink),
        }
    }
}
