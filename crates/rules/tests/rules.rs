//! What clues forbid at a glance, how they are written, and how they look.

use std::collections::BTreeSet;

use ninefold_grid::{Cell, Digit, Grid, Size};
use ninefold_rules::{BadClue, Figure, Misfit, ParsePuzzleError, Puzzle, Rule, Rules};

/// A line for each rule, in order.
const SAMPLES: &str = include_str!("clues.txt");

fn try_puzzle(first_cells: &str, clues: &str) -> Result<Puzzle, ParsePuzzleError> {
    format!("{first_cells:.<81}_{clues}").parse()
}

fn puzzle(first_cells: &str, clues: &str) -> Puzzle {
    try_puzzle(first_cells, clues).expect("a puzzle")
}

fn cell(row: usize, column: usize) -> Cell {
    Size::NINE.cell(row - 1, column - 1).expect("a cell")
}

fn allowed(first_cells: &str, clues: &str, (row, column): (usize, usize)) -> String {
    let puzzle = puzzle(first_cells, clues);
    puzzle.rules().allowed(puzzle.givens(), cell(row, column)).to_string()
}

#[test]
fn every_rule_has_a_sample_that_reads_back() {
    assert_eq!(SAMPLES.lines().count(), Rule::ALL.len());
    for (line, rule) in SAMPLES.lines().zip(Rule::ALL) {
        let puzzle = puzzle("", line);
        assert!(
            line.starts_with(rule.id()) && puzzle.rules().used().any(|it| it == *rule),
            "{line}"
        );
        assert_eq!(puzzle.to_string().parse(), Ok(puzzle));
    }
}

#[test]
fn the_order_of_clues_and_of_a_cages_cells_makes_no_difference() {
    assert_eq!(puzzle("", "odd~r5c5_cage~3~r1c2~r1c1"), puzzle("", "cage~3~r1c1~r1c2_odd~r5c5"));
    assert_ne!(puzzle("", "thermo~r1c2~r1c1"), puzzle("", "thermo~r1c1~r1c2"));
}

#[test]
fn a_clue_that_no_board_can_have_is_named() {
    for (clue, rule, misfit) in [
        ("x~r1c1~r2c2", Rule::X, Misfit::Cells),
        ("thermo~r1c1", Rule::Thermo, Misfit::Cells),
        ("sandwich~5~r1c1~r1c2", Rule::Sandwich, Misfit::Cells),
        ("cage~999~r1c1", Rule::Cage, Misfit::Numbers),
        ("quadruple~10~r1c1~r1c2~r2c1~r2c2", Rule::Quadruple, Misfit::Numbers),
        ("white-dot~9~r1c1~r1c2", Rule::WhiteDot, Misfit::Numbers),
    ] {
        assert_eq!(try_puzzle("", clue), Err(BadClue { rule, misfit }.into()));
    }
    assert_eq!(try_puzzle("", "fog"), Err(ParsePuzzleError::UnknownRule("fog".to_owned())));
    assert_eq!(try_puzzle("", "odd~r10c1"), Err(ParsePuzzleError::Miswritten("r10c1".to_owned())));
}

#[test]
fn each_clue_forbids_what_a_player_sees_at_a_glance() {
    assert_eq!(allowed("", "cage~17~r1c1~r1c2", (1, 1)), "89");
    assert_eq!(allowed("3", "cage~10~r1c1~r1c2", (1, 2)), "7");
    assert_eq!(allowed("", "thermo~r1c1~r1c2~r1c3~r1c4", (1, 2)), "234567");
    assert_eq!(allowed("", "arrow~r1c1~r1c2~r2c2", (1, 1)), "23456789");
    assert_eq!(allowed("4", "black-dot~r1c1~r1c2", (1, 2)), "28");
    assert_eq!(allowed("", "whisper~r1c1~r1c2", (1, 2)), "12346789");
    assert_eq!(allowed("5", "renban~r1c1~r1c2~r1c3", (1, 3)), "3467");
    assert_eq!(allowed("5", "non-consecutive", (2, 1)), "123789");
    assert_eq!(allowed("..5", "anti-knight", (2, 5)), "12346789");
    assert_eq!(
        allowed("1.9", "sandwich~4~r1c1~r1c2~r1c3~r1c4~r1c5~r1c6~r1c7~r1c8~r1c9", (1, 2)),
        "4"
    );
}

#[test]
fn a_broken_clue_is_found_with_its_digits_and_then_forbids_nothing() {
    let broken = puzzle("19", "cage~7~r1c1~r1c2~r1c3_odd~r9c9");
    let breaches = broken.rules().breaches(broken.givens());
    assert_eq!(
        (breaches.clues, Vec::from_iter(breaches.cells)),
        (vec![0], vec![cell(1, 1), cell(1, 2)])
    );
    assert_eq!(broken.rules().allowed(broken.givens(), cell(1, 3)).to_string(), "2345678");
}

#[test]
fn a_cage_lists_only_the_combinations_that_its_cells_can_take() {
    let left = |first_cells: &str| {
        let puzzle = puzzle(first_cells, "cage~9~r2c1~r2c4");
        let sets = puzzle.rules().combinations_left(0, puzzle.givens()).expect("a cage");
        Vec::from_iter(sets.map(|set| set.to_string()))
    };
    assert_eq!(left(""), ["18", "27", "36", "45"]);
    // The first cell can have neither 1 nor 8, though the second can have either.
    assert_eq!(left("18"), ["27", "36", "45"]);
}

#[test]
fn boxes_and_regions_have_borders() {
    assert_eq!(Rules::classic(Size::SIX).borders().len(), 3);
    let jigsaw = puzzle("", SAMPLES.lines().nth(1).unwrap());
    let length: usize = jigsaw.rules().borders().iter().map(|border| border.span.len()).sum();
    assert_eq!(length, 38);
    assert!(!jigsaw.rules().peers(cell(3, 3)).contains(cell(1, 1)));
}

#[test]
fn no_two_clues_differ_by_colour_alone() {
    let on_the_same_cells = [
        "thermo",
        "arrow",
        "whisper",
        "renban",
        "palindrome",
        "between",
        "region-sum",
        "cage",
        "extra-region",
    ]
    .map(|rule| format!("{rule}~r1c1~r1c2~r1c3"));
    let in_one_cell = ["odd", "even", "maximum", "minimum"].map(|rule| format!("{rule}~r1c1"));
    let on_one_edge = ["white-dot", "black-dot", "x", "v", "greater-than"]
        .map(|rule| format!("{rule}~r1c1~r1c2"));
    let clues = [&on_the_same_cells[..], &in_one_cell, &on_one_edge].concat();
    let look = |clue: &String| {
        format!(
            "{:?}",
            Vec::from_iter(puzzle("", clue).rules().strokes().iter().map(|it| &it.figure))
        )
    };
    assert_eq!(BTreeSet::from_iter(clues.iter().map(look)).len(), clues.len());
}

#[test]
fn every_stroke_lies_within_the_margin() {
    for line in SAMPLES.lines() {
        let puzzle = puzzle("", line);
        let room = -puzzle.rules().margin()..=9.0 + puzzle.rules().margin();
        for stroke in puzzle.rules().strokes() {
            let points = match &stroke.figure {
                Figure::Line(points, _) => points.clone(),
                Figure::Rectangle(from, to) => vec![*from, *to],
                Figure::Disc(at, _) | Figure::Circle(at, ..) | Figure::Text(_, at, _) => vec![*at],
            };
            assert!(points.iter().all(|it| room.contains(&it.x) && room.contains(&it.y)), "{line}");
        }
    }
}

#[test]
fn a_prime_side_has_rows_and_columns_alone() {
    let size = Size::with_any_side(5).unwrap();
    let square =
        Grid::from_fn(size, |cell| Digit::new(((cell.index() / 5 + cell.index()) % 5 + 1) as u8));
    let rules = Rules::classic(size);
    assert!(rules.is_solved(&square) && !rules.is_classic() && rules.borders().is_empty());
}
