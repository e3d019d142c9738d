//! One board with its caption.

use kurbo::{BezPath, Point, Rect, Shape, Vec2};
use ninefold_grid::{DigitSet, Grid};
use ninefold_rules::{Border, Puzzle, Rules};

use crate::clues;
use crate::lettering::{Typesetter, Weight};
use crate::page::{Anchor, Ink, Mark, Page, Text};
use crate::signs::{Role, Signs, Stamps};

/// The height of a caption with the space under it, in ems.
pub(crate) const CAPTION_HEIGHT: f64 = 1.55;
/// From one line of small print to the next, in ems.
const LEADING: f64 = 1.3;
/// The share of a figure's height that small print may take.
const MOST_SMALL_PRINT: f64 = 0.25;

/// A board, and the words round it.
#[derive(Clone, Debug)]
pub struct Figure {
    /// Its givens are drawn bold.
    pub puzzle: Puzzle,
    /// The givens, and any other digits to be drawn lighter.
    pub digits: Grid,
    /// The notes of each cell, row by row, or none at all.
    pub notes: Vec<DigitSet>,
    /// What stands for the digits.
    pub signs: Signs,
    /// The words above it.
    pub caption: Caption,
    /// The small print under it, which may be empty.
    pub rules: String,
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
    /// The square that the board shares with its small print and with any clues outside it.
    pub(crate) room: Rect,
    /// The side of a cell is a multiple of this.
    pub(crate) grain: f64,
    pub(crate) caption_size: f64,
    pub(crate) thin: f64,
    pub(crate) thick: f64,
}

impl Figure {
    pub(crate) fn draw(&self, page: &mut Page, setter: &mut Typesetter, place: &Place) {
        let (size, rules) = (self.puzzle.size(), self.puzzle.rules());
        let free = place.room.height() - self.draw_small_print(page, setter, place);
        let margin = f64::from(rules.margin());
        let rounded = |length: f64| (length / place.grain).floor() * place.grain;
        let side = rounded(free / (size.side() as f64 + 2.0 * margin));
        let extent = side * size.side() as f64;
        let corner =
            Vec2::new(rounded((place.room.width() - extent) / 2.0), rounded(margin * side));
        let board = Rect::from_origin_size(place.room.origin() + corner, (extent, extent));
        self.caption.draw(page, setter, place, board.with_origin((board.x0, place.room.y0)));
        let layer =
            |is_over_grid| rules.strokes().iter().filter(move |it| it.is_over_grid == is_over_grid);
        clues::draw(page, setter, layer(false), board.with_size((side, side)));
        draw_lines(page, rules, board, place);
        clues::draw(page, setter, layer(true), board.with_size((side, side)));
        // Notes stand as the keys of a telephone do, clear of any total.
        let ((down, across), [top, inset]) =
            (size.digit_layout(), rules.note_insets().map(f64::from));
        let step =
            Vec2::new((0.88 - 2.0 * inset) / across as f64, (0.88 - top - inset) / down as f64)
                * side;
        let note_room = step.x.min(step.y).min(side * 0.3);
        let [given, entry, note] =
            [(Role::Given, side), (Role::Entry, side), (Role::Note, note_room)]
                .map(|(role, room)| Stamps::new(&self.signs, setter, role, room));
        for cell in size.cells() {
            let (row, column) = size.row_and_column(cell);
            let centre = board.origin() + Vec2::new(column as f64 + 0.5, row as f64 + 0.5) * side;
            match (self.puzzle.givens()[cell], self.digits[cell], self.notes.get(cell.index())) {
                (Some(digit), _, _) => page.marks.push(given.at(digit, centre)),
                (None, Some(digit), _) => page.marks.push(entry.at(digit, centre)),
                (None, None, Some(notes)) => page.marks.extend(notes.iter().map(|digit| {
                    let from_middle = |rank: usize, of: usize| rank as f64 - (of - 1) as f64 / 2.0;
                    let x = from_middle(digit.index() % across, across) * step.x;
                    let y = from_middle(digit.index() / across, down) * step.y
                        + (top - inset) * side / 2.0;
                    note.at(digit, centre + Vec2::new(x, y))
                })),
                (None, None, None) => {}
            }
        }
    }

    /// Gives the height that it takes at the foot of the room. Many rules are printed smaller.
    fn draw_small_print(
        &self,
        page: &mut Page,
        setter: &mut Typesetter,
        Place { room, caption_size, .. }: &Place,
    ) -> f64 {
        let mut size = caption_size * 0.75;
        let mut lines = setter.wrap(&self.rules, room.width() / size);
        while lines.len() as f64 * size * LEADING > room.height() * MOST_SMALL_PRINT {
            size *= 0.9;
            lines = setter.wrap(&self.rules, room.width() / size);
        }
        for (above, line) in lines.iter().rev().enumerate() {
            let at = Point::new(room.center().x, room.y1 - above as f64 * size * LEADING);
            let line = setter.set(line, Weight::Regular);
            page.write(Text { line, at, anchor: Anchor::Middle, size, ink: Ink::BLACK });
        }
        if lines.is_empty() { 0.0 } else { (lines.len() as f64 + 0.4) * size * LEADING }
    }
}

impl Caption {
    fn draw(&self, page: &mut Page, setter: &mut Typesetter, place: &Place, above: Rect) {
        let (size, edges) = (place.caption_size, above.inflate(place.thick / 2.0, 0.0));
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

fn draw_lines(page: &mut Page, rules: &Rules, board: Rect, Place { thin, thick, .. }: &Place) {
    let (mut between_cells, mut around_boxes) = (BezPath::new(), board.to_path(0.0));
    let side = rules.size().side();
    let far = |rank: usize| board.width() * rank as f64 / side as f64;
    // Where two bold lines end at one corner, each reaches across the other.
    let trace = |path: &mut BezPath, Border { is_upright, rank, span }: &Border, reach: f64| {
        let [from, to] =
            [far(span.start) - reach, far(span.end) + reach].map(|along| match is_upright {
                true => board.origin() + (far(*rank), along),
                false => board.origin() + (along, far(*rank)),
            });
        path.move_to(from);
        path.line_to(to);
    };
    for (rank, is_upright) in (1..side).flat_map(|rank| [(rank, true), (rank, false)]) {
        trace(&mut between_cells, &Border { is_upright, rank, span: 0..side }, 0.0);
    }
    rules.borders().iter().for_each(|border| trace(&mut around_boxes, border, thick / 2.0));
    page.marks.push(Mark::Stroke(between_cells, *thin, Ink::GREY));
    page.marks.push(Mark::Stroke(around_boxes, *thick, Ink::BLACK));
}

#[cfg(test)]
mod tests {
    use kurbo::PathEl;

    use ninefold_grid::Size;

    use super::*;
    use crate::Fonts;

    const CELL: f64 = 10.0;

    /// A 6×6 with a given 1, an entry 2 and the notes 3 and 4 in its first three cells.
    fn drawn() -> Vec<Mark> {
        let [givens, digits] = ["1", "12"].map(|start| format!("{start:.<36}").parse().unwrap());
        let mut notes = vec![DigitSet::EMPTY; 36];
        notes[2] = [3, 4].into_iter().filter_map(|it| Size::SIX.digit(it)).collect();
        let signs = Signs { texts: (1..=6).map(|it| it.to_string()).collect(), are_shapes: false };
        let figure = Figure {
            puzzle: Puzzle::classic(givens),
            rules: String::new(),
            digits,
            notes,
            signs,
            caption: Caption::default(),
        };
        let regular = vec![&include_bytes!("../../text/fonts/Inter-Regular.otf")[..]];
        let fonts = Fonts { bold: regular.clone(), regular, spare: || None, families: "" };
        let (mut page, room) = (Page::blank((60.0, 60.0).into()), Rect::new(0.0, 0.0, 60.0, 60.0));
        let place = Place { room, grain: 1.0, caption_size: 5.0, thin: 1.0, thick: 3.0 };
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
        assert_eq!(starts, [(0.0, 0.0), (-1.5, 20.0), (-1.5, 40.0), (30.0, -1.5)]);
    }
}
