//! Choosing several cells, and what lights up round the chosen ones.

use egui::{Event, Key, Modifiers, vec2};
use ninefold_game::Settings;

use crate::player::{BLANK, GIVEN, PHONE, Place, Player};

fn drag(player: &mut Player, from: Place, to: Place) {
    player.drag(player.cell_rect(from).center(), player.cell_rect(to).center());
}

#[test]
fn a_drag_chooses_the_cells_on_its_way_and_ends_with_the_button() {
    let mut player = Player::new();
    drag(&mut player, (1, 6), (1, 9));
    assert_eq!(player.chosen_cells(), [(1, 6), (1, 7), (1, 8), (1, 9)]);
    player.send([Event::PointerMoved(player.cell_rect((5, 5)).center())]);
    assert_eq!(player.chosen_cells().len(), 4);
}

#[test]
fn a_diagonal_drag_leaves_the_neighbours_alone() {
    let mut player = Player::new();
    let (from, to) = (player.cell_rect((4, 4)).center(), player.cell_rect((6, 6)).center());
    // No hand passes exactly through the corners.
    player.drag(from + vec2(6.0, 0.0), to + vec2(6.0, 0.0));
    assert_eq!(player.chosen_cells(), [(4, 4), (5, 5), (6, 6)]);
}

#[test]
fn a_finger_drags_over_cells_and_notes_them_all() {
    let mut player = Player::with(PHONE, Settings::default());
    let cells = [(1, 7), (2, 7), (3, 7)];
    let [start, path @ ..] = cells.map(|place| player.cell_rect(place).center());
    player.slide(start, path);
    player.tap("Notes");
    player.tap("Centre");
    player.tap("4");
    assert_eq!(cells.map(|place| player.cell(place)), ["corner notes 4"; 3]);
}

#[test]
fn ctrl_click_adds_a_cell_or_drops_it_and_a_plain_click_starts_afresh() {
    let mut player = Player::new();
    player.click_cell(BLANK);
    player.holding(Modifiers::COMMAND, |player| {
        player.click_cell((5, 5));
        player.click_cell((9, 1));
        assert_eq!(player.chosen_cells(), [BLANK, (5, 5), (9, 1)]);
        player.click_cell((5, 5));
    });
    assert_eq!(player.chosen_cells(), [BLANK, (9, 1)]);
    player.click_cell((2, 2));
    assert_eq!(player.chosen_cells(), [(2, 2)]);
}

#[test]
fn shift_with_the_arrows_stretches_the_choice_and_an_arrow_alone_ends_it() {
    let mut player = Player::new();
    player.click_cell(BLANK);
    player.press_with(Modifiers::SHIFT, Key::ArrowRight);
    player.press_with(Modifiers::SHIFT, Key::ArrowDown);
    assert_eq!(player.chosen_cells(), [BLANK, (1, 4), (2, 4)]);
    assert!(player.focus().starts_with("Row 2, column 4:"));
    player.press(Key::ArrowDown);
    assert_eq!(player.chosen_cells(), [(3, 4)]);
}

#[test]
fn ctrl_a_chooses_every_cell_and_escape_none() {
    let mut player = Player::new();
    player.press_with(Modifiers::COMMAND, Key::A);
    assert_eq!(player.chosen_cells().len(), 81);
    player.press(Key::Escape);
    assert_eq!(player.chosen_cells(), []);
}

#[test]
fn a_double_click_chooses_the_equal_digits_and_two_slow_clicks_do_not() {
    let mut player = Player::new();
    player.click_cell(GIVEN);
    player.click_cell(GIVEN);
    assert_eq!(player.chosen_cells(), [GIVEN]);
    player.double_click_cell(GIVEN);
    assert_eq!(player.chosen_cells(), [GIVEN, (2, 6), (8, 9)]);
}

#[test]
fn a_mark_goes_into_all_the_chosen_cells_unless_all_have_it() {
    let mut player = Player::new();
    player.write((1, 8), "X4");
    drag(&mut player, (1, 7), (1, 9));
    for content in ["corner notes 4", "empty"] {
        player.type_keys("4");
        assert_eq!([7, 8, 9].map(|column| player.cell((1, column))), [content; 3]);
    }
}

#[test]
fn the_houses_of_the_chosen_cell_and_its_equals_light_up() {
    let mut player = Player::new();
    let plain = player.ground((5, 5));
    player.click_cell(GIVEN);
    let [row, column, in_box] = [(1, 9), (9, 1), (3, 3)].map(|place| player.ground(place));
    assert!(row != plain && column == row && in_box == row);
    let [equal, other] = [(2, 6), (8, 9)].map(|place| player.ground(place));
    assert!(equal == other && equal != plain && equal != row);
    assert_eq!(player.ground((5, 5)), plain);
}

#[test]
fn a_click_on_a_dialog_does_not_reach_the_cell_under_it() {
    let mut player = Player::new();
    player.click_cell(BLANK);
    player.click("More");
    assert!(player.board_rect().contains(player.control("Close").rect().center()));
    player.click("Close");
    assert_eq!(player.chosen_cells(), [BLANK]);
}

#[test]
fn a_touch_that_is_reported_twice_is_no_double_press() {
    let mut player = Player::new();
    player.tap_cell_with_a_stylus(GIVEN);
    assert_eq!(player.chosen_cells(), [GIVEN]);
}
