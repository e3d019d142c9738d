//! What stands under the board in the tutorial, the lessons and the editor.

use egui::{Ui, vec2};
use ninefold_game::{Input, SceneKind, Technique};

use crate::cut::Cut;
use crate::dialogs::Dialog;
use crate::look::fonts;
use crate::view::{Request, View};
use crate::widgets::{Button, Emphasis, Text, card};

pub(crate) fn show(ui: &mut Ui, view: &mut View<'_>) {
    let words = view.words;
    card(ui, ui.max_rect());
    let mut rest = ui.max_rect().shrink2(vec2(10.0, 7.0));
    let back = Button::new(words.go_back()).emphasis(Emphasis::Link);
    let place = rest.cut_left(back.width(ui));
    if back.show(ui, place) {
        view.send(Input::CloseTalk);
    }
    if matches!(view.session.scene(), SceneKind::Editor) {
        Text::new(words.editor_keys(), fonts::regular(13.0), view.palette.muted)
            .centred()
            .show(ui, rest);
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
