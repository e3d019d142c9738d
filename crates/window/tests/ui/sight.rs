//! Shapes, large text, high contrast and the hidden clock.

use std::time::Duration;

use egui::{Color32, Rgba, Theme};
use ninefold_game::{Settings, TimeLimit};
use ninefold_grid::Size;

use crate::player::{BLANK, DESKTOP, GIVEN, Ink, PHONE, Player, SIDEWAYS};

fn switch_on(player: &mut Player, preference: &str) {
    for name in ["Preferences", preference, "Close"] {
        player.click(name);
    }
}

/// The ratio that WCAG defines.
fn contrast(one: Color32, other: Color32) -> f32 {
    let [one, other] = [one, other]
        .map(Rgba::from)
        .map(|it| 0.2126 * it.r() + 0.7152 * it.g() + 0.0722 * it.b() + 0.05);
    one.max(other) / one.min(other)
}

#[test]
fn shapes_take_the_place_of_digits_on_the_board_and_the_keypad() {
    for size in [Size::FOUR, Size::SIX] {
        let mut player = Player::at_size(size, DESKTOP, Settings::default());
        switch_on(&mut player, "Shapes in place of digits");
        player.click_cell((1, 2));
        player.click("▲");
        assert_eq!(player.cell((1, 2)), "▲");
        assert_eq!(player.ink_within(player.board_rect()), []);
        assert_eq!(player.figures_within(player.cell_rect((1, 2)))[0].points.len(), 3);
        assert_eq!(player.figures_within(player.control("▲").rect())[0].points.len(), 3);

        let outline = |column| {
            let cell = player.cell_rect((2, column));
            let corners = player.figures_within(cell)[0].points.iter();
            corners.map(|&corner| (corner - cell.min).round()).collect::<Vec<_>>()
        };
        let outlines: Vec<_> = (1..=size.side()).map(outline).collect();
        for (at, outline) in outlines.iter().enumerate() {
            assert!(!outlines[..at].contains(outline), "two shapes differ only in colour");
        }
    }
}

#[test]
fn a_9_by_9_keeps_its_digits_with_shapes_on() {
    let player = Player::with(DESKTOP, Settings { shapes: true, ..Settings::default() });
    assert_eq!(player.cell_text(GIVEN), "5");
}

#[test]
fn large_text_enlarges_every_word_and_never_shrinks_the_board() {
    for screen in [DESKTOP, egui::vec2(1366.0, 650.0), PHONE, SIDEWAYS] {
        let [usual, large] = [false, true]
            .map(|large_text| Player::with(screen, Settings { large_text, ..Settings::default() }));
        assert_eq!(large.board_rect(), usual.board_rect());
        let words = |player: &Player| {
            let is_word =
                |ink: &Ink| ink.text.chars().filter(char::is_ascii_alphabetic).count() > 1;
            Vec::from_iter(player.front_ink().into_iter().filter(is_word))
        };
        let before = words(&usual);
        for ink in words(&large) {
            let was = before.iter().find(|it| it.text == ink.text).map_or(0.0, |it| it.size);
            assert!(ink.size > was, "{:?} at {screen:?}", ink.text);
        }
    }
}

#[test]
fn everything_on_the_board_has_a_contrast_of_4_5_and_of_7_on_request() {
    let mut player = Player::new();
    player.write((1, 4), "6");
    player.write((9, 1), "5");
    player.write((1, 7), "C148X9");
    let blanks: Vec<_> = player.board().givens().blanks().map(|it| player.place_of(it)).collect();
    for (pair, colour) in blanks[10..].chunks(2).zip("123456789".chars()) {
        player.write(pair[0], &format!("V{colour}C2X3"));
        player.write(pair[1], &format!("V{colour}Z7"));
    }
    player.click_cell((1, 4));
    for least in [4.5, 7.0] {
        for theme in [Theme::Light, Theme::Dark] {
            player.set_system_theme(theme);
            for ink in player.ink_within(player.board_rect()) {
                let ground = player.ground_at(ink.rect.center());
                let ratio = contrast(ink.colour, ground);
                assert!(ratio >= least, "{ratio} for {ink:?} on {ground:?} in {theme:?}");
            }
        }
        switch_on(&mut player, "High contrast");
    }
}

#[test]
fn a_hidden_clock_still_pauses_and_counts_and_shows_at_the_end() {
    let mut player = Player::new();
    switch_on(&mut player, "Hide the clock");
    player.wait(Duration::from_secs(8));
    assert!(!player.sees_clock() && !player.sees_part("00:08"));
    let on_card = player.ink_within(player.control("Pause").rect());
    assert_eq!(on_card.iter().map(|ink| &ink.text).collect::<Vec<_>>(), ["Click to pause"]);
    player.click("Pause");
    assert!(player.sees("Paused") && !player.sees_clock());
    player.click("Resume");
    player.win();
    player.click("See the board");
    assert_eq!(player.clock(), "00:08");
}

#[test]
fn a_limit_holds_while_the_clock_is_hidden() {
    let settings =
        Settings { hide_clock: true, time_limit: TimeLimit::Hard, ..Settings::default() };
    let mut player = Player::with(DESKTOP, settings);
    player.write(BLANK, "4");
    player.wait(Duration::from_mins(10));
    assert!(player.sees("Time is up"));
}
