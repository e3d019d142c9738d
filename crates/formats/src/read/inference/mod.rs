//! Rules that a link only draws, or states in words.
//!
//! Its words may add any rule, or change what a clue means. A reading that lacks a rule has several
//! solutions, and one with a false rule nearly always has none. So a reading is kept only if it has
//! exactly one, and that agrees with any solution that the link stores.

mod drawing;
mod figures;
mod lines;
mod prose;

use ninefold_grid::Grid;
use ninefold_rules::{Clue, MAX_CLUES, Puzzle, Rule, Rules};
use ninefold_solve::{Limits, Search, Solvers, Unfinished, Verdict, Watch};

pub(crate) use self::drawing::{Colour, Drawing, Figure, Stroke};
use self::prose::Prose;
use super::Flaw;
use super::setting::Setting;

/// For all the readings of one puzzle. One that is set for people takes a small share of it.
const MOST_GUESSES: u64 = 400_000;
const MOST_READINGS: usize = 24;

/// Refuses a puzzle whose rules, as its link states them, cannot be all that there is to it.
pub(crate) fn check_stated(puzzle: &Puzzle, prose: &str, has_drawings: bool) -> Result<(), Flaw> {
    let foreign = Prose::new(prose).foreign_rule().map(Flaw::rule);
    match (verdict(puzzle, &mut { MOST_GUESSES }), foreign) {
        // The words beside a whole classic puzzle are only remarks.
        (Ok(Verdict::Unique(_)), _) if puzzle.rules().is_classic() && !has_drawings => Ok(()),
        (_, Some(flaw)) => Err(flaw),
        (Ok(Verdict::Unique(_)) | Err(_), None) => Ok(()),
        (Ok(_), None) => Err(Flaw::OtherRules),
    }
}

/// Adds to the stated rules those that the drawing and the words stand for.
pub(crate) fn infer(
    stated: Setting,
    drawing: &Drawing,
    words: &str,
    solution: Option<&Grid>,
) -> Result<Puzzle, Flaw> {
    let (size, prose) = (stated.size(), Prose::new(words));
    let drawn = drawing.lines.len() + drawing.arrows.len() + drawing.figures.len();
    let bare = stated.clone().into_puzzle()?;
    if drawn == 0 && words.trim().is_empty() && bare.rules().is_classic() {
        return Ok(bare);
    }
    if prose.foreign_rule().is_some() {
        return check_stated(&bare, words, drawn > 0).map(|()| bare);
    }
    if drawn > MAX_CLUES {
        return Err(Flaw::OtherRules);
    }
    let lines = lines::read(drawing, &prose, size);
    let (stated_clues, mut sure) = (stated.clues.len(), stated);
    sure.clues
        .extend(figures::clues(drawing, &prose, &lines.bulbs, size).into_iter().chain(lines.clues));
    // The ways to read each colour of line, and each rule that the words seem to state.
    let mut choices: Vec<Vec<Vec<Clue>>> = Vec::new();
    for (colour, paths) in &lines.plain {
        let (named, any) = (prose.line_rules(Some(colour.names())), prose.line_rules(None));
        let clues = |&(rule, gap): &(Rule, Option<u32>)| {
            Vec::from_iter(paths.iter().map(|cells| Clue::new(rule, &cells[..], gap.as_slice())))
        };
        choices.push(if named.is_empty() { &any } else { &named }.iter().map(clues).collect());
    }
    choices.extend(prose.board_rules().into_iter().map(|rule| vec![vec![rule.into()], Vec::new()]));
    let regions =
        Vec::from_iter(sure.clues.iter().filter(|clue| clue.rule == Rule::Region).cloned());
    for ways in &mut choices {
        let agrees = |clues: &Vec<Clue>| {
            let rules = Rules::new(size, regions.iter().chain(clues).cloned());
            rules.is_ok_and(|rules| solution.is_none_or(|solution| rules.is_solved(solution)))
        };
        ways.retain(agrees);
    }
    choices.retain(|ways| !ways.is_empty());
    let readings = choices
        .iter()
        .try_fold(1_usize, |count, ways| count.checked_mul(ways.len()))
        .unwrap_or(usize::MAX);
    // A drawing that looks like a clue is decoration only if the stored solution says so.
    let undecorated = (solution.is_some() || sure.clues.len() == stated_clues).then_some(bare);
    let mut guesses = MOST_GUESSES;
    let reading = |mut rank: usize| {
        let mut setting = sure.clone();
        for ways in choices.iter().rev() {
            setting.clues.extend_from_slice(&ways[rank % ways.len()]);
            rank /= ways.len();
        }
        setting.into_puzzle().ok()
    };
    let is_proper = |puzzle: &Puzzle| {
        solution.is_none_or(|it| puzzle.is_solved_by(it))
            && matches!(verdict(puzzle, &mut guesses), Ok(Verdict::Unique(_)))
    };
    (0..readings.min(MOST_READINGS))
        .filter_map(reading)
        .chain(undecorated)
        .find(is_proper)
        .ok_or(Flaw::OtherRules)
}

fn verdict(puzzle: &Puzzle, guesses: &mut u64) -> Result<Verdict, Unfinished> {
    let watch = Watch::default();
    let search = Search::quiet(Limits::UNIQUE.within(*guesses), &watch);
    let outcome = Solvers::standard().solve_under(puzzle.rules(), &puzzle.givens().into(), search);
    *guesses -= outcome.guesses;
    outcome.verdict()
}
