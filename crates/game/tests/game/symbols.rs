//! Shapes for children, and 10 to 16 in place of letters.

use std::time::Duration;

use ninefold_game::{Level, Mode, PenInput, Settings};
use ninefold_grid::{Digit, Size};
use ninefold_rules::Rules;
use ninefold_text::Symbols::{Letters, Numbers, Shapes};

use crate::support::{Player, of_level};

fn at_a_blank_of_a_numbered_twelve() -> Player {
    let mut player = Player::playing(of_level(Size::TWELVE, Level::Easy, 1));
    player.choose(|settings| settings.numbers_above_nine = true);
    let blank = player.session.board().givens().blanks().next();
    player.send(PenInput::Select(blank));
    player
}

fn entries(player: &Player) -> Vec<u8> {
    let board = player.session.board();
    board.givens().blanks().filter_map(|cell| board.digits()[cell]).map(Digit::value).collect()
}

#[test]
fn shapes_are_for_small_boards_and_numbers_for_large_ones() {
    let both = Settings { shapes: true, numbers_above_nine: true, ..Settings::default() };
    assert_eq!(
        Size::ALL.map(|size| both.symbols(&Rules::classic(size))),
        [Shapes, Shapes, Letters, Letters, Numbers, Numbers, Numbers, Numbers]
    );
    assert_eq!(
        Size::ALL.map(|size| Settings::default().symbols(&Rules::classic(size))),
        [Letters; 8]
    );
}

#[test]
fn the_coach_speaks_in_shapes_as_soon_as_the_board_does() {
    let mut player = Player::new();
    player.see_whole_hint();
    let shape = Shapes.of(player.session.picture().placed[0].digit);
    assert!(!player.hears().contains(&shape));
    player.choose(|settings| settings.shapes = true);
    assert!(player.hears().contains(&shape), "{}", player.hears());
}

#[test]
fn two_figures_make_one_number_if_the_board_has_it() {
    for (figures, expected) in [
        (&[1, 2][..], &[12][..]),
        (&[1, 0], &[10]),
        (&[1, 1], &[11]),
        (&[1, 3], &[3]),
        (&[7], &[7]),
        (&[7, 0], &[]),
    ] {
        let mut player = at_a_blank_of_a_numbered_twelve();
        figures.iter().for_each(|&figure| player.send(PenInput::Figure(Mode::Digit, figure)));
        assert_eq!(entries(&player), expected, "{figures:?}");
    }
}

#[test]
fn a_lone_1_is_written_after_a_moment_or_before_the_next_input() {
    let ends: [fn(&mut Player); 2] = [
        |player| player.skip(Duration::from_millis(600)),
        |player| player.send(PenInput::Select(None)),
    ];
    for end in ends {
        let mut player = at_a_blank_of_a_numbered_twelve();
        player.send(PenInput::Figure(Mode::Digit, 1));
        assert_eq!((entries(&player), player.session.is_waiting()), (vec![], true));
        end(&mut player);
        assert_eq!(entries(&player), [1]);
    }
}
