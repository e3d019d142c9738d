//! Where each part of the window goes.

use egui::{Rect, Vec2, lerp, vec2};
use ninefold_grid::Size;

use crate::cut::Cut;
use crate::parts::keypad::{self, Form};
use crate::parts::solver_panel;

/// The size at which one point is one pixel. A larger window shows the same picture, larger.
pub(crate) const REFERENCE: Vec2 = vec2(1280.0, 860.0);
const LEAST_WIDE: Vec2 = vec2(1000.0, 700.0);
const LEAST_LANDSCAPE: Vec2 = vec2(760.0, 540.0);
const LEAST_PORTRAIT: Vec2 = vec2(360.0, 640.0);
const LARGE_TEXT: f32 = 1.3;
pub(crate) const GAP: f32 = 16.0;
pub(crate) const MENU_WIDTH: f32 = 264.0;
pub(crate) const SIDE_WIDTH: f32 = 264.0;
const LEAST_COLUMN_HEIGHT: f32 = 536.0;
const STATUS_HEIGHT: f32 = 112.0;
const TOOLS_HEIGHT: f32 = 60.0;
/// Most hints fit in this, and so come and go without moving the keypad.
const USUAL_TALK_HEIGHT: f32 = 216.0;
const LEAST_TALK_HEIGHT: f32 = 172.0;
const TIMELINE_HEIGHT: f32 = 116.0;

/// How much to magnify everything in a window of this size, measured before magnifying.
pub fn zoom_for(window: Vec2, is_text_large: bool) -> f32 {
    let fit = |content: Vec2| (window / content).min_elem();
    let (usual, greatest) = if window.y > window.x {
        (fit(vec2(560.0, 960.0)).max(1.0), fit(LEAST_PORTRAIT))
    } else if fit(LEAST_WIDE) >= 0.9 {
        (fit(REFERENCE).max(0.9), fit(LEAST_LANDSCAPE))
    } else {
        (1.0, fit(LEAST_LANDSCAPE))
    };
    let zoom = if is_text_large { usual.max(1.0) * LARGE_TEXT } else { usual }.min(greatest);
    // Coarse steps, so that dragging an edge does not redraw every glyph at every pixel.
    ((zoom * 20.0 + 0.01).floor() / 20.0).max(0.3)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Arrangement {
    /// Menu, board, and clock with keypad, side by side.
    Wide,
    /// The menu is a drawer.
    Narrow,
    /// The menu is a drawer, and the keypad is under the board.
    Portrait,
}

/// What has to be shown beside the board.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum SideContent {
    Play,
    /// A hint that would like to be this tall in the side column.
    Hint(f32),
    /// A lesson, and whether it is waiting for a digit.
    Lesson(bool),
    Review,
    Editor,
}

pub(crate) struct Layout {
    pub(crate) arrangement: Arrangement,
    pub(crate) header: Rect,
    pub(crate) menu: Option<Rect>,
    pub(crate) board: Rect,
    pub(crate) side: Side,
    /// The solver panel, or what a study has in its place.
    pub(crate) foot: Option<Rect>,
}

/// The cards beside the board, or under it in portrait.
#[derive(Default)]
pub(crate) struct Side {
    pub(crate) clock: Option<Rect>,
    pub(crate) keypad: Option<(Rect, Form)>,
    /// Progress and advice. The tools may lie within it.
    pub(crate) status: Option<Rect>,
    pub(crate) tools: Option<Rect>,
    pub(crate) talk: Option<Rect>,
}

impl Layout {
    /// `panel_openness` runs from 0 to 1 as the solver panel eases open.
    pub(crate) fn new(window: Rect, size: Size, content: SideContent, panel_openness: f32) -> Self {
        if window.height() > window.width() {
            return Self::portrait(window, size, content);
        }
        let is_wide = (window.size() - LEAST_WIDE).min_elem() > -1.0;
        let foot_height = match content {
            SideContent::Review => TIMELINE_HEIGHT,
            SideContent::Play | SideContent::Hint(_) if is_wide => {
                lerp(solver_panel::CLOSED_HEIGHT..=solver_panel::OPEN_HEIGHT, panel_openness)
            }
            _ => solver_panel::CLOSED_HEIGHT,
        };
        let arrangement = if is_wide { Arrangement::Wide } else { Arrangement::Narrow };
        Self::landscape(window, arrangement, size, content, foot_height)
    }

    fn landscape(
        window: Rect,
        arrangement: Arrangement,
        size: Size,
        content: SideContent,
        foot_height: f32,
    ) -> Self {
        let is_wide = arrangement == Arrangement::Wide;
        let (margin, gap, header_height) =
            if is_wide { (24.0, GAP, 72.0) } else { (14.0, 12.0, 56.0) };
        let menu_room = if is_wide { MENU_WIDTH + gap } else { 0.0 };
        let beside_board = menu_room + gap + SIDE_WIDTH;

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
            (page.bottom() + foot_height - solver_panel::CLOSED_HEIGHT).min(window.bottom());
        let header = page.cut_top(header_height);
        page.cut_bottom(margin);
        let foot = Some(page.cut_bottom(foot_height));
        page.cut_bottom(gap);

        let menu = is_wide.then(|| page.cut_left(menu_room).cut_left(MENU_WIDTH));
        let side = Side::column(page.cut_right(SIDE_WIDTH), gap, size, content);
        page.cut_right(gap);
        let board = page.centred(Vec2::splat(page.size().min_elem()));
        Self { arrangement, header, menu, board, side, foot }
    }

    fn portrait(window: Rect, size: Size, content: SideContent) -> Self {
        let gap = if window.height() > 760.0 { 12.0 } else { 6.0 };
        let mut page = window.shrink2(vec2(gap + 2.0, 0.0));
        let header = page.cut_top(34.0 + 2.0 * gap);
        page.cut_bottom(gap + 2.0);
        let (strip_height, bar_height) = (40.0 + 2.0 * gap, solver_panel::CLOSED_HEIGHT - 4.0);
        let form = if matches!(content, SideContent::Play | SideContent::Editor) {
            Form::Flat
        } else {
            Form::DigitsAlone
        };
        let keypad_height = keypad::least_flat_height(size, form, page.width());
        let (under_board, foot_height) = match content {
            SideContent::Play => (keypad_height, bar_height),
            SideContent::Hint(_) | SideContent::Lesson(_) | SideContent::Editor => {
                (keypad_height + gap + LEAST_TALK_HEIGHT, 0.0)
            }
            SideContent::Review => (LEAST_TALK_HEIGHT, TIMELINE_HEIGHT - 16.0),
        };
        let foot =
            (foot_height > 0.0).then(|| page.cut_bottom(foot_height + gap).cut_bottom(foot_height));

        let mut side = Side::default();
        let has_room = page.height() >= strip_height + page.width() + 2.0 * gap + under_board;
        if content == SideContent::Play || matches!(content, SideContent::Hint(_)) && has_room {
            let mut strip = page.cut_top(strip_height + gap).cut_top(strip_height);
            side.tools = Some(strip.cut_right(140.0 + gap).cut_right(140.0));
            side.clock = Some(strip);
        }
        let edge = page.width().min(page.height() - gap - under_board);
        let board = page.cut_top(edge + gap).cut_top(edge).centred(Vec2::splat(edge));
        if !matches!(content, SideContent::Review | SideContent::Lesson(false)) {
            let spare = if content == SideContent::Play { 90.0 } else { 0.0 };
            side.keypad = Some((page.cut_top(keypad_height + spare), form));
            page.cut_top(gap);
        }
        match content {
            SideContent::Play => side.status = (page.height() >= STATUS_HEIGHT).then_some(page),
            _ => side.talk = Some(page),
        }
        Self { arrangement: Arrangement::Portrait, header, menu: None, board, side, foot }
    }
}

impl Side {
    fn column(mut rest: Rect, gap: f32, size: Size, content: SideContent) -> Self {
        let digits_height = keypad::least_flat_height(size, Form::DigitsAlone, rest.width());
        match content {
            SideContent::Play => Self::for_play(rest, gap, size),
            SideContent::Review | SideContent::Lesson(false) => {
                Self { talk: Some(rest), ..Self::default() }
            }
            SideContent::Editor => {
                let height = (rest.height() - gap - USUAL_TALK_HEIGHT - 40.0)
                    .clamp(keypad::least_height(size) - 30.0, keypad::greatest_height(size));
                let keys = rest.cut_bottom(height + gap).cut_bottom(height);
                Self { talk: Some(rest), keypad: Some((keys, Form::Upright)), ..Self::default() }
            }
            SideContent::Lesson(true) => {
                let roomy = keypad::roomy_digits_height(size);
                let height = if rest.height() - roomy > 300.0 { roomy } else { digits_height };
                let digits = rest.cut_bottom(height + gap).cut_bottom(height);
                Self {
                    talk: Some(rest),
                    keypad: Some((digits, Form::DigitsAlone)),
                    ..Self::default()
                }
            }
            SideContent::Hint(wanted) => {
                let Self { clock, keypad, status, .. } = Self::for_play(rest, gap, size);
                if let Some(talk) = status.filter(|status| status.height() >= wanted) {
                    return Self { clock, keypad, talk: Some(talk), ..Self::default() };
                }
                if let Some((mut keys, _)) = keypad {
                    let talk = rest.with_min_y(keys.cut_bottom(keypad::ACTIONS_HEIGHT).top() + gap);
                    if talk.height() >= wanted {
                        let keypad = Some((keys, Form::Shortened));
                        return Self { clock, keypad, talk: Some(talk), ..Self::default() };
                    }
                }
                // A long reason takes its room from the keypad, and if need be from the clock.
                let needed = digits_height + 2.0 * gap + wanted.min(USUAL_TALK_HEIGHT + 60.0);
                let clock = clock.filter(|clock| rest.height() - clock.height() >= needed);
                rest.cut_top(clock.map_or(0.0, |clock| clock.height() + gap));
                let digits = rest.cut_top(digits_height + gap).cut_top(digits_height);
                Self {
                    clock,
                    keypad: Some((digits, Form::DigitsAlone)),
                    talk: Some(rest),
                    ..Self::default()
                }
            }
        }
    }

    fn for_play(mut rest: Rect, gap: f32, size: Size) -> Self {
        let least_keypad = keypad::least_height(size);
        let spare = rest.height() - least_keypad - 2.0 * gap - TOOLS_HEIGHT;
        let clock_height = match spare {
            290.0.. => 132.0,
            96.0.. => 104.0,
            _ => 56.0,
        };
        let clock = rest.cut_top(clock_height + gap).cut_top(clock_height);
        let coach_height = match spare - clock_height + TOOLS_HEIGHT {
            room if room >= STATUS_HEIGHT + TOOLS_HEIGHT - 12.0 => room.min(USUAL_TALK_HEIGHT),
            _ => TOOLS_HEIGHT,
        };
        let keypad =
            rest.cut_top((rest.height() - gap - coach_height).min(keypad::greatest_height(size)));
        rest.cut_top(gap);
        let status = (rest.height() >= STATUS_HEIGHT + TOOLS_HEIGHT - 12.0).then_some(rest);
        let tools = if status.is_some() { rest.cut_bottom(TOOLS_HEIGHT + 4.0) } else { rest };
        Self {
            clock: Some(clock),
            keypad: Some((keypad, Form::Upright)),
            status,
            tools: Some(tools),
            talk: None,
        }
    }
}
