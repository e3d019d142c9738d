//! Magnifying the board with two fingers or the wheel.

use egui::{Key, Modifiers, PointerButton, Pos2, Vec2, vec2};
use ninefold_game::Settings;
use ninefold_grid::{Digit, Size};

use crate::player::{DESKTOP, PHONE, Place, Player};

const MIDDLE: Place = (8, 8);

fn on_a_phone(settings: Settings) -> Player {
    Player::at_size(Size::SIXTEEN, PHONE, settings)
}

fn spread(player: &mut Player, place: Place, times: f32) {
    let (centre, reach) = (player.cell_rect(place).center(), vec2(0.0, 8.0));
    let fingers = |reach: Vec2| [centre + reach, centre - reach];
    player.pinch(fingers(reach), fingers(reach * times));
}

fn slide_two_fingers(player: &mut Player, from: Pos2, way: Vec2) {
    let fingers = [from, from + vec2(30.0, 0.0)];
    player.pinch(fingers, fingers.map(|it| it + way));
}

fn pitch(player: &Player) -> f32 {
    player.cell_rect((1, 1)).width()
}

#[test]
fn a_pinch_magnifies_about_the_fingers_and_a_tap_then_finds_its_cell() {
    let mut player = on_a_phone(Settings::default());
    let before = player.cell_rect(MIDDLE);
    spread(&mut player, MIDDLE, 3.0);
    let after = player.cell_rect(MIDDLE);
    assert!((after.width() / before.width() - 3.0).abs() < 0.01, "{before} {after}");
    assert!(after.center().distance(before.center()) < 1.5, "{before} {after}");
    assert_eq!(player.chosen_cells(), []);
    player.tap_cell((9, 7));
    assert_eq!(player.chosen_cells(), [(9, 7)]);
}

#[test]
fn it_goes_no_further_than_four_cells_and_no_further_back_than_the_whole_board() {
    let mut player = on_a_phone(Settings::default());
    let whole = player.board_rect();
    spread(&mut player, MIDDLE, 12.0);
    assert_eq!((whole.width() / pitch(&player)).round(), 4.0);
    spread(&mut player, MIDDLE, 0.1);
    assert_eq!(player.board_rect(), whole);
}

#[test]
fn two_fingers_move_it_as_far_as_its_edge() {
    let mut player = on_a_phone(Settings::default());
    let whole = player.board_rect();
    spread(&mut player, MIDDLE, 2.0);
    let before = player.cell_rect(MIDDLE).center();
    slide_two_fingers(&mut player, whole.center(), vec2(40.0, 20.0));
    assert!(player.cell_rect(MIDDLE).center().distance(before + vec2(40.0, 20.0)) < 2.0);
    slide_two_fingers(&mut player, whole.min + Vec2::splat(5.0), Vec2::splat(280.0));
    assert!(player.board_rect().min.distance(whole.min) < 1.0);
}

#[test]
fn a_pinch_writes_nothing_with_a_digit_in_hand() {
    let mut player = on_a_phone(Settings { digit_first: true, ..Settings::default() });
    player.tap("4");
    let fingers = [(1, 4), (3, 4)].map(|place| player.cell_rect(place).center());
    player.pinch(fingers, [fingers[0], fingers[1] + vec2(0.0, 40.0)]);
    assert_eq!(player.cell((1, 4)), "empty");
    player.tap_cell((1, 4));
    assert_eq!(player.cell((1, 4)), "4");
}

#[test]
fn a_second_finger_off_the_board_makes_no_pinch() {
    let mut player = on_a_phone(Settings::default());
    let (whole, key) = (player.board_rect(), player.control("4").rect().center());
    let cell = player.cell_rect(MIDDLE).center();
    player.pinch([cell, key], [cell, key + vec2(0.0, 20.0)]);
    assert_eq!((player.board_rect(), player.chosen_cells()), (whole, vec![MIDDLE]));
}

#[test]
fn the_editor_stays_magnified_as_digits_are_typed() {
    let mut player = on_a_phone(Settings::default());
    player.press_with(Modifiers::COMMAND, Key::I);
    spread(&mut player, (2, 2), 2.0);
    let magnified = pitch(&player);
    player.type_keys("123");
    assert_eq!((player.cell_text((1, 3)), pitch(&player)), ("3".to_owned(), magnified));
    assert!(player.board_rect().width() > PHONE.x);
}

#[test]
fn what_is_cut_off_is_neither_painted_over_the_keypad_nor_pressed_through_it() {
    let mut player = on_a_phone(Settings::default());
    let (whole, key) = (player.board_rect(), player.control("4").rect());
    spread(&mut player, MIDDLE, 4.0);
    let digit = &player.cell_ink(MIDDLE)[0];
    assert!(whole.expand(8.0).contains_rect(digit.clip) && player.board_rect().contains_rect(key));
    player.tap("4");
    assert_eq!(player.chosen_cells(), []);
    assert_eq!(player.session().pen().held.map(Digit::value), Some(4));
}

#[test]
fn the_wheel_magnifies_with_ctrl_and_the_cursor_stays_in_sight() {
    let mut player = Player::at_size(Size::SIXTEEN, DESKTOP, Settings::default());
    let whole = player.board_rect();
    player.scroll(whole.center(), vec2(0.0, -7.0));
    assert_eq!(player.board_rect(), whole);
    for _ in 0..30 {
        player.scroll_with(Modifiers::COMMAND, whole.center(), vec2(0.0, -7.0));
    }
    assert!(pitch(&player) > whole.width() / 8.0);
    player.click_at(player.cell_rect(MIDDLE).center(), PointerButton::Primary);
    assert_eq!(player.chosen_cells(), [MIDDLE]);
    for row in (1..8).rev() {
        player.press(Key::ArrowUp);
        assert!(whole.expand(8.0).contains_rect(player.cell_rect((row, 8))), "row {row}");
    }
}

#[test]
fn a_new_puzzle_shows_the_whole_board() {
    let mut player = on_a_phone(Settings::default());
    spread(&mut player, MIDDLE, 3.0);
    player.press_with(Modifiers::COMMAND, Key::N);
    assert!(player.board_rect().width() < PHONE.x);
}

#[test]
fn a_hint_brings_its_cells_into_sight() {
    let mut player = on_a_phone(Settings::default());
    spread(&mut player, MIDDLE, 3.0);
    player.type_keys("HHH");
    let placed = player.place_of(player.session().picture().placed[0].cell);
    assert!(player.ctx().content_rect().contains_rect(player.cell_rect(placed)));
}
