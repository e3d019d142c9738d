//! Where each part of the window goes.

use egui::{Rect, Vec2, lerp, vec2};
use ninefold_grid::Size;

use crate::cut::Cut;
use crate::parts::{keypad, solver_panel};

/// The size at which one point is one pixel. A larger window shows the same picture, larger.
pub(crate) const REFERENCE: Vec2 = vec2(1280.0, 860.0);
const LEAST_WIDE: Vec2 = vec2(1000.0, 700.0);
const LEAST_LANDSCAPE: Vec2 = vec2(760.0, 540.0);
const LEAST_PORTRAIT: Vec2 = vec2(360.0, 640.0);
pub(crate) const GAP: f32 = 16.0;
pub(crate) const MENU_WIDTH: f32 = 264.0;
const SIDE_WIDTH: f32 = 264.0;
const LEAST_COLUMN_HEIGHT: f32 = 536.0;
const STATUS_HEIGHT: f32 = 112.0;

/// How much to magnify everything in a window of this size, measured before magnifying.
pub fn zoom_for(window: Vec2) -> f32 {
    let fit = |content: Vec2| (window / content).min_elem();
    let zoom = if window.y > window.x {
        fit(vec2(560.0, 960.0)).max(1.0).min(fit(LEAST_PORTRAIT))
    } else if fit(LEAST_WIDE) >= 0.9 {
        fit(REFERENCE).max(0.9)
    } else {
        fit(LEAST_LANDSCAPE).min(1.0)
    };
    // Coarse steps, so that dragging an edge does not redraw every glyph at every pixel.
    ((zoom * 20.0 + 0.01).floor() / 20.0).max(0.3)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shape {
    /// Menu, board, and clock with keypad, side by side.
    Wide,
    /// The menu is a drawer.
    Narrow,
    /// The menu is a drawer, and the keypad is under the board.
    Portrait,
}

pub(crate) struct Layout {
    pub(crate) shape: Shape,
    pub(crate) header: Rect,
    pub(crate) menu: Option<Rect>,
    pub(crate) board: Rect,
    pub(crate) clock: Rect,
    pub(crate) keypad: Rect,
    pub(crate) status: Option<Rect>,
    pub(crate) solver_panel: Rect,
}

impl Layout {
    /// `panel_openness` runs from 0 to 1 as the solver panel eases open.
    pub(crate) fn new(window: Rect, size: Size, panel_openness: f32) -> Self {
        if window.height() > window.width() {
            Self::portrait(window, size)
        } else if (window.size() - LEAST_WIDE).min_elem() > -1.0 {
            Self::landscape(window, Shape::Wide, size, panel_openness)
        } else {
            Self::landscape(window, Shape::Narrow, size, 0.0)
        }
    }

    fn landscape(window: Rect, shape: Shape, size: Size, panel_openness: f32) -> Self {
        let is_wide = shape == Shape::Wide;
        let (margin, gap, header_height) =
            if is_wide { (24.0, GAP, 72.0) } else { (14.0, 12.0, 56.0) };
        let menu_room = if is_wide { MENU_WIDTH + gap } else { 0.0 };
        let beside_board = menu_room + gap + SIDE_WIDTH;
        let panel_height =
            lerp(solver_panel::CLOSED_HEIGHT..=solver_panel::OPEN_HEIGHT, panel_openness);

        // The page is no larger than the board needs, so the cards stay round it. It is measured
        // with the panel shut, so that opening the panel moves nothing but the board.
        let frame_height = header_height + gap + solver_panel::CLOSED_HEIGHT + margin;
        let largest_board =
            (window.width() - 2.0 * margin - beside_board).min(window.height() - frame_height);
        let column_height =
            largest_board.max(LEAST_COLUMN_HEIGHT).min(window.height() - frame_height);
        let mut page =
            window.centred(vec2(largest_board + beside_board, column_height + frame_height));
        page.max.y =
            (page.bottom() + panel_height - solver_panel::CLOSED_HEIGHT).min(window.bottom());
        let header = page.cut_top(header_height);
        page.cut_bottom(margin);
        let solver_panel = page.cut_bottom(panel_height);
        page.cut_bottom(gap);

        let menu = is_wide.then(|| page.cut_left(menu_room).cut_left(MENU_WIDTH));
        let mut side = page.cut_right(SIDE_WIDTH);
        page.cut_right(gap);
        let board = page.centred(Vec2::splat(page.size().min_elem()));

        let clock = side.cut_top(if side.height() > 640.0 { 148.0 } else { 116.0 });
        side.cut_top(gap);
        let has_status = side.height() >= keypad::least_height(size) + gap + STATUS_HEIGHT;
        let room = side.height() - gap - STATUS_HEIGHT;
        let keypad =
            if has_status { side.cut_top(room.min(keypad::greatest_height(size))) } else { side };
        side.cut_top(gap);
        let status = has_status.then_some(side);
        Self { shape, header, menu, board, clock, keypad, status, solver_panel }
    }

    fn portrait(window: Rect, size: Size) -> Self {
        let gap = if window.height() > 760.0 { 12.0 } else { 6.0 };
        let mut page = window.shrink2(vec2(gap + 2.0, 0.0));
        let header = page.cut_top(34.0 + 2.0 * gap);
        page.cut_bottom(gap + 2.0);
        let solver_panel = page.cut_bottom(solver_panel::CLOSED_HEIGHT - 4.0);
        page.cut_bottom(gap);
        let clock = page.cut_top(40.0 + 2.0 * gap);
        page.cut_top(gap);

        let least_keypad = keypad::least_flat_height(size);
        let edge = page.width().min(page.height() - gap - least_keypad);
        let board = page.cut_top(edge).centred(Vec2::splat(edge));
        page.cut_top(gap);
        let keypad = page.cut_top(page.height().min(least_keypad + 90.0));
        page.cut_top(gap);
        let status = (page.height() >= STATUS_HEIGHT).then_some(page);
        Self {
            shape: Shape::Portrait,
            header,
            menu: None,
            board,
            clock,
            keypad,
            status,
            solver_panel,
        }
    }
}
