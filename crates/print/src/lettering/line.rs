use std::rc::Rc;

use kurbo::{Affine, BezPath, Point};

use super::{Face, Weight};

/// Text set on one baseline, measured in ems from its left end.
pub(crate) struct ShapedLine {
    pub(crate) text: String,
    pub(crate) weight: Weight,
    pub(crate) glyphs: Vec<Glyph>,
    pub(crate) width: f64,
}

pub(crate) struct Glyph {
    pub(crate) face: Rc<Face>,
    pub(crate) id: u16,
    pub(crate) at: Point,
    /// The characters that it shows. Of several glyphs that show the same, one has them.
    pub(crate) text: String,
}

impl ShapedLine {
    pub(super) fn empty(text: &str, weight: Weight) -> Self {
        Self { text: text.to_owned(), weight, glyphs: Vec::new(), width: 0.0 }
    }

    /// Sets more text at the right end.
    pub(super) fn append(&mut self, face: &Rc<Face>, text: &str, is_right_to_left: bool) {
        let shaped = face.shape(text, is_right_to_left);
        for (index, glyph) in shaped.iter().enumerate() {
            let later = shaped.iter().map(|it| it.cluster).filter(|&start| start > glyph.cluster);
            let end = match shaped[..index].last() {
                Some(previous) if previous.cluster == glyph.cluster => glyph.cluster,
                _ => later.min().unwrap_or(text.len()),
            };
            self.glyphs.push(Glyph {
                face: Rc::clone(face),
                id: glyph.id,
                at: Point::new(self.width, 0.0) + glyph.offset,
                text: text[glyph.cluster..end].to_owned(),
            });
            self.width += glyph.advance;
        }
    }

    pub(crate) fn outline(&self) -> BezPath {
        self.glyphs.iter().flat_map(Glyph::outline).collect()
    }
}

impl Glyph {
    /// Where it stands in its line.
    pub(crate) fn outline(&self) -> BezPath {
        Affine::translate(self.at.to_vec2()) * self.face.outline(self.id)
    }
}
