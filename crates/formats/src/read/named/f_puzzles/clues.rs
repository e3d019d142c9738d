//! The keys under which f-puzzles keeps its rules.

use ninefold_grid::{Cell, Size};
use ninefold_rules::{Clue, Numbers, Rule, Shape};
use serde_json::Value;

use super::{FORMAT, has_content, items, text_of};
use crate::read::Flaw;
use crate::read::setting::Setting;

/// The rules that are switched on.
pub(crate) const SWITCHES: [(&str, Rule); 5] = [
    ("diagonal-", Rule::FallingDiagonal),
    ("diagonal+", Rule::RisingDiagonal),
    ("disjointgroups", Rule::Disjoint),
    ("antiknight", Rule::AntiKnight),
    ("antiking", Rule::AntiKing),
];

/// The rules whose entries are alike but for where their cells are: in `lines`, `cells` or `cell`.
pub(crate) const LISTS: [(&str, Rule); 15] = [
    ("killercage", Rule::Cage),
    ("extraregion", Rule::ExtraRegion),
    ("thermometer", Rule::Thermo),
    ("palindrome", Rule::Palindrome),
    ("renban", Rule::Renban),
    ("whispers", Rule::Whisper),
    ("regionsumline", Rule::RegionSum),
    ("betweenline", Rule::Between),
    ("difference", Rule::WhiteDot),
    ("ratio", Rule::BlackDot),
    ("odd", Rule::Odd),
    ("even", Rule::Even),
    ("minimum", Rule::Minimum),
    ("maximum", Rule::Maximum),
    ("quadruple", Rule::Quadruple),
];

const DRAWINGS: [&str; 5] = ["line", "circle", "rectangle", "text", "cage"];
/// The lists that say nothing about the answer. Any other list or switch is most likely a rule.
const HARMLESS: [&str; 5] =
    ["grid", "solution", "disabledlogic", "truecandidatesoptions", "highlightConflicts"];

/// Gives whether there are drawings too, which may stand for any rule.
pub(super) fn add_all(puzzle: &Value, setting: &mut Setting) -> Result<bool, Flaw> {
    let members = puzzle.as_object().into_iter().flatten();
    for (key, value) in
        members.filter(|(_, it)| (it.is_array() || it.is_boolean()) && has_content(it))
    {
        if let Some(&(_, rule)) = SWITCHES.iter().find(|it| it.0 == key) {
            setting.add(rule.into());
        } else if key == "nonconsecutive" {
            let has_dots = has_content(&puzzle["difference"]) || has_content(&puzzle["ratio"]);
            setting.add(if has_dots { Rule::WhiteNegative } else { Rule::NonConsecutive }.into());
        } else if matches!(&key[..], "foglight" | "fogofwar")
            || key == "cage" && items(value).iter().any(is_fog)
        {
            return Err(Flaw::rule("fog"));
        } else if !DRAWINGS.contains(&key.as_str()) && !HARMLESS.contains(&key.as_str()) {
            for entry in if value.is_boolean() { std::slice::from_ref(value) } else { items(value) }
            {
                let clues = clues_of(key, entry, setting.size());
                setting
                    .clues
                    .extend(clues.unwrap_or_else(|| Err(Flaw::value(&entry.to_string(), FORMAT)))?);
            }
        }
    }
    Ok(DRAWINGS.iter().any(|&key| has_content(&puzzle[key])))
}

fn is_fog(cage: &Value) -> bool {
    matches!(&text_of(&cage["value"]).to_uppercase()[..], "FOW" | "FOGLIGHT")
}

/// `None` if the entry is miswritten.
fn clues_of(key: &str, entry: &Value, size: Size) -> Option<Result<Vec<Clue>, Flaw>> {
    let cells =
        |list: &Value| items(list).iter().map(|name| cell(name, size)).collect::<Option<Vec<_>>>();
    let lines = || items(&entry["lines"]).iter().filter(|line| items(line).len() > 1).map(cells);
    let value = text_of(&entry["value"]);
    let number = Vec::from_iter(value.parse::<u32>());
    let one = |rule: Rule, cells: Vec<Cell>, numbers: &[u32]| vec![Clue::new(rule, cells, numbers)];
    Some(Ok(match (key, LISTS.iter().find(|it| it.0 == key).map(|it| it.1)) {
        ("negative", _) => match entry.as_str()? {
            "ratio" => vec![Rule::BlackNegative.into()],
            "xv" => vec![Rule::XvNegative.into()],
            "foglight" => return Some(Err(Flaw::rule("fog"))),
            other => return Some(Err(Flaw::rule(other))),
        },
        // With no number they are only drawn.
        ("littlekillersum" | "sandwichsum" | "xv", _) if value.is_empty() => Vec::new(),
        ("littlekillersum" | "sandwichsum" | "killercage", _)
            if number.is_empty() && !value.is_empty() =>
        {
            return Some(Err(Flaw::OtherRules));
        }
        ("littlekillersum", _) => one(Rule::LittleKiller, cells(&entry["cells"])?, &number),
        ("sandwichsum", _) => one(Rule::Sandwich, line_from(&entry["cell"], size)?, &number),
        ("xv", _) if value.eq_ignore_ascii_case("x") => one(Rule::X, cells(&entry["cells"])?, &[]),
        ("xv", _) if value.eq_ignore_ascii_case("v") => one(Rule::V, cells(&entry["cells"])?, &[]),
        ("xv", _) => return Some(Err(Flaw::OtherRules)),
        ("clone", _) => {
            one(Rule::Clone, [cells(&entry["cells"])?, cells(&entry["cloneCells"])?].concat(), &[])
        }
        ("arrow", _) => {
            let head = cells(&entry["cells"])?;
            let (rule, length) = if head.len() > 1 {
                (Rule::PillArrow, vec![head.len() as u32])
            } else {
                (Rule::Arrow, Vec::new())
            };
            lines()
                .map(|line| Some(Clue::new(rule, [&head, &line?[1..]].concat(), &length[..])))
                .collect::<Option<_>>()?
        }
        (_, Some(Rule::Quadruple)) if !has_content(&entry["values"]) => Vec::new(),
        (_, Some(Rule::Quadruple)) => {
            let digits: Option<Vec<u32>> =
                items(&entry["values"]).iter().map(|it| text_of(it).parse().ok()).collect();
            one(Rule::Quadruple, cells(&entry["cells"])?, &digits?)
        }
        (_, Some(rule)) => {
            let number = if matches!(rule.numbers(), Numbers::None) { &[][..] } else { &number };
            let number = if number == [0] { &[] } else { number };
            match rule.shape() {
                Shape::Path => lines()
                    .map(|line| Some(Clue::new(rule, line?, number)))
                    .collect::<Option<_>>()?,
                Shape::Cell => one(rule, vec![cell(&entry["cell"], size)?], number),
                _ => one(rule, cells(&entry["cells"])?, number),
            }
        }
        _ => return Some(Err(Flaw::rule(key))),
    }))
}

/// `R1C1`, where 0 and one more than the side are outside the grid.
fn place(name: &Value) -> Option<(usize, usize)> {
    let (row, column) = name.as_str()?.strip_prefix(['R', 'r'])?.split_once(['C', 'c'])?;
    Some((row.parse().ok()?, column.parse().ok()?))
}

fn cell(name: &Value, size: Size) -> Option<Cell> {
    let (row, column) = place(name)?;
    size.cell(row.checked_sub(1)?, column.checked_sub(1)?)
}

/// The row or column that a place outside the grid looks along.
fn line_from(name: &Value, size: Size) -> Option<Vec<Cell>> {
    let (row, column) = place(name)?;
    let inward = |at: usize| isize::from(at == 0) - isize::from(at > size.side());
    let first = size.cell(row.clamp(1, size.side()) - 1, column.clamp(1, size.side()) - 1)?;
    Some(size.line_through(first, (inward(row), inward(column))))
}
