use std::sync::Arc;

use kurbo::{BezPath, Point, Vec2};
use skrifa::instance::{LocationRef, Size};
use skrifa::metrics::Metrics;
use skrifa::outline::OutlinePen;
use skrifa::{FontRef, GlyphId, MetadataProvider};

pub(super) type Bytes = Arc<dyn AsRef<[u8]> + Send + Sync>;

/// One font of a font file. It measures in ems, with y going down as on a page.
pub(crate) struct Face {
    bytes: Bytes,
    pub(crate) index: u32,
    shaper: harfrust::Font,
    pub(crate) metrics: Metrics,
}

/// What shaping gives for one glyph.
pub(super) struct Shaped {
    pub(super) id: u16,
    /// Where in the text the characters that it shows begin.
    pub(super) cluster: usize,
    pub(super) offset: Vec2,
    pub(super) advance: f64,
}

impl Face {
    pub(super) fn new(bytes: Bytes, index: u32) -> Option<Self> {
        let font = FontRef::from_index((*bytes).as_ref(), index).ok()?;
        let metrics = font.metrics(Size::unscaled(), LocationRef::default());
        let shaper = harfrust::Font::new(harfrust::font::Blob::from(Arc::clone(&bytes)), index)?;
        (metrics.units_per_em > 0).then_some(Self { bytes, index, shaper, metrics })
    }

    pub(crate) fn bytes(&self) -> &[u8] {
        (*self.bytes).as_ref()
    }

    pub(crate) fn font(&self) -> FontRef<'_> {
        FontRef::from_index(self.bytes(), self.index).expect("it was read when the face was made")
    }

    /// A length in the font's own units, in ems.
    pub(crate) fn ems(&self, units: impl Into<f64>) -> f64 {
        units.into() / f64::from(self.metrics.units_per_em)
    }

    /// A font of coloured pictures may list a character and have no outline for it.
    pub(super) fn draws(&self, character: char) -> bool {
        let id = self.font().charmap().map(character).and_then(|id| id.to_u32().try_into().ok());
        id.is_some_and(|id| id != 0 && (character.is_whitespace() || !self.outline(id).is_empty()))
    }

    pub(crate) fn outline(&self, id: u16) -> BezPath {
        let mut pen = Pen { path: BezPath::new(), scale: self.ems(1) };
        let glyph = self.font().outline_glyphs().get(GlyphId::from(id));
        let drawn = glyph.is_some_and(|glyph| glyph.draw(Size::unscaled(), &mut pen).is_ok());
        if drawn { pen.path } else { BezPath::new() }
    }

    /// The glyphs of some text, from left to right.
    pub(super) fn shape(&self, text: &str, is_right_to_left: bool) -> Vec<Shaped> {
        use harfrust::Direction::{LeftToRight, RightToLeft};
        let mut buffer = harfrust::Buffer::new();
        buffer.push_str(text);
        buffer.set_direction(if is_right_to_left { RightToLeft } else { LeftToRight });
        buffer.guess_segment_properties();
        let font = harfrust::ShaperFont::new(&self.shaper);
        harfrust::shape(&font, &mut buffer, harfrust::ShapeOptions::new())
            .expect("a new buffer with a direction can be shaped");
        let glyphs = buffer.glyph_infos().iter().zip(buffer.glyph_positions());
        glyphs
            .map(|(glyph, position)| Shaped {
                id: glyph.glyph_id as u16,
                cluster: glyph.cluster as usize,
                offset: Vec2::new(self.ems(position.x_offset), -self.ems(position.y_offset)),
                advance: self.ems(position.x_advance),
            })
            .collect()
    }
}

struct Pen {
    path: BezPath,
    scale: f64,
}

impl Pen {
    fn point(&self, x: f32, y: f32) -> Point {
        Point::new(f64::from(x) * self.scale, -f64::from(y) * self.scale)
    }
}

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.move_to(self.point(x, y));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.line_to(self.point(x, y));
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.path.quad_to(self.point(x1, y1), self.point(x, y));
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.path.curve_to(self.point(x1, y1), self.point(x2, y2), self.point(x, y));
    }

    fn close(&mut self) {
        self.path.close_path();
    }
}
