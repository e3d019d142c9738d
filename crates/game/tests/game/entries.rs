//! The player's own entries in the editor.

use ninefold_game::{Input, LeaveInput, PenInput, SceneInput, StudyInput};
use ninefold_grid::Size;

use crate::support::{Disk, Player};

const PUZZLE: &str = "1...3..22..3...1";

fn shown(player: &Player) -> (String, String) {
    (player.typed(), player.session.board().digits().to_string())
}

/// Its first entry is right, and its second is wrong.
fn with_entries() -> Player {
    let mut player = Player::editing(Size::FOUR);
    player.type_keys(PUZZLE);
    player.send(SceneInput::WriteEntries(true));
    player.select(1, 1);
    player.type_keys(".2..44");
    player.select(4, 1);
    player.type_keys("3");
    player.settle();
    player
}

#[test]
fn entries_are_typed_past_the_givens_and_come_into_the_game() {
    let mut player = with_entries();
    assert_eq!(shown(&player), (PUZZLE.into(), "12..34.22..33..1".into()));
    assert_eq!(player.talk().title, "One solution");
    player.ask(LeaveInput::PlayEdited);
    assert!(player.session.editor().is_none());
    assert_eq!(shown(&player), (PUZZLE.into(), "12..34.22..33..1".into()));
}

#[test]
fn a_digit_that_corrects_another_is_of_the_same_kind() {
    let mut player = with_entries();
    player.send(SceneInput::WriteEntries(false));
    player.write(4, 1, 4);
    player.write(1, 3, 3);
    assert_eq!(shown(&player), ("1.3.3..22..3...1".into(), "123.34.22..34..1".into()));
}

#[test]
fn any_digit_is_switched_between_given_and_entry_and_that_can_be_undone() {
    let mut player = with_entries();
    for (places, label, givens) in [
        (&[(1, 2)][..], "Make it a given", "12..3..22..3...1"),
        (&[(1, 1), (1, 2), (1, 3)], "Make it my entry", "....3..22..3...1"),
    ] {
        player.select_all(places);
        let (offered, input) = player.talk().links.remove(0);
        player.ask(input);
        assert_eq!((offered, shown(&player)), (label, (givens.into(), "12..34.22..33..1".into())));
    }
    player.send(SceneInput::Undo);
    assert_eq!(player.typed(), "12..3..22..3...1");
    player.send(PenInput::Select(None));
    assert!(player.talk().links.is_empty());
}

#[test]
fn entries_are_kept_when_the_editor_is_left() {
    let mut player = with_entries();
    let before = shown(&player);
    player.send(Input::CloseTalk);
    let mut player = player.restart();
    player.ask(StudyInput::Edit(None));
    assert_eq!(shown(&player), before);
}

#[test]
fn a_stored_draft_opens_with_its_entries_and_notes_and_is_written_the_same() {
    let sample = include_str!("../samples/draft-with-entries.txt");
    let mut player = Player::on(&Disk::with("draft.txt", sample));
    player.ask(StudyInput::Edit(None));
    assert_eq!(shown(&player), (PUZZLE.into(), "14..3..22..3...1".into()));
    let notes = |row, column| player.session.board().marks(player.cell(row, column)).centre.len();
    assert_eq!([notes(1, 3), notes(1, 4), notes(4, 1)], [2, 0, 1]);
    player.write(1, 3, 2);
    player.send(SceneInput::Undo);
    player.session.save_and_wait();
    assert_eq!(std::fs::read_to_string(player.disk.path_of("draft.txt")).unwrap(), sample);
}
