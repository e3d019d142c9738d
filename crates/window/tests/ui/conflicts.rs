//! Digits that clash, and digits that are wrong.

use egui::{Key, Theme};
use ninefold_game::Settings;
use ninefold_grid::Size;

use crate::player::{BLANK, DESKTOP, GIVEN, Place, Player};

fn red_digits(player: &Player) -> usize {
    player.ink_within(player.board_rect()).iter().filter(|ink| ink.is_red()).count()
}

fn has_flag(player: &Player, place: Place) -> bool {
    player.triangles_within(player.cell_rect(place)).iter().any(|flag| flag.fill.is_opaque())
}

#[test]
fn both_digits_of_a_conflict_turn_red_with_a_flag_and_then_recover() {
    let mut player = Player::new();
    for theme in [Theme::Light, Theme::Dark] {
        player.set_system_theme(theme);
        let before = player.cell_ink(GIVEN);
        player.write(BLANK, "5");
        for place in [GIVEN, BLANK] {
            assert!(player.cell_ink(place)[0].is_red(), "{place:?} in {theme:?}");
            assert!(has_flag(&player, place));
            assert!(player.cell(place).ends_with("in conflict"));
        }
        assert_eq!(red_digits(&player), 2);

        player.type_keys("4");
        assert_eq!(red_digits(&player), 0);
        assert_eq!(player.cell_ink(GIVEN), before);
        assert!(!has_flag(&player, GIVEN) && !has_flag(&player, BLANK));
    }
}

#[test]
fn a_row_a_column_and_a_box_each_count() {
    let mut player = Player::new();
    for (digit, place, other) in [("7", BLANK, (1, 5)), ("4", (3, 1), (5, 1)), ("6", BLANK, (2, 1))]
    {
        player.write(place, digit);
        assert!(player.cell_ink(other)[0].is_red(), "{other:?}");
        assert_eq!(red_digits(&player), 2);
        player.press(Key::Backspace);
        assert_eq!(red_digits(&player), 0);
    }
}

#[test]
fn a_digit_stays_red_until_its_last_conflict_goes() {
    let mut player = Player::new();
    player.write(BLANK, "5");
    player.write((3, 1), "5");
    assert_eq!(red_digits(&player), 3);
    player.click("Undo");
    assert_eq!(red_digits(&player), 2);
    assert!(player.cell_ink(GIVEN)[0].is_red());
}

#[test]
fn a_checked_mistake_is_underlined_and_named_as_well_as_red() {
    let mut player = Player::new();
    let is_underlined =
        |player: &Player| !player.strokes_within(player.cell_rect(BLANK)).is_empty();
    player.write(BLANK, "1");
    assert!(red_digits(&player) == 0 && !is_underlined(&player), "it clashes with nothing");

    for name in ["More", "Check against the solution", "Close"] {
        player.click(name);
    }
    assert!(player.cell_ink(BLANK)[0].is_red() && is_underlined(&player));
    assert_eq!(player.cell(BLANK), "1, wrong");
    assert!(player.sees("The underlined digits are wrong."));

    player.click("Rewind");
    assert_eq!(player.cell(BLANK), "empty");
    assert!(!is_underlined(&player));
}

#[test]
fn a_clash_of_shapes_is_flagged_too() {
    let settings = Settings { shapes: true, ..Settings::default() };
    let mut player = Player::at_size(Size::FOUR, DESKTOP, settings);
    player.write((1, 1), "3");
    assert!(has_flag(&player, (1, 1)) && has_flag(&player, (2, 1)));
    assert_eq!(player.cell((1, 1)), "■, in conflict");
}
