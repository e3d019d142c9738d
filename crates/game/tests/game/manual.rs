//! The manual's tables of keys are made from the table of commands.

use std::fmt::Write;

use ninefold_game::{Command, FrontEnd, Group};
use ninefold_grid::Size;
use ninefold_text::Language;

const MANUAL: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/playing.md");
const HEAD: &str = "| | Command | In a window | In a terminal |\n|---|---|---|---|\n";

fn table() -> String {
    let (words, mut table) = (Language::English.words(), HEAD.to_owned());
    for group in Group::ALL {
        let [window, terminal] =
            [FrontEnd::Desktop, FrontEnd::Terminal].map(|it| group.sheet(it, Size::SIXTEEN, words));
        let mut labels: Vec<&str> = window.iter().map(|(label, _)| *label).collect();
        labels.extend(
            terminal
                .iter()
                .map(|(label, _)| *label)
                .filter(|it| window.iter().all(|(label, _)| label != it)),
        );
        for (rank, label) in labels.into_iter().enumerate() {
            let [here, there] = [&window, &terminal]
                .map(|sheet| sheet.iter().find(|it| it.0 == label).map_or("", |it| &it.1));
            let heading = if rank == 0 { group.name(words) } else { "" };
            writeln!(table, "| {heading} | {label} | {here} | {there} |")
                .expect("a string has room");
        }
    }
    table
}

#[test]
fn the_manual_lists_the_keys_of_the_table() {
    let manual = std::fs::read_to_string(MANUAL).unwrap().replace("\r\n", "\n");
    let table = table();
    assert!(manual.contains(&format!("{table}\n")), "docs/playing.md should have:\n\n{table}");
}

#[test]
fn every_key_of_the_table_can_be_pressed() {
    let names = [
        "Digit",
        "Arrows",
        "Space",
        "Left",
        "Right",
        "Home",
        "End",
        "Enter",
        "Esc",
        "Tab",
        "Backspace",
        "Delete",
        "F1",
    ];
    for front_end in [FrontEnd::Desktop, FrontEnd::Terminal] {
        for key in Command::ALL.iter().flat_map(|command| command.keys(front_end)) {
            let bare = key.trim_start_matches("Ctrl+").trim_start_matches("Shift+");
            assert!(
                names.contains(&bare) || bare.len() == 1 && bare == bare.to_uppercase(),
                "{key}"
            );
        }
    }
}
