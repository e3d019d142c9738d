//! Sentences whose phrases point at the board.

use ninefold_grid::CellSet;

use super::Badge;
use super::page::typeset;

/// Unicode leaves the characters from here on to private use.
const FIRST_PLACEHOLDER: u32 = 0xE000;

/// One sentence, for those who see the board and for those who do not.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sentence {
    /// The words to show beside the drawing.
    pub spans: Vec<Span>,
    /// The same with the cells' names in place of each pointing phrase.
    pub named: String,
}

/// Some words of a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Span {
    /// The words.
    pub text: String,
    /// What they point at, if anything.
    pub mention: Option<Mention>,
}

/// The cells that a phrase points at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mention {
    /// How both are drawn.
    pub look: Look,
    /// The cells.
    pub cells: CellSet,
}

/// What a phrase and its cells have in common.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    /// The colour and shape of a part of the pattern.
    Part(Badge),
    /// They lose a candidate.
    Struck,
    /// They get a digit.
    Placed,
    /// They are a row, a column or a box.
    Area,
}

impl Sentence {
    /// The words of its spans.
    pub fn pointing(&self) -> String {
        self.spans.iter().map(|span| span.text.as_str()).collect()
    }
}

impl<T: Into<String>> From<T> for Sentence {
    fn from(text: T) -> Self {
        let named = text.into();
        Self { spans: vec![Span { text: named.clone(), mention: None }], named }
    }
}

/// Messages know only text, so a phrase goes through one as a placeholder of one character.
#[derive(Default)]
pub(super) struct Phrasing(Vec<(Span, String)>);

impl Phrasing {
    pub(super) fn placeholder(
        &mut self,
        mention: Option<Mention>,
        pointing: String,
        named: String,
    ) -> String {
        let placeholder = char::from_u32(FIRST_PLACEHOLDER + self.0.len() as u32);
        self.0.push((Span { text: pointing, mention }, named));
        placeholder.into_iter().collect()
    }

    pub(super) fn sentence(&self, text: &str) -> Sentence {
        let (mut spans, mut named) = (Vec::<Span>::new(), String::new());
        for character in text.chars() {
            let rank = u32::from(character).checked_sub(FIRST_PLACEHOLDER);
            let plain = || (Span { text: character.into(), mention: None }, character.into());
            let (span, name) =
                rank.and_then(|it| self.0.get(it as usize).cloned()).unwrap_or_else(plain);
            named += &name;
            match spans.last_mut() {
                Some(last) if last.mention.is_none() && span.mention.is_none() => {
                    last.text += &span.text
                }
                _ => spans.push(span),
            }
        }
        for at in 0..spans.len() {
            let previous = at.checked_sub(1).and_then(|it| spans[it].text.chars().last());
            spans[at].text = typeset(previous, &spans[at].text);
            // A phrase is drawn on a ground of its own, which a space would leave lopsided.
            if spans[at].mention.is_some() && spans[at].text.starts_with(' ') && at > 0 {
                spans[at].text.remove(0);
                spans[at - 1].text.push(' ');
            }
        }
        Sentence { spans, named: typeset(None, &named) }
    }
}
