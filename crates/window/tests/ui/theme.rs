//! Light and dark.

use egui::Theme;

use crate::player::{GIVEN, Player};

fn theme_painted(player: &Player) -> Theme {
    let (ground, digit) = (player.water().vertices[0].color, player.cell_ink(GIVEN)[0].colour);
    assert!(ground.g().abs_diff(digit.g()) > 150, "{digit:?} on {ground:?}");
    Theme::from_dark_mode(ground.g() < digit.g())
}

#[test]
fn the_theme_follows_the_system_as_it_changes() {
    let mut player = Player::new();
    assert_eq!(theme_painted(&player), Theme::Light, "when the system does not say");
    for theme in [Theme::Dark, Theme::Light] {
        player.set_system_theme(theme);
        assert_eq!(theme_painted(&player), theme);
    }
}

#[test]
fn a_chosen_theme_overrules_the_system_and_is_remembered() {
    let mut player = Player::new();
    player.set_system_theme(Theme::Light);
    for name in ["Preferences", "Dark", "Close"] {
        player.click(name);
    }
    assert_eq!(theme_painted(&player), Theme::Dark);
    assert_eq!(theme_painted(&player.restart()), Theme::Dark);
}
