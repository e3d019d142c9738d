//! A file of many puzzles, as a list.

use egui::{Event, Key, Vec2};
use ninefold_game::{LeaveInput, Opened};
use ninefold_rules::Puzzle;
use ninefold_text::Language;

use crate::player::{DESKTOP, Machine, Player};

const PUZZLE: &str = "1...3..22..3...1";

fn rows(player: &Player) -> Vec<String> {
    player.names().into_iter().filter(|name| name.starts_with('#')).collect()
}

fn with_list() -> Player {
    let mut player = Player::new();
    let path = player.machine.path("week.txt");
    let lines = ["......2443......", "11..............", "1...3..22..3...9", PUZZLE];
    std::fs::write(&path, lines.join("\n")).expect("a working disk");
    player.drop_file(&path);
    player
}

#[test]
fn the_list_tells_levels_and_faults_and_is_narrowed_by_level() {
    let mut player = with_list();
    assert!(player.sees("4 puzzles") && player.description("#1").contains("rating"));
    assert!(player.description("#2").ends_with("No solution") && !player.is_enabled("#3"));
    player.click("Level");
    player.click("Master");
    assert!(rows(&player).is_empty() && player.sees("0 of 4 puzzles"));
}

#[test]
fn a_win_leads_back_to_the_list_only_if_the_puzzle_came_from_it() {
    let mut player = with_list();
    player.click("#2");
    player.click("OK");
    player.click("#4");
    assert!(player.sees_part("week #4") && player.cell((2, 1)) == "3, given");
    player.win();
    player.click("The list");
    assert_eq!(rows(&player), ["#1", "#2", "#3", "#4"]);
    player.press(Key::Escape);
    player.paste("......2443......");
    player.win();
    assert!(!player.sees("The list") && player.is_enabled("New game"));
}

#[test]
fn of_a_hundred_thousand_puzzles_only_the_rows_in_sight_are_made() {
    let entries = vec![PUZZLE.parse::<Puzzle>().unwrap().into(); 100_000];
    let machine = Machine::speaking(Language::English);
    machine.hold_work();
    let open = LeaveInput::Play("many.txt".into(), Opened::Collection(entries, Vec::new()));
    let mut player = Player::start(machine, DESKTOP, [open.into()]);
    assert!(player.sees_part("Rated 0 of") && rows(&player).len() < 12);
    player.scroll(player.control("#1").rect().center(), Vec2::DOWN * 1e7);
    assert!(player.sees("#100000") && rows(&player).len() < 12, "{:?}", rows(&player));

    player.click("Number or title");
    player.type_keys("777");
    player.send([Event::Paste("77".to_owned())]);
    player.press(Key::Enter);
    assert_eq!((rows(&player)[0].as_str(), player.session().prompt()), ("#77777", None));
}

#[test]
fn each_search_starts_at_the_top_and_leaves_nothing_behind() {
    let entries = vec![PUZZLE.parse::<Puzzle>().unwrap().into(); 2_000];
    let machine = Machine::speaking(Language::English);
    machine.hold_work();
    let open = LeaveInput::Play("many.txt".into(), Opened::Collection(entries, Vec::new()));
    let mut player = Player::start(machine, DESKTOP, [open.into()]);
    player.click("Number or title");
    let kept = ["1", "2", "3"].map(|digit| {
        player.scroll(player.ctx().content_rect().center(), Vec2::DOWN * 1e6);
        assert!(player.sees("#2000"));
        player.type_keys(digit);
        assert_eq!(rows(&player)[0], format!("#{digit}"));
        player.press(Key::Backspace);
        player.ctx().data(egui::util::IdTypeMap::len)
    });
    assert_eq!(kept, [kept[0]; 3]);
}

#[test]
fn a_hostile_title_stays_one_line_in_the_list_the_header_and_my_games() {
    let title = Some(format!("<b>one\r\ntwo\u{1b}</b> {}", "long ".repeat(20_000)));
    let Opened::Puzzle(mut entry) = PUZZLE.parse::<Puzzle>().unwrap().into() else { panic!() };
    entry.title = title;
    let open = LeaveInput::Play("odd.txt".into(), Opened::Collection(vec![*entry; 2], Vec::new()));
    let mut player = Player::start(Machine::speaking(Language::English), DESKTOP, [open.into()]);
    let assert_is_tame = |player: &Player| {
        let mut ink = player.front_ink();
        ink.retain(|ink| ink.text.contains("<b>one two </b>"));
        assert!(!ink.is_empty());
        assert!(ink.iter().all(|it| it.rect.height() < 24.0 && it.clip.contains_rect(it.rect)));
    };
    assert_is_tame(&player);
    player.click(&rows(&player)[0]);
    assert_is_tame(&player);
    player.write((1, 2), "2");
    player.click("My games");
    assert_is_tame(&player);
}
