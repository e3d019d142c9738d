//! Files as each version wrote them. Players have such files, so the samples must never change.

use std::time::Duration;

use jiff::civil::date;
use ninefold_game::{
    Action, Game, Input, LeaveInput, Level, Making, Mode, Particulars, Phase, SceneInput, Settings,
    Storage, Strength, StudyInput, Technique, Theme, TimeLimit, Upkeep, save,
};
use ninefold_grid::{Cell, Size};
use ninefold_text::Language;

use crate::support::{
    Disk, PUZZLE, Player, SAVE_V1, SAVE_V2, SETTINGS_V1, SOLUTION, at, digit, save_v1_rewritten,
    seconds,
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
    game.cover(true, at(65) + Duration::from_millis(250));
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
fn a_version_1_game_is_resumed_played_on_and_saved() {
    let mut player = Player::on(&Disk::with("games/old.ninefold", SAVE_V1));
    player.send(SceneInput::Redo);
    assert_eq!(player.digits(), "36.....2..355..1....3..423..4..5..1.");
    player.see_whole_hint();
    player.send(SceneInput::ApplyHint);
    player.think(2);
    let game = player.snapshot();
    let mut player = player.restart();
    assert_eq!(player.disk.read("games/old.ninefold").unwrap(), game.as_bytes());
    assert_eq!((player.snapshot(), player.elapsed()), (game, Duration::from_millis(67_250)));
    (0..9).for_each(|_| player.send(SceneInput::Undo));
    assert_eq!(player.session.board().digits(), player.session.board().givens());
    player.win();
    player.ask(StudyInput::Review(None));
    assert!(player.hears().contains("01:07"), "{}", player.hears());
}

#[test]
fn a_version_2_save_holds_this_game() {
    let mut player = Player::on(&Disk::with("games/sample.ninefold", SAVE_V2));
    let game = player.session.game();
    let Particulars { difficulty, daily, last_played, is_repeat, hints, .. } = *game.particulars();
    let rated = difficulty.and_then(|it| Some((it.level, it.rating?.tenths())));
    assert_eq!((rated, is_repeat, hints), (Some((Level::Easy, 12)), true, 2));
    assert_eq!([daily, last_played], [26, 27].map(|day| Some(date(2026, 2, day))));
    assert_eq!((player.elapsed(), game.limit()), (Duration::from_millis(9500), Some(seconds(120))));
    assert_eq!((game.title(), player.notes(1, 3).as_str()), (Some("Sunday"), "3"));
    let rival = game.rival().unwrap();
    assert_eq!(
        (rival.strength(), rival.finished(seconds(99))),
        (Strength::Club, Some(seconds(48)))
    );
    assert!(rival.filled(player.elapsed()).iter().eq([player.cell(4, 3), player.cell(4, 4)]));
    let [first, second] = [1, 2].map(|column| player.marks(1, column));
    let marks = [first.corner, second.centre, second.struck, player.marks(2, 3).colours];
    assert_eq!(marks.map(|digits| digits.to_string()), ["2", "4", "1", "3"]);
    assert_eq!([player.digits(), player.snapshot()], ["2.....2443......", SAVE_V2]);
    (0..2).for_each(|_| player.send(SceneInput::Undo));
    assert_eq!([player.digits(), player.notes(1, 2)], [PUZZLE, "124"]);
}

#[test]
fn a_version_2_save_may_be_paused_and_keep_a_lifted_limit() {
    let sample = include_str!("../samples/v2-paused.ninefold");
    let mut player = Player::on(&Disk::with("games/sample.ninefold", sample));
    let (game, particulars) = (player.session.game(), player.session.game().particulars());
    assert_eq!((game.phase(), game.limit()), (Phase::Paused, None));
    assert!(particulars.is_spoiled && particulars.is_only_copy);
    assert_eq!(player.snapshot(), sample);
    player.send(LeaveInput::Restart);
    assert_eq!(player.session.game().limit(), Some(seconds(120)));
}

#[test]
fn a_version_1_bookmark_leads_back_to_its_collection() {
    let sample = include_str!("../samples/collection-v1.json");
    let disk = Disk::with("collection.json", sample);
    disk.write("collection.txt", format!("1...3..22..3...1\n{PUZZLE}\n").as_bytes()).unwrap();
    let mut player = Player::on(&disk);
    let list = player.session.open_collection().unwrap();
    assert_eq!((list.source().to_str(), list.last_chosen()), (Some("week.txt"), Some(1)));
    player.send(Input::CloseCollection);
    player.flush();
    assert_eq!(disk.read("collection.json").unwrap(), sample.replace("true", "false").as_bytes());
}

fn first_choices() -> Settings {
    Settings {
        language: Some(Language::Chinese),
        theme: Some(Theme::Dark),
        reduce_motion: true,
        size: Size::TWELVE,
        making: Making::WithSolver,
        level: Level::Expert,
        time_limit: TimeLimit::Medium,
        solver: Some("sat".to_owned()),
        ..Settings::default()
    }
}

#[test]
fn the_first_settings_hold_these_choices_and_leave_the_later_ones_at_their_defaults() {
    let player = Player::just_started(&Disk::with("settings.json", SETTINGS_V1));
    assert_eq!(player.session.settings(), &first_choices());
}

#[test]
fn settings_with_every_field_hold_these_choices() {
    let sample = include_bytes!("../samples/settings-v1-full.json");
    let choices = Settings {
        high_contrast: true,
        large_text: true,
        hide_clock: true,
        shapes: true,
        numbers_above_nine: true,
        digit_first: true,
        tidy_notes: false,
        check_against_solution: true,
        rival: Strength::Matched,
        ..first_choices()
    };
    let reader = Player::just_started(&Disk::with("settings.json", sample));
    assert_eq!(reader.session.settings(), &choices);

    let mut player = Player::new();
    player.choose(|settings| *settings = choices);
    player.flush();
    assert_eq!(player.disk.read("settings.json").unwrap(), sample);
}

#[test]
fn version_1_learning_holds_this_progress_and_keeps_a_technique_it_does_not_know() {
    let sample = include_str!("../samples/learning-v1.json");
    let mut player = Player::on(&Disk::with("learning.json", sample));
    let learning = player.session.learning();
    assert!(learning.knows_rules && learning.mastered().eq([Technique::FullHouse]));
    assert_eq!(learning.finds(Technique::XWing), 1);
    player.practise(Technique::XWing);
    player.flush();
    let expected = sample.replace("\"x-wing\": 1", "\"x-wing\": 2");
    assert_eq!(player.disk.read("learning.json").unwrap(), expected.as_bytes());
}

#[test]
fn version_1_learning_may_say_what_the_player_has_needed() {
    let sample = include_str!("../samples/learning-v1-needs.json");
    let player = Player::on(&Disk::with("learning.json", sample));
    assert_eq!(player.session.learning().needed(), Some(Technique::Pointing));
}
