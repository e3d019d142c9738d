//! The print dialog.

use std::fs;
use std::time::Duration;

use egui::{Event, Key, Modifiers};
use ninefold_game::Level;
use ninefold_game::export::{Answers, Paper, PerPage, PrintLayout, PrintOptions, Section};
use ninefold_grid::Size;
use ninefold_window::{FileAnswer, FilePurpose};

use crate::player::Player;

fn printing() -> Player {
    let mut player = Player::new();
    player.press_with(Modifiers::COMMAND, Key::P);
    player
}

fn type_title(player: &mut Player, title: &str) {
    player.click("Title");
    player.send([Event::Text(title.to_owned())]);
}

#[test]
fn this_puzzle_is_printed() {
    let mut player = Player::new();
    for step in ["More…", "Print, export", "Save PDF…"] {
        player.click(step);
    }
    assert_eq!(player.window().file_request().unwrap().name, "sudoku-9x9.pdf");
    player.answer(FileAnswer::Chosen(player.machine.path("sunday")));
    assert!(player.sees("Saved to sunday.pdf"));
    assert!(fs::read(player.machine.path("sunday.pdf")).unwrap().starts_with(b"%PDF"));
}

#[test]
fn a_rising_set_is_ordered_as_chosen_and_can_be_cancelled() {
    let mut player = printing();
    player.click("New worksheets");
    type_title(&mut player, "Week 3");
    let sections =
        ["Size of section 1", "4 × 4", "Add a section", "Add a section", "Remove section 2"];
    let switches =
        ["A line for name, class and date", "The rules in a sentence", "Shapes on 4 × 4 and 6 × 6"];
    for step in
        [&sections[..], &["Puzzles in section 2", "3"], &switches, &["Own file", "4", "Letter"]]
            .concat()
    {
        player.activate(step);
    }
    assert!(player.sees("Page 1 of 3"));
    player.click("Save PDF…");
    let layout = PrintLayout {
        paper: Paper::Letter,
        per_page: PerPage::Four,
        answers: Answers::Apart,
        title: "Week 3".to_owned(),
        has_name_line: true,
        has_rules: true,
    };
    let section = |size, count| Section { size, level: Level::Easy, count };
    let sections = vec![section(Size::FOUR, 6), section(Size::SIX, 3)];
    let purpose = FilePurpose::Print(PrintOptions { sections, has_shapes: true, layout });
    assert_eq!(player.window().file_request().unwrap().purpose, purpose);

    let path = player.machine.path("week.pdf");
    player.machine.hold_work();
    player.answer(FileAnswer::Chosen(path.clone()));
    player.wait(Duration::from_secs(1));
    assert!(player.sees("Making the PDF…"));
    player.click("Cancel");
    player.machine.finish_work();
    player.settle();
    assert!(player.session().prompt().is_none() && !path.exists());
}

#[test]
fn the_preview_follows_each_choice_and_warns_of_a_character_that_cannot_be_printed() {
    let mut player = printing();
    let page = |player: &Player| player.session().preview().unwrap().pixels.clone();
    let plain = page(&player);
    type_title(&mut player, "三年级二班");
    assert!(player.sees("Preview") && page(&player) != plain && !player.sees_part("No font here"));
    player.ctx().set_missing_glyph_policy(egui::MissingGlyphPolicy::Tofu);
    type_title(&mut player, "\u{FDD0}");
    assert!(player.sees_part("No font here"));
}
