//! Inter, and Noto Sans for Chinese and the shapes, as OpenType files.
//!
//! `cargo xtask fonts` cuts both down to what our own sentences need. They are statics so that the
//! program holds each once.

/// Latin, for running text.
pub static INTER_REGULAR: &[u8] = include_bytes!("../fonts/Inter-Regular.otf");
/// Latin, a little heavier.
pub static INTER_MEDIUM: &[u8] = include_bytes!("../fonts/Inter-Medium.otf");
/// Latin, for headings and givens.
pub static INTER_SEMIBOLD: &[u8] = include_bytes!("../fonts/Inter-SemiBold.otf");
/// Chinese, for running text.
pub static NOTO_REGULAR: &[u8] = include_bytes!("../fonts/NotoSansSC-Regular.otf");
/// Chinese, for headings.
pub static NOTO_BOLD: &[u8] = include_bytes!("../fonts/NotoSansSC-Bold.otf");

/// The common Chinese characters, for titles and the names of files.
#[cfg(not(target_family = "wasm"))]
pub fn common_chinese() -> Option<&'static [u8]> {
    static FILE: &[u8] = include_bytes!("../fonts/NotoSansSC-Common.otf");
    Some(FILE)
}

#[cfg(target_family = "wasm")]
pub use fetched::{common_chinese, fetch_common_chinese_with};

/// A page fetches that font only once it is needed, since it is a third of the whole download.
#[cfg(target_family = "wasm")]
mod fetched {
    use std::sync::OnceLock;

    static FETCH: OnceLock<fn() -> Option<Vec<u8>>> = OnceLock::new();
    static FILE: OnceLock<Vec<u8>> = OnceLock::new();

    /// Says how to get the font. `fetch` gives nothing while it is on its way.
    pub fn fetch_common_chinese_with(fetch: fn() -> Option<Vec<u8>>) {
        FETCH.get_or_init(|| fetch);
    }

    /// The common Chinese characters, once they have come.
    pub fn common_chinese() -> Option<&'static [u8]> {
        FILE.get()
            .or_else(|| FETCH.get()?().map(|file| FILE.get_or_init(|| file)))
            .map(Vec::as_slice)
    }
}
