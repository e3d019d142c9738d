//! Digits that clash.

use egui::{Key, Shape, Theme};

use crate::player::{BLANK, GIVEN, Ink, Place, Player};

fn is_red(ink: &Ink) -> bool {
    let [red, green, blue, _] = ink.colour.to_array();
    red.saturating_sub(green.max(blue)) > 100
}

fn red_digits(player: &Player) -> usize {
    player.ink_within(player.board_rect()).iter().filter(|ink| is_red(ink)).count()
}

fn has_flag(player: &Player, place: Place) -> bool {
    let cell = player.cell_rect(place);
    player.shapes().any(|shape| {
        matches!(shape, Shape::Path(path) if path.points.len() == 3
            && path.fill.is_opaque()
            && path.points.iter().all(|&point| cell.contains(point)))
    })
}

#[test]
fn both_digits_of_a_conflict_turn_red_with_a_flag_and_then_recover() {
    let mut player = Player::new();
    for theme in [Theme::Light, Theme::Dark] {
        player.set_system_theme(theme);
        let before = player.cell_ink(GIVEN);
        player.write(BLANK, "5");
        for place in [GIVEN, BLANK] {
            assert!(is_red(&player.cell_ink(place)[0]), "{place:?} in {theme:?}");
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
        assert!(is_red(&player.cell_ink(other)[0]), "{other:?}");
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
    assert!(is_red(&player.cell_ink(GIVEN)[0]));
}
