//! Backing everything up, and merging a backup in.

use std::io::{Cursor, Write};

use ninefold_game::{
    Cause, Input, LeaveInput, MergeTally, Notice, Prompt, ShareInput, Storage, StudyInput,
    Technique, Theme,
};
use ninefold_grid::Size;
use zip::write::SimpleFileOptions;

use crate::support::{Disk, Player, SAVE_V1};

fn backup_of(player: &mut Player) -> Vec<u8> {
    let path = player.disk.outside("all.ninefold-backup");
    player.ask(ShareInput::BackUp(path.clone()));
    std::fs::read(path).expect("a backup")
}

#[track_caller]
fn merge(player: &mut Player, backup: &[u8]) -> MergeTally {
    player.open("any name", backup);
    player.settle();
    let Some(Prompt::Merged(tally)) = player.session.prompt() else {
        panic!("{:?}", player.session.prompt())
    };
    player.ask(Input::Dismiss);
    tally
}

fn tally(added: usize, updated: usize, known: usize) -> MergeTally {
    MergeTally { added, updated, known, keeps_own_draft: false }
}

fn counts(player: &mut Player) -> (usize, usize) {
    (player.unfinished().len(), player.session.history().wins().count())
}

/// Has won a daily puzzle, practised, and is in the middle of a game.
fn seasoned() -> Player {
    let mut player = Player::new();
    player.practise(Technique::XWing);
    player.ask(LeaveInput::Daily);
    player.win();
    player.choose(|settings| (settings.size, settings.theme) = (Size::SIX, Some(Theme::Dark)));
    player.new_game();
    player.make_a_move(1);
    player
}

fn zipped(items: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in items {
        zip.start_file(*name, SimpleFileOptions::default()).expect("room");
        zip.write_all(content.as_bytes()).expect("room");
    }
    zip.finish().expect("room").into_inner()
}

const FIRST: (&str, &str) = ("ninefold-backup.json", r#"{"format":"ninefold-backup","version":1}"#);

#[test]
fn a_new_machine_gets_everything_and_a_second_merge_doubles_nothing() {
    let (mut old, mut new) = (seasoned(), Player::on(&Disk::new()));
    let backup = backup_of(&mut old);
    let first = merge(&mut new, &backup);
    assert_eq!(merge(&mut new, &backup), tally(0, 0, first.added));
    let mut new = new.restart();
    assert_eq!(counts(&mut new), counts(&mut old));
    assert_eq!(new.session.history().streak(new.session.today()), 1);
    assert_eq!(new.session.settings(), old.session.settings());
    assert_eq!(new.session.learning().finds(Technique::XWing), 1);
}

#[test]
fn a_version_1_backup_holds_games_settings_and_progress() {
    let mut player = Player::on(&Disk::new());
    merge(&mut player, include_bytes!("../samples/v1.ninefold-backup"));
    let mut player = player.restart();
    assert_eq!(counts(&mut player), (1, 1));
    let settings = player.session.settings();
    assert_eq!((settings.size, settings.theme), (Size::SIX, Some(Theme::Dark)));
    assert_eq!(player.session.learning().finds(Technique::XWing), 1);
}

#[test]
fn the_game_that_went_further_stands_and_two_that_parted_are_both_kept() {
    let (mut home, mut away) = (Player::new(), Player::on(&Disk::new()));
    home.make_a_move(2);
    let early = backup_of(&mut home);
    merge(&mut away, &early);
    let name = away.unfinished()[0].name.clone();
    away.send(LeaveInput::TakeUp(name));
    away.make_a_move(4);
    assert_eq!(merge(&mut away, &early), tally(0, 0, 1));
    assert_eq!(merge(&mut home, &backup_of(&mut away)), tally(0, 1, 0));
    assert_eq!((home.digits(), counts(&mut home)), (away.digits(), (1, 0)));

    home.make_a_move(3);
    away.make_a_move(1);
    assert_eq!(merge(&mut home, &backup_of(&mut away)), tally(1, 0, 0));
    assert!(home.digits().starts_with("243") && counts(&mut home) == (2, 0));
}

#[test]
fn the_players_own_choices_and_draft_stand() {
    let draft = |keys: &str| {
        let mut player = Player::editing(Size::FOUR);
        player.type_keys(keys);
        player.send(Input::CloseTalk);
        player
    };
    let (mut old, mut new) = (draft("12"), draft("34"));
    old.choose(|settings| (settings.theme, settings.large_text) = (Some(Theme::Dark), true));
    new.choose(|settings| settings.theme = Some(Theme::Light));
    assert!(merge(&mut new, &backup_of(&mut old)).keeps_own_draft);
    let settings = new.session.settings();
    assert_eq!((settings.theme, settings.large_text), (Some(Theme::Light), true));
    new.send(StudyInput::Edit(None));
    assert!(new.typed().starts_with("34"));
}

#[test]
fn a_damaged_backup_or_one_of_a_later_version_changes_nothing() {
    let mut flipped =
        zipped(&[FIRST, ("games/a.ninefold", SAVE_V1), ("games/b.ninefold", SAVE_V1)]);
    let second = flipped.windows(16).position(|it| it == b"games/b.ninefold").unwrap();
    flipped[second + 40] ^= 0xFF;
    let later = zipped(&[(FIRST.0, &FIRST.1.replace('1', "2")), ("games/a.ninefold", SAVE_V1)]);
    for (backup, is_damaged) in [(&flipped[..], true), (&flipped[..second], true), (&later, false)]
    {
        let mut player = Player::on(&Disk::new());
        player.open("all.ninefold-backup", backup);
        player.settle();
        let Notice::CannotOpen(_, cause) = player.notice() else { panic!("another notice") };
        assert_eq!(
            (cause == Cause::Damaged, player.unfinished()),
            (is_damaged, vec![]),
            "{cause:?}"
        );
    }
}

#[test]
fn no_name_in_a_backup_leads_out_of_its_folder() {
    let mut player = Player::on(&Disk::new());
    let names = [
        "../a.ninefold",
        "games/../../a.ninefold",
        "games/in/../../../a.ninefold",
        "plugins/../../a.wasm",
    ];
    let items = [vec![FIRST], names.map(|name| (name, SAVE_V1)).into()].concat();
    assert_eq!(merge(&mut player, &zipped(&items)), tally(0, 0, 0));
    assert!(names.iter().all(|name| !player.disk.path_of(name).exists()));
}

#[test]
fn a_game_of_a_later_version_is_carried_over_once() {
    let (mut player, later) =
        (Player::on(&Disk::new()), SAVE_V1.replace("\"version\":1", "\"version\":99"));
    let backup = zipped(&[FIRST, ("games/later.ninefold", &later)]);
    (0..2).for_each(|_| _ = merge(&mut player, &backup));
    let is_it = |name: &String| player.disk.read(name).is_ok_and(|it| it == later.as_bytes());
    assert_eq!(player.disk.list("games").into_iter().filter(is_it).count(), 1);
}
