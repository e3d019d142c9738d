//! Open and Save.

use ninefold_game::{Cause, Input, LeaveInput, Notice, ShareInput};

use crate::support::{Disk, PUZZLE, Player, SAVE_V1, SETTINGS_V1, SOLUTION, save_v1_rewritten};

fn as_editors_save_it(json: &str) -> [Vec<u8>; 8] {
    let pretty = format!("{:#}\n", json.parse::<serde_json::Value>().expect("JSON"));
    let windows = format!("\u{FEFF}{}", pretty.replace('\n', "\r\n"));
    let wide =
        |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
    [
        format!("\u{FEFF}{json}").into(),
        json.replace('\n', "\r\n").into(),
        wide(&windows, u16::to_le_bytes),
        wide(&windows, u16::to_be_bytes),
        wide(json, u16::to_le_bytes),
        wide(json, u16::to_be_bytes),
        pretty.into(),
        windows.into(),
    ]
}

#[test]
fn a_saved_copy_opens_as_it_was_and_playing_on_does_not_change_it() {
    let mut player = Player::new();
    player.note(1, 1, 2);
    player.think(5);
    let (game, path) = (player.snapshot(), player.disk.outside("我的 game.ninefold"));
    player.send(ShareInput::SaveAs(path.clone()));
    assert_eq!(player.session.last_written().map(|(path, _)| path), Some(&path));
    let mut friend = Player::new();
    friend.send(LeaveInput::Open(path.clone()));
    assert_eq!(friend.snapshot(), game);
    friend.write(1, 1, 2);
    friend.flush();
    assert_eq!(std::fs::read_to_string(path).unwrap(), game);
}

#[test]
fn opening_a_file_keeps_the_unfinished_game() {
    let mut player = Player::new();
    player.make_a_move(1);
    player.open("a save by any name.txt", SAVE_V1);
    assert_eq!(player.snapshot(), save_v1_rewritten());
    assert!(player.unfinished().iter().map(|game| game.size().side()).eq([6, 4]));
}

#[test]
fn a_save_that_went_through_an_editor_opens() {
    for bytes in as_editors_save_it(SAVE_V1) {
        let mut player = Player::new();
        player.open("edited.ninefold", &bytes);
        assert_eq!(player.snapshot(), save_v1_rewritten());
        assert_eq!(
            Player::on(&Disk::with("games/edited.ninefold", &bytes)).snapshot(),
            save_v1_rewritten()
        );
    }
}

#[test]
fn settings_that_went_through_an_editor_open() {
    for bytes in as_editors_save_it(SETTINGS_V1) {
        let player = Player::on(&Disk::with("settings.json", bytes));
        assert_eq!((player.session.prompt(), player.session.settings().size.side()), (None, 12));
    }
}

#[test]
fn a_puzzle_without_exactly_one_way_to_finish_is_refused() {
    let mut player = Player::new();
    for (puzzle, cause) in [
        ("11..............", Cause::NoSolution),
        ("1...............", Cause::SeveralSolutions),
        (SOLUTION, Cause::AlreadySolved),
    ] {
        let path = player.open("other.txt", puzzle);
        player.finish_work();
        assert_eq!(player.notice(), Notice::Improper(path, cause, puzzle.parse().unwrap()));
        assert_eq!(player.digits(), PUZZLE);
    }
}

#[test]
fn a_file_that_cannot_be_read_or_written_is_named_with_the_cause() {
    let mut player = Player::new();
    let path = player.open("diary.txt", "Nothing happened.");
    assert_eq!(player.notice(), Notice::CannotOpen(path, Cause::NoPuzzle));
    let path = player.disk.outside("nowhere").join("game.ninefold");
    for input in [Input::from(LeaveInput::Open(path.clone())), ShareInput::SaveAs(path).into()] {
        player.send(input);
        let text = player.notice().text(player.session.words());
        assert!(text.contains("game.ninefold") && text.contains("no such file"), "{text}");
    }
    assert_eq!(player.session.last_copy(), None);
}

#[test]
fn a_read_only_file_is_not_replaced() {
    let mut player = Player::new();
    let path = player.open("kept.ninefold", SAVE_V1);
    let mut permissions = std::fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(&path, permissions).unwrap();
    player.think(5);
    player.send(ShareInput::SaveAs(path.clone()));
    assert!(player.notice().text(player.session.words()).contains("read-only"));
    assert_eq!(std::fs::read_to_string(path).unwrap(), SAVE_V1);
}

#[cfg(unix)]
#[test]
fn a_private_file_stays_private_when_it_is_replaced() {
    use std::os::unix::fs::PermissionsExt;
    let mut player = Player::new();
    let path = player.open("private.ninefold", SAVE_V1);
    std::fs::set_permissions(&path, PermissionsExt::from_mode(0o600)).unwrap();
    player.send(ShareInput::SaveAs(path.clone()));
    assert_eq!(player.session.prompt(), None);
    assert_eq!(std::fs::metadata(path).unwrap().permissions().mode() & 0o777, 0o600);
}
