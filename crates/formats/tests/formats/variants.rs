//! Puzzles with other rules, read and written.

use ninefold_formats::page_link;
use ninefold_formats::write::{Format, Unfit, Writer};
use ninefold_grid::{Grid, Size};
use ninefold_rules::{Puzzle, Rule};
use ninefold_solve::{Limits, Search, Solvers, Watch};
use serde_json::json;

use crate::support::{NINE, assert_refused, read};

const SAMPLES: &str = include_str!("../../../rules/tests/clues.txt");
const EMPTY_FOUR: &str = "................";

fn written(format: Format, puzzle: &Puzzle) -> Result<String, Unfit> {
    let mut text = String::new();
    Writer::new(format).write(&mut text, &puzzle.into()).map(|()| text)
}

/// The clues with all but the first row of a grid that meets them.
fn nearly_solved(clues: &str) -> Puzzle {
    let puzzle: Puzzle = format!("{:.<81}_{clues}", "").parse().expect("a puzzle");
    let watch = Watch::default();
    let outcome = Solvers::standard().solve_under(
        puzzle.rules(),
        &puzzle.givens().into(),
        Search::quiet(Limits::ANY, &watch),
    );
    let solution = outcome.first.expect("a solution");
    puzzle
        .with_givens(Grid::from_fn(Size::NINE, |cell| solution[cell].filter(|_| cell.index() >= 9)))
}

#[test]
fn every_rule_reads_back_from_every_form_that_holds_rules() {
    for clues in SAMPLES.lines() {
        let puzzle = nearly_solved(clues);
        let ours = [puzzle.to_string(), page_link::to(&puzzle, "https://example.org/play/")];
        let links = [Format::FPuzzles, Format::SudokuPad]
            .map(|format| written(format, &puzzle).expect(clues));
        // That notation has one item for both kinds of dot, and none for one alone.
        let iss = written(Format::Iss, &puzzle).ok();
        assert_eq!(iss.is_none(), clues.contains("e-negative") || clues.contains("k-negative"));
        for text in ours.iter().chain(&links).chain(&iss) {
            assert_eq!(read(text), [puzzle.to_string()], "{text}");
        }
    }
}

#[test]
fn a_format_that_cannot_hold_a_rule_refuses_it() {
    let killer = nearly_solved("cage~15~r1c1~r1c2~r2c1");
    for format in [
        Format::Line,
        Format::Digits,
        Format::Grid,
        Format::PencilMarks,
        Format::Sdk,
        Format::Sdm,
        Format::OpenSudoku,
        Format::Csv,
        Format::SudokuWiki,
    ] {
        assert_eq!(written(format, &killer), Err(Unfit::Rule(Rule::Cage)));
    }
}

#[test]
fn iss_is_read_with_its_shape_and_its_givens() {
    assert_eq!(
        read(".Shape~4x4.Cage~3~R1C1~R1C2.Thermo~R2C1~R3C1.~R4C4_2"),
        [format!("{:.>16}_cage~3~r1c1~r1c2_thermo~r2c1~r3c1", 2)]
    );
    assert_refused(".Cage~3~R1C1~R1C2.Entropic~R1C1~R1C2~R1C3", "Entropic");
    assert_refused(".Cage~3~R1C1~R1C1", "rule cage");
}

#[test]
fn classic_and_variant_lines_mix_in_one_file() {
    let found = read(format!("{NINE}\n.AntiKnight.~R1C1_5\n{NINE}\n"));
    assert_eq!(found, [NINE.to_owned(), format!("{:.<81}_anti-knight", 5), NINE.to_owned()]);
}

#[test]
fn a_killer_string_gives_its_cages() {
    // Each row is three cages of three cells.
    let long: String = (0..81).map(|cell| format!("{}:", 15 * 256 + cell / 3 * 3)).collect();
    let short = format!("F<<F<<F<<{}", "F<<F<<F<<".repeat(8));
    let found = read(format!("3x3::k:{long}"));
    assert_eq!(found[0].matches("_cage~15~").count(), 27);
    assert!(found[0].ends_with("_cage~15~r9c7~r9c8~r9c9"));
    let upright = format!("{}{}", &short[..63], "3<A<<<AAA^^^<<<^^^".replace("3<A<<<", "F<<F<<"));
    assert!(read(upright)[0].ends_with("_cage~10~r8c9~r9c9"));
}

#[test]
fn a_jigsaw_string_gives_its_regions() {
    let regions =
        "111122333111222333112222333444555666444555666444555666777888999777888999777888999";
    let found = read(format!("{NINE}{regions}"));
    assert!(
        found[0]
            .starts_with(&format!("{NINE}_region~r1c1~r1c2~r1c3~r1c4~r2c1~r2c2~r2c3~r3c1~r3c2_")),
        "{found:?}"
    );
}

#[test]
fn solo_gives_its_diagonals_and_its_upright_boxes() {
    assert_eq!(read("2x2x:p"), [format!("{EMPTY_FOUR}_falling-diagonal_rising-diagonal")]);
    assert!(read("3x2:zj")[0].contains("_region~r1c1~r1c2~r2c1~r2c2~r3c1~r3c2_"));
}

#[test]
fn libre_sudoku_gives_its_cages() {
    let cages =
        json!([{"sum": 3, "cells": [{"row": 0, "col": 0}, {"row": 0, "col": 1}]}]).to_string();
    let board = json!({"uid": 1, "initialBoard": "0".repeat(36), "type": "Killer6x6", "killerCages": cages});
    let backup = json!({"boards": [board], "savedGames": []});
    assert_eq!(read(backup.to_string()), [format!("{:.<36}_cage~3~r1c1~r1c2", "")]);
}

#[test]
fn ksudoku_counts_its_cells_down_the_columns() {
    let shape = r#"<ksudoku-graph><graph type="custom" order="4" sizex="4" sizey="4" sizez="1">
        <sudokugroups at="0" withblocks="1"/><cage operator="4" value="3" size="2">0 1</cage></graph></ksudoku-graph>"#;
    assert_eq!(read(shape), [format!("{EMPTY_FOUR}_cage~3~r1c1~r2c1")]);
}

/// A 4×4 with two solutions, which only the thermometer on its first two cells tells apart.
fn drawn(rules: &str, solution: &str) -> String {
    let rows = ["..34", "3412", "..43", "4321"];
    let value =
        |symbol: char| if symbol == '.' { json!({}) } else { json!({"value": symbol.to_string()}) };
    json!({
        "cells": rows.map(|row| Vec::from_iter(row.chars().map(value))),
        "regions": [[[0, 0], [0, 1], [1, 0], [1, 1]], [[0, 2], [0, 3], [1, 2], [1, 3]], [[2, 0], [2, 1], [3, 0], [3, 1]], [[2, 2], [2, 3], [3, 2], [3, 3]]],
        "lines": [{"wayPoints": [[0.5, 0.5], [0.5, 1.5]], "color": "#CFCFCF", "thickness": 20}],
        "underlays": [{"center": [0.5, 0.5], "width": 0.85, "height": 0.85, "rounded": true, "backgroundColor": "#CFCFCF"}],
        "metadata": {"rules": rules, "solution": solution},
    })
    .to_string()
}

#[test]
fn a_drawing_is_read_only_if_its_one_solution_is_the_stored_one() {
    let rules = "Normal sudoku rules apply. Digits increase along the thermometer from the bulb.";
    assert_eq!(read(drawn(rules, "1234341221434321")), ["..343412..434321_thermo~r1c1~r1c2"]);
    assert_refused(&drawn(rules, "2134341212434321"), "not understood");
}
