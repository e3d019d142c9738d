//! Puts a step into words: its conclusion, then the idea of its pattern, then its proof.
//!
//! The proof is told from the checker's reasons, so those words say just what was checked. The idea
//! is what a teacher would say, and takes its cells and digits from the same reasons.

mod clues;
mod conclusion;
mod counting;
mod drawing;
mod idea;
mod links;
mod lists;
mod loops;
mod naming;
mod page;
mod phrases;
mod proof;
mod sentence;
mod statements;
mod supposing;

use ninefold_grid::Digit;
use ninefold_logic::{Step, Technique};
use ninefold_proof::{Checker, Position, Reason, Remaining};

pub(crate) use self::conclusion::{area_clue, brief, sequel};
pub use self::drawing::{Badge, Drawing, Part};
use self::idea::Idea;
pub use self::links::{Line, Link};
use self::naming::{Namer, is_simple};
use self::page::Page;
pub(crate) use self::phrases::Phrases;
use self::proof::Narrator;
pub use self::sentence::{Look, Mention, Sentence, Span};
use crate::Symbols;

/// A fish can have the same proof as these, so only the name says to tell it as a loop.
const LOOPS: [Technique; 3] =
    [Technique::XCycle, Technique::ContinuousLoop, Technique::GroupedContinuousLoop];

/// A step in words, with what to draw beside them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Telling {
    /// Gives away its digit or its area, and no more.
    pub clue: Sentence,
    /// That digit.
    pub clue_digit: Option<Digit>,
    /// What it shows.
    pub conclusion: Sentence,
    /// Why, in at most three sentences, and a note of any clue that cells see each other by.
    pub idea: Vec<Sentence>,
    /// How to find such a pattern, with the digits of this one.
    pub spotting: String,
    /// The proof, link by link. It is empty where the idea is the whole of it.
    pub proof: Vec<Line>,
    /// What the idea points at.
    pub drawing: Drawing,
}

pub(crate) fn tell(say: &Phrases, position: &Position, step: &Step, symbols: Symbols) -> Telling {
    let name = Namer::for_step(say, position.rules(), symbols, step);
    // There are no reasons if the step is of another position.
    let reasons = Checker::explaining(position)
        .reasons(&Remaining::of(position), &step.inferences)
        .unwrap_or_default();
    let proof =
        if is_simple(step.technique) { Vec::new() } else { prove(name, position, step, &reasons) };
    let Idea { sentences: idea, spotting, drawing, subject, .. } =
        Idea::of(name, position, step, &reasons, &proof);
    let (clue, clue_digit) =
        subject.map_or_else(|| conclusion::clue(name, position, step), |clue| (clue, None));
    let conclusion = conclusion::conclusion(name, position, step);
    Telling { clue, clue_digit, conclusion, idea, spotting, proof, drawing }
}

fn prove(name: Namer<'_>, position: &Position, step: &Step, reasons: &[Reason<'_>]) -> Vec<Line> {
    let (mut page, start) = (Page::default(), &Remaining::of(position));
    let checker = &Checker::explaining(position);
    let mut narrator = Narrator { say: name.say, name, page: &mut page, checker, start };
    match reasons {
        [count] if LOOPS.contains(&step.technique) && narrator.go_round(count) => {}
        reasons => _ = narrator.follow(reasons),
    }
    page.into_lines()
}
