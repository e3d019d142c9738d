//! Whatever is written reads back, with all that its format keeps.

use std::time::Duration;

use ninefold_formats::write::{Format, Record, Writer, one_line};
use ninefold_formats::{Entry, Progress, Reader};
use ninefold_grid::{Cell, ClassicRules, Digit, DigitSet, Grid, Size};
use ninefold_rules::Puzzle;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

const FORMATS: [Format; 8] = [
    Format::Line,
    Format::Grid,
    Format::PencilMarks,
    Format::Sdk,
    Format::Sdm,
    Format::OpenSudoku,
    Format::Csv,
    Format::SudokuWiki,
];

/// Text that means something to one format or another.
const AWKWARD: [&str; 20] = [
    "Monday",
    "周末",
    "é",
    " ",
    "\n",
    "\r",
    "\t",
    "\0",
    "\"",
    "'",
    ",",
    ";",
    "<b>",
    "&amp;",
    "=",
    "#",
    "[State]",
    "007",
    "123456789",
    "|",
];

#[derive(Clone, Debug)]
struct Game {
    givens: Grid,
    progress: Option<Progress>,
    title: Option<String>,
}

/// A solved grid, with its digits turned by `shift`.
fn solution(size: Size, shift: usize, cell: Cell) -> Option<Digit> {
    let (row, column) = size.row_and_column(cell);
    let start = row % size.box_rows() * size.box_columns() + row / size.box_rows();
    size.digit(((start + column + shift) % size.side() + 1) as u8)
}

fn games(size: Size) -> impl Strategy<Value = Game> {
    let cells = prop::collection::vec((0..10_u8, any::<u32>()), size.area());
    let title = prop::option::of(prop::collection::vec(select(&AWKWARD[..]), 0..6));
    let elapsed = prop::option::of((1..9_999_999_u64).prop_map(Duration::from_millis));
    (cells, 0..size.side(), 0..=10_u8, title, elapsed).prop_map(
        move |(cells, shift, density, title, elapsed)| {
            let filled = |density: u8| {
                let is_filled = |cell: Cell| cells[cell.index()].0 < density;
                Grid::from_fn(size, |cell| solution(size, shift, cell).filter(|_| is_filled(cell)))
            };
            let (givens, digits) = (filled(density), filled(density + 2));
            // With no given in brackets, a pencil-mark grid cannot show that its digits are not.
            let elapsed = elapsed.filter(|_| givens.filled().next().is_some());
            let notes = size.cells().zip(&cells).map(|(cell, &(_, bits))| match digits[cell] {
                None if bits >> 31 == 0 => DigitSet::from_bits(bits & size.digits().bits()),
                _ => DigitSet::EMPTY,
            });
            let notes = notes.collect();
            let progress =
                elapsed.map(|elapsed| Progress { digits, notes, elapsed: Some(elapsed) });
            Game { givens, progress, title: title.map(|parts| parts.concat()) }
        },
    )
}

fn collections() -> impl Strategy<Value = Vec<Game>> {
    // More formats take a 9×9 than any other size.
    let sizes = prop_oneof![Just(Size::NINE), select(&Size::ALL[..])];
    let has_no_answer = |games: &Vec<Game>| {
        let givens = || games.iter().map(|game| &game.givens);
        !givens().any(|grid| givens().any(|other| grid != other && grid.solves(other)))
    };
    let alike = sizes.clone().prop_flat_map(|size| prop::collection::vec(games(size), 1..4));
    let mixed = prop::collection::vec(sizes.prop_flat_map(games), 2..5);
    prop_oneof![alike, mixed]
        .prop_filter("the solution of a puzzle is not read as another", has_no_answer)
}

fn written(format: Format, games: &[Game]) -> String {
    let (mut text, mut writer) = (String::new(), Writer::new(format));
    for Game { givens, progress, title } in games {
        let (progress, title) = (progress.as_ref(), title.as_deref());
        let puzzle = &Puzzle::classic(givens.clone());
        let record = Record { puzzle, rules: None, progress, title, level: Some("easy") };
        writer.write(&mut text, &record).expect("a size that fits");
    }
    writer.finish(&mut text);
    text
}

fn assert_progress_is_kept(
    format: Format,
    wrote: &Progress,
    givens: &Grid,
    read: Option<&Progress>,
) {
    for cell in givens.size().cells() {
        let noted = wrote.notes[cell.index()];
        let digit = read.map_or(givens[cell], |read| read.digits[cell]);
        let notes = read.map_or(DigitSet::EMPTY, |read| read.notes[cell.index()]);
        match format {
            Format::Sdk | Format::OpenSudoku => {
                assert_eq!((digit, notes), (wrote.digits[cell], noted))
            }
            // These two fill in the candidates of a blank with no notes.
            Format::SudokuWiki => {
                assert_eq!(digit, wrote.digits[cell]);
                assert!(noted.is_empty() || notes == noted);
            }
            // An entry and a last candidate look the same.
            Format::PencilMarks => {
                let shown = wrote.digits[cell].map_or(noted, DigitSet::from);
                assert!(shown.is_empty() || digit.map_or(notes, DigitSet::from) == shown);
            }
            _ => assert_eq!(read, None),
        }
    }
    if format == Format::OpenSudoku {
        assert_eq!(read.and_then(|read| read.elapsed), wrote.elapsed);
    }
}

fn keeps_title(format: Format, title: &str) -> bool {
    // A table may have any columns, so the reader takes only words for a title.
    let is_words = title.starts_with(['M', '周']) && !title.contains([';', '#']);
    matches!(format, Format::Sdk | Format::OpenSudoku) || format == Format::Csv && is_words
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 400,
        rng_seed: RngSeed::Fixed(9),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_format_reads_back(games in collections()) {
        for format in FORMATS {
            let mut games = games.clone();
            games.retain(|game| format.misfit(&Puzzle::classic(game.givens.clone())).is_none());
            // With no given marked as one, a reader takes every lone digit for a given.
            let has_no_given = |game: &Game| game.givens.filled().next().is_none();
            if games.is_empty() || format == Format::PencilMarks && games.iter().any(has_no_given) {
                continue;
            }
            let text = written(format, &games);
            let entries: Vec<Entry> = Reader::new(text.as_bytes()).collect::<Result<_, _>>()?;
            prop_assert_eq!(entries.len(), games.len(), "{}", text);
            for (game, entry) in games.iter().zip(entries) {
                prop_assert_eq!(entry.puzzle.as_ref(), Ok(&Puzzle::classic(game.givens.clone())), "{}", text);
                if let Some(progress) = &game.progress {
                    assert_progress_is_kept(format, progress, &game.givens, entry.progress.as_ref());
                }
                let title = game.title.as_deref().and_then(one_line);
                if title.as_deref().is_some_and(|title| keeps_title(format, title)) {
                    prop_assert_eq!(entry.title, title, "{}", text);
                }
            }
        }
    }
}
