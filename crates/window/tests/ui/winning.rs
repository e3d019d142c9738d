//! A full board.

use std::time::Duration;

use ninefold_game::Phase;
use ninefold_text::Language;

use crate::player::{BLANK, Player};

#[test]
fn every_size_is_chosen_from_the_list_played_and_won() {
    let mut player = Player::newcomer(Language::English);
    assert_eq!(player.cells_shown(), 81, "9×9 is the default");
    for side in [4, 6, 9, 12, 16] {
        player.choose_size(side);
        player.click("New game");
        assert_eq!(player.cells_shown(), side * side);
        player.wait(Duration::from_secs(7));
        player.win();
        assert!(player.sees("Well done!"), "{side}×{side}");
        assert!(player.sees(&format!("You solved this {side} × {side} puzzle in 00:07.")));
        player.click("See the board");
    }
}

#[test]
fn a_full_board_with_a_conflict_wins_only_once_it_is_put_right() {
    let mut player = Player::new();
    player.write(BLANK, "1");
    player.win();
    assert_eq!(player.board().digits().blanks().count(), 0);
    assert_eq!(player.session().game().phase(), Phase::Playing);
    assert!(!player.sees("Well done!"));

    player.write(BLANK, "4");
    player.wait(Duration::from_secs(2));
    assert!(player.sees("Well done!"));
    player.click("New game");
    assert!(!player.sees("Well done!"));
    assert!(player.board().digits().blanks().count() > 0);
}

#[test]
fn a_won_board_and_its_time_stay_as_they_are() {
    let mut player = Player::new();
    player.wait(Duration::from_secs(3));
    player.win();
    player.click("See the board");
    player.write(BLANK, "1");
    player.wait(Duration::from_secs(10));
    assert_eq!(player.cell(BLANK), "4");
    assert_eq!(player.clock(), "00:03");
    assert!(player.sees("Solved"));
}
