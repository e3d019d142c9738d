//! Puts a step into words.
//!
//! The simplest techniques have sentences of their own. Every other is told from its proof alone,
//! so the words say just what the checker checks.

mod counting;
mod loops;
mod naming;
mod page;
mod phrases;
mod proof;
mod remaining;
mod simple;
mod statements;
mod supposing;

use ninefold_grid::CellSet;
use ninefold_logic::{Position, Step, Technique};

use self::naming::Namer;
use self::page::Page;
pub(crate) use self::phrases::Phrases;
use self::proof::Narrator;
use self::remaining::Remaining;

/// A fish can have the same proof as these, so only the name says to tell it as a loop.
const LOOPS: [Technique; 3] =
    [Technique::XCycle, Technique::ContinuousLoop, Technique::GroupedContinuousLoop];

pub(crate) fn tell(say: &Phrases, position: &Position, step: &Step) -> Vec<String> {
    let name = Namer { say, size: position.size() };
    let mut page = Page::default();
    if let Some(sentences) = simple::sentences(name, position, step) {
        sentences.iter().for_each(|sentence| page.write(sentence));
        page.write(&conclusion(name, step, |cells| name.cells_in_full(cells)));
        return page.into_lines();
    }
    let (mut narrator, left) = (Narrator { say, name, page: &mut page }, Remaining::of(position));
    let is_told = match &step.inferences[..] {
        [count] if LOOPS.contains(&step.technique) => narrator.go_round(&left, count),
        _ => false,
    };
    if !is_told {
        narrator.follow(left, &step.inferences);
    }
    page.write(&conclusion(name, step, |cells| name.cells(cells)));
    let proof = page.into_lines();

    let mut opening = Page::default();
    if step.assumes_uniqueness() {
        opening.write(say.assumes_one_solution());
    }
    if let Some(key) = proof.iter().find_map(|line| name.key_to_first_cell(line)) {
        opening.write(&key);
    }
    [opening.into_lines(), proof].concat()
}

fn conclusion(name: Namer<'_>, step: &Step, name_cells: impl Fn(CellSet) -> String) -> String {
    let say = name.say;
    let placements = (step.placements.iter())
        .map(|placed| say.write_digit(placed.digit.to_string(), name_cells(placed.cell.into())));
    let eliminations = statements::blocks(&step.eliminations)
        .into_iter()
        .map(|(cells, digits)| say.remove_digits(name.digits(digits), name_cells(cells)));
    placements
        .chain(eliminations)
        .reduce(|first, next| say.sentences(first, next))
        .unwrap_or_default()
}
