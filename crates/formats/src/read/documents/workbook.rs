//! The sheets of an xlsx, xls or ods workbook.

use std::collections::BTreeMap;
use std::io::{self, Cursor, Read};

use calamine::{Data, Ods, Reader, Xls, XlsError, XlsOptions, Xlsx};
use ninefold_grid::Size;
use zip::ZipArchive;

use super::markup::{Dialect, Node, nodes};
use crate::read::symbols::CELL_BREAK;
use crate::read::{Entry, FileKind, Flaw, Line, MAX_DOCUMENT_BYTES, ReadError, Search};

/// What a cell takes in memory, apart from its text. Unpacked, a workbook has a few times the limit of a document.
const CELL_BYTES: usize = 32;
const MOST_BYTES: usize = 4 * MAX_DOCUMENT_BYTES;
/// A sheet does not store the empty rows and columns with which a grid may end.
const PADDING: u32 = 3;
/// Room for the largest puzzle and its solution in one row. What lies farther out is passed over.
const MOST_COLUMNS: u32 = 1024;

/// The text of each cell that has any, by row and column.
type Cells = BTreeMap<(u32, u32), String>;
type Source<'a> = Cursor<&'a [u8]>;

enum Failure {
    Damaged,
    Refused(ReadError),
}

struct Workbook<'a> {
    search: &'a mut Search,
    bytes_left: usize,
}

pub(crate) fn read(bytes: &[u8], search: &mut Search) -> Result<(), ReadError> {
    let mut workbook = Workbook { search, bytes_left: MOST_BYTES };
    let outcome =
        if bytes.starts_with(b"PK") { workbook.read_zip(bytes) } else { workbook.read_xls(bytes) };
    match outcome {
        Ok(()) => Ok(()),
        Err(Failure::Damaged) => search.add(Entry::new(1, Err(Flaw::Damaged("spreadsheet")))),
        Err(Failure::Refused(error)) => Err(error),
    }
}

fn damaged<E>(_: E) -> Failure {
    Failure::Damaged
}

impl Workbook<'_> {
    fn read_xls(&mut self, bytes: &[u8]) -> Result<(), Failure> {
        let mut options = XlsOptions::default();
        options.max_cells = MOST_BYTES / CELL_BYTES;
        self.read_sheets(Xls::new_with_options(Cursor::new(bytes), options).map_err(|error| {
            match error {
                XlsError::CellLimitExceeded { .. } => Failure::Refused(ReadError::TooLarge),
                _ => Failure::Refused(ReadError::Foreign(FileKind::Archive)),
            }
        })?)
    }

    fn read_zip(&mut self, bytes: &[u8]) -> Result<(), Failure> {
        let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
        // The sizes that an archive states may be false.
        let mut room = MAX_DOCUMENT_BYTES as u64;
        for index in 0..archive.len() {
            let length = io::copy(
                &mut archive.by_index(index).map_err(damaged)?.take(room + 1),
                &mut io::sink(),
            );
            room = room
                .checked_sub(length.map_err(damaged)?)
                .ok_or(Failure::Refused(ReadError::TooLarge))?;
        }
        if archive.index_for_name("xl/workbook.xml").is_some() {
            return self.read_xlsx(Xlsx::new(Cursor::new(bytes)).map_err(damaged)?);
        }
        let foreign = || Failure::Refused(ReadError::Foreign(FileKind::Archive));
        let content = io::read_to_string(archive.by_name("content.xml").map_err(|_| foreign())?);
        if ods_bytes(&content.map_err(damaged)?).map_err(Failure::Refused)? > MOST_BYTES {
            return Err(Failure::Refused(ReadError::TooLarge));
        }
        self.read_sheets(Ods::new(Cursor::new(bytes)).map_err(|_| foreign())?)
    }

    /// Cell by cell, since two cells far apart would make a huge range.
    fn read_xlsx(&mut self, mut workbook: Xlsx<Source<'_>>) -> Result<(), Failure> {
        for name in workbook.sheet_names() {
            // A chart has no cells.
            let Ok(mut sheet) = workbook.worksheet_cells_reader(&name) else { continue };
            let mut cells = Cells::new();
            while let Some(cell) = sheet.next_cell().map_err(damaged)? {
                self.keep(&mut cells, cell.get_position(), &cell.get_value().clone().into())?;
            }
            self.write(&name, cells)?;
        }
        Ok(())
    }

    fn read_sheets<'a>(&mut self, mut workbook: impl Reader<Source<'a>>) -> Result<(), Failure> {
        for name in workbook.sheet_names() {
            let (range, mut cells) =
                (workbook.worksheet_range(&name).map_err(damaged)?, Cells::new());
            let (top, left) = range.start().unwrap_or_default();
            for (row, column, value) in range.used_cells() {
                self.keep(&mut cells, (top + row as u32, left + column as u32), value)?;
            }
            self.write(&name, cells)?;
        }
        Ok(())
    }

    fn keep(&mut self, cells: &mut Cells, place: (u32, u32), value: &Data) -> Result<(), Failure> {
        let text = match value {
            Data::Empty => return Ok(()),
            // Past this, a number does not have all its figures.
            Data::Float(number) if *number >= 1e15 => format!("{number:E}"),
            value => value.to_string(),
        };
        self.spend(CELL_BYTES + text.len())?;
        cells.insert(place, text);
        Ok(())
    }

    fn spend(&mut self, bytes: usize) -> Result<(), Failure> {
        self.bytes_left =
            self.bytes_left.checked_sub(bytes).ok_or(Failure::Refused(ReadError::TooLarge))?;
        Ok(())
    }

    /// A row's number is that of its line. A cell may hold a whole grid, typed on several lines.
    fn write(&mut self, name: &str, mut cells: Cells) -> Result<(), Failure> {
        cells.retain(|&(_, column), _| column < MOST_COLUMNS);
        let width = cells.keys().map(|&(_, column)| column + 1).max().unwrap_or(0);
        let width = width + if (width as usize) < Size::SIX.area() { PADDING } else { 0 };
        let mut rows: Vec<u32> = cells.keys().map(|&(row, _)| row).collect();
        rows.dedup();
        let mut rows: Vec<u32> =
            rows.iter().flat_map(|row| row.saturating_sub(PADDING)..=row + PADDING).collect();
        rows.sort_unstable();
        rows.dedup();
        self.search.push(Line::new(1, format!("[sheet] {name}"))).map_err(Failure::Refused)?;
        for row in rows {
            self.spend(width as usize)?;
            let texts: Vec<&str> =
                (0..width).map(|it| cells.get(&(row, it)).map_or("", String::as_str)).collect();
            for text in texts.join(CELL_BREAK).lines() {
                self.search
                    .push(Line::new(row as usize + 1, text.to_owned()))
                    .map_err(Failure::Refused)?;
            }
        }
        Ok(())
    }
}

/// The memory that the sheets of an ods file take. A few bytes can repeat a cell a million times.
fn ods_bytes(content: &str) -> Result<usize, ReadError> {
    let (mut total, mut area, mut width) = (0_usize, 0_usize, 0);
    let ([mut rows, mut columns], [mut down, mut across]) = ([0_usize; 2], [1_usize; 2]);
    for node in nodes(content, Dialect::Xml) {
        let text_bytes = match node? {
            Node::Open(element) if element.name == "table" => {
                (total, area, width, rows) = (total.saturating_add(area), 0, 0, 0);
                0
            }
            Node::Open(row) if row.name == "table-row" => {
                down = row.number("number-rows-repeated").unwrap_or(1);
                (rows, columns) = (rows.saturating_add(down), 0);
                0
            }
            Node::Open(cell) if cell.name.ends_with("table-cell") => {
                across = cell.number("number-columns-repeated").unwrap_or(1);
                columns = columns.saturating_add(across);
                let is_content =
                    |(name, _): &&(String, String)| name.contains("value") || name == "formula";
                cell.attributes.iter().filter(is_content).map(|(_, value)| value.len() + 1).sum()
            }
            Node::Open(spaces) if spaces.name == "s" => spaces.number("c").unwrap_or(1),
            Node::Text(text, _) => text.trim().len(),
            _ => 0,
        };
        if text_bytes > 0 {
            width = columns.max(width);
            area = rows.saturating_mul(width).saturating_mul(2 * CELL_BYTES);
            total = total.saturating_add(text_bytes.saturating_mul(down).saturating_mul(across));
        }
    }
    Ok(total.saturating_add(area))
}
