//! `print`. What is on the pages is read by Poppler, which knows nothing of how they were made.

use std::path::PathBuf;

use assert_cmd::Command;
use tempfile::TempDir;

use crate::support::{
    CLASHING, EMPTY, PUZZLE, Run, SOLUTION, generated, lines, ninefold, piped, run,
};

struct Printed {
    run: Run,
    file: PathBuf,
    _folder: TempDir,
}

fn print(flags: &[&str], input: String) -> Printed {
    let folder = tempfile::tempdir().expect("a folder");
    let file = folder.path().join("puzzles.pdf");
    let arguments = [&["print", "-o", file.to_str().expect("UTF-8")], flags].concat();
    Printed { run: piped(&arguments, input), file, _folder: folder }
}

impl Printed {
    fn read_by(&self, tool: &str, flags: &[&str]) -> String {
        let read = run(Command::new(tool).arg(&self.file).args(flags));
        assert_eq!((read.code, read.messages.as_str()), (Some(0), ""));
        read.output
    }

    /// The characters of each page in the order of drawing, without spaces.
    fn pages(&self) -> Vec<String> {
        let text = self.read_by("pdftotext", &["-", "-raw"]);
        text.split_terminator('\x0C').map(|page| page.split_whitespace().collect()).collect()
    }
}

#[test]
fn improper_puzzles_and_bad_lines_are_reported_and_the_rest_is_printed() {
    let content = |printed: &Printed| std::fs::read(&printed.file).unwrap();
    let alone = print(&[], lines([PUZZLE]));
    alone.run.assert_answers(&[], 0);
    let improper = print(&[], lines([CLASHING, PUZZLE, EMPTY]));
    assert_eq!(improper.run.code, Some(1));
    for phrase in ["line 1: no solution", "line 3: multiple solutions"] {
        assert!(improper.run.messages.contains(phrase), "{}", improper.run.messages);
    }
    let miswritten = print(&[], lines([PUZZLE, &PUZZLE[1..], EMPTY]));
    miswritten.run.assert_complains(&[], &["line 2", "line 3"]);
    assert!(content(&improper) == content(&alone) && content(&miswritten) == content(&alone));
}

#[test]
fn with_nothing_to_print_or_too_much_there_is_no_file() {
    for (input, code) in [(lines([EMPTY]), 1), (String::new(), 2), (lines([PUZZLE; 10_001]), 2)] {
        let printed = print(&[], input);
        assert_eq!((printed.run.code, printed.file.exists()), (Some(code), false));
    }
}

#[test]
fn wrong_flags_are_told_their_choices() {
    ninefold(&["print", PUZZLE]).assert_complains(&[], &["--output"]);
    print(&["--per-page", "3"], String::new()).run.assert_complains(&[], &["1, 2, 4 and 6"]);
    print(&["--paper", "a3"], String::new()).run.assert_complains(&[], &["a4 or letter"]);
}

#[test]
#[ignore = "needs poppler-utils"]
fn the_pages_hold_the_puzzle_its_level_and_its_solution_as_text() {
    let givens = PUZZLE.replace('.', "");
    let english = print(&["--lang", "en", "--title", "Café (1) \\ <b>"], lines([PUZZLE]));
    let expected =
        [format!(r"Café(1)\<b>1Easy{givens}1/2"), format!("Solutions1Easy{SOLUTION}2/2")];
    assert_eq!(english.pages(), expected);
    let chinese = print(&["--lang", "zh", "--no-solutions"], lines([PUZZLE]));
    assert_eq!(chinese.pages(), [format!("1简单{givens}第1页，共1页")]);
}

#[test]
#[ignore = "needs poppler-utils"]
fn the_paper_and_the_puzzles_a_page_are_as_asked() {
    let input = lines(generated("-n 13 --size 4 --quick --seed 1"));
    for (paper, size, per_page, pages) in [
        ("a4", "(A4)", "1", 13),
        ("letter", "(letter)", "2", 7),
        ("A4", "(A4)", "4", 4),
        ("a4", "(A4)", "6", 3),
    ] {
        let printed = print(&["--paper", paper, "--per-page", per_page], input.clone());
        assert!(printed.read_by("pdfinfo", &[]).contains(size));
        assert_eq!(printed.pages().len(), pages + 2, "twelve solutions go on a page");
    }
}

#[test]
#[ignore = "needs poppler-utils, and a font of the system with Cyrillic"]
fn a_title_beyond_our_fonts_borrows_a_subset_of_the_systems() {
    let printed = print(&["--lang", "en", "--title", "Судоку 1"], lines([PUZZLE]));
    assert!(printed.pages()[0].starts_with("Судоку1"));
    let fonts = printed.read_by("pdffonts", &[]);
    let fonts: Vec<&str> = fonts.lines().skip(2).collect();
    assert_eq!(fonts.len(), 3, "{fonts:?}");
    assert!(fonts.iter().all(|font| font.contains("yes yes yes")), "{fonts:?}");
}

#[test]
fn sections_are_the_same_from_one_seed_and_a_wrong_one_is_explained() {
    let made = |seed| {
        let printed = print(&["--section", "4:easy:2", "--seed", seed], String::new());
        printed.run.assert_answers(&[], 0);
        std::fs::read(&printed.file).unwrap()
    };
    assert!(made("1") == made("1") && made("1") != made("2"));
    for section in ["4:easy", "5:easy:1", "4:master:1", "4:easy:0", "4:easy:10001"] {
        let printed = print(&["--section", section], String::new());
        assert_eq!((printed.run.code, printed.file.exists()), (Some(2), false), "{section}");
    }
}

#[test]
fn only_a_character_that_no_font_has_is_warned_of() {
    print(&["--title", "三年级二班"], lines([PUZZLE])).run.assert_answers(&[], 0);
    let warned = print(&["--title", "三\u{FDD0}"], lines([PUZZLE])).run;
    assert!(warned.code == Some(0) && warned.messages.contains("No font here has \u{FDD0},"));
}

#[test]
#[ignore = "needs poppler-utils"]
fn worksheets_have_their_heading_on_every_page_and_their_answers_apart() {
    let folder = tempfile::tempdir().unwrap();
    let answers = folder.path().join("answers.pdf");
    let flags = "--lang en --title 三年级二班 --section 4:beginner:3 --section 6:easy:1 --name-line --instructions --answers";
    let flags = Vec::from_iter(flags.split(' ').chain(answers.to_str()));
    let printed = print(&flags, String::new());
    let pages = printed.pages();
    assert_eq!(pages.len(), 3, "{pages:?}");
    for (page, range) in pages.iter().zip(["1to4", "1to4", "1to6"]) {
        assert!(
            ["三年级二班", "Name", "Class", "Date", range].iter().all(|it| page.contains(it)),
            "{page}"
        );
    }
    let apart = Printed { file: answers, ..printed }.pages();
    assert!(apart.len() == 1 && apart[0].starts_with("三年级二班·Solutions"), "{apart:?}");
}
