//! Makes the puzzles of the lessons on variants, and of the tutorials on their rules.

use std::fs;

use anyhow::{Context, Result};
use ninefold_course::{Exercise, Tutorial, occurrences, tutored_rules};
use ninefold_generate::{Kind, Level, Seed, Symmetry, VariantRecipe};
use ninefold_grid::{CellSet, Grid, Size};
use ninefold_logic::demand::cells_read;
use ninefold_logic::{Position, Reach, Technique};
use ninefold_plan::exhaust;
use ninefold_rules::{Puzzle, Rule};
use ninefold_solve::Watch;
use rand::SeedableRng;
use rand::seq::{IteratorRandom, SliceRandom};
use rand_pcg::Pcg64Mcg;
use rayon::prelude::*;

use super::clues;
use crate::shell::in_project;

const PUZZLES_A_TECHNIQUE: usize = 4;
const EXAMPLES_COMPARED: usize = 60;
const MOST_TRIES: u64 = 20_000;
/// About a minute's worth.
const TUTORIAL_BLANKS: usize = 9;

pub(crate) fn run() -> Result<()> {
    let techniques =
        Vec::from_iter(Technique::ALL.iter().copied().filter(|it| it.reach() == Reach::Variants));
    write("variants.txt", techniques.into_par_iter().map(lesson).collect())?;
    write("tutorials.txt", Vec::from_iter(tutored_rules()).into_par_iter().map(tutorial).collect())
}

fn write(name: &str, lines: Result<String>) -> Result<()> {
    let path = in_project("crates/course").join(name);
    fs::write(&path, lines?).with_context(|| format!("cannot write {}", path.display()))
}

/// The rules that a technique is practised on, the worked example's first.
fn rules_for(technique: Technique) -> &'static [Rule] {
    use Technique as T;
    match technique {
        T::KnownNeighbour => &[Rule::WhiteDot, Rule::X, Rule::GreaterThan, Rule::NonConsecutive],
        T::LinkedCells => &[Rule::WhiteDot, Rule::X, Rule::GreaterThan],
        T::ThermometerBounds => &[Rule::Thermo],
        T::WhisperLowHigh => &[Rule::Whisper],
        T::TwoNeighbours => &[Rule::Whisper, Rule::WhiteDot],
        T::RenbanRun => &[Rule::Renban],
        T::SumBounds => &[Rule::Arrow],
        T::BetweenBounds => &[Rule::Between],
        T::QuadrupleDigits => &[Rule::Quadruple],
        T::SandwichGap | T::SandwichFilling => &[Rule::Sandwich],
        T::CommonPeers => &[Rule::FallingDiagonal, Rule::AntiKnight, Rule::Region, Rule::AntiKing],
        T::LawOfLeftovers => &[Rule::Region],
        _ => &[Rule::Cage],
    }
}

fn lesson(technique: Technique) -> Result<String> {
    let is_enough =
        |level: &Level| *level > Level::Beginner && technique <= level.hardest_in_variants();
    let level = Level::ALL.into_iter().find(is_enough).context("no level")?;
    let mut lines = String::new();
    for (rank, &rule) in (0..PUZZLES_A_TECHNIQUE as u64).zip(rules_for(technique).iter().cycle()) {
        let made =
            |attempt: u64| puzzle(rule, level, (attempt * 100 + technique as u64) * 10 + rank);
        let first = |puzzle: Puzzle| occurrences(puzzle, technique).into_iter().next();
        let found = (0..MOST_TRIES).filter_map(made).filter_map(first);
        let best = found.take(if rank == 0 { EXAMPLES_COMPARED } else { 1 }).min_by_key(oddness);
        lines += &format!(
            "{} {}\n",
            technique.name(),
            best.context(technique.name())?.position.puzzle()
        );
    }
    Ok(lines)
}

/// A worked example should strike candidates where its technique does, in a pattern of a few cells
/// that are all still empty.
fn oddness(Exercise { position, step }: &Exercise) -> (usize, usize, usize) {
    let read = step.inferences.iter().flat_map(|it| cells_read(position.rules(), &it.rule));
    let named = step.premises.iter().chain(&step.eliminations).map(|it| it.cell);
    let cells: CellSet = read.chain(named).collect();
    let filled = (cells - position.open_cells()).len();
    (step.placements.len(), cells.len().abs_diff(4) + 2 * filled, step.length())
}

fn puzzle(rule: Rule, level: Level, seed: u64) -> Option<Puzzle> {
    if let Some(&kind) = Kind::ALL.iter().find(|kind| kind.rules().contains(&rule)) {
        let recipe = VariantRecipe {
            size: Size::NINE,
            kinds: kind.into(),
            level,
            symmetry: Symmetry::Rotational,
        };
        return recipe.make(Seed::new(seed), &Watch::default()).ok();
    }
    let random = &mut Pcg64Mcg::seed_from_u64(seed);
    let (rules, mut givens) = clues::solved(rule, Size::NINE, 9, random)?;
    let mut cells = Vec::from_iter(Size::NINE.cells());
    cells.shuffle(random);
    for cell in cells {
        let digit = givens[cell].take();
        if !is_finished_by(&Puzzle::new(rules.clone(), givens.clone()), level.hardest_in_variants())
        {
            givens[cell] = digit;
        }
    }
    Some(Puzzle::new(rules, givens))
}

fn is_finished_by(puzzle: &Puzzle, hardest: Technique) -> bool {
    let techniques = Technique::usual().take_while(move |&it| it <= hardest);
    exhaust(&mut Position::of(puzzle.clone()), techniques, &|| false) == Ok(true)
}

/// The blanks hold only three digits, so that rows, columns and boxes leave a choice in many.
fn tutorial(rule: Rule) -> Result<String> {
    // On a smaller board these would be other rules than the ones that players meet.
    let is_large = matches!(rule, Rule::Windoku | Rule::Whisper | Rule::Sandwich);
    let size = if is_large { Size::NINE } else { Size::SIX };
    let made = |seed: u64| {
        let random = &mut Pcg64Mcg::seed_from_u64(seed);
        let (rules, solution) =
            clues::solved(rule, size, if rule == Rule::ExtraRegion { 2 } else { 4 }, random)?;
        let puzzle = |_| {
            let digits = size.digits().iter().sample(random, 3);
            let holding = solution.filled().filter(|(_, digit)| digits.contains(digit));
            let blanks = holding
                .map(|it| it.0)
                .take(if is_large { 9 } else { 18 })
                .sample(random, TUTORIAL_BLANKS + 3 * usize::from(!is_large));
            Puzzle::new(
                rules.clone(),
                Grid::from_fn(size, |cell| solution[cell].filter(|_| !blanks.contains(&cell))),
            )
        };
        (0..50).map(puzzle).find(|it| Tutorial::of(it.clone()).is_some())
    };
    let puzzle = (0..MOST_TRIES).find_map(made).context(rule.id())?;
    Ok(format!("{} {puzzle}\n", rule.id()))
}
