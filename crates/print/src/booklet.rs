//! Puzzles on sheets of paper, with their solutions at the back.

use kurbo::{Insets, Line, Point, Rect, Shape};
use serde::{Deserialize, Serialize};

use crate::figure::{CAPTION_HEIGHT, Place};
use crate::lettering::{Typesetter, Weight};
use crate::page::{Anchor, Ink, Mark, Page, Text};
use crate::pdf::Document;
use crate::{Figure, Fonts, Paper, PerPage, Unprinted, raster};

/// 16 mm, and more at the foot for the page number: some printers leave 13 mm of paper blank.
const MARGINS: Insets = Insets::new(45.0, 45.0, 45.0, 62.0);
const PAGE_NUMBER_ABOVE_EDGE: f64 = 42.0;
const PAGE_NUMBER_SIZE: f64 = 8.5;
const HEADING_SIZE: f64 = 16.0;

const SMALL_PRINT: f64 = 11.0;
const PREVIEW_PIXELS_A_POINT: f64 = 1.25;

/// Puzzles that start on a page of their own.
pub struct Chapter {
    /// A sentence for the top of each of its pages, unless it is empty.
    pub rules: String,
    /// The puzzles.
    pub figures: Vec<Figure>,
}

/// One page as pixels.
#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Preview {
    /// Its width and its height.
    pub size: [usize; 2],
    /// Red, green, blue and alpha, row by row.
    pub pixels: Vec<u8>,
    /// The characters that no font has, which are drawn as their codes.
    pub missing: String,
}

/// All that goes into a PDF.
#[derive(Clone, Copy)]
pub struct Booklet<'a> {
    /// What it is printed on.
    pub paper: Paper,
    /// How many puzzles share a page.
    pub per_page: PerPage,
    /// Heads each page of puzzles, unless it is empty.
    pub title: &'a str,
    /// The labels of some lines to write on, under the title.
    pub blanks: &'a [&'a str],
    /// The front part.
    pub chapters: &'a [Chapter],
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
    top: Top<'a>,
    figures: &'a [Figure],
    table: Table,
}

/// What stands above the boards.
#[derive(Clone, Copy, Default)]
struct Top<'a> {
    heading: &'a str,
    blanks: &'a [&'a str],
    rules: &'a str,
}

#[derive(Clone, Copy)]
struct Table {
    columns: usize,
    rows: usize,
    gap: f64,
}

impl Booklet<'_> {
    /// Gives the file, and the characters that no font has. Before each page, `go_on` is told how many of how many are done, and may end the work.
    pub fn pdf(
        &self,
        fonts: &Fonts,
        go_on: impl Fn(usize, usize) -> bool,
    ) -> Result<(Vec<u8>, String), Unprinted> {
        let (sheets, mut setter) = (self.sheets(), Typesetter::new(fonts));
        let mut document = Document::new();
        for (done, sheet) in sheets.iter().enumerate() {
            if !go_on(done + 1, sheets.len()) {
                return Err(Unprinted::Cancelled);
            }
            let number = (self.page_number)(done + 1, sheets.len());
            document.add(&sheet.draw(self.paper, &number, &mut setter));
        }
        Ok((document.finish(self.title, self.language)?, setter.missing()))
    }

    /// The page of this rank, or else the last.
    pub fn preview(&self, fonts: &Fonts, rank: usize) -> Preview {
        let (sheets, mut setter) = (self.sheets(), Typesetter::new(fonts));
        let rank = rank.min(sheets.len() - 1);
        let page =
            sheets[rank].draw(self.paper, &(self.page_number)(rank + 1, sheets.len()), &mut setter);
        let pixels = raster::paint(&page, PREVIEW_PIXELS_A_POINT);
        let size = [pixels.width(), pixels.height()].map(usize::from);
        Preview { size, pixels: pixels.data_as_u8_slice().to_vec(), missing: setter.missing() }
    }

    fn sheets(&self) -> Vec<Sheet<'_>> {
        let front = Table::for_puzzles(self.per_page);
        let top = |rules| Top { heading: self.title, blanks: self.blanks, rules };
        let mut sheets = Vec::from_iter(
            self.chapters.iter().flat_map(|it| front.sheets(top(&it.rules), &it.figures)),
        );
        let back = Top { heading: self.solutions_title, ..Top::default() };
        sheets.extend(self.solutions_table().sheets(back, self.solutions));
        // A PDF cannot be without pages.
        if sheets.is_empty() {
            sheets.push(Sheet { top: top(""), figures: &[], table: front });
        }
        sheets
    }

    /// Large boards get more room, as long as they stay smaller than their puzzles.
    fn solutions_table(&self) -> Table {
        let is_large = |figure: &Figure| figure.puzzle.size().side() > 9;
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
        let Top { heading, blanks, rules } = self.top;
        if !heading.is_empty() {
            let heading = setter.fit(heading, Weight::Bold, HEADING_SIZE, body.width());
            page.write(centred(heading, body.y0 + HEADING_SIZE * 0.8, Ink::BLACK));
            body.y0 += HEADING_SIZE * 2.0;
        }
        if !blanks.is_empty() {
            draw_blanks(&mut page, setter, blanks, body);
            body.y0 += SMALL_PRINT * 3.2;
        }
        if !rules.is_empty() {
            let rules = setter.fit(rules, Weight::Regular, SMALL_PRINT, body.width());
            page.write(centred(rules, body.y0 + SMALL_PRINT * 0.8, Ink::BLACK));
            body.y0 += SMALL_PRINT * 2.2;
        }
        for (index, figure) in self.figures.iter().enumerate() {
            let place = self.table.place(body, index, figure.puzzle.size().side());
            figure.draw(&mut page, setter, &place);
        }
        let number = (setter.set(number, Weight::Regular), PAGE_NUMBER_SIZE);
        page.write(centred(number, page.size.height - PAGE_NUMBER_ABOVE_EDGE, Ink::GREY));
        page
    }
}

/// The first is for a name, and has twice the room of each other.
fn draw_blanks(page: &mut Page, setter: &mut Typesetter, labels: &[&str], body: Rect) {
    let (share, y) = (body.width() / (labels.len() + 1) as f64, body.y0 + SMALL_PRINT * 1.5);
    let mut x = body.x0;
    for (rank, label) in labels.iter().enumerate() {
        let line = setter.set(label, Weight::Regular);
        let label = Text {
            line,
            at: Point::new(x, y),
            anchor: Anchor::Start,
            size: SMALL_PRINT,
            ink: Ink::BLACK,
        };
        let end = body.x0 + share * (rank + 2) as f64;
        let rule = Line::new((x + label.width() + 5.0, y + 2.0), (end, y + 2.0));
        page.marks.push(Mark::Stroke(rule.to_path(0.0), 0.6, Ink::GREY));
        page.write(label);
        x = end + SMALL_PRINT;
    }
}

impl Table {
    const SOLUTIONS: Self = Self { columns: 3, rows: 4, gap: 16.0 };

    fn for_puzzles(per_page: PerPage) -> Self {
        let columns = if per_page < PerPage::Four { 1 } else { 2 };
        Self { columns, rows: per_page.count() / columns, gap: 22.0 }
    }

    fn sheets<'a>(self, top: Top<'a>, figures: &'a [Figure]) -> impl Iterator<Item = Sheet<'a>> {
        let pages = figures.chunks(self.columns * self.rows);
        pages.map(move |figures| Sheet { top, figures, table: self })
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
            room: Rect::from_origin_size((x, y), (side, side)),
            grain: 0.01,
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
                place.room + caption + Insets::uniform(place.thick)
            };
            let extents: Vec<Rect> = (0..table.columns * table.rows).map(extent).collect();
            for (index, &one) in extents.iter().enumerate() {
                assert!((page - Insets::uniform(UNPRINTABLE)).contains_rect(one), "{one:?}");
                assert!(extents[..index].iter().all(|other| !other.overlaps(one)), "{one:?}");
            }
        }
    }
}
