//! The one line of help that is always on show.

use ninefold_grid::{Cell, DigitSet};
use ninefold_rules::Shape;

use super::Session;
use crate::{Board, Brush, Command, Mode, Phase, Tool, wording};

/// The one thing most worth saying to the player now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    /// The player has never made a move, and may not know the rules.
    Welcome,
    /// No cell is chosen.
    Choose,
    /// The keypad picks digits up, and none is held.
    PickUp,
    /// Erase is picked up.
    Erases,
    /// Highlight is in use.
    Highlights,
    /// Draw is in use with this brush.
    Draws(Brush),
    /// A link has its first end.
    EndsLink,
    /// A line is being tried.
    Trying,
    /// What a digit does in this mode.
    Writes(Mode),
    /// The chosen cell takes no pencil marks until its entry goes.
    Filled,
    /// The chosen cell cannot change.
    Given,
    /// The puzzle has rules of its own, and there is nothing more particular to say.
    Rules,
    /// The chosen cell has clues.
    Clues(Cell),
    /// The clue of this rank cannot be met.
    BrokenClue(usize),
    /// Some digits clash.
    Conflict,
    /// Some entries differ from the solution, and the player has asked to be told.
    Mistake,
    /// Nothing clashes, yet some cell has no digit left or some digit no place.
    DeadEnd,
    /// The clock is stopped.
    Paused,
    /// The limit is reached.
    TimeUp,
    /// There is no more to play.
    Over,
}

impl Advice {
    /// A few short sentences.
    pub fn text(self, session: &Session) -> String {
        let (words, board) = (session.words(), session.board());
        let (rules, is_classic) = (board.rules(), board.rules().is_classic());
        let fixed = match self {
            Self::Rules => return wording::paragraph(wording::own_rules(rules, words), words),
            Self::Clues(cell) => {
                return wording::paragraph(
                    rules.clues_at(cell).map(|rank| session.describe_clue(rank, cell)),
                    words,
                );
            }
            Self::BrokenClue(rank) => {
                let clue = &rules.clues()[rank];
                return words.clue_broken(
                    match session.pen().cursor.filter(|cell| clue.cells.contains(cell)) {
                        Some(cell) => words.clue_text(rules, rank, cell, session.symbols()),
                        None => words.rule_text(clue.rule, clue.number(), rules.size()),
                    },
                );
            }
            Self::Writes(Mode::Digit) if !is_classic => wording::basic_rule(rules, words),
            Self::Conflict if !is_classic => words.advice_repeat(),
            Self::Welcome => words.advice_welcome(),
            Self::Choose => words.advice_choose(),
            Self::PickUp => words.advice_pick_up(),
            Self::Erases => words.advice_eraser(),
            Self::Writes(Mode::Digit) => words.advice_digit(),
            Self::Writes(Mode::Corner) => words.advice_corner(),
            Self::Writes(Mode::Centre) => words.advice_centre(),
            Self::Writes(Mode::Colour) => words.advice_colour(),
            Self::Highlights => words.advice_highlight(),
            Self::Draws(Brush::Colour(_)) => words.advice_paint(),
            Self::Draws(Brush::Strong | Brush::Weak) => words.advice_link(),
            Self::Draws(Brush::Rubber) => words.advice_rubber(),
            Self::EndsLink => words.advice_link_end(),
            Self::Trying => words.advice_trying(),
            Self::Filled => words.advice_filled(),
            Self::Given => words.advice_given(),
            Self::Conflict => words.advice_conflict(),
            Self::Mistake => words.advice_mistake(),
            Self::DeadEnd => words.advice_dead_end(),
            Self::Paused => words.advice_paused(),
            Self::TimeUp => words.advice_time_up(),
            Self::Over => words.advice_over(),
        };
        fixed.to_owned()
    }

    /// Whether it tells of something wrong.
    pub fn is_warning(self) -> bool {
        matches!(self, Self::Conflict | Self::BrokenClue(_) | Self::Mistake | Self::DeadEnd)
    }

    /// What the player can do about it with one press.
    pub fn remedy(self) -> Option<Command> {
        match self {
            Self::Welcome => Some(Command::Tutorial),
            Self::Mistake | Self::DeadEnd => Some(Command::Rewind),
            _ => None,
        }
    }
}

impl Session {
    /// What is most worth saying now.
    pub fn advice(&self) -> Advice {
        let (board, pen) = (self.board(), self.pen());
        let is_note = matches!(pen.mode, Mode::Corner | Mode::Centre);
        let refuses_notes =
            |cell: Cell| is_note && board.digits()[cell].is_some() && !board.is_given(cell);
        match (self.game().phase(), pen.selection.only()) {
            (Phase::Won | Phase::Revealed, _) => Advice::Over,
            (Phase::Paused, _) => Advice::Paused,
            (Phase::TimeUp, _) => Advice::TimeUp,
            _ if pen.tool == Some(Tool::Highlight) => Advice::Highlights,
            _ if pen.anchor.is_some() => Advice::EndsLink,
            _ if pen.tool == Some(Tool::Draw) => Advice::Draws(pen.brush),
            _ if pen.holds_eraser => Advice::Erases,
            _ if !self.mistakes().is_empty() => Advice::Mistake,
            _ if let Some(rank) = broken_clue(board, pen.cursor) => Advice::BrokenClue(rank),
            _ if !board.breaches().cells.is_empty() => Advice::Conflict,
            _ if is_dead_end(board) => Advice::DeadEnd,
            (_, Some(cell)) if has_clue_to_tell(board, cell) && !refuses_notes(cell) => {
                Advice::Clues(cell)
            }
            _ if self.on_trial().is_some() => Advice::Trying,
            _ if pen.cursor.is_none()
                && pen.held.is_none()
                && !board.rules().clues().is_empty() =>
            {
                Advice::Rules
            }
            _ if self.is_newcomer() && pen.cursor.is_none() => Advice::Welcome,
            _ if self.settings().digit_first && pen.held.is_some() => Advice::Writes(pen.mode),
            _ if self.settings().digit_first && pen.cursor.is_none() => Advice::PickUp,
            _ if pen.cursor.is_none() => Advice::Choose,
            (_, Some(cell)) if board.is_given(cell) && pen.mode != Mode::Colour => Advice::Given,
            (_, Some(cell)) if refuses_notes(cell) => Advice::Filled,
            _ if pen.mode == Mode::Digit && !board.rules().clues().is_empty() => Advice::Rules,
            _ => Advice::Writes(pen.mode),
        }
    }

    fn is_newcomer(&self) -> bool {
        !self.is_greeting
            && !self.learning().knows_rules
            && !self.game().is_under_way()
            && self.history().is_known()
            && !self.history().has_any_move()
    }
}

/// The one nearest to hand.
fn broken_clue(board: &Board, cursor: Option<Cell>) -> Option<usize> {
    let is_elsewhere = |&rank: &usize| {
        cursor.is_none_or(|cell| !board.rules().clues()[rank].cells.contains(&cell))
    };
    board.breaches().clues.iter().copied().min_by_key(is_elsewhere)
}

/// A player can see which region a cell lies in.
fn has_clue_to_tell(board: &Board, cell: Cell) -> bool {
    board
        .rules()
        .clues_at(cell)
        .any(|rank| board.rules().clues()[rank].rule.shape() != Shape::House)
}

/// This needs no solution, so it tells the player nothing that the board does not.
fn is_dead_end(board: &Board) -> bool {
    let size = board.size();
    let possible: Vec<DigitSet> = (size.cells())
        .map(|cell| board.digits()[cell].map_or_else(|| board.fitting(cell), DigitSet::from))
        .collect();
    let lacks_a_digit = board.rules().houses().any(|house| {
        house.iter().fold(size.digits(), |left, cell| left - possible[cell.index()])
            != DigitSet::EMPTY
    });
    lacks_a_digit || possible.contains(&DigitSet::EMPTY)
}
