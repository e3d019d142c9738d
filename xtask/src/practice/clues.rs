//! A solved grid with clues of any rule. It knows only their shapes, and tries until one holds.

use ninefold_general::Engine;
use ninefold_generate::{Kind, Level, Seed, Symmetry, VariantRecipe};
use ninefold_grid::{Cell, CellSet, Grid, Size};
use ninefold_rules::{Clue, Numbers, Rule, Rules, Shape};
use ninefold_solve::Watch;
use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand_pcg::Pcg64Mcg;

const MOST_TRIES: usize = 4_000;
const MOST_GUESSES: u64 = 2_000;

/// Up to so many clues of a family of rules, which share no cell unless they lie outside the board.
pub(super) fn solved(
    family: Rule,
    size: Size,
    count: usize,
    random: &mut Pcg64Mcg,
) -> Option<(Rules, Grid)> {
    let members = Vec::from_iter(Rule::ALL.iter().copied().filter(|it| it.family() == family));
    // A rule that every dot or sign is shown comes with them all.
    let shown: &[Rule] = match family {
        Rule::WhiteNegative => &[Rule::WhiteDot, Rule::BlackDot],
        Rule::XvNegative => &[Rule::X, Rule::V],
        _ => &[],
    };
    let whole = Vec::from_iter(
        members.iter().filter(|it| it.shape() == Shape::Board).map(|&it| Clue::from(it)),
    );
    let mut clues = match family {
        Rule::Region => jigsaw(size, random)?,
        _ if shown.is_empty() => whole.clone(),
        _ => Vec::new(),
    };
    let mut engine = Engine::new(&Rules::new(size, clues.clone()).ok()?);
    engine.shuffle(&mut || random.random());
    let solution = engine.solutions(&(&Grid::empty(size)).into(), 1, MOST_GUESSES)?.pop()?;
    let holds =
        |clue: &Clue| Rules::new(size, [clue.clone()]).is_ok_and(|it| it.is_solved(&solution));
    if !shown.is_empty() {
        for edge in size.cells().flat_map(|it| size.neighbours(it).map(move |next| [it, next])) {
            clues.extend(shown.iter().map(|&rule| Clue::new(rule, edge, [])).find(holds));
        }
        clues.extend(whole);
    }
    let (mut taken, is_drawn) = (CellSet::EMPTY, clues.is_empty());
    for _ in (0..MOST_TRIES).filter(|_| is_drawn) {
        let rule = *members.choose(random)?;
        let Some(cells) = cells(rule, size, random).filter(|_| clues.len() < count) else {
            continue;
        };
        let is_outside = matches!(rule.shape(), Shape::Line | Shape::Diagonal);
        let set =
            if is_outside { cells[0].into() } else { CellSet::from_iter(cells.iter().copied()) };
        let clue = Clue::new(rule, cells.clone(), []);
        let clue = numbers(&clue, &solution, random)
            .into_iter()
            .map(|it| Clue::new(rule, cells.clone(), it))
            .find(holds);
        if let Some(clue) = clue.filter(|_| !set.meets(taken)) {
            taken |= set;
            clues.push(clue);
        }
    }
    let rules = Rules::new(size, clues).ok()?;
    rules.is_solved(&solution).then_some((rules, solution))
}

fn jigsaw(size: Size, random: &mut Pcg64Mcg) -> Option<Vec<Clue>> {
    let recipe = VariantRecipe {
        size,
        kinds: Kind::Jigsaw.into(),
        level: Level::Easy,
        symmetry: Symmetry::None,
    };
    Some(recipe.make(Seed::new(random.random()), &Watch::default()).ok()?.rules().clues().to_vec())
}

fn cells(rule: Rule, size: Size, random: &mut Pcg64Mcg) -> Option<Vec<Cell>> {
    let length = match rule.shape() {
        Shape::Cell => 1,
        Shape::Neighbours
        | Shape::OrderedNeighbours
        | Shape::Line
        | Shape::Square
        | Shape::TwoGroups => 2,
        Shape::Group if rule == Rule::ExtraRegion => size.side(),
        Shape::Group => random.random_range(2..=3),
        _ if matches!(rule, Rule::Palindrome | Rule::RegionSum | Rule::PillArrow) => 5,
        _ => random.random_range(3..=4),
    };
    let mut path = vec![size.cells().choose(random)?];
    while path.len() < length {
        let (&last, earlier) = path.split_last()?;
        // A line that runs beside itself is hard to follow.
        let is_clear = |&next: &Cell| {
            earlier.iter().all(|&it| it != next && size.neighbours(it).all(|it| it != next))
        };
        path.push(size.neighbours(last).filter(is_clear).choose(random)?);
    }
    match rule.shape() {
        Shape::TwoGroups => {
            let shift = (random.random_range(2..4) as isize, random.random_range(2..4) as isize);
            let copy = path.iter().map(|&it| size.step(it, shift)).collect::<Option<Vec<_>>>()?;
            Some([path, copy].concat())
        }
        Shape::Diagonal => {
            Some(size.line_through(path[0], (1, 1))).filter(|it| (2..=4).contains(&it.len()))
        }
        Shape::Line => Some(size.line_through(path[0], *[(0, 1), (1, 0)].choose(random)?)),
        shape => shape.complete(&path, size),
    }
}

/// The numbers to try.
fn numbers(clue: &Clue, solution: &Grid, random: &mut Pcg64Mcg) -> Vec<Vec<u32>> {
    let values = clue.cells.iter().filter_map(|&cell| Some(u32::from(solution[cell]?.value())));
    match clue.rule.numbers() {
        Numbers::Total | Numbers::OptionalTotal => (1..=45).map(|total| vec![total]).collect(),
        Numbers::Digits(_) if clue.cells.len() > 1 => vec![values.sample(random, 3)],
        Numbers::Digits(_) => {
            let other = random.random_range(1..=solution.size().side() as u32);
            Vec::from_iter(values.filter(|&it| it != other).map(|value| vec![value, other]))
        }
        Numbers::None | Numbers::Setting { .. } => vec![Vec::new()],
    }
}
