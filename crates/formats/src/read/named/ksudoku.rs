//! The saves and the shapes of `KSudoku`. Its cells run column by column, and `b` is its digit 1.

use std::time::Duration;

use ninefold_grid::{Cell, CellSet, DigitSet, Grid, Size};
use ninefold_rules::{Clue, Puzzle, Rule, Rules};

use crate::read::documents::markup::{Dialect, Element, Node, nodes, root};
use crate::read::setting::{Setting, any_size};
use crate::read::{Entry, Flaw, Played, ReadError, Search, Variant};

const FORMAT: &str = "KSudoku";
/// No game has so many moves.
const MOST_ELEMENTS: usize = 1 << 16;

/// The elements that matter, each with the text in it.
struct Save(Vec<(Element, String)>);

/// A flaw, and its line.
type Failure = (usize, Flaw);

pub(crate) fn is_save(document: &str) -> bool {
    root(document).is_some_and(|name| name == "ksudoku" || name == "ksudoku-graph")
}

pub(crate) fn read(document: &str, search: &mut Search) -> Result<(), ReadError> {
    const NEEDED: [&str; 7] =
        ["game", "graph", "sudokugroups", "clique", "cage", "values", "simple-event"];
    let (mut save, mut is_in_needed) = (Save(Vec::new()), false);
    for node in nodes(document, Dialect::Xml) {
        if save.0.len() > MOST_ELEMENTS {
            return Err(ReadError::TooLarge);
        }
        match (node?, save.0.last_mut()) {
            (Node::Open(element), _) if NEEDED.contains(&element.name.as_str()) => {
                save.0.push((element, String::new()));
                is_in_needed = true;
            }
            (Node::Text(text, _), Some((_, content))) if is_in_needed => *content += &text,
            (Node::Break(line), _) => {
                return search.add(Entry::new(line, Err(Flaw::Damaged(FORMAT))));
            }
            _ => is_in_needed = false,
        }
    }
    search.add(save.entry().unwrap_or_else(|(line, flaw)| Entry::new(line, Err(flaw))))
}

impl Save {
    fn all(&self, name: &str) -> impl Iterator<Item = &(Element, String)> {
        self.0.iter().filter(move |(element, _)| element.name == name)
    }

    fn first(&self, name: &str) -> Result<&(Element, String), Failure> {
        self.all(name).next().ok_or((1, Flaw::Damaged(FORMAT)))
    }

    fn entry(&self) -> Result<Entry, Failure> {
        let (graph, _) = self.first("graph")?;
        let puzzle = self.layout(graph).map_err(|flaw| (graph.line, flaw))?;
        // A shape is a layout with no game on it.
        let Ok((game, _)) = self.first("game") else {
            return Ok(Entry::of(graph.line, Ok(puzzle)));
        };
        let (values, symbols) = self.first("values")?;
        let givens = givens(puzzle.size(), symbols.trim()).map_err(|flaw| (values.line, flaw))?;
        let mut played = Played::from(puzzle.with_givens(givens));
        for (event, _) in self.all("simple-event") {
            apply(&mut played, event).ok_or((event.line, Flaw::Damaged(FORMAT)))?;
        }
        played.progress.elapsed = game.number("msecs-elapsed").map(Duration::from_millis);
        Ok(Entry::game(values.line, Ok(played)))
    }

    /// A shape of the player's own is saved as "Plain", so only its groups tell what it is.
    fn layout(&self, graph: &Element) -> Result<Puzzle, Flaw> {
        let text = |name| graph.attribute(name).unwrap_or_default();
        if graph.number("sizez").unwrap_or(1) != 1 || text("type") == "roxdoku" {
            return Err(Flaw::rule("Roxdoku"));
        }
        let is_sum = |(cage, _): &(Element, String)| matches!(cage.number("operator"), Some(0 | 4));
        if text("specific-type") == "Mathdoku" || !self.all("cage").all(is_sum) {
            return Err(Flaw::rule("Mathdoku"));
        }
        let order = graph.number("order").ok_or_else(|| Flaw::value(text("order"), FORMAT))?;
        if graph.number("sizex").is_some_and(|width: usize| width > order)
            || self.all("sudokugroups").count() > 1
        {
            return Err(Flaw::rule("Samurai"));
        }
        let mut setting = Setting::new(any_size(order)?);
        if text("type") == "custom" {
            self.add_groups(&mut setting)?;
        }
        match Variant::called(&text("specific-type").to_lowercase()) {
            Some(variant) if setting.clues.is_empty() => Err(variant.into()),
            _ => setting.into_puzzle(),
        }
    }

    fn add_groups(&self, setting: &mut Setting) -> Result<(), Flaw> {
        let size = setting.size();
        let cells = |indices: &str| {
            let cells = indices.split_whitespace().map(|index| cell_at(size, index.parse().ok()?));
            cells.collect::<Option<CellSet>>().map(Vec::from_iter).ok_or(Flaw::Damaged(FORMAT))
        };
        let has_boxes = self.all("sudokugroups").any(|(it, _)| it.number("withblocks") != Some(0));
        let classic = Rules::classic(size);
        let known = Vec::from_iter(classic.houses().take(if has_boxes {
            usize::MAX
        } else {
            2 * size.side()
        }));
        let mut covered = CellSet::EMPTY;
        for (_, indices) in self.all("clique") {
            let cells = cells(indices)?;
            let set = CellSet::from_iter(cells.iter().copied());
            if !has_boxes
                && !known.contains(&&cells[..])
                && cells.len() == size.side()
                && !set.meets(covered)
            {
                covered |= set;
                setting.add(Clue::new(Rule::Region, cells, []));
            } else if !known.contains(&&cells[..]) {
                setting.add(Clue::new(Rule::ExtraRegion, cells, []));
            }
        }
        if !has_boxes && covered.is_empty() {
            setting.drop_boxes();
        }
        for (cage, indices) in self.all("cage") {
            setting.add(Clue::new(
                Rule::Cage,
                cells(indices)?,
                Vec::from_iter(cage.number("value")),
            ));
        }
        Ok(())
    }
}

fn cell_at(size: Size, index: usize) -> Option<Cell> {
    size.cell(index % size.side(), index / size.side())
}

fn givens(size: Size, symbols: &str) -> Result<Grid, Flaw> {
    let symbols: Vec<char> = symbols.chars().collect();
    if symbols.len() != size.area() {
        return Err(Flaw::CellCount { found: symbols.len(), size });
    }
    let mut grid = Grid::empty(size);
    for cell in size.cells() {
        let (row, column) = size.row_and_column(cell);
        let symbol = symbols[column * size.side() + row];
        let digit = size.digits().iter().zip('b'..).find(|&(_, letter)| letter == symbol);
        if digit.is_none() && symbol != '_' {
            return Err(Flaw::symbol(&symbol.to_string(), size, cell));
        }
        grid[cell] = digit.map(|(digit, _)| digit);
    }
    Ok(grid)
}

/// An event replaces all that its cell held.
fn apply(played: &mut Played, event: &Element) -> Option<()> {
    let size = played.givens.size();
    let cell = cell_at(size, event.number("index")?)?;
    let (digit, notes) = match event.attribute("markers") {
        Some(markers) => {
            let marked = size.digits().iter().zip(markers.chars()).filter(|&(_, it)| it != '0');
            (None, marked.map(|(digit, _)| digit).collect())
        }
        None => {
            let value = event.number("value").filter(|&it: &u8| usize::from(it) <= size.side())?;
            (size.digit(value), DigitSet::EMPTY)
        }
    };
    if event.attribute("given") == Some("true") {
        played.give(cell, digit);
    } else {
        played.enter(cell, digit);
    }
    *played.notes(cell) = notes;
    Some(())
}
