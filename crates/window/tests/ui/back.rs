//! The browser's Back.

use std::time::Duration;

use egui::{Key, Modifiers};
use ninefold_game::{LeaveInput, Settings, TimeLimit};

use crate::player::{BLANK, DESKTOP, PHONE, Player};

#[test]
fn back_closes_a_list_and_then_its_drawer_and_then_is_the_browsers() {
    let mut player = Player::with(PHONE, Settings::default());
    player.click("Menu");
    player.click("Level");
    assert!(player.sees("Beginner"));
    assert!(player.go_back());
    assert!(!player.sees("Beginner") && player.sees("New game"));
    assert!(player.go_back());
    assert!(!player.sees("New game"));
    assert!(!player.go_back());
}

#[test]
fn back_answers_a_question_with_no() {
    let mut player = Player::new();
    player.write(BLANK, "4");
    player.press_with(Modifiers::COMMAND, Key::R);
    assert!(player.go_back());
    assert_eq!((player.session().prompt(), player.cell(BLANK).as_str()), (None, "4"));
}

#[test]
fn a_dialog_that_cannot_be_closed_does_not_trap_back() {
    let settings = Settings { time_limit: TimeLimit::Hard, ..Settings::default() };
    let mut player = Player::with(DESKTOP, settings);
    player.tell(LeaveInput::NewGame);
    player.wait(Duration::from_secs(3600));
    assert!(player.session().prompt().is_some());
    assert!(!player.go_back());
}
