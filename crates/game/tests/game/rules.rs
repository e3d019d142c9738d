//! Digits, notes, undo and winning.

use ninefold_game::{Advice, Direction, Event, Input, Mode, PenInput, Phase, Prompt, SceneInput};
use ninefold_grid::Size;

use crate::support::{PUZZLE, Player, SOLUTION, seconds};

#[test]
fn a_given_cannot_be_changed() {
    let mut player = Player::new();
    player.write(2, 3, 1);
    player.note(2, 3, 1);
    player.send(PenInput::Erase);
    assert_eq!((player.digits().as_str(), player.notes(2, 3).as_str()), (PUZZLE, ""));
    assert_eq!(player.session.advice(), Advice::Given);
    assert!(!player.session.game().can_undo());
}

#[test]
fn a_cell_takes_changes_and_loses_a_digit() {
    let mut player = Player::new();
    for (value, shown) in [(1, "1"), (2, "2"), (5, "2"), (2, "."), (3, "3")] {
        player.write(1, 1, value);
        assert_eq!(player.digits(), format!("{shown}{}", &PUZZLE[1..]));
    }
    player.send(PenInput::Erase);
    assert_eq!(player.digits(), PUZZLE);
}

#[test]
fn every_digit_in_a_conflict_is_marked_until_it_goes() {
    let mut player = Player::new();
    let conflicts = |player: &Player| -> Vec<_> {
        let board = player.session.game().board();
        board.size().cells().filter(|&cell| board.is_in_conflict(cell)).collect()
    };
    player.write(2, 1, 4);
    assert_eq!(conflicts(&player), [player.cell(2, 1), player.cell(2, 4), player.cell(3, 1)]);
    assert_eq!(player.session.advice(), Advice::Conflict);
    player.write(2, 1, 3);
    assert_eq!(conflicts(&player), []);
}

#[test]
fn the_selection_goes_round_at_the_edges() {
    let mut player = Player::new();
    use Direction::{Down, Left, Right, Up};
    for (way, row, column) in [(Down, 1, 1), (Up, 4, 1), (Left, 4, 4), (Down, 1, 4), (Right, 1, 1)]
    {
        player.send(PenInput::Move(way));
        assert_eq!(player.session.pen().selection.only(), Some(player.cell(row, column)));
    }
}

#[test]
fn in_note_mode_a_digit_adds_or_removes_a_note() {
    let mut player = Player::new();
    player.send(PenInput::SetMode(Mode::Centre));
    for (value, notes) in [(3, "3"), (1, "13"), (5, "13"), (3, "1")] {
        player.write(1, 1, value);
        assert_eq!(player.notes(1, 1), notes);
    }
    assert_eq!(player.digits(), PUZZLE);
}

#[test]
fn untidied_an_entry_wipes_no_notes_and_erase_clears_one_layer_at_a_time() {
    let mut player = Player::new();
    player.choose(|settings| settings.tidy_notes = false);
    player.note(1, 2, 1);
    player.note(1, 1, 2);
    player.write(1, 1, 1);
    player.note(1, 1, 3);
    player.send(PenInput::Erase);
    assert_eq!([player.digits(), player.notes(1, 1), player.notes(1, 2)], [PUZZLE, "2", "1"]);
    player.send(PenInput::Erase);
    assert_eq!(player.notes(1, 1), "");
}

#[test]
fn undo_and_redo_retrace_every_step_and_show_where() {
    let mut player = Player::new();
    let board = |player: &Player| player.session.game().board().clone();
    let mut boards = vec![board(&player)];
    for step in [Player::note, Player::write, Player::write] {
        step(&mut player, 1, 2, boards.len() as u8);
        boards.push(board(&player));
    }
    player.select(4, 4);
    for (input, places) in [(SceneInput::Undo, [2, 1, 0, 0]), (SceneInput::Redo, [1, 2, 3, 3])] {
        for place in places {
            player.send(input.clone());
            assert_eq!(board(&player), boards[place]);
            assert_eq!(player.session.pen().selection.only(), Some(player.cell(1, 2)));
        }
    }
}

#[test]
fn a_new_move_ends_redo() {
    let mut player = Player::new();
    player.write(1, 1, 2);
    player.send(SceneInput::Undo);
    assert!(player.session.game().can_redo());
    player.note(1, 2, 4);
    assert!(!player.session.game().can_redo());
}

#[test]
fn a_house_is_celebrated_only_when_it_is_full_and_sound() {
    let mut player = Player::new();
    let completed = |player: &mut Player| {
        let events = player.session.take_events();
        events.iter().filter(|event| matches!(event, Event::Completed(..))).count()
    };
    player.write(2, 1, 1);
    player.write(2, 2, 3);
    assert_eq!(completed(&mut player), 0, "the 3 clashes in its column");
    player.write(2, 1, 3);
    player.write(2, 2, 1);
    assert_eq!(completed(&mut player), 1);
}

#[test]
fn a_full_board_with_a_conflict_does_not_win() {
    let mut player = Player::new();
    (0..12).for_each(|_| player.make_a_move(1));
    assert!(!player.digits().contains('.'));
    assert_eq!((player.session.game().phase(), player.session.prompt()), (Phase::Playing, None));
}

#[test]
fn a_full_legal_board_wins_at_every_size() {
    for size in Size::ALL {
        let mut player = Player::new();
        player.choose(|settings| settings.size = size);
        player.new_game();
        player.win();
        assert_eq!(player.session.game().board().size(), size);
        assert_eq!(player.session.prompt(), Some(Prompt::Won));
        assert!(matches!(player.session.take_events().last(), Some(Event::Won(_))));
    }
}

#[test]
fn a_won_game_changes_no_more() {
    let mut player = Player::new();
    player.think(7);
    player.win();
    player.send(Input::Dismiss);
    player.send(SceneInput::Undo);
    player.write(1, 1, 1);
    player.think(7);
    let player = player.restart();
    assert_eq!((player.digits().as_str(), player.elapsed()), (SOLUTION, seconds(7)));
    assert_eq!((player.session.game().phase(), player.session.prompt()), (Phase::Won, None));
}
