//! Every sentence in every language. Internal to Ninefold: it may change in any release.
//!
//! [`Words`] matters most. The sentences are Fluent files in `locales/`, and the build turns each
//! into a method, so the compiler checks every use and every translation.
//!
//! ```
//! use ninefold_text::Language;
//!
//! assert_eq!(Language::English.words().minutes(1), "1 minute");
//! assert_eq!(Language::Chinese.words().new_game(), "新游戏");
//! ```

mod bundle;
pub mod fonts;
mod language;
mod line_breaks;
mod symbols;
mod telling;
mod words;

pub use language::Language;
pub use line_breaks::must_stay_together;
pub use symbols::Symbols;
pub use telling::{Badge, Drawing, Line, Link, Look, Mention, Part, Sentence, Span, Telling};
pub use words::Words;
