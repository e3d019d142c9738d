//! Game IDs and saves of Solo, from Simon Tatham's puzzle collection.

use ninefold_grid::{Cell, DigitSet, Size};
use ninefold_rules::{Puzzle, Rule};

use crate::read::setting::{DIAGONALS, Setting, any_size, patches};
use crate::read::{Entry, Flaw, Line, Played, ReadError, Search, Variant};

const FORMAT: &str = "Solo";
/// No game has so many moves, and a save that claims more is taken for damaged.
const MOST_RECORDS: usize = 1 << 20;

pub(crate) fn read_line(line: &Line) -> Option<Entry> {
    Some(Entry::of(line.number, read_id(&line.text)?))
}

/// The puzzle of an ID such as `2x2:c1a2d3a4c`, or `None` if the line is of another kind.
pub(super) fn read_id(line: &str) -> Option<Result<Puzzle, Flaw>> {
    const LONGEST_PARAMETERS: usize = 16;
    let line = line.trim_start();
    let end = line.bytes().take(LONGEST_PARAMETERS).position(|byte| matches!(byte, b':' | b'#'))?;
    let (parameters, description) = (&line[..end], line[end + 1..].split([' ', '\t']).next()?);
    let has_shape = parameters.starts_with(|c: char| c.is_ascii_digit())
        && parameters.contains(['x', 'j'])
        && parameters.chars().all(|c| c.is_ascii_digit() || c.is_ascii_lowercase());
    // `9x9:` may also be the label of a puzzle with one character a cell.
    let is_description = description.contains(|c: char| c.is_ascii_lowercase() && c != 'x')
        && description.chars().all(|c| matches!(c, '0'..='9' | 'a'..='z' | '_' | ','));
    let is_seed = line[end..].starts_with('#') && description.parse::<u64>().is_ok();
    if has_shape && is_seed {
        return Some(board_of(parameters).and(Err(Flaw::OnlyAKey)));
    }
    (has_shape && is_description).then(|| puzzle(board_of(parameters)?, description))
}

/// Reads `3x3` or `9j`, as an empty board and the letters that follow. They name more rules, or say
/// how the puzzle was made.
fn board_of(parameters: &str) -> Result<(Setting, &str), Flaw> {
    let bad = || Flaw::value(parameters, FORMAT);
    let (rows, rest) = leading_number(parameters).ok_or_else(bad)?;
    let columns = rest.strip_prefix('x').and_then(leading_number);
    let (columns, options) = columns.unwrap_or((if rest.contains('j') { 1 } else { rows }, rest));
    // A level may have any letter, but only after `d`.
    let options = options.split('d').next().unwrap_or_default();
    let size = any_size(rows as usize * columns as usize)?;
    let mut setting = Setting::new(size).with(if options.contains('x') { DIAGONALS } else { &[] });
    let is_jigsaw = options.contains('j') || rows.min(columns) == 1;
    if !is_jigsaw && rows as usize != size.box_rows() {
        setting.add_boxes(rows as usize);
    }
    Ok((setting, if is_jigsaw && !options.contains('j') { "j" } else { options }))
}

/// The givens, then the regions of a jigsaw, then the cages and the totals of a killer.
fn puzzle((mut setting, options): (Setting, &str), description: &str) -> Result<Puzzle, Flaw> {
    let (size, mut parts) = (setting.size(), description.split(','));
    let mut next = || parts.next().ok_or(Flaw::Damaged(FORMAT));
    for (cell, value) in size.cells().zip(numbers(size, next()?)?).filter(|&(_, value)| value > 0) {
        let digit = u8::try_from(value).ok().and_then(|value| size.digit(value));
        setting.givens[cell] = Some(digit.ok_or_else(|| Flaw::value(&value.to_string(), FORMAT))?);
    }
    if options.contains('j') {
        setting.add_regions(Rule::Region, blocks(size, next()?)?.into_iter());
    }
    if options.contains('k') {
        setting.add_cages(blocks(size, next()?)?, &numbers(size, next()?)?);
    }
    if next().is_ok() { Err(Flaw::value(description, FORMAT)) } else { setting.into_puzzle() }
}

fn leading_number(text: &str) -> Option<(u32, &str)> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse::<u16>().ok()?.into(), rest))
}

/// A number for each cell. `a` to `z` are runs of blanks, which give 0, and `_` parts two numbers.
fn numbers(size: Size, mut description: &str) -> Result<Vec<u32>, Flaw> {
    let mut numbers = Vec::new();
    while let Some(first) = description.bytes().next() {
        description = match first {
            b'_' => &description[1..],
            b'a'..=b'z' => {
                numbers.extend(std::iter::repeat_n(0, usize::from(first - b'a') + 1));
                &description[1..]
            }
            _ => {
                let number = leading_number(description).filter(|&(value, _)| value > 0);
                let (value, rest) = number.ok_or_else(|| Flaw::value(description, FORMAT))?;
                numbers.push(value);
                rest
            }
        };
    }
    if numbers.len() == size.area() {
        Ok(numbers)
    } else {
        Err(Flaw::CellCount { found: numbers.len(), size })
    }
}

/// The inner edges, row by row and then column by column, and one false edge. `_` is a wall, a
/// letter is so many open edges and a wall, and `z` is a run with no wall.
fn blocks(size: Size, description: &str) -> Result<Vec<Option<Cell>>, Flaw> {
    let side = size.side();
    let pairs = || (0..side).flat_map(move |line| (1..side).map(move |at| (line, at)));
    let across =
        pairs().map(|(row, column)| size.cell(row, column - 1).zip(size.cell(row, column)));
    let down = pairs().map(|(column, row)| size.cell(row - 1, column).zip(size.cell(row, column)));
    let edges = Vec::from_iter(across.chain(down).flatten());
    // Solo writes `z` for 25 edges, though some of its versions read 26.
    let open = description.bytes().flat_map(|letter| {
        let run = if letter == b'_' { 0 } else { letter.saturating_sub(b'a' - 1).min(25) };
        std::iter::repeat_n(true, run.into()).chain((letter != b'z').then_some(false))
    });
    if open.clone().count() != edges.len() + 1 {
        return Err(Flaw::value(description, FORMAT));
    }
    Ok(patches(
        size,
        edges.into_iter().zip(open).filter(|&(_, is_open)| is_open).map(|(edge, _)| edge),
    ))
}

pub(crate) fn is_save(document: &str) -> bool {
    document.starts_with("SAVEFILE:")
}

/// A line of a save: `KEY :length:value`.
struct Record<'a> {
    line: usize,
    key: &'a str,
    value: &'a str,
}

pub(crate) fn read_save(document: &str, search: &mut Search) -> Result<(), ReadError> {
    let record = |(line, text)| {
        let (key, rest) = str::split_once(text, ':')?;
        Some(Record { line, key: key.trim(), value: rest.split_once(':')?.1.trim() })
    };
    let records: Vec<Record<'_>> =
        (1..).zip(document.lines()).filter_map(record).take(MOST_RECORDS).collect();
    let line = records.first().map_or(1, |record| record.line);
    search.add(match replay(&records) {
        Ok(played) => Entry::game(line, Ok(played)),
        Err((at, flaw)) => Entry::new(at.unwrap_or(line), Err(flaw)),
    })
}

fn replay(records: &[Record<'_>]) -> Result<Played, (Option<usize>, Flaw)> {
    let find = |key: &str| {
        records.iter().find(|record| record.key == key).ok_or((None, Flaw::Damaged(FORMAT)))
    };
    let game = find("GAME")?;
    if game.value != FORMAT {
        return Err((Some(game.line), Variant::other(game.value).into()));
    }
    // `PARAMS` are those of the next game, which the player may have changed.
    let (parameters, description) = (find("CPARAMS").or(find("PARAMS"))?, find("DESC")?);
    let board = board_of(parameters.value).map_err(|flaw| (Some(parameters.line), flaw))?;
    let puzzle = puzzle(board, description.value).map_err(|flaw| (Some(description.line), flaw))?;
    // Moves past the current state were undone. The first state is the puzzle itself.
    let states =
        find("STATEPOS")?.value.parse::<usize>().map_err(|_| (None, Flaw::Damaged(FORMAT)))?;
    let is_move = |record: &&Record<'_>| matches!(record.key, "MOVE" | "SOLVE" | "RESTART");
    let moves: Vec<&Record<'_>> = records.iter().filter(is_move).collect();
    let mut played = Played::from(puzzle.clone());
    for record in moves.get(..states.saturating_sub(1)).ok_or((None, Flaw::Damaged(FORMAT)))? {
        if record.key == "RESTART" {
            played = Played::from(puzzle.clone());
        } else if make_move(&mut played, record.value).is_none() {
            return Err((Some(record.line), Flaw::value(record.value, FORMAT)));
        }
    }
    Ok(played)
}

fn make_move(played: &mut Played, text: &str) -> Option<()> {
    let size = played.givens.size();
    let (kind, numbers) = text.split_at_checked(1)?;
    let numbers = numbers.split_terminator(',').map(|number| number.parse().ok());
    let numbers: Vec<u8> = numbers.collect::<Option<_>>()?;
    match (kind, &numbers[..]) {
        ("R" | "P", &[column, row, value]) if usize::from(value) <= size.side() => {
            let cell = size.cell(row.into(), column.into())?;
            match size.digit(value) {
                Some(digit) if kind == "P" => *played.notes(cell) ^= digit,
                digit => {
                    played.enter(cell, digit);
                    *played.notes(cell) = DigitSet::EMPTY;
                }
            }
        }
        ("M", []) => played.progress.notes.fill(size.digits()),
        ("S", values) if values.len() == size.area() => {
            size.cells()
                .zip(values)
                .for_each(|(cell, &value)| played.enter(cell, size.digit(value)));
        }
        _ => return None,
    }
    Some(())
}
