//! Large files that the first board can do without. Internal to Ninefold: it may change in any release.
//!
//! A program holds each [`Asset`]. A web page fetches it when it is first asked for, and so starts sooner.
//!
//! ```
//! use ninefold_asset::{Asset, asset};
//!
//! static SOURCE: Asset = asset!("source.txt", "lib.rs");
//! assert!(SOURCE.content().is_some_and(|content| content.starts_with(b"//! Large files")));
//! ```

use std::sync::OnceLock;

/// Gets the file of a name, or nothing while it is on its way or cannot be had.
pub type Fetch = fn(&str) -> Option<Vec<u8>>;

static FETCH: OnceLock<Fetch> = OnceLock::new();

/// Says how a page gets its assets.
pub fn fetch_with(fetch: Fetch) {
    FETCH.get_or_init(|| fetch);
}

/// A file, made by [`asset!`].
pub struct Asset {
    name: &'static str,
    held: Option<&'static [u8]>,
    fetched: OnceLock<Vec<u8>>,
}

impl Asset {
    #[doc(hidden)]
    pub const fn new(name: &'static str, held: Option<&'static [u8]>) -> Self {
        Self { name, held, fetched: OnceLock::new() }
    }

    /// Its name beside the page.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// Its bytes. Only a page can be without them.
    pub fn content(&self) -> Option<&[u8]> {
        let fetch = || FETCH.get()?(self.name).map(|file| self.fetched.get_or_init(|| file));
        self.held.or_else(|| self.fetched.get().or_else(fetch).map(Vec::as_slice))
    }
}

/// An [`Asset`], from its name beside the page and its path as `include_bytes!` takes it.
#[macro_export]
macro_rules! asset {
    ($name:literal, $path:literal) => {{
        #[cfg(target_family = "wasm")]
        const HELD: Option<&[u8]> = None;
        #[cfg(not(target_family = "wasm"))]
        const HELD: Option<&[u8]> = Some(include_bytes!($path));
        $crate::Asset::new($name, HELD)
    }};
}
