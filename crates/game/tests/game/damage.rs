//! A damaged or newer file gets a message, is never overwritten, and leaves the game alone.

use std::path::Path;

use ninefold_game::{Cause, Notice, Opened, Settings, ShareInput, Storage, Stored};

use crate::support::{Disk, Player, SAVE_V1, SAVE_V2, SETTINGS_V1, save_v1_rewritten};

const GAME: &str = "games/last.ninefold";
const SETTINGS: &str = "settings.json";

/// Every start of the text that is not all of its JSON.
fn prefixes(text: &str) -> impl Iterator<Item = (String, Cause)> {
    (0..text.trim_end().len()).map(|length| (text[..length].to_owned(), Cause::Damaged))
}

fn changed(text: &str, from: &str, to: &str) -> (String, Cause) {
    assert!(text.contains(from), "{from}");
    (text.replacen(from, to, 1), Cause::Damaged)
}

fn bad_saves() -> Vec<(String, Cause)> {
    let nested = format!("\"more\":{}{},\"log\"", "[".repeat(64), "]".repeat(64));
    let changes = [
        ("{", "x"),
        ("ninefold-game", "other-game"),
        ("\"version\":1", "\"version\":0"),
        ("classic", "killer"),
        ("\"box_rows\":2", "\"box_rows\":3"),
        ("\"givens\":\".6", "\"givens\":\"66"),
        ("\"digits\":\"3", "\"digits\":\"4"),
        ("\"row\":1", "\"row\":0"),
        ("\"row\":1", "\"row\":7"),
        ("\"column\":1", "\"column\":2"),
        ("\"after\":\"3\"", "\"after\":\"9\""),
        ("\"before\":\"1\"", "\"before\":\"2\""),
        ("\"kind\":\"move\"", "\"kind\":\"undo\""),
        ("65250", "-1"),
        ("\"log\"", &nested),
    ];
    let others = [
        ("\0".repeat(SAVE_V1.len()), Cause::Damaged),
        ("\0".repeat(512) + &SAVE_V1[512..], Cause::Damaged),
        (SAVE_V1.replace("\"version\":1", "\"version\":5"), Cause::Newer),
        (r#"{"format":"ninefold-game","version":7,"puzzle":[]}"#.to_owned(), Cause::Newer),
    ];
    let later_changes = [
        ("2026-02-26", "2026-02-30"),
        ("\"hints\":2", "\"hints\":-2"),
        ("\"corner\":[\"2", "\"corner\":[\"3"),
        ("club", "robot"),
        ("[4000,4,4],", ""),
        ("[4000,4,4]", "[4000,2,3]"),
        ("[4000,4,4]", "[9000,4,4]"),
    ];
    let later = later_changes.map(|(from, to)| changed(SAVE_V2, from, to));
    changes
        .into_iter()
        .map(|(from, to)| changed(SAVE_V1, from, to))
        .chain(later)
        .chain(others)
        .collect()
}

#[test]
fn opening_a_bad_save_leaves_the_file_and_the_game_alone() {
    let mut player = Player::new();
    player.make_a_move(1);
    let game = player.snapshot();
    for (content, cause) in bad_saves().into_iter().chain(prefixes(SAVE_V1)) {
        let path = player.open("bad.ninefold", &content);
        assert_eq!(player.notice(), Notice::CannotOpen(path.clone(), cause), "{content}");
        assert_eq!((&player.snapshot(), player.session.is_waiting()), (&game, false));
        assert_eq!(std::fs::read_to_string(path).unwrap(), content);
    }
}

#[test]
fn a_save_that_lost_its_start_is_never_taken_for_a_puzzle() {
    for lost in 1..SAVE_V1.len() {
        let opened = Opened::from_bytes(Path::new("a.ninefold"), &SAVE_V1.as_bytes()[lost..]);
        assert_eq!(opened, Err(Cause::Damaged), "without {lost} bytes");
    }
}

#[test]
fn saving_never_replaces_a_bad_save() {
    let mut player = Player::new();
    let path = player.disk.outside("bad.ninefold");
    for (content, _) in bad_saves().into_iter().chain(prefixes(SAVE_V1).skip(1)) {
        std::fs::write(&path, &content).unwrap();
        player.send(ShareInput::SaveAs(path.clone()));
        assert_eq!(player.notice(), Notice::CannotSave(path.clone(), Cause::WouldOverwrite));
        assert_eq!(std::fs::read_to_string(&path).unwrap(), content);
    }
}

#[test]
fn saving_replaces_a_sound_save_or_an_empty_file() {
    let mut player = Player::new();
    let path = player.disk.outside("old.ninefold");
    for content in [SAVE_V1, ""] {
        std::fs::write(&path, content).unwrap();
        player.send(ShareInput::SaveAs(path.clone()));
        assert_eq!(std::fs::read_to_string(&path).unwrap(), player.snapshot());
    }
}

#[test]
fn a_bad_last_game_is_told_once_and_kept_while_a_new_one_is_played() {
    for (content, cause) in bad_saves().into_iter().chain(prefixes(SAVE_V1).step_by(100)) {
        let disk = Disk::with(GAME, &content);
        let mut player = Player::on(&disk);
        assert_eq!(player.notice(), Notice::CannotResume(disk.locate(GAME), cause));
        player.make_a_move(1);
        let game = player.snapshot();
        let player = player.restart();
        assert_eq!((player.session.prompt(), player.snapshot()), (None, game));
        assert_eq!(disk.read(GAME).unwrap(), content.as_bytes());
    }
}

#[test]
fn bad_settings_are_told_and_kept_while_the_defaults_serve() {
    let others = [
        changed(SETTINGS_V1, "12", "13"),
        changed(SETTINGS_V1, "dark", "plaid"),
        (SETTINGS_V1.replace("\"version\": 1", "\"version\": 3"), Cause::Newer),
    ];
    let disk = Disk::with(GAME, SAVE_V1);
    for (content, cause) in prefixes(SETTINGS_V1).chain(others) {
        std::fs::write(disk.path_of(SETTINGS), &content).unwrap();
        let mut player = Player::on(&disk);
        assert_eq!(
            player.notice(),
            Notice::CannotRead(Stored::Settings, disk.locate(SETTINGS), cause)
        );
        assert_eq!(player.session.settings(), &Settings::default());
        player.choose(|settings| settings.reduce_motion = true);
        assert!(player.session.settings().reduce_motion);
        assert_eq!((player.session.prompt(), player.snapshot()), (None, save_v1_rewritten()));
        drop(player);
        assert_eq!(disk.read(SETTINGS).unwrap(), content.as_bytes());
    }
}

#[test]
fn settings_that_a_newer_version_writes_during_play_are_kept() {
    let mut player = Player::new();
    let newer = SETTINGS_V1.replace("\"version\": 1", "\"version\": 3");
    player.disk.write(SETTINGS, newer.as_bytes()).unwrap();
    player.choose(|settings| settings.reduce_motion = true);
    player.flush();
    assert!(matches!(player.notice(), Notice::CannotRead(Stored::Settings, _, Cause::Newer)));
    assert_eq!(player.disk.read(SETTINGS).unwrap(), newer.as_bytes());
}
