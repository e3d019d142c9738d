//! A whole puzzle on one line, perhaps among other fields such as a name, a rating or a solution.

use std::collections::HashSet;

use ninefold_grid::{ClassicRules, Grid, Size};
use ninefold_rules::Puzzle;

use super::cut::{Cut, are_cells, is_row};
use super::{headings, labels, marks};
use crate::read::doubt::{has_clash, is_proper};
use crate::read::flaw::MAX_LINE_BYTES;
use crate::read::named::killer::jigsaw;
use crate::read::symbols::{
    self, characters, is_cell, is_cell_symbol, is_delimiter, is_digit_or_blank, is_most_of,
    is_run_of_cells, is_separator,
};
use crate::read::variant::is_region_map;
use crate::read::{Entry, Flaw, Line};

/// Reads a line in a program's own code, or gives `None` if the line is of another kind.
pub(crate) type Notation = fn(&Line) -> Option<Entry>;

/// The ways in which puzzles are looked for on lines.
pub(crate) struct Layouts {
    pub(crate) notations: Vec<Notation>,
    /// How lines are cut into the cells of a grid's rows.
    pub(crate) cuts: Vec<Cut>,
    /// Whether a line may spell out a whole puzzle.
    pub(crate) has_lines: bool,
}

impl Layouts {
    /// Every line of a collection is a puzzle, unless it is empty, a rule, a comment or a statistic.
    pub(crate) fn entry_of(&self, line: &Line, with_title: bool) -> Option<Entry> {
        self.attempt(line, with_title).or_else(|| {
            let text = line.content();
            let is_passed_over =
                text.chars().all(is_separator) || text.starts_with('#') || line.is_rule();
            (!is_passed_over && !headings::is_statistic(text))
                .then(|| Entry::new(line.number, Err(Flaw::NotAPuzzle)))
        })
    }

    /// What a line holds that is meant as a whole puzzle, whether or not it can be read.
    pub(crate) fn attempt(&self, line: &Line, with_title: bool) -> Option<Entry> {
        self.notations.iter().find_map(|read| read(line)).or_else(|| {
            let entry = self.has_lines.then(|| spelled_out(line))??;
            Some(if with_title { entry.titled(title(line).as_deref()) } else { entry })
        })
    }

    pub(crate) fn may_hold_cells(&self, line: &Line) -> bool {
        line.text.len() <= MAX_LINE_BYTES
            && (is_row(line.content()) || self.attempt(line, false).is_some())
    }

    /// Whether a line can be nothing but a whole puzzle: not a title, and not a row.
    pub(crate) fn is_surely_puzzle(&self, line: &Line) -> bool {
        if let Some(entry) = self.notations.iter().find_map(|read| read(line)) {
            return !entry.puzzle.is_err_and(|flaw| flaw.may_be_no_puzzle());
        }
        let text = line.content();
        // Rows side by side, or a row of pencil marks, may add up to a board, but their digits clash.
        let is_sure = |puzzle: &Grid| {
            let is_whole = |word: &str| word.len() >= puzzle.size().area();
            puzzle.size() > Size::FOUR && (words(text).any(is_whole) || !has_clash(puzzle))
        };
        self.has_lines
            && text.len() >= Size::SIX.area()
            && spelled_out(line).is_some_and(|entry| entry.grid().is_some_and(is_sure))
    }
}

pub(crate) fn spelled_out(line: &Line) -> Option<Entry> {
    let (text, number) = (line.content(), line.number);
    if text.len() > MAX_LINE_BYTES || line.is_rule() {
        return None;
    }
    let runs = if is_most_of(text.len(), Size::FOUR.area()) { runs(text) } else { Vec::new() };
    let entry = runs.first().map(|first| symbols::read_whole(number, first));
    let companion = runs.iter().skip(1).find(|other| other.len() == runs[0].len());
    let flawed = |flaw: Flaw| Some(Entry::new(number, Err(flaw)));
    match (entry.as_ref().map(|entry| entry.puzzle.as_ref().map(Puzzle::givens)), companion) {
        (Some(Ok(givens)), Some(other)) if is_region_map(other) => {
            Some(Entry::of(number, jigsaw(givens.clone(), other)))
        }
        (Some(Ok(puzzle)), _) if puzzle.blanks().next().is_some() => entry,
        _ if text.split(is_delimiter).any(is_rounded) => flawed(Flaw::Rounded),
        // Some tables put the solution first.
        (Some(Ok(full)), Some(other)) => match symbols::read_whole(number, other) {
            other if other.grid().is_some_and(|it| full.solves(it)) => Some(other),
            _ if full.is_solved() => flawed(Flaw::OnlySolution),
            _ => entry,
        },
        (Some(Ok(full)), None) if full.is_solved() && has_unread_puzzle(text, full.size()) => {
            flawed(Flaw::OnlySolution)
        }
        (Some(Err(_)), _) if is_something_else(text, &runs[0]) => None,
        _ => entry,
    }
}

/// Whether symbols that make no puzzle were not meant as one. A slip or two does not bring many odd symbols.
fn is_something_else(text: &str, symbols: &[&str]) -> bool {
    const MOST_KINDS_OF_SLIP: usize = 2;
    let side = (symbols.len() + Size::TWELVE.side()).isqrt();
    let odd = symbols.iter().filter(|symbol| !is_cell(symbol, side));
    text.starts_with('#')
        || symbols.iter().all(|symbol| symbol.is_empty() || !is_cell(symbol, side))
        || odd.collect::<HashSet<_>>().len() > MOST_KINDS_OF_SLIP
        || marks::is_row(text)
        || labels::is_column_header(text)
}

/// A sentence in Chinese has no spaces round its cells.
fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| is_separator(c) || c.is_alphabetic() && c.len_utf8() > 2)
}

/// The symbols of each part of a line that may be a puzzle or a solution.
fn runs(text: &str) -> Vec<Vec<&str>> {
    let is_board = |symbols: &[&str]| Size::with_area(symbols.len()).is_some();
    if has_spaces_for_blanks(text) {
        return vec![characters(text).into_iter().map(str::trim).collect()];
    }
    let long: Vec<&str> = words(text).filter(|word| is_run_of_cells(word)).collect();
    let longest = long.iter().map(|word| word.len()).max().unwrap_or(0);
    // The first long word, not the longest: a puzzle that lacks a cell must not be passed over for its solution.
    let long = long.into_iter().filter(|word| is_most_of(word.len(), longest));
    let long: Vec<Vec<&str>> = long.map(|word| characters(without_full_stop(word))).collect();
    if longest > Size::TWENTY_FIVE.side() {
        return long;
    }
    // The rows of a 12×12 or 16×16, set apart on one line, are each long enough to be such a word.
    let fewest = if long.is_empty() { 0 } else { Size::TWELVE.area() };
    let boards = |text| {
        Cut::PLAIN.iter().find_map(|&cut| boards_in(cut, text)).filter(|it| it[0].len() >= fewest)
    };
    let quoted: Vec<_> = text.split('"').skip(1).step_by(2).filter_map(boards).flatten().collect();
    let other = || {
        Cut::PLAIN
            .iter()
            .map(|cut| cut.symbols(text))
            .find(|it| it.len() >= Size::FOUR.area() && are_cells(it))
    };
    let whole = boards(text)
        .filter(|whole| quoted.first().is_none_or(|it| is_board(it) && it.len() < whole[0].len()));
    let choices = [whole.unwrap_or_default(), quoted, long, other().into_iter().collect()];
    choices.into_iter().find(|runs| !runs.is_empty()).unwrap_or_default()
}

/// The cells of a puzzle, or of one and its solution, perhaps with words or an index around them.
fn boards_in(cut: Cut, text: &str) -> Option<Vec<Vec<&str>>> {
    let all = cut.symbols(text);
    let is_figure = |symbol: &&str| is_cell(symbol, Size::NINE.side());
    let inner = &all[all.iter().position(is_figure).unwrap_or(0)
        ..all.iter().rposition(is_figure).map_or(0, |last| last + 1)];
    let read = |symbols: &[&str]| {
        Size::with_area(symbols.len()).and_then(|_| symbols::read_whole(0, symbols).grid().cloned())
    };
    let is_pair = |(one, other): (&[&str], &[&str])| {
        read(one).zip(read(other)).is_some_and(|(a, b)| a.solves(&b) || b.solves(&a))
    };
    let has_index = cut != Cut::Characters;
    let spans = [
        (&all[..], None),
        (inner, Some((|it| !has_clash(it)) as fn(&Grid) -> bool)),
        (inner.get(usize::from(has_index)..)?, Some(is_proper)),
    ];
    spans.into_iter().filter(|(symbols, _)| are_cells(symbols)).find_map(|(symbols, test)| {
        let (one, other) = symbols.split_at(symbols.len() / 2);
        let is_board = Size::with_area(symbols.len()).is_some()
            && test.is_none_or(|test| read(symbols).is_some_and(|it| test(&it)));
        match is_board {
            true => Some(vec![symbols.to_vec()]),
            false => is_pair((one, other)).then(|| vec![one.to_vec(), other.to_vec()]),
        }
    })
}

/// Where the blanks are zeros, a dot at the end closes a sentence.
fn without_full_stop(word: &str) -> &str {
    let is_whole = |rest: &&str| {
        Size::with_area(rest.len()).is_some() && !rest.contains('.') && rest.contains('0')
    };
    word.strip_suffix('.').filter(is_whole).unwrap_or(word)
}

/// A space is a blank only where the line is exactly as long as a 9×9 and has no other blank.
fn has_spaces_for_blanks(line: &str) -> bool {
    line.len() == Size::NINE.area()
        && line.bytes().all(|byte| matches!(byte, b' ' | b'1'..=b'9'))
        && line.trim().contains("  ")
        && line.bytes().filter(u8::is_ascii_digit).count() >= headings::fewest_givens(Size::NINE)
}

/// Whether what is beside a solution is long enough, and has figures enough, to be its puzzle.
fn has_unread_puzzle(text: &str, size: Size) -> bool {
    let figures = |text: &str| text.bytes().filter(u8::is_ascii_digit).count();
    words(text).find(|word| word.len() == size.area()).is_some_and(|solution| {
        is_most_of(text.len() - solution.len(), size.max(Size::NINE).area())
            && figures(text) - figures(solution) >= headings::fewest_givens(size)
    })
}

/// Whether a field is a puzzle that a spreadsheet took for a number, of which it keeps 15 figures.
fn is_rounded(field: &str) -> bool {
    const KEPT: usize = 15;
    let field = field.trim_matches(['"', ' ']);
    let has_lost_figures = match field.split_once(['E', 'e']) {
        Some((_, exponent)) => exponent.parse().is_ok_and(|power: usize| power + 1 >= KEPT),
        None => field.len() > Size::SIX.area() && field.trim_end_matches('0').len() == KEPT,
    };
    has_lost_figures && field.parse::<f64>().is_ok()
}

/// The first field that is words, or else the comment.
fn title(line: &Line) -> Option<String> {
    let line = Some(line.original()).filter(|line| line.bytes().any(|byte| byte >= b'A'))?;
    let mut is_quoted = false;
    let fields = line.split(|character| {
        is_quoted ^= character == '"';
        !is_quoted && is_delimiter(character)
    });
    let fields: Vec<&str> = fields.filter(|field| field.bytes().any(|byte| byte >= b'A')).collect();
    // A word that fills many fields is a blank.
    fields.first().filter(|_| fields.len() < Size::FOUR.area())?;
    fields.into_iter().find_map(words_in)
}

fn words_in(field: &str) -> Option<String> {
    let is_hash = |word: &str| {
        is_most_of(word.len(), Size::FOUR.area())
            && word.chars().all(is_cell_symbol)
            && word.contains(is_digit_or_blank)
    };
    let kept = field.split_whitespace().filter(|word| !words(word).any(is_hash));
    let text = kept.collect::<Vec<_>>().join(" ");
    let quoted = text.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    let text = quoted.unwrap_or(&text).trim_start_matches(['#', '/', ' ', '\'']);
    let is_word = |word: &str| {
        word.contains(|c: char| c.is_alphabetic() && !is_cell_symbol(c))
            || word.len() > 2 && word.contains(char::is_alphabetic)
    };
    (Cut::Words.symbols(text).into_iter().any(is_word)
        && (text.len() < Size::SIX.area() || !is_row(text)))
    .then(|| text.replace("\"\"", "\""))
}
