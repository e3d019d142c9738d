use ninefold_game::{Settings, Theme, TimeLimit};
use ninefold_grid::Size;
use ninefold_solve::Solvers;
use ninefold_text::Language;

use crate::support::{Disk, Player};

#[test]
fn the_language_follows_the_system_until_one_is_chosen() {
    let mut player = Player::new();
    assert_eq!(player.session.words().language(), Language::English);
    player.choose(|settings| settings.language = Some(Language::Chinese));
    assert_eq!(player.session.words().language(), Language::Chinese);
}

#[test]
fn choices_are_kept_and_leave_the_game_in_hand_alone() {
    let mut player = Player::new();
    let game = player.snapshot();
    player.choose(|settings| (settings.size, settings.time_limit) = (Size::SIX, TimeLimit::Easy));
    player.choose(|settings| settings.theme = Some(Theme::Light));
    let chosen = player.session.settings().clone();
    let player = player.restart();
    assert_ne!(chosen, Settings::default());
    assert_eq!((player.session.settings(), player.snapshot()), (&chosen, game));
}

#[test]
fn missing_fields_take_their_defaults_and_unknown_ones_are_passed_over() {
    let file = r#"{"format": "ninefold-settings", "version": 1, "size": 6, "sound": "[\"{"}"#;
    let player = Player::on(&Disk::with("settings.json", file));
    assert_eq!(player.session.settings(), &Settings { size: Size::SIX, ..Settings::default() });
    assert_eq!((player.session.prompt(), player.digits().len()), (None, 36));
}

#[test]
fn a_solver_that_is_gone_gives_way_to_the_standard_one() {
    let mut player = Player::new();
    player.choose(|settings| settings.solver = Some("gone".to_owned()));
    assert_eq!(player.session.solver().about().id, Solvers::standard().about().id);
}
