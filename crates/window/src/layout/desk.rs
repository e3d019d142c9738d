//! The page on a desktop. A hint moves nothing: it takes the place of the menu, or where that is a
//! drawer, of the solver panel and then of the side column.

use egui::{Rect, Vec2, lerp, vec2};
use ninefold_grid::Size;

use super::{Arrangement, Content, GAP, Layout, MENU_WIDTH};
use crate::cut::Cut;
use crate::parts::keypad::{self, Form};
use crate::parts::{solver_panel, talk};

const SIDE_WIDTH: f32 = 264.0;
/// The coach's column reaches into the margin, if there is one, until it is this wide.
const WIDEST_TALK: f32 = 370.0;
const LEAST_COLUMN_HEIGHT: f32 = 536.0;
const TOOLS_HEIGHT: f32 = 60.0;
/// With the tools.
const STATUS_HEIGHT: std::ops::RangeInclusive<f32> = 160.0..=216.0;
const TIMELINE_HEIGHT: f32 = 116.0;

pub(super) fn lay_out(
    window: Rect,
    arrangement: Arrangement,
    size: Size,
    content: Content,
    panel_openness: f32,
) -> Layout {
    let is_wide = arrangement == Arrangement::Wide;
    let (margin, gap, header_height) = if is_wide { (24.0, GAP, 72.0) } else { (14.0, 12.0, 56.0) };
    let foot_height = match content {
        Content::Review => TIMELINE_HEIGHT,
        _ if is_wide && content.is_play() => {
            lerp(solver_panel::CLOSED_HEIGHT..=solver_panel::OPEN_HEIGHT, panel_openness)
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
        (Content::Lesson(_), Some(column)) => {
            layout.keypad =
                Some((side.cut_top(keypad::roomy_digits_height(size)), Form::DigitsAlone));
            (layout.menu, layout.talk) = (None, Some((column, talk::Form::Column)));
        }
        (Content::Review, Some(_)) => {
            let right = (side.left() + WIDEST_TALK).min(window.right() - margin);
            layout.talk = Some((side.with_max_x(right), talk::Form::Column));
        }
        (Content::Lesson(true), None) => {
            let height = keypad::flat_height(size, Form::DigitsAlone, side.width());
            layout.keypad =
                Some((side.cut_bottom(height + gap).cut_bottom(height), Form::DigitsAlone));
            layout.talk = Some((side, talk::Form::Card));
        }
        (Content::Editor, _) => {
            let height = (side.height() - gap - 256.0)
                .clamp(keypad::least_height(size) - 30.0, keypad::greatest_height(size));
            layout.keypad = Some((side.cut_bottom(height + gap).cut_bottom(height), Form::Upright));
            layout.talk = Some((side, talk::Form::Card));
        }
        (Content::Reason | Content::Lesson(false) | Content::Review, None) => {
            layout.talk = Some((side, talk::Form::Card))
        }
    }
    layout
}

fn lay_out_play(layout: &mut Layout, mut rest: Rect, gap: f32, size: Size) {
    let spare = rest.height() - keypad::least_height(size) - 2.0 * gap - TOOLS_HEIGHT;
    let clock_height = match spare {
        290.0.. => 132.0,
        96.0.. => 104.0,
        _ => 56.0,
    };
    layout.clock = Some(rest.cut_top(clock_height + gap).cut_top(clock_height));
    let under_keypad = match spare - clock_height + TOOLS_HEIGHT {
        room if room >= *STATUS_HEIGHT.start() => room.min(*STATUS_HEIGHT.end()),
        _ => TOOLS_HEIGHT,
    };
    let keys =
        rest.cut_top((rest.height() - gap - under_keypad).min(keypad::greatest_height(size)));
    layout.keypad = Some((keys, Form::Upright));
    rest.cut_top(gap);
    layout.status = (rest.height() >= *STATUS_HEIGHT.start()).then_some(rest);
    layout.tools =
        Some(if layout.status.is_some() { rest.cut_bottom(TOOLS_HEIGHT + 4.0) } else { rest });
}
