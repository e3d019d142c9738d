//! The strings by which forums pass on killers and jigsaws. All are 9×9.

use ninefold_grid::{Grid, Size};
use ninefold_rules::{Puzzle, Rule};

use crate::read::setting::{DIAGONALS, Setting, patches};
use crate::read::symbols::whole_grid;
use crate::read::variant::is_region_map;
use crate::read::{Entry, Flaw, Line};

const FORMAT: &str = "killer";
const SIZE: Size = Size::NINE;

pub(crate) fn read(line: &Line) -> Option<Entry> {
    let text = line.original().split_whitespace().next()?;
    let puzzle = match text.split_once(":k:") {
        Some(("3x3:", numbers)) => long(numbers, &[]),
        Some(("3x3:d", numbers)) => long(numbers, DIAGONALS),
        _ => short(text)?,
    };
    Some(Entry::of(line.number, puzzle))
}

/// Each number is 256 times the total of the cell's cage, plus the cage's id.
fn long(numbers: &str, rules: &[Rule]) -> Result<Puzzle, Flaw> {
    let number = |text: &str| text.parse().map_err(|_| Flaw::value(text, FORMAT));
    let numbers: Vec<u32> = numbers.split_terminator(':').map(number).collect::<Result<_, _>>()?;
    if numbers.len() != SIZE.area() {
        return Err(Flaw::CellCount { found: numbers.len(), size: SIZE });
    }
    let mut setting = Setting::new(SIZE).with(rules);
    let totals = Vec::from_iter(numbers.iter().map(|number| number / 256));
    setting.add_cages(numbers.iter().map(|&number| (number >= 256).then_some(number)), &totals);
    setting.into_puzzle()
}

/// One cell of each cage has its total, and the others point at a cell of the same cage.
fn short(text: &str) -> Option<Result<Puzzle, Flaw>> {
    if text.len() != SIZE.area() || !text.contains(['<', '>']) || !text.contains(['^', 'v']) {
        return None;
    }
    let (mut totals, mut joined) = (vec![0; SIZE.area()], Vec::new());
    for (cell, symbol) in SIZE.cells().zip(text.chars()) {
        // The pointers, as they would lie round a cell.
        match "`^'< >,v.".find(symbol) {
            Some(at) => joined.extend(
                SIZE.step(cell, (at as isize / 3 - 1, at as isize % 3 - 1)).map(|to| (cell, to)),
            ),
            None => {
                totals[cell.index()] =
                    ('0'..='9').chain('A'..='Z').chain('a'..='j').position(|it| it == symbol)?
                        as u32
            }
        }
    }
    let mut setting = Setting::new(SIZE);
    setting.add_cages(patches(SIZE, joined), &totals);
    Some(without_empty_cages(setting))
}

/// These strings put every cell in a cage, even those that the puzzle leaves out.
fn without_empty_cages(mut setting: Setting) -> Result<Puzzle, Flaw> {
    setting.clues.retain(|clue| {
        clue.rule != Rule::Cage
            || clue.number().is_some()
            || (2..=SIZE.side()).contains(&clue.cells.len())
    });
    setting.into_puzzle()
}

/// The givens, and right after them a symbol for the region of each cell.
pub(crate) fn read_jigsaw(line: &Line) -> Option<Entry> {
    let text =
        line.content().split_whitespace().next().filter(|text| text.len() == 2 * SIZE.area())?;
    let (givens, regions) =
        text.split_at_checked(SIZE.area()).filter(|it| is_region_map(it.1.as_bytes()))?;
    Some(Entry::of(
        line.number,
        whole_grid(givens).and_then(|givens| jigsaw(givens, regions.as_bytes())),
    ))
}

pub(crate) fn jigsaw<T: PartialEq>(givens: Grid, regions: &[T]) -> Result<Puzzle, Flaw> {
    let mut setting = Setting::from(givens);
    setting.add_regions(Rule::Region, regions.iter().map(Some));
    setting.into_puzzle()
}
