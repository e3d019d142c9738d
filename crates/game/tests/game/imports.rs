//! What comes along with a puzzle from another program.

use std::time::Duration;

use ninefold_formats::{Entry, Progress};
use ninefold_game::{
    Cause, Input, LeaveInput, Notice, Opened, Phase, SceneInput, SceneKind, StudyInput, wording,
};
use ninefold_grid::DigitSet;
use ninefold_rules::Puzzle;

use crate::support::{Disk, PUZZLE, Player, SAVE_V1, SAVE_V2, SOLUTION, digit, seconds};

const BEGUN: &str = "21....2443......";

/// With a note of 3 in the third cell.
fn entry(digits: &str, elapsed: Duration, title: &str) -> Entry {
    let mut notes = vec![DigitSet::EMPTY; 16];
    notes[2] = digit(3).into();
    Entry {
        progress: Some(Progress {
            digits: digits.parse().expect("a puzzle"),
            notes,
            elapsed: Some(elapsed),
        }),
        title: Some(title.to_owned()),
        ..PUZZLE.parse::<Puzzle>().expect("readable").into()
    }
}

fn importing(entry: Entry) -> Player {
    let mut player = Player::new();
    player.ask(LeaveInput::Play("file".into(), Opened::Puzzle(Box::new(entry))));
    player
}

#[test]
fn entries_notes_time_and_title_come_along_and_outlast_the_program() {
    let mut player = importing(entry(BEGUN, seconds(600), "Sunday")).restart();
    assert_eq!([player.typed(), player.digits(), player.notes(1, 3)], [PUZZLE, BEGUN, "3"]);
    assert_eq!(player.elapsed(), seconds(600));
    assert!(player.session.title().starts_with("Sunday · 4 × 4"));
    assert_eq!(player.unfinished()[0].title.as_deref(), Some("Sunday"));
    player.send(SceneInput::Undo);
    assert_eq!([player.digits(), player.notes(1, 3)], [PUZZLE, ""]);
    player.send(LeaveInput::Restart);
    player.send(Input::Confirm);
    assert_eq!((player.session.game().title(), player.elapsed()), (Some("Sunday"), seconds(0)));
}

#[test]
fn the_review_judges_neither_the_entries_nor_the_time_that_came_along() {
    for digits in [BEGUN, PUZZLE] {
        let mut player = importing(entry(digits, seconds(600), ""));
        player.think(20);
        player.win();
        assert!(player.session.game().particulars().is_repeat);
        player.ask(StudyInput::Review(None));
        let SceneKind::Review(review) = player.session.scene() else { panic!("no review") };
        let analysis = review.analysis().unwrap();
        assert_eq!(analysis.entries.len(), if digits == BEGUN { 11 } else { 12 });
        let stalls = analysis.stalls.iter().map(|stall| (stall.start, stall.length));
        assert_eq!(Vec::from_iter(stalls), [(seconds(600), seconds(20))]);
    }
}

#[test]
fn a_puzzle_that_was_finished_elsewhere_is_played_afresh() {
    let player = importing(entry(SOLUTION, seconds(600), ""));
    assert_eq!((player.digits().as_str(), player.elapsed()), (PUZZLE, seconds(0)));
    assert_eq!(
        (player.session.game().phase(), player.session.game().title()),
        (Phase::Playing, None)
    );
}

#[test]
fn an_absurd_time_is_cut_to_a_year() {
    let mut player = importing(entry(BEGUN, Duration::MAX, "")).restart();
    player.think(1);
    assert_eq!(player.elapsed(), seconds(365 * 24 * 3600 + 1));
}

#[test]
fn any_title_is_one_short_line_of_text_wherever_it_comes_from() {
    let long = "数".repeat(100_000);
    let cut = format!("{}…", "数".repeat(119));
    let markup = "<b>{ $size }</b> \"\\ &";
    for (title, kept) in [("a\r\nb\0\u{1b}\tc\u{2028}", "a b c"), (markup, markup), (&long, &cut)] {
        let entry = entry(BEGUN, seconds(1), title);
        let save = SAVE_V2.replace("\"Sunday\"", &serde_json::to_string(title).unwrap());
        let edited = Player::on(&Disk::with("games/edited.ninefold", save));
        for mut player in [importing(entry.clone()), importing(entry.clone()).restart(), edited] {
            assert_eq!(player.session.game().title(), Some(kept));
            let header = player.session.title();
            assert!(header.chars().take(5).eq(kept.chars().take(5)) && header.chars().count() < 70);
            assert_eq!(player.unfinished()[0].title.as_deref(), Some(kept));
            player.send(LeaveInput::Play(
                "list".into(),
                Opened::Collection(vec![entry.clone(); 2], Vec::new()),
            ));
            let (list, words) = (player.session.collection().unwrap(), player.session.words());
            assert_eq!(wording::listed_puzzle(list, 0, words)[0], format!("#1 · {kept}"));
        }
    }
}

#[test]
fn paste_drop_and_open_read_alike() {
    let outcome = |text: &str, way: fn(std::path::PathBuf, &str) -> Input| {
        let mut player = Player::new();
        let path = player.disk.outside("any name.png");
        std::fs::write(&path, text).unwrap();
        player.ask(way(path, text));
        let cause = player.session.prompt().map(|_| match player.notice() {
            Notice::CannotOpen(_, cause) | Notice::Improper(_, cause, _) => cause,
            other => panic!("{other:?}"),
        });
        (player.digits(), player.session.collection().map(|it| it.entries().len()), cause)
    };
    let cases = [
        ("1...\r\n3..2\r\n2..3\r\n...1", "1...3..22..3...1", None, None),
        (":0000:x:+2+1....2443......::", BEGUN, None, None),
        (SAVE_V1, "36.....2..355..1....3..423..4.....1.", None, None),
        (&format!("{PUZZLE}\n{PUZZLE}"), PUZZLE, Some(2), None),
        ("1...............", PUZZLE, None, Some(Cause::SeveralSolutions)),
        ("", PUZZLE, None, Some(Cause::NoPuzzle)),
    ];
    for (text, digits, count, cause) in cases {
        let expected = (digits.to_owned(), count, cause);
        assert_eq!(outcome(text, |path, _| LeaveInput::Open(path).into()), expected);
        assert_eq!(outcome(text, |path, _| Input::dropped(path)), expected);
        assert_eq!(outcome(text, |_, text| LeaveInput::Paste(text.to_owned()).into()), expected);
    }
}
