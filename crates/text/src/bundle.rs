//! Fluent messages as the build leaves them. Fluent's own runtime would add twelve packages to the
//! library, and parse every file at each start.

use std::fmt::Display;

use crate::Language;

/// For each language, its messages in the order of their ids.
pub(crate) type Table = [&'static [(&'static str, &'static [Piece])]; Language::ALL.len()];

pub(crate) enum Piece {
    Text(&'static str),
    Variable(&'static str),
    /// The first variant whose key is the variable's value or its plural category, or else the last.
    Select(&'static str, &'static [(&'static str, &'static [Piece])]),
}

/// The messages of one Fluent file.
pub(crate) struct Bundle {
    pub(crate) language: Language,
    pub(crate) table: &'static Table,
}

impl Bundle {
    /// A message that has no variable.
    pub(crate) fn fixed(&self, index: usize) -> &'static str {
        match self.table[self.language as usize][index].1 {
            [Piece::Text(text)] => text,
            _ => unreachable!("the build joins all the text of such a message"),
        }
    }

    /// Any message by its id.
    pub(crate) fn find(&self, id: &str, arguments: &[(&str, &dyn Display)]) -> Option<String> {
        let index =
            self.table[self.language as usize].binary_search_by_key(&id, |message| message.0);
        index.ok().map(|index| self.format(index, arguments))
    }

    pub(crate) fn format(&self, index: usize, arguments: &[(&str, &dyn Display)]) -> String {
        let mut text = String::new();
        self.write(&mut text, self.table[self.language as usize][index].1, arguments);
        text
    }

    fn write(&self, text: &mut String, pieces: &[Piece], arguments: &[(&str, &dyn Display)]) {
        let value_of = |name: &str| {
            arguments.iter().find(|it| it.0 == name).map(|it| it.1.to_string()).unwrap_or_default()
        };
        for piece in pieces {
            match *piece {
                Piece::Text(part) => text.push_str(part),
                Piece::Variable(name) => text.push_str(&value_of(name)),
                Piece::Select(name, variants) => {
                    let value = value_of(name);
                    let keys = [value.as_str(), self.language.plural_category(&value)];
                    let chosen =
                        variants.iter().find(|(key, _)| keys.contains(key)).or(variants.last());
                    chosen.into_iter().for_each(|(_, pieces)| self.write(text, pieces, arguments));
                }
            }
        }
    }
}
