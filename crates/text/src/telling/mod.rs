//! Puts a step into words.
//!
//! The simplest techniques have sentences of their own. Every other is told from the checker's
//! reasons, so the words say just what was checked. Where there is a picture, the parts of the
//! pattern are named first.

mod counting;
mod links;
mod lists;
mod loops;
mod naming;
mod page;
mod parts;
mod phrases;
mod proof;
mod simple;
mod statements;
mod supposing;

use ninefold_grid::{CellSet, Digit, House, Size};
use ninefold_logic::{Step, Technique};
use ninefold_proof::{Checker, Position, Reason, Remaining};

pub use self::links::{Line, Link};
use self::naming::Namer;
use self::page::Page;
use self::parts::Sketch;
pub use self::parts::{Badge, Part};
pub(crate) use self::phrases::Phrases;
use self::proof::Narrator;
use crate::Symbols;

/// A fish can have the same proof as these, so only the name says to tell it as a loop.
const LOOPS: [Technique; 3] =
    [Technique::XCycle, Technique::ContinuousLoop, Technique::GroupedContinuousLoop];

/// More cells than this are left to the picture.
const MOST_CELLS_NAMED: usize = 6;

/// More arrows than this at once are a tangle, and are left to be followed line by line.
const MOST_ARROWS: usize = 24;

/// A step in words, with what to draw beside them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Telling {
    /// The sentences. The last is the conclusion.
    pub lines: Vec<Line>,
    /// The parts of the pattern, which the first lines name. The simplest techniques have none.
    pub parts: Vec<Part>,
    /// The links to draw while no one line is being followed.
    pub outline: Vec<Link>,
}

/// A part of the board to look at.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Focus {
    /// The houses that matter.
    pub houses: Vec<&'static House>,
    /// The cells that matter, where no house does.
    pub cells: CellSet,
    /// The digit, if only one is in play.
    pub digit: Option<Digit>,
}

pub(crate) fn point(say: &Phrases, size: Size, focus: &Focus, symbols: Symbols) -> String {
    let (name, mut page) = (Namer { say, size, symbols }, Page::default());
    page.write(&match (&focus.houses[..], focus.digit) {
        ([], _) if focus.cells.len() == 1 => say.look_at(name.cells_in_full(focus.cells)),
        ([], _) if focus.cells.len() > MOST_CELLS_NAMED => say.look_all_over().to_owned(),
        ([], _) => say.look_at_cells(name.cells_in_full(focus.cells)),
        (houses, Some(digit)) => say.look_for(name.a_digit(digit), name.houses(houses)),
        (houses, None) => say.look_at(name.houses(houses)),
    });
    page.into_lines().into_iter().map(|line| line.text).collect()
}

pub(crate) fn tell(say: &Phrases, position: &Position, step: &Step, symbols: Symbols) -> Telling {
    let name = Namer { say, size: position.size(), symbols };
    if let Some(lines) = simply(name, position, step) {
        return Telling { lines, ..Telling::default() };
    }
    let proof = prove(name, position, step);
    let Sketch { parts, page, outline, .. } =
        Sketch::of(name, position, step, &reasons(position, step), &proof);
    let outline = outline.unwrap_or_else(|| {
        let links = proof.iter().flat_map(|line| &line.links);
        let arrows: usize = links.clone().map(Link::arrow_count).sum();
        if arrows > MOST_ARROWS { Vec::new() } else { links.cloned().collect() }
    });
    Telling { lines: opened(name, step, [page.into_lines(), proof].concat()), parts, outline }
}

/// The same with no word of a picture.
pub(crate) fn tell_unseen(say: &Phrases, position: &Position, step: &Step) -> Vec<Line> {
    let name = Namer { say, size: position.size(), symbols: Symbols::Letters };
    simply(name, position, step).unwrap_or_else(|| opened(name, step, prove(name, position, step)))
}

fn simply(name: Namer<'_>, position: &Position, step: &Step) -> Option<Vec<Line>> {
    let mut page = Page::default();
    simple::sentences(name, position, step)?.iter().for_each(|sentence| page.write(sentence));
    page.write(&conclusion(name, step, |cells| name.cells_in_full(cells)));
    Some(page.into_lines())
}

fn prove(name: Namer<'_>, position: &Position, step: &Step) -> Vec<Line> {
    let (mut page, start) = (Page::default(), &Remaining::of(position));
    let checker = &Checker::explaining(position);
    let mut narrator = Narrator { say: name.say, name, page: &mut page, checker, start };
    match &reasons(position, step)[..] {
        [count] if LOOPS.contains(&step.technique) && narrator.go_round(count) => {}
        reasons => _ = narrator.follow(reasons),
    }
    page.write(&conclusion(name, step, |cells| name.cells(cells)));
    page.into_lines()
}

/// There are none if the step is of another position.
fn reasons<'a>(position: &Position, step: &'a Step) -> Vec<Reason<'a>> {
    Checker::explaining(position)
        .reasons(&Remaining::of(position), &step.inferences)
        .unwrap_or_default()
}

/// Puts first what a reader needs to know before these lines.
fn opened(name: Namer<'_>, step: &Step, lines: Vec<Line>) -> Vec<Line> {
    let mut opening = Page::default();
    if step.assumes_uniqueness() {
        opening.write(name.say.assumes_one_solution());
    }
    if let Some(key) = lines.iter().find_map(|line| name.key_to_first_cell(&line.text)) {
        opening.write(&key);
    }
    [opening.into_lines(), lines].concat()
}

fn conclusion(name: Namer<'_>, step: &Step, name_cells: impl Fn(CellSet) -> String) -> String {
    let say = name.say;
    let placements = (step.placements.iter())
        .map(|placed| say.write_digit(name.digit(placed.digit), name_cells(placed.cell.into())));
    let eliminations = statements::blocks(&step.eliminations)
        .into_iter()
        .map(|(cells, digits)| say.remove_digits(name.digits(digits), name_cells(cells)));
    placements
        .chain(eliminations)
        .reduce(|first, next| say.sentences(first, next))
        .unwrap_or_default()
}
