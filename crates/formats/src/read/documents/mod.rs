//! Turns documents of no particular program into lines for the search: a row of a table or a list
//! becomes one line.

pub(super) mod json;
mod line_counter;
pub(super) mod markup;
pub(super) mod page;
#[cfg(feature = "workbooks")]
pub(super) mod workbook;

/// Built without the feature, a workbook is an archive like any other.
#[cfg(not(feature = "workbooks"))]
pub(super) mod workbook {
    use crate::read::flaw::{FileKind, ReadError};
    use crate::read::search::Search;

    pub(crate) fn read(_: &[u8], _: &mut Search) -> Result<(), ReadError> {
        Err(ReadError::Foreign(FileKind::Archive))
    }
}
