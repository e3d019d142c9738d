//! Inter, and Noto Sans for Chinese and the shapes, as OpenType files.
//!
//! `cargo xtask fonts` cuts both down to what our own sentences need. They are statics so that the
//! program holds each once.

use ninefold_asset::{Asset, asset};

/// Latin, for running text.
pub static INTER_REGULAR: &[u8] = include_bytes!("../fonts/Inter-Regular.otf");
/// Latin, a little heavier.
pub static INTER_MEDIUM: &[u8] = include_bytes!("../fonts/Inter-Medium.otf");
/// Latin, for headings and givens.
pub static INTER_SEMIBOLD: &[u8] = include_bytes!("../fonts/Inter-SemiBold.otf");
/// Chinese, for running text.
pub static NOTO_REGULAR: &[u8] = include_bytes!("../fonts/NotoSansSC-Regular.otf");
/// Chinese, for headings. The regular one stands in until it has come.
pub static NOTO_BOLD: Asset = asset!("chinese-bold.otf", "../fonts/NotoSansSC-Bold.otf");
/// The common Chinese characters, for titles and the names of files.
pub static NOTO_COMMON: Asset = asset!("chinese.otf", "../fonts/NotoSansSC-Common.otf");
