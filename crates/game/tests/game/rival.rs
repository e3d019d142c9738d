//! The paced opponent.

use std::time::Duration;

use ninefold_game::{
    Input, LeaveInput, Level, Prompt, Rival, SceneInput, SolverInput, Strength, StudyInput,
    Technique, WaitKind, wording,
};
use ninefold_grid::{Cell, CellSet, Size};

use crate::support::{PUZZLE, Player, coachs_path, needing, of_level, seconds};

fn rival(player: &Player) -> &Rival {
    player.session.game().rival().expect("a rival")
}

fn filled(player: &Player) -> CellSet {
    rival(player).filled(player.elapsed())
}

fn finish(player: &Player) -> Duration {
    rival(player).finished(Duration::MAX).expect("it finishes")
}

fn racing(strength: Strength) -> Player {
    let mut player = Player::playing(of_level(Size::NINE, Level::Easy, 1));
    player.ask(SolverInput::Challenge(strength));
    player
}

#[test]
fn each_strength_takes_as_long_over_an_easy_puzzle_as_it_says() {
    const GAMES: u32 = 30;
    let mut player = Player::new();
    let mut totals = [Duration::ZERO; 4];
    for _ in 0..GAMES {
        player.new_game();
        for (total, strength) in totals.iter_mut().zip(Strength::ALL) {
            player.ask(SolverInput::Challenge(strength));
            *total += finish(&player);
        }
    }
    let minutes = totals.map(|total| (total / GAMES).as_secs_f64() / 60.0);
    assert_eq!(minutes.map(f64::round)[..3], [18.0, 9.0, 4.0], "{minutes:?}");
    assert!((1.5..2.0).contains(&minutes[3]), "{minutes:?}");
}

#[test]
fn it_fills_the_cells_in_the_order_of_logic_and_is_slowest_at_the_hard_step() {
    let puzzle = needing(Technique::XWing, 1);
    let mut player = Player::playing(&puzzle);
    player.ask(SolverInput::Challenge(Strength::Casual));
    let time_of =
        |cell: Cell| (0..).find(|&second| rival(&player).filled(seconds(second)).contains(cell));
    let (mut last, mut hardest, mut waits) = (0, Technique::FullHouse, Vec::new());
    for (_, step) in coachs_path(&puzzle) {
        hardest = hardest.max(step.technique);
        if let Some(time) = step.placements.first().and_then(|placed| time_of(placed.cell)) {
            waits.push((time.checked_sub(last).expect("in order"), hardest));
            (last, hardest) = (time, Technique::FullHouse);
        }
    }
    let hard = waits.iter().filter(|&&(_, it)| it >= Technique::XWing).map(|&(wait, _)| wait);
    let easy = waits.iter().filter(|&&(_, it)| it <= Technique::NakedSingle).map(|&(wait, _)| wait);
    assert!(hard.min().unwrap() > easy.max().unwrap(), "{waits:?}");
    assert_eq!(rival(&player).filled(finish(&player)), puzzle.blanks().collect());
    assert_eq!(player.digits(), puzzle.to_string());
}

#[test]
fn it_stops_with_the_clock_and_comes_back_with_the_game() {
    let mut player = racing(Strength::Champion);
    player.think(20);
    let (early, plan) = (filled(&player), rival(&player).clone());
    assert!(!early.is_empty());
    for (away, back) in [
        (Input::from(SceneInput::Pause), SceneInput::Resume.into()),
        (StudyInput::Tutorial.into(), Input::CloseTalk),
    ] {
        player.send(away);
        player.think(60);
        player.send(back);
    }
    player.skip(Duration::from_hours(8));
    let mut player = player.restart();
    assert_eq!((filled(&player), rival(&player)), (early, &plan));
    player.send(SceneInput::Resume);
    player.think(20);
    assert!(filled(&player).len() > early.len());
}

#[test]
fn challenged_in_mid_game_it_has_no_head_start() {
    let mut player = Player::new();
    player.think(100);
    player.ask(SolverInput::Challenge(Strength::Champion));
    assert!(filled(&player).is_empty() && finish(&player) > seconds(100));
}

#[test]
fn the_matched_rival_takes_the_players_usual_time() {
    let mut player = Player::new();
    player.choose(|settings| settings.size = Size::FOUR);
    for time in [30, 200, 40] {
        player.new_game();
        player.think(time);
        player.win();
    }
    player.new_game();
    player.ask(SolverInput::Challenge(Strength::Matched));
    assert!(finish(&player).abs_diff(seconds(40)) <= Duration::from_millis(1));
    player.choose(|settings| settings.size = Size::NINE);
    player.new_game();
    assert!(finish(&player) > seconds(200), "a larger board is allowed more");
}

#[test]
fn a_new_game_brings_a_rematch_until_the_rival_is_sent_away() {
    let mut player = racing(Strength::Club);
    player.new_game();
    assert_eq!(rival(&player).strength(), Strength::Club);
    assert_eq!(
        rival(&player).filled(Duration::MAX),
        player.session.board().givens().blanks().collect()
    );
    player.send(SolverInput::DismissRival);
    let mut player = player.restart();
    player.new_game();
    assert_eq!(
        (player.session.game().rival(), player.session.settings().rival),
        (None, Strength::Club)
    );
}

#[test]
fn a_rival_that_is_not_ready_never_joins_once_it_is_called_off_or_the_game_is_won() {
    let ends: [fn(&mut Player); 3] = [
        |player| player.send(Input::Dismiss),
        |player| player.send(SolverInput::DismissRival),
        Player::win,
    ];
    for end in ends {
        let mut player = Player::new();
        player.send(SolverInput::Challenge(Strength::Club));
        player.think(1);
        assert_eq!(player.session.prompt(), Some(Prompt::Waiting(WaitKind::Pacing, 0.0)));
        end(&mut player);
        player.finish_work();
        assert_eq!(player.session.game().rival(), None);
    }
}

#[test]
fn the_win_says_who_was_first_and_losing_does_not_end_the_game() {
    for time in [0, 60] {
        let mut player = Player::playing(PUZZLE);
        player.ask(SolverInput::Challenge(Strength::Champion));
        player.think(time);
        player.win();
        let words = player.session.words();
        let expected = match time {
            0 => words.won_rival_ahead(12),
            _ => words.won_rival_behind(wording::clock_time(finish(&player))),
        };
        assert_eq!(player.win_report().last(), Some(&expected));
    }
}

#[test]
fn it_is_still_there_for_the_next_game_after_a_look_at_a_won_daily() {
    let mut player = Player::new();
    player.ask(LeaveInput::Daily);
    player.win();
    player.new_game();
    player.ask(SolverInput::Challenge(Strength::Club));
    player.ask(LeaveInput::Daily);
    assert_eq!(player.session.game().rival(), None);
    let mut player = player.restart();
    player.new_game();
    assert_eq!(rival(&player).strength(), Strength::Club);
}

#[test]
fn a_solution_that_was_shown_is_not_the_players_progress() {
    let mut player = Player::new();
    (1..=3).for_each(|column| player.write(1, column, [2, 4, 3][column - 1]));
    player.send(SolverInput::ShowSolution);
    player.ask(Input::Confirm);
    let player = player.restart();
    assert_eq!(player.session.game().fraction_done(), 0.25);
    assert_eq!(player.session.history().finished().next().unwrap().percent_done, 25);
}
