//! One board with its caption.

use kurbo::{BezPath, Point, Rect, Shape, Vec2};
use ninefold_grid::{DigitSet, Grid, Size};

use crate::lettering::{Typesetter, Weight};
use crate::page::{Anchor, Ink, Mark, Page, Text};
use crate::signs::{Role, Signs, Stamps};

/// The height of a caption with the space under it, in ems.
pub(crate) const CAPTION_HEIGHT: f64 = 1.55;

/// A board, and the words above it.
#[derive(Clone, Debug)]
pub struct Figure {
    /// Drawn bold.
    pub givens: Grid,
    /// The givens, and any other digits to be drawn lighter.
    pub digits: Grid,
    /// The notes of each cell, row by row, or none at all.
    pub notes: Vec<DigitSet>,
    /// What stands for the digits.
    pub signs: Signs,
    /// The words.
    pub caption: Caption,
}

/// One line of words without control characters. Any part may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Caption {
    /// At the left, in bold.
    pub number: String,
    /// After the number. It shrinks to fit, and is then cut short.
    pub title: String,
    /// At the right.
    pub level: String,
}

/// Where a figure goes, and how heavily it is drawn.
pub(crate) struct Place {
    /// The middle of the outer line.
    pub(crate) board: Rect,
    pub(crate) caption_size: f64,
    pub(crate) thin: f64,
    pub(crate) thick: f64,
}

impl Figure {
    pub(crate) fn draw(&self, page: &mut Page, setter: &mut Typesetter, place: &Place) {
        let size = self.givens.size();
        let side = place.board.width() / size.side() as f64;
        self.caption.draw(page, setter, place);
        draw_lines(page, size, place);
        // Notes stand as the keys of a telephone do, in the shape of a box.
        let (across, down) = (size.box_columns(), size.box_rows());
        let step = Vec2::new(side * 0.88 / across as f64, side * 0.88 / down as f64);
        let note_room = step.x.min(side * 0.3);
        let [given, entry, note] =
            [(Role::Given, side), (Role::Entry, side), (Role::Note, note_room)]
                .map(|(role, room)| Stamps::new(&self.signs, setter, role, room));
        for cell in size.cells() {
            let (row, column) = size.row_and_column(cell);
            let centre =
                place.board.origin() + Vec2::new(column as f64 + 0.5, row as f64 + 0.5) * side;
            match (self.givens[cell], self.digits[cell], self.notes.get(cell.index())) {
                (Some(digit), _, _) => page.marks.push(given.at(digit, centre)),
                (None, Some(digit), _) => page.marks.push(entry.at(digit, centre)),
                (None, None, Some(notes)) => page.marks.extend(notes.iter().map(|digit| {
                    let from_middle = |rank: usize, of: usize| rank as f64 - (of - 1) as f64 / 2.0;
                    let x = from_middle(digit.index() % across, across) * step.x;
                    let y = from_middle(digit.index() / across, down) * step.y;
                    note.at(digit, centre + Vec2::new(x, y))
                })),
                (None, None, None) => {}
            }
        }
    }
}

impl Caption {
    fn draw(&self, page: &mut Page, setter: &mut Typesetter, place: &Place) {
        let (size, edges) = (place.caption_size, place.board.inflate(place.thick / 2.0, 0.0));
        let y = edges.y0 - size * 0.7;
        let text = |line, x, anchor, ink| Text { line, at: Point::new(x, y), anchor, size, ink };
        let number = setter.set(&self.number, Weight::Bold);
        let number = text(number, edges.x0, Anchor::Start, Ink::BLACK);
        let level = setter.set(&self.level, Weight::Regular);
        let level = text(level, edges.x1, Anchor::End, Ink::GREY);
        let taken = |by: &Text| if by.line.text.is_empty() { 0.0 } else { by.width() + size * 0.7 };
        let (left, right) = (edges.x0 + taken(&number), edges.x1 - taken(&level));
        let (title, size) = setter.fit(&self.title, Weight::Regular, size, right - left);
        let title = Text { size, ..text(title, left, Anchor::Start, Ink::BLACK) };
        let parts = [number, title, level].into_iter().filter(|part| !part.line.text.is_empty());
        page.marks.extend(parts.map(Mark::Text));
    }
}

fn draw_lines(page: &mut Page, size: Size, Place { board, thin, thick, .. }: &Place) {
    let (mut between_cells, mut around_boxes) = (BezPath::new(), board.to_path(0.0));
    for rank in 1..size.side() {
        let far = board.width() * rank as f64 / size.side() as f64;
        let down = [(board.x0 + far, board.y0), (board.x0 + far, board.y1)];
        let across = [(board.x0, board.y0 + far), (board.x1, board.y0 + far)];
        for ([from, to], in_a_box) in [(down, size.box_columns()), (across, size.box_rows())] {
            let path = if rank % in_a_box == 0 { &mut around_boxes } else { &mut between_cells };
            path.move_to(from);
            path.line_to(to);
        }
    }
    page.marks.push(Mark::Stroke(between_cells, *thin, Ink::GREY));
    page.marks.push(Mark::Stroke(around_boxes, *thick, Ink::BLACK));
}

#[cfg(test)]
mod tests {
    use kurbo::PathEl;

    use super::*;
    use crate::Fonts;

    const CELL: f64 = 10.0;

    /// A 6×6 with a given 1, an entry 2 and the notes 3 and 4 in its first three cells.
    fn drawn() -> Vec<Mark> {
        let [givens, digits] = ["1", "12"].map(|start| format!("{start:.<36}").parse().unwrap());
        let mut notes = vec![DigitSet::EMPTY; 36];
        notes[2] = [3, 4].into_iter().filter_map(|it| Size::SIX.digit(it)).collect();
        let signs = Signs { texts: (1..=6).map(|it| it.to_string()).collect(), are_shapes: false };
        let figure = Figure { givens, digits, notes, signs, caption: Caption::default() };
        let regular = vec![&include_bytes!("../../text/fonts/Inter-Regular.otf")[..]];
        let fonts = Fonts { bold: regular.clone(), regular, spare: || None, families: "" };
        let (mut page, board) = (Page::blank((60.0, 60.0).into()), Rect::new(0.0, 0.0, 60.0, 60.0));
        let place = Place { board, caption_size: 5.0, thin: 1.0, thick: 3.0 };
        figure.draw(&mut page, &mut Typesetter::new(&fonts), &place);
        page.marks
    }

    #[test]
    fn each_digit_and_note_is_in_its_cell() {
        let texts = drawn()
            .into_iter()
            .filter_map(|it| if let Mark::Text(text) = it { Some(text) } else { None });
        let [given, entry, three, four] = &Vec::from_iter(texts)[..] else { panic!("four signs") };
        let cell =
            |it: &Text| (it.line.text.clone(), (it.at.y / CELL) as u8, (it.at.x / CELL) as u8);
        let expected = [("1", 0, 0), ("2", 0, 1), ("3", 0, 2), ("4", 0, 2)];
        assert_eq!(
            [given, entry, three, four].map(cell),
            expected.map(|(it, row, column)| (it.to_owned(), row, column))
        );
        assert!(three.size < entry.size);
        assert!(three.at.x > four.at.x && three.at.y < four.at.y, "3 ends the first line of notes");
    }

    #[test]
    fn heavy_lines_go_round_boxes_of_two_rows_and_three_columns() {
        let Mark::Stroke(heavy, 3.0, _) = &drawn()[1] else { panic!("the heavy lines") };
        let start =
            |it: &PathEl| if let PathEl::MoveTo(at) = it { Some((at.x, at.y)) } else { None };
        let starts: Vec<_> = heavy.elements().iter().filter_map(start).collect();
        assert_eq!(starts, [(0.0, 0.0), (0.0, 20.0), (30.0, 0.0), (0.0, 40.0)]);
    }
}
