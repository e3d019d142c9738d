//! Filling the notes, and keeping them up to date.

use ninefold_game::{Action, Board, Game, Marks, Mode, Moment, PenInput, SceneInput, Upkeep};
use ninefold_generate::{Seed, Symmetry, quick_puzzle};
use ninefold_grid::{Cell, ClassicRules, Digit, Grid, Size};
use ninefold_rules::Puzzle;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::support::{Player, digit, seeded};

fn top_row(player: &Player) -> [String; 4] {
    [1, 2, 3, 4].map(|column| player.notes(1, column))
}

#[test]
fn one_key_fills_all_the_notes_and_one_undo_takes_them_back() {
    let mut player = Player::with_notes();
    assert_eq!(top_row(&player), ["123", "124", "13", "13"]);
    player.send(SceneInput::Undo);
    assert_eq!((top_row(&player), player.session.pen().cursor), (Default::default(), None));
}

#[test]
fn filled_notes_stay_editable_and_filling_again_keeps_the_edits() {
    let mut player = Player::with_notes();
    player.note(1, 1, 1);
    player.note(1, 3, 4);
    assert_eq!(top_row(&player), ["23", "124", "134", "13"]);
    player.send(SceneInput::FillNotes);
    assert_eq!(top_row(&player), ["23", "124", "13", "13"]);
}

#[test]
fn an_entry_tidies_both_kinds_of_notes_round_it_unless_that_is_turned_off() {
    for (is_tidy, centre, corner) in [(true, "23", ""), (false, "123", "1")] {
        let mut player = Player::with_notes();
        player.choose(|settings| settings.tidy_notes = is_tidy);
        player.select(1, 1);
        player.send(PenInput::WriteAs(Mode::Corner, digit(1)));
        player.write(1, 4, 1);
        assert_eq!([player.notes(1, 1), player.marks(1, 1).corner.to_string()], [centre, corner]);
        assert_eq!(player.notes(4, 1), "12", "it does not see the entry");
    }
}

#[test]
fn writing_over_a_wrong_entry_gives_its_notes_back_even_after_a_restart() {
    let mut player = Player::with_notes();
    player.write(1, 3, 1);
    let mut player = player.restart();
    player.write(1, 3, 3);
    assert_eq!(top_row(&player), ["12", "124", "13", "1"]);
}

#[test]
fn a_note_that_the_player_removed_does_not_come_back() {
    let mut player = Player::with_notes();
    player.note(1, 1, 1);
    player.write(1, 3, 1);
    player.send(PenInput::Erase);
    assert_eq!(top_row(&player), ["23", "124", "13", "13"]);
}

#[test]
fn notes_filled_round_a_wrong_entry_are_made_whole_when_it_goes() {
    let mut player = Player::new();
    player.write(1, 3, 1);
    player.send(SceneInput::FillNotes);
    player.send(PenInput::Erase);
    assert_eq!(top_row(&player), ["123", "124", "13", "13"]);
}

fn all_marks(board: &Board) -> Vec<Marks> {
    board.size().cells().map(|cell| board.marks(cell)).collect()
}

/// A blank, and a digit that no given rules out of it.
fn candidate(puzzle: &Grid, (place, value): (Index, Index)) -> (Cell, Digit) {
    let cell = *place.get(&puzzle.blanks().collect::<Vec<_>>());
    let fitting = puzzle.size().digits().iter().filter(|&digit| !puzzle.sees(cell, digit));
    (cell, *value.get(&fitting.collect::<Vec<_>>()))
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn entries_erased_in_any_order_leave_the_notes_as_they_were(
        size in select(&Size::ALL[..4]),
        seed: u64,
        is_filled: bool,
        notes in prop::collection::vec((select(&[Mode::Corner, Mode::Centre][..]), any::<(Index, Index)>()), 0..60),
        entries in prop::collection::vec((any::<Index>(), any::<Index>(), 0..8_u8), 1..12),
        order in prop::collection::vec(any::<Index>(), 12),
    ) {
        let puzzle = quick_puzzle(size, Symmetry::None, Seed::new(seed));
        let mut game = Game::new(Puzzle::classic(puzzle.clone()), None, Moment::ORIGIN);
        let act = |game: &mut Game, action| drop(game.apply(action, Moment::ORIGIN));
        if is_filled {
            act(&mut game, Action::FillNotes);
        }
        for (mode, choice) in notes {
            let (cell, digit) = candidate(&puzzle, choice);
            act(&mut game, Action::Write(mode, cell.into(), digit, Upkeep::ByHand));
        }
        let before = all_marks(game.board());
        // One blank is spared, so that the game is never won.
        let blanks: Vec<Cell> = puzzle.blanks().skip(1).collect();
        for (place, value, habit) in entries {
            let digit = digit(value.index(size.side()) as u8 + 1);
            let upkeep = if habit == 0 { Upkeep::ByHand } else { Upkeep::Automatic };
            act(&mut game, Action::Write(Mode::Digit, (*place.get(&blanks)).into(), digit, upkeep));
            if habit == 1 {
                act(&mut game, Action::Undo);
            }
        }
        for turn in order {
            let is_written = |&&cell: &&Cell| game.board().digits()[cell].is_some();
            let written: Vec<Cell> = blanks.iter().filter(is_written).copied().collect();
            if !written.is_empty() {
                act(&mut game, Action::Erase(Mode::Digit, (*turn.get(&written)).into()));
            }
        }
        prop_assert_eq!(all_marks(game.board()), before);
    }

    #[test]
    fn notes_that_were_only_filled_never_lack_a_digit_that_fits(
        size in select(&Size::ALL[..4]),
        seed: u64,
        steps in prop::collection::vec((0..10_u8, any::<(Index, Index)>()), 1..40),
    ) {
        let puzzle = quick_puzzle(size, Symmetry::None, Seed::new(seed));
        let mut game = Game::new(Puzzle::classic(puzzle.clone()), None, Moment::ORIGIN);
        for (kind, choice) in steps {
            let (cell, digit) = candidate(&puzzle, choice);
            let action = match kind {
                0 | 1 => Action::FillNotes,
                2 => Action::Undo,
                3 | 4 => Action::Write(Mode::Digit, cell.into(), digit, Upkeep::ByHand),
                5..8 => Action::Write(Mode::Digit, cell.into(), digit, Upkeep::Automatic),
                _ if game.board().digits()[cell].is_some() => Action::Erase(Mode::Digit, cell.into()),
                _ => Action::Redo,
            };
            game.apply(action, Moment::ORIGIN);
            let board = game.board();
            for cell in board.digits().blanks() {
                let notes = board.marks(cell).centre;
                let mut lacking = (size.digits() - notes).iter();
                prop_assert!(notes.is_empty() || lacking.all(|digit| board.digits().sees(cell, digit)));
            }
        }
    }
}
