//! Making a clue of the chosen cells, and changing the clues of a puzzle.

use ninefold_grid::{Cell, CellSet, Digit, Size};
use ninefold_rules::{Clue, Numbers, Puzzle, Rule, Rules, Shape};

use crate::{Board, Pen};

/// What can be done with clues, given the cells that are chosen in the editor.
#[derive(Clone, Copy)]
pub struct ClueChoices<'a> {
    pub(crate) board: &'a Board,
    pub(crate) pen: &'a Pen,
}

impl<'a> ClueChoices<'a> {
    /// The rules that those cells suit, and after them those about the whole board that it lacks.
    pub fn rules(self) -> Vec<Rule> {
        let suits = |&rule: &Rule| {
            let sample = if matches!(rule.numbers(), Numbers::Total | Numbers::Digits(_)) {
                "1"
            } else {
                ""
            };
            self.clue(rule, sample).is_some_and(|clue| {
                !clue.cells.is_empty() || !self.board.rules().clues().contains(&clue)
            })
        };
        let mut rules = Vec::from_iter(Rule::ALL.iter().copied().filter(suits));
        rules.sort_by_key(|rule| rule.shape() == Shape::Board);
        rules
    }

    /// The clue of a rule on those cells, if they and the typed numbers suit it.
    pub fn clue(self, rule: Rule, typed: &str) -> Option<Clue> {
        let size = self.board.size();
        let cells = match rule.shape() {
            Shape::Board => Vec::new(),
            shape => shape.complete(&self.pen.trail, size)?,
        };
        let clue = Clue::new(rule, cells, numbers(rule, typed, size)?);
        Rules::new(size, [clue]).ok()?.clues().first().cloned()
    }

    /// The clues that lie on those cells, and the rules about the whole board.
    pub fn present(self) -> impl Iterator<Item = &'a Clue> {
        let is_chosen = move |&cell: &Cell| self.pen.selection.contains(cell);
        self.board
            .rules()
            .clues()
            .iter()
            .filter(move |clue| clue.cells.is_empty() || clue.cells.iter().any(is_chosen))
    }
}

/// Digits may be typed together, as in a circle, or apart. A Chinese keyboard gives wide figures.
fn numbers(rule: Rule, typed: &str, size: Size) -> Option<Vec<u32>> {
    let narrow = |figure: char| {
        ('０'..='９').zip('0'..='9').find(|it| it.0 == figure).map_or(figure, |it| it.1)
    };
    let typed: String = typed.chars().map(narrow).collect();
    let parts = typed.split([' ', ',', '，', '、', '\u{3000}']).filter(|part| !part.is_empty());
    let read = |part: &str| match (rule.numbers(), part.parse::<u32>().ok()) {
        (Numbers::None, _) => Some(Vec::new()),
        (Numbers::Digits(_), number) if number.is_none_or(|it| it as usize > size.side()) => part
            .chars()
            .map(|symbol| Some(Digit::from_symbol(symbol.to_ascii_uppercase())?.value().into()))
            .collect(),
        (_, number) => Some(vec![number?]),
    };
    Some(parts.map(read).collect::<Option<Vec<_>>>()?.concat())
}

/// The puzzle with one more clue. That takes the place of one like it on the same cells in any
/// order, and a region the place of those that it overlaps.
pub(super) fn with(puzzle: &Puzzle, clue: Clue) -> Option<Puzzle> {
    let overlaps = |old: &Clue| {
        clue.rule.shape() == Shape::House && old.cells.iter().any(|it| clue.cells.contains(it))
    };
    let cells = |clue: &Clue| CellSet::from_iter(clue.cells.iter().copied());
    let stays = |old: &&Clue| old.rule != clue.rule || cells(old) != cells(&clue) && !overlaps(old);
    with_clues(puzzle, puzzle.rules().clues().iter().filter(stays).chain([&clue]))
}

pub(super) fn without(puzzle: &Puzzle, clue: &Clue) -> Option<Puzzle> {
    with_clues(puzzle, puzzle.rules().clues().iter().filter(|&old| old != clue))
}

fn with_clues<'a>(puzzle: &Puzzle, clues: impl Iterator<Item = &'a Clue>) -> Option<Puzzle> {
    Some(Puzzle::new(Rules::new(puzzle.size(), clues.cloned()).ok()?, puzzle.givens().clone()))
}
