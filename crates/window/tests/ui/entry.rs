//! Digits, notes, undo and redo.

use egui::{Key, Modifiers};
use ninefold_game::Settings;
use ninefold_grid::Size;

use crate::player::{BLANK, DESKTOP, GIVEN, PHONE, Player};

#[test]
fn a_given_cannot_be_changed() {
    let mut player = Player::new();
    player.write(GIVEN, "45");
    player.press(Key::Delete);
    player.click("2");
    player.right_click("2");
    player.click("Erase");
    assert_eq!(player.cell(GIVEN), "5, given");
    assert_eq!(player.cell_text(GIVEN), "5");
    assert!(player.sees("This digit is part of the puzzle, so it cannot be changed."));
    assert!(!player.is_enabled("Undo"));
}

#[test]
fn the_keyboard_writes_changes_and_erases_a_digit() {
    let mut player = Player::new();
    player.write(BLANK, "4");
    assert_eq!(player.cell_text(BLANK), "4");
    assert_ne!(player.cell_ink(BLANK)[0].colour, player.cell_ink(GIVEN)[0].colour);
    player.type_keys("2");
    assert_eq!(player.cell_text(BLANK), "2");
    player.type_keys("2");
    assert_eq!(player.cell_text(BLANK), "", "the same digit again erases it");
    for eraser in [Key::Backspace, Key::Delete, Key::Num0] {
        player.type_keys("1");
        assert_eq!(player.cell(BLANK), "1");
        player.press(eraser);
        assert_eq!(player.cell(BLANK), "empty", "{eraser:?}");
    }
    player.type_keys("A");
    assert_eq!(player.cell(BLANK), "empty", "a 9×9 has no such digit");
}

#[test]
fn the_mouse_writes_changes_and_erases_a_digit() {
    let mut player = Player::new();
    player.click_cell(BLANK);
    for (key, shown) in [("4", "4"), ("2", "2"), ("Erase", "")] {
        player.click(key);
        assert_eq!(player.cell_text(BLANK), shown);
    }
}

#[test]
fn a_finger_does_it_all_on_a_phone() {
    let mut player = Player::with(PHONE, Settings::default());
    player.tap_cell(BLANK);
    for (key, shown) in [("4", "4"), ("2", "2"), ("Erase", "empty"), ("Centre", "empty")] {
        player.tap(key);
        assert_eq!(player.cell(BLANK), shown);
    }
    player.tap("1");
    assert_eq!(player.cell(BLANK), "notes 1");
}

#[test]
fn notes_are_made_with_shift_ctrl_a_right_click_or_the_note_mode() {
    let mut player = Player::new();
    player.click_cell(BLANK);
    player.press_with(Modifiers::SHIFT, Key::Num1);
    player.press_with(Modifiers::COMMAND, Key::Num2);
    player.right_click("3");
    player.type_keys("C");
    assert!(player.is_chosen("Centre"));
    player.type_keys("49");
    assert_eq!(player.cell(BLANK), "notes 2 3 4 9, corner notes 1");
    player.click("3");
    assert_eq!(player.cell_text(BLANK), "2491", "the same digit again removes one");
}

#[test]
fn a_fixed_note_keeps_its_place_and_outlasts_an_entry_over_it() {
    let mut player = Player::with(DESKTOP, Settings { fixed_notes: true, ..Settings::default() });
    player.click("Centre");
    player.write(BLANK, "4");
    let alone = player.cell_ink(BLANK).remove(0);
    player.type_keys("12");
    assert!(player.cell_ink(BLANK).contains(&alone));

    player.click("Digit");
    player.type_keys("2");
    assert_eq!(player.cell_text(BLANK), "2");
    player.press(Key::Backspace);
    assert_eq!(player.cell(BLANK), "notes 1 2 4");
    player.press(Key::Backspace);
    assert_eq!(player.cell(BLANK), "empty");
}

#[test]
fn the_buttons_undo_and_redo_until_a_new_move_is_made() {
    let mut player = Player::new();
    assert!(!player.is_enabled("Undo") && !player.is_enabled("Redo"));
    player.write(BLANK, "42");
    for (button, shown) in [("Undo", "4"), ("Undo", "empty"), ("Redo", "4")] {
        player.click(button);
        assert_eq!(player.cell(BLANK), shown);
    }
    assert!(player.is_enabled("Redo"));
    player.type_keys("1");
    assert!(!player.is_enabled("Redo"));
}

#[test]
fn the_usual_keys_undo_and_redo() {
    let mut player = Player::new();
    player.write(BLANK, "4");
    let redo_keys = [(Modifiers::COMMAND, Key::Y), (Modifiers::COMMAND | Modifiers::SHIFT, Key::Z)];
    for (modifiers, key) in redo_keys {
        player.press_with(Modifiers::COMMAND, Key::Z);
        assert_eq!(player.cell(BLANK), "empty");
        player.press_with(modifiers, key);
        assert_eq!(player.cell(BLANK), "4");
    }
}

#[test]
fn a_filled_cell_says_why_it_takes_no_note() {
    let mut player = Player::new();
    player.write(BLANK, "4");
    player.click("Centre");
    assert!(player.sees("To write notes here, erase the digit first."));
    player.click("Erase");
    assert!(player.sees_part("Centre notes list every digit"));
}

#[test]
fn the_keypad_counts_the_digits_left_except_during_a_pause() {
    let mut player = Player::new();
    let on_key = |player: &Player| -> Vec<String> {
        player.ink_within(player.control("4").rect()).into_iter().map(|ink| ink.text).collect()
    };
    assert_eq!(player.description("4"), "7 left");
    player.write(BLANK, "4");
    assert_eq!(player.description("4"), "6 left");
    assert_eq!(on_key(&player), ["4", "6"]);
    player.click("Pause");
    assert_eq!(player.description("4"), "");
    assert_eq!(on_key(&player), ["4"]);
}

#[test]
fn the_key_of_a_finished_digit_fades() {
    let mut player = Player::at_size(Size::FOUR, DESKTOP, Settings::default());
    let ink = |player: &Player, key| player.ink_within(player.control(key).rect()).remove(0).colour;
    assert_eq!(ink(&player, "1"), ink(&player, "2"));
    player.write((1, 1), "1");
    assert_eq!(player.description("1"), "0 left");
    assert_ne!(ink(&player, "1"), ink(&player, "2"));
}
