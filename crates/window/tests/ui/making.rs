//! New puzzles.

use std::time::Duration;

use ninefold_game::{Level, Settings};
use ninefold_grid::{ClassicRules, Grid, Layout};

use crate::player::{BLANK, DESKTOP, Player};

const DIALOG: &str = "Making your puzzle…";

fn yields_to_hidden_singles(puzzle: &Grid) -> bool {
    let hidden_single = |grid: &Grid| {
        Layout::classic(grid.size()).houses().iter().find_map(|house| {
            (grid.size().digits() - grid.digits_in(house)).iter().find_map(|digit| {
                let mut places = house.cells().to_vec();
                places.retain(|&cell| grid[cell].is_none() && !grid.sees(cell, digit));
                (places.len() == 1).then(|| (places[0], digit))
            })
        })
    };
    let mut grid = puzzle.clone();
    while let Some((cell, digit)) = hidden_single(&grid) {
        grid[cell] = Some(digit);
    }
    grid.is_solved()
}

/// A change of mind throws away the puzzle that was made ahead.
fn ask_before_it_is_made(player: &mut Player) {
    player.machine.hold_work();
    player.click("Quick");
    player.click("New game");
}

#[test]
fn the_next_puzzle_is_ready_before_it_is_asked_for() {
    let mut player = Player::new();
    let old = player.board().givens().clone();
    player.machine.hold_work();
    player.click("New game");
    assert_ne!(*player.board().givens(), old);
    player.wait(Duration::from_secs(1));
    assert!(!player.sees(DIALOG));
}

#[test]
fn a_puzzle_made_quickly_needs_only_hidden_singles() {
    let mut player = Player::new();
    let old = player.board().givens().clone();
    player.click("Quick");
    player.click("New game");
    assert_ne!(*player.board().givens(), old);
    assert!(yields_to_hidden_singles(player.board().givens()));
    assert!(player.solution().is_solved());
}

#[test]
fn the_solver_chosen_in_the_panel_makes_harder_puzzles_with_one_solution() {
    let mut player =
        Player::with(DESKTOP, Settings { level: Level::Medium, ..Settings::default() });
    player.click("Solvers and race");
    for solver in ["Classic", "Dancing Links", "SAT", "Turbo"] {
        let old = player.board().givens().clone();
        player.click(solver);
        assert!(player.sees_part(&format!("{solver} proves")));
        player.click("New game");
        assert_ne!(*player.board().givens(), old);
        assert!(player.solution().is_solved());
        assert!(!yields_to_hidden_singles(player.board().givens()), "{solver}");
    }
}

#[test]
fn progress_shows_only_after_150_ms_and_goes_when_the_puzzle_comes() {
    let mut player = Player::new();
    let old = player.board().givens().clone();
    ask_before_it_is_made(&mut player);
    player.wait(Duration::from_millis(150));
    assert!(!player.sees(DIALOG));
    player.wait(Duration::from_millis(1));
    assert!(player.sees(DIALOG));
    assert_eq!(player.bar("Progress"), Some(0.0));

    player.machine.finish_work();
    player.settle();
    assert!(!player.sees(DIALOG));
    assert_ne!(*player.board().givens(), old);
}

#[test]
fn cancel_keeps_the_game_in_hand_even_when_the_work_ends_later() {
    let mut player = Player::new();
    player.write(BLANK, "4");
    let board = player.board().clone();
    ask_before_it_is_made(&mut player);
    player.wait(Duration::from_millis(200));
    player.click("Cancel");
    assert!(!player.sees(DIALOG));

    player.machine.finish_work();
    player.wait(Duration::from_secs(1));
    assert_eq!(*player.board(), board);
    assert_eq!(player.session().prompt(), None);
}

#[test]
fn the_chosen_level_reaches_the_title_and_quickly_offers_only_the_easy_ones() {
    let mut player = Player::new();
    assert!(player.is_chosen("By the solver"));
    player.click("Level");
    player.click("Expert");
    player.click("New game");
    assert!(player.sees_part("9 × 9 · Expert · rating "));

    player.click("Quick");
    assert!(player.sees_part("Beginner and Easy only"));
    player.click("Level");
    assert!(player.sees("Beginner") && !player.sees("Expert"));
}
