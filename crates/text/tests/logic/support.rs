use ninefold_grid::{Cell, Digit, Grid, House, Layout, Size};
use ninefold_logic::{Technique, UncheckedStep};
use ninefold_proof::{Candidate, Constraint, Deduction, Fact, Inference, Position, Uniqueness};
use ninefold_text::{Language, Symbols};

/// Compares the proof of a step, which must be sound, with the English and then the Chinese.
#[track_caller]
pub(crate) fn assert_told(position: &Position, step: &UncheckedStep, expected: [&[&str]; 2]) {
    let step = &step.clone().check(position, Uniqueness::Known).expect("it is sound");
    for (language, lines) in Language::ALL.into_iter().zip(expected) {
        let proof = language.words().tell(position, step, Symbols::Letters).proof;
        assert_eq!(Vec::from_iter(proof.into_iter().map(|line| line.text)), lines);
    }
}

/// A step whose proof is told in full.
pub(crate) fn proved_by(inference: Inference) -> UncheckedStep {
    UncheckedStep { technique: Technique::HARDEST, deduction: Deduction::new([], vec![inference]) }
}

/// An empty 9×9 board, where each constraint keeps only the candidates listed for it.
pub(crate) fn board(kept: &[(Constraint, &str)]) -> Position {
    let mut position = Position::new(Grid::empty(Size::NINE));
    for &(constraint, list) in kept {
        let members: Vec<Candidate> = match constraint {
            Constraint::Cell(cell) => position.candidates_in(cell, Size::NINE.digits()).collect(),
            Constraint::Places(house, digit) => {
                position.candidates_in(position.house(house).set(), digit).collect()
            }
        };
        let kept = candidates(list);
        members.into_iter().filter(|it| !kept.contains(it)).for_each(|it| position.strike(it));
    }
    position
}

/// Each is a digit, a row and a column.
pub(crate) fn candidates(list: &str) -> Vec<Candidate> {
    list.split(' ').map(|text| Candidate::from_symbols(Size::NINE, text).expect(text)).collect()
}

pub(crate) fn on(text: &str) -> Fact {
    Fact::On(candidates(text)[0])
}

pub(crate) fn off(text: &str) -> Fact {
    Fact::Off(candidates(text)[0])
}

pub(crate) fn at(row: usize, column: usize) -> Cell {
    Size::NINE.cell(row - 1, column - 1).expect("it is on the board")
}

pub(crate) fn cell(row: usize, column: usize) -> Constraint {
    Constraint::Cell(at(row, column))
}

pub(crate) fn in_row(digit: u8, row: usize) -> Constraint {
    places(digit, row - 1)
}

pub(crate) fn in_column(digit: u8, column: usize) -> Constraint {
    places(digit, column + 8)
}

pub(crate) fn in_box(digit: u8, number: usize) -> Constraint {
    places(digit, number + 17)
}

fn places(digit: u8, rank: usize) -> Constraint {
    let house: &House = &Layout::classic(Size::NINE).houses()[rank];
    Constraint::Places(house.id(), Digit::new(digit).expect("it is a digit"))
}
