//! The clues that discs, squares and text stand for.

use ninefold_grid::{Cell, Size};
use ninefold_rules::{Clue, Point, Rule};

use super::drawing::{Drawing, Figure, around, cell_at};
use super::prose::Prose;
use crate::read::setting::{groups, patches};

/// `taken` are the cells whose discs are bulbs.
pub(super) fn clues(drawing: &Drawing, prose: &Prose, taken: &[Cell], size: Size) -> Vec<Clue> {
    let mut clues = shaded_regions(drawing, prose, size);
    let has_parity = prose.has(&["odd", "even"]);
    for figure in &drawing.figures {
        let (cells, number) = (figure.cells(size), Vec::from_iter(figure.text.parse::<u32>()));
        let is_dot = figure.is_round
            && figure.measures(0.15, 0.45)
            && (figure.text.is_empty() || !number.is_empty());
        clues.extend(match (&cells[..], &figure.text.to_uppercase()[..]) {
            ([_, _], "X") => Some(Clue::new(Rule::X, cells, [])),
            ([_, _], "V") if prose.has(&["sum", "add", "xv"]) => {
                Some(Clue::new(Rule::V, cells, []))
            }
            (&[first, second], ">" | "V" | "∨") => {
                Some(Clue::new(Rule::GreaterThan, [first, second], []))
            }
            (&[first, second], "<" | "^" | "∧") => {
                Some(Clue::new(Rule::GreaterThan, [second, first], []))
            }
            ([_, _], _) if is_dot && figure.fill.is_some_and(super::drawing::Colour::is_black) => {
                Some(Clue::new(Rule::BlackDot, cells, number))
            }
            ([_, _], _) if is_dot && figure.fill.is_some_and(super::drawing::Colour::is_white) => {
                Some(Clue::new(Rule::WhiteDot, cells, number))
            }
            ([_, _, _, _], _) if figure.is_round && figure.measures(0.4, 0.9) => {
                quadruple(figure, drawing, size)
            }
            (&[cell], "")
                if has_parity
                    && figure.is_filled()
                    && figure.measures(0.5, 0.92)
                    && !taken.contains(&cell) =>
            {
                Some(Clue::new(if figure.is_round { Rule::Odd } else { Rule::Even }, cells, []))
            }
            ([], _) => number
                .first()
                .and_then(|&total| outside(figure.centre, total, drawing, prose, size)),
            _ => None,
        });
    }
    clues
}

/// Its digits are its text, or that of figures close by.
fn quadruple(ring: &Figure, drawing: &Drawing, size: Size) -> Option<Clue> {
    let cells = ring.cells(size);
    let near = drawing.figures.iter().filter(|it| !it.text.is_empty() && it.cells(size) == cells);
    let symbols = near.flat_map(|it| it.text.chars()).filter(|c| !c.is_whitespace() && *c != ',');
    let digits: Vec<u32> = symbols.map(|symbol| symbol.to_digit(10)).collect::<Option<_>>()?;
    (!digits.is_empty()).then(|| Clue::new(Rule::Quadruple, cells, digits))
}

/// A number outside is a little killer if a short arrow starts beside it, and otherwise a sandwich.
fn outside(at: Point, total: u32, drawing: &Drawing, prose: &Prose, size: Size) -> Option<Clue> {
    let middle = Point { x: at.x.floor() + 0.5, y: at.y.floor() + 0.5 };
    let distance = |point: Point| (point.x - at.x).hypot(point.y - at.y);
    let ends =
        drawing.arrows.iter().map(|arrow| (arrow.points[0], arrow.points[arrow.points.len() - 1]));
    let ends = ends.filter(|&(tail, _)| cell_at(tail, size).is_none() && distance(tail) < 0.65);
    let sign = |change: f32| if change.abs() < 0.05 { 0 } else { change.signum() as isize };
    let inward = |at: f32| isize::from(at < 0.0) - isize::from(at > size.side() as f32);
    let (rule, step) = match ends.min_by(|one, other| distance(one.0).total_cmp(&distance(other.0)))
    {
        Some((tail, tip)) => (Rule::LittleKiller, (sign(tip.y - tail.y), sign(tip.x - tail.x))),
        None if prose.has(&["sandwich", "between the 1 and", "between 1 and"]) => {
            (Rule::Sandwich, (inward(at.y), inward(at.x)))
        }
        None => return None,
    };
    let first = cell_at(Point { x: middle.x + step.1 as f32, y: middle.y + step.0 as f32 }, size)?;
    Some(Clue::new(rule, size.line_through(first, step), [total]))
}

/// The cells of one colour, or each patch of them, if that is as many as there are digits.
fn shaded_regions(drawing: &Drawing, prose: &Prose, size: Size) -> Vec<Clue> {
    const SHADED: &[&str] =
        &["shaded", "colour", "color", "grey", "gray", "extra region", "windoku", "highlighted"];
    const WHOLE: &[&str] =
        &["1-9", "1 to 9", "1-6", "1 to 6", "repeat", "once", "extra region", "windoku"];
    let mut colours = vec![None; size.area()];
    for figure in drawing
        .figures
        .iter()
        .filter(|it| !it.is_round && it.measures(0.95, 1.05) && it.is_filled())
    {
        if let Some(&[cell]) = around(figure.centre, size).as_deref() {
            colours[cell.index()] = figure.fill.filter(|_| prose.says(&[SHADED, WHOLE]));
        }
    }
    let edges = size.cells().flat_map(|cell| size.neighbours(cell).map(move |next| (cell, next)));
    let patches =
        patches(size, edges.filter(|(one, other)| colours[one.index()] == colours[other.index()]));
    let patches =
        groups(size, patches.into_iter().zip(&colours).map(|(patch, colour)| colour.and(patch)));
    let regions = groups(size, colours.into_iter())
        .into_iter()
        .map(|it| it.1)
        .chain(patches.into_iter().map(|it| it.1));
    regions
        .filter(|cells| cells.len() == size.side())
        .map(|cells| Clue::new(Rule::ExtraRegion, cells, []))
        .collect()
}
