//! Nothing clips or overlaps, on any screen, in either language, at any size of board.

mod faults;
mod reasons;
mod techniques;

use std::collections::BTreeSet;
use std::time::Duration;

use egui::{Key, Modifiers, Vec2, vec2};
use ninefold_game::{
    Chapter, Input, LeaveInput, Making, Settings, ShareInput, Strength, Technique, TimeLimit,
};
use ninefold_grid::Size;
use ninefold_text::Language;
use ninefold_window::FileAnswer;

use self::faults::{faults_of, too_small_for_a_phone};
use crate::player::{Machine, PHONE, Player, SIDEWAYS};

/// Notes the faults of a scene under its name.
trait Inspect: FnMut(&mut Player, &str) {}
impl<F: FnMut(&mut Player, &str)> Inspect for F {}

#[test]
fn everything_fits_at_360_by_640() {
    assert_everything_fits(PHONE, false);
}

#[test]
fn everything_fits_at_640_by_360() {
    assert_everything_fits(SIDEWAYS, false);
}

#[test]
fn everything_fits_at_1366_by_650() {
    assert_everything_fits(vec2(1366.0, 650.0), false);
}

#[test]
fn everything_fits_at_800_by_600() {
    assert_everything_fits(vec2(800.0, 600.0), false);
}

#[test]
fn everything_fits_at_3840_by_2160() {
    assert_everything_fits(vec2(3840.0, 2160.0), false);
}

#[test]
fn everything_fits_with_large_text_at_360_by_640() {
    assert_everything_fits(PHONE, true);
}

#[test]
fn everything_fits_with_large_text_at_800_by_600() {
    assert_everything_fits(vec2(800.0, 600.0), true);
}

#[test]
fn everything_fits_with_large_text_at_1366_by_768() {
    assert_everything_fits(vec2(1366.0, 768.0), true);
}

fn assert_everything_fits(screen: Vec2, large_text: bool) {
    // These settings call for the longest words and the widest clock.
    let settings = Settings {
        making: Making::WithSolver,
        time_limit: TimeLimit::Easy,
        large_text,
        ..Settings::default()
    };
    let mut faults = BTreeSet::new();
    for language in Language::ALL {
        let settings = Settings { solver: Some("dlx".to_owned()), ..settings.clone() };
        let machine = Machine::speaking(language);
        let saves =
            Size::ALL.map(|size| (size, machine.path(&format!("{}.ninefold", size.side()))));
        let inputs = saves.iter().flat_map(|(size, path)| {
            let quick = Settings { size: *size, making: Making::Quickly, ..settings.clone() };
            [Input::Set(quick), LeaveInput::NewGame.into(), ShareInput::SaveAs(path.clone()).into()]
        });
        let inputs: Vec<Input> = inputs.chain([Input::Set(settings.clone())]).collect();
        let mut player = Player::start(machine, screen, inputs);
        let mut inspect = |player: &mut Player, scene: &str| {
            let small =
                if screen.min_elem() < 400.0 { too_small_for_a_phone(player) } else { Vec::new() };
            let found = faults_of(player).into_iter().chain(small);
            faults.extend(found.map(|fault| format!("{language:?}, {scene}: {fault}")));
        };
        for (size, path) in saves.iter().rev() {
            player.open(path);
            write_every_note(&mut player);
            inspect(&mut player, &size.to_string());
            player.type_keys("HHH");
            inspect(&mut player, &format!("a hint at {size}"));
            player.press(Key::Escape);
        }
        tour_of_dialogs(&mut player, &mut inspect);
        tour_of_tools(&mut player, &mut inspect);
        tour_of_lessons(&mut player, &mut inspect);
        tour_of_a_game(&mut player, &mut inspect);
        player.press(Key::Escape);
        tour_of_outside_puzzles(&mut player, &mut inspect);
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

/// Presses each control in turn, and inspects what comes of it.
fn visit(player: &mut Player, inspect: &mut impl Inspect, steps: &[&str]) {
    for step in steps {
        player.activate(step);
        inspect(player, step);
    }
}

fn tour_of_dialogs(player: &mut Player, inspect: &mut impl Inspect) {
    let words = player.session().words();
    for opener in [words.menu(), words.preferences(), words.help()] {
        if !player.sees(opener) && player.sees(words.menu()) {
            player.activate(words.menu());
        }
        if player.sees(opener) {
            visit(player, inspect, &[opener]);
            player.press(Key::Escape);
        }
    }
    player.press_with(Modifiers::COMMAND, Key::S);
    player.answer(FileAnswer::NoDialog);
    inspect(player, "files");
    player.click(words.cancel());

    visit(player, inspect, &[words.more(), words.restart()]);
    player.press(Key::Escape);
    if !player.sees(words.solvers()) {
        player.activate(words.menu());
    }
    visit(player, inspect, &[words.solvers(), words.compare(), words.close()]);
    visit(player, inspect, &[words.race(), words.show_solution(), words.keep_playing()]);
}

fn tour_of_tools(player: &mut Player, inspect: &mut impl Inspect) {
    player.press(Key::Escape);
    for (keys, scene) in [("S", "Highlight"), ("K", "Draw"), ("KM", "a line on trial")] {
        player.type_keys(keys);
        inspect(player, scene);
    }
    player.type_keys("M");
}

fn tour_of_lessons(player: &mut Player, inspect: &mut impl Inspect) {
    let words = player.session().words();
    player.press_with(Modifiers::COMMAND, Key::L);
    inspect(player, words.learn());
    visit(player, inspect, &[words.the_rules()]);
    player.press_with(Modifiers::COMMAND, Key::L);
    player.activate(&words.chapter_name(Chapter::Chains.id()));
    visit(player, inspect, &[&words.technique_name(Technique::XChain), words.practise()]);
    player.press(Key::Escape);
}

fn tour_of_a_game(player: &mut Player, inspect: &mut impl Inspect) {
    let words = player.session().words();
    player.activate(words.more());
    visit(player, inspect, &[words.race_rival(), &words.strength_name(Strength::Club.name())]);
    visit(player, inspect, &[words.hint(), words.hint()]);
    player.press(Key::Escape);
    visit(player, inspect, &[words.pause()]);
    player.activate(words.resume());
    player.wait(Duration::from_mins(6));
    inspect(player, "time up");
    player.activate(words.go_on_untimed());
    player.win();
    inspect(player, "won");
    visit(player, inspect, &[words.review(), words.longest_stall(), words.next_entry()]);

    player.press_with(Modifiers::COMMAND, Key::M);
    inspect(player, words.my_games());
    visit(player, inspect, &[words.finished(), words.dailies(), words.statistics()]);
}

fn tour_of_outside_puzzles(player: &mut Player, inspect: &mut impl Inspect) {
    let words = player.session().words();
    player.paste("1...3..22..3...1\n1...3..2........\n1...3..22..3...9");
    inspect(player, words.the_list());
    visit(player, inspect, &[&words.puzzle_number(2), words.mend_it(), words.clear()]);
    player.paste("14..3..22..3...1");
    inspect(player, "no solution");
    let [large, sparse] = [format!("11{}", ".".repeat(254)), format!("1{}", ".".repeat(80))];
    for puzzle in ["1...3..22..3...1", &large, &sparse] {
        player.paste(puzzle);
        inspect(player, words.replace_draft_title());
        visit(player, inspect, &[words.replace()]);
    }
    let picture = player.picture_file("11..3..22..3...1");
    player.drop_file(&picture);
    visit(
        player,
        inspect,
        &[words.replace(), words.it_is_right(), words.adjust_corners(), words.cancel()],
    );
    player.press_with(Modifiers::COMMAND, Key::P);
    visit(player, inspect, &[words.new_booklet(), words.add_section(), words.export()]);
}
