//! Making a clue of the cells that are chosen in the editor, or taking one out.

use egui::{Context, Key, Ui};
use ninefold_game::{SceneInput, wording};
use ninefold_rules::{Numbers, Rule, Shape};

use super::frame;
use crate::cut::Cut;
use crate::look::fonts;
use crate::view::{Request, View};
use crate::widgets::{Button, Text, control_strip, drop_down, field, text_field};

/// What has been typed since the dialog opened.
#[derive(Default)]
pub(crate) struct ClueForm {
    numbers: String,
    has_taken_focus: bool,
    is_refused: bool,
}

impl ClueForm {
    /// `last_rule` outlasts the dialog, since a puzzle has many clues of one rule.
    pub(super) fn show(
        &mut self,
        ctx: &Context,
        view: &mut View<'_>,
        last_rule: &mut Option<Rule>,
    ) {
        let (words, choices) = (view.words, view.session.clue_choices());
        let rules = choices.rules();
        let rule = last_rule.filter(|rule| rules.contains(rule)).or(rules.first().copied());
        let mut is_entered = false;
        let pressed = frame::asking(
            ctx,
            view,
            "clue",
            words.add_clue_title(),
            400.0,
            &[words.cancel(), words.add()],
            |ui, view| {
                if let Some(rule) = rule {
                    let options = Vec::from_iter(rules.iter().map(|&it| (it, words.rule_name(it))));
                    let picked = field(ui, words.clue_rule(), |ui| {
                        drop_down(ui, words.clue_rule(), &options, rule)
                    });
                    if picked.is_some() {
                        (*last_rule, *self) = (picked, Self::default());
                    }
                    is_entered = self.details(ui, view, picked.unwrap_or(rule));
                }
                present(ui, view);
            },
        );
        match (
            pressed.or(is_entered.then_some(1)),
            rule.and_then(|rule| choices.clue(rule, &self.numbers)),
        ) {
            (Some(1), Some(clue)) => {
                *last_rule = Some(clue.rule);
                view.request(Request::CloseDialog);
                view.send(SceneInput::AddClue(clue));
            }
            (Some(1), None) => (self.is_refused, self.has_taken_focus) = (true, false),
            (Some(_), _) => view.request(Request::CloseDialog),
            (None, _) => {}
        }
    }

    /// What the rule asks, and its numbers. Whether Enter was pressed in them.
    fn details(&mut self, ui: &mut Ui, view: &View<'_>, rule: Rule) -> bool {
        let (words, size) = (view.words, view.session.board().size());
        ui.add_space(6.0);
        ui.add(Text::note(ui, &words.rule_text(rule, None, size)).lines(2));
        ui.add_space(6.0);
        let label = match rule.numbers() {
            Numbers::None if rule.shape() == Shape::Board => {
                ui.add(Text::note(ui, words.clue_choose_cells()));
                return false;
            }
            Numbers::None => return false,
            Numbers::Total => words.clue_total().to_owned(),
            Numbers::OptionalTotal => words.clue_optional_total().to_owned(),
            Numbers::Setting { usual, .. } => words.clue_setting(usual(size)),
            Numbers::Digits(_) => words.clue_digits().to_owned(),
        };
        let response = text_field(ui, &mut self.numbers, &label).response;
        self.is_refused &= !response.changed();
        if self.is_refused {
            ui.add(Text::new(words.clue_bad_number(), fonts::regular(12.5), view.palette.conflict));
        }
        let is_entered = response.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        self.has_taken_focus |= response.has_focus();
        if !self.has_taken_focus {
            response.request_focus();
        }
        is_entered
    }
}

fn present(ui: &mut Ui, view: &mut View<'_>) {
    let words = view.words;
    for (rank, clue) in view.session.clue_choices().present().enumerate() {
        if rank == 0 {
            ui.add_space(12.0);
            ui.add(Text::label(ui, words.clues_here()));
        }
        ui.add_space(4.0);
        let (name, mut line) = (wording::clue(clue, words), control_strip(ui));
        if Button::new(words.remove())
            .named(&words.remove_clue(&name))
            .show(ui, line.cut_right(96.0))
        {
            view.request(Request::CloseDialog);
            view.send(SceneInput::RemoveClue(clue.clone()));
        }
        Text::new(&name, fonts::regular(14.0), view.palette.ink).paint(ui, line);
    }
}
