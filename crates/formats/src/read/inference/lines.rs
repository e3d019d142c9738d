//! The clues that lines and arrows stand for, as far as their shape tells.

use ninefold_grid::{Cell, Size};
use ninefold_rules::{Clue, Point, Rule};

use super::drawing::{Colour, Drawing, Figure, Stroke, around, cell_at};
use super::prose::Prose;

#[derive(Default)]
pub(super) struct Lines {
    pub(super) clues: Vec<Clue>,
    pub(super) bulbs: Vec<Cell>,
    /// The other lines, by colour. Only the words tell what they mean.
    pub(super) plain: Vec<(Colour, Vec<Vec<Cell>>)>,
}

pub(super) fn read(drawing: &Drawing, prose: &Prose, size: Size) -> Lines {
    let mut lines = Lines { clues: arrows(drawing, size), ..Lines::default() };
    let discs = |cell: Cell| {
        drawing
            .figures
            .iter()
            .filter(move |it| it.is_round && it.measures(0.45, 1.0) && it.cells(size) == [cell])
    };
    let mut paths: Vec<(&Stroke, Vec<Cell>)> = Vec::new();
    for line in drawing.lines.iter().filter(|line| !line.colour.is_white()) {
        match long_diagonal(line, size).map(Clue::from).or_else(|| wedge(line, size)) {
            Some(clue) => lines.clues.push(clue),
            None => paths.extend(line.cells(size).map(|cells| (line, cells))),
        }
    }
    let (has_thermos, has_between) =
        (prose.has(&["thermo", "bulb"]), prose.says(&[&["between"], &["circle"]]));
    // A thermometer may fork from another, which must be known first.
    let mut thermos: Vec<(Colour, Vec<Cell>)> = Vec::new();
    while let Some((at, stem)) =
        paths.iter().enumerate().filter(|_| has_thermos).find_map(|(at, (line, cells))| {
            let has_bulb = |cell: Cell| {
                discs(cell).any(|it| {
                    it.fill
                        .is_some_and(|fill| !fill.is_white() && fill.names() == line.colour.names())
                })
            };
            let forks = |cell: Cell| {
                thermos
                    .iter()
                    .any(|(colour, cells)| *colour == line.colour && cells[1..].contains(&cell))
            };
            let reversed = Vec::from_iter(cells.iter().rev().copied());
            let halves = (1..cells.len() - 1).find(|&at| has_bulb(cells[at]));
            let stems = match halves {
                _ if line.thickness < 4.0 => return None,
                _ if has_bulb(cells[0]) => vec![cells.clone()],
                _ if has_bulb(reversed[0]) => vec![reversed],
                Some(at) => vec![cells[at..].to_vec(), reversed[cells.len() - 1 - at..].to_vec()],
                None if forks(cells[0]) => vec![cells.clone()],
                None => forks(reversed[0]).then(|| vec![reversed])?,
            };
            Some((at, stems))
        })
    {
        let colour = paths.remove(at).0.colour;
        thermos.extend(stem.into_iter().map(|cells| (colour, cells)));
    }
    for (_, cells) in thermos {
        lines.bulbs.push(cells[0]);
        lines.clues.push(Clue::new(Rule::Thermo, cells, []));
    }
    for (line, cells) in paths {
        let is_ringed = |&cell: &Cell| has_between && discs(cell).next().is_some();
        if is_ringed(&cells[0]) && is_ringed(&cells[cells.len() - 1]) {
            let rings = Vec::from_iter((0..cells.len()).filter(|&at| is_ringed(&cells[at])));
            lines.clues.extend(
                rings.windows(2).map(|it| Clue::new(Rule::Between, &cells[it[0]..=it[1]], [])),
            );
        } else if let Some((_, alike)) = lines.plain.iter_mut().find(|it| it.0 == line.colour) {
            alike.push(cells);
        } else {
            lines.plain.push((line.colour, vec![cells]));
        }
    }
    lines
}

fn long_diagonal(line: &Stroke, size: Size) -> Option<Rule> {
    let (first, last, side) =
        (line.points[0], line.points[line.points.len() - 1], size.side() as f32);
    let lies = |off: &dyn Fn(&Point) -> f32| line.points.iter().all(|point| off(point).abs() < 0.1);
    let rule = if lies(&|it| it.x - it.y) { Rule::FallingDiagonal } else { Rule::RisingDiagonal };
    ((first.x - last.x).abs() > side - 0.5
        && (lies(&|it| it.x - it.y) || lies(&|it| it.x + it.y - side)))
    .then_some(rule)
}

/// A short bent line on an edge, which points at the smaller digit.
fn wedge(line: &Stroke, size: Size) -> Option<Clue> {
    let [one, tip, other] = line.points[..] else { return None };
    let back = Point { x: one.x.midpoint(other.x), y: one.y.midpoint(other.y) };
    let middle = Point { x: back.x.midpoint(tip.x), y: back.y.midpoint(tip.y) };
    let [first, second] =
        around(middle, size).filter(|_| (one.x - tip.x).hypot(one.y - tip.y) < 0.45)?[..]
    else {
        return None;
    };
    let points_on = tip.x - back.x + tip.y - back.y > 0.0;
    Some(Clue::new(
        Rule::GreaterThan,
        if points_on { [first, second] } else { [second, first] },
        [],
    ))
}

/// An arrow starts in a ring or a pill, or forks from another arrow.
fn arrows(drawing: &Drawing, size: Size) -> Vec<Clue> {
    let heads = Vec::from_iter(drawing.figures.iter().filter_map(|figure| head(figure, size)));
    let shafts = Vec::from_iter(
        drawing.arrows.iter().filter_map(|arrow| arrow.cells(size).or_else(|| stub(arrow, size))),
    );
    let arrow = |shaft: &[Cell]| {
        let head =
            heads.iter().filter(|head| head.contains(&shaft[0])).max_by_key(|head| head.len())?;
        let cells = head
            .iter()
            .chain(shaft.iter().skip_while(|cell| head.contains(cell)))
            .copied()
            .collect::<Vec<_>>();
        Some(match head.len() {
            1 => Clue::new(Rule::Arrow, cells, []),
            length => Clue::new(Rule::PillArrow, cells, [length as u32]),
        })
    };
    let fork = |shaft: &[Cell]| {
        let mut stems = shafts
            .iter()
            .filter_map(|it| Some(&it[..it.iter().position(|&cell| cell == shaft[0])?]));
        stems.find_map(|stem| arrow(&[stem, shaft].concat()))
    };
    shafts.iter().filter_map(|shaft| arrow(shaft).or_else(|| fork(shaft))).collect()
}

/// An arrow that starts on the very border of its ring's cell.
fn stub(arrow: &Stroke, size: Size) -> Option<Vec<Cell>> {
    let (first, second) = (arrow.points[0], arrow.points[1]);
    let behind =
        Point { x: first.x - (second.x - first.x) * 0.1, y: first.y - (second.y - first.y) * 0.1 };
    Stroke { points: [&[behind], &arrow.points[1..]].concat(), ..*arrow }.cells(size)
}

/// The cells of a ring or a pill, in reading order.
fn head(figure: &Figure, size: Size) -> Option<Vec<Cell>> {
    let (length, breadth) = (figure.width.max(figure.height), figure.width.min(figure.height));
    let count = Some(length.ceil())
        .filter(|&it| figure.is_round && it <= 3.0 && (0.5..=1.0).contains(&breadth))?;
    let cell = |rank: u8| {
        let (along, Point { x, y }) = (f32::from(rank) - (count - 1.0) / 2.0, figure.centre);
        let point = if figure.width > figure.height {
            Point { x: x + along, y }
        } else {
            Point { x, y: y + along }
        };
        cell_at(point, size).filter(|_| around(point, size).is_some_and(|it| it.len() == 1))
    };
    (0..count as u8).map(cell).collect()
}
