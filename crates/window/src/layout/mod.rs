//! Where each part of the window goes.

mod desk;
mod phone;

use egui::{Rect, Vec2, vec2};
use ninefold_grid::Size;

use crate::parts::{keypad, talk};

/// The size at which one point is one pixel. A larger window shows the same picture, larger.
pub(crate) const REFERENCE: Vec2 = vec2(1280.0, 860.0);
const LEAST_WIDE: Vec2 = vec2(1000.0, 700.0);
const LEAST_NARROW: Vec2 = vec2(760.0, 540.0);
const LEAST_UPRIGHT: Vec2 = vec2(360.0, 640.0);
const LEAST_SIDEWAYS: Vec2 = vec2(640.0, 360.0);

pub(crate) const GAP: f32 = 16.0;
pub(crate) const MENU_WIDTH: f32 = 264.0;

/// How much to magnify everything in a window of this size, measured before magnifying.
pub fn zoom_for(window: Vec2) -> f32 {
    let fit = |content: Vec2| (window / content).min_elem();
    let (usual, greatest) = if window.y > window.x {
        (fit(vec2(560.0, 960.0)).max(1.0), fit(LEAST_UPRIGHT))
    } else if fit(LEAST_WIDE) >= 0.9 {
        (fit(REFERENCE).max(0.9), fit(LEAST_NARROW))
    } else {
        (1.0, fit(if fit(LEAST_NARROW) >= 1.0 { LEAST_NARROW } else { LEAST_SIDEWAYS }))
    };
    let zoom = usual.min(greatest);
    // Coarse steps, so that dragging an edge does not redraw every glyph at every pixel.
    ((zoom * 20.0 + 0.01).floor() / 20.0).max(0.3)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Arrangement {
    /// Menu, board, and clock with keypad, side by side.
    Wide,
    /// The menu is a drawer.
    Narrow,
    /// The menu is a drawer, the clock is in the header, and the rest is one column under the board
    /// or beside it.
    Phone,
}

impl Arrangement {
    pub(crate) fn of(window: Rect) -> Self {
        let holds = |least: Vec2| {
            window.width() >= window.height() && (window.size() - least).min_elem() > -1.0
        };
        match () {
            () if holds(LEAST_WIDE) => Self::Wide,
            () if holds(LEAST_NARROW) => Self::Narrow,
            () => Self::Phone,
        }
    }
}

/// What has to be shown with the board.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Content {
    Play,
    /// The same with an early stage of a hint, which must leave the keypad free.
    Nudge,
    /// The same with more from the coach, which may cover it.
    Reason,
    /// A lesson or the tutorial: its kind of keypad, and whether it is waiting for a digit.
    Lesson(keypad::Form, bool),
    Review,
    /// Whether its puzzle was read from a picture.
    Editor(bool),
}

impl Content {
    fn is_play(self) -> bool {
        matches!(self, Self::Play | Self::Nudge | Self::Reason)
    }
}

/// What the player has opened or folded.
#[derive(Clone, Copy)]
pub(crate) struct Folds {
    /// From 0 to 1, as the solver panel eases open.
    pub(crate) panel_openness: f32,
    pub(crate) is_menu_folded: bool,
    pub(crate) has_tool: bool,
}

pub(crate) struct Layout {
    pub(crate) header: Rect,
    /// The header's links, where they stand apart from it.
    pub(crate) links: Option<Rect>,
    /// The choices of the tool in use, where the keypad has no row for them.
    pub(crate) tool_bar: Option<Rect>,
    pub(crate) board: Rect,
    pub(crate) menu: Option<Rect>,
    /// That picture, where it has room beside the board.
    pub(crate) scan: Option<Rect>,
    pub(crate) clock: Option<Rect>,
    pub(crate) keypad: Option<(Rect, keypad::Form)>,
    /// Progress and advice. The tools may lie within it.
    pub(crate) status: Option<Rect>,
    pub(crate) tools: Option<Rect>,
    pub(crate) talk: Option<(Rect, talk::Form)>,
    /// The solver panel, or what a study has in its place.
    pub(crate) foot: Option<Rect>,
}

impl Layout {
    pub(crate) fn new(window: Rect, size: Size, content: Content, folds: Folds) -> Self {
        match Arrangement::of(window) {
            Arrangement::Phone => phone::lay_out(window, size, content, folds.has_tool),
            arrangement => desk::lay_out(window, arrangement, size, content, folds),
        }
    }

    fn bare(header: Rect, board: Rect) -> Self {
        Self {
            header,
            board,
            links: None,
            tool_bar: None,
            menu: None,
            scan: None,
            clock: None,
            keypad: None,
            status: None,
            tools: None,
            talk: None,
            foot: None,
        }
    }
}
