//! The saves of `KSudoku`. Its cells run column by column, and `b` is its digit 1.

use std::time::Duration;

use ninefold_grid::{Cell, DigitSet, Grid, Layout, Size, SmallCellSet};

use crate::read::documents::markup::{Dialect, Element, Node, nodes, root};
use crate::read::flaw::size_with_side;
use crate::read::{Entry, Flaw, Played, ReadError, Search, Variant};

const FORMAT: &str = "KSudoku";
/// No game has so many moves.
const MOST_ELEMENTS: usize = 1 << 16;

/// The elements that matter, each with the text in it.
struct Save(Vec<(Element, String)>);

/// A flaw, and its line.
type Failure = (usize, Flaw);

pub(crate) fn is_save(document: &str) -> bool {
    root(document).is_some_and(|name| name == "ksudoku")
}

pub(crate) fn read(document: &str, search: &mut Search) -> Result<(), ReadError> {
    const NEEDED: [&str; 6] = ["game", "graph", "sudokugroups", "clique", "values", "simple-event"];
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
        let ((graph, _), (values, symbols)) = (self.first("graph")?, self.first("values")?);
        let size = self.size(graph).map_err(|flaw| (graph.line, flaw))?;
        let mut played = givens(size, symbols.trim()).map_err(|flaw| (values.line, flaw))?;
        for (event, _) in self.all("simple-event") {
            apply(&mut played, event).ok_or((event.line, Flaw::Damaged(FORMAT)))?;
        }
        let millis = self.first("game")?.0.number("msecs-elapsed");
        played.progress.elapsed = millis.map(Duration::from_millis);
        Ok(Entry::game(values.line, Ok(played)))
    }

    fn size(&self, graph: &Element) -> Result<Size, Flaw> {
        let text = |name| graph.attribute(name).unwrap_or_default();
        let (kind, specific, name) = (text("type"), text("specific-type"), text("name"));
        let is_flat = graph.number("sizez").unwrap_or(1) == 1 && kind != "roxdoku";
        if !is_flat {
            return Err(Variant::other("Roxdoku").into());
        }
        if specific == "Mathdoku" {
            return Err(Variant::other(specific).into());
        }
        if let Some(variant) = Variant::called(&specific.to_lowercase()) {
            return Err(variant.into());
        }
        let order = graph.number("order").ok_or_else(|| Flaw::value(text("order"), FORMAT))?;
        if graph.number("sizex").is_some_and(|width: usize| width > order) {
            return Err(Variant::Samurai.into());
        }
        let size = size_with_side(order)?;
        // A shape of the player's own is saved as "Plain", so only its groups tell what it is.
        if kind == "custom" { self.check_groups(size, name).map(|()| size) } else { Ok(size) }
    }

    fn check_groups(&self, size: Size, name: &str) -> Result<(), Flaw> {
        let cells = |(_, indices): &(_, String)| {
            let cells = indices.split_whitespace().map(|index| cell_at(size, index.parse().ok()?));
            cells.collect::<Option<SmallCellSet>>().ok_or(Flaw::Damaged(FORMAT))
        };
        let groups: Vec<SmallCellSet> = self.all("clique").map(cells).collect::<Result<_, _>>()?;
        let houses = Layout::classic(size).houses();
        let has_boxes = self.all("sudokugroups").any(|(it, _)| it.number("withblocks") != Some(0))
            || houses[size.side() * 2..].iter().all(|house| groups.contains(&house.set()));
        let has_others = groups.iter().any(|&group| houses.iter().all(|it| it.set() != group));
        match (has_boxes, has_others) {
            (true, false) => Ok(()),
            (false, true) => Err(Variant::Jigsaw.into()),
            _ => Err(Variant::called(&name.to_lowercase()).unwrap_or(Variant::other(name)).into()),
        }
    }
}

fn cell_at(size: Size, index: usize) -> Option<Cell> {
    size.cell(index % size.side(), index / size.side())
}

fn givens(size: Size, symbols: &str) -> Result<Played, Flaw> {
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
    Ok(grid.into())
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
