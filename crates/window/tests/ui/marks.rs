//! Corner notes, centre notes and colours, and the keys that choose among them.

use egui::{Key, Modifiers, PointerButton};
use ninefold_game::Settings;

use crate::player::{BLANK, GIVEN, PHONE, Player};

const CTRL_SHIFT: Modifiers = Modifiers::COMMAND.plus(Modifiers::SHIFT);
const MODIFIED_TWO: [(Modifiers, &str); 3] = [
    (Modifiers::SHIFT, "corner notes 2"),
    (Modifiers::COMMAND, "notes 2"),
    (CTRL_SHIFT, "empty, orange"),
];

#[test]
fn shift_ctrl_and_both_make_a_corner_note_a_centre_note_and_a_colour() {
    let mut player = Player::new();
    player.click_cell(BLANK);
    for (modifiers, mark) in MODIFIED_TWO {
        player.press_with(modifiers, Key::Num2);
        assert_eq!(player.cell(BLANK), mark);
        player.press_with(modifiers, Key::Num2);
        assert_eq!(player.cell(BLANK), "empty", "the same digit again erases it");
        assert!(player.is_chosen("Digit"));
    }
}

#[test]
fn the_same_keys_work_with_a_click_on_the_keypad() {
    for (modifiers, mark) in MODIFIED_TWO {
        let mut player = Player::new();
        player.click_cell(BLANK);
        let key = player.control("2").rect().center();
        player.holding(modifiers, |player| player.click_at(key, PointerButton::Primary));
        assert_eq!(player.cell(BLANK), mark);
    }
}

#[test]
fn z_x_c_and_v_choose_what_a_digit_writes() {
    let mut player = Player::new();
    player.click_cell(BLANK);
    let modes = [
        ("X", "Corner", "corner notes 4"),
        ("C", "Centre", "notes 4, corner notes 4"),
        ("V", "Colour", "notes 4, corner notes 4, green"),
        ("Z", "Digit", "4, green"),
    ];
    for (key, mode, content) in modes {
        player.type_keys(key);
        assert!(player.is_chosen(mode), "{mode}");
        player.type_keys("4");
        assert_eq!(player.cell(BLANK), content);
    }
}

#[test]
fn space_goes_round_the_modes() {
    let mut player = Player::new();
    player.click_cell(BLANK);
    for mode in ["Corner", "Centre", "Colour", "Digit"] {
        player.press(Key::Space);
        assert!(player.is_chosen(mode), "{mode}");
    }
}

#[test]
fn space_changes_the_mode_after_a_click_on_the_keypad_too() {
    let mut player = Player::new();
    player.click_cell(BLANK);
    player.click("4");
    player.press(Key::Space);
    assert!(player.is_chosen("Corner"));
    assert_eq!(player.cell(BLANK), "4");
}

#[test]
fn backspace_clears_one_layer_at_a_time() {
    let mut player = Player::new();
    player.write(BLANK, "V6X1C2Z4");
    assert_eq!(player.cell(BLANK), "4, blue");
    for left in ["notes 2, corner notes 1, blue", "corner notes 1, blue", "empty, blue", "empty"] {
        player.press(Key::Backspace);
        assert_eq!(player.cell(BLANK), left);
    }
}

#[test]
fn a_right_click_notes_the_digit_whose_place_it_falls_on() {
    let mut player = Player::new();
    let cell = player.cell_rect(BLANK);
    for (spot, notes) in
        [([0.2, 0.2], "notes 1"), ([0.8, 0.5], "notes 1 6"), ([0.2, 0.2], "notes 6")]
    {
        player.click_at(cell.lerp_inside(spot), PointerButton::Secondary);
        assert_eq!(player.cell(BLANK), notes);
    }
}

#[test]
fn a_double_click_writes_a_lone_note_and_leaves_several_alone() {
    let mut player = Player::new();
    player.type_keys("N");
    player.double_click_cell(BLANK);
    assert_eq!(player.cell(BLANK), "notes 1 2 4");
    assert_eq!(player.cell((5, 5)), "notes 5");
    player.double_click_cell((5, 5));
    assert_eq!(player.cell((5, 5)), "5");
}

#[test]
fn a_finger_colours_a_given_with_the_colours_of_the_keys() {
    let mut player = Player::with(PHONE, Settings::default());
    player.tap_cell(GIVEN);
    player.tap("More");
    player.tap("Colour");
    player.tap("red");
    player.tap("blue");
    assert_eq!(player.cell(GIVEN), "5, given, red, blue");
    let painted = [0.3, 0.7].map(|across| player.cell_rect(GIVEN).lerp_inside([across, 0.5]));
    let keys = ["red", "blue"].map(|name| player.control(name).rect().center());
    assert_eq!(painted.map(|it| player.ground_at(it)), keys.map(|it| player.ground_at(it)));
}

#[test]
fn letting_go_of_shift_before_the_key_does_not_leave_the_key_held() {
    let mut player = Player::new();
    player.click_cell(BLANK);
    let event = |key, pressed, modifiers| egui::Event::Key {
        key,
        physical_key: Some(Key::Num1),
        pressed,
        repeat: false,
        modifiers,
    };
    for mark in ["corner notes 1", "empty", "corner notes 1"] {
        player.send([
            event(Key::Exclamationmark, true, Modifiers::SHIFT),
            event(Key::Num1, false, Modifiers::NONE),
        ]);
        assert_eq!(player.cell(BLANK), mark);
    }
}
