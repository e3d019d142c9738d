//! The one question of a first start.

use std::time::Duration;

use ninefold_text::Language;

use crate::player::{DESKTOP, Machine, PHONE, Player, SIDEWAYS};

const QUESTION: &str = "How much Sudoku have you played?";

#[test]
fn the_board_round_the_question_can_be_played_and_the_clock_waits_for_that() {
    for screen in [DESKTOP, PHONE, SIDEWAYS] {
        let mut player = Player::start(Machine::speaking(Language::English), screen, []);
        player.wait(Duration::from_secs(20));
        assert_eq!((player.announcement().as_str(), player.clock().as_str()), (QUESTION, "00:00"));
        let blank = player.place_of(player.board().givens().blanks().next().unwrap());
        player.write(blank, "1");
        player.wait(Duration::from_secs(2));
        assert!(!player.sees(QUESTION) && player.cell(blank).starts_with('1'));
        assert_eq!(player.clock(), "00:02");
    }
}

#[test]
fn a_child_goes_from_the_question_to_the_rules_and_on_to_a_small_board() {
    let mut player = Player::newcomer(Language::English);
    player.click("None yet: teach me");
    let answers = [
        (1, 3, "3"),
        (4, 1, "4"),
        (2, 2, "4"),
        (2, 4, "2"),
        (2, 3, "1"),
        (3, 2, "1"),
        (3, 3, "4"),
        (4, 2, "3"),
        (4, 4, "1"),
    ];
    for (row, column, key) in answers {
        player.click_cell((row, column));
        player.click(key);
        assert!(!player.sees_part("technique"));
    }
    player.click("Play a 4 × 4");
    assert!(player.sees_part("4 × 4 · Beginner"));
    player.win();
    player.click("Try a 6 × 6");
    assert!(player.sees_part("6 × 6 · Beginner"));
}

#[test]
fn the_question_can_be_answered_by_keyboard_in_the_other_language() {
    let mut player = Player::newcomer(Language::Chinese);
    player.click("English");
    player.tab_to("A lot");
    player.press(egui::Key::Enter);
    assert!(!player.sees(QUESTION) && player.sees_part("9 × 9 · Hard"));
}
