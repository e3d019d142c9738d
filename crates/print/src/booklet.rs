//! Puzzles on sheets of paper, with their solutions at the back.

use kurbo::{Insets, Point, Rect};

use crate::figure::{CAPTION_HEIGHT, Place};
use crate::lettering::{Typesetter, Weight};
use crate::page::{Anchor, Ink, Page, Text};
use crate::pdf::Document;
use crate::{Figure, Fonts, Paper, PerPage, Unprinted};

/// 16 mm, and more at the foot for the page number: some printers leave 13 mm of paper blank.
const MARGINS: Insets = Insets::new(45.0, 45.0, 45.0, 62.0);
const PAGE_NUMBER_ABOVE_EDGE: f64 = 42.0;
const PAGE_NUMBER_SIZE: f64 = 8.5;
const HEADING_SIZE: f64 = 16.0;

/// All that goes into a PDF.
pub struct Booklet<'a> {
    /// What it is printed on.
    pub paper: Paper,
    /// How many puzzles share a page.
    pub per_page: PerPage,
    /// Heads each page of puzzles, unless it is empty.
    pub title: &'a str,
    /// The front part.
    pub puzzles: &'a [Figure],
    /// Heads each page of solutions.
    pub solutions_title: &'a str,
    /// The back part, which may be empty.
    pub solutions: &'a [Figure],
    /// The words for a page's number, given that and the number of pages.
    pub page_number: &'a dyn Fn(usize, usize) -> String,
    /// The tag of the language, for screen readers.
    pub language: &'a str,
}

/// What one page holds.
struct Sheet<'a> {
    heading: &'a str,
    figures: &'a [Figure],
    table: Table,
}

#[derive(Clone, Copy)]
struct Table {
    columns: usize,
    rows: usize,
    gap: f64,
}

impl Booklet<'_> {
    /// Before each page, `go_on` is told how many of how many are done, and may end the work.
    pub fn pdf(
        &self,
        fonts: &Fonts,
        go_on: impl Fn(usize, usize) -> bool,
    ) -> Result<Vec<u8>, Unprinted> {
        let (sheets, mut setter) = (self.sheets(), Typesetter::new(fonts));
        let mut document = Document::new();
        for (done, sheet) in sheets.iter().enumerate() {
            if !go_on(done, sheets.len()) {
                return Err(Unprinted::Cancelled);
            }
            let number = (self.page_number)(done + 1, sheets.len());
            document.add(&sheet.draw(self.paper, &number, &mut setter));
        }
        document.finish(self.title, self.language)
    }

    fn sheets(&self) -> Vec<Sheet<'_>> {
        let front = Table::for_puzzles(self.per_page);
        let mut sheets: Vec<_> = front.sheets(self.title, self.puzzles).collect();
        sheets.extend(self.solutions_table().sheets(self.solutions_title, self.solutions));
        // A PDF cannot be without pages.
        if sheets.is_empty() {
            sheets.push(Sheet { heading: self.title, figures: &[], table: front });
        }
        sheets
    }

    /// Large boards get more room, as long as they stay smaller than their puzzles.
    fn solutions_table(&self) -> Table {
        let is_large = |figure: &Figure| figure.givens.size().side() > 9;
        if self.per_page < PerPage::Six && self.solutions.iter().any(is_large) {
            Table::for_puzzles(PerPage::Six)
        } else {
            Table::SOLUTIONS
        }
    }
}

impl Sheet<'_> {
    fn draw(&self, paper: Paper, number: &str, setter: &mut Typesetter) -> Page {
        let mut page = Page::blank(paper.size());
        let mut body = page.size.to_rect() - MARGINS;
        let centred = |(line, size), y: f64, ink| {
            let at = Point::new(paper.size().width / 2.0, y);
            Text { line, at, anchor: Anchor::Middle, size, ink }
        };
        if !self.heading.is_empty() {
            let heading = setter.fit(self.heading, Weight::Bold, HEADING_SIZE, body.width());
            page.write(centred(heading, body.y0 + HEADING_SIZE * 0.8, Ink::BLACK));
            body.y0 += HEADING_SIZE * 2.0;
        }
        for (index, figure) in self.figures.iter().enumerate() {
            let place = self.table.place(body, index, figure.givens.size().side());
            figure.draw(&mut page, setter, &place);
        }
        let number = (setter.set(number, Weight::Regular), PAGE_NUMBER_SIZE);
        page.write(centred(number, page.size.height - PAGE_NUMBER_ABOVE_EDGE, Ink::GREY));
        page
    }
}

impl Table {
    const SOLUTIONS: Self = Self { columns: 3, rows: 4, gap: 16.0 };

    fn for_puzzles(per_page: PerPage) -> Self {
        let columns = if per_page < PerPage::Four { 1 } else { 2 };
        Self { columns, rows: per_page.count() / columns, gap: 22.0 }
    }

    fn sheets<'a>(
        self,
        heading: &'a str,
        figures: &'a [Figure],
    ) -> impl Iterator<Item = Sheet<'a>> {
        let pages = figures.chunks(self.columns * self.rows);
        pages.map(move |figures| Sheet { heading, figures, table: self })
    }

    /// Boards are as large as they can be, and what room is left is shared out evenly.
    fn place(self, body: Rect, index: usize, cells_across: usize) -> Place {
        let share = |length: f64, count: usize| (length + self.gap) / count as f64 - self.gap;
        let (width, height) = (share(body.width(), self.columns), share(body.height(), self.rows));
        let caption_size = (width.min(height) / 22.0).clamp(8.0, 14.0);
        let caption = caption_size * CAPTION_HEIGHT;
        let side = width.min(height - caption);
        let offset = |rank: usize, count: usize, room: f64, taken: f64| {
            let spare = (room - taken) * count as f64 / (count + 1) as f64;
            spare + rank as f64 * (taken + self.gap + spare)
        };
        let x = body.x0 + offset(index % self.columns, self.columns, width, side);
        let y = body.y0 + offset(index / self.columns, self.rows, height, side + caption) + caption;
        let cell = side / cells_across as f64;
        Place {
            board: Rect::from_origin_size((x, y), (side, side)),
            caption_size,
            thin: (cell / 60.0).clamp(0.35, 0.75),
            thick: (cell / 15.0).clamp(1.25, 2.8),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// 13 mm.
    const UNPRINTABLE: f64 = 37.0;

    #[test]
    fn boards_and_their_captions_stay_apart_and_on_the_printable_part() {
        let tables = PerPage::ALL.map(Table::for_puzzles).into_iter().chain([Table::SOLUTIONS]);
        for (table, paper) in tables.flat_map(|table| Paper::ALL.map(|paper| (table, paper))) {
            let page = paper.size().to_rect();
            let extent = |index| {
                let place = table.place(page - MARGINS, index, 9);
                let caption = Insets::new(0.0, place.caption_size * CAPTION_HEIGHT, 0.0, 0.0);
                place.board + caption + Insets::uniform(place.thick)
            };
            let extents: Vec<Rect> = (0..table.columns * table.rows).map(extent).collect();
            for (index, &one) in extents.iter().enumerate() {
                assert!((page - Insets::uniform(UNPRINTABLE)).contains_rect(one), "{one:?}");
                assert!(extents[..index].iter().all(|other| !other.overlaps(one)), "{one:?}");
            }
        }
    }
}
