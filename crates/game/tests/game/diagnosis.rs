//! What the editor says of a grid, checked with another solver than its own.

use ninefold_game::{LeaveInput, Level, Picture, SceneInput};
use ninefold_grid::{Cell, ClassicRules, Grid, Size};
use ninefold_rules::Puzzle;
use ninefold_solve::{Solvers, Verdict, Watch};
use rand::SeedableRng;
use rand::seq::IteratorRandom;
use rand_pcg::Pcg64Mcg;

use crate::support::{Player, SOLUTION, in_a_worker, of_level, only_solution};

fn is_solvable(puzzle: &Grid) -> bool {
    Solvers::standard().verdict(&Puzzle::classic(puzzle.clone()), &Watch::default())
        != Ok(Verdict::Unsolvable)
}

fn keeping(puzzle: &Grid, is_kept: impl Fn(Cell) -> bool) -> Grid {
    Grid::from_fn(puzzle.size(), |cell| puzzle[cell].filter(|_| is_kept(cell)))
}

/// Writes a wrong digit in one cell. A hidden one clashes with no given that it sees.
fn mistype(puzzle: &mut Grid, solution: &Grid, is_hidden: bool, random: &mut Pcg64Mcg) -> Cell {
    let size = puzzle.size();
    let all = size.cells().flat_map(|cell| size.digits().iter().map(move |digit| (cell, digit)));
    let wrong = all.filter(|&(cell, digit)| {
        solution[cell] != Some(digit) && puzzle.sees(cell, digit) != is_hidden
    });
    let (cell, digit) = wrong.choose(random).expect("a wrong digit");
    puzzle[cell] = Some(digit);
    cell
}

#[test]
fn the_count_follows_the_typing_and_the_rating_follows_the_count() {
    let mut player = Player::editing(Size::FOUR);
    for (keys, title) in
        [("1", "Several solutions"), ("1", "No solution"), ("<", "Several solutions")]
    {
        player.type_keys(keys);
        player.settle();
        assert_eq!(player.talk().title, title);
    }
    player.type_keys("...3..22..3...1");
    assert_eq!(player.talk().title, "Checking…");
    player.work.take().into_iter().for_each(in_a_worker);
    player.think(1);
    assert!(player.talk().title == "One solution" && !player.hears().contains("rating"));
    player.finish_work();
    assert!(player.hears().contains("rating 1."), "{}", player.hears());
    assert!(!player.session.is_waiting());
}

#[test]
fn a_full_grid_is_not_offered_for_play() {
    let mut player = Player::new();
    player.edit(&SOLUTION.parse().unwrap());
    assert_eq!(player.hears(), "The puzzle has no empty cell.");
    assert!(player.talk().choices.iter().all(|(_, input)| *input != LeaveInput::PlayEdited.into()));
}

#[test]
fn what_was_found_of_an_older_grid_never_shows() {
    let mut player = Player::editing(Size::FOUR);
    player.type_keys("11");
    player.work.take().into_iter().for_each(in_a_worker);
    player.think(1);
    assert_eq!(player.talk().title, "No solution");
    let blame = player.work.take();
    assert!(!blame.is_empty());
    blame.into_iter().for_each(in_a_worker);
    player.type_keys("<");
    player.think(1);
    assert_eq!(player.talk().title, "Checking…");
    assert_eq!(player.session.picture(), Picture::default());
}

#[test]
fn one_typo_is_always_among_the_marked_givens_and_each_of_them_is_to_blame() {
    let (mut player, mut hidden) = (Player::new(), 0);
    for seed in 0..40 {
        let random = &mut Pcg64Mcg::seed_from_u64(seed);
        let size = [Size::SIX, Size::NINE][seed as usize % 2];
        let mut puzzle = of_level(size, Level::Easy, seed);
        let solution = only_solution(&puzzle);
        let typo = mistype(&mut puzzle, &solution, seed % 5 > 0, random);
        // A given that was changed may lead to another solution.
        if is_solvable(&puzzle) {
            continue;
        }
        player.edit(&puzzle);
        let marked = player.session.picture().faulty;
        assert!(marked.contains(typo), "{puzzle}");
        if puzzle.conflicts().next().is_some() {
            assert_eq!(marked, puzzle.conflicts().collect());
            continue;
        }
        hidden += 1;
        for (cell, _) in puzzle.filled() {
            let is_to_blame = is_solvable(&keeping(&puzzle, |other| other != cell));
            assert_eq!(marked.contains(cell), is_to_blame, "{puzzle}");
        }
    }
    assert!(hidden > 20, "{hidden}");
}

#[test]
fn where_no_one_given_is_to_blame_the_marked_ones_clash_and_none_is_needless() {
    // Neither corner at the left can be filled, for reasons that share no given.
    let rows = [".12345678", "..9......", &".".repeat(45), ".9.......", ".87654321"];
    let puzzle: Grid = rows.concat().parse().unwrap();
    assert_eq!(puzzle.conflicts().count(), 0);
    let mut player = Player::new();
    player.edit(&puzzle);
    assert!(player.hears().contains("cannot all be right"), "{}", player.hears());
    let marked = player.session.picture().faulty;
    assert!(!is_solvable(&keeping(&puzzle, |cell| marked.contains(cell))));
    for spared in marked {
        assert!(is_solvable(&keeping(&puzzle, |cell| (marked - spared).contains(cell))));
    }
}

#[test]
fn the_shaded_cells_differ_between_two_solutions_and_added_givens_leave_one() {
    let mut player = Player::new();
    for seed in 0..8 {
        let whole = of_level(Size::NINE, Level::Medium, seed);
        let start = keeping(&whole, |cell| cell.index() < 66);
        player.edit(&start);
        assert_eq!(player.talk().title, "Several solutions");
        while player.talk().title == "Several solutions" {
            let (puzzle, picture) =
                (player.session.board().givens().clone(), player.session.picture());
            assert!(picture.tinted.len() >= 4 && picture.ringed.len() == 2 * picture.tinted.len());
            for side in [0, 1] {
                let mut filled = puzzle.clone();
                for pair in picture.ringed.chunks(2) {
                    assert!(puzzle[pair[0].cell].is_none() && pair[0].digit != pair[1].digit);
                    filled[pair[side].cell] = Some(pair[side].digit);
                }
                assert!(is_solvable(&filled), "{puzzle}");
            }
            player.agree();
            assert_eq!(
                player.session.board().givens().filled().count(),
                puzzle.filled().count() + 1
            );
        }
        let solution = only_solution(player.session.board().givens());
        assert!(start.filled().all(|(cell, digit)| solution[cell] == Some(digit)));
    }
}

#[test]
fn only_givens_that_see_each_other_are_said_to_clash() {
    let mut player = Player::editing(Size::FOUR);
    for (puzzle, is_clash) in [("11..............", true), ("12....3.........", false)] {
        player.send(SceneInput::ClearEditor(Size::FOUR));
        player.type_keys(puzzle);
        player.settle();
        assert_eq!(player.talk().title, "No solution");
        assert_eq!(player.hears().contains("clash"), is_clash, "{}", player.hears());
    }
}
