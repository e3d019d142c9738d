//! Spreadsheets as their programs save them.

use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::support::{FOUR, PROPER, SOLVED, read, rows};

fn zipped(files: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        archive.start_file(name, SimpleFileOptions::default()).expect("a new name");
        archive.write_all(content.as_bytes()).expect("room in memory");
    }
    archive.finish().expect("room in memory").into_inner()
}

fn xlsx(cells: &str) -> Vec<u8> {
    const TYPES: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let relation = |kind: &str, target: &str| {
        format!(
            r#"<Relationships><Relationship Id="r1" Type="{TYPES}/{kind}" Target="{target}"/></Relationships>"#
        )
    };
    zipped(&[
        ("_rels/.rels", &relation("officeDocument", "xl/workbook.xml")),
        (
            "xl/workbook.xml",
            r#"<workbook><sheets><sheet name="One" r:id="r1"/></sheets></workbook>"#,
        ),
        ("xl/_rels/workbook.xml.rels", &relation("worksheet", "worksheets/one.xml")),
        (
            "xl/worksheets/one.xml",
            &format!("<worksheet><sheetData><row>{cells}</row></sheetData></worksheet>"),
        ),
    ])
}

/// The cells of a grid whose first is in this column and row.
fn cells(puzzle: &str, column: char, row: usize) -> String {
    let cell = |(at, symbol): (usize, char)| {
        format!(
            r#"<c r="{}{}"><v>{symbol}</v></c>"#,
            char::from(column as u8 + at as u8 % 9),
            row + at / 9
        )
    };
    puzzle.char_indices().filter(|&(_, symbol)| symbol != '.').map(cell).collect()
}

fn ods(rows: &str) -> Vec<u8> {
    let content = format!(
        r#"<office:document-content><table:table table:name="One">{rows}</table:table></office:document-content>"#
    );
    let kind = "application/vnd.oasis.opendocument.spreadsheet";
    zipped(&[
        ("mimetype", kind),
        ("META-INF/manifest.xml", "<manifest/>"),
        ("content.xml", &content),
    ])
}

#[test]
fn a_grid_may_be_anywhere_on_a_sheet_with_its_solution_beside_it() {
    for (column, row) in [('A', 1), ('C', 5), ('D', 900_000)] {
        assert_eq!(read(xlsx(&(cells(PROPER, column, row) + &cells(SOLVED, 'P', row)))), [PROPER]);
    }
}

#[test]
fn the_rules_tell_where_a_grid_with_an_empty_edge_lies() {
    let open_top = format!("{}{}", ".".repeat(9), &SOLVED[9..].replacen('7', ".", 3));
    assert_eq!(read(xlsx(&cells(&open_top, 'C', 5))), [open_top]);
}

#[test]
fn ods_and_xls_read_too() {
    let cell = |symbol: char| match symbol {
        '.' => "<table:table-cell/>".to_owned(),
        _ => format!(r#"<table:table-cell office:value-type="float" office:value="{symbol}"/>"#),
    };
    let row = |row: String| {
        format!("<table:table-row>{}</table:table-row>", String::from_iter(row.chars().map(cell)))
    };
    assert_eq!(read(ods(&String::from_iter(rows(PROPER, ".", "").into_iter().map(row)))), [PROPER]);
    assert_eq!(read(include_bytes!("../samples/four.xls")), [FOUR]);
}

#[test]
fn a_cell_may_hold_a_whole_puzzle_unless_it_became_a_number() {
    assert_eq!(read(xlsx(&format!(r#"<c r="B2" t="str"><v>{PROPER}</v></c>"#))), [PROPER]);
    assert!(read(xlsx(r#"<c r="B2"><v>9.7E+79</v></c>"#))[0].contains("rounded its digits away"));
}

#[test]
fn a_small_file_cannot_ask_for_much_memory() {
    let far_apart = cells(PROPER, 'A', 1) + r#"<c r="XFD1048576"><v>1</v></c>"#;
    assert_eq!(read(xlsx(&far_apart)), [PROPER]);
    let repeated = r#"<table:table-row table:number-rows-repeated="90000"><table:table-cell table:number-columns-repeated="1000" office:value-type="float" office:value="1"/></table:table-row>"#;
    assert_eq!(read(ods(repeated)), ["the document is larger than 64 MiB"]);
}

#[test]
fn another_archive_or_a_broken_one_is_named() {
    assert!(
        read(zipped(&[("word/document.xml", "")]))[0].contains("an archive or an office document")
    );
    assert!(read(&xlsx("")[..200])[0].contains("spreadsheet file is damaged"));
}
