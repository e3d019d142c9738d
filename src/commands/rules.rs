use std::io::{self, Write};

use ninefold_game::wording;
use ninefold_generate::Kind;
use ninefold_grid::Size;
use ninefold_rules::Rule;
use ninefold_text::Language;

use crate::status::{Failure, Status};

/// Setters have one name for some rules, such as both dots, and several names for others.
pub(crate) fn run() -> Result<Status, Failure> {
    let (words, mut listed) = (Language::English.words(), Vec::new());
    for name in Rule::ALL.iter().flat_map(|rule| rule.names()) {
        if !listed.contains(name) {
            listed.push(*name);
            let rules = Rule::ALL.iter().filter(|rule| rule.names().contains(name));
            // Such a name stands for any number but the usual one.
            let example = name.ends_with("-n").then_some(3);
            let text = wording::paragraph(
                rules.map(|&rule| words.rule_text(rule, example, Size::NINE)),
                words,
            );
            writeln!(
                io::stdout(),
                "{name}\t{}\t{text}",
                if Kind::find(name).is_some() { "made" } else { "read" }
            )?;
        }
    }
    Ok(Status::Done)
}
