//! The sheet of shortcuts, and those of its keys that no other topic presses.

use egui::{Key, Modifiers};
use ninefold_game::Settings;
use ninefold_grid::Size;

use crate::player::{BLANK, DESKTOP, Player, key_events};

#[test]
fn a_question_mark_opens_a_sheet_that_pairs_each_action_with_its_keys() {
    let mut player = Player::new();
    player.send(key_events(Key::Questionmark, Key::Slash, Modifiers::SHIFT, "?"));
    let sheet = player.front_ink();
    let rect = |text| sheet.iter().find(|ink| ink.text == text).expect(text).rect;
    let lines = [
        ("Corner note", "Shift+digit"),
        ("Centre note", "Ctrl+digit"),
        ("Colour", "Ctrl+Shift+digit"),
        ("Change mode", "Space, Z, X, C, V"),
        ("Several cells", "Shift+arrows"),
        ("Fill notes", "N"),
        ("Hint", "H"),
        ("Rewind", "R"),
        ("Restart", "Ctrl+R"),
        ("My games", "Ctrl+M"),
    ];
    for (action, keys) in lines {
        assert!(rect(action).y_range().contains(rect(keys).center().y), "{action}");
        assert!(rect(action).right() < rect(keys).left(), "{action}");
    }
}

#[test]
fn the_sheet_names_the_digits_of_the_board_in_hand() {
    let keys = ["1–4", "1–6", "1–8", "1–9", "1–9, A", "1–9, A–C", "1–9, A–G", "1–9, A–P"];
    for (size, keys) in Size::ALL.into_iter().zip(keys) {
        let mut player = Player::at_size(size, DESKTOP, Settings::default());
        player.press(Key::F1);
        assert!(player.sees(keys), "{keys}");
    }
}

#[test]
fn r_rewinds_and_ctrl_r_restarts_after_asking() {
    let mut player = Player::new();
    player.write((1, 4), "6");
    player.write(BLANK, "1R");
    assert_eq!([player.cell((1, 4)), player.cell(BLANK)], ["6", "empty"]);
    assert!(player.announcement().contains("One move is taken back"));

    for (answer, content) in [("Keep playing", "6"), ("Restart", "empty")] {
        player.press_with(Modifiers::COMMAND, Key::R);
        assert!(player.sees("Start this puzzle again?"));
        player.click(answer);
        assert_eq!(player.cell((1, 4)), content);
    }
}

#[test]
fn r_reviews_a_game_that_is_over() {
    let mut player = Player::new();
    player.win();
    player.press(Key::Escape);
    player.type_keys("R");
    assert!(player.sees("Progress over time"));
}

#[test]
fn ctrl_t_plays_the_daily_puzzle() {
    let mut player = Player::new();
    player.press_with(Modifiers::COMMAND, Key::T);
    assert!(player.sees_part("Daily, 14 Mar · Easy"));
}

#[test]
fn a_mac_is_shown_cmd_and_may_press_cmd_or_ctrl() {
    for modifiers in [Modifiers::MAC_CMD | Modifiers::COMMAND, Modifiers::CTRL] {
        let mut player = Player::new();
        player.ctx().set_os(egui::os::OperatingSystem::Mac);
        let first = player.board().givens().clone();
        player.press_with(modifiers, Key::N);
        assert_ne!(*player.board().givens(), first);
        player.press(Key::F1);
        assert!(player.sees("Cmd+N") && !player.sees_part("Ctrl"));
    }
}
