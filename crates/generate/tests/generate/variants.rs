//! Variants, and the sizes that only some methods reach.

use ninefold_generate::{
    Difficulty, Kind, Kinds, Level, Method, Recipe, Seed, Symmetry, Unmade, VariantRecipe,
};
use ninefold_grid::{CellSet, Size};
use ninefold_logic::{Position, Uniqueness};
use ninefold_plan::usual_path;
use ninefold_rules::{Puzzle, Rule, Rules, Shape};
use ninefold_solve::{Solvers, Verdict, Watch};

fn recipe(size: Size, kinds: impl Into<Kinds>, level: Level) -> VariantRecipe {
    VariantRecipe { size, kinds: kinds.into(), level, symmetry: Symmetry::Rotational }
}

fn make(recipe: VariantRecipe) -> Puzzle {
    recipe
        .make(Seed::new(1), &Watch::default())
        .unwrap_or_else(|cause| panic!("{recipe:?}: {cause}"))
}

fn verdict(puzzle: &Puzzle) -> Verdict {
    Solvers::standard().verdict(puzzle, &Watch::default()).expect("a verdict")
}

fn assert_is_as_ordered(recipe: VariantRecipe) {
    let puzzle = make(recipe);
    let found = verdict(&puzzle);
    assert!(matches!(&found, Verdict::Unique(it) if puzzle.is_solved_by(it)), "{puzzle}");
    assert_eq!(
        Difficulty::of(&puzzle, &|| false).expect("not cancelled").level,
        recipe.level,
        "{puzzle}"
    );
    if recipe.level < Level::Master {
        let path = usual_path(&Position::of(puzzle.clone()), Uniqueness::Known, &|| false)
            .expect("not cancelled");
        let hardest = path.iter().map(|step| step.technique).max().expect("it has a blank");
        let level = Level::ALL.into_iter().skip(1).find(|it| hardest <= it.hardest_in_variants());
        assert_eq!(level, Some(recipe.level.max(Level::Easy)), "{puzzle}");
    }
    for kind in recipe.kinds.iter() {
        let others =
            puzzle.rules().clues().iter().filter(|clue| !kind.rules().contains(&clue.rule));
        let without = Puzzle::new(
            Rules::new(recipe.size, others.cloned()).expect("fewer clues"),
            puzzle.givens().clone(),
        );
        assert_ne!(verdict(&without), found, "{puzzle} does not need {kind:?}");
    }
}

#[test]
fn every_kind_has_one_solution_and_needs_its_rule_at_every_size_and_level() {
    for &kind in Kind::ALL {
        for &size in kind.sizes() {
            Kinds::from(kind)
                .hardest_at(size)
                .and_easier()
                .for_each(|level| assert_is_as_ordered(recipe(size, kind, level)));
        }
    }
}

#[test]
fn a_pair_needs_both_its_rules() {
    for (&one, &other) in Kind::ALL.iter().zip(Kind::ALL.iter().cycle().skip(7)) {
        let kinds = Kinds::pair(one, other).unwrap();
        assert_is_as_ordered(recipe(
            Size::NINE,
            kinds,
            kinds.hardest_at(Size::NINE).min(Level::Medium),
        ));
    }
}

#[test]
fn a_hard_killer_has_no_givens_and_small_cages_all_over() {
    let puzzle = make(recipe(Size::NINE, Kind::Killer, Level::Hard));
    let cages = Vec::from_iter(puzzle.rules().clues().iter().map(|clue| clue.cells.len()));
    assert_eq!((puzzle.givens().filled().count(), cages.iter().sum()), (0, 81));
    assert!(cages.iter().all(|&cells| cells <= 6), "{cages:?}");
}

#[test]
fn lines_do_not_tangle() {
    let puzzle =
        make(recipe(Size::NINE, Kinds::pair(Kind::Thermo, Kind::Whisper).unwrap(), Level::Medium));
    let lines = puzzle.rules().clues().iter().filter(|clue| clue.rule.shape() == Shape::Path);
    let cells = Vec::from_iter(lines.flat_map(|line| line.cells.clone()));
    assert_eq!(CellSet::from_iter(cells.iter().copied()).len(), cells.len());
    assert_eq!(puzzle.rules().families(), [Rule::Thermo, Rule::Whisper]);
}

#[test]
fn a_seed_gives_the_same_puzzle_whichever_kind_is_named_first() {
    let made =
        |names: [&str; 2]| make(recipe(Size::NINE, Kinds::named(names).unwrap(), Level::Easy));
    assert_eq!(made(["arrow", "kropki"]), made(["kropki", "arrow"]));
}

#[test]
fn what_is_not_offered_is_refused_and_making_can_be_cancelled() {
    let watch = Watch::default();
    assert_eq!(
        recipe(Size::SIX, Kind::Thermo, Level::Easy).make(Seed::new(1), &watch),
        Err(Unmade::NotOffered)
    );
    watch.cancel();
    assert!(matches!(
        recipe(Size::NINE, Kind::Thermo, Level::Easy).make(Seed::new(1), &watch),
        Err(Unmade::Unfinished(_))
    ));
}

#[test]
fn the_largest_board_is_made_at_its_two_levels() {
    for level in Level::hardest_at(Size::TWENTY_FIVE).and_easier() {
        let recipe = Recipe {
            size: Size::TWENTY_FIVE,
            method: Method::Level(level),
            symmetry: Symmetry::Rotational,
        };
        let puzzle = Puzzle::classic(
            recipe.make(Seed::new(1), Solvers::standard().as_ref(), &Watch::default()).unwrap(),
        );
        assert!(matches!(verdict(&puzzle), Verdict::Unique(_)));
        assert_eq!(Difficulty::of(&puzzle, &|| false).unwrap().level, level);
    }
}
