//! The rules, taught in a minute on one 4×4.

use ninefold_grid::{Cell, CellSet, Digit, Grid, House, HouseKind, Layout, Size};
use ninefold_rules::{Puzzle, Rules};
use ninefold_text::Words;

use super::{Scene, SceneKind};
use crate::context::Context;
use crate::voice::Voice;
use crate::{Action, Board, Game, LeaveInput, Mode, Moment, Phase, Picture, Talk, Tone, Upkeep};

const PUZZLE: &str = "12.43...2..3..2.";
const SOLUTION: &str = "1234341221434321";

/// The cells that are shown one by one, and the house that gives each away.
const GUIDED: [(usize, usize, HouseKind); 4] = [
    (0, 2, HouseKind::Row),
    (3, 0, HouseKind::Column),
    (1, 1, HouseKind::Box),
    (1, 3, HouseKind::Box),
];

pub(crate) struct Tutorial {
    game: Game,
    solution: Grid,
}

/// The guided cell that the player has come to.
struct Turn {
    number: usize,
    digit: Digit,
    house: &'static House,
}

impl Tutorial {
    pub(crate) fn new() -> Self {
        let [puzzle, solution] = [PUZZLE, SOLUTION].map(|line| line.parse().expect("a 4×4"));
        Self { game: Game::new(Puzzle::classic(puzzle), None, Moment::ORIGIN), solution }
    }

    fn is_finished(&self) -> bool {
        self.game.phase() == Phase::Won
    }

    fn turn(&self) -> Option<Turn> {
        GUIDED.into_iter().enumerate().find_map(|(number, (row, column, kind))| {
            let cell = Size::FOUR.cell(row, column)?;
            let digit = self.solution[cell]?;
            let house =
                Layout::classic(Size::FOUR).houses_of(cell).find(|house| house.kind() == kind)?;
            (self.board().digits()[cell] != Some(digit)).then_some(Turn { number, digit, house })
        })
    }
}

impl Scene for Tutorial {
    fn kind(&self) -> SceneKind<'_> {
        SceneKind::Tutorial
    }

    fn title(&self, words: &Words) -> String {
        words.scene_title(words.learn(), words.the_rules())
    }

    fn board(&self) -> &Board {
        self.game.board()
    }

    fn picture(&self, _: &Context) -> Picture {
        let Some(Turn { digit, house, .. }) = self.turn() else { return Picture::default() };
        let is_guided = |cell| {
            GUIDED.iter().any(|&(row, column, _)| Size::FOUR.cell(row, column) == Some(cell))
        };
        let others =
            house.set().iter().filter(|&cell| !self.board().is_given(cell) && !is_guided(cell));
        let sees_another = |&holder: &Cell| {
            others.clone().any(|other| Layout::classic(Size::FOUR).peer_set(holder).contains(other))
        };
        let witnesses = self.board().cells_holding(digit).iter().filter(sees_another).collect();
        let barred = others.filter(|&other| self.board().digits()[other].is_none()).collect();
        Picture { tinted: house.set(), witnesses, barred, ..Picture::default() }
    }

    fn talk(&self, context: &Context, _: CellSet) -> Option<Talk> {
        let Voice { words, symbols } = context.voice(&Rules::classic(Size::FOUR));
        if self.is_finished() {
            return Some(Talk {
                title: words.won_title().to_owned(),
                paragraphs: vec![words.tutorial_done().into()],
                choices: vec![(words.play_four(), LeaveInput::Beginner(Size::FOUR).into())],
                ..Talk::default()
            });
        }
        let turn = self.turn();
        let number = turn.as_ref().map_or(GUIDED.len(), |turn| turn.number);
        let line = match turn {
            Some(Turn { number: 0, .. }) => {
                let all = Size::FOUR.digits().iter().map(|digit| symbols.of(digit));
                words.tutorial_row(
                    all.reduce(|first, next| words.list_more(first, next)).unwrap_or_default(),
                )
            }
            Some(Turn { number: 1, .. }) => words.tutorial_column().to_owned(),
            Some(Turn { number: 2, .. }) => words.tutorial_box().to_owned(),
            Some(Turn { digit, .. }) => words.tutorial_crossing(symbols.of(digit)),
            None => words.tutorial_alone().to_owned(),
        };
        let correction =
            (!self.mistakes(context).is_empty()).then(|| words.tutorial_wrong().to_owned());
        Some(Talk {
            title: words.the_rules().to_owned(),
            counter: Some(words.progress_count(number + 1, GUIDED.len() + 1)),
            tone: if correction.is_some() { Tone::Wrong } else { Tone::Plain },
            paragraphs: correction.into_iter().chain([line]).map(Into::into).collect(),
            ..Talk::default()
        })
    }

    fn mistakes(&self, _: &Context) -> CellSet {
        self.board().mistakes(&self.solution)
    }

    fn takes_digits(&self) -> bool {
        !self.is_finished()
    }

    fn write(&mut self, _: Mode, cells: CellSet, digit: Digit, context: &mut Context) {
        let write = Action::Write(Mode::Digit, cells, digit, Upkeep::ByHand);
        context.events.extend(self.game.apply(write, Moment::ORIGIN));
        if self.is_finished() && !context.store.learning().knows_rules {
            context.store.change_learning(|learning| learning.knows_rules = true);
        }
    }

    fn erase(&mut self, _: Mode, cells: CellSet, _: &mut Context) {
        self.game.apply(Action::Erase(Mode::Digit, cells), Moment::ORIGIN);
    }
}
