//! Playing with no mouse, and on other keyboards.

use egui::{Event, Key, Modifiers};

use ninefold_game::Settings;
use ninefold_grid::Size;

use crate::player::{BLANK, DESKTOP, Player, key_events, keystroke, name_of};

#[test]
fn the_arrows_move_the_focus_over_the_board_and_round_its_edges() {
    let mut player = Player::new();
    let walk = [
        (Key::ArrowDown, "Row 1, column 1:"),
        (Key::ArrowRight, "Row 1, column 2:"),
        (Key::ArrowUp, "Row 9, column 2:"),
        (Key::ArrowLeft, "Row 9, column 1:"),
        (Key::ArrowLeft, "Row 9, column 9:"),
        (Key::ArrowDown, "Row 1, column 9:"),
    ];
    for (key, cell) in walk {
        player.press(key);
        assert!(player.focus().starts_with(cell), "{} after {key:?}", player.focus());
    }
    player.type_keys("2");
    assert_eq!(player.cell((1, 9)), "2");
}

#[test]
fn tab_visits_every_control_and_stops_on_the_board_once() {
    let mut player = Player::new();
    player.write(BLANK, "4");
    let start = player.focus();
    let mut stops = Vec::new();
    while stops.last() != Some(&start) {
        assert!(stops.len() < 60, "Tab never comes back to the board: {stops:?}");
        player.press(Key::Tab);
        stops.push(player.focus());
    }
    assert_eq!(stops.iter().filter(|name| name.starts_with("Row ")).count(), 1);
    for name in player.controls().iter().map(name_of).filter(|name| !name.starts_with("Row ")) {
        assert_eq!(stops.contains(&name), player.is_enabled(&name), "{name} among {stops:?}");
    }
}

#[test]
fn shift_tab_leaves_the_board_backwards_and_tab_returns() {
    let mut player = Player::new();
    player.click_cell(BLANK);
    player.press_with(Modifiers::SHIFT, Key::Tab);
    assert_eq!(player.focus(), "New game");
    player.press(Key::Tab);
    assert_eq!(player.focus(), "Row 1, column 3: empty");
}

#[test]
fn space_presses_the_focused_control_and_does_nothing_else() {
    let mut player = Player::new();
    player.click_cell(BLANK);
    player.tab_to("2");
    player.press(Key::Space);
    assert_eq!(player.cell(BLANK), "2");
    assert!(player.is_chosen("Digit"));
}

#[test]
fn a_size_is_chosen_by_keyboard_alone() {
    let mut player = Player::new();
    player.tab_to("Size");
    player.press(Key::Enter);
    player.tab_to("4 × 4  First steps");
    player.press(Key::Enter);
    player.press_with(Modifiers::COMMAND, Key::N);
    assert_eq!(player.cells_shown(), 16);
}

#[test]
fn digits_and_notes_work_on_other_layouts() {
    let mut player = Player::new();
    player.click_cell(BLANK);
    // A French keyboard has an apostrophe where the 4 is.
    player.send(key_events(Key::Quote, Key::Num4, Modifiers::NONE, "'"));
    assert_eq!(player.cell(BLANK), "4");
    player.press(Key::Backspace);
    // Shift makes an exclamation mark of an American 1, and a slash of a German 7.
    player.send(key_events(Key::Exclamationmark, Key::Num1, Modifiers::SHIFT, "!"));
    player.send(key_events(Key::Slash, Key::Num7, Modifiers::SHIFT, "/"));
    assert_eq!(player.cell(BLANK), "corner notes 1 7");
    // The French 2 is an accented letter, for which egui has no key but the place.
    player.send(key_events(Key::Num2, Key::Num2, Modifiers::NONE, "é"));
    assert_eq!(player.cell(BLANK), "2");
}

#[test]
fn letters_go_by_their_sign_on_other_layouts() {
    let mut player = Player::new();
    player.write(BLANK, "4");
    // A German keyboard has Z and Y the other way round.
    player.send(key_events(Key::Z, Key::Y, Modifiers::COMMAND, ""));
    assert_eq!(player.cell(BLANK), "empty");
    player.send(key_events(Key::Y, Key::Z, Modifiers::COMMAND, ""));
    assert_eq!(player.cell(BLANK), "4");
}

#[test]
fn shift_with_the_number_pad_makes_a_note_on_windows() {
    let mut player = Player::new();
    player.click_cell(BLANK);
    // With Num Lock on, Windows hides Shift and reports the key's other meaning.
    player.send(key_events(Key::ArrowLeft, Key::Num4, Modifiers::NONE, ""));
    player.send(key_events(Key::End, Key::Num1, Modifiers::NONE, ""));
    assert_eq!(player.cell(BLANK), "corner notes 1 4");
    assert!(player.focus().starts_with("Row 1, column 3:"));
}

#[test]
fn a_held_key_writes_its_digit_once() {
    let mut player = Player::new();
    player.click_cell(BLANK);
    let down: Vec<Event> = keystroke('4').into_iter().take(2).collect();
    player.send(down.clone());
    player.send(down);
    assert_eq!(player.cell(BLANK), "4");
}

#[test]
fn a_held_key_presses_its_control_once() {
    for key in [Key::Enter, Key::Space] {
        let down = || key_events(key, key, Modifiers::NONE, "").into_iter().take(1);
        let mut player = Player::new();
        player.click_cell(BLANK);
        player.tab_to("2");
        player.send(down());
        player.send(down());
        assert_eq!(player.cell(BLANK), "2", "{key:?}");
    }
}

#[test]
fn a_held_key_does_not_answer_the_dialog_that_it_opened() {
    let down = || key_events(Key::Enter, Key::Enter, Modifiers::NONE, "").into_iter().take(1);
    let mut player = Player::new();
    player.tab_to("Help");
    player.send(down());
    player.send(down());
    assert!(player.sees("How to play"));
}

#[test]
fn a_french_keyboard_needs_shift_for_a_digit_and_gets_no_note() {
    let mut player = Player::new();
    player.click_cell(BLANK);
    player.send(key_events(Key::Num4, Key::Num4, Modifiers::SHIFT, "4"));
    assert_eq!(player.cell(BLANK), "4");
}

#[test]
fn ctrl_shift_with_the_number_pad_makes_a_colour_on_windows() {
    let mut player = Player::new();
    player.click_cell(BLANK);
    player.send(key_events(Key::ArrowLeft, Key::Num4, Modifiers::COMMAND, ""));
    // The 5 has no other meaning, and only the lifting of Shift gives it away.
    let shift_lifts = key_events(Key::ShiftLeft, Key::ShiftLeft, Modifiers::COMMAND, "").pop();
    player.send(shift_lifts.into_iter().chain(key_events(
        Key::Num5,
        Key::Num5,
        Modifiers::COMMAND,
        "",
    )));
    let marks = player.board().marks(player.board().size().cell(0, 2).unwrap());
    assert_eq!([marks.colours.to_string(), marks.centre.to_string()], ["45", ""]);
}

#[test]
fn on_a_large_board_ctrl_a_and_ctrl_c_note_their_digits_in_a_chosen_cell() {
    let mut player = Player::at_size(Size::SIXTEEN, DESKTOP, Settings::default());
    player.click_cell((1, 1));
    player.press_with(Modifiers::COMMAND, Key::A);
    player.press_with(Modifiers::COMMAND, Key::B);
    player.send([Event::Copy]);
    assert_eq!([player.cell((1, 1)), player.cell((1, 2))], ["notes A B C", "empty"]);
    player.press(Key::Escape);
    player.press_with(Modifiers::COMMAND, Key::A);
    assert_eq!(player.chosen_cells().len(), 256);
}
