//! What stands under the board in the tutorial, the lessons and the editor.

use egui::{Ui, vec2};
use ninefold_game::{Input, SceneKind, Technique};

use super::{keypad, scan};
use crate::cut::Cut;
use crate::dialogs::Dialog;
use crate::layout::Arrangement;
use crate::look::fonts;
use crate::view::{Request, View};
use crate::widgets::{Button, CONTROL_HEIGHT, Emphasis, Text, card};

pub(crate) fn show(ui: &mut Ui, view: &mut View<'_>) {
    let words = view.words;
    card(ui, ui.max_rect());
    let mut rest = ui.max_rect().shrink2(vec2(10.0, 7.0));
    let back = Button::new(words.go_back()).emphasis(Emphasis::Link);
    let place = rest.cut_left(back.width(ui));
    if back.show(ui, place) {
        view.send(Input::CloseTalk);
    }
    if let Some(editor) = view.session.editor() {
        keypad::size_and_clue(ui, view, rest.cut_right(244.0).centred(vec2(244.0, CONTROL_HEIGHT)));
        match editor.scan() {
            Some(_) if view.arrangement == Arrangement::Wide => {}
            Some(_) => scan::toggle(ui, view, rest.centred(vec2(120.0, CONTROL_HEIGHT))),
            None => {
                let keys = Text::new(words.editor_keys(), fonts::regular(13.0), view.palette.muted);
                keys.centred().show(ui, rest.shrink2(vec2(8.0, 0.0)));
            }
        }
        return;
    }
    if matches!(view.session.scene(), SceneKind::Tutorial) {
        return;
    }
    let all = Button::new(words.all_lessons()).emphasis(Emphasis::Link);
    let place = rest.cut_right(all.width(ui));
    if all.show(ui, place) {
        view.request(Request::Show(Dialog::learn(view.session)));
    }
    let count =
        words.mastered_count(view.session.learning().mastered().count(), Technique::ALL.len());
    Text::new(&count, fonts::regular(13.0), view.palette.muted).centred().show(ui, rest);
}
