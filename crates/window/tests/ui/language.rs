//! English and Chinese.

use std::collections::BTreeSet;

use egui::FontId;
use ninefold_text::{Language, Symbols};

use crate::player::Player;

#[test]
fn the_language_follows_the_system_until_another_is_chosen() {
    let mut player = Player::newcomer(Language::Chinese);
    let chinese = Language::Chinese.words();
    assert!(player.sees(chinese.new_game()) && !player.sees("New game"));
    let board = player.board().clone();

    player.click("English");
    assert!(player.sees("New game") && !player.sees(chinese.new_game()));
    assert_eq!(*player.board(), board);
    assert!(player.restart().sees("New game"));
}

#[test]
fn preferences_switch_the_language_at_once_and_back_to_the_systems() {
    let mut player = Player::new();
    let chinese = Language::Chinese.words();
    player.click("Preferences");
    player.click(chinese.language_name());
    assert!(player.sees(chinese.reduce_motion()) && player.sees(chinese.new_game()));

    // The first of the two choices called System is the language's.
    for _ in 0..20 {
        player.press(egui::Key::Tab);
        if player.focus() == chinese.language_name() {
            break;
        }
    }
    for _ in 0..2 {
        player.press_with(egui::Modifiers::SHIFT, egui::Key::Tab);
    }
    assert_eq!(player.focus(), chinese.follow_system());
    player.press(egui::Key::Enter);
    assert!(player.sees("Reduce motion"));
    assert_eq!(player.session().settings().language, None);
}

#[test]
fn every_character_of_every_message_is_in_the_embedded_fonts() {
    let sources = [
        include_str!("../../../text/locales/zh.ftl"),
        include_str!("../../../text/locales/en.ftl"),
        include_str!("../../../text/locales/logic.zh.ftl"),
        include_str!("../../../text/locales/logic.en.ftl"),
        include_str!("../../../text/locales/techniques.zh.ftl"),
        include_str!("../../../text/locales/techniques.en.ftl"),
    ];
    let messages = sources.into_iter().flat_map(str::lines).filter(|line| !line.starts_with('#'));
    let characters: BTreeSet<char> = messages.flat_map(str::chars).chain(Symbols::SHAPES).collect();
    Player::new().ctx().fonts_mut(|fonts| {
        for family in fonts.families() {
            let font = FontId::new(14.0, family);
            assert!(!fonts.has_glyph(&font, '龘'), "a font of the system would hide a gap");
            let missing: String = characters
                .iter()
                .filter(|&&character| !fonts.has_glyph(&font, character))
                .collect();
            assert_eq!(missing, "", "{font:?} lacks these: run `cargo xtask fonts`");
        }
    });
}
