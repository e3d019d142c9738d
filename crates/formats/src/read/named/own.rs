//! A variant on one line as Ninefold writes it, alone or in the address of the game's page.

use ninefold_rules::{ParsePuzzleError, Rule, Shape};

use super::link;
use crate::page_link;
use crate::read::{Entry, Flaw, Line};

const FORMAT: &str = "variant";

pub(crate) fn read(line: &Line) -> Option<Entry> {
    let address = link::on(line);
    let text = match &address {
        Some(address) => {
            page_link::variant(address)?.trim_end_matches(|c: char| !c.is_ascii_alphanumeric())
        }
        None => Some(line.content().trim()).filter(|text| is_bare(text))?,
    };
    let flaw = |error| match error {
        ParsePuzzleError::Miswritten(part) => Flaw::value(&part, FORMAT),
        ParsePuzzleError::UnknownRule(id) => Flaw::rule(&id),
        ParsePuzzleError::Clue(bad) => bad.into(),
    };
    Some(Entry::of(line.number, text.parse().map_err(flaw)))
}

/// An underscore may also be a blank, but then no rule follows it.
fn is_bare(text: &str) -> bool {
    let Some((_, rest)) = text.split_once('_') else { return false };
    let id = rest.split(['~', '_']).next().unwrap_or_default();
    let has_cells = !id.is_empty() && rest[id.len()..].contains("~r");
    Rule::find(id).map_or(has_cells && !text.contains(' '), |rule| {
        text.contains('~') || rule.shape() == Shape::Board
    })
}
