//! The two cards, and where the parts of the window are.

use egui::{Key, vec2};
use ninefold_game::Settings;

use crate::player::{BLANK, PHONE, Player};

#[test]
fn the_board_is_in_the_middle_of_the_other_parts() {
    let player = Player::new();
    let (board, rect) = (player.board_rect(), |name| player.control(name).rect());
    let title = player.front_ink().into_iter().find(|ink| ink.text == "Ninefold").unwrap();
    assert!(title.rect.bottom() < board.top());
    assert!(rect("New game").right() < board.left());
    assert!(rect("Pause").left() > board.right() && rect("5").left() > board.right());
    assert!(rect("Solvers").top() > board.bottom());
}

#[test]
fn each_card_folds_and_unfolds_by_itself() {
    let mut player = Player::new();
    let cards = |player: &Player| {
        let game = ["New game", "Open…", "Save…", "Quit"].map(|name| player.sees(name));
        let next_game = ["Size", "Quickly", "Time limit"].map(|name| player.sees(name));
        (game, next_game)
    };
    assert_eq!(cards(&player), ([true; 4], [true; 3]));
    let clicks = [
        ("Game", false, true),
        ("Next game", false, false),
        ("Game", true, false),
        ("Next game", true, true),
    ];
    for (title, game, next_game) in clicks {
        player.click(title);
        assert_eq!(cards(&player), ([game; 4], [next_game; 3]));
    }
}

#[test]
fn choices_for_the_next_game_leave_this_one_alone() {
    let mut player = Player::new();
    let game = player.session().game().clone();
    player.choose_size(4);
    player.click("Quickly");
    player.click("Hard");
    assert_eq!(*player.session().game(), game);
}

#[test]
fn the_time_allowed_is_shown_and_follows_the_size() {
    let mut player = Player::new();
    assert!(player.is_chosen("None") && player.sees("The clock counts up."));
    for (limit, shown) in [("Easy", "30 minutes"), ("Medium", "20 minutes"), ("Hard", "10 minutes")]
    {
        player.click(limit);
        assert!(player.sees(shown), "{shown}");
    }
    for (side, shown) in [(4, "2 minutes"), (16, "40 minutes")] {
        player.choose_size(side);
        assert!(player.sees(shown), "{shown}");
    }
}

#[test]
fn on_a_phone_the_menu_is_a_drawer_and_the_keypad_is_under_the_board() {
    let mut player = Player::with(PHONE, Settings::default());
    let puzzle = player.board().givens().clone();
    assert!(player.control("5").rect().top() > player.board_rect().bottom());
    assert!(!player.sees("New game"));
    player.tap("Menu");
    player.tap("New game");
    assert!(!player.sees("New game"));
    assert_ne!(*player.board().givens(), puzzle);
}

#[test]
fn keys_do_not_reach_the_board_through_a_dialog() {
    let mut player = Player::new();
    player.click_cell(BLANK);
    player.press(Key::F1);
    assert!(player.sees("How to play"));
    player.type_keys("4");
    player.press(Key::Escape);
    assert!(!player.sees("How to play"));
    assert_eq!(player.cell(BLANK), "empty");
    player.type_keys("4");
    assert_eq!(player.cell(BLANK), "4");
}

#[test]
fn quit_closes_the_window() {
    let mut player = Player::new();
    assert!(!player.is_closing());
    player.click("Quit");
    assert!(player.is_closing());
}

#[test]
fn a_note_lies_nearer_its_own_control_than_the_next_label() {
    let player = Player::new();
    let ink = player.front_ink();
    let rect = |start| ink.iter().find(|ink| ink.text.starts_with(start)).unwrap().rect;
    let note = rect("Any level");
    let above = note.top() - player.control("Quickly").rect().bottom();
    let below = rect("Time limit").top() - note.bottom();
    assert!(below > above, "{above} above, {below} below");
}

#[test]
fn an_open_list_is_never_left_behind_the_drawer() {
    let mut player = Player::with(PHONE, Settings::default());
    player.click("Menu");
    let beside = player.control("Daily puzzle").rect().left_center() + vec2(8.0, 0.0);
    player.click("Level");
    let row = player.control("Expert").rect().center();
    let list = player.ctx().layer_id_at(row);
    player.drag(beside, beside + vec2(0.0, 20.0));
    assert!(player.sees("Expert"));
    assert_eq!(player.ctx().layer_id_at(row), list);
    player.click("Expert");
    assert!(player.sees("Quit") && !player.session().has_quit());
}
