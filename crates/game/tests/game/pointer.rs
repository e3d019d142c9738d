//! Choosing cells, and playing cell first or digit first.

use ninefold_game::Gesture::{DoublePress, Drag, NotePress, Press, Toggle};
use ninefold_game::{Advice, Direction, Gesture, Mode, PenInput, SceneInput};

use crate::support::{PUZZLE, Player, digit};

fn chosen(player: &Player) -> Vec<(usize, usize)> {
    let places = player.session.pen().selection.iter();
    let places = places.map(|cell| player.session.board().size().row_and_column(cell));
    places.map(|(row, column)| (row + 1, column + 1)).collect()
}

fn touch(player: &mut Player, gesture: Gesture, row: usize, column: usize) {
    player.send(PenInput::Gesture(player.cell(row, column), gesture));
}

fn digit_first() -> Player {
    let mut player = Player::new();
    player.choose(|settings| settings.digit_first = true);
    player
}

#[test]
fn several_cells_are_chosen_by_dragging_toggling_and_stretching() {
    let mut player = Player::new();
    touch(&mut player, Press, 1, 1);
    touch(&mut player, Drag, 1, 2);
    touch(&mut player, Toggle, 3, 3);
    player.send(PenInput::Stretch(Direction::Down));
    touch(&mut player, Toggle, 1, 1);
    assert_eq!(chosen(&player), [(1, 2), (3, 3), (4, 3)]);
    player.send(PenInput::Move(Direction::Right));
    assert_eq!(chosen(&player), [(4, 4)]);
    player.send(PenInput::SelectAll);
    assert_eq!(chosen(&player).len(), 16);
    player.send(PenInput::Select(None));
    assert_eq!(chosen(&player), []);
}

#[test]
fn a_double_press_chooses_equal_digits_or_places_a_lone_candidate() {
    let mut player = Player::new();
    touch(&mut player, DoublePress, 2, 4);
    assert_eq!(chosen(&player), [(2, 4), (3, 1)]);
    player.send(SceneInput::FillNotes);
    touch(&mut player, DoublePress, 1, 1);
    assert_eq!((player.notes(1, 1).as_str(), player.digits().as_str()), ("123", PUZZLE));
    touch(&mut player, DoublePress, 2, 2);
    assert_eq!(player.digits(), ".....12443......");
}

#[test]
fn a_right_click_makes_a_note_of_the_kind_in_use() {
    let mut player = Player::new();
    touch(&mut player, NotePress(digit(3)), 1, 1);
    player.send(PenInput::SetMode(Mode::Corner));
    touch(&mut player, NotePress(digit(1)), 1, 1);
    assert_eq!([player.notes(1, 1), player.marks(1, 1).corner.to_string()], ["3", "1"]);
}

#[test]
fn digit_first_a_held_digit_goes_into_every_cell_pressed() {
    let mut player = digit_first();
    player.write(4, 4, 3);
    player.send(PenInput::Pick(digit(1)));
    touch(&mut player, Press, 1, 4);
    touch(&mut player, Press, 2, 2);
    touch(&mut player, NotePress(digit(3)), 4, 1);
    assert_eq!([player.digits(), player.notes(4, 1)], ["...1.12443.....3", "1"]);
    touch(&mut player, Press, 1, 4);
    assert_eq!(player.digits(), ".....12443.....3");
    player.send(PenInput::Pick(digit(1)));
    assert_eq!((player.session.pen().held, player.session.advice()), (None, Advice::PickUp));
}

#[test]
fn digit_first_pressing_a_given_picks_its_digit_up() {
    let mut player = digit_first();
    player.send(PenInput::Pick(digit(1)));
    touch(&mut player, Press, 2, 3);
    touch(&mut player, Press, 1, 1);
    assert_eq!(player.digits(), "2.....2443......");
}

#[test]
fn the_digit_picked_out_is_the_held_one_or_that_of_all_the_chosen_cells() {
    let mut player = Player::new();
    for (places, value) in
        [(&[(2, 4), (3, 1)][..], Some(4)), (&[(2, 3), (2, 4)], None), (&[(1, 1)], None)]
    {
        player.select_all(places);
        assert_eq!(player.session.highlighted_digit(), value.map(digit));
    }
    player.send(PenInput::Select(None));
    player.send(PenInput::Pick(digit(1)));
    assert_eq!(player.session.highlighted_digit(), Some(digit(1)));
}

#[test]
fn cell_first_a_digit_stays_picked_out_only_until_a_cell_is_chosen() {
    let cell = Player::new().cell(1, 1);
    let presses = [Press, Drag, Toggle].map(|gesture| PenInput::Gesture(cell, gesture));
    for gesture in
        presses.into_iter().chain([PenInput::Stretch(Direction::Up), PenInput::SelectAll])
    {
        let mut player = Player::new();
        player.send(PenInput::Pick(digit(1)));
        player.send(gesture);
        assert_eq!(
            (player.session.pen().held, player.digits().as_str()),
            (None, PUZZLE),
            "{gesture:?}"
        );
    }
}

#[test]
fn the_keypad_counts_the_digits_left() {
    let mut player = Player::new();
    player.write(1, 1, 2);
    let left = [1, 2, 3, 4].map(|value| player.session.board().still_needed(digit(value)));
    assert_eq!(left, [4, 2, 3, 2]);
}

#[test]
fn a_hidden_board_takes_no_press() {
    let mut player = digit_first();
    player.send(PenInput::Pick(digit(1)));
    player.send(SceneInput::Pause);
    touch(&mut player, Press, 2, 3);
    touch(&mut player, Toggle, 1, 1);
    assert_eq!((player.session.pen().held, chosen(&player)), (Some(digit(1)), vec![]));
}

#[test]
fn with_digit_first_erase_is_picked_up_like_a_digit() {
    let mut player = Player::new();
    player.choose(|settings| settings.digit_first = true);
    let press = |player: &mut Player, column| {
        player.send(PenInput::Gesture(player.cell(1, column), Gesture::Press));
    };
    player.send(PenInput::Pick(digit(2)));
    (1..=3).for_each(|column| press(&mut player, column));
    player.send(SceneInput::Undo);
    player.send(SceneInput::Redo);
    player.send(PenInput::PickEraser);
    assert_eq!((&player.digits()[..4], player.session.pen().held), ("222.", None));
    press(&mut player, 1);
    assert_eq!(&player.digits()[..4], ".22.");
    player.send(PenInput::Pick(digit(4)));
    press(&mut player, 2);
    assert_eq!(&player.digits()[..4], ".42.");
}

#[test]
fn with_digit_first_delete_leaves_the_cell_of_an_earlier_undo_alone() {
    let mut player = Player::new();
    player.choose(|settings| settings.digit_first = true);
    player.send(PenInput::Pick(digit(2)));
    player.send(PenInput::Gesture(player.cell(1, 1), Gesture::Press));
    player.send(SceneInput::Undo);
    player.send(SceneInput::Redo);
    player.send(PenInput::Gesture(player.cell(1, 2), Gesture::Press));
    player.send(PenInput::Erase);
    assert_eq!((&player.digits()[..4], player.session.pen().holds_eraser), ("22..", true));
}
