//! Puzzles with other rules, read and written.

use ninefold_formats::page_link;
use ninefold_formats::write::{Format, Unfit, Writer};
use ninefold_grid::{Grid, Size};
use ninefold_rules::{Puzzle, Rule};
use ninefold_solve::{Limits, Search, Solvers, Watch};
use serde_json::json;

use crate::support::{NINE, assert_refused, read, rows};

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
        // Nor has it one for these, which it spells out pair by pair.
        let is_spelt_out = ["maximum", "minimum", "clone"].iter().any(|it| clues.starts_with(it));
        for text in ours.iter().chain(iss.as_ref().filter(|_| !is_spelt_out)) {
            assert_eq!(read(text), [puzzle.to_string()], "{text}");
        }
        if let Some(text) = iss.filter(|_| is_spelt_out) {
            let back: Puzzle = read(text)[0].parse().unwrap();
            let half =
                Grid::from_fn(Size::NINE, |it| puzzle.givens()[it].filter(|_| it.index() % 2 == 1));
            let allowed = |it: &Puzzle| {
                Vec::from_iter(half.blanks().map(|cell| it.rules().allowed(&half, cell)))
            };
            assert!(back.rules().clues().len() > 1 && allowed(&back) == allowed(&puzzle), "{back}");
        }
        // The links have no such sign.
        let linked = puzzle.to_string().replace("greater-than~r6c6~r6c5", "thermo~r6c5~r6c6");
        for text in links {
            assert_eq!(read(&text), [linked.as_str()], "{text}");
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

#[test]
fn iss_over_several_lines_is_one_puzzle() {
    let whole = read(".Shape~4x4.AntiKnight.~R1C1_1");
    for text in [
        ".~R1C1_1\n.Shape~4x4\n.AntiKnight\n",
        "# Knights\n.Shape ~4x4\n.AntiKnight.~R1C1_1\n",
        "1............... .AntiKnight",
        "Anti-knight Sudoku\n.Shape~4x4.AntiKnight.~R1C1_1",
    ] {
        assert_eq!(read(text), whole, "{text}");
    }
}

#[test]
fn a_heading_that_names_the_variant_does_not_refuse_it() {
    let killer = ".Cage~3~R1C1~R1C2.Cage~17~R2C1~R2C2";
    assert_eq!(read(format!("Killer Sudoku\n{killer}")), read(killer));
    assert_eq!(read(format!("# Killer\n{killer}\n{killer}\n{killer}")).len(), 3);
}

#[test]
fn words_and_ruled_lines_above_a_puzzle_are_no_puzzles() {
    assert_eq!(read(format!(".Hard puzzle\n{NINE}")), read(NINE));
    assert_eq!(
        read(format!("Name: {:_<64}\n\n{}", "", rows(NINE, ".", " ").join("\n"))),
        read(NINE)
    );
}

#[test]
fn iss_means_by_its_items_what_its_solver_does() {
    let written =
        |clue: &str| written(Format::Iss, &format!("{:.<81}_{clue}", "").parse().unwrap());
    assert_eq!(written("renban~r1c1~r1c2~r2c2~r1c1").unwrap(), ".Renban~R1C1~R1C2~R2C2\n");
    assert_eq!(
        written("region-sum~r1c3~r2c3~r2c4~r1c4~r1c3").unwrap(),
        ".RegionSumLine~R2C4~R1C4~R1C3~R2C3\n"
    );
    assert_eq!(written("pill-arrow~2~r1c2~r1c1~r2c1").unwrap(), ".PillArrow~2~R1C1~R1C2~R2C1\n");
    assert!(read(".Sum~5~R1C1")[0].ends_with("_little-killer~5~r1c1"));
    assert!(
        read(".Shape~4x4.NoBoxes.DisjointSets")[0].contains("extra-region~r1c1~r1c3~r3c1~r3c3")
    );
}

#[test]
fn a_clue_that_would_mean_nothing_is_refused() {
    assert_refused(".WhiteDot~R1C1~R1C3", "WhiteDot");
    assert_refused(".Shape~5x5.Windoku", "no boxes");
    assert_refused(&format!("{EMPTY_FOUR}_cage~0~r1c1"), "number");
    assert_refused(&format!("{EMPTY_FOUR}_zipper~r1c1~r1c2"), "zipper");
}
