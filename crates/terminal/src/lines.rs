//! The lines between cells, which also show regions and cages.

use ninefold_grid::Cell;
use ninefold_rules::{Mark, Rules};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::geometry::{Geometry, Track};

/// By the weights of the arms, in base 3: one string for each weight of the upper one, and in it
/// the right, the lower and the left.
const JUNCTIONS: [&str; 3] =
    [" ╴╸╷┐┑╻┒┓╶─╾┌┬┭┎┰┱╺╼━┍┮┯┏┲┳", "╵┘┙│┤┥╽┧┪└┴┵├┼┽┟╁╅┕┶┷┝┾┿┢╆╈", "╹┚┛╿┦┩┃┨┫┖┸┹┞╀╃┠╂╉┗┺┻┡╄╇┣╊╋"];

/// What lies between two cells.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Wall {
    /// Nothing, since they share a cage.
    Open,
    Thin,
    Thick,
    /// The border of a region, where a cage crosses it.
    Broken,
}

pub(crate) fn draw(buffer: &mut Buffer, area: Rect, geometry: &Geometry, rules: &Rules) {
    let cages =
        Vec::from_iter(rules.marks().filter_map(|(_, mark)| {
            if let Mark::Cage(cells, _) = mark { Some(cells) } else { None }
        }));
    let cell = |row: Option<usize>, column: Option<usize>| rules.size().cell(row?, column?);
    let wall = |one: Option<Cell>, other: Option<Cell>| match (one, other) {
        (None, None) => Wall::Open,
        (Some(one), Some(other)) => {
            let share_a_cage =
                cages.iter().any(|cage| cage.contains(&one) && cage.contains(&other));
            match (rules.region_of(one) == rules.region_of(other), share_a_cage) {
                (true, true) => Wall::Open,
                (true, false) => Wall::Thin,
                (false, true) => Wall::Broken,
                (false, false) => Wall::Thick,
            }
        }
        _ => Wall::Thick,
    };
    let above =
        |row: usize, column| wall(cell(row.checked_sub(1), column), cell(Some(row), column));
    let left_of =
        |row, column: usize| wall(cell(row, column.checked_sub(1)), cell(row, Some(column)));
    for (y, &row) in geometry.rows.iter().enumerate() {
        for (x, &column) in geometry.columns.iter().enumerate() {
            let (symbol, walls) = match (row, column) {
                (Track::Cells(_), Track::Cells(_)) => continue,
                (Track::Line(row), Track::Cells(column)) => {
                    straight(above(row, Some(column)), [' ', '─', '━', '╍'])
                }
                (Track::Cells(row), Track::Line(column)) => {
                    straight(left_of(Some(row), column), [' ', '│', '┃', '╏'])
                }
                (Track::Line(row), Track::Line(column)) => {
                    let walls = [
                        left_of(row.checked_sub(1), column),
                        above(row, Some(column)),
                        left_of(Some(row), column),
                        above(row, column.checked_sub(1)),
                    ];
                    let [up, right, down, left] = walls.map(|wall| (wall as usize).min(2));
                    (JUNCTIONS[up].chars().nth(right * 9 + down * 3 + left).unwrap_or(' '), walls)
                }
            };
            // Where there are cages, the thin lines are their outlines, and must be seen.
            let is_faint = cages.is_empty() && !walls.contains(&Wall::Thick);
            let style = if is_faint { Style::new().dim() } else { Style::new() };
            buffer.set_string(area.x + x as u16, area.y + y as u16, symbol.to_string(), style);
        }
    }
}

fn straight(wall: Wall, symbols: [char; 4]) -> (char, [Wall; 4]) {
    (symbols[wall as usize], [wall; 4])
}
