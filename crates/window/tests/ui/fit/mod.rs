//! Nothing clips or overlaps, on any screen, in either language, at any size of board.

mod faults;

use std::collections::BTreeSet;
use std::time::Duration;

use egui::{Key, Modifiers, Vec2, vec2};
use ninefold_game::{Input, Making, Settings, TimeLimit};
use ninefold_grid::Size;
use ninefold_text::Language;
use ninefold_window::FileAnswer;

use self::faults::faults_of;
use crate::player::{Machine, PHONE, Player};

#[test]
fn everything_fits_at_360_by_640() {
    assert_everything_fits(PHONE);
}

#[test]
fn everything_fits_at_800_by_600() {
    assert_everything_fits(vec2(800.0, 600.0));
}

#[test]
fn everything_fits_at_1366_by_768() {
    assert_everything_fits(vec2(1366.0, 768.0));
}

#[test]
fn everything_fits_at_3840_by_2160() {
    assert_everything_fits(vec2(3840.0, 2160.0));
}

fn assert_everything_fits(screen: Vec2) {
    // These settings call for the longest words and the widest clock.
    let settings =
        Settings { making: Making::WithSolver, time_limit: TimeLimit::Easy, ..Settings::default() };
    let mut faults = BTreeSet::new();
    for language in Language::ALL {
        let settings = Settings { solver: Some("dlx".to_owned()), ..settings.clone() };
        let machine = Machine::speaking(language);
        let saves =
            Size::ALL.map(|size| (size, machine.path(&format!("{}.ninefold", size.side()))));
        let inputs = saves.iter().flat_map(|(size, path)| {
            let quick = Settings { size: *size, making: Making::Quickly, ..settings.clone() };
            [Input::Set(quick), Input::NewGame, Input::SaveAs(path.clone())]
        });
        let inputs: Vec<Input> = inputs.chain([Input::Set(settings.clone())]).collect();
        let mut player = Player::start(machine, screen, inputs);
        let mut inspect = |player: &mut Player, scene: &str| {
            let found = faults_of(player).into_iter();
            faults.extend(found.map(|fault| format!("{language:?}, {scene}: {fault}")));
        };
        for (size, path) in saves.iter().rev() {
            player.open(path);
            write_every_note(&mut player);
            inspect(&mut player, &size.to_string());
        }
        tour(&mut player, inspect);
    }
    assert!(faults.is_empty(), "{}", Vec::from_iter(faults).join("\n"));
}

fn write_every_note(player: &mut Player) {
    let size = player.board().size();
    let blank = player.board().givens().blanks().next().expect("a blank");
    let (row, column) = size.row_and_column(blank);
    player.click_cell((row + 1, column + 1));
    let symbols: String = size.digits().iter().map(ninefold_grid::Digit::symbol).collect();
    // Space goes round the modes: corner, centre, colour, and back to digit.
    player.type_keys(&format!("  {symbols}  "));
    assert_eq!(player.board().marks(blank).centre, size.digits());
}

/// Opens everything that opens.
fn tour(player: &mut Player, mut inspect: impl FnMut(&mut Player, &str)) {
    let words = player.session().words();
    for opener in [words.menu(), words.preferences(), words.help()] {
        if player.sees(opener) {
            player.click(opener);
            inspect(player, opener);
            player.press(Key::Escape);
        }
    }
    player.press_with(Modifiers::COMMAND, Key::S);
    player.answer(FileAnswer::NoDialog);
    inspect(player, "files");
    player.click(words.cancel());

    let comparing = [words.solvers(), words.compare(), words.close()];
    for step in
        comparing.into_iter().chain([words.race(), words.show_solution(), words.keep_playing()])
    {
        player.click(step);
        inspect(player, step);
    }
    player.click(words.pause());
    inspect(player, "paused");
    player.click(words.resume());
    player.wait(Duration::from_mins(6));
    inspect(player, "time up");
    player.click(words.go_on_untimed());
    player.win();
    inspect(player, "won");
}
