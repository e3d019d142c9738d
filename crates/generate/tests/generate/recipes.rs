//! What each way of making a puzzle promises.

use std::collections::HashSet;

use crate::common::digest;
use ninefold_generate::{
    Difficulty, Level, Method, Recipe, Seed, Shuffle, Symmetry, Unmade, quick_puzzle,
};
use ninefold_grid::{Candidates, ClassicRules, Grid, Layout, Size};
use ninefold_logic::{Position, Technique, Uniqueness, next_step};
use ninefold_rules::Puzzle;
use ninefold_solve::{
    About, Classic, DancingLinks, Sat, Search, Solver, Solvers, Stop, Unfinished, Verdict, Watch,
};

fn make(size: Size, method: Method, symmetry: Symmetry, seed: u64, solver: &dyn Solver) -> Grid {
    Recipe { size, method, symmetry }
        .make(Seed::new(seed), solver, &Watch::default())
        .expect("not cancelled")
}

fn is_unique(puzzle: &Grid) -> bool {
    matches!(
        Sat.verdict(&Puzzle::classic(puzzle.clone()), &Watch::default()),
        Ok(Verdict::Unique(_))
    )
}

fn hidden_singles_solve(puzzle: &Grid) -> bool {
    let (size, mut grid) = (puzzle.size(), puzzle.clone());
    let next_single = |grid: &Grid| {
        Layout::classic(size).houses().iter().find_map(|house| {
            (size.digits() - grid.digits_in(house)).iter().find_map(|digit| {
                let places: Vec<_> = house
                    .cells()
                    .iter()
                    .filter(|&&cell| grid[cell].is_none() && !grid.sees(cell, digit))
                    .collect();
                (places.len() == 1).then(|| (*places[0], digit))
            })
        })
    };
    while let Some((cell, digit)) = next_single(&grid) {
        grid[cell] = Some(digit);
    }
    grid.is_solved()
}

/// A solver that guesses for ever once a puzzle has this many blanks.
struct Hopeless(usize);

impl Solver for Hopeless {
    fn about(&self) -> &About {
        Classic.about()
    }

    fn explore(&self, candidates: &Candidates, search: &mut Search<'_>) -> Result<(), Stop> {
        while candidates.settled().blanks().count() >= self.0 {
            search.guess()?;
        }
        Classic.explore(candidates, search)
    }
}

#[test]
fn every_solver_makes_a_puzzle_with_one_solution_at_every_size() {
    for size in Size::UP_TO_SIXTEEN {
        for (seed, solver) in (0..).zip(Solvers::built_in().iter()) {
            let puzzle = make(
                size,
                Method::Level(Level::hardest_at(size).min(Level::Medium)),
                Symmetry::Rotational,
                seed,
                solver.as_ref(),
            );
            assert!(is_unique(&puzzle), "{puzzle}");
            assert!(puzzle.blanks().count() * 2 > size.area(), "{puzzle}");
        }
    }
}

#[test]
fn quick_and_easy_puzzles_need_only_hidden_singles() {
    for size in Size::UP_TO_SIXTEEN {
        for seed in 0..8 {
            for method in [Method::Quick, Method::Level(Level::Easy)] {
                let puzzle = make(size, method, Symmetry::Rotational, seed, &DancingLinks);
                assert!(hidden_singles_solve(&puzzle) && is_unique(&puzzle), "{puzzle}");
                assert!(puzzle.blanks().count() * 3 > size.area(), "{puzzle}");
            }
        }
    }
}

#[test]
fn a_quick_puzzle_owes_nothing_to_the_solver() {
    let puzzle = make(Size::NINE, Method::Quick, Symmetry::Mirror, 3, &Hopeless(0));
    assert_eq!(puzzle, quick_puzzle(Size::NINE, Symmetry::Mirror, Seed::new(3)));
}

#[test]
fn a_removal_over_budget_is_not_made() {
    assert_eq!(
        make(Size::SIXTEEN, Method::Level(Level::Beginner), Symmetry::Rotational, 0, &Hopeless(21))
            .blanks()
            .count(),
        20
    );
}

#[test]
fn a_solver_that_can_prove_nothing_makes_no_puzzle() {
    let recipe =
        Recipe { size: Size::NINE, method: Method::Level(Level::Medium), symmetry: Symmetry::None };
    assert_eq!(
        recipe.make(Seed::new(0), &Hopeless(0), &Watch::default()),
        Err(Unfinished::GaveUp.into())
    );
}

#[test]
fn a_minimal_puzzle_needs_every_given_even_if_the_solver_gives_up() {
    for size in [Size::FOUR, Size::SIX, Size::NINE, Size::TWELVE] {
        let puzzle = make(size, Method::Minimal, Symmetry::None, 5, &Classic);
        assert_eq!(puzzle, make(size, Method::Minimal, Symmetry::None, 5, &Hopeless(2)));
        assert!(is_unique(&puzzle));
        for (cell, _) in puzzle.filled() {
            let mut fewer = puzzle.clone();
            fewer[cell] = None;
            assert!(!is_unique(&fewer), "{fewer}");
        }
    }
}

#[test]
fn givens_keep_the_symmetry() {
    type Image = fn(usize, usize) -> (usize, usize);
    let images: [(Symmetry, Image); 3] = [
        (Symmetry::Rotational, |row, column| (8 - row, 8 - column)),
        (Symmetry::Mirror, |row, column| (row, 8 - column)),
        (Symmetry::Diagonal, |row, column| (column, row)),
    ];
    for (symmetry, image) in images {
        let puzzle = make(Size::NINE, Method::Level(Level::Medium), symmetry, 1, &DancingLinks);
        for (cell, _) in puzzle.filled() {
            let (row, column) = Size::NINE.row_and_column(cell);
            let (row, column) = image(row, column);
            assert!(
                puzzle[Size::NINE.cell(row, column).unwrap()].is_some(),
                "{symmetry:?}: {puzzle}"
            );
        }
    }
}

/// Players pass seeds around, so a value here changes only with what its level means.
#[test]
fn a_seed_gives_the_puzzles_that_it_always_has() {
    let (solver, seeds) = (Solvers::standard(), [0, 1].map(|index| Seed::new(7).nth(index)));
    for (method, expected) in [
        (Method::Quick, 0x1E08_B54A_926A_03BD),
        (Method::Level(Level::Beginner), 0xA9F1_BBC9_8852_09AD),
        (Method::Level(Level::Easy), 0x73B3_0B1D_C85C_8D3D),
        (Method::Level(Level::Hard), 0x7A32_24A9_19F9_AA45),
        (Method::Minimal, 0x32CD_0A03_9AE6_284A),
    ] {
        let recipes = [Size::FOUR, Size::SIX, Size::NINE, Size::TWELVE, Size::SIXTEEN]
            .map(|size| Recipe { size, method, symmetry: Symmetry::Rotational });
        let make = |recipe: Recipe| recipe.make_many(seeds, &*solver, &Watch::default()).unwrap();
        let puzzles = recipes.into_iter().filter(Recipe::is_offered).flat_map(make);
        assert_eq!(digest(puzzles.map(|puzzle| puzzle.to_string())), expected, "{method:?}");
    }
}

#[test]
fn neighbouring_series_share_no_puzzle() {
    let seeds = (0..10).flat_map(|series| (0..10).map(move |index| Seed::new(series).nth(index)));
    let puzzles: HashSet<_> =
        seeds.map(|seed| quick_puzzle(Size::NINE, Symmetry::None, seed)).collect();
    assert_eq!(puzzles.len(), 100);
}

#[test]
fn making_reports_progress_and_can_be_cancelled() {
    let recipe =
        Recipe { size: Size::NINE, method: Method::Level(Level::Medium), symmetry: Symmetry::None };
    let watch = Watch::default();
    recipe.make(Seed::new(0), &Classic, &watch).unwrap();
    assert!(watch.progress() > 0.9);
    watch.cancel();
    assert_eq!(recipe.make(Seed::new(0), &Classic, &watch), Err(Unfinished::Cancelled.into()));
}

#[test]
fn every_level_on_offer_is_met() {
    for size in Size::UP_TO_SIXTEEN {
        let proved =
            Level::hardest_at(size).and_easier().map(|level| (level, Method::Level(level)));
        let quick = Level::Easy.and_easier().map(|level| (level, Method::QuickLevel(level)));
        for (level, method) in proved.chain(quick) {
            let puzzle = make(size, method, Symmetry::Rotational, 1, Solvers::standard().as_ref());
            assert!(is_unique(&puzzle), "{puzzle}");
            assert_eq!(
                Difficulty::of(&Puzzle::classic(puzzle.clone()), &|| false).unwrap().level,
                level,
                "{puzzle}"
            );
        }
    }
}

#[test]
fn a_needed_technique_comes_before_any_harder_one() {
    for wanted in
        [Technique::HiddenSingle, Technique::Pointing, Technique::XWing, Technique::XyChain]
    {
        let solver = Solvers::standard();
        let mut position = Position::new(make(
            Size::NINE,
            Method::Needs(wanted),
            Symmetry::None,
            1,
            solver.as_ref(),
        ));
        let mut path = std::iter::from_fn(|| {
            let step = next_step(&position, Uniqueness::Known, &|| false).unwrap()?;
            position.apply(&step);
            Some(step.technique)
        });
        assert_eq!(path.find(|&technique| technique >= wanted), Some(wanted));
    }
}

#[test]
fn a_full_house_can_be_needed_at_every_size() {
    for size in Size::UP_TO_SIXTEEN {
        let method = Method::Needs(Technique::FullHouse);
        let puzzle = make(size, method, Symmetry::Rotational, 1, Solvers::standard().as_ref());
        let first = next_step(&Position::new(puzzle), Uniqueness::Known, &|| false).unwrap();
        assert_eq!(first.unwrap().technique, Technique::FullHouse);
    }
}

#[test]
fn a_level_up_to_easy_survives_a_shuffle() {
    for (seed, level) in (0..40).zip([Level::Beginner, Level::Easy].into_iter().cycle()) {
        let puzzle = make(Size::NINE, Method::QuickLevel(level), Symmetry::None, seed, &Classic);
        let shuffled = Shuffle::new(Size::NINE, seed).grid(&puzzle);
        assert_eq!(
            Difficulty::of(&Puzzle::classic(shuffled.clone()), &|| false).unwrap().level,
            level,
            "{puzzle}"
        );
    }
}

#[test]
fn a_quick_easy_puzzle_is_dug_well_past_a_beginners() {
    for seed in 0..10 {
        let method = Method::QuickLevel(Level::Easy);
        let puzzle = make(Size::NINE, method, Symmetry::Rotational, seed, &Hopeless(0));
        assert!(puzzle.filled().count() < 36, "{puzzle}");
    }
}

#[test]
fn a_request_that_cannot_be_met_ends() {
    let make = |method| {
        Recipe { size: Size::FOUR, method, symmetry: Symmetry::Rotational }.make(
            Seed::new(0),
            &Classic,
            &Watch::default(),
        )
    };
    assert_eq!(make(Method::Level(Level::Hard)), Err(Unmade::NotOffered));
    assert_eq!(make(Method::Needs(Technique::Jellyfish)), Err(Unmade::OutOfTries(20_000)));
}
