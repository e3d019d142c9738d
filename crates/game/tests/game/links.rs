//! A puzzle in the address of the web page.

use ninefold_game::{LeaveInput, Level, Notice, page_link};
use ninefold_grid::Size;
use ninefold_rules::Puzzle;

use crate::support::{PUZZLE, Player, of_level};

const PAGE: &str = "https://games.example/2026/killer-apps/sudoku-1234/";

#[test]
fn a_link_carries_a_puzzle_of_any_size() {
    for size in Size::ALL {
        let puzzle = of_level(size, Level::Easy, 3);
        let address = page_link::to(&Puzzle::classic(puzzle.clone()), PAGE);
        assert!(page_link::has_puzzle(&address) && !address[PAGE.len()..].contains('.'));
        let mut player = Player::new();
        player.ask(LeaveInput::OpenLink(address));
        assert_eq!((player.session.prompt(), player.digits()), (None, puzzle.to_string()));
    }
    assert!(!page_link::has_puzzle(PAGE));
}

#[test]
fn following_the_same_link_again_keeps_the_game_as_it_is() {
    let mut player = Player::new();
    player.write(1, 1, 2);
    let before = player.digits();
    player.ask(LeaveInput::OpenLink(page_link::to(&PUZZLE.parse().unwrap(), PAGE)));
    assert!(player.digits() == before && before != PUZZLE);
}

#[test]
fn a_link_that_was_cut_short_says_so_and_costs_nothing() {
    let address = page_link::to(&Puzzle::classic(of_level(Size::NINE, Level::Easy, 3)), PAGE);
    let mut player = Player::new();
    player.ask(LeaveInput::OpenLink(address[..address.len() - 3].to_owned()));
    assert!(matches!(player.notice(), Notice::CannotOpen(..)));
    assert_eq!(player.digits(), PUZZLE);
}
