//! Game IDs and saves of Solo, from Simon Tatham's puzzle collection.

use ninefold_grid::{DigitSet, Grid, Size};

use crate::read::flaw::size_with_side;
use crate::read::{Entry, Flaw, Line, Played, ReadError, Search, Variant};

const FORMAT: &str = "Solo";
/// No game has so many moves, and a save that claims more is taken for damaged.
const MOST_RECORDS: usize = 1 << 20;

pub(crate) fn read_line(line: &Line) -> Option<Entry> {
    Some(Entry::new(line.number, read_id(&line.text)?))
}

/// The puzzle of an ID such as `2x2:c1a2d3a4c`, or `None` if the line is of another kind.
pub(super) fn read_id(line: &str) -> Option<Result<Grid, Flaw>> {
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
        return Some(size_of(parameters).and(Err(Flaw::OnlyAKey)));
    }
    (has_shape && is_description).then(|| givens(size_of(parameters)?, description))
}

/// Reads `3x3`. Letters after it name a variant, or say how the puzzle was made.
fn size_of(parameters: &str) -> Result<Size, Flaw> {
    let bad = || Flaw::value(parameters, FORMAT);
    let (rows, rest) = leading_number(parameters).ok_or_else(bad)?;
    let (columns, options) =
        rest.strip_prefix('x').and_then(leading_number).unwrap_or((rows, rest));
    let variants = [('k', Variant::Killer), ('j', Variant::Jigsaw), ('x', Variant::Diagonal)];
    if let Some((_, variant)) = variants.into_iter().find(|&(letter, _)| options.contains(letter)) {
        return Err(variant.into());
    }
    let size = size_with_side(usize::from(rows) * usize::from(columns))?;
    match usize::from(rows) {
        rows if rows == size.box_rows() => Ok(size),
        rows if rows == size.box_columns() => Err(Variant::UprightBoxes.into()),
        _ if columns == 1 => Err(Variant::Jigsaw.into()),
        _ => Err(Variant::other(parameters).into()),
    }
}

fn leading_number(text: &str) -> Option<(u8, &str)> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse().ok()?, rest))
}

/// Numbers are givens, `a` to `z` are runs of blanks, and `_` parts two numbers.
fn givens(size: Size, mut description: &str) -> Result<Grid, Flaw> {
    let (mut grid, mut found) = (Grid::empty(size), 0);
    while let Some(first) = description.bytes().next() {
        let bad = || Flaw::value(description, FORMAT);
        description = match first {
            b'_' => &description[1..],
            b'a'..=b'z' => {
                found += usize::from(first - b'a') + 1;
                &description[1..]
            }
            _ => {
                let (value, rest) = leading_number(description).ok_or_else(bad)?;
                let digit = size.digit(value).ok_or_else(bad)?;
                if let Some(cell) = size.cells().nth(found) {
                    grid[cell] = Some(digit);
                }
                found += 1;
                rest
            }
        };
    }
    if found == size.area() { Ok(grid) } else { Err(Flaw::CellCount { found, size }) }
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
    let size = size_of(parameters.value).map_err(|flaw| (Some(parameters.line), flaw))?;
    let givens = givens(size, description.value).map_err(|flaw| (Some(description.line), flaw))?;
    // Moves past the current state were undone. The first state is the puzzle itself.
    let states =
        find("STATEPOS")?.value.parse::<usize>().map_err(|_| (None, Flaw::Damaged(FORMAT)))?;
    let is_move = |record: &&Record<'_>| matches!(record.key, "MOVE" | "SOLVE" | "RESTART");
    let moves: Vec<&Record<'_>> = records.iter().filter(is_move).collect();
    let mut played = Played::from(givens);
    for record in moves.get(..states.saturating_sub(1)).ok_or((None, Flaw::Damaged(FORMAT)))? {
        if record.key == "RESTART" {
            played = Played::from(played.givens);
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
