//! The files and links of other programs.

use crate::support::{FOUR, NINE, assert_refused, only_entry, played, read};

fn game(givens: &str, moves: &str) -> (String, String) {
    (givens.to_owned(), moves.to_owned())
}

/// `NINE` with an entry and notes in its first cells, and these fields for cells with no notes.
pub(crate) fn open_sudoku(version: u8, noted: &str, unnoted: &str) -> String {
    let cell = |(index, symbol)| match (index, symbol) {
        (0, _) => format!("6|{unnoted}|1|"),
        (1, _) => format!("0|{noted}|1|"),
        (_, '.') => format!("0|{unnoted}|1|"),
        _ => format!("{symbol}|{unnoted}|0|"),
    };
    let data: String = NINE.chars().enumerate().map(cell).collect();
    let game = format!("<game time='1500' data='version: {version}&#10;{data}'/>");
    format!(
        "<opensudoku version='2'>\n<folder name='“Mine” &amp; yours'>\n{game}\n</folder></opensudoku>"
    )
}

#[test]
fn open_sudoku_reads_in_every_version() {
    let versions = [
        (1, "2,5,", "-"),
        (2, "18|", "0"),
        (3, "18", "0"),
        (4, "2|16", "0|0"),
        (5, "2|16|3", "0|0|0"),
    ];
    for (version, noted, unnoted) in versions {
        let text = open_sudoku(version, noted, unnoted);
        assert_eq!(played(&text), game(NINE, "r1c1=6 r1c2:25 1.5s"));
        assert_eq!(only_entry(&text).title.as_deref(), Some("“Mine” & yours"));
    }
    assert_refused(&open_sudoku(9, "0", "0"), "3: \"version: 9\" is not valid");
    assert_refused(&open_sudoku(3, "512", "0"), "3: \"512\" is not valid");
}

#[test]
fn a_broken_file_keeps_the_games_before_the_break() {
    let text = format!("<opensudoku><name>A</name>\n<game data=\"{NINE}\"/>\n<game data=\"12");
    assert_eq!(read(text), [NINE, "3: the OpenSudoku file is damaged or incomplete"]);
}

pub(crate) const GNOME: &str = r#"{ "difficulty_category": "Easy", "time_elapsed": 2.5, "cells": [
  { "position": [0, 1], "value": 5, "fixed": true, "earmarks": [] },
  { "position": [1, 0], "value": 7, "fixed": false, "earmarks": [] },
  { "position": [8, 8], "value": 0, "fixed": false, "earmarks": [1, 9] } ] }"#;

#[test]
fn a_gnome_save_lists_its_cells() {
    let givens = format!(".5{}", ".".repeat(79));
    assert_eq!(played(GNOME), game(&givens, "r2c1=7 r9c9:19 2.5s"));
    assert_eq!(played(&GNOME.replace("2.5", "-1")), game(&givens, "r2c1=7 r9c9:19"));
    assert_refused(&GNOME.replace("[8, 8]", "[9, 8]"), "\"[9, 8]\" is not valid");
    assert_refused(&GNOME[..150], "3: the JSON file is damaged");
}

#[test]
fn a_gnome_code_counts_each_digit_and_then_places_it() {
    // One 1 and one 2, in the first two cells of the first row.
    assert_eq!(read("#+!!!!!*"), [format!("12{}", ".".repeat(79))]);
    assert_eq!(read("#+!!!!!!"), ["no puzzle found"]);
}

pub(crate) fn ksudoku(graph: &str) -> String {
    let history = r#"<simple-event index="4" value="3"/><complex-event>
        <simple-event index="4" value="2"/><simple-event index="8" markers="0011"/></complex-event>"#;
    format!(
        "<!DOCTYPE ksudoku>\n<ksudoku><game msecs-elapsed='3000'><puzzle>\n{graph}
        <values>bdc__________cdb</values></puzzle><history>{history}</history></game></ksudoku>"
    )
}

#[test]
fn ksudoku_runs_column_by_column() {
    let boxes = ["0 1 4 5", "2 3 6 7", "8 9 12 13", "10 11 14 15"].join("</clique><clique>");
    for graph in [
        "<graph order='4' type='sudoku'/>".to_owned(),
        "<graph order='4' type='custom'><sudokugroups withblocks='1'/></graph>".to_owned(),
        format!(
            "<graph order='4' type='custom'><sudokugroups withblocks='0'/><clique>{boxes}</clique></graph>"
        ),
    ] {
        assert_eq!(played(&ksudoku(&graph)), game(FOUR, "r1c2=2 r1c3:34 3s"));
    }
}

pub(crate) const SOLO: &str = "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection
GAME    :4:Solo\nPARAMS  :4:3x3k\nCPARAMS :5:2x2db\nDESC    :11:1c3b2_2b3c1\nSTATEPOS:1:5
MOVE    :6:R1,0,2\nMOVE    :6:P2,0,3\nMOVE    :6:P2,0,4\nMOVE    :6:P2,0,3\nMOVE    :6:R3,0,4\n";

#[test]
fn solo_reads_as_an_id_or_as_a_save_up_to_its_last_undo() {
    let id = "2x2:1c3b2_2b3c1";
    assert_eq!(
        read(format!("{id}\nhttps://example.org/solo.html#{}", id.replace(':', "%3A"))),
        [FOUR; 2]
    );
    assert_eq!(read("4x4:16_10zzzzzzzzzt"), [format!("GA{}", ".".repeat(254))]);
    assert_eq!(read(format!("9x9:{NINE}")), [NINE]);
    assert_refused("2x2:1c3b2_2b3c", "the puzzle has 15 cells");
    assert_eq!(played(SOLO), game(FOUR, "r1c2=2 r1c3:4"));
    assert_refused(&SOLO.replace("R1,0,2", "R4,0,2"), "7: \"R4,0,2\" is not valid");
}

#[test]
fn a_link_may_spell_out_or_pack_its_puzzle() {
    let digits = NINE.replace('.', "0");
    for link in [
        format!("https://www.sudokuwiki.org/sudoku.htm?bd={digits}"),
        format!("www.sudokuwiki.org/sudoku.htm?bd={NINE}"),
        format!("Try [this](https://sudokuexchange.com/play/?d=3&s={digits})!"),
        format!("https://example.org/#p={NINE}"),
        format!("https://example.org/solver/{digits}"),
        format!("{NINE} https://example.org/source"),
    ] {
        assert_eq!(read(&link), [NINE], "{link}");
    }
    let short = format!("https://sudokuexchange.com/play/?s=OB{}U", "o".repeat(12));
    assert_eq!(read(short), [format!("4..1{}", ".".repeat(77))]);

    let givens = format!("4{}", ".".repeat(80));
    for start in ["S9B040f10", "0h2014"] {
        let link = format!("https://www.sudokuwiki.org/sudoku.htm?bd={start}{}", "00".repeat(78));
        assert_eq!(played(&link), game(&givens, "r1c2=6 r1c3:25"));
    }
}

#[test]
fn the_punctuation_after_a_link_is_not_part_of_it() {
    for puzzle in [NINE, FOUR] {
        for cells in [puzzle.to_owned(), puzzle.replace('.', "0")] {
            for stop in [".", "...", ",", ";", "!", "?", ").", "。", "，谢谢"] {
                let line = format!("Try this: http://localhost:8000/#puzzle={cells}{stop}");
                assert_eq!(read(&line), [puzzle], "{line}");
            }
        }
    }
}
