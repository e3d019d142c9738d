//! Files as version 1 wrote them. Players have such files, so the samples must never change.

use std::time::Duration;

use ninefold_game::{
    Action, Game, Level, Making, Mode, Phase, Settings, Theme, TimeLimit, Upkeep, save,
};
use ninefold_grid::{Cell, Size};
use ninefold_text::Language;

use crate::support::{
    Disk, PUZZLE, Player, SAVE_V1, SETTINGS_V1, SOLUTION, at, digit, save_v1_rewritten, seconds,
};

#[test]
fn a_version_1_save_holds_this_game() {
    let cell = |row: usize, column: usize| Size::SIX.cell(row - 1, column - 1).unwrap();
    let puzzle = ".6.....2..355..1....3..423..4.....1.".parse().unwrap();
    let mut game = Game::new(puzzle, Some(seconds(240)), at(0));
    let note = |cell: Cell, digit| Action::Write(Mode::Centre, cell.into(), digit, Upkeep::ByHand);
    let actions = [
        Action::enter(cell(1, 1), digit(3)),
        note(cell(1, 3), digit(1)),
        note(cell(1, 3), digit(5)),
        Action::Undo,
        Action::Redo,
        Action::enter(cell(6, 2), digit(5)),
        Action::Undo,
    ];
    for (second, action) in (1..).zip(actions) {
        game.apply(action, at(second));
    }
    game.apply(Action::Pause, at(65) + Duration::from_millis(250));
    assert_eq!(game.board().digits().to_string(), "36.....2..355..1....3..423..4.....1.");
    assert_eq!(game.board().marks(cell(1, 3)).centre.to_string(), "15");
    assert_eq!(save::encode(&game, at(99)), save_v1_rewritten());
    assert_eq!(save::decode(SAVE_V1.as_bytes()), Ok(game));
}

#[test]
fn a_version_1_save_remembers_that_the_solution_was_shown() {
    let mut game = Game::new(PUZZLE.parse().unwrap(), None, at(0));
    game.apply(Action::Reveal(SOLUTION.parse().unwrap()), at(9));
    assert_eq!(game.phase(), Phase::Revealed);
    assert_eq!(save::decode(include_bytes!("../samples/v1-revealed.ninefold")), Ok(game));
}

#[test]
fn version_1_settings_hold_these_choices() {
    let choices = Settings {
        language: Some(Language::Chinese),
        theme: Some(Theme::Dark),
        reduce_motion: true,
        size: Size::TWELVE,
        making: Making::WithSolver,
        level: Level::Expert,
        time_limit: TimeLimit::Medium,
        solver: Some("sat".to_owned()),
        ..Settings::default()
    };
    assert_eq!(Player::on(&Disk::with("settings.json", SETTINGS_V1)).session.settings(), &choices);
}
