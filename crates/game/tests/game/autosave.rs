//! The data folder: saving, coming back, earlier games and two running copies.

use ninefold_game::{
    Cause, Input, LeaveInput, Notice, PenInput, Phase, SceneInput, Storage, Stored,
};

use crate::support::{Disk, PUZZLE, Player, SAVE_V1, digit, seconds};

#[test]
fn every_change_is_saved_at_once() {
    let mut player = Player::new();
    player.select(1, 1);
    let changes = [
        Input::from(PenInput::Note(digit(1))),
        PenInput::Pick(digit(2)).into(),
        SceneInput::Undo.into(),
        SceneInput::Redo.into(),
        PenInput::Erase.into(),
    ];
    for change in changes {
        let before = player.snapshot();
        player.send(change);
        assert_ne!(player.snapshot(), before);
        player.assert_saves_by_itself();
    }
}

#[test]
fn the_clock_is_saved_every_three_seconds_and_on_a_pause() {
    let mut player = Player::new();
    for _ in 0..3 {
        player.think(3);
        player.assert_saves_by_itself();
    }
    player.think(1);
    player.send(SceneInput::Pause);
    player.assert_saves_by_itself();
}

#[test]
fn the_game_comes_back_with_its_notes_history_and_clock() {
    let mut player = Player::new();
    player.note(1, 2, 4);
    player.write(1, 1, 2);
    player.write(4, 4, 3);
    player.send(SceneInput::Undo);
    player.think(7);
    let mut player = player.restart();
    assert_eq!((player.session.prompt(), player.session.game().phase()), (None, Phase::Playing));
    assert_eq!([player.digits(), player.notes(1, 2)], ["2.....2443......", "4"]);
    player.think(1);
    assert_eq!(player.elapsed(), seconds(8));
    player.send(SceneInput::Redo);
    assert_eq!(player.digits(), "2.....2443.....3");
    (0..3).for_each(|_| player.send(SceneInput::Undo));
    assert_eq!([player.digits(), player.notes(1, 2)], [PUZZLE, ""]);
}

#[test]
fn a_data_folder_is_made_when_missing_even_in_mid_game() {
    let disk = Disk::new();
    assert!(!disk.path_of("games").exists());
    let mut player = Player::on(&disk);
    player.flush();
    std::fs::remove_dir_all(disk.path_of("games")).unwrap();
    player.make_a_move(1);
    let game = player.snapshot();
    let player = player.restart();
    assert_eq!((player.session.prompt(), player.snapshot()), (None, game));
}

#[test]
fn without_the_note_of_the_last_game_the_game_still_comes_back() {
    let disk = Disk::new();
    let mut player = Player::on(&disk);
    player.make_a_move(1);
    let game = player.snapshot();
    drop(player);
    std::fs::remove_file(disk.path_of("last-game.txt")).unwrap();
    assert_eq!(Player::on(&disk).snapshot(), game);
}

#[test]
fn a_note_of_the_last_game_that_names_no_stored_game_is_passed_over() {
    for pointer in ["games/gone.ninefold", "games/../stray.ninefold", "stray.ninefold", "\0"] {
        let disk = Disk::with("games/old.ninefold", SAVE_V1);
        disk.write("stray.ninefold", b"{").unwrap();
        disk.write("last-game.txt", pointer.as_bytes()).unwrap();
        let player = Player::on(&disk);
        assert_eq!((player.session.prompt(), player.digits().len()), (None, 36));
    }
}

#[test]
fn a_new_game_keeps_the_unfinished_one() {
    let mut player = Player::new();
    player.write(1, 1, 2);
    player.think(4);
    let unfinished = player.snapshot();
    player.new_game();
    let mut player = player.restart();
    assert_eq!(player.digits().len(), 81);
    let [earlier] = &player.unfinished()[..] else { panic!("one earlier game") };
    assert_eq!((earlier.elapsed, earlier.percent_done), (seconds(4), 100 / 12));
    player.send(LeaveInput::TakeUp(earlier.name.clone()));
    assert_eq!(player.snapshot(), unfinished);
    assert_eq!(player.restart().snapshot(), unfinished);
}

#[test]
fn finished_and_untouched_games_are_not_offered_again() {
    let mut player = Player::new();
    player.win();
    player.new_game();
    assert_eq!((player.disk.list("games").len() >= 2, player.unfinished()), (true, vec![]));
}

#[test]
fn two_running_copies_keep_a_game_each() {
    let mut first = Player::on(&Disk::new());
    first.flush();
    let mut second = Player::on(&first.disk);
    first.make_a_move(1);
    second.make_a_move(2);
    let (firsts, seconds) = (first.snapshot(), second.snapshot());
    drop(second);
    let mut player = first.restart();
    assert_eq!((player.session.prompt(), player.snapshot()), (None, firsts));
    let [_in_hand, other] = &player.unfinished()[..] else { panic!("two games") };
    player.send(LeaveInput::TakeUp(other.name.clone()));
    assert_eq!(player.snapshot(), seconds);
}

#[test]
fn a_game_in_another_copys_hand_cannot_be_taken_up_until_it_is_put_down() {
    let mut first = Player::new();
    first.make_a_move(1);
    first.flush();
    let mut second = Player::on(&first.disk);
    let take_up = LeaveInput::TakeUp(second.unfinished()[0].name.clone());
    second.send(take_up.clone());
    assert_eq!(second.notice(), Notice::CannotRead(Stored::Game, None, Cause::InUse));
    let game = first.snapshot();
    drop(first);
    second.send(take_up);
    assert_eq!(second.snapshot(), game);
}
