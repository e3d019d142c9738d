//! A small puzzle for each rule, whose first few digits follow from that rule.

use ninefold_grid::{Cell, Grid, HouseKind};
use ninefold_logic::{Position, Step, Technique, Uniqueness, all_steps, next_step_up_to};
use ninefold_rules::{Puzzle, Rule};

use crate::Exercise;
use crate::exercise::lines_after;

/// A line is the id of a rule and a puzzle.
const PUZZLES: &str = include_str!("../tutorials.txt");
const GUIDED_DIGITS: usize = 2;
const HARDEST: Technique = Technique::SandwichFilling;

/// A minute's puzzle.
#[derive(Clone, Debug)]
pub struct Tutorial {
    /// Its start.
    pub puzzle: Puzzle,
    /// Its end.
    pub solution: Grid,
    /// The digits that are shown one by one.
    pub guided: Vec<Exercise>,
}

/// One rule of each [family](Rule::family).
pub fn tutored_rules() -> impl Iterator<Item = Rule> {
    Rule::ALL.iter().copied().filter(|&rule| rule.family() == rule)
}

/// The tutorial on a rule and the others of its family.
pub fn tutorial(rule: Rule) -> Option<Tutorial> {
    Tutorial::of(lines_after(rule.family().id(), PUZZLES).next()?.parse().ok()?)
}

impl Tutorial {
    /// The tutorial for a puzzle, if it begins with enough digits that need its clues and ends in singles.
    pub fn of(puzzle: Puzzle) -> Option<Self> {
        let (mut position, mut guided) = (Position::of(puzzle.clone()), Vec::new());
        for _ in 0..GUIDED_DIGITS {
            let techniques =
                Technique::usual().filter(|it| (Technique::NakedSingle..=HARDEST).contains(it));
            let steps = techniques
                .flat_map(|it| all_steps(&position, it, Uniqueness::Known, &|| false))
                .flatten();
            let needs_clue =
                |step: &Step| step.placements.iter().any(|it| is_a_choice(&position, it.cell));
            let step = { steps }.find(needs_clue)?;
            guided.push(Exercise { position: position.clone(), step: step.clone() });
            position.apply(&step);
        }
        while let Some(step) =
            next_step_up_to(&position, Technique::NakedSingle, Uniqueness::Known, &|| false).ok()?
        {
            position.apply(&step);
        }
        let solution = position.digits().clone();
        puzzle.is_solved_by(&solution).then_some(Self { puzzle, solution, guided })
    }
}

/// Whether the cell's row, column and usual box leave it more than one digit.
fn is_a_choice(position: &Position, cell: Cell) -> bool {
    let has_boxes = position.rules().has_usual_boxes();
    let houses = position.layout().houses_of(cell);
    let classic =
        houses.filter(|house| house.is_line() || has_boxes && house.kind() == HouseKind::Box);
    classic.fold(position.size().digits(), |left, house| left & position.missing(house)).len() > 1
}
