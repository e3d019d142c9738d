//! What we cannot play is named, and limits hold.

use std::io::{self, Read};

use ninefold_formats::{ReadError, Reader};

use crate::programs::{SOLO, ksudoku};
use crate::support::{FOUR, NINE, assert_refused, only_entry, read, rows};

const BOXES: &str = "<sudokugroups withblocks='1'/>";

#[test]
fn a_variant_is_read_or_named_wherever_its_file_states_it() {
    let graph = |attributes: &str, groups: &str| {
        ksudoku(&format!("<graph order='4' {attributes}>{groups}</graph>"))
    };
    let wiki = |page: &str| format!("https://www.sudokuwiki.org/{page}?bd={NINE}");
    let regions =
        "111122333111222333112222333".to_owned() + &"444555666".repeat(3) + &"777888999".repeat(3);
    for (text, name) in [
        ("3x3k:zzzc,__aab_a,a12b7".to_owned(), "Solo"),
        ("9j:zzzc,aab".to_owned(), "Solo"),
        ("3x3x:zzzc".to_owned(), "diagonal"),
        ("3x2:zj".to_owned(), "_region"),
        ("6x6:zzz".to_owned(), "36×36"),
        (SOLO.replace("2x2db", "2x2ka"), "damaged"),
        (SOLO.replace(":Solo", ":Keen"), "Keen"),
        (graph("type='custom' specific-type='KillerSudoku'", BOXES), "3: this is a killer"),
        (graph("type='custom' specific-type='XSudoku'", BOXES), "diagonal"),
        (graph("type='custom' sizeX='10'", ""), "Samurai"),
        (graph("type='roxdoku'", ""), "Roxdoku"),
        (graph("type='custom' specific-type='Plain'", "<clique>0 1 2 6</clique>"), "region"),
        (wiki("SudokuX.aspx"), "diagonal"),
        (wiki("killersudoku.aspx"), "not supported"),
        (wiki("windoku.aspx"), "_windoku"),
        (format!("{NINE} {regions}"), "_region"),
        ([NINE, &regions].map(|it| rows(it, ".", "").join("\n")).join("\n\n"), "_region"),
        (format!(r#"{{"puzzle": "{NINE}", "cages": [[3, 0, 1]]}}"#), "killer"),
        (format!(r#"{{"type": "x", "puzzle": "{NINE}"}}"#), "diagonal"),
    ] {
        let found = read(&text);
        assert!(found.len() == 1 && found[0].contains(name), "{found:?} for\n{text}");
    }
}

#[test]
fn a_title_can_announce_a_variant_but_a_passing_word_cannot() {
    for body in [NINE.to_owned(), rows(NINE, ".", " ").join("\n")] {
        for (title, name) in [
            ("Killer Sudoku no. 12", "1: this is a killer"),
            ("# Sudoku-X", "diagonal"),
            ("对角线数独", "diagonal"),
            ("Windoku", "hyper"),
        ] {
            assert_refused(&format!("{title}\n{body}"), name);
        }
        for title in [
            "Sudoku X-Wing drill",
            "# diagonal symmetry",
            "Sudoku 9x9",
            "9 x 9 Sudoku",
            "#L Killer",
        ] {
            assert_eq!(read(format!("{title}\n{body}")), [NINE], "{title}");
        }
    }
    assert_refused(
        &(rows(FOUR, ".", "").join("\n") + "\nCage 3: r1c1 r1c2"),
        "5: this is a killer",
    );
}

#[test]
fn a_shape_that_is_not_ours_is_named() {
    let square = |side: usize, between| {
        rows(&"1.2.".repeat(side * side)[..side * side], ".", between).join("\n")
    };
    for side in [5, 7, 20] {
        for text in [square(side, " "), square(side, ","), square(side, "").replace('\n', "")] {
            assert_refused(&text, &format!("this is a {side}×{side} puzzle"));
        }
    }
    assert_refused(&square(21, ""), "samurai");
    assert!(
        read("1 . | . . | . .\n".repeat(6))[0].contains("_region~r1c1~r1c2~r2c1~r2c2~r3c1~r3c2")
    );
    assert_refused(&"1 . | . . . .\n. | . . . | . .\n".repeat(3), "jigsaw");
}

#[test]
fn a_link_without_a_puzzle_says_so() {
    for key in ["https://sudoku.coach/en/s/4Kx9", "sudokupad.app/abc123", "3x3#1234567"] {
        assert_refused(key, "holds no puzzle");
    }
    assert_refused(
        &format!("https://sudokumaker.app/?puzzle={}", "N4Ig".repeat(40)),
        "packs its puzzle",
    );
}

#[test]
fn nesting_may_be_64_deep_and_no_more() {
    for (open, close) in [("[", "]"), ("{\"a\":", "}"), ("<div>", "</div>")] {
        let nested =
            |depth| read(format!("{}\"{NINE}\"{}", open.repeat(depth), close.repeat(depth)));
        assert_eq!(nested(64), [NINE]);
        assert_eq!(nested(65), ["the document is nested deeper than 64"]);
    }
}

#[test]
fn a_document_may_be_one_long_line_but_not_an_endless_one() {
    let games = format!("<game data='{NINE}'/>").repeat(1000);
    assert_eq!(read(format!("<opensudoku>{games}</opensudoku>")), [NINE; 1000]);
    let mut endless = Reader::new(b"<opensudoku>".chain(io::repeat(b'1')));
    assert!(matches!(endless.next(), Some(Err(ReadError::TooLarge))));
}

#[test]
fn declared_entities_are_never_expanded() {
    let text = format!(
        "<!DOCTYPE a [<!ENTITY x 'ha'><!ENTITY y '&x;&x;'>]><opensudoku><name>&y;</name><game data='{NINE}'/></opensudoku>"
    );
    assert_eq!(only_entry(&text).title.as_deref(), Some("&y;"));
}
