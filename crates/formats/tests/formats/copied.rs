//! Grids copied out of code, tables, web pages and posts.

use ninefold_grid::Grid;

use crate::support::{FOUR, FOUR_SOLVED, NINE, assert_refused, only_entry, read, rows, sixteen};

/// Its second row is empty.
const GAPPY: &str = "1.......2..3...1";

fn each_row(
    puzzle: &str,
    blank: &str,
    between: &str,
    line: impl Fn(usize, &str) -> String,
) -> String {
    (1..).zip(rows(puzzle, blank, between)).map(|(number, row)| line(number, &row) + "\n").collect()
}

#[track_caller]
fn assert_reads(text: &str, puzzle: &str) {
    assert_eq!(read(text), [puzzle], "\n{text}");
}

#[test]
fn lists_read_from_any_language() {
    for puzzle in [FOUR, NINE] {
        let list = |blank, between| rows(puzzle, blank, ", ").join(between);
        for text in [
            format!("grid = [[{}]]", list("0", "], [")),
            format!("board = np.array([[{}]], dtype=int)", list("0", "],\n   [")),
            format!("puzzle = [\n  [{}],\n]\nprint(solve(puzzle))", list("None", "],\n  [")),
            format!("int grid[9][9] = {{{{{}}}}};", list("0", "},\n {")),
            format!("new int[]{{{}}},", list("0", "},\nnew int[]{")),
            format!("[[{}]]", list("null", "],\n[").replace(", ", ",\n")),
            format!("[['{}']]", rows(puzzle, ".", "', '").join("'],\n['")),
            format!("[[\"{}\"]]", rows(puzzle, "", "\",\"").join("\"],[\"")),
            format!("const rows = [\"{}\"];", rows(puzzle, ".", "").join("\",\n\"")),
            format!("text = \"\"\"{}\"\"\"", rows(puzzle, ".", "").join("\n")),
        ] {
            assert_reads(&text, puzzle);
        }
    }
}

#[test]
fn json_of_any_shape_gives_its_puzzles_and_their_titles() {
    let solution = rows(FOUR_SOLVED, "0", ",").join("],[");
    let puzzle = rows(FOUR, "0", ",").join("],[");
    let text =
        format!(r#"{{"answer": [[{solution}]], "board": [[{puzzle}]], "name": "周一", "id": 7}}"#);
    assert_reads(&text, FOUR);
    assert_eq!(only_entry(&text).title.as_deref(), Some("周一"));

    assert_eq!(read(format!(r#"["{NINE}", "{NINE}"]"#)), [NINE; 2]);
    assert_eq!(read(format!("{{\"puzzle\": \"{NINE}\"}}\n").repeat(3)), [NINE; 3]);
    let flawed = format!("[\n{{\"p\": \"{NINE}\"}},\n{{\"p\": \"{}\"}}\n]", &NINE[1..]);
    assert_eq!(read(flawed), [NINE, "3: the puzzle has 80 cells, but a 9×9 board has 81"]);
}

#[test]
fn a_markdown_table_reads_with_any_head() {
    for puzzle in [GAPPY, NINE, "1...3..22..3...."] {
        let side = puzzle.len().isqrt();
        let body = each_row(puzzle, " ", " | ", |_, row| format!("| {row} |"));
        let (first, others) = body.split_once('\n').unwrap();
        let numbers: String = (1..=side).map(|column| format!("| {column} ")).collect();
        for rule in ["|---", "|:-:", "| - "].map(|cell| cell.repeat(side) + "|") {
            assert_reads(&format!("{}|\n{rule}\n{body}", "|   ".repeat(side)), puzzle);
            assert_reads(&format!("{numbers}|\n{rule}\n{body}"), puzzle);
            assert_reads(&format!("{first}\n{rule}\n{}", others.replace('3', "**3**")), puzzle);
        }
    }
}

#[test]
fn a_web_page_reads_as_it_shows() {
    let table =
        each_row(NINE, "&nbsp;", "</td>\n<td class=c>", |_, row| format!("<tr><td>{row}</td>"));
    let head = "<!DOCTYPE html><meta charset=utf-8><script>if (a<b) c()</script>";
    let page = format!("{head}<h1>Tom &amp; Ann</h1><table>{table}</table>");
    assert_reads(&page, NINE);
    assert_eq!(only_entry(&page).title.as_deref(), Some("Tom & Ann"));

    let form = each_row(GAPPY, "", "\"><td><input value=\"", |_, row| {
        format!("<tr><td><input value=\"{row}\">")
    });
    assert_reads(&format!("<table>{form}</table>"), GAPPY);
    assert_reads(&format!("<p>{}</p>", rows(NINE, ".", " ").join("<br>")), NINE);
    assert_reads(&format!("<pre>{}</pre>", rows(NINE, ".", " ").join("\n")), NINE);
    assert_reads(&format!("<puzzles><puzzle data='{NINE}'/></puzzles>"), NINE);
}

#[test]
fn a_post_reads_through_its_markup() {
    let grid = rows(NINE, ".", " ").join("\n");
    let table = each_row(NINE, "", "[/td][td]", |_, row| format!("[tr][td]{row}[/td][/tr]"));
    for text in [
        format!("I am stuck here:\n[code]{grid}[/code]\nAny ideas?"),
        format!("```text\n{grid}\n```"),
        format!("```json\n{{\n\"id\": 1,\n\"puzzle\": \"{NINE}\"\n}}\n```\n"),
        format!("> {}", grid.replace('\n', "\n> ")),
        grid.replace('7', "[b][color=red]7[/color][/b]"),
        format!("[table]\n{table}[/table]"),
        format!("{grid}\n\nIn one line:\n{NINE}\nThanks"),
        format!("{NINE}\n\n{grid}\nThanks"),
        format!("From https://sudoku.coach/en/s/4Kx9\n{grid}"),
    ] {
        assert_reads(&text, NINE);
    }
}

#[test]
fn labels_of_rows_and_columns_are_not_cells() {
    let letter = |number: usize| char::from(b"ABCDEFGHJ"[number - 1]);
    for text in [
        ",1,2,3,4,5,6,7,8,9\n".to_owned() + &each_row(NINE, "", ",", |n, row| format!("{n},{row}")),
        ";A;B;C;D;E;F;G;H;I\n".to_owned() + &each_row(NINE, "", ";", |n, row| format!("{n};{row}")),
        ",0,1,2,3,4,5,6,7,8\n".to_owned()
            + &each_row(NINE, "0", ",", |n, row| format!("{},{row}", n - 1)),
        "   1 2 3 4 5 6 7 8 9\n".to_owned()
            + &each_row(NINE, ".", " ", |n, row| format!("{} |{row}|", letter(n))),
        "1\t2\t3\t4\t5\t6\t7\t8\t9\n".to_owned() + &rows(NINE, "", "\t").join("\n"),
        "c1,c2,c3,c4,c5,c6,c7,c8,c9\n".to_owned() + &rows(NINE, "0", ",").join("\n"),
        each_row(NINE, "0", " ", |n, row| format!("Row {n}: {row}")),
        each_row(NINE, "□", "", |n, row| format!("第{n}行：{row}")),
        each_row(NINE, "○", "，", |_, row| row.to_owned()),
        each_row(NINE, "", ",", |_, row| format!(",,{row}")),
    ] {
        assert_reads(&text, NINE);
    }
}

#[test]
fn a_first_row_or_column_that_counts_up_is_still_cells() {
    for puzzle in ["1234....2..3...1", "1...2...3...4..1"] {
        for (blank, between) in [(".", " "), ("", ","), (" ", "|"), ("0", " | ")] {
            assert_reads(&each_row(puzzle, blank, between, |_, row| format!("|{row}|")), puzzle);
        }
    }
}

#[test]
fn spaces_are_blanks_where_the_columns_line_up() {
    let framed = |puzzle: &str, width: usize, between: &str| {
        let boxes = |row: &str| -> Vec<String> {
            let cells: Vec<String> = row.chars().map(String::from).collect();
            cells.chunks(width).map(|cells| cells.join(between)).collect()
        };
        let line = |_, row: &str| {
            format!("|{between}{}{between}|", boxes(row).join(&format!("{between}|{between}")))
        };
        format!("+---+\n{}+---+", each_row(puzzle, " ", "", line))
    };
    for between in ["", " "] {
        assert_reads(&framed(NINE, 3, between), NINE);
        assert_reads(&framed(&sixteen(), 4, between), &sixteen());
        assert_reads(&rows(NINE, " ", between).join("\n"), NINE);
    }
    assert_reads(&NINE.replace('.', " "), NINE);
    assert_reads(&framed("12.4341221434321", 2, " "), "12.4341221434321");
}

#[test]
fn a_header_may_list_the_alphabet() {
    let puzzle = sixteen().replace('1', ".");
    let lower = |symbol: char| symbol.to_digit(17).and_then(|it| char::from_digit(it - 1, 16));
    let from_zero: String = puzzle.chars().map(|symbol| lower(symbol).unwrap_or('.')).collect();
    let text =
        format!("0,1,2,3,4,5,6,7,8,9,A,B,C,D,E,F\n{}", rows(&from_zero, " ", ",").join("\n"));
    assert_reads(&text, &puzzle);
}

#[test]
fn a_solution_is_not_another_puzzle() {
    let grid = |puzzle| rows(puzzle, ".", " ").join("\n") + "\n\n";
    let booklet =
        [grid(FOUR), grid("2..............1"), "Solutions\n".to_owned(), grid(FOUR_SOLVED)];
    assert_eq!(read(booklet.concat()), [FOUR, "2..............1"]);

    let (six, solved) = (format!("12{}", ".".repeat(34)), "123456456123231564564231312645645312");
    assert_eq!(read(format!("{solved},{six}")), [six.as_str()]);
    assert_eq!(read(format!("{six}\n{solved}\nDifficulty: Easy\n").repeat(3)), [six.as_str(); 3]);
    assert_eq!(read(format!("{six}\n{solved}\n{NINE}")), [&six, solved, NINE]);
}

#[test]
fn a_title_stays_as_it_was_written() {
    let grid = rows(FOUR, ".", "").join("\n");
    for (text, title) in [
        (format!("第１题（入门）\n\n{grid}"), Some("第１题（入门）")),
        (format!("#AAnn\n#DA gentle one\n#LEasy\n{grid}"), Some("A gentle one")),
        (format!("{NINE} #Hard"), Some("Hard")),
        (format!("7,{NINE},\"Monday, \"\"late\"\"\",2.3"), Some("Monday, \"late\"")),
        (format!("00015097c6c3 {NINE}  7.2"), None),
    ] {
        assert_eq!(only_entry(&text).title.as_deref(), title);
    }
}

#[test]
fn a_rare_blank_is_read_when_nothing_else_makes_a_grid() {
    for blank in ["#", "o", "O", "-1", "[ ]", "~"] {
        assert_eq!(
            read(format!("Puzzle of today\n{}", rows(NINE, blank, " ").join("\n"))),
            [NINE],
            "{blank}"
        );
    }
}

#[test]
fn a_wrapped_line_is_joined_but_a_grid_with_a_slip_is_not() {
    for width in [1, 27, 41] {
        let pieces: Vec<&[u8]> = NINE.as_bytes().chunks(width).collect();
        assert_eq!(read(pieces.join(&b'\n')), [NINE], "{width}");
    }
    let mut slipped = rows(NINE, ".", "");
    let stray = slipped[3].pop().unwrap();
    slipped[4].insert(0, stray);
    assert_refused(&slipped.join("\n"), "row 4 has 8 cells");
}

fn wrapped(puzzle: &str, width: usize) -> String {
    puzzle.as_bytes().chunks(width).map(|piece| String::from_utf8_lossy(piece) + "\n").collect()
}

#[test]
fn a_collection_may_be_wrapped_at_any_usual_width() {
    let twelve = format!("1AB{}C", ".".repeat(140));
    for puzzle in [NINE, &twelve, &sixteen()] {
        for (width, count) in [(64, 2), (72, 1), (72, 200), (76, 3), (80, 3)] {
            let text = format!("From Monday's post\n\n{}", wrapped(puzzle, width).repeat(count));
            assert_eq!(read(text), vec![puzzle; count], "{width}");
        }
    }
}

#[test]
fn lines_are_joined_only_if_they_make_plain_puzzles() {
    let cut_short = format!("{}\n", &NINE[..72]);
    let has_puzzle = |text: String| read(text).iter().any(|it| it.parse::<Grid>().is_ok());
    assert!(!has_puzzle(cut_short.repeat(2)) && !has_puzzle(cut_short.repeat(4)));
    let flaw = "3: the puzzle has 72 cells, but a 9×9 board has 81";
    assert_eq!(read(wrapped(NINE, 72) + &cut_short + &wrapped(NINE, 72)), [NINE, flaw, NINE]);
    assert_refused(&format!("Killer Sudoku\n{}", wrapped(NINE, 72)), "killer");
}

#[test]
fn the_empty_rows_of_a_framed_large_board_are_not_small_puzzles() {
    assert_eq!(read("| . . . . | . . . . | . . . . | . . . . |\n".repeat(16)), [".".repeat(256)]);
}

#[test]
fn brackets_round_each_cell_are_not_taken_for_json() {
    let bracketed: Vec<String> =
        rows(NINE, " ", "][").iter().map(|row| format!("[{row}]")).collect();
    assert_eq!(read(bracketed.join("\n")), [NINE]);
}
