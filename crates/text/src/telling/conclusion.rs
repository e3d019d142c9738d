//! What can be said of any step, whatever its pattern: where to look, and what it comes to.

use ninefold_grid::{CellSet, Digit, DigitSet, House, HouseKind};
use ninefold_logic::{Reach, Step, Technique};
use ninefold_plan::Single;
use ninefold_proof::{Constraint, Position, Rule};
use ninefold_rules::Rules;

use super::naming::Namer;
use super::page::typeset;
use super::sentence::Phrasing;
use super::statements::{blocks, cells_of, digits_of};
use super::{Look, Mention, Phrases, Sentence};
use crate::Symbols;

/// More cells than this are pointed at, and not spelled out.
const MOST_CELLS_SPELLED_OUT: usize = 3;

pub(super) fn conclusion(name: Namer<'_>, position: &Position, step: &Step) -> Sentence {
    let (say, mut phrasing) = (name.say, Phrasing::default());
    let is_placing = !step.placements.is_empty();
    let concluded = if is_placing { &step.placements } else { &step.eliminations };
    let (cells, digits) = (cells_of(concluded), digits_of(concluded));
    let mention =
        Some(Mention { look: if is_placing { Look::Placed } else { Look::Struck }, cells });
    let is_short = cells.len() <= MOST_CELLS_SPELLED_OUT
        && position.houses_holding(cells).any(ninefold_grid::House::is_line);
    let subject = match is_short {
        true => phrasing.placeholder(None, name.cells_in_full(cells), name.cells(cells)),
        false => phrasing.placeholder(mention, say.these_cells(cells.len()), name.cells(cells)),
    };
    let kept = digits_of(&step.premises);
    let left = position.candidates_in(cells, position.size().digits());
    let left: DigitSet = left.filter(|it| !concluded.contains(it)).map(|it| it.digit).collect();
    let is_clean_cut = step.technique.reach() == Reach::Variants && (left & digits).is_empty();
    let text = match step.technique {
        _ if is_placing => say.must_be(subject, name.digits(digits)),
        Technique::HiddenPair | Technique::HiddenTriple | Technique::HiddenQuad => {
            say.can_only_be(subject, name.any_digit(kept))
        }
        _ if is_clean_cut && left.len() <= digits.len() && left.len() * cells.len() > 1 => {
            say.can_only_be(subject, name.any_digit(left))
        }
        _ if position.candidates_in(cells, digits).count() == concluded.len() => {
            say.cannot_be(subject, name.any_digit(digits))
        }
        _ => {
            let text = say.can_go(phrasing.placeholder(
                mention,
                say.crossed_out(concluded.len()),
                String::new(),
            ));
            return Sentence { named: brief_by(name, step), ..phrasing.sentence(&text) };
        }
    };
    phrasing.sentence(&text)
}

/// The conclusion, short enough for a list.
pub(crate) fn brief(say: &Phrases, rules: &Rules, step: &Step, symbols: Symbols) -> String {
    brief_by(Namer::new(say, rules, symbols), step)
}

fn brief_by(name: Namer<'_>, step: &Step) -> String {
    let placed = blocks(&step.placements)
        .into_iter()
        .map(|(cells, digits)| name.say.must_be(name.cells(cells), name.digits(digits)));
    let struck = blocks(&step.eliminations)
        .into_iter()
        .map(|(cells, digits)| name.say.cannot_be(name.cells(cells), name.any_digit(digits)));
    let sentences = placed.chain(struck).map(|sentence| typeset(None, &sentence));
    sentences.reduce(|first, next| name.say.sentences(first, next)).unwrap_or_default()
}

/// The digit that a step brings into sight.
pub(crate) fn sequel(
    say: &Phrases,
    rules: &Rules,
    step: &Step,
    single: Single,
    symbols: Symbols,
) -> Sentence {
    let (name, mut phrasing) = (Namer::for_step(say, rules, symbols, step), Phrasing::default());
    let (cell, digit) = (CellSet::from(single.candidate.cell), name.digit(single.candidate.digit));
    let text = if cells_of(&step.eliminations) == cell
        && matches!(single.constraint, Constraint::Cell(_))
    {
        say.that_leaves(digit)
    } else {
        say.then_it_is(
            phrasing.placeholder(None, name.cells_in_full(cell), name.cells(cell)),
            digit,
        )
    };
    phrasing.sentence(&text)
}

/// The digit of a pattern that has only one, and otherwise its area.
pub(super) fn clue(name: Namer<'_>, position: &Position, step: &Step) -> (Sentence, Option<Digit>) {
    let (say, mut phrasing) = (name.say, Phrasing::default());
    let (cells, digit) = (cells_of(&step.premises), digits_of(&step.premises).only());
    let mut area = |house: &House| name.area(&mut phrasing, &[house]);
    let (text, digit) = match (step.technique, step.inferences.first().map(|it| &it.rule), digit) {
        // There the digit is all that there is to find.
        (Technique::FullHouse, Some(&Rule::OneOf(Constraint::Places(house, _))), _) => {
            (say.look_at(area(name.of_id(house))), None)
        }
        (Technique::HiddenSingle, Some(&Rule::OneOf(Constraint::Places(house, digit))), _) => {
            (say.look_for(name.a_digit(digit), area(name.of_id(house))), Some(digit))
        }
        (technique, _, Some(digit))
            if technique != Technique::NakedSingle && !technique.assumes_uniqueness() =>
        {
            (say.look_at_digit(name.a_digit(digit)), Some(digit))
        }
        _ => {
            let holding = position
                .houses_holding(cells)
                .filter(|it| cells_of(&step.eliminations).is_within(it.set()));
            let has_boxes = !name.rules.regions().is_empty();
            let kind = if has_boxes { HouseKind::Box } else { HouseKind::Row };
            let fullest = position.houses_of_kind(kind).max_by_key(|it| (it.set() & cells).len());
            let text = match holding.last().or_else(|| position.houses_holding(cells).last()) {
                Some(house) => say.look_in(area(house)),
                None => say.look_partly_in(fullest.map(area).unwrap_or_default()),
            };
            (text, None)
        }
    };
    (phrasing.sentence(&text), digit)
}

/// Sends the eye to a house.
pub(crate) fn area_clue(say: &Phrases, rules: &Rules, house: &House) -> Sentence {
    let (name, mut phrasing) = (
        Namer { spells_cells_out: true, ..Namer::new(say, rules, Symbols::Letters) },
        Phrasing::default(),
    );
    let text = say.look_in(name.area(&mut phrasing, &[house]));
    phrasing.sentence(&text)
}
