//! The JSON of f-puzzles, packed as its links and those of SudokuPad have it.

use ninefold_grid::{Cell, DigitSet, Size};
use ninefold_rules::{Clue, Mark, Rule, Rules, Shape};
use serde_json::{Value, json};

use super::{Record, one_line};
use crate::read::named::f_puzzles::clues::{LISTS, SWITCHES};
use crate::read::named::lz_string;

/// The first rule that it cannot hold. Its one switch for neighbours is lifted at every dot.
pub(super) fn unfit_rule(rules: &Rules) -> Option<Rule> {
    let has_dots = rules.used().any(|rule| matches!(rule, Rule::WhiteDot | Rule::BlackDot));
    rules.used().find(|&rule| rule == Rule::NonConsecutive && has_dots)
}

pub(super) fn packed(record: &Record<'_>) -> String {
    let (size, rules) = (record.puzzle.size(), record.puzzle.rules());
    let cells = Vec::from_iter(size.cells().map(|cell| content(record, cell)));
    let mut puzzle =
        json!({ "size": size.side(), "grid": Vec::from_iter(cells.chunks(size.side())) });
    for (key, text) in
        [("title", record.title.and_then(one_line)), ("ruleset", record.rules.map(str::to_owned))]
    {
        if let Some(text) = text.filter(|text| !text.is_empty()) {
            puzzle[key] = text.into();
        }
    }
    for (rank, clue) in rules.clues().iter().enumerate() {
        for (key, entry) in entries(clue, rank, rules) {
            match (&mut puzzle[key], entry) {
                (switch, Value::Bool(true)) => *switch = true.into(),
                (Value::Array(list), entry) => list.push(entry),
                (list, entry) => *list = json!([entry]),
            }
        }
    }
    lz_string::pack(&puzzle.to_string())
}

fn content(record: &Record<'_>, cell: Cell) -> Value {
    let (rules, mut content) = (record.puzzle.rules(), json!({}));
    if let Some(digit) = record.digits()[cell] {
        content["value"] = digit.value().into();
    }
    if record.givens()[cell].is_some() {
        content["given"] = true.into();
    }
    if !record.notes(cell).is_empty() {
        content["centerPencilMarks"] =
            record.notes(cell).iter().map(ninefold_grid::Digit::value).collect();
    }
    if rules.used().any(|rule| rule == Rule::Region) {
        content["region"] = rules.region_of(cell).into();
    }
    let lists = rules
        .clues()
        .iter()
        .filter(|clue| clue.rule == Rule::GivenCandidates && clue.cells == [cell]);
    if let Some(digits) =
        lists.map(|clue| clue.digits().collect::<DigitSet>()).reduce(|one, other| one & other)
    {
        content["givenPencilMarks"] = digits.iter().map(ninefold_grid::Digit::value).collect();
    }
    content
}

/// The keys that a clue goes under, each with its entry, or `true` for a switch.
fn entries(
    clue @ Clue { rule, cells, numbers }: &Clue,
    rank: usize,
    rules: &Rules,
) -> Vec<(&'static str, Value)> {
    let size = rules.size();
    let names = |cells: &[Cell]| Vec::from_iter(cells.iter().map(|&cell| name(cell, (0, 0), size)));
    let value = clue.number().map(|number| number.to_string());
    let mut marks = rules.marks().filter(|it| it.0 == rank).map(|it| it.1);
    let (key, entry) = match rule {
        Rule::Region | Rule::GivenCandidates => return Vec::new(),
        Rule::NonConsecutive | Rule::WhiteNegative => ("nonconsecutive", true.into()),
        Rule::BlackNegative => ("negative", "ratio".into()),
        Rule::XvNegative => ("negative", "xv".into()),
        Rule::X | Rule::V => {
            ("xv", json!({ "cells": names(cells), "value": rule.id().to_uppercase() }))
        }
        Rule::GreaterThan => ("thermometer", json!({ "lines": [names(&[cells[1], cells[0]])] })),
        Rule::Quadruple => ("quadruple", json!({ "cells": names(cells), "values": numbers })),
        Rule::Clone => {
            let (one, other) = cells.split_at(cells.len() / 2);
            ("clone", json!({ "cells": names(one), "cloneCells": names(other) }))
        }
        Rule::Windoku => {
            let houses = rules.constraints().iter().filter(|it| it.clue == Some(rank));
            return houses
                .map(|it| ("extraregion", json!({ "cells": names(&it.primitive.cells()) })))
                .collect();
        }
        Rule::Arrow | Rule::PillArrow => {
            let (Some(Mark::Ring(head)), Some(Mark::Line(line, ..))) = (marks.next(), marks.next())
            else {
                return Vec::new();
            };
            ("arrow", json!({ "cells": names(&head), "lines": [names(&line)] }))
        }
        Rule::Sandwich | Rule::LittleKiller => {
            let Some(Mark::Outside(first, (down, across), _)) = marks.next() else {
                return Vec::new();
            };
            let direction = format!(
                "{}{}",
                if down > 0 { 'D' } else { 'U' },
                if across > 0 { 'R' } else { 'L' }
            );
            let cell = name(first, (-down, -across), size);
            match rule {
                Rule::Sandwich => ("sandwichsum", json!({ "cell": cell, "value": value })),
                _ => (
                    "littlekillersum",
                    json!({ "cell": cell, "direction": direction, "cells": names(cells), "value": value }),
                ),
            }
        }
        _ => {
            let key = SWITCHES
                .iter()
                .chain(&LISTS)
                .find(|it| it.1 == *rule)
                .expect("every rule has a key")
                .0;
            let mut entry = match rule.shape() {
                Shape::Board => return vec![(key, true.into())],
                Shape::Cell => json!({ "cell": names(cells)[0] }),
                Shape::Path => json!({ "lines": [names(cells)] }),
                _ => json!({ "cells": names(cells) }),
            };
            if let Some(value) = value.filter(|_| clue.number() != rule.usual_number(size)) {
                entry["value"] = value.into();
            }
            (key, entry)
        }
    };
    // These keys come from user scripts, so the sites themselves need a drawing too.
    let colours =
        [(Rule::Whisper, "#67F067"), (Rule::Renban, "#F067F0"), (Rule::RegionSum, "#2ECBFF")];
    let drawn = colours.iter().find(|it| it.0 == *rule).map(|(_, colour)| {
        ("line", json!({ "lines": [names(cells)], "outlineC": colour, "width": 0.3, "isNewConstraint": true }))
    });
    [(key, entry)].into_iter().chain(drawn).collect()
}

/// The name of the place one step from a cell, which may be outside the grid.
fn name(cell: Cell, (down, across): (isize, isize), size: Size) -> String {
    let (row, column) = size.row_and_column(cell);
    format!("R{}C{}", row as isize + 1 + down, column as isize + 1 + across)
}
