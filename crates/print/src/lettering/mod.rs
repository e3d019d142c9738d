//! Turns text into glyphs, in our fonts where they serve and the system's where they do not.

mod face;
mod line;
mod system;

use std::cell::OnceCell;
use std::collections::{BTreeSet, HashMap};
use std::rc::Rc;
use std::sync::Arc;

use unicode_bidi::ParagraphBidiInfo;
use unicode_segmentation::UnicodeSegmentation;

pub(crate) use self::face::Face;
pub(crate) use self::line::{Glyph, ShapedLine};
use self::system::SystemFonts;

/// More than any line of a page has room for.
const MOST_CHARACTERS: usize = 400;
/// How far text shrinks to fit before it is cut short.
const SMALLEST_SHARE: f64 = 0.7;

/// OpenType files for each weight, the most wanted first. The first must have all of ASCII.
#[derive(Clone, Debug)]
pub struct Fonts {
    /// For titles, entries and notes.
    pub regular: Vec<&'static [u8]>,
    /// For headings, numbers and givens.
    pub bold: Vec<&'static [u8]>,
    /// Gives one more for both weights, which is asked for only when the others lack a character.
    pub spare: fn() -> Option<&'static [u8]>,
    /// The families that an SVG asks of its viewer, as CSS lists them.
    pub families: &'static str,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Weight {
    Regular,
    Bold,
}

pub(crate) struct Typesetter {
    /// For each weight.
    ours: [Vec<Rc<Face>>; 2],
    fetch_spare: fn() -> Option<&'static [u8]>,
    spare: OnceCell<Option<Rc<Face>>>,
    missing: BTreeSet<char>,
    /// Listing them is slow, and few documents need them.
    system: Option<SystemFonts>,
    borrowed: HashMap<(Vec<char>, Weight), Option<Rc<Face>>>,
    lines: HashMap<(String, Weight), Rc<ShapedLine>>,
}

impl Typesetter {
    pub(crate) fn new(fonts: &Fonts) -> Self {
        let load = |&file: &&'static [u8]| {
            Rc::new(Face::new(Arc::new(file), 0).expect("our own fonts can be read"))
        };
        Self {
            ours: [&fonts.regular, &fonts.bold].map(|files| files.iter().map(load).collect()),
            fetch_spare: fonts.spare,
            spare: OnceCell::new(),
            missing: BTreeSet::new(),
            system: None,
            borrowed: HashMap::new(),
            lines: HashMap::new(),
        }
    }

    /// The characters so far that no font has.
    pub(crate) fn missing(&self) -> String {
        self.missing.iter().collect()
    }

    pub(crate) fn set(&mut self, text: &str, weight: Weight) -> Rc<ShapedLine> {
        let key = (text.to_owned(), weight);
        if let Some(line) = self.lines.get(&key) {
            return Rc::clone(line);
        }
        let line = Rc::new(self.compose(text, weight));
        self.lines.insert(key, Rc::clone(&line));
        line
    }

    /// Regular text in lines no wider than so many ems. A stop stays with the word before it.
    pub(crate) fn wrap(&mut self, text: &str, ems: f64) -> Vec<String> {
        let pieces = Vec::from_iter(text.split_word_bounds());
        let opens = |piece: &str| piece.ends_with(['(', '（', '“']);
        let words = pieces.chunk_by(|before, next| {
            opens(before) || !opens(next) && !next.starts_with(char::is_alphanumeric)
        });
        let mut lines: Vec<String> = Vec::new();
        for word in words.map(<[&str]>::concat) {
            match lines.last_mut() {
                Some(line)
                    if self.compose(format!("{line}{word}").trim_end(), Weight::Regular).width
                        <= ems =>
                {
                    *line += &word
                }
                _ => lines.push(word),
            }
        }
        lines.iter().map(|line| line.trim_end().to_owned()).collect()
    }

    /// A line no wider than `room`, and its size: smaller if need be, and then ending in `…`.
    pub(crate) fn fit(
        &mut self,
        text: &str,
        weight: Weight,
        size: f64,
        room: f64,
    ) -> (Rc<ShapedLine>, f64) {
        let most_ems = room / (size * SMALLEST_SHARE);
        let start: String = text.chars().take(MOST_CHARACTERS).collect();
        let mut line = self.compose(&start, weight);
        if line.width > most_ems || start.len() < text.len() {
            let ends: Vec<usize> = start.grapheme_indices(true).map(|(index, _)| index).collect();
            let mut cut =
                |end: usize| self.compose(&format!("{}…", start[..end].trim_end()), weight);
            let fitting = ends.partition_point(|&end| cut(end).width <= most_ems);
            line = cut(ends[..fitting].last().copied().unwrap_or(0));
        }
        let size = size.min(room / line.width);
        (Rc::new(line), size)
    }

    fn compose(&mut self, text: &str, weight: Weight) -> ShapedLine {
        let mut line = ShapedLine::empty(text, weight);
        if text.is_empty() {
            return line;
        }
        let faces = self.faces_for(text, weight);
        self.missing.extend(visible(text).filter(|&it| !faces.iter().any(|face| face.draws(it))));
        let (levels, runs) = ParagraphBidiInfo::new(text, None).visual_runs(0..text.len());
        for run in runs {
            let is_right_to_left = levels[run.start].is_rtl();
            let mut pieces = split_by_face(&text[run], &faces);
            if is_right_to_left {
                pieces.reverse();
            }
            pieces.iter().for_each(|(face, text)| line.append(face, text, is_right_to_left));
        }
        line
    }

    /// Borrowed fonts come before our own Chinese one, so that a Chinese title is all in one style.
    fn faces_for(&mut self, text: &str, weight: Weight) -> Vec<Rc<Face>> {
        let mut faces = self.ours[weight as usize].clone();
        let later = faces.len() - 1;
        for grapheme in text.graphemes(true) {
            if face_of(grapheme, &faces).is_none() {
                let borrowed = self.borrowed.entry((visible(grapheme).collect(), weight));
                let face = borrowed.or_insert_with_key(|(characters, _)| {
                    let spare = self
                        .spare
                        .get_or_init(|| Face::new(Arc::new((self.fetch_spare)()?), 0).map(Rc::new));
                    let spare =
                        spare.clone().filter(|face| characters.iter().all(|&it| face.draws(it)));
                    spare.or_else(|| {
                        self.system.get_or_insert_with(SystemFonts::new).find(characters, weight)
                    })
                });
                let end = faces.len() - later;
                faces.splice(end..end, face.clone());
            }
        }
        faces
    }
}

/// What no font can draw is spelt out by its code points, so that nothing goes missing unseen.
fn split_by_face<'a>(text: &str, faces: &'a [Rc<Face>]) -> Vec<(&'a Rc<Face>, String)> {
    let mut pieces: Vec<(&Rc<Face>, String)> = Vec::new();
    for grapheme in text.graphemes(true) {
        match (face_of(grapheme, faces), pieces.last_mut()) {
            (Some(face), Some((last, text))) if Rc::ptr_eq(face, last) => text.push_str(grapheme),
            (Some(face), _) => pieces.push((face, grapheme.to_owned())),
            (None, _) => pieces.extend(visible(grapheme).map(|character| {
                match faces.iter().find(|face| face.draws(character)) {
                    Some(face) => (face, character.to_string()),
                    None => (&faces[0], format!("[U+{:04X}]", u32::from(character))),
                }
            })),
        }
    }
    pieces
}

fn face_of<'a>(grapheme: &str, faces: &'a [Rc<Face>]) -> Option<&'a Rc<Face>> {
    faces.iter().find(|face| visible(grapheme).all(|character| face.draws(character)))
}

/// Joiners, marks of direction and variation selectors steer shaping, and have no glyph.
fn visible(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|&character| {
        !matches!(
            u32::from(character),
            0xAD | 0x200B..=0x200F | 0x202A..=0x202E | 0x2060..=0x206F | 0xFE00..=0xFE0F | 0xFEFF
        )
    })
}
