//! Backups, packed strings and packed links.

use std::collections::HashMap;

use data_encoding::BASE32_DNSSEC;
use ninefold_formats::{InputFormat, Reader, Stored};
use serde_json::{Value, json};

use crate::support::{FOUR, NINE, PROPER, assert_refused, only_entry, played, read, rows};

/// The Base64 form of lz-string, for ASCII.
fn lz_string(text: &str) -> String {
    let (mut bits, mut bytes) = (Vec::new(), text.bytes().peekable());
    let mut write =
        |value: usize, width: u32| bits.extend((0..width).map(|place| value >> place & 1));
    // Each entry is an earlier one, or 0 for none, and a byte more.
    let (mut codes, mut count, mut previous) = (HashMap::new(), 0_usize, None);
    while let Some(first) = bytes.next() {
        let (width, is_new) = ((count + 3).ilog2() + 1, !codes.contains_key(&(0, first)));
        for start in is_new.then_some(0).into_iter().chain(previous) {
            codes.insert((start, first), count + 3);
            count += 1;
        }
        let mut code = codes[&(0, first)];
        while let Some(byte) = bytes.next_if(|&byte| !is_new && codes.contains_key(&(code, byte))) {
            code = codes[&(code, byte)];
        }
        write(if is_new { 0 } else { code }, width);
        write(first.into(), if is_new { 8 } else { 0 });
        previous = Some(code);
    }
    write(2, (count + 3).ilog2() + 1);
    let alphabet: Vec<char> =
        ('A'..='Z').chain('a'..='z').chain('0'..='9').chain(['+', '/']).collect();
    let sextet = |bits: &[usize]| (0..6).fold(0, |sum, at| sum * 2 + bits.get(at).unwrap_or(&0));
    bits.chunks(6).map(|bits| alphabet[sextet(bits)]).collect()
}

fn cells(puzzle: &str, cell: fn(u32) -> Value) -> Value {
    let row = |row: &String| {
        row.chars().map(|it| it.to_digit(10).map_or(json!({}), cell)).collect::<Value>()
    };
    rows(puzzle, ".", "").iter().map(row).collect()
}

fn f_puzzles(puzzle: &str, change: impl Fn(&mut Value)) -> String {
    let mut json = json!({"size": puzzle.len().isqrt(), "grid": cells(puzzle, |it| json!({"value": it, "given": true}))});
    change(&mut json);
    json.to_string()
}

#[test]
fn an_f_puzzles_link_brings_its_title_entries_and_notes() {
    let json = f_puzzles(FOUR, |json| {
        json["title"] = "Monday".into();
        json["grid"][0][1] = json!({"value": 2});
        json["grid"][0][2] = json!({"centerPencilMarks": [3, 4]});
    });
    let packed = lz_string(&json);
    for text in [
        format!("https://f-puzzles.com/?load={}", packed.replace('+', "%2B").replace('/', "%2F")),
        format!("Try https://sudokupad.app/fpuzzles{packed}."),
        format!("fpuz{packed}"),
        json,
    ] {
        assert_eq!(played(&text), (FOUR.to_owned(), "r1c2=2 r1c3:34".to_owned()), "{text}");
        assert_eq!(only_entry(&text).title.as_deref(), Some("Monday"));
    }
}

#[test]
fn an_f_puzzles_variant_is_never_a_plain_puzzle() {
    let link = |puzzle, name: &str, value: Value| {
        format!(
            "https://f-puzzles.com/?load={}",
            lz_string(&f_puzzles(puzzle, |json| json[name] = value.clone()))
        )
    };
    let cage = json!([{"cells": ["R1C1"], "value": "4"}]);
    assert_eq!(read(link(PROPER, "killercage", cage)), [format!("{PROPER}_cage~4~r1c1")]);
    assert_refused(&link(PROPER, "diagonal+", json!(true)), "not understood");
    assert_refused(&link(PROPER, "nabner", json!([{"lines": [["R1C1"]]}])), "nabner");
    assert_refused(&link(NINE, "ruleset", json!("No two knights agree.")), "not understood");
    assert_refused(&f_puzzles(FOUR, |json| json["grid"][0][1]["region"] = 3.into()), "region");
    assert_eq!(read(link(PROPER, "ruleset", json!("The usual rules."))), [PROPER]);
    assert_eq!(read(link(PROPER, "killercage", json!([]))), [PROPER]);
}

#[test]
fn a_sudoku_pad_link_may_be_whole_shortened_or_a_short_code() {
    let regions = "[[[0,0],[0,1],[1,0],[1,1]],[[0,2],[0,3],[1,2],[1,3]],[[2,0],[2,1],[3,0],[3,1]],[[2,2],[2,3],[3,2],[3,3]]]";
    let whole =
        format!(r#"{{"cells":{},"regions":{regions}}}"#, cells(FOUR, |it| json!({"value": it})));
    let short = format!(
        "{{ce:[[{{v:1}},,,],[{{v:3}},,,{{v:'2'}}],[{{v:2}},,,{{v:3}}],[,,,{{v:1}}]],re:{regions},ca:[{{v:'title: Ann\\'s'}}]}}"
    );
    let link = |text: &str| format!("https://sudokupad.app/scl{}", lz_string(text));
    assert_eq!(read([link(&whole), link(&short)].join("\n")), [FOUR; 2]);
    assert_eq!(read(&whole), [FOUR]);
    assert_eq!(only_entry(&link(&short)).title.as_deref(), Some("Ann's"));
    assert_eq!(read(link(&short.replace("ca:", "l:[{wp:[[1,1]]}],ca:"))), [FOUR], "decoration");
    assert_refused(&link(&whole.replace("[0,1]", "[0,2]")), "region");

    let code = format!("https://sudokupad.app/scfOB{}U", "o".repeat(12));
    assert_eq!(read(&code), [format!("4..1{}", ".".repeat(77))]);
    assert!(read(format!("{code}*x"))[0].ends_with("_falling-diagonal_rising-diagonal"));
}

fn coach(json: &str) -> String {
    let packed = miniz_oxide::deflate::compress_to_vec_zlib(json.as_bytes(), 6);
    format!("SCv7_32_{}", BASE32_DNSSEC.encode(&packed))
}

#[test]
fn a_coach_string_brings_its_entries_and_notes() {
    let mut state = json!({"gridSize": 4, "givenDigits": "1000300220030001", "userDigits": "0200000000000000", "userCellCandidates": "0-0-24-0"});
    for text in [coach(&state.to_string()), state.to_string()] {
        assert_eq!(played(&text), (FOUR.to_owned(), "r1c2=2 r1c3:34".to_owned()));
    }
    assert_refused(&coach(&state.to_string())[..40], "damaged");
    state["givenConstraints"] = json!([{"type": 3}]);
    assert_refused(&coach(&state.to_string()), "not understood");
}

#[test]
fn a_packed_link_may_not_unpack_to_more_than_a_mebibyte() {
    let padded = format!(r#"{{"size":"{}"}}"#, "a".repeat(1 << 20));
    assert_refused(&coach(&padded), "more than 1 MiB");
    assert_refused(
        &format!("https://f-puzzles.com/?load={}", lz_string(&padded)),
        "more than 1 MiB",
    );
}

#[test]
fn a_libre_sudoku_backup_joins_its_games_to_its_boards() {
    let twelve = format!("c01{}", "0".repeat(141));
    let backup = json!({
        "boards": [
            {"uid": 7, "initialBoard": twelve, "type": "Default12x12"},
            {"uid": 8, "initialBoard": NINE.replace('.', "0"), "type": "Killer9x9"},
        ],
        "savedGames": [{"uid": 7, "currentBoard": twelve.replacen('0', "a", 1), "notes": "b,a,c;b,a,1;", "timer": 65}],
    });
    assert!(read(backup.to_string())[1].contains("killer"));
    let mut one = backup;
    one["boards"].as_array_mut().unwrap().pop();
    assert_eq!(played(&one.to_string()).1, "r1c2=A r12c11:1C 65s");
}

#[test]
fn a_sudoku_wiki_string_needs_no_link() {
    for start in ["S9B040f10", "0h2014"] {
        assert_eq!(played(&format!("{start}{}", "00".repeat(78))).1, "r1c2=6 r1c3:25");
    }
}

#[test]
fn a_link_may_hold_a_large_board_or_the_solution_too() {
    let twelve = format!("1AB{}C", "0".repeat(140));
    assert_eq!(read(format!("https://example.org/{twelve}")), [twelve.replace('0', ".")]);
    assert_eq!(
        read(format!("https://example.org/?a={}&b={PROPER}", crate::support::SOLVED)),
        [PROPER]
    );
}

#[test]
fn a_named_format_is_read_with_no_other_in_mind() {
    let read_as = |name: &str, text: &str| {
        let format = InputFormat::ALL.iter().find(|format| format.name == name);
        let entries =
            Reader::of_feed(Stored(text.as_bytes(), None), Some(format.expect("a format")));
        Vec::from_iter(entries.filter_map(|entry| Some(entry.ok()?.puzzle.ok()?.size().side())))
    };
    let sixteen_lines = "1...............\n".to_owned() + &"................\n".repeat(15);
    assert_eq!(read_as("line", &sixteen_lines), [4; 16]);
    assert_eq!(read_as("grid", &sixteen_lines), [16]);
    assert_eq!(read_as("json", &format!("[\"{NINE}\"]")), [9]);
    for other in ["solo", "opensudoku", "coach", "pencilmarks", "workbook"] {
        assert_eq!(read_as(other, NINE), [0; 0], "{other}");
    }
}
