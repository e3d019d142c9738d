//! What a front end can ask of the session.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use jiff::civil::Date;
use ninefold_grid::{Cell, CellSet, Digit};
use ninefold_solve::{Solver, Solvers};
use ninefold_text::{Symbols, Words};

use super::Session;
use crate::export::{ExportOptions, Preview};
use crate::{
    Board, ClueChoices, Collection, Comparison, Editor, Filter, Game, History, Learning, Moment,
    Pen, Phase, Picture, Prompt, Race, SceneKind, Settings, Summary, Talk, sharing, wording,
};

/// What the clock shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ClockReading {
    /// The time left, or else the time played.
    pub time: Duration,
    /// Whether it is the time left.
    pub counts_down: bool,
}

impl ClockReading {
    /// What to call it.
    pub fn name(self, words: &Words) -> &str {
        if self.counts_down { words.time_left() } else { words.time_taken() }
    }
}

impl Session {
    /// The moment of the last tick.
    pub fn now(&self) -> Moment {
        self.context.now
    }

    /// The date where the player is.
    pub fn today(&self) -> Date {
        self.context.today()
    }

    /// What the player has chosen.
    pub fn settings(&self) -> &Settings {
        self.context.settings()
    }

    /// The sentences of the player's language.
    pub fn words(&self) -> &'static Words {
        self.context.words()
    }

    /// The stored games.
    pub fn history(&self) -> &History {
        &self.context.history
    }

    /// How far the player has come in Learn.
    pub fn learning(&self) -> &Learning {
        self.context.store.learning()
    }

    /// The game in hand.
    pub fn game(&self) -> &Game {
        self.scenes.play.game()
    }

    /// What the board is being used for.
    pub fn scene(&self) -> SceneKind<'_> {
        self.scenes.on_show().kind()
    }

    /// The editor, if that is what it is being used for.
    pub fn editor(&self) -> Option<&Editor> {
        self.scenes.editor()
    }

    /// What to call the scene on show.
    pub fn title(&self) -> String {
        self.scenes.on_show().title(self.words())
    }

    /// The same in a word or two, for a small screen. Of a game that is its kind, or else its level.
    pub fn short_title(&self) -> String {
        let words = self.words();
        match (self.scene(), self.game().particulars().difficulty) {
            (SceneKind::Play, _)
                if let Some(kind) = wording::kind(&self.board().rules().families(), words) =>
            {
                kind
            }
            (SceneKind::Play, Some(difficulty)) => words.level_name(difficulty.level.name()),
            (SceneKind::Play, None) => words.size_name(self.board().size().side()),
            (SceneKind::Tutorial | SceneKind::Lesson(_), _) => words.learn().to_owned(),
            (SceneKind::Review(_), _) => words.review().to_owned(),
            (SceneKind::Editor(editor), _) => editor.name(words).to_owned(),
        }
    }

    /// The board on show.
    pub fn board(&self) -> &Board {
        self.scenes.on_show().board()
    }

    /// How digits are shown on it.
    pub fn symbols(&self) -> Symbols {
        self.settings().symbols(self.board().rules())
    }

    /// Whether a pause is keeping it out of sight.
    pub fn is_board_hidden(&self) -> bool {
        self.scenes.on_show().is_hidden()
    }

    /// Whether a digit would do anything on it.
    pub fn takes_digits(&self) -> bool {
        self.scenes.on_show().takes_digits()
    }

    /// Whether undo, and whether redo, would.
    pub fn can_undo_and_redo(&self) -> (bool, bool) {
        self.scenes.on_show().can_undo_and_redo()
    }

    /// Whether it can be highlighted and drawn on.
    pub(crate) fn has_tools(&self) -> bool {
        self.scenes.on_show().worked_on().is_some()
    }

    /// Which of its cells stay tinted.
    pub fn filter(&self) -> Option<Filter> {
        self.scenes.on_show().worked_on()?.filter
    }

    /// The cells written in since the bookmark, while a line is being tried.
    pub fn on_trial(&self) -> Option<CellSet> {
        self.scenes.on_show().worked_on()?.on_trial()
    }

    /// The entries to mark as wrong even if they are in no conflict.
    pub fn mistakes(&self) -> CellSet {
        self.scenes.on_show().mistakes(&self.context)
    }

    /// What the coach is drawing on the board.
    pub fn picture(&self) -> Picture {
        self.scenes.on_show().picture(&self.context)
    }

    /// What the coach is saying.
    pub fn talk(&self) -> Option<Talk> {
        self.scenes.on_show().talk(&self.context, self.pen().selection)
    }

    /// The chosen cell, if there is just one and it is empty.
    pub fn empty_cell(&self) -> Option<Cell> {
        self.board().lone_blank(self.pen().selection)
    }

    /// The chosen cells, and what a digit will do to them.
    pub fn pen(&self) -> &Pen {
        self.scenes.pen()
    }

    /// What the editor can do with clues on those cells.
    pub fn clue_choices(&self) -> ClueChoices<'_> {
        ClueChoices { board: self.board(), pen: self.pen() }
    }

    /// The digit to pick out wherever it appears: the held one, the filter's, or that of all the chosen cells.
    pub fn highlighted_digit(&self) -> Option<Digit> {
        let mut chosen = self.pen().selection.iter().map(|cell| self.board().digits()[cell]);
        let shared = chosen.next().flatten().filter(|&first| chosen.all(|it| it == Some(first)));
        let filtered =
            if let Some(Filter::Digit(digit)) = self.filter() { Some(digit) } else { None };
        self.pen().held.or(filtered).or(shared)
    }

    /// The clock of the game in hand, unless the player has hidden it until the end.
    pub fn clock(&self) -> Option<ClockReading> {
        let (game, is_over) = (self.game(), self.game().phase().is_over());
        let left = game.time_left(self.now()).filter(|_| !is_over);
        let time = left.unwrap_or(game.elapsed(self.now()));
        (is_over || !self.settings().hide_clock)
            .then_some(ClockReading { time, counts_down: left.is_some() })
    }

    /// What the player must see or answer before playing on.
    pub fn prompt(&self) -> Option<Prompt> {
        let is_time_up = self.game().phase() == Phase::TimeUp
            && self.scenes.is_play_on_show()
            && self.prompts.wait.is_none();
        self.prompts.first(self.now()).or(is_time_up.then_some(Prompt::TimeUp))
    }

    /// Whether the question of a first start is on show. The board can be played all the same.
    pub fn is_greeting(&self) -> bool {
        self.is_greeting
    }

    /// The page last drawn for [`ShareInput::Preview`](crate::ShareInput::Preview).
    pub fn preview(&self) -> Option<&Arc<Preview>> {
        self.sharing.preview.as_ref()
    }

    /// The game that [`Input::Undelete`](crate::Input::Undelete) would bring back.
    pub fn last_deleted(&self) -> Option<&Summary> {
        self.deleted.last().map(|deleted| &deleted.summary)
    }

    /// Whether a prompt, a list or a dialog stands between the player and the board.
    pub fn is_covered(&self) -> bool {
        self.has_dialog
            || self.prompt().is_some()
            || self.comparison().is_some()
            || self.open_collection().is_some()
    }

    /// Whether something will change soon with no input, which calls for frequent ticks.
    pub fn is_waiting(&self) -> bool {
        self.scenes.is_waiting()
            || self.sharing.is_drawing_preview()
            || self.prompts.wait.is_some()
            || self.collection().is_some_and(Collection::is_grading)
            || self.comparison().is_some_and(Comparison::is_running)
    }

    /// The solvers to choose from.
    pub fn solvers(&self) -> &Solvers {
        &self.solver_panel.solvers
    }

    /// The solver that makes puzzles, races and shows solutions.
    pub fn solver(&self) -> Arc<dyn Solver> {
        self.solver_panel.chosen(&self.context)
    }

    /// The one that races on the game in hand: the same, unless it lacks that puzzle's rules.
    pub fn racer(&self) -> Arc<dyn Solver> {
        self.solver_panel.chosen_for(self.game().board().rules(), &self.context)
    }

    /// The file of the chosen solver, if it is a plug-in.
    pub fn solver_file(&self) -> Option<&str> {
        self.solver_panel.file_of(self.solver().as_ref())
    }

    /// The files among the plug-ins that give no solver, each with its name as a player knows it.
    pub fn broken_plugins(&self) -> impl Iterator<Item = (&str, &str)> {
        self.solver_panel.broken_plugins()
    }

    /// The race against a solver on this game, if one was started.
    pub fn race(&self) -> Option<&Race> {
        self.solver_panel.race.as_ref()
    }

    /// The comparison of the solvers, until it is put away.
    pub fn comparison(&self) -> Option<&Comparison> {
        self.solver_panel.comparison.as_ref()
    }

    /// The name of the collection last opened.
    pub fn collection_name(&self) -> Option<&str> {
        self.collection.bookmark.as_ref().map(|bookmark| bookmark.name.as_str())
    }

    /// That collection, once it has been read in this run.
    pub fn collection(&self) -> Option<&Collection> {
        self.collection.list.as_ref()
    }

    /// The same, while its list is on show.
    pub fn open_collection(&self) -> Option<&Collection> {
        self.collection().filter(|collection| collection.is_open())
    }

    /// Whether the game in hand was chosen from it.
    pub fn plays_from_collection(&self) -> bool {
        let chosen = self.collection.bookmark.as_ref().and_then(|it| it.givens.as_deref());
        chosen == Some(&self.game().board().puzzle().to_string())
    }

    /// The format that Save writes where the board holds a puzzle but no game.
    pub fn save_format(&self) -> Option<ExportOptions> {
        sharing::save_format(self.scenes.on_show())
    }

    /// Whether the last attempt to save the game in hand failed.
    pub fn is_unsaved(&self) -> bool {
        self.context.store.is_failing()
    }

    /// Where the player last saved a copy of this game.
    pub fn last_copy(&self) -> Option<&PathBuf> {
        self.sharing.last_copy.as_ref().map(|(_, path)| path)
    }

    /// The last file that was written at the player's wish, and when.
    pub fn last_written(&self) -> Option<&(PathBuf, Moment)> {
        self.sharing.last_written.as_ref()
    }

    /// Whether the front end should close.
    pub fn has_quit(&self) -> bool {
        self.has_quit
    }
}
