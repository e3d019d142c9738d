//! The page on a phone: the board as large as it can be, and one column under it or beside it.

use egui::{Rect, Vec2};
use ninefold_grid::Size;

use super::{Content, Layout};
use crate::cut::Cut;
use crate::look::TOUCH;
use crate::parts::keypad::{self, Form};
use crate::parts::talk;

const GAP: f32 = 4.0;
const HEADER_HEIGHT: f32 = 48.0;
const CLOCK_WIDTH: f32 = 144.0;
/// Three lines, for advice or a nudge.
const STRIP_HEIGHT: f32 = 68.0;
const LEAST_TALK_HEIGHT: f32 = 160.0;
const TIMELINE_HEIGHT: f32 = 116.0;
/// For the brushes, side by side.
const LEAST_COLUMN_WIDTH: f32 = 7.0 * TOUCH;
/// On a tall screen the keys grow by this much at most, and the strip takes the rest.
const KEYS_GROWTH: f32 = 90.0;

pub(super) fn lay_out(window: Rect, size: Size, content: Content, has_tool: bool) -> Layout {
    let (mut rest, is_upright) = (window.shrink(GAP), window.height() > window.width());
    let beside = (!is_upright).then(|| {
        let edge = rest.height().min(rest.width() - GAP - LEAST_COLUMN_WIDTH);
        rest.cut_left(edge + GAP).cut_left(edge).centred(Vec2::splat(edge))
    });
    let mut header = rest.cut_top(HEADER_HEIGHT).cut_top(HEADER_HEIGHT - GAP);
    let form = match content {
        Content::Lesson(form, _) => form,
        _ => Form::Flat,
    };
    let keys_height = keypad::flat_height(size, form, rest.width());
    let column_height = match content {
        Content::Play | Content::Nudge | Content::Reason => STRIP_HEIGHT + GAP + keys_height,
        Content::Lesson(..) | Content::Editor(_) => LEAST_TALK_HEIGHT + GAP + keys_height,
        Content::Review => LEAST_TALK_HEIGHT + GAP + TIMELINE_HEIGHT,
    };
    let board = beside.unwrap_or_else(|| {
        let edge = rest.width().min(rest.height() - GAP - column_height);
        rest.cut_top(edge + GAP).cut_top(edge).centred(Vec2::splat(edge))
    });
    let clock = content.is_play().then(|| header.cut_right(CLOCK_WIDTH));
    let mut layout = Layout { clock, ..Layout::bare(header, board) };
    let spare = (rest.height() - column_height).clamp(0.0, KEYS_GROWTH);
    // The keys of the largest board can leave a low screen no room for a nudge.
    let is_cramped = rest.height() < column_height - STRIP_HEIGHT + TOUCH;
    let content =
        if is_cramped && matches!(content, Content::Nudge) { Content::Reason } else { content };
    let mut cut_foot = |height: f32| rest.cut_bottom(height + GAP).cut_bottom(height);
    match content {
        Content::Play | Content::Nudge => {
            layout.keypad = Some((cut_foot(keys_height + spare), form))
        }
        Content::Lesson(_, true) | Content::Editor(_) => {
            layout.keypad = Some((cut_foot(keys_height), form))
        }
        Content::Review => layout.foot = Some(cut_foot(TIMELINE_HEIGHT)),
        Content::Reason | Content::Lesson(_, false) => {}
    }
    match content {
        Content::Play | Content::Nudge if has_tool => layout.tool_bar = Some(rest),
        Content::Lesson(_, true) if has_tool => {
            layout.tool_bar = Some(rest.cut_bottom(TOUCH + GAP).cut_bottom(TOUCH));
            layout.talk = Some((rest, talk::Form::Card));
        }
        Content::Play => layout.status = Some(rest).filter(|_| !is_cramped),
        Content::Nudge => layout.talk = Some((rest, talk::Form::Strip)),
        Content::Reason => layout.talk = Some((rest, talk::Form::Sheet)),
        _ => layout.talk = Some((rest, talk::Form::Card)),
    }
    layout
}
