//! Digits, modes, undo and erase, for the mouse and for fingers.

use egui::{Rect, Role, Ui, WidgetInfo, vec2};
use ninefold_game::{Input, Mode, Phase};
use ninefold_grid::{Digit, Size};

use crate::cut::Cut;
use crate::layout::Shape;
use crate::look::fonts;
use crate::view::View;
use crate::widgets::{Button, CONTROL_HEIGHT, Text, card, pressable, segmented};

const PADDING: f32 = 16.0;
const FLAT_PADDING: f32 = 8.0;
const KEY_GAP: f32 = 6.0;
const SECTION_GAP: f32 = 8.0;

pub(crate) fn least_height(size: Size) -> f32 {
    height(size, 46.0)
}

pub(crate) fn greatest_height(size: Size) -> f32 {
    height(size, if size.box_rows() < 3 { 104.0 } else { 76.0 })
}

fn height(size: Size, key_height: f32) -> f32 {
    2.0 * (PADDING + CONTROL_HEIGHT + SECTION_GAP) + size.box_rows() as f32 * (key_height + KEY_GAP)
        - KEY_GAP
}

/// The height of the keypad under the board, where its keys lie in one or two long rows.
pub(crate) fn least_flat_height(size: Size) -> f32 {
    2.0 * FLAT_PADDING + CONTROL_HEIGHT + size.side().div_ceil(9) as f32 * (40.0 + KEY_GAP)
}

pub(crate) fn show(ui: &mut Ui, view: &mut View<'_>, shape: Shape) {
    let size = view.session.game().board().size();
    card(ui, ui.max_rect());
    let (modes, keys, actions, rows) = if shape == Shape::Portrait {
        let mut keys = ui.max_rect().shrink(FLAT_PADDING);
        let mut actions = keys.cut_bottom(CONTROL_HEIGHT);
        keys.cut_bottom(KEY_GAP);
        let modes = actions.cut_left(actions.width() * 0.38);
        actions.cut_left(KEY_GAP);
        (
            modes,
            keys,
            actions,
            if keys.height() > 86.0 && size.side() > 6 { 2 } else { size.side().div_ceil(9) },
        )
    } else {
        let mut keys = ui.max_rect().shrink(PADDING);
        let (modes, actions) = (keys.cut_top(CONTROL_HEIGHT), keys.cut_bottom(CONTROL_HEIGHT));
        (modes, keys.shrink2(vec2(0.0, SECTION_GAP)), actions, size.box_rows())
    };

    let options = [(Mode::Digit, view.words.mode_digit()), (Mode::Note, view.words.mode_note())];
    if let Some(mode) = segmented(ui, modes, &options, view.session.mode()) {
        view.send(Input::SetMode(mode));
    }
    let gap = if shape == Shape::Portrait { 4.0 } else { KEY_GAP };
    for (digit, rect) in size.digits().iter().zip(keys.tiles(size.side().div_ceil(rows), rows, gap))
    {
        key(ui, view, rect, digit);
    }
    action_row(ui, view, actions);
}

fn key(ui: &mut Ui, view: &mut View<'_>, rect: Rect, digit: Digit) {
    let (palette, game, label) = (view.palette, view.session.game(), digit.to_string());
    let is_enabled = game.phase() == Phase::Playing;
    let response = pressable(ui, rect, palette.control, is_enabled);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, is_enabled, &label));

    // During a pause the counts would tell of the hidden board.
    let needed = Some(game.board().still_needed(digit)).filter(|&needed| is_enabled && needed > 0);
    let colour = if needed.is_some() {
        palette.ink
    } else {
        palette.muted.lerp_to_gamma(palette.control, 0.5)
    };
    let size = (rect.size().min_elem() * 0.44).clamp(19.0, 27.0).round();
    match view.session.mode() {
        Mode::Digit => Text::new(&label, fonts::medium(size), colour),
        Mode::Note => Text::new(
            &label,
            fonts::medium((size * 0.68).round()),
            if needed.is_some() { palette.accent } else { colour },
        ),
    }
    .centred()
    .paint(ui, rect);
    if let Some(needed) = needed.filter(|_| rect.width() > 44.0) {
        let corner = rect.shrink2(vec2(6.0, 3.0)).cut_top(14.0);
        Text::new(&needed.to_string(), fonts::regular(10.5), palette.muted)
            .on_the_right()
            .paint(ui, corner);
    }

    let has_modifier = ui.input(|input| input.modifiers.shift || input.modifiers.command);
    if is_enabled && (response.secondary_clicked() || response.clicked() && has_modifier) {
        view.send(Input::Note(digit));
    } else if is_enabled && response.clicked() {
        view.send(Input::Write(digit));
    }
}

fn action_row(ui: &mut Ui, view: &mut View<'_>, rect: Rect) {
    let (words, game) = (view.words, view.session.game());
    let actions = [
        (words.undo(), game.can_undo(), Input::Undo),
        (words.redo(), game.can_redo(), Input::Redo),
        (words.erase(), game.phase() == Phase::Playing, Input::Erase),
    ];
    for ((label, is_enabled, input), rect) in actions.into_iter().zip(rect.split::<3>(KEY_GAP)) {
        if Button::new(label).enabled(is_enabled).show(ui, rect) {
            view.send(input);
        }
    }
}
