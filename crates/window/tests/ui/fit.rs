//! Nothing clips or overlaps, on any screen, in either language, at any size of board.

use std::collections::BTreeSet;
use std::time::Duration;

use egui::{Key, Modifiers, Rect, Vec2, vec2};
use ninefold_game::{Input, Making, Settings, TimeLimit};
use ninefold_grid::Size;
use ninefold_text::Language;
use ninefold_window::FileAnswer;

use crate::player::{Machine, PHONE, Player, name_of};

/// Anti-aliasing and rounding to pixels blur every edge by about this much.
const SLACK: f32 = 1.0;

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
        let mut inspect = |player: &Player, scene: &str| {
            let found = faults_of(player).into_iter();
            faults.extend(found.map(|fault| format!("{language:?}, {scene}: {fault}")));
        };
        for (size, path) in saves.iter().rev() {
            player.open(path);
            write_every_note(&mut player);
            inspect(&player, &size.to_string());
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
    player.type_keys(&format!(" {symbols} "));
    assert_eq!(player.board().notes(blank), size.digits());
}

/// Opens everything that opens.
fn tour(player: &mut Player, mut inspect: impl FnMut(&Player, &str)) {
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

fn faults_of(player: &Player) -> Vec<String> {
    let window = player.ctx().content_rect();
    let ink = player.front_ink();
    let controls: Vec<(String, Rect)> =
        player.controls().iter().map(|node| (name_of(node), node.rect())).collect();
    assert!(!ink.is_empty() && !controls.is_empty());
    let holds = |outer: Rect, inner: Rect| outer.expand(SLACK).contains_rect(inner);
    let overlap = |one: Rect, other: Rect| one.intersect(other).size().min_elem() > 2.0 * SLACK;

    let mut faults = Vec::new();
    for (at, (name, rect)) in controls.iter().enumerate() {
        if !holds(window, *rect) {
            faults.push(format!("the control {name:?} leaves the window"));
        }
        for (other, _) in controls[..at].iter().filter(|(_, other)| overlap(*rect, *other)) {
            faults.push(format!("the controls {name:?} and {other:?} overlap"));
        }
        for ink in ink.iter().filter(|ink| overlap(*rect, ink.rect) && !holds(*rect, ink.rect)) {
            faults.push(format!("{:?} crosses the edge of {name:?}", ink.text));
        }
    }
    for (at, one) in ink.iter().enumerate() {
        if one.is_cut_short {
            faults.push(format!("{:?} is cut short", one.text));
        }
        if !holds(one.clip.intersect(window), one.rect) {
            faults.push(format!("{:?} is clipped", one.text));
        }
        for other in ink[..at].iter().filter(|other| overlap(one.rect, other.rect)) {
            faults.push(format!("{:?} and {:?} overlap", one.text, other.text));
        }
    }
    faults
}
