//! Digits, modes, undo and erase, for the mouse and for fingers.

use std::collections::BTreeSet;

use egui::{Color32, Rect, Role, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, pos2, vec2};
use ninefold_game::{
    COLOURS, Command, Filter, Mode, PenInput, SceneInput, SceneKind, Tool, wording,
};
use ninefold_grid::{Digit, Size};

use super::{phone_actions, tool_bar, tools};
use crate::cut::Cut;
use crate::look::glyphs::Glyphs;
use crate::look::{CONTROL_RADIUS, Metrics, TOUCH, fonts};
use crate::view::{View, region};
use crate::widgets::{
    CONTROL_HEIGHT, Emphasis, Text, button_row, card, drop_down, pressable, segmented,
};

const PADDING: f32 = 16.0;
const KEY_GAP: f32 = 6.0;
const SECTION_GAP: f32 = 8.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Form {
    /// The keys lie like the cells of a box, between the modes and the actions.
    Upright,
    /// The keys lie in long rows under one row of actions, with no card.
    Flat,
    /// The same with no actions, and the way to Draw.
    Practice,
    /// The keys and nothing else.
    DigitsAlone,
}

const ACTIONS_HEIGHT: f32 = CONTROL_HEIGHT + SECTION_GAP;
/// Over the modes, to say which of them write notes.
const CAPTION_HEIGHT: f32 = 14.0;
const FLAT_GAP: f32 = 4.0;

fn key_rows(size: Size) -> usize {
    size.digit_layout().0
}

pub(crate) fn least_height(size: Size) -> f32 {
    height(size, if key_rows(size) > 3 { 36.0 } else { 44.0 })
}

pub(crate) fn greatest_height(size: Size) -> f32 {
    height(size, if key_rows(size) < 3 { 104.0 } else { 76.0 })
}

fn height(size: Size, key_height: f32) -> f32 {
    2.0 * (PADDING + CONTROL_HEIGHT + SECTION_GAP) + key_rows(size) as f32 * (key_height + KEY_GAP)
        - KEY_GAP
        + CAPTION_HEIGHT
}

pub(crate) fn flat_height(size: Size, form: Form, width: f32) -> f32 {
    (flat_rows(size, form, width) + usize::from(form == Form::Flat)) as f32 * (TOUCH + FLAT_GAP)
        - FLAT_GAP
}

/// The height of the keys alone, when they lie like the cells of a box.
pub(crate) fn roomy_digits_height(size: Size) -> f32 {
    2.0 * PADDING + key_rows(size) as f32 * if key_rows(size) < 3 { 96.0 } else { 54.0 }
}

/// There is one key more than there are digits, for the kind of note or for Draw.
fn flat_keys(size: Size, form: Form) -> usize {
    size.side() + usize::from(form != Form::DigitsAlone)
}

fn flat_rows(size: Size, form: Form, width: f32) -> usize {
    flat_keys(size, form).div_ceil(((width + FLAT_GAP) / (TOUCH + FLAT_GAP)).max(1.0) as usize)
}

pub(crate) fn show(ui: &mut Ui, view: &mut View<'_>, form: Form) {
    let (size, mut keys) = (view.session.board().size(), ui.max_rect());
    let is_upright = form == Form::Upright
        || form == Form::DigitsAlone && keys.height() > roomy_digits_height(size) - 1.0;
    if is_upright {
        card(ui, keys);
        keys = keys.shrink(PADDING);
    }
    let (rows, count, gap) = match is_upright {
        true => (key_rows(size), size.side(), KEY_GAP),
        false => (flat_rows(size, form, keys.width()), flat_keys(size, form), FLAT_GAP),
    };
    let actions =
        (form == Form::Upright).then(|| keys.cut_bottom(ACTIONS_HEIGHT).cut_bottom(CONTROL_HEIGHT));
    match form {
        Form::Upright => {
            let caption = keys.cut_top(CAPTION_HEIGHT).translate(vec2(0.0, -5.0));
            top_row(
                &mut region(ui, "modes", keys.cut_top(ACTIONS_HEIGHT).cut_top(CONTROL_HEIGHT)),
                view,
                caption,
            );
        }
        Form::Flat => phone_actions::show(
            &mut region(ui, "actions", keys.cut_top(TOUCH + gap).cut_top(TOUCH)),
            view,
        ),
        Form::Practice | Form::DigitsAlone => {}
    }
    let places: Vec<Rect> = keys.tiles(count.div_ceil(rows), rows, gap).collect();
    let is_play = matches!(view.session.scene(), SceneKind::Play);
    let mode = if is_play && view.session.pen().tool.is_none() {
        view.session.pen().mode
    } else {
        Mode::Digit
    };
    let full_size = (places[0].size().min_elem() * 0.44).clamp(19.0, 34.0);
    let metrics = Metrics::of(ui);
    let font_size = if matches!(mode, Mode::Digit) { full_size } else { full_size * 0.68 };
    let glyphs = Glyphs::new(
        ui.painter(),
        size,
        view.session.symbols(),
        &metrics.font(&fonts::medium(font_size.round())),
    );
    let ground = if is_upright { view.palette.control } else { view.palette.card };
    for (digit, &rect) in size.digits().iter().zip(&places) {
        key(ui, view, (rect, ground), digit, mode, &glyphs);
    }
    if matches!(form, Form::Flat | Form::Practice) {
        phone_actions::spare_key(&mut region(ui, "spare", places[size.side()]), view);
        if let Some(&rect) = places.get(size.side() + 1).filter(|_| size > Size::NINE) {
            phone_actions::zoom_key(&mut region(ui, "zoom", rect), view);
        }
    }
    if let Some(actions) = actions {
        action_row(ui, view, actions);
    }
}

/// The choices of a tool, or else the modes. The editor has its own two, and a lesson the tools.
fn top_row(ui: &mut Ui, view: &mut View<'_>, caption: Rect) {
    let (session, words) = (view.session, view.words);
    let say = |ui: &Ui, text| {
        Text::new(text, fonts::medium(12.0), view.palette.muted).centred().paint(ui, caption)
    };
    match (session.pen().tool, session.scene()) {
        (Some(tool), _) => {
            say(
                ui,
                if tool == Tool::Draw {
                    wording::brush(session.pen().brush, words)
                } else {
                    words.highlight()
                },
            );
            tool_bar::show(&mut region(ui, "tool", ui.max_rect()), view);
        }
        (None, SceneKind::Lesson(_)) => {
            let pressed = button_row(ui, ui.max_rect(), tools::highlight_and_draw(view));
            pressed.into_iter().for_each(|command| view.run(command));
        }
        (None, SceneKind::Editor(editor)) => {
            let options = [(false, words.givens()), (true, words.my_entries())];
            let chosen = segmented(ui, &options, editor.writes_entries());
            chosen.into_iter().for_each(|it| view.send(SceneInput::WriteEntries(it)));
        }
        (None, _) => {
            bracket(
                ui,
                view,
                caption.centred(vec2(caption.width() * 0.48, 0.0)),
                say(ui, words.notes()),
            );
            let options = Mode::ALL.map(|mode| (mode, wording::mode(mode, words)));
            segmented(ui, &options, session.pen().mode)
                .into_iter()
                .for_each(|mode| view.send(PenInput::SetMode(mode)));
        }
    }
}

pub(super) fn size_and_clue(ui: &mut Ui, view: &mut View<'_>, rect: Rect) {
    let (size, mut list) = (view.session.board().size(), rect);
    let clue = list.cut_right(0.42 * rect.width()).cut_right(0.42 * rect.width() - FLAT_GAP);
    let sizes = BTreeSet::from_iter(Size::ALL.into_iter().chain([size]));
    let sizes =
        Vec::from_iter(sizes.into_iter().map(|size| (size, view.words.size_name(size.side()))));
    if let Some(size) = drop_down(&mut region(ui, "size", list), view.words.size(), &sizes, size) {
        view.send(SceneInput::ClearEditor(size));
    }
    if view.button(Command::AddClue).emphasis(Emphasis::Tinted).show(ui, clue) {
        view.run(Command::AddClue);
    }
}

/// Reaches from a caption over the two modes in the middle.
fn bracket(ui: &Ui, view: &View<'_>, reach: Rect, caption: Rect) {
    for (end, beside) in
        [(reach.left_center(), caption.left() - 6.0), (reach.right_center(), caption.right() + 6.0)]
    {
        let arm = vec![end + vec2(0.0, 7.0), end, pos2(beside, end.y)];
        ui.painter().line(arm, Stroke::new(1.0, view.palette.muted.gamma_multiply(0.5)));
    }
}

fn key(
    ui: &mut Ui,
    view: &mut View<'_>,
    (rect, ground): (Rect, Color32),
    digit: Digit,
    mode: Mode,
    glyphs: &Glyphs,
) {
    let (palette, session) = (view.palette, view.session);
    let swatch = palette.colours.get(digit.index()).filter(|_| mode == Mode::Colour);
    let is_enabled = session.takes_digits() && (mode != Mode::Colour || digit.index() < COLOURS);
    let is_filter = session.pen().tool == Some(Tool::Highlight)
        && session.filter() == Some(Filter::Digit(digit));
    let is_held = is_filter || session.pen().held == Some(digit);
    let fill = swatch.copied().unwrap_or(if is_held { palette.equal } else { ground });
    let response = pressable(ui, rect, fill, is_enabled);
    if is_held {
        ui.painter().rect_stroke(
            rect,
            CONTROL_RADIUS,
            Stroke::new(2.0, palette.accent),
            StrokeKind::Inside,
        );
    }

    // During a pause the counts would tell of the hidden board. Of a misread one they would lie.
    let is_read = session.editor().is_some_and(|it| !it.unchecked().is_empty());
    let needed = Some(session.board().still_needed(digit))
        .filter(|_| is_enabled && !is_read && swatch.is_none());
    let name = match swatch {
        Some(_) => view.words.colour_name(digit.value()),
        None => session.symbols().of(digit),
    };
    response.widget_info(|| WidgetInfo::labeled(Role::Button, is_enabled, &name));
    ui.ctx().accesskit_node_builder(response.id, |node| {
        needed.into_iter().for_each(|count| node.set_description(view.words.digits_left(count)));
        node.set_selected(is_held);
    });

    // On a large board the notes are tiny, so the keys tell those of the chosen cell too.
    let chosen =
        session.pen().selection.only().filter(|&cell| session.board().digits()[cell].is_none());
    let noted = chosen.map(|cell| session.board().marks(cell));
    let is_noted = noted
        .is_some_and(|it| if mode == Mode::Corner { it.corner } else { it.centre }.contains(digit));
    if is_noted && is_enabled && swatch.is_none() {
        let underline = rect.shrink2(vec2(0.0, 3.0)).cut_bottom(3.0).centred(vec2(14.0, 3.0));
        ui.painter().rect_filled(underline, 2, palette.accent);
    }

    let colour = match mode {
        _ if !is_enabled || needed == Some(0) => palette.muted.lerp_to_gamma(palette.control, 0.5),
        Mode::Digit => glyphs.plain(digit, palette.ink, palette),
        Mode::Corner => glyphs.plain(digit, palette.entry, palette),
        Mode::Centre => glyphs.plain(digit, palette.muted, palette),
        Mode::Colour => palette.ink,
    };
    let place = if mode == Mode::Corner { rect.min + vec2(14.0, 14.0) } else { rect.center() };
    let label = glyphs.shape(digit, place, colour);
    let taken = label.visual_bounding_rect();
    ui.painter().add(label);
    // Beside the small digit of a note, a small count would be taken for it.
    if let Some(needed) = needed.filter(|&needed| needed > 0 && mode == Mode::Digit) {
        count(ui, view, rect, taken, needed);
    }

    if is_enabled && response.secondary_clicked() {
        view.send(PenInput::Note(digit));
    } else if is_enabled && response.clicked() {
        let asked = crate::keys::mode_of(ui.input(|input| input.modifiers));
        view.send(asked.map_or(PenInput::Pick(digit), |mode| PenInput::WriteAs(mode, digit)));
    }
}

/// How many of a digit are left, if the key has room for that beside its label.
fn count(ui: &Ui, view: &View<'_>, key: Rect, label: Rect, needed: usize) {
    let (inset, size) =
        if key.width() > 44.0 { (vec2(6.0, 3.0), 10.5) } else { (vec2(3.0, 0.0), 8.5) };
    let (words, height) = (needed.to_string(), Metrics::of(ui).text_size(size) + 3.0);
    let text = Text::new(&words, fonts::regular(size), view.palette.muted);
    let place = key.shrink2(inset).cut_top(height).cut_right(text.width(ui));
    // As wide as the widest, so that a narrow 1 is treated like the others.
    let label =
        Rect::from_center_size(label.center(), label.size().max(Vec2::splat(label.height())));
    if !place.shrink2(vec2(1.0, 4.0)).intersects(label) {
        text.paint(ui, place);
    }
}

fn action_row(ui: &mut Ui, view: &mut View<'_>, rect: Rect) {
    let [undo, redo, erase] = rect.split(KEY_GAP);
    let second = if view.session.pen().tool.is_some() { Command::PutDown } else { Command::Redo };
    for (command, rect) in [(Command::Undo, undo), (second, redo)] {
        if view.button(command).show(ui, rect) {
            view.run(command);
        }
    }
    eraser(ui, view, erase, Emphasis::Normal);
}

/// With Digit first it is picked up, as the digits are.
pub(super) fn eraser(ui: &mut Ui, view: &mut View<'_>, rect: Rect, usual: Emphasis) {
    let emphasis = if view.session.pen().holds_eraser { Emphasis::Primary } else { usual };
    if view.button(Command::Erase).emphasis(emphasis).show(ui, rect) {
        view.send(PenInput::PickEraser);
    }
}
