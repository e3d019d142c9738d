//! The keys of 12×12 and 16×16, where letters are digits.

use std::time::Duration;

use egui::{Key, Modifiers};
use ninefold_game::Settings;
use ninefold_grid::Size;

use crate::player::{DESKTOP, Player};

fn at(size: Size) -> Player {
    Player::at_size(size, DESKTOP, Settings::default())
}

fn with_numbers() -> Player {
    let settings = Settings { numbers_above_nine: true, ..Settings::default() };
    Player::at_size(Size::SIXTEEN, DESKTOP, settings)
}

#[test]
fn c_is_a_digit_so_space_changes_the_mode() {
    for size in [Size::TWELVE, Size::SIXTEEN] {
        let mut player = at(size);
        player.write((1, 12), "C");
        assert_eq!(player.cell((1, 12)), "C");
        assert!(player.is_chosen("Digit"));
        player.write((1, 1), "  AC");
        assert_eq!(player.cell((1, 1)), "notes A C");
    }
}

#[test]
fn letters_make_marks_with_shift_and_ctrl() {
    let mut player = at(Size::SIXTEEN);
    player.click_cell((1, 1));
    player.press_with(Modifiers::SHIFT, Key::A);
    player.press_with(Modifiers::COMMAND, Key::G);
    assert_eq!(player.cell((1, 1)), "notes G, corner notes A");
}

#[test]
fn ten_to_sixteen_are_shown_and_typed_as_two_figures() {
    let mut player = with_numbers();
    assert!(player.sees("16") && !player.sees("G"));
    for column in [10, 11, 16] {
        let number = column.to_string();
        player.write((1, column), &number[..1]);
        player.type_keys(&number[1..]);
        assert_eq!(player.cell_text((1, column)), number);
        assert_eq!(player.cell((1, column)), number);
    }
    player.click_cell((1, 2));
    player.press_with(Modifiers::COMMAND, Key::Num1);
    player.press_with(Modifiers::COMMAND, Key::Num3);
    assert_eq!(player.cell((1, 2)), "notes 13");
}

#[test]
fn a_lone_1_is_written_after_a_moment_or_on_leaving_the_cell() {
    let mut player = with_numbers();
    player.write((1, 1), "1");
    player.wait(Duration::from_secs(1));
    assert_eq!(player.cell((1, 1)), "1");
    player.press(Key::Backspace);
    player.type_keys("1");
    player.press(Key::ArrowRight);
    player.type_keys("2");
    assert_eq!([player.cell((1, 1)), player.cell((1, 2))], ["1", "2"]);
}
