//! The notation of Interactive Sudoku Solver: a row of items such as `.Cage~10~R1C1~R1C2`.

use ninefold_grid::{Cell, Size};
use ninefold_rules::{Clue, Puzzle, Rule};

use super::link;
use crate::read::setting::{Setting, any_size};
use crate::read::symbols::whole_grid;
use crate::read::{Entry, Flaw, Line, ReadError, Search};
use crate::write;

const FORMAT: &str = "ISS";

/// The items that are one clue as they stand, and whether a number comes before their cells.
pub(crate) const PLAIN_ITEMS: [(&str, Rule, bool); 14] = [
    ("Windoku", Rule::Windoku, false),
    ("DisjointSets", Rule::Disjoint, false),
    ("AntiKnight", Rule::AntiKnight, false),
    ("AntiKing", Rule::AntiKing, false),
    ("AntiConsecutive", Rule::NonConsecutive, false),
    ("StrictXV", Rule::XvNegative, false),
    ("AllDifferent", Rule::ExtraRegion, false),
    ("Thermo", Rule::Thermo, false),
    ("Arrow", Rule::Arrow, false),
    ("PillArrow", Rule::PillArrow, true),
    ("Renban", Rule::Renban, false),
    ("Palindrome", Rule::Palindrome, false),
    ("Between", Rule::Between, false),
    ("RegionSumLine", Rule::RegionSum, false),
];

/// The items that bind every two neighbours among their cells.
pub(crate) const PAIR_ITEMS: [(&str, Rule); 5] = [
    ("WhiteDot", Rule::WhiteDot),
    ("BlackDot", Rule::BlackDot),
    ("X", Rule::X),
    ("V", Rule::V),
    ("GreaterThan", Rule::GreaterThan),
];

pub(crate) fn read_line(line: &Line) -> Option<Entry> {
    let text = line.content().trim().trim_matches('"');
    let linked = || Some(link::on(line)?.split_once("?q=")?.1.split(['&', '#']).next()?.to_owned());
    let puzzle = match () {
        () if opens(text) => puzzle(text),
        () if let Some(puzzle) = after_grid(text) => puzzle,
        () => puzzle(&linked().filter(|it| opens(it))?),
    };
    Some(Entry::of(line.number, puzzle))
}

/// Items that follow a line of cells.
fn after_grid(text: &str) -> Option<Result<Puzzle, Flaw>> {
    let (cells, items) =
        text.split_once(char::is_whitespace).filter(|it| opens(it.1.trim_start()))?;
    let grid = whole_grid(cells).ok()?;
    let givens = write::iss::line(&Puzzle::classic(grid)).ok()?;
    Some(puzzle(&(givens + items)))
}

/// A line of cells or of words may start with a dot and a capital too. An item has a `~`, or the
/// name of a rule in camel case.
fn opens(text: &str) -> bool {
    let Some(items) = text.strip_prefix('.') else { return false };
    let rest = items.trim_start_matches(|it: char| it.is_ascii_alphabetic());
    let name = &items[..items.len() - rest.len()];
    let humps = name
        .as_bytes()
        .windows(2)
        .filter(|it| it[0].is_ascii_uppercase() && it[1].is_ascii_lowercase());
    match rest.trim_start().as_bytes() {
        [b'~', b'R' | b'r', ..] => true,
        [b'~', ..] => name.starts_with(char::is_uppercase),
        [] | [b'.', ..] => humps.count() > 1 || matches!(name, "Windoku" | "StrictXV"),
        _ => false,
    }
}

/// Whether a line is one item that gives no digit, and so most likely a part of a puzzle.
pub(crate) fn is_lone_item(line: &str) -> bool {
    opens(line) && !line[1..].contains(['.', '_'])
}

/// Whether it is one puzzle over several lines, and no collection.
pub(crate) fn is_document(document: &str) -> bool {
    uncommented(document).all(opens) && uncommented(document).any(is_lone_item)
}

pub(crate) fn read_document(document: &str, search: &mut Search) -> Result<(), ReadError> {
    search.add(Entry::of(1, puzzle(&String::from_iter(uncommented(document)))))
}

fn uncommented(document: &str) -> impl Iterator<Item = &str> {
    document.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#'))
}

fn puzzle(text: &str) -> Result<Puzzle, Flaw> {
    let items = || text.split('.').map(str::trim).filter(|item| !item.is_empty());
    let size =
        match items().find_map(|item| item.strip_prefix("Shape")?.trim_start().strip_prefix('~')) {
            Some(shape) => size_of(shape)?,
            None => Size::NINE,
        };
    let mut reading = Items {
        setting: Setting::new(size),
        has_boxes: size.box_rows() > 1 && !items().any(|it| it == "NoBoxes"),
    };
    let mut arguments = Vec::new();
    for item in items() {
        arguments.clear();
        arguments.extend(item.split('~').map(str::trim));
        reading
            .add(arguments[0], &arguments[1..])
            .unwrap_or_else(|| Err(Flaw::value(item, FORMAT)))?;
    }
    if !reading.has_boxes && !reading.setting.has(Rule::Region) {
        if reading.setting.has(Rule::RegionSum) {
            return Err(Flaw::value("RegionSumLine", FORMAT));
        }
        reading.setting.drop_boxes();
    }
    reading.setting.into_puzzle()
}

fn size_of(shape: &str) -> Result<Size, Flaw> {
    let number = |text: &str| text.trim().parse::<usize>().ok();
    let (sides, digits) = shape.split_once('~').unwrap_or((shape, ""));
    let sides = sides.split_once('x').and_then(|(rows, columns)| number(rows).zip(number(columns)));
    match sides.ok_or_else(|| Flaw::value(shape, FORMAT))? {
        (rows, columns) if rows != columns => Err(Flaw::Shape { rows, columns }),
        (side, _) if digits.is_empty() || number(digits.trim_start_matches("1-")) == Some(side) => {
            any_size(side)
        }
        _ => Err(Flaw::rule(&format!("Shape~{shape}"))),
    }
}

struct Items {
    setting: Setting,
    has_boxes: bool,
}

impl Items {
    /// `None` if the item is miswritten.
    fn add(&mut self, name: &str, arguments: &[&str]) -> Option<Result<(), Flaw>> {
        let size = self.setting.size();
        let cells =
            |names: &[&str]| names.iter().map(|name| cell(name, size)).collect::<Option<Vec<_>>>();
        let numbers =
            |texts: &[&str]| texts.iter().map(|it| it.parse().ok()).collect::<Option<Vec<u32>>>();
        let clue = match (name, arguments) {
            ("Shape" | "NoBoxes", _) => return Some(Ok(())),
            ("" | "Given", givens) => {
                return givens.iter().try_for_each(|it| self.give(it)).map(Ok);
            }
            ("Jigsaw", [.., layout]) => return self.jigsaw(layout).map(Ok),
            // Its groups are those of the usual boxes, whatever takes their place.
            ("DisjointSets", []) if !self.has_boxes && size.box_rows() > 1 => {
                let places = size.cells().map(|cell| size.row_and_column(cell));
                let groups = places.map(|(row, column)| {
                    Some((row % size.box_rows(), column % size.box_columns()))
                });
                self.setting.add_regions(Rule::ExtraRegion, groups);
                return Some(Ok(()));
            }
            ("Cage", ["0", rest @ ..]) => Clue::new(Rule::Cage, cells(rest)?, []),
            ("Cage", [total, rest @ ..]) => Clue::new(Rule::Cage, cells(rest)?, numbers(&[total])?),
            ("Diagonal", ["1"]) => Rule::RisingDiagonal.into(),
            ("Diagonal", ["-1"]) => Rule::FallingDiagonal.into(),
            ("StrictKropki", []) => {
                self.setting.add(Rule::WhiteNegative.into());
                Rule::BlackNegative.into()
            }
            ("Whisper", [first, rest @ ..]) => match numbers(&[first]) {
                Some(gap) => Clue::new(Rule::Whisper, cells(rest)?, gap),
                None => Clue::new(Rule::Whisper, cells(arguments)?, [5]),
            },
            ("Quad", [corner, digits @ ..]) => Clue::new(
                Rule::Quadruple,
                Rule::Quadruple.shape().complete(&cells(&[corner])?, size)?,
                numbers(digits)?,
            ),
            ("Sandwich", [total, line]) => {
                Clue::new(Rule::Sandwich, row_or_column(line, size)?, numbers(&[total])?)
            }
            ("LittleKiller", [total, first]) => Clue::new(
                Rule::LittleKiller,
                diagonal_from(cell(first, size)?, size)?,
                numbers(&[total])?,
            ),
            // That is how it writes a diagonal of one cell.
            ("Sum", [total, only]) if let Some(total) = numbers(&[total]) => {
                let cells = cells(&[only])?;
                let is_corner = Rule::LittleKiller.shape().complete(&cells, size).is_some();
                Clue::new(if is_corner { Rule::LittleKiller } else { Rule::Cage }, cells, total)
            }
            ("SameValues", [count, rest @ ..]) if count.parse() == Ok(rest.len()) => {
                cells(rest)?
                    .windows(2)
                    .for_each(|pair| self.setting.add(Clue::new(Rule::Clone, pair, [])));
                return Some(Ok(()));
            }
            _ if let Some(&(_, rule, has_number)) =
                PLAIN_ITEMS.iter().find(|item| item.0 == name) =>
            {
                let (number, rest) = arguments.split_at_checked(has_number.into())?;
                Clue::new(rule, cells(rest)?, numbers(number)?)
            }
            _ if let Some(&(_, rule)) = PAIR_ITEMS.iter().find(|item| item.0 == name) => {
                let cells = cells(arguments).filter(|cells| cells.len() <= size.area())?;
                let before = self.setting.clues.len();
                for (at, &first) in cells.iter().enumerate() {
                    let later = size.neighbours(first).filter(|cell| cells[at..].contains(cell));
                    later.for_each(|second| self.setting.add(Clue::new(rule, [first, second], [])));
                }
                return (self.setting.clues.len() > before).then_some(Ok(()));
            }
            (
                "Cage" | "Diagonal" | "Jigsaw" | "LittleKiller" | "Quad" | "Sandwich" | "Whisper",
                _,
            ) => return None,
            _ => return Some(Err(Flaw::rule(name))),
        };
        self.setting.add(clue);
        Some(Ok(()))
    }

    /// `R1C2_4`, or with several digits `R1C2_1_3`.
    fn give(&mut self, given: &str) -> Option<()> {
        let size = self.setting.size();
        let (place, digits) = given.split_once('_')?;
        let digits = digits.split('_').map(|digit| size.digit(digit.parse().ok()?));
        self.setting.limit(cell(place, size)?, digits.collect::<Option<_>>()?);
        Some(())
    }

    fn jigsaw(&mut self, layout: &str) -> Option<()> {
        let rule = if self.has_boxes { Rule::ExtraRegion } else { Rule::Region };
        (layout.len() == self.setting.size().area())
            .then(|| self.setting.add_regions(rule, layout.bytes().map(Some)))
    }
}

/// `R`, one character, `C`, and one more.
fn cell(name: &str, size: Size) -> Option<Cell> {
    let &[b'R' | b'r', row, b'C' | b'c', column] = name.as_bytes() else { return None };
    size.cell(rank(row)?, rank(column)?)
}

fn rank(character: u8) -> Option<usize> {
    (char::from(character).to_digit(17)? as usize).checked_sub(1)
}

/// `R3` or `C3`, which may be followed by the end that its clue stands at.
fn row_or_column(name: &str, size: Size) -> Option<Vec<Cell>> {
    let (line, end) = name.split_once(',').unwrap_or((name, "1"));
    let way = if end == "-1" { -1 } else { 1 };
    let number = line.get(1..)?.parse::<usize>().ok().and_then(|it| it.checked_sub(1));
    let rank = number.or_else(|| rank(*line.as_bytes().get(1)?))?;
    match line.as_bytes()[0] {
        b'R' | b'r' => Some(size.line_through(size.cell(rank, 0)?, (0, way))),
        b'C' | b'c' => Some(size.line_through(size.cell(0, rank)?, (way, 0))),
        _ => None,
    }
}

/// The edge that a diagonal starts on decides its way.
pub(crate) fn diagonal_from(first: Cell, size: Size) -> Option<Vec<Cell>> {
    let last = size.side() - 1;
    let step = match size.row_and_column(first) {
        (row, 0) if row < last => (1, 1),
        (0, _) => (1, -1),
        (_, column) if column == last => (-1, -1),
        (row, _) if row == last => (-1, 1),
        _ => return None,
    };
    Some(size.line_through(first, step))
}
