//! The clues that characters can show: those that stand in a cell or on its edge.

use ninefold_game::Board;
use ninefold_grid::{Cell, CellSet};
use ninefold_rules::{Mark, Rule, Rules, Shape, Sign, Token};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::geometry::Geometry;

/// Lines, and numbers on corners or outside the board, have no place among the characters.
pub(crate) fn can_draw_rule(rule: Rule) -> bool {
    !matches!(
        rule.shape(),
        Shape::Path | Shape::Square | Shape::Line | Shape::Diagonal | Shape::TwoGroups
    )
}

/// Whether the board shows every clue in full.
pub(crate) fn can_draw(rules: &Rules) -> bool {
    let mut caged = CellSet::EMPTY;
    let is_drawn = |(_, mark): (usize, Mark)| match mark {
        Mark::Cage(cells, _) => {
            let cells = CellSet::from_iter(cells);
            let before = caged;
            caged |= cells;
            !before.meets(cells)
        }
        Mark::Token(_, Token::Digits(_))
        | Mark::Edge(_, Sign::WhiteDot(Some(_)) | Sign::BlackDot(Some(_))) => false,
        _ => true,
    };
    rules.used().all(can_draw_rule) && rules.marks().all(is_drawn)
}

pub(crate) fn draw(buffer: &mut Buffer, area: Rect, geometry: &Geometry, board: &Board) {
    let size = board.size();
    for (clue, mark) in board.rules().marks() {
        let style = if board.breaches().clues.contains(&clue) {
            Style::new().red()
        } else {
            Style::new().yellow()
        }
        .not_dim();
        let rect = |cell: Cell| geometry.cell(area, cell);
        let mut write = |(x, y): (u16, u16), text: &str| buffer.set_string(x, y, text, style);
        let sides = |cell: Cell| {
            [rect(cell).x, rect(cell).right() - 1]
                .map(|x| (x, rect(cell).y + (rect(cell).height - 1) / 2))
        };
        match mark {
            Mark::Cage(cells, Some(total)) => {
                write((rect(cells[0]).x, rect(cells[0]).y - 1), &total.to_string())
            }
            Mark::Shade(cells, _) => {
                cells.into_iter().flat_map(sides).for_each(|at| write(at, "░"))
            }
            Mark::Diagonal(cells) => {
                let is_falling = size.direction(cells[0], cells[1]) == (1, 1);
                cells.into_iter().for_each(|cell| {
                    write(sides(cell)[usize::from(!is_falling)], if is_falling { "╲" } else { "╱" })
                });
            }
            Mark::Token(cell, token) => {
                let brackets = match token {
                    Token::Disc => ["(", ")"],
                    Token::Square => ["[", "]"],
                    Token::Outward => ["<", ">"],
                    Token::Inward => [">", "<"],
                    Token::Digits(_) => ["{", "}"],
                };
                sides(cell).into_iter().zip(brackets).for_each(|(at, bracket)| write(at, bracket));
            }
            Mark::Edge([first, second], sign) => {
                let (step, later) = (size.direction(first, second), first.max(second));
                let symbol = match (sign, step) {
                    (Sign::WhiteDot(_), _) => '○',
                    (Sign::BlackDot(_), _) => '●',
                    (Sign::Letter(letter), _) => letter,
                    (Sign::Wedge, (0, 1)) => '>',
                    (Sign::Wedge, (0, _)) => '<',
                    (Sign::Wedge, (1, _)) => '∨',
                    (Sign::Wedge, _) => '∧',
                };
                // On the upper line it keeps to the right, clear of a total.
                let [(x, y), (right, _)] = sides(later);
                write(
                    if step.0 == 0 { (x - 1, y) } else { (right.min(x + 3), rect(later).y - 1) },
                    &symbol.to_string(),
                );
            }
            Mark::Cage(_, None)
            | Mark::Line(..)
            | Mark::Ring(_)
            | Mark::Corner(..)
            | Mark::Outside(..) => {}
        }
    }
}
