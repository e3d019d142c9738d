//! Picking a digit up, and pressing cells with it.

use egui::PointerButton;
use ninefold_game::Settings;

use crate::player::{BLANK, DESKTOP, GIVEN, PHONE, Player};

fn digit_first() -> Settings {
    Settings { digit_first: true, ..Settings::default() }
}

#[test]
fn a_digit_is_picked_up_and_put_in_cell_after_cell() {
    let mut player = Player::new();
    for name in ["Preferences", "Digit first", "Close", "4"] {
        player.click(name);
    }
    player.click_cell(BLANK);
    player.click_cell((3, 5));
    assert_eq!([player.cell(BLANK), player.cell((3, 5))], ["4", "4"]);
    player.click("2");
    assert_eq!(player.cell((3, 5)), "4", "a key writes nothing by itself");
    player.click_cell((3, 5));
    assert_eq!(player.cell((3, 5)), "2, in conflict");
}

#[test]
fn a_finger_writes_erases_and_notes_with_the_digit_in_hand() {
    let mut player = Player::with(PHONE, digit_first());
    player.tap("4");
    for content in ["4", "empty"] {
        player.tap_cell(BLANK);
        assert_eq!(player.cell(BLANK), content);
    }
    player.tap("Centre");
    player.tap_cell(BLANK);
    assert_eq!(player.cell(BLANK), "notes 4");
}

#[test]
fn a_right_click_notes_the_digit_in_hand_wherever_it_falls() {
    let mut player = Player::with(DESKTOP, digit_first());
    player.click("2");
    player.click_at(player.cell_rect(BLANK).lerp_inside([0.8, 0.8]), PointerButton::Secondary);
    assert_eq!(player.cell(BLANK), "notes 2");
}

#[test]
fn the_digit_in_hand_lights_up_until_it_is_put_down() {
    let mut player = Player::with(DESKTOP, digit_first());
    let plain = player.ground(GIVEN);
    player.click("5");
    assert_ne!(player.ground(GIVEN), plain);
    player.click("5");
    assert_eq!(player.ground(GIVEN), plain);
    player.click_cell(BLANK);
    assert_eq!(player.cell(BLANK), "empty");
}

#[test]
fn erase_is_picked_up_like_a_digit() {
    let settings = Settings { digit_first: true, ..Settings::default() };
    let mut player = Player::with(crate::player::DESKTOP, settings);
    player.click("4");
    player.click_cell(BLANK);
    player.click("Erase");
    assert_eq!(player.cell(BLANK), "4");
    player.click_cell(BLANK);
    assert_eq!(player.cell(BLANK), "empty");
}
