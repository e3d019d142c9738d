//! Reading in runs takes a short cut, which must give exactly what reading one by one does.

use std::io::{self, Read};

use ninefold_formats::{Entry, Flaw, Reader};
use ninefold_grid::{Digit, Size};
use ninefold_rules::Puzzle;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::support::{FOUR, NINE};

const LINE_ENDS: [&str; 3] = ["\n", "\r\n", "\r"];
/// The size of the reader's buffer, and of the longest line.
const BUFFER: usize = 64 << 10;

type Item = Result<(usize, Result<Puzzle, Flaw>), String>;

fn one_by_one(source: impl Read + Send) -> Vec<Item> {
    let item = |Entry { line, puzzle, .. }| (line, puzzle);
    Reader::new(source).map(|entry| entry.map(item).map_err(|error| error.to_string())).collect()
}

fn in_runs(source: impl Read + Send, most: usize) -> Vec<Item> {
    let (mut reader, mut items) = (Reader::new(source), Vec::new());
    while let Some(run) = reader.next_run(most) {
        match run {
            Ok(run) => {
                assert_eq!(run.lines.len(), run.puzzles.len());
                let length = run.lines.len() + usize::from(run.flaw.is_some());
                assert!((1..=most).contains(&length), "{length} entries, for at most {most}");
                let item =
                    |(index, &line)| Ok((line, Ok(Puzzle::classic(run.puzzles.grid(index)))));
                items.extend(run.lines.iter().enumerate().map(item));
                items.extend(run.flaw.map(|(line, flaw)| Ok((line, Err(flaw)))));
            }
            Err(error) => items.push(Err(error.to_string())),
        }
    }
    items
}

/// Gives the items, so that a test can see that it read what it meant to.
fn read_both_ways(text: &str) -> Vec<Item> {
    let expected = one_by_one(text.as_bytes());
    for most in [1, 2, 3, 16, 1000] {
        assert_eq!(in_runs(text.as_bytes(), most), expected, "in runs of {most}");
    }
    expected
}

/// A source that gives a few bytes at a time, as a pipe may.
struct Trickle<'a>(&'a [u8], usize);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = buffer.len().min(self.1);
        self.0.read(&mut buffer[..length])
    }
}

/// A source that fails once, and then ends.
struct Hiccup(Option<io::Error>);

impl Read for Hiccup {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        self.0.take().map_or(Ok(0), Err)
    }
}

#[test]
fn sizes_and_flaws_keep_their_order_and_their_lines() {
    let flawed = NINE.replace('7', "?");
    let lines = [NINE, NINE, FOUR, FOUR, "", NINE, &NINE[1..], &flawed, "# note", NINE, NINE];
    for end in LINE_ENDS {
        let items = read_both_ways(&lines.join(end));
        let numbers: Vec<_> = items.iter().flatten().map(|&(line, _)| line).collect();
        assert_eq!(numbers, [1, 2, 3, 4, 6, 7, 8, 10, 11]);
    }
}

#[test]
fn blank_boards_are_read_alike() {
    for size in Size::ALL {
        for blank in [".", "0"] {
            read_both_ways(&format!("{NINE}\n{}", (blank.repeat(size.area()) + "\n").repeat(4)));
        }
    }
}

#[test]
fn a_document_or_nothing_is_read_alike() {
    assert_eq!(read_both_ways(&"Title\n1 . . .\n3 . . 2\n2 . . 3\n. . . 1\n\n".repeat(3)).len(), 3);
    assert_eq!(read_both_ways(""), [Err("no puzzle found".into())]);
}

#[test]
fn a_line_that_is_too_long_ends_the_reading_after_the_puzzles_before_it() {
    let puzzles = format!("{NINE}\n").repeat(5);
    let items = read_both_ways(&format!("{puzzles}{}\n{puzzles}", "1".repeat(BUFFER + 1)));
    assert_eq!(items[5..], [Err("line 6: the line is longer than 64 KiB".into())]);
}

#[test]
fn a_failing_source_ends_the_reading_after_the_puzzles_before_it() {
    let puzzles = format!("{NINE}\n").repeat(5);
    let source = || puzzles.as_bytes().chain(Hiccup(Some(io::Error::other("unplugged"))));
    let expected = one_by_one(source());
    assert_eq!(expected[5..], [Err("unplugged".into())]);
    for most in 1..8 {
        assert_eq!(in_runs(source(), most), expected, "in runs of {most}");
    }
}

#[test]
fn the_buffer_may_end_at_any_byte_of_a_line() {
    for end in LINE_ENDS {
        let puzzles = format!("{NINE}{end}").repeat(4);
        for overhang in 0..=NINE.len() + end.len() {
            let padding = "x".repeat(BUFFER - puzzles.len() + overhang - 1 - end.len());
            let text = format!("#{padding}{end}{puzzles}{puzzles}");
            let expected = one_by_one(text.as_bytes());
            assert_eq!(expected.iter().flatten().count(), 8);
            assert_eq!(in_runs(text.as_bytes(), 100), expected, "{overhang} bytes over");
        }
    }
}

/// A few lines of one size, mostly plain, and some with one odd character.
fn stretch() -> impl Strategy<Value = String> {
    prop::sample::select(&Size::ALL[..]).prop_flat_map(|size| {
        let mut symbols = vec!['.', '.', '0'];
        symbols.extend(size.digits().iter().map(Digit::symbol));
        let cells = prop::collection::vec(prop::sample::select(symbols), size.area());
        let odd = prop::sample::select(
            &["", "5", "7", "9", ":", "/", " ", "#", "x", "11", "\n", "。"][..],
        );
        let change = prop::option::weighted(0.25, (0..size.area(), odd));
        let line = (cells, change, prop::sample::select(&LINE_ENDS[..])).prop_map(
            |(cells, change, end)| {
                let mut line = String::from_iter(cells);
                if let Some((index, odd)) = change {
                    line.replace_range(index..=index, odd);
                }
                line + end
            },
        );
        prop::collection::vec(line, 1..8).prop_map(|lines| lines.concat())
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: RngSeed::Fixed(9),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_collection_is_read_alike_in_runs_of_any_length(
        stretches in prop::collection::vec(stretch(), 1..5),
        most in 1..30_usize,
        bytes_at_once in 1..1000_usize,
    ) {
        let text = stretches.concat();
        let expected = one_by_one(text.as_bytes());
        // A line that ends with CR alone never takes the short cut.
        prop_assert_eq!(&one_by_one(text.replace("\r\n", "\r").replace('\n', "\r").as_bytes()), &expected);
        prop_assert_eq!(&in_runs(text.as_bytes(), most), &expected);
        prop_assert_eq!(&in_runs(Trickle(text.as_bytes(), bytes_at_once), most), &expected);
    }
}
