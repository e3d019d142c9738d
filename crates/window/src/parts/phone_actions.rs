//! The few actions that a phone shows with its keys. The rest are behind More.

use egui::Ui;
use ninefold_game::{Command, Mode, PenInput, SceneKind, wording};

use super::{board, keypad, scan};
use crate::cut::Cut;
use crate::dialogs::Dialog;
use crate::look::icons::Icon;
use crate::view::{Request, View};
use crate::widgets::{Button, Emphasis};

pub(super) fn show(ui: &mut Ui, view: &mut View<'_>) {
    let (words, session) = (view.words, view.session);
    let [undo, erase, notes, hint, more] = ui.max_rect().split(4.0);
    // The editor's list of sizes needs more than a fifth.
    let [undo, erase, notes] = match session.editor() {
        Some(_) => ui.max_rect().cut_left(0.55 * ui.max_rect().width()).split(4.0),
        None => [undo, erase, notes],
    };
    if view.button(Command::Undo).emphasis(Emphasis::Raised).show(ui, undo) {
        view.run(Command::Undo);
    }
    keypad::eraser(ui, view, erase, Emphasis::Raised);
    if let Some(editor) = session.editor() {
        let button = Button::new(words.entries_key()).emphasis(Emphasis::Raised);
        if button.pressed(editor.writes_entries()).show(ui, notes) {
            view.run(Command::WriteEntries);
        }
        return keypad::size_and_clue(ui, view, ui.max_rect().with_min_x(notes.right() + 4.0));
    }
    let (label, next) = match session.pen().mode {
        Mode::Digit => (words.notes(), session.pen().note_mode()),
        Mode::Corner | Mode::Centre => (words.notes(), Mode::Digit),
        mode => (wording::mode(mode, words), Mode::Digit),
    };
    if Button::new(label).emphasis(Emphasis::Raised).pressed(next == Mode::Digit).show(ui, notes) {
        view.send(PenInput::SetMode(next));
    }
    let command = if session.game().phase().is_over() { Command::Review } else { Command::Hint };
    if view.button(command).emphasis(Emphasis::Tinted).show(ui, hint) {
        view.run(command);
    }
    if Button::new(words.more()).emphasis(Emphasis::Raised).with_icon(Icon::Dots).show(ui, more) {
        view.request(Request::Show(Dialog::ThisGame));
    }
}

/// The key after the digits. In a game it names a kind of note: it starts that, and then the other.
pub(super) fn spare_key(ui: &mut Ui, view: &mut View<'_>) {
    let (rect, kind) = (ui.max_rect(), view.session.pen().note_mode());
    let other = match view.session.scene() {
        _ if view.session.pen().tool.is_some() => {
            Some((view.words.done(), Emphasis::Primary, Command::PutDown))
        }
        SceneKind::Editor(editor) if editor.scan().is_some() => {
            return scan::toggle(ui, view, rect);
        }
        SceneKind::Editor(_) => Some((view.words.blank(), Emphasis::Normal, Command::Blank)),
        SceneKind::Lesson(_) => Some((view.words.draw(), Emphasis::Normal, Command::Draw)),
        _ => None,
    };
    if let Some((label, emphasis, command)) = other {
        if Button::new(label).emphasis(emphasis).show(ui, rect) {
            view.run(command);
        }
    } else if Button::new(wording::mode(kind, view.words)).show(ui, rect) {
        view.send(PenInput::SetMode(match view.session.pen().mode {
            Mode::Corner => Mode::Centre,
            Mode::Centre => Mode::Corner,
            _ => kind,
        }));
    }
}

pub(super) fn zoom_key(ui: &mut Ui, view: &View<'_>) {
    if Button::new(view.words.zoom()).pressed(board::is_zoomed(ui)).show(ui, ui.max_rect()) {
        board::toggle_zoom(ui);
    }
}
