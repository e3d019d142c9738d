//! The page on a desktop. A hint moves nothing: it takes the place of the menu, or where that is a
//! drawer, of the solver panel and then of the side column.

use egui::{Rect, Vec2, lerp, vec2};
use ninefold_grid::Size;

use super::{Arrangement, Content, Folds, GAP, Layout, MENU_WIDTH};
use crate::cut::Cut;
use crate::parts::keypad::{self, Form};
use crate::parts::{solver_panel, talk};
use crate::widgets::CONTROL_HEIGHT;

const SIDE_WIDTH: f32 = 264.0;
/// The coach's column reaches into the margin, if there is one, until it is this wide.
const WIDEST_TALK: f32 = 370.0;
const LEAST_COLUMN_HEIGHT: f32 = 536.0;
/// With one row of buttons, and with two.
const TOOLS_HEIGHTS: [f32; 2] = [60.0, 102.0];
/// Without the tools. The least holds two lines of advice.
const STATUS_HEIGHT: std::ops::RangeInclusive<f32> = 46.0..=140.0;
const NARROWEST_FOLDED_MENU: f32 = 216.0;
/// The board's share of the width that it has with a picture.
const BOARD_BESIDE_SCAN: f32 = 0.53;
const TIMELINE_HEIGHT: f32 = 116.0;

pub(super) fn lay_out(
    window: Rect,
    arrangement: Arrangement,
    size: Size,
    content: Content,
    folds: Folds,
) -> Layout {
    let is_wide = arrangement == Arrangement::Wide;
    if is_wide && content.is_play() && folds.is_menu_folded {
        return beside_folded_menu(window, size, content);
    }
    let (margin, gap, header_height) = if is_wide { (24.0, GAP, 72.0) } else { (14.0, 12.0, 56.0) };
    let foot_height = match content {
        Content::Review => TIMELINE_HEIGHT,
        _ if is_wide && content.is_play() => {
            lerp(solver_panel::CLOSED_HEIGHT..=solver_panel::OPEN_HEIGHT, folds.panel_openness)
        }
        _ => solver_panel::CLOSED_HEIGHT,
    };
    let menu_room = if is_wide { MENU_WIDTH + gap } else { 0.0 };
    let beside_board = menu_room + gap + SIDE_WIDTH;
    // The page is no larger than the board needs, so the cards stay round it. It is measured
    // with the panel shut, so that opening the panel moves nothing but the board.
    let frame_height = header_height + gap + solver_panel::CLOSED_HEIGHT + margin;
    let largest_board =
        (window.width() - 2.0 * margin - beside_board).min(window.height() - frame_height);
    let column_height = largest_board.max(LEAST_COLUMN_HEIGHT).min(window.height() - frame_height);
    let mut page = window.centred(vec2(largest_board + beside_board, column_height + frame_height));
    page.max.y = (page.bottom() + foot_height - solver_panel::CLOSED_HEIGHT).min(window.bottom());

    let header = page.cut_top(header_height);
    page.cut_bottom(margin);
    let foot = page.cut_bottom(foot_height);
    page.cut_bottom(gap);
    let menu = is_wide.then(|| page.cut_left(menu_room).cut_left(MENU_WIDTH));
    let mut side = page.cut_right(SIDE_WIDTH);
    page.cut_right(gap);
    let board = page.centred(Vec2::splat(page.size().min_elem()));
    let mut layout = Layout { menu, foot: Some(foot), ..Layout::bare(header, board) };

    let widened =
        |menu: Rect| menu.with_min_x((menu.right() - WIDEST_TALK).max(window.left() + margin));
    match (content, menu.map(widened)) {
        (Content::Play, _) => lay_out_play(&mut layout, side, gap, size),
        (Content::Nudge | Content::Reason, Some(column)) => {
            lay_out_play(&mut layout, side, gap, size);
            (layout.menu, layout.talk) = (None, Some((column, talk::Form::Column)));
        }
        (Content::Nudge, None) => {
            lay_out_play(&mut layout, side, gap, size);
            (layout.foot, layout.talk) = (None, Some((foot, talk::Form::Strip)));
        }
        (Content::Lesson(form, _), Some(column)) => {
            layout.keypad = Some(match form {
                Form::DigitsAlone => (side.cut_top(keypad::roomy_digits_height(size)), form),
                _ => (side.cut_top(keypad::greatest_height(size)), Form::Upright),
            });
            layout.header.min.x = column.left();
            layout.foot = Some(foot.with_min_x(column.left()));
            (layout.menu, layout.talk) = (None, Some((column, talk::Form::Column)));
        }
        (Content::Review, Some(_)) => {
            let right = (side.left() + WIDEST_TALK).min(window.right() - margin);
            layout.talk = Some((side.with_max_x(right), talk::Form::Column));
        }
        (Content::Lesson(form, true), None) => {
            let mut cut_foot = |height: f32| side.cut_bottom(height + gap).cut_bottom(height);
            layout.keypad = Some((cut_foot(keypad::flat_height(size, form, SIDE_WIDTH)), form));
            layout.tool_bar = folds.has_tool.then(|| cut_foot(CONTROL_HEIGHT));
            layout.talk = Some((side, talk::Form::Card));
        }
        (Content::Editor(has_scan), _) => {
            if let Some(menu) = menu.filter(|_| has_scan) {
                let mut both = menu.union(page);
                layout.board = both.cut_right(both.height().min(both.width() * BOARD_BESIDE_SCAN));
                layout.board = layout.board.centred(Vec2::splat(layout.board.width()));
                both.cut_right(gap);
                layout.scan =
                    Some(both.centred(vec2(both.width(), layout.board.height().max(both.width()))));
                layout.menu = None;
            }
            let height = (side.height() - gap - 256.0)
                .clamp(keypad::least_height(size) - 30.0, keypad::greatest_height(size));
            layout.keypad = Some((side.cut_bottom(height + gap).cut_bottom(height), Form::Upright));
            layout.talk = Some((side, talk::Form::Card));
        }
        (Content::Reason | Content::Lesson(_, false) | Content::Review, None) => {
            layout.talk = Some((side, talk::Form::Card))
        }
    }
    layout
}

/// What stood above and under the board goes into the room that the menu has left, and the board
/// takes the whole height.
fn beside_folded_menu(window: Rect, size: Size, content: Content) -> Layout {
    let whole = window.shrink(GAP);
    let shared = whole.width() - SIDE_WIDTH - 2.0 * GAP;
    let edge = whole.height().min(shared - NARROWEST_FOLDED_MENU);
    let left_width = (shared - edge).min(WIDEST_TALK);
    let mut page = whole.centred(vec2(left_width + edge + SIDE_WIDTH + 2.0 * GAP, whole.height()));
    let mut left = page.cut_left(left_width + GAP).cut_left(left_width);
    let mut side = page.cut_right(SIDE_WIDTH + GAP).cut_right(SIDE_WIDTH);
    let mut layout = Layout::bare(left.cut_top(80.0), page.centred(Vec2::splat(edge)));
    layout.links = Some(side.cut_top(48.0).cut_top(CONTROL_HEIGHT));
    layout.foot = Some(
        left.cut_bottom(solver_panel::CLOSED_HEIGHT + GAP).cut_bottom(solver_panel::CLOSED_HEIGHT),
    );
    match content {
        Content::Play => layout.menu = Some(left),
        _ => layout.talk = Some((left, talk::Form::Column)),
    }
    lay_out_play(&mut layout, side, GAP, size);
    layout
}

/// The keypad gets what it needs first, then the tools, the clock and the status, and then it grows.
fn lay_out_play(layout: &mut Layout, mut rest: Rect, gap: f32, size: Size) {
    let spare = rest.height() - keypad::least_height(size) - 2.0 * gap;
    let tools_height = TOOLS_HEIGHTS[usize::from(spare >= TOOLS_HEIGHTS[1] + 56.0)];
    let clock_height = match spare - tools_height {
        290.0.. => 132.0,
        156.0.. => 104.0,
        88.0.. => 88.0,
        _ => 56.0,
    };
    let status_height = match spare - tools_height - clock_height {
        room if room >= *STATUS_HEIGHT.start() => room.min(*STATUS_HEIGHT.end()),
        _ => 0.0,
    };
    layout.clock = Some(rest.cut_top(clock_height + gap).cut_top(clock_height));
    let keys_height = rest.height() - gap - tools_height - status_height;
    layout.keypad =
        Some((rest.cut_top(keys_height.min(keypad::greatest_height(size))), Form::Upright));
    rest.cut_top(gap);
    let mut card = rest.cut_top(tools_height + *STATUS_HEIGHT.end() + 60.0);
    layout.status = (card.height() >= tools_height + *STATUS_HEIGHT.start()).then_some(card);
    layout.tools = Some(if layout.status.is_some() { card.cut_bottom(tools_height) } else { card });
}
