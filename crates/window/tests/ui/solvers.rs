//! The solver panel and the race.

use std::time::Duration;

use egui::Key;
use ninefold_game::{Phase, RaceState, Settings, wording};

use crate::player::{BLANK, PHONE, Player};

#[test]
fn the_panel_starts_shut_and_opens_on_the_solvers_and_their_particulars() {
    let mut player = Player::new();
    assert!(!player.sees("Race") && !player.sees("Show solution"));
    player.click("Solvers and race");
    let methods = [
        ("Classic", "fewest candidates"),
        ("Dancing Links", "exact cover"),
        ("SAT", "clauses"),
        ("Turbo", "sixteen positions"),
    ];
    for (name, method) in methods {
        player.click(name);
        let about = player.session().solver().about().clone();
        let side = if name == "Logic" { 16 } else { 25 };
        assert!(player.is_chosen(name));
        assert!(player.sees(&format!("{name} · 4 × 4 to {side} × {side}")));
        assert!(player.sees(&format!("By {} · version {}", about.author, about.version)));
        assert!(player.sees_part(method));
    }
    player.click("Solvers and race");
    assert!(!player.sees("Race"));
}

#[test]
fn the_player_plays_on_during_a_race_which_gives_away_no_digit() {
    let mut player = Player::new();
    player.click("Solvers and race");
    player.click("Turbo");
    player.machine.hold_work();
    player.click("Race");
    player.wait(Duration::from_secs(1));
    player.write(BLANK, "4");
    assert_eq!((player.bar("You"), player.bar("Turbo")), (Some(2.0), Some(0.0)));
    let (painted, board) = (player.ink_within(player.board_rect()), player.board().clone());

    player.machine.finish_work();
    player.settle();
    assert_eq!((player.bar("You"), player.bar("Turbo")), (Some(2.0), Some(100.0)));
    let RaceState::Solved { time, .. } = player.session().race().unwrap().state() else {
        panic!("the solver lost its way");
    };
    assert!(player.sees(&format!("solved in {}", wording::short_time(*time))));
    assert_eq!(player.ink_within(player.board_rect()), painted);
    assert_eq!(*player.board(), board);

    player.click("Solvers and race");
    assert_eq!(player.bar("Turbo"), Some(100.0), "a shut panel still shows the race");
    player.win();
    assert!(player.sees_part("Turbo took"));
}

#[test]
fn a_race_ends_with_stop_or_with_its_game() {
    let mut player = Player::new();
    player.click("Solvers and race");
    for ending in ["Stop", "New game"] {
        player.machine.hold_work();
        player.click("Race");
        assert!(player.bar("You").is_some());
        player.click(ending);
        player.machine.finish_work();
        player.settle();
        assert_eq!(player.bar("You"), None, "{ending}");
        assert_eq!(player.session().prompt(), None);
    }
}

#[test]
fn the_solution_shows_only_when_confirmed_and_is_no_win() {
    let mut player = Player::new();
    player.click("Solvers and race");
    let refusals: [fn(&mut Player); 3] = [
        |player| player.click("Keep playing"),
        |player| player.press(Key::Escape),
        |player| player.press(Key::Enter),
    ];
    for refuse in refusals {
        player.click("Show solution");
        assert!(player.sees("Show the solution?"));
        refuse(&mut player);
        assert!(!player.sees("Show the solution?"));
        assert_eq!(player.cell(BLANK), "empty");
    }

    player.click("Show solution");
    player.click("Show solution");
    player.wait(Duration::from_secs(2));
    assert_eq!(*player.board().digits(), player.solution());
    assert_eq!(player.session().game().phase(), Phase::Revealed);
    assert!(player.sees("Solution shown") && !player.sees("Well done!"));
}

#[test]
fn on_a_phone_the_panel_is_a_sheet() {
    let mut player = Player::with(PHONE, Settings::default());
    player.reach("Solvers and race");
    for name in ["SAT", "Race", "Close"] {
        player.tap(name);
    }
    assert!(!player.sees("Race"));
    assert_eq!(player.bar("SAT"), Some(100.0));
}
