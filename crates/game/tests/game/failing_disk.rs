use std::io::ErrorKind::{self, PermissionDenied, ReadOnlyFilesystem, StorageFull};

use ninefold_game::{Input, LeaveInput, Notice, Prompt, ShareInput, Stored, StudyInput};

use crate::support::{Disk, PUZZLE, Player, SAVE_V1};

fn with_an_unsaved_move(fault: ErrorKind) -> (Player, Notice) {
    let mut player = Player::new();
    player.flush();
    player.disk.set_fault(Some(fault));
    player.write(1, 1, 2);
    player.flush();
    let notice = player.notice();
    (player, notice)
}

#[test]
fn a_full_or_read_only_disk_is_told_once() {
    for (fault, cause) in [
        (StorageFull, "is full"),
        (ReadOnlyFilesystem, "read-only"),
        (PermissionDenied, "read-only"),
    ] {
        let (mut player, notice) = with_an_unsaved_move(fault);
        let text = notice.text(player.session.words());
        assert!(text.contains(cause) && text.ends_with("数独 data"), "{text}");
        player.write(1, 2, 4);
        player.flush();
        assert_eq!((player.session.prompt(), player.session.is_unsaved()), (None, true));
        assert_eq!(player.restart().digits(), PUZZLE, "the last good save is whole");
    }
}

#[test]
fn saving_goes_on_by_itself_once_there_is_room() {
    let (mut player, _) = with_an_unsaved_move(StorageFull);
    player.disk.set_fault(None);
    player.think(3);
    player.assert_saves_by_itself();
    player.send(LeaveInput::Quit);
    assert!(player.session.has_quit() && !player.session.is_unsaved());
}

#[test]
fn a_data_folder_that_cannot_be_made_still_lets_the_player_play() {
    let disk = Disk::new();
    std::fs::write(disk.outside("not"), "a file in the way").unwrap();
    let mut player = Player::on(&disk);
    player.flush();
    assert!(matches!(player.notice(), Notice::CannotStore(Stored::Game, ..)));
    player.make_a_move(1);
    assert!(player.session.game().can_undo());
}

#[test]
fn settings_that_cannot_be_saved_are_told_and_still_apply() {
    let (mut player, _) = with_an_unsaved_move(StorageFull);
    player.choose(|settings| settings.reduce_motion = true);
    player.flush();
    assert!(matches!(player.notice(), Notice::CannotStore(Stored::Settings, ..)));
    assert!(player.session.settings().reduce_motion);
}

#[test]
fn every_way_of_leaving_an_unsaved_game_asks_first() {
    let (mut player, _) = with_an_unsaved_move(StorageFull);
    let (game, path) = (player.snapshot(), player.disk.outside("other.ninefold"));
    std::fs::write(&path, SAVE_V1).unwrap();
    let games = [
        LeaveInput::Quit,
        LeaveInput::NewGame,
        LeaveInput::Open(path),
        LeaveInput::TakeUp("any".to_owned()),
    ];
    let puzzles =
        [LeaveInput::Paste(PUZZLE.to_owned()), LeaveInput::Choose(0), LeaveInput::PlayEdited];
    for input in games.into_iter().chain(puzzles) {
        player.send(input);
        assert_eq!(player.session.prompt(), Some(Prompt::LeaveUnsaved));
        player.send(Input::Dismiss);
        assert!(!player.session.has_quit() && !player.session.is_waiting());
        assert_eq!(player.snapshot(), game);
    }
    player.send(LeaveInput::Quit);
    player.send(Input::Confirm);
    assert!(player.session.has_quit());
}

#[test]
fn a_copy_elsewhere_makes_it_safe_to_leave_until_the_next_move() {
    let (mut player, _) = with_an_unsaved_move(StorageFull);
    let save_a_copy = ShareInput::SaveAs(player.disk.outside("copy.ninefold"));
    player.send(save_a_copy.clone());
    player.write(1, 2, 4);
    player.send(LeaveInput::Quit);
    assert_eq!(player.session.prompt(), Some(Prompt::LeaveUnsaved));
    player.send(Input::Dismiss);
    player.send(save_a_copy);
    player.send(LeaveInput::Quit);
    assert!(player.session.has_quit());
}

#[test]
fn a_draft_that_cannot_be_saved_is_told_of() {
    let (mut player, _) = with_an_unsaved_move(StorageFull);
    player.send(StudyInput::Edit(None));
    player.type_keys("12");
    player.flush();
    assert!(matches!(player.notice(), Notice::CannotStore(Stored::Draft, ..)));
}
