//! Pictures and booklets. The text formats are tested where they are written.

use std::io::Cursor;

use ninefold_formats::write::Unfit;
use ninefold_game::export::{Binder, Export, Exported, PrintLayout, Printable, export};
use ninefold_game::{Action, Cause, Game};
use ninefold_grid::{Digit, Grid, Size};
use ninefold_rules::Puzzle;
use ninefold_solve::{Unfinished, Watch};
use ninefold_text::{Language, Symbols};

use crate::support::{PUZZLE, at, digit, seconds};

fn puzzle() -> Exported {
    PUZZLE.parse::<Puzzle>().expect("a puzzle").into()
}

fn exported(kind: Export, puzzles: &[Exported], symbols: Symbols) -> Result<Vec<u8>, Cause> {
    export(kind, puzzles, Language::English.words(), symbols)
}

/// The content of each text element, as it is written.
fn svg_texts(puzzles: &[Exported], symbols: Symbols) -> Vec<String> {
    let svg = exported(Export::Svg, puzzles, symbols).expect("a picture");
    let content = |line: &str| Some(line.strip_suffix("</text>")?.split_once('>')?.1.to_owned());
    String::from_utf8(svg).expect("UTF-8").lines().filter_map(content).collect()
}

/// The width of a PNG, and whether each pixel is dark.
fn pixels(puzzle: Exported, symbols: Symbols) -> (usize, Vec<bool>) {
    let file = exported(Export::Png, &[puzzle], symbols).expect("a picture");
    let mut reader = png::Decoder::new(Cursor::new(file)).read_info().expect("a PNG");
    let mut bytes = vec![0; reader.output_buffer_size().expect("a size")];
    let frame = reader.next_frame(&mut bytes).expect("pixels");
    let pixels = bytes.chunks(frame.color_type.samples());
    (frame.width as usize, pixels.map(|pixel| pixel[1] < 160).collect())
}

#[test]
fn a_game_leaves_with_its_entries_and_its_time() {
    let mut game = Game::new(puzzle().puzzle, None, at(0));
    game.apply(Action::enter(Size::FOUR.cell(0, 0).unwrap(), digit(2)), at(5));
    let Exported { puzzle: givens, progress, .. } = Exported::of_game(&game, at(8));
    let progress = progress.unwrap();
    assert_eq!(givens.to_string(), PUZZLE);
    assert_eq!(progress.digits.to_string(), PUZZLE.replacen('.', "2", 1));
    assert_eq!(progress.elapsed, Some(seconds(8)));
}

#[test]
fn a_form_refuses_just_the_sizes_that_it_says() {
    for kind in Export::OFFERED.into_iter().filter(|kind| kind.is_text()) {
        for size in Size::ALL {
            let empty = Puzzle::classic(Grid::empty(size));
            let refusal = exported(kind, &[empty.clone().into()], Symbols::Letters).err();
            assert_eq!(refusal, (!kind.takes(&empty)).then_some(Cause::Unfit(Unfit::Size(size))));
        }
    }
}

#[test]
fn a_picture_numbers_several_puzzles_and_refuses_too_many_or_none() {
    let texts = svg_texts(&[puzzle(), puzzle()], Symbols::Letters);
    assert_eq!(texts, ["1", "2", "4", "4", "3", "2", "2", "4", "4", "3"]);
    let refusal = |count| exported(Export::Svg, &vec![puzzle(); count], Symbols::Letters).err();
    assert_eq!(refusal(0), Some(Cause::NoPuzzle));
    assert_eq!(refusal(12), None);
    assert_eq!(refusal(13), Some(Cause::TooManyForAPicture(12)));
}

#[test]
fn a_title_stays_text_in_an_svg_and_a_long_one_is_seen_to_be_cut() {
    let shown = |title: &str| {
        svg_texts(&[Exported { title: Some(title.to_owned()), ..puzzle() }], Symbols::Letters)
            .remove(0)
    };
    assert_eq!(shown("</text><a>\0&\n答案"), "&lt;/text&gt;&lt;a&gt; &amp; 答案");
    let long = shown(&"Sudoku ".repeat(10_000));
    assert!(long.starts_with("Sudoku Sudoku") && long.ends_with('…') && long.len() < 100, "{long}");
}

#[test]
fn a_character_that_no_font_has_leaves_a_mark() {
    let ink = |title: &str| {
        let titled = Exported { title: Some(title.to_owned()), ..puzzle() };
        pixels(titled, Symbols::Letters).1
    };
    // Unicode has promised never to give this code a character.
    assert!(ink("a\u{FDD0}") == ink("a[U+FDD0]"));
}

#[test]
fn digits_follow_the_players_symbols_where_there_are_enough() {
    let mut large = Grid::empty(Size::SIXTEEN);
    large[Size::SIXTEEN.cell(0, 0).unwrap()] = Some(digit(16));
    large[Size::SIXTEEN.cell(0, 1).unwrap()] = Some(digit(1));
    let large = [Exported::from(Puzzle::classic(large))];
    assert_eq!(svg_texts(&large, Symbols::Letters), ["G", "1"]);
    assert_eq!(svg_texts(&large, Symbols::Numbers), ["16", "1"]);
    assert_eq!(svg_texts(&large, Symbols::Shapes), ["G", "1"]);
    assert_eq!(svg_texts(&[puzzle()], Symbols::Shapes), [""; 0]);
}

#[test]
fn every_digit_is_centred_in_its_cell() {
    const MARGIN: usize = 48;
    const CLEAR_OF_LINES: usize = 4;
    for (size, symbols) in [
        (Size::SIX, Symbols::Shapes),
        (Size::SIXTEEN, Symbols::Letters),
        (Size::TWELVE, Symbols::Numbers),
    ] {
        let first_row = Grid::from_fn(size, |cell| size.digit((cell.index() + 1).try_into().ok()?));
        let (width, is_dark) = pixels(Puzzle::classic(first_row).into(), symbols);
        let side = (width - 2 * MARGIN) / size.side();
        for column in size.digits().iter().map(Digit::index) {
            let inside = || CLEAR_OF_LINES..side - CLEAR_OF_LINES;
            let is_inked = |x, y| is_dark[(MARGIN + y) * width + MARGIN + column * side + x];
            let across: Vec<_> = inside().filter(|&x| inside().any(|y| is_inked(x, y))).collect();
            let down: Vec<_> = inside().filter(|&y| inside().any(|x| is_inked(x, y))).collect();
            for inked in [across, down] {
                let (before, after) = (inked[0], side - 1 - inked[inked.len() - 1]);
                assert!(before.abs_diff(after) <= 2, "{size}, {column}: {before} and {after}");
            }
        }
    }
}

#[test]
fn a_booklet_reports_its_progress_and_can_be_cancelled() {
    let (words, watch) = (Language::English.words(), Watch::default());
    let puzzles = [puzzle(), Puzzle::classic(Grid::empty(Size::SIX)).into()]
        .map(|it| Printable::of(it, &watch).unwrap());
    let layout = PrintLayout::default();
    let print = || Binder::new([&puzzles[..]], &layout, words, Symbols::Letters).print(&watch);
    let pdf = print().unwrap().puzzles;
    assert!(pdf.starts_with(b"%PDF-") && pdf.ends_with(b"%%EOF"));
    assert_eq!(watch.progress(), 1.0);
    watch.cancel();
    assert_eq!(print(), Err(Unfinished::Cancelled));
}
