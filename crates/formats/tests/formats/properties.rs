//! What holds for any grid, and for any damage.

use ninefold_formats::{Drawing, Reader};
use ninefold_grid::{Grid, Size};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::positions::{MARKS, SDK};
use crate::programs::{GNOME, SOLO, ksudoku, open_sudoku};
use crate::support::{NINE, read, rows};

fn grids() -> impl Strategy<Value = Grid> {
    select(&Size::ALL[..]).prop_flat_map(|size| {
        prop::collection::vec(0..size.side() as u8 * 2, size.area()).prop_map(move |mut values| {
            // With low digits alone, an 8×8 grid is four 4×4 puzzles.
            values[0] = size.side() as u8;
            Grid::from_fn(size, |cell| size.digit(values[cell.index()]))
        })
    })
}

fn samples() -> Vec<String> {
    vec![
        MARKS.to_owned(),
        SDK.to_owned(),
        GNOME.to_owned(),
        SOLO.to_owned(),
        ksudoku("<graph order='4' type='sudoku'/>"),
        open_sudoku(2, "18|", "0"),
        format!("|{}|", rows(NINE, " ", "|").join("|\n|")),
        format!("grid = [[{}]]", rows(NINE, "0", ", ").join("],\n[")),
        format!("<table><tr><td>{}</table>", rows(NINE, "", "<td>").join("<tr><td>")),
        format!("https://www.sudokuwiki.org/sudoku.htm?bd=S9B{}\n3x3:zzzc", "0f".repeat(81)),
    ]
}

/// What stands before a row, between its cells, and after it.
const ROW_STYLES: [[&str; 3]; 9] = [
    ["", "", ""],
    ["  ", " ", " "],
    ["", ",", ""],
    ["", ";", ""],
    ["", "\t", ""],
    ["| ", " | ", " |"],
    ["[", ", ", "],"],
    ["\"", "\",\"", "\""],
    ["", "，", ""],
];

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(9), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_line_or_a_drawing_reads_back(grid in grids()) {
        prop_assert_eq!(read(grid.to_string()), [grid.to_string()]);
        prop_assert_eq!(read(Drawing(&grid).to_string()), [grid.to_string()]);
    }

    #[test]
    fn any_usual_spelling_reads_like_the_clean_one(
        grid in grids(),
        blank in select(&[".", "0", "_", "*", "x", "?", "□", "○", "０"][..]),
        [before, between, after] in select(&ROW_STYLES[..]),
        title in select(&["", "Sunday 12 May\n", "第 3 题\n\n", "# 2024\n"][..]),
        line_end in select(&["\n", "\r\n", "\n\n"][..]),
        is_lower_case in any::<bool>(),
    ) {
        let clean = grid.to_string();
        let spelled = if is_lower_case { clean.to_lowercase() } else { clean.clone() };
        let line = |row: String| [before, &row, after, line_end].concat();
        let body: String = rows(&spelled, blank, between).into_iter().map(line).collect();
        prop_assert_eq!(read(format!("{title}{body}")), [clean], "{}", body);
    }

    #[test]
    fn no_puzzle_has_more_givens_than_its_text_has_symbols(text in "([-0-9.,;|A-Gx #\t数]{0,20}\n){0,20}") {
        let givens: usize = puzzles(text.as_bytes()).iter().map(|it| it.filled().count()).sum();
        prop_assert!(givens <= text.chars().filter(char::is_ascii_alphanumeric).count());
    }

    /// A change may cost the cells that it touches, but must not shift or renumber the others.
    #[test]
    fn a_damaged_sample_is_refused_or_is_nearly_the_same_puzzle(
        sample in select(samples()),
        (place, length, text) in (any::<Index>(), 0..3_usize, "[ -~\n数│]{0,2}"),
    ) {
        let (mut bytes, clean) = (sample.clone().into_bytes(), puzzles(sample.as_bytes()));
        prop_assert!(!clean.is_empty());
        let start = place.index(bytes.len());
        bytes.splice(start..bytes.len().min(start + length), text.bytes());
        // With its heading damaged, a later section may read as one more puzzle.
        for puzzle in Reader::new(&bytes[..]).take(clean.len()).filter_map(|entry| entry.ok()?.puzzle.ok()) {
            let changed = |clean: &Grid| clean.digits().iter().zip(puzzle.givens().digits()).filter(|(a, b)| a != b).count();
            let is_near = |clean: &Grid| clean.size() == puzzle.size() && changed(clean) <= 4;
            prop_assert!(clean.iter().any(is_near), "{} from\n{}", puzzle, String::from_utf8_lossy(&bytes));
        }
    }
}

fn puzzles(bytes: &[u8]) -> Vec<Grid> {
    Reader::new(bytes).filter_map(|entry| entry.ok()?.puzzle.ok()?.as_classic().cloned()).collect()
}
