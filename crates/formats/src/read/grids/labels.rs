//! The numbers and letters that name the rows and columns of a table.

use ninefold_grid::Size;

use super::{Text, aligned, marks};
use crate::read::lines::Line;
use crate::read::row;
use crate::read::symbols::{commonest, is_bar, is_delimiter, is_frame, uncommented};

/// The lines of a document without comments, row labels, or the column labels that go with those.
pub(super) fn removed(lines: &[Line]) -> Vec<Text<'_>> {
    let mut texts: Vec<Text<'_>> = (lines.iter().enumerate())
        .map(|(index, line)| Text { index, number: line.number, text: without_comment(&line.text) })
        .collect();
    for start in 0..texts.len() {
        let Some(rows) = labelled_rows(&texts[start..]) else { continue };
        rows.into_iter().for_each(|row| texts[row.index] = row);
        let mut above = texts[..start].iter_mut().rev().take(3).filter(|it| !is_between_rows(it));
        if let Some(header) = above.next().filter(|header| is_column_header(header.text)) {
            header.text = "";
        }
    }
    texts
}

/// In a row of pencil marks, `#` may mark a cell.
fn without_comment(line: &str) -> &str {
    let text = uncommented(line);
    let is_marker = text.len() < line.len() && !text.trim().is_empty() && marks::is_row(line);
    if is_marker { line } else { text }
}

fn is_between_rows(text: &Text<'_>) -> bool {
    row::is_border(text.text) || text.text.trim().is_empty()
}

/// The rows that start here without their labels, if they count up and make a grid only so.
fn labelled_rows<'a>(texts: &[Text<'a>]) -> Option<Vec<Text<'a>>> {
    let (first, _) = split_label(texts.first()?.text).filter(|&(rank, _)| rank <= 1)?;
    let (mut rows, mut whole, mut expected) = (Vec::new(), Vec::new(), first);
    for text in texts.iter().take(Size::SIXTEEN.side() * 3) {
        match split_label(text.text) {
            Some((rank, rest)) if follows(rank, expected) => {
                rows.push(Text { text: rest, ..*text });
                whole.push(*text);
                expected = rank + 1;
            }
            _ if is_between_rows(text) => {}
            _ => break,
        }
    }
    let side = Size::with_side(rows.len())?.side();
    let width = |rows: &[Text<'_>]| commonest(rows.iter().map(|row| width_of(row.text)));
    // A first column that happens to count up, in rows that end with a delimiter.
    let is_padded = whole.iter().all(|row| row.text.ends_with(is_delimiter));
    let fits = width(&rows) == Some(side) && width(&whole) != Some(side) && !is_padded;
    let is_framed = rows.iter().all(|row| row.text.trim().starts_with(is_bar));
    (fits || is_framed && aligned::read(&rows).is_some()).then_some(rows)
}

/// Rows that are lettered may leave out I, which looks like 1.
fn follows(rank: usize, expected: usize) -> bool {
    const I: usize = 9;
    rank == expected || expected == I && rank == I + 1
}

fn width_of(text: &str) -> usize {
    marks::width_of_row(text)
        .or_else(|| row::symbols(text).map(|symbols| symbols.len()))
        .unwrap_or(0)
}

/// The rank of a label such as `3`, `C`, `r3`, `Row 3:` or `第3行`, and the rest of the line.
fn split_label(text: &str) -> Option<(usize, &str)> {
    let text = text.trim_start_matches(|c| is_frame(c) || c == '*');
    let worded = ["Row", "row", "ROW", "r", "R", "第"].iter().find_map(|it| text.strip_prefix(it));
    let text = worded.map_or(text, |rest| rest.trim_start_matches([' ', '_']));
    let (label, rest) = text.split_at(text.find(|c: char| !c.is_ascii_alphanumeric())?);
    let rest = rest.trim_start_matches(['行', '"', '\'', ']', ')']);
    let rest = rest.strip_prefix("**").or_else(|| rest.strip_prefix(':')).unwrap_or(rest);
    let rest = match rest.trim_start_matches(' ').strip_prefix(is_delimiter) {
        Some(fields) => fields,
        None => rest.strip_prefix(". ").unwrap_or(rest),
    };
    Some((rank_of(label)?, rest))
}

fn rank_of(label: &str) -> Option<usize> {
    match label.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => {
            Some(usize::from(letter.to_ascii_uppercase() - b'A') + 1)
        }
        [_] | [_, _] => label.parse().ok(),
        _ => None,
    }
}

/// Whether a line counts up through the columns of a board, or through its alphabet.
pub(in crate::read) fn is_column_header(text: &str) -> bool {
    const ALPHABETS: [&str; 3] = ["0123456789ABCDEF", "123456789ABCDEFG", "ABCDEFGHIJKLMNOP"];
    if text.contains('.') || text.matches('0').count() > 2 {
        return false;
    }
    let words = || text.split(|c| row::is_separator(c) || c == '*').filter(|word| !word.is_empty());
    let joined: String = words().map(str::to_ascii_uppercase).collect();
    let lists_alphabet = Size::with_side(joined.len()).is_some()
        && ALPHABETS.iter().any(|alphabet| alphabet.starts_with(&joined));
    // Words such as `c3` and `Column 3` count by their numbers.
    let number =
        |word: &str| word.trim_matches(|c: char| !c.is_ascii_digit()).parse::<usize>().ok();
    let numbers: Vec<usize> = words().filter_map(number).collect();
    let counts_up = Size::with_side(numbers.len()).is_some()
        && numbers[0] <= 1
        && numbers.windows(2).all(|pair| pair[0] + 1 == pair[1]);
    lists_alphabet || counts_up
}
