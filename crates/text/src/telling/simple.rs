//! The techniques that a beginner meets, with rows, columns and boxes spelled out.

use ninefold_grid::{Cell, Digit, DigitSet, House};
use ninefold_logic::{Step, Technique};
use ninefold_proof::{Constraint, Position, Rule};

use super::naming::{Namer, kind_of};
use super::statements::{as_cells, as_places};

/// The reason for a step, if its technique has sentences of its own.
pub(super) fn sentences(name: Namer<'_>, position: &Position, step: &Step) -> Option<[String; 2]> {
    use Technique as T;
    let say = name.say;
    match (step.technique, &step.inferences.first()?.rule) {
        (T::FullHouse, &Rule::OneOf(Constraint::Places(house, digit))) => {
            Some([say.full_house(name.house(house)), say.full_house_why(name.digit(digit))])
        }
        (T::HiddenSingle, &Rule::OneOf(Constraint::Places(house, digit))) => {
            Some(hidden_single(name, position, house, digit))
        }
        (T::NakedSingle, &Rule::OneOf(Constraint::Cell(cell))) => {
            naked_single(name, position, cell)
        }
        (T::Pointing | T::Claiming, &Rule::OneOf(Constraint::Places(house, digit))) => {
            let other =
                position.houses_holding(position.places(digit, house)).find(|&it| it != house)?;
            let (house, other) = (name.house(house), name.house(other));
            Some([
                say.fits_only_in(&house, name.a_digit(digit), &other),
                say.locked_why(&other, name.digit(digit), &house),
            ])
        }
        (
            T::LockedPair | T::LockedTriple | T::NakedPair | T::NakedTriple | T::NakedQuad,
            Rule::Cover { bases, covers },
        ) => {
            let (cells, (_, digits)) = (as_cells(bases)?, as_places(covers)?);
            let loses_some =
                |house: &&House| step.eliminations.iter().any(|it| house.set().contains(it.cell));
            let houses: Vec<&House> = position.houses_holding(cells).filter(loses_some).collect();
            Some([
                say.naked_subset(cells.len(), name.cells_in_full(cells), name.any_digit(digits)),
                say.naked_subset_why(
                    name.digits(digits),
                    name.none(houses.iter().map(|it| name.house(it))),
                ),
            ])
        }
        (T::HiddenPair | T::HiddenTriple | T::HiddenQuad, Rule::Cover { bases, covers }) => {
            let ((houses, digits), cells) = (as_places(bases)?, as_cells(covers)?);
            let (house, digits) = (name.houses(&houses), name.digits(digits));
            Some([
                say.hidden_subset(house, digits, cells.len(), name.cells_in_full(cells)),
                say.hidden_subset_why().to_owned(),
            ])
        }
        (T::XWing | T::Swordfish | T::Jellyfish, Rule::Cover { bases, covers }) => {
            let ((bases, digits), (covers, _)) = (as_places(bases)?, as_places(covers)?);
            let digit = digits.only()?;
            Some([
                say.fits_only_in(name.houses(&bases), name.a_digit(digit), name.houses(&covers)),
                say.fish_why(kind_of(bases.first()?), name.digit(digit)),
            ])
        }
        _ => None,
    }
}

fn hidden_single(name: Namer<'_>, position: &Position, house: &House, digit: Digit) -> [String; 2] {
    let others = (house.set() & position.open_cells()) - position.places(digit, house);
    let a_digit = name.a_digit(digit);
    let why = if others.iter().all(|cell| position.digits().sees(cell, digit)) {
        name.say.hidden_single_why(&a_digit)
    } else {
        name.say.hidden_single_why_struck(&a_digit)
    };
    [name.say.hidden_single(name.house(house), &a_digit), why]
}

fn naked_single(name: Namer<'_>, position: &Position, cell: Cell) -> Option<[String; 2]> {
    let digit = position.candidates(cell).only()?;
    let others = position.size().digits() - digit;
    let struck: DigitSet =
        others.iter().filter(|&other| !position.digits().sees(cell, other)).collect();
    let why = if struck.is_empty() {
        name.say.naked_single_why().to_owned()
    } else {
        name.say.naked_single_why_struck(name.digits(struck))
    };
    Some([name.say.naked_single(name.cells_in_full(cell.into()), name.digit(digit)), why])
}
