//! Copying and exporting.

use std::fs;
use std::time::Duration;

use egui::{Key, Modifiers};
use ninefold_game::export::{Export, Exported, export};
use ninefold_game::wording;
use ninefold_text::{Language, Symbols};
use ninefold_window::{Clipping, FileAnswer};

use crate::player::{BLANK, Player};

fn open_exports(player: &mut Player, with_progress: bool) {
    player.press_with(Modifiers::COMMAND, Key::E);
    if player.is_chosen("With my entries and notes") != with_progress {
        player.click("With my entries and notes");
    }
}

#[test]
fn what_ctrl_c_copies_is_pasted_as_the_same_puzzle() {
    let mut player = Player::new();
    player.write(BLANK, "4");
    let givens = player.board().givens().clone();
    assert_eq!(player.copy(None), Clipping::Text(givens.to_string()));
    assert!(player.sees("Copied"));
    player.wait(Duration::from_secs(5));
    assert!(!player.sees("Copied"));
    player.click("New game");
    player.paste(&givens.to_string());
    player.click(player.session().words().start_afresh());
    assert_eq!(player.board().digits(), &givens);
}

#[test]
fn a_copy_that_the_clipboard_refuses_is_not_called_copied() {
    for control in [None, Some("Copy: One line")] {
        let mut player = Player::new();
        if control.is_some() {
            open_exports(&mut player, false);
        }
        player.try_to_copy(control, false);
        assert!(player.sees("Could not copy") && !player.sees("Copied"));
    }
}

fn copy_and_save(player: &mut Player, kind: Export, with_progress: bool) -> (Clipping, Vec<u8>) {
    let name = wording::export_name(kind, player.session().words());
    open_exports(player, with_progress);
    let copied = player.copy(Some(&format!("Copy: {name}")));
    open_exports(player, with_progress);
    player.activate(&format!("Save: {name}"));
    let stem = format!("{}-{with_progress}", kind.name());
    player.answer(FileAnswer::Chosen(player.machine.path(&stem)));
    (copied, fs::read(player.machine.path(&stem).with_extension(kind.extension())).expect("a file"))
}

#[test]
fn every_kind_of_text_is_copied_and_saved_with_and_without_progress() {
    let mut player = Player::new();
    player.write(BLANK, "4");
    let played = Exported::of_game(player.session().game(), player.session().now());
    let text_of = |kind: Export, with_progress: bool| {
        let mut puzzle = played.clone();
        puzzle.progress.take_if(|_| !with_progress);
        let bytes = export(kind, &[puzzle], Language::English.words(), Symbols::Letters);
        String::from_utf8(bytes.unwrap()).unwrap()
    };
    let kinds = Export::OFFERED.into_iter().filter(|kind| kind.is_text());
    for (kind, with_progress) in kinds.flat_map(|it| [(it, false), (it, true)]) {
        let text = text_of(kind, with_progress);
        let copied = if !kind.suits_a_file() {
            open_exports(&mut player, with_progress);
            let name = ninefold_game::wording::export_name(kind, Language::English.words());
            player.copy(Some(&format!("Copy: {name}")))
        } else {
            let (copied, saved) = copy_and_save(&mut player, kind, with_progress);
            assert!(saved == text.as_bytes(), "{kind:?} {with_progress}");
            copied
        };
        assert_eq!(copied, Clipping::Text(text.trim_end_matches('\n').to_owned()));
    }
}

#[test]
fn a_png_is_copied_as_an_image_and_saved() {
    let mut player = Player::new();
    player.paste("1...3..22..3...1");
    let (copied, saved) = copy_and_save(&mut player, Export::Png, true);
    assert!(saved.starts_with(b"\x89PNG"));
    assert_eq!(copied, Clipping::Png(saved));
}

#[test]
fn the_editor_and_a_review_copy_their_own_board_in_the_formats_that_suit_it() {
    let mut player = Player::new();
    player.press_with(Modifiers::COMMAND, Key::I);
    player.paste("11..............");
    open_exports(&mut player, false);
    assert!(!player.sees("Copy: SudokuWiki link"));
    let copied = player.copy(Some("Copy: One line"));
    assert_eq!(copied, Clipping::Text("11..............".to_owned()));
    player.press(Key::Escape);

    let givens = player.board().givens().to_string();
    player.win();
    player.click("Review");
    assert_eq!(player.copy(None), Clipping::Text(givens));
}

#[test]
fn the_formats_with_no_room_for_entries_say_so() {
    let mut player = Player::new();
    open_exports(&mut player, true);
    let names = player.names();
    assert_eq!(names.iter().filter(|name| *name == "Holds the puzzle only").count(), 5);
}

#[test]
fn save_in_the_editor_writes_what_was_typed() {
    let mut player = Player::new();
    player.click("More…");
    player.click("Type in…");
    player.type_keys("123");
    let path = player.machine.path("typed");
    player.save_as(&path);
    let saved = fs::read_to_string(path.with_extension("txt")).expect("a text file");
    assert_eq!(saved.replace(|c: char| !c.is_ascii_digit(), ""), "123");
}
