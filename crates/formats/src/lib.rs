//! Reads and writes puzzles. Internal to Ninefold: it may change in any release.
//!
//! [`Reader`] matters most. It tells the layout by content, never by file name, and streams any
//! text that holds lines or grids. A puzzle that it cannot read becomes an [`Entry`]
//! with a [`Flaw`], so that one bad line does not cost the rest.
//!
//! ```
//! let text = "My puzzle\n1 . | . .\n3 . | . 2\n----+----\n2 . | . 3\n. . | . 1\n";
//! let entry = ninefold_formats::Reader::new(text.as_bytes()).next().expect("one puzzle")?;
//! assert_eq!((entry.line, entry.puzzle?.to_string().as_str()), (2, "1...3..22..3...1"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod drawing;
pub mod page_link;
mod read;
pub mod write;

pub use drawing::Drawing;
pub use read::{
    Assumption, Doubt, Draft, Entry, Feed, FileKind, Flaw, InputFormat, MAX_DOCUMENT_BYTES,
    MAX_PUZZLES, Progress, ReadError, Reader, Run, Stored, Variant, is_nested_too_deeply,
};
