//! Corner marks, centre marks and colours, in one cell or several.

use ninefold_game::{Advice, Marks, Mode, PenInput, SceneInput};

use crate::support::{PUZZLE, Player, digit};

/// The entry, the centre marks, the corner marks and the colours.
fn layers(player: &Player, row: usize, column: usize) -> [String; 4] {
    let Marks { centre, corner, colours, .. } = player.marks(row, column);
    let entry = player.session.board().digits()[player.cell(row, column)].into_iter().collect();
    [entry, centre, corner, colours].map(|digits| digits.to_string())
}

fn with_every_layer() -> Player {
    let mut player = Player::new();
    player.select(1, 1);
    for (mode, value) in [(Mode::Corner, 1), (Mode::Centre, 3), (Mode::Colour, 4), (Mode::Digit, 2)]
    {
        player.send(PenInput::WriteAs(mode, digit(value)));
    }
    player
}

#[test]
fn each_kind_of_mark_has_a_layer_of_its_own_and_is_saved() {
    let player = with_every_layer();
    assert_eq!(player.session.pen().mode, Mode::Digit, "a modifier does not change the mode");
    player.assert_saves_by_itself();
    assert_eq!(layers(&player.restart(), 1, 1), ["2", "3", "1", "4"]);
}

#[test]
fn the_modes_go_round_and_the_same_digit_again_erases_in_each() {
    let mut player = Player::new();
    let cycle = [(Mode::Corner, 2), (Mode::Centre, 1), (Mode::Colour, 3), (Mode::Digit, 0)];
    for (mode, layer) in cycle {
        player.send(PenInput::SetMode(player.session.pen().mode.next()));
        player.write(1, 1, 2);
        assert_eq!(player.session.advice(), Advice::Writes(mode));
        assert_eq!(layers(&player, 1, 1)[layer], "2");
        player.write(1, 1, 2);
        assert_eq!(layers(&player, 1, 1), [""; 4]);
    }
}

#[test]
fn erase_clears_one_layer_at_a_time_beginning_with_that_of_the_mode() {
    for (mode, order) in [
        (Mode::Digit, [0, 1, 2, 3]),
        (Mode::Centre, [0, 1, 2, 3]),
        (Mode::Corner, [0, 2, 1, 3]),
        (Mode::Colour, [3, 0, 1, 2]),
    ] {
        let mut player = with_every_layer();
        player.send(PenInput::SetMode(mode));
        let mut expected = layers(&player, 1, 1);
        for layer in order {
            player.send(PenInput::Erase);
            expected[layer].clear();
            assert_eq!(layers(&player, 1, 1), expected, "{mode:?}");
        }
    }
}

#[test]
fn a_mark_goes_to_all_the_chosen_cells_unless_all_have_it() {
    let mut player = Player::new();
    let notes = |player: &Player| [player.notes(1, 1), player.notes(1, 2), player.notes(2, 3)];
    player.note(1, 1, 1);
    player.select_all(&[(1, 1), (1, 2), (2, 3)]);
    player.send(PenInput::Note(digit(1)));
    assert_eq!(notes(&player), ["1", "1", ""]);
    player.send(PenInput::Note(digit(1)));
    assert_eq!(notes(&player), ["", "", ""], "the given does not count");
    player.send(SceneInput::Undo);
    assert_eq!(notes(&player), ["1", "1", ""], "it was one move");
}

#[test]
fn a_given_takes_colours_and_nothing_else() {
    let mut player = Player::new();
    player.select(2, 3);
    for mode in Mode::ALL {
        player.send(PenInput::WriteAs(mode, digit(1)));
    }
    player.send(PenInput::WriteAs(Mode::Colour, digit(3)));
    assert_eq!(layers(&player, 2, 3), ["2", "", "", "13"]);
    player.send(PenInput::Erase);
    assert_eq!((player.digits().as_str(), player.marks(2, 3)), (PUZZLE, Marks::default()));
}

#[test]
fn a_screen_reader_is_told_all_that_a_cell_shows() {
    let mut player = with_every_layer();
    let name = |player: &Player, row, column| {
        player.session.describe_cell(player.cell(row, column), None, false, false)
    };
    let colour = player.session.words().colour_name(4);
    assert_eq!(name(&player, 1, 1), format!("Row 1, column 1: 2, {colour}"));
    player.send(PenInput::Erase);
    assert_eq!(name(&player, 1, 1), format!("Row 1, column 1: notes 3, corner notes 1, {colour}"));
    player.write(2, 1, 2);
    assert_eq!(name(&player, 2, 3), "Row 2, column 3: 2, given, in conflict");
    assert_eq!(name(&player, 4, 4), "Row 4, column 4: empty");
}
