//! The notation of Interactive Sudoku Solver.

use ninefold_grid::{Cell, DigitSet, Size};
use ninefold_rules::{Clue, Primitive, Puzzle, Rule, Rules};

use crate::read::named::iss::{PAIR_ITEMS, PLAIN_ITEMS, diagonal_from};

/// The line, or the first rule that the notation has no words for.
pub(crate) fn line(puzzle: &Puzzle) -> Result<String, Rule> {
    let (size, rules) = (puzzle.size(), puzzle.rules());
    let mut text =
        if size == Size::NINE { String::new() } else { format!(".Shape~{0}x{0}", size.side()) };
    let mut limits =
        Vec::from_iter(puzzle.givens().filled().map(|(cell, digit)| (cell, DigitSet::from(digit))));
    for (rank, clue) in rules.clues().iter().enumerate() {
        let lowered =
            rules.constraints().iter().filter(|it| it.clue == Some(rank)).map(|it| &it.primitive);
        // These have no item, but their primitives have.
        for primitive in lowered {
            match (clue.rule, primitive) {
                (_, &Primitive::Only(cell, digits)) => limits.push((cell, digits)),
                (Rule::Maximum, Primitive::Pair(cells, _)) => {
                    text += &item("GreaterThan", &[], cells, size)
                }
                (Rule::Minimum, &Primitive::Pair([low, high], _)) => {
                    text += &item("GreaterThan", &[], &[high, low], size)
                }
                (Rule::Clone, Primitive::Pair(cells, _)) => {
                    text += &item("SameValues", &[2], cells, size)
                }
                _ => {}
            }
        }
        text += &clue_item(clue, rules).ok_or(clue.rule)?;
    }
    if rules.used().any(|rule| rule == Rule::Region) {
        let symbol = |cell| char::from_digit(rules.region_of(cell)? as u32, 36);
        text += &format!(
            ".NoBoxes.Jigsaw~{}",
            size.cells().map(symbol).collect::<Option<String>>().ok_or(Rule::Region)?
        );
    }
    if !limits.is_empty() || text.is_empty() {
        text += if limits.is_empty() { ".Shape~9x9" } else { "." };
    }
    for (cell, digits) in limits {
        text += &format!("~{}", name(cell, size));
        text.extend(digits.iter().map(|digit| format!("_{}", digit.value())));
    }
    Ok(text)
}

fn clue_item(clue @ Clue { rule, cells, numbers }: &Clue, rules: &Rules) -> Option<String> {
    let size = rules.size();
    let has = |rule: Rule| rules.used().any(|used| used == rule);
    let (row, column) = cells.first().map_or((0, 0), |&cell| size.row_and_column(cell));
    Some(match rule {
        Rule::Region | Rule::Odd | Rule::Even | Rule::GivenCandidates => String::new(),
        Rule::Maximum | Rule::Minimum | Rule::Clone => String::new(),
        Rule::Cage => item("Cage", &[clue.number().unwrap_or(0)], cells, size),
        Rule::FallingDiagonal => ".Diagonal~-1".to_owned(),
        Rule::RisingDiagonal => ".Diagonal~1".to_owned(),
        Rule::WhiteNegative => has(Rule::BlackNegative).then(String::new)?,
        Rule::BlackNegative => has(Rule::WhiteNegative).then(|| ".StrictKropki".to_owned())?,
        // Its disjoint groups are those of the usual boxes.
        Rule::Disjoint if has(Rule::Region) => return None,
        // It takes a cell that comes twice for two cells.
        Rule::Renban => {
            let firsts = cells.iter().enumerate().filter(|&(at, cell)| !cells[..at].contains(cell));
            item("Renban", &[], &Vec::from_iter(firsts.map(|(_, &cell)| cell)), size)
        }
        // Nor does it join the ends of a loop, so that is cut at a border.
        Rule::RegionSum if cells.first() == cells.last() => {
            let border =
                cells.windows(2).position(|it| rules.region_of(it[0]) != rules.region_of(it[1]));
            let mut open = cells[1..].to_vec();
            open.rotate_left(border.unwrap_or(0));
            item("RegionSumLine", &[], &open, size)
        }
        Rule::Whisper => item("Whisper", numbers, cells, size),
        Rule::Quadruple => {
            format!(".Quad~{}{}", name(cells[0], size), &item("", numbers, &[], size)[1..])
        }
        Rule::Sandwich if size.direction(cells[0], cells[1]).0 == 0 => {
            format!(".Sandwich~{}~R{}", numbers[0], row + 1)
        }
        Rule::Sandwich => format!(".Sandwich~{}~C{}", numbers[0], column + 1),
        Rule::LittleKiller if cells.len() == 1 => item("Sum", numbers, cells, size),
        Rule::LittleKiller => {
            let is_start = |&end: &Cell| {
                diagonal_from(end, size).is_some_and(|it| it.len() > 1 && cells.contains(&it[1]))
            };
            item(
                "LittleKiller",
                numbers,
                &[[cells[0], cells[cells.len() - 1]].into_iter().find(is_start)?],
                size,
            )
        }
        _ if let Some(&(name, ..)) = PLAIN_ITEMS.iter().find(|it| it.1 == *rule) => {
            item(name, numbers, cells, size)
        }
        _ => item(
            PAIR_ITEMS
                .iter()
                .find(|it| it.1 == *rule && clue.number() == rule.usual_number(size))?
                .0,
            &[],
            cells,
            size,
        ),
    })
}

fn item(item: &str, numbers: &[u32], cells: &[Cell], size: Size) -> String {
    let arguments =
        numbers.iter().map(u32::to_string).chain(cells.iter().map(|&cell| name(cell, size)));
    arguments.fold(format!(".{item}"), |text, argument| text + "~" + &argument)
}

fn name(cell: Cell, size: Size) -> String {
    let (row, column) = size.row_and_column(cell);
    let [row, column] =
        [row, column].map(|rank| char::from_digit(rank as u32 + 1, 36).unwrap_or('?'));
    format!("R{row}C{column}")
}
