//! One rule of a variant, taught in a minute on a puzzle that is nearly done.

use ninefold_course::{Exercise, Tutorial, tutored_rules};
use ninefold_generate::Kind;
use ninefold_grid::{Cell, CellSet, Digit};
use ninefold_rules::Rule;
use ninefold_text::Words;

use super::{Scene, SceneKind};
use crate::coach::{Explanation, Stage};
use crate::context::Context;
use crate::{
    Action, Board, Game, LeaveInput, Mode, Moment, Paragraph, Phase, Picture, Role, SceneInput,
    StudyInput, Talk, Tone, Upkeep, wording,
};

pub(crate) struct RuleTutorial {
    rule: Rule,
    tutorial: Tutorial,
    game: Game,
    /// How many of the guided digits have their reason on show. The first is a worked example.
    explained: usize,
}

impl RuleTutorial {
    pub(crate) fn new(rule: Rule) -> Option<Self> {
        let tutorial = ninefold_course::tutorial(rule)?;
        let game = Game::new(tutorial.puzzle.clone(), None, Moment::ORIGIN);
        Some(Self { rule: rule.family(), tutorial, game, explained: 1 })
    }

    /// The guided digit that the player has come to, and its cell.
    fn turn(&self) -> Option<(usize, Cell)> {
        let placed = self.tutorial.guided.iter().map(|it| it.step.placements[0]);
        let (number, open) =
            placed.enumerate().find(|(_, it)| self.board().digits()[it.cell] != Some(it.digit))?;
        Some((number, open.cell))
    }

    /// The explanation of the turn, once it is on show.
    fn explanation(&self, context: &Context) -> Option<Explanation> {
        let (number, _) = self.turn().filter(|&(number, _)| number < self.explained)?;
        let Exercise { position, step } = self.tutorial.guided[number].clone();
        Some(Explanation::new(position, step, context.voice(self.board().rules())))
    }

    fn explain_turn(&mut self) {
        self.explained = self.explained.max(self.turn().map_or(0, |(number, _)| number + 1));
    }

    fn ending(&self, words: &'static Words) -> Talk {
        let kind = Kind::ALL.iter().copied().find(|kind| kind.rules().contains(&self.rule));
        let play = kind.map(|kind| (words.play_one(), LeaveInput::BeginnerOf(kind).into()));
        let next = tutored_rules().find(|&rule| rule > self.rule);
        let next = next.map(|rule| (words.next_rule(), StudyInput::Rule(rule).into()));
        Talk {
            paragraphs: vec![words.rule_tutorial_done().into()],
            choices: play.into_iter().chain(next).collect(),
            ..Talk::titled(words.won_title())
        }
    }
}

impl Scene for RuleTutorial {
    fn kind(&self) -> SceneKind<'_> {
        SceneKind::Tutorial
    }

    fn title(&self, words: &Words) -> String {
        words.scene_title(words.learn(), words.tutorial_name(self.rule))
    }

    fn board(&self) -> &Board {
        self.game.board()
    }

    fn picture(&self, context: &Context) -> Picture {
        let tinted = self.turn().map(|(_, cell)| cell).into_iter().collect();
        match self.explanation(context) {
            // The player writes the digit, and the clue shows better without candidates.
            Some(explanation) => {
                let Picture { witnesses, guides, .. } = explanation.picture(Stage::Reason);
                Picture { tinted, witnesses, guides, has_rulers: true, ..Picture::default() }
            }
            None => Picture { tinted, ..Picture::default() },
        }
    }

    fn talk(&self, context: &Context, _: CellSet) -> Option<Talk> {
        let (words, turns) =
            (context.voice(self.board().rules()).words, self.tutorial.guided.len());
        if self.game.phase() == Phase::Won {
            return Some(self.ending(words));
        }
        let mut talk = Talk::titled(words.tutorial_name(self.rule));
        talk.counter =
            Some(words.progress_count(self.turn().map_or(turns, |it| it.0) + 1, turns + 1));
        if !self.mistakes(context).is_empty() {
            talk.tone = Tone::Wrong;
            talk.say(words.rule_tutorial_wrong());
        }
        let rules = wording::paragraph(wording::own_rules(self.board().rules(), words), words);
        talk.say(Paragraph::new(rules.as_str(), Role::Lead));
        match (self.turn(), self.explanation(context)) {
            (None, _) => talk.say(words.tutorial_alone()),
            (Some(_), Some(explanation)) => {
                talk.paragraphs
                    .extend(explanation.idea().filter(|it| !rules.contains(&it.sentence.named)));
                talk.say(words.rule_tutorial_write());
            }
            (Some(_), None) => {
                talk.say(words.rule_tutorial_ask());
                talk.choices.push((words.hint(), SceneInput::Hint.into()));
            }
        }
        Some(talk)
    }

    fn mistakes(&self, _: &Context) -> CellSet {
        self.board().mistakes(&self.tutorial.solution)
    }

    fn takes_digits(&self) -> bool {
        self.game.phase() != Phase::Won
    }

    fn write(&mut self, _: Mode, cells: CellSet, digit: Digit, context: &mut Context) {
        let write = Action::Write(Mode::Digit, cells, digit, Upkeep::ByHand);
        context.events.extend(self.game.apply(write, Moment::ORIGIN));
        if !self.mistakes(context).is_empty() {
            self.explain_turn();
        }
        if self.game.phase() == Phase::Won {
            context.store.change_learning(|learning| learning.learn_rule(self.rule));
        }
    }

    fn erase(&mut self, _: Mode, cells: CellSet, _: &mut Context) {
        self.game.apply(Action::Erase(Mode::Digit, cells), Moment::ORIGIN);
    }

    fn respond(&mut self, input: SceneInput, _: &mut Context) -> Option<CellSet> {
        (input == SceneInput::Hint).then(|| self.explain_turn())?;
        self.turn().map(|(_, cell)| cell.into())
    }
}
