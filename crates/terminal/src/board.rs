//! Draws the board.

use ninefold_game::{Candidate, Picture, Session};
use ninefold_grid::{Cell, DigitSet};
use ninefold_text::Badge;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::geometry::Geometry;
use crate::{clues, lines};

const BLANK: &str = "·";
/// A blank that has notes, in a cell too small to show them.
const NOTED: &str = "+";
const WRONG: &str = "!";

pub(crate) fn draw(buffer: &mut Buffer, area: Rect, geometry: &Geometry, session: &Session) {
    if session.is_board_hidden() {
        let line = Rect { y: area.y + area.height / 2, height: 1, ..area };
        return Line::from(session.words().paused()).bold().centered().render(line, buffer);
    }
    let area =
        Rect { x: area.x + geometry.margin(), width: area.width - geometry.margin(), ..area };
    let (board, picture) = (session.board(), session.picture());
    lines::draw(buffer, area, geometry, board.rules());
    clues::draw(buffer, area, geometry, board);
    if picture.has_rulers {
        rulers(buffer, area, geometry);
    }
    let wrong = session.mistakes() | picture.faulty | board.breaches().cells;
    for cell in board.size().cells() {
        let rect = geometry.cell(area, cell);
        let notes = notes_in(session, &picture, cell);
        let badge = notes.iter().find_map(|digit| picture.badge_of(Candidate::new(cell, digit)));
        let (text, style) = match board.digits()[cell] {
            Some(digit) if board.is_given(cell) => {
                (session.symbols().of(digit), Style::new().bold())
            }
            Some(digit) => (session.symbols().of(digit), Style::new().cyan()),
            None if notes.is_empty() => (BLANK.to_owned(), Style::new().dim()),
            None if geometry.shows_notes => (String::new(), Style::new()),
            None => (NOTED.to_owned(), Style::new().dim()),
        };
        let (x, y) = middle(rect, geometry.digit_width);
        buffer.set_string(x, y, format!("{text:>width$}", width = geometry.digit_width), style);
        if geometry.shows_notes {
            draw_notes(buffer, rect, geometry, session, &picture, cell);
        } else if let Some(badge) = badge {
            buffer.set_span(x + geometry.digit_width as u16 - 1, y, &sign(badge), 1);
        }
        if wrong.contains(cell) {
            buffer.set_string(x - 1, y, WRONG, Style::new());
            buffer.set_style(rect, Style::new().red().not_dim());
        } else if picture.tinted.contains(cell) && badge.is_none() {
            buffer.set_style(rect, Style::new().black().on_yellow().not_dim());
        }
        if board.digits()[cell].is_some_and(|digit| session.highlighted_digit() == Some(digit)) {
            buffer.set_style(
                Rect::new(x, y, geometry.digit_width as u16, 1),
                Style::new().underlined(),
            );
        }
        if session.pen().selection.contains(cell) {
            buffer.set_style(rect, Style::new().reversed().not_dim());
        }
    }
}

/// Where text of this width starts, to stand in the middle of a cell.
fn middle(cell: Rect, width: usize) -> (u16, u16) {
    (cell.x + (cell.width + 1 - width as u16) / 2, cell.y + (cell.height - 1) / 2)
}

/// Columns are numbered in the top of the frame, since a 16×16 has no line to spare.
fn rulers(buffer: &mut Buffer, area: Rect, geometry: &Geometry) {
    let (size, style) = (geometry.size, Style::new().yellow());
    for (rank, cell) in (0..size.side()).filter_map(|rank| size.cell(rank, rank)).enumerate() {
        let (number, rect) = ((rank + 1).to_string(), geometry.cell(area, cell));
        let (x, y) = middle(rect, number.len().max(geometry.digit_width));
        buffer.set_string(area.x - number.len() as u16, y, &number, style);
        // Numbers as wide as their cells would run together.
        if number.len() < rect.width.into() || rank % 2 == 0 {
            let indent = geometry.digit_width.saturating_sub(number.len()) as u16;
            buffer.set_string(x + indent, area.y, &number, style);
        }
    }
}

/// The coach's candidates while it shows them, or else the player's notes of both kinds.
pub(crate) fn notes_in(session: &Session, picture: &Picture, cell: Cell) -> DigitSet {
    let (board, marks) = (session.board(), session.board().marks(cell));
    match &picture.candidates {
        _ if board.digits()[cell].is_some() => DigitSet::EMPTY,
        Some(position) => position.candidates(cell),
        None => marks.centre | marks.corner,
    }
}

fn draw_notes(
    buffer: &mut Buffer,
    rect: Rect,
    geometry: &Geometry,
    session: &Session,
    picture: &Picture,
    cell: Cell,
) {
    let (across, width) = (session.board().size().digit_layout().1, geometry.digit_width);
    for digit in notes_in(session, picture, cell) {
        let x = rect.x + 1 + (digit.index() % across * (width + 1)) as u16;
        let y = rect.y + (digit.index() / across) as u16;
        let candidate = Candidate::new(cell, digit);
        let sign = picture.badge_of(candidate).map(sign);
        let style = match &sign {
            _ if picture.struck.contains(&candidate) => Style::new().red().crossed_out(),
            Some(sign) => sign.style,
            None => Style::new().dim().italic(),
        };
        buffer.set_string(x, y, format!("{:>width$}", session.symbols().of(digit)), style);
        if let Some(sign) = sign {
            buffer.set_span(x - 1, y, &sign, 1);
        }
    }
}

/// The nearest that a terminal has to the colour and shape that the coach's words name.
fn sign(badge: Badge) -> Span<'static> {
    let sign = match badge {
        Badge::GreenCircle => "●".green(),
        Badge::PurpleSquare => "■".magenta(),
        Badge::OrangeDiamond => "◆".light_red(),
        Badge::BlueShield => "▼".blue(),
    };
    sign.bold().not_dim()
}
