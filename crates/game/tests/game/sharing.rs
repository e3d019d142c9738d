//! Exporting and printing what is on the board.

use std::fs;

use ninefold_game::export::{
    Answers, Binder, Export, ExportOptions, Exported, PerPage, PrintLayout, PrintOptions,
    Printable, Section, export,
};
use ninefold_game::{
    Cause, Input, Level, Mode, Notice, PenInput, Prompt, Replay, SceneInput, ShareInput,
    StudyInput, WaitKind,
};
use ninefold_grid::Size;
use ninefold_rules::Puzzle;
use ninefold_solve::Watch;

use crate::support::{PUZZLE, Player, SAVE_V1, digit, of_level};

const LINE: ExportOptions = ExportOptions { kind: Export::Line, with_progress: false };

fn copied(player: &mut Player, kind: Export) -> Vec<u8> {
    player.ask(ShareInput::Copy(ExportOptions { kind, with_progress: true }));
    player.session.take_copied().expect("a size that fits").1
}

fn begun() -> Player {
    let mut player = Player::playing(of_level(Size::NINE, Level::Easy, 1));
    player.make_a_move(1);
    let blanks: Vec<_> = player.session.board().digits().blanks().collect();
    for (cell, mode) in blanks.into_iter().zip([Mode::Corner, Mode::Centre]) {
        player.send(PenInput::Select(Some(cell)));
        player.send(PenInput::WriteAs(mode, digit(2)));
    }
    player.think(7);
    player
}

fn printed(player: &mut Player, options: PrintOptions) -> Vec<u8> {
    let path = player.disk.outside("out.pdf");
    player.ask(ShareInput::Print(options, path.clone()));
    assert_eq!(player.session.last_written().map(|(path, _)| path), Some(&path));
    fs::read(path).expect("a PDF")
}

/// New 4×4 puzzles, one to a page.
fn sheets(sections: &[(Level, usize)], answers: Answers) -> PrintOptions {
    let section = |&(level, count): &_| Section { size: Size::FOUR, level, count };
    PrintOptions {
        sections: sections.iter().map(section).collect(),
        layout: PrintLayout { per_page: PerPage::One, answers, ..PrintLayout::default() },
        ..PrintOptions::default()
    }
}

fn has_pages(pdf: &[u8], count: usize) -> bool {
    String::from_utf8_lossy(pdf).contains(&format!("/Count {count}\n"))
}

#[test]
fn every_kind_is_written_with_or_without_the_entries_and_both_kinds_of_note() {
    let mut player = begun();
    let played = Exported::of_game(player.session.game(), player.session.now());
    let (words, symbols) = (player.session.words(), player.session.symbols());
    let path = player.disk.outside("out");
    // A PNG is slow to draw, and shows what the SVG does.
    let kinds = Export::OFFERED.into_iter().filter(|kind| kind.is_text());
    for (kind, with_progress) in kinds.flat_map(|it| [(it, false), (it, true)]) {
        let mut expected = played.clone();
        expected.progress.take_if(|_| !with_progress);
        player.ask(ShareInput::Export(ExportOptions { kind, with_progress }, path.clone()));
        let is_right = fs::read(&path).ok() == export(kind, &[expected], words, symbols).ok();
        assert!(is_right, "{kind:?} {with_progress}");
    }
}

#[test]
fn a_hint_on_show_adds_nothing_to_the_notes() {
    let mut player = Player::playing(of_level(Size::NINE, Level::Hard, 1));
    while player.session.picture().candidates.is_none() {
        player.send(SceneInput::ApplyHint);
        player.see_whole_hint();
    }
    let during = copied(&mut player, Export::OpenSudoku);
    player.send(Input::CloseTalk);
    assert_eq!(during, copied(&mut player, Export::OpenSudoku));
}

#[test]
fn the_editor_and_the_review_export_the_board_on_show() {
    let mut player = Player::editing(Size::FOUR);
    player.type_keys("11");
    assert_eq!(copied(&mut player, Export::Line), b"11..............\n");

    let mut player = begun();
    let unplayed = copied(&mut Player::playing(player.typed()), Export::Svg);
    player.win();
    player.ask(StudyInput::Review(None));
    player.send(SceneInput::Replay(Replay::End));
    assert!(copied(&mut player, Export::Svg) != unplayed);
    player.send(SceneInput::Replay(Replay::Start));
    assert!(copied(&mut player, Export::Svg) == unplayed);
}

#[test]
fn a_picture_is_drawn_in_the_background() {
    let mut player = Player::new();
    player.send(ShareInput::Copy(ExportOptions { kind: Export::Png, ..LINE }));
    assert!(player.session.is_waiting() && player.session.take_copied().is_none());
    player.finish_work();
    assert!(player.session.take_copied().is_some_and(|(_, png)| png.starts_with(b"\x89PNG")));
}

#[test]
fn a_format_that_cannot_hold_the_size_says_so_and_writes_nothing() {
    let mut player = Player::new();
    let path = player.disk.outside("link.txt");
    player
        .send(ShareInput::Export(ExportOptions { kind: Export::SudokuWiki, ..LINE }, path.clone()));
    assert!(matches!(player.notice(), Notice::CannotExport(_, Cause::Unfit(_))) && !path.exists());
}

#[test]
fn this_puzzle_is_printed_without_the_entries() {
    let (mut player, layout, watch) = (begun(), PrintLayout::default(), Watch::default());
    let puzzle = Exported::from(player.typed().parse::<Puzzle>().unwrap());
    let puzzles = [Printable::of(puzzle, &watch).unwrap()];
    let (words, symbols) = (player.session.words(), player.session.symbols());
    let clean = Binder::new([&puzzles[..]], &layout, words, symbols).print(&watch).unwrap();
    assert!(printed(&mut player, PrintOptions::default()) == clean.puzzles);
}

#[test]
fn worksheets_have_as_many_new_puzzles_as_their_sections_ask_for() {
    let booklets = [Level::Beginner, Level::Easy].map(|level| {
        let mut player = Player::new();
        let pdf =
            printed(&mut player, sheets(&[(Level::Beginner, 1), (level, 2)], Answers::LeftOut));
        assert!(has_pages(&pdf, 3));
        assert_eq!(player.digits(), PUZZLE);
        pdf
    });
    assert!(booklets[0] != booklets[1]);
}

#[test]
fn answers_that_go_apart_get_a_file_of_their_own_and_replace_none() {
    let mut player = Player::new();
    let named =
        |suffix| player.disk.outside(&(player.session.words().answers_file("out") + suffix));
    let [taken, free] = [".pdf", "-2.pdf"].map(named);
    fs::write(&taken, "last week's").unwrap();
    assert!(has_pages(&printed(&mut player, sheets(&[(Level::Easy, 2)], Answers::Apart)), 2));
    assert_eq!(fs::read(taken).unwrap(), b"last week's");
    assert!(has_pages(&fs::read(free).unwrap(), 1));
    assert!(has_pages(&printed(&mut player, sheets(&[(Level::Easy, 2)], Answers::AtBack)), 3));
}

#[test]
fn the_preview_keeps_its_puzzles_until_they_are_printed() {
    let (mut player, options) = (Player::new(), sheets(&[(Level::Easy, 2)], Answers::LeftOut));
    let page = |player: &mut Player, page| {
        player.ask(ShareInput::Preview(options.clone(), page));
        player.session.preview().unwrap().pixels.clone()
    };
    let first = page(&mut player, 0);
    assert!(page(&mut player, 1) != first && page(&mut player, 0) == first);
    printed(&mut player, options.clone());
    assert!(page(&mut player, 0) != first);
}

#[test]
fn the_preview_names_only_the_characters_that_no_font_has() {
    let (mut player, mut options) = (Player::new(), PrintOptions::default());
    options.layout.title = "三年级二班 \u{FDD0}".to_owned();
    player.ask(ShareInput::Preview(options, 0));
    assert_eq!(player.session.preview().unwrap().missing, "\u{FDD0}");
}

#[test]
fn each_further_section_is_a_step_harder_until_there_is_none() {
    let first = Section { size: Size::FOUR, level: Level::Beginner, count: 4 };
    let set = std::iter::successors(Some(first), |it| Some(it.next())).take(7);
    let set: Vec<_> = set.map(|it| (it.size.side(), it.level.name())).collect();
    let rising = [
        (4, "beginner"),
        (4, "easy"),
        (6, "beginner"),
        (6, "easy"),
        (9, "beginner"),
        (9, "easy"),
        (9, "medium"),
    ];
    assert_eq!(set, rising);
    let last = Section { size: Size::NINE, level: Level::hardest_at(Size::NINE), ..first };
    assert_eq!(last.next(), last);
}

#[test]
fn a_cancelled_booklet_writes_nothing() {
    let mut player = Player::new();
    let path = player.disk.outside("out.pdf");
    player.send(ShareInput::Print(sheets(&[(Level::Easy, 48)], Answers::AtBack), path.clone()));
    player.think(1);
    assert_eq!(player.session.prompt(), Some(Prompt::Waiting(WaitKind::Printing, 0.0)));
    player.ask(Input::Dismiss);
    assert!(player.session.prompt().is_none() && !path.exists());
}

fn ways_out(path: std::path::PathBuf) -> [Input; 2] {
    [
        ShareInput::Export(LINE, path.clone()).into(),
        ShareInput::Print(PrintOptions::default(), path).into(),
    ]
}

#[test]
fn a_file_that_cannot_be_written_is_named_with_the_cause() {
    let mut player = Player::new();
    for input in ways_out(player.disk.outside("nowhere").join("out.pdf")) {
        player.ask(input);
        let text = player.notice().text(player.session.words());
        assert!(text.contains("out.pdf cannot be written") && text.contains("no such"), "{text}");
    }
    let path = player.disk.outside("kept.pdf");
    fs::write(&path, "old").unwrap();
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    for input in ways_out(path.clone()) {
        player.ask(input);
        assert!(player.notice().text(player.session.words()).contains("read-only"));
    }
    assert_eq!(fs::read(path).unwrap(), b"old");
    assert_eq!(player.session.last_written(), None);
}

#[test]
fn a_saved_game_is_never_replaced_whatever_its_name() {
    let mut player = Player::new();
    for (name, content) in [("a.ninefold", SAVE_V1), ("b.txt", SAVE_V1), ("c.ninefold", "\0\0")] {
        let path = player.disk.outside(name);
        fs::write(&path, content).unwrap();
        for input in ways_out(path.clone()) {
            player.ask(input);
            assert_eq!(player.notice(), Notice::CannotExport(path.clone(), Cause::HoldsSave));
            assert_eq!(fs::read_to_string(&path).unwrap(), content);
        }
    }
}

#[test]
fn a_picture_that_is_lost_is_not_blamed_on_a_solver() {
    let mut player = Player::new();
    player.send(ShareInput::Copy(ExportOptions { kind: Export::Png, ..LINE }));
    drop(player.work.take());
    player.think(1);
    assert_eq!(player.notice(), Notice::WorkLost);
}
