//! Embeds the glyphs that a document uses, with the characters that each stands for.

use std::collections::BTreeMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::rc::Rc;

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::writers::Resources;
use pdf_writer::{Finish, Name, Rect, Ref, Str};
use skrifa::instance::{LocationRef, Size};
use skrifa::string::StringId;
use skrifa::{FontRef, MetadataProvider, Tag};
use subsetter::GlyphRemapper;

use super::{File, Unprinted};
use crate::lettering::{Face, Glyph};

const IDENTITY: SystemInfo<'_> =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };
/// The table of PostScript outlines. A font without one has TrueType outlines.
const CFF: Tag = Tag::new(b"CFF ");

#[derive(Default)]
pub(super) struct Subsets(Vec<Subset>);

struct Subset {
    face: Rc<Face>,
    /// What pages call it.
    key: String,
    /// A variable font with PostScript outlines is not.
    is_embeddable: bool,
    codes: GlyphRemapper,
    texts: BTreeMap<u16, String>,
}

impl Subsets {
    /// The key of the glyph's font and its code there, unless the font cannot be embedded.
    pub(super) fn include(&mut self, glyph: &Glyph) -> Option<(&str, u16)> {
        let known = self.0.iter().position(|subset| Rc::ptr_eq(&subset.face, &glyph.face));
        let index = known.unwrap_or_else(|| {
            self.0.push(Subset::of(&glyph.face, format!("F{}", self.0.len())));
            self.0.len() - 1
        });
        let subset = Some(&mut self.0[index]).filter(|subset| subset.is_embeddable)?;
        let code = subset.codes.remap(glyph.id);
        if !glyph.text.is_empty() {
            subset.texts.entry(code).or_insert_with(|| glyph.text.clone());
        }
        Some((&subset.key, code))
    }

    pub(super) fn embed(&self, file: &mut File, resources: Ref) -> Result<(), Unprinted> {
        let mut fonts = Vec::new();
        for subset in self.0.iter().filter(|subset| subset.is_embeddable) {
            fonts.push((Name(subset.key.as_bytes()), subset.embed(file)?));
        }
        file.pdf.indirect(resources).start::<Resources<'_>>().fonts().pairs(fonts);
        Ok(())
    }
}

impl Subset {
    fn of(face: &Rc<Face>, key: String) -> Self {
        let codes = GlyphRemapper::new();
        let is_embeddable = subsetter::subset(face.bytes(), face.index, &codes).is_ok();
        Self { face: Rc::clone(face), key, is_embeddable, codes, texts: BTreeMap::new() }
    }

    fn embed(&self, file: &mut File) -> Result<Ref, Unprinted> {
        let program = subsetter::subset(self.face.bytes(), self.face.index, &self.codes)
            .map_err(|_| Unprinted::Font(self.postscript_name()))?;
        let cff = FontRef::new(&program).ok().and_then(|font| font.table_data(CFF));
        let name = format!("{}+{}", self.tag(), self.postscript_name());
        let name = Name(name.as_bytes());
        let stream = file.stream(cff.map_or(&program, |cff| cff.as_bytes()), |stream| {
            match cff {
                Some(_) => stream.pair(Name(b"Subtype"), Name(b"CIDFontType0C")),
                None => stream.pair(Name(b"Length1"), program.len() as i32),
            };
        });
        let descriptor = self.describe(file, name, stream, cff.is_some());
        let (descendant, id) = (file.next.bump(), file.next.bump());
        let mut font = file.pdf.cid_font(descendant);
        if cff.is_some() {
            font.subtype(CidFontType::Type0);
        } else {
            font.subtype(CidFontType::Type2).cid_to_gid_map_predefined(Name(b"Identity"));
        }
        font.base_font(name).system_info(IDENTITY).font_descriptor(descriptor);
        font.widths().consecutive(0, self.widths());
        font.finish();
        let characters = file.stream(&self.characters(), |_| {});
        let mut font = file.pdf.type0_font(id);
        font.base_font(name).encoding_predefined(Name(b"Identity-H"));
        font.descendant_font(descendant).to_unicode(characters);
        Ok(id)
    }

    fn describe(&self, file: &mut File, name: Name<'_>, program: Ref, is_cff: bool) -> Ref {
        let (id, metrics) = (file.next.bump(), &self.face.metrics);
        let bounds = metrics.bounds.unwrap_or_default();
        let [left, bottom, right, top] =
            [bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max].map(|it| self.thousandths(it));
        let mut descriptor = file.pdf.font_descriptor(id);
        descriptor
            .name(name)
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(left, bottom, right, top))
            .italic_angle(metrics.italic_angle)
            .ascent(self.thousandths(metrics.ascent))
            .descent(self.thousandths(metrics.descent))
            .cap_height(self.thousandths(metrics.cap_height.unwrap_or(metrics.ascent)))
            // Required, but of use only in choosing a stand-in. Zero means unknown.
            .stem_v(0.0);
        if is_cff {
            descriptor.font_file3(program);
        } else {
            descriptor.font_file2(program);
        }
        id
    }

    fn widths(&self) -> Vec<f32> {
        let metrics = self.face.font().glyph_metrics(Size::unscaled(), LocationRef::default());
        let width = |id: u16| self.thousandths(metrics.advance_width(id.into()).unwrap_or(0.0));
        self.codes.remapped_gids().map(width).collect()
    }

    /// The map that lets a reader search and copy the text.
    fn characters(&self) -> Vec<u8> {
        let mut map = UnicodeCmap::new(Name(b"Characters"), IDENTITY);
        self.texts.iter().for_each(|(&code, text)| map.pair_with_multiple(code, text.chars()));
        map.finish().into_vec()
    }

    fn postscript_name(&self) -> String {
        let name = self.face.font().localized_strings(StringId::POSTSCRIPT_NAME).english_or_first();
        name.map_or_else(|| self.key.clone(), |name| name.to_string())
    }

    /// Six capitals that tell this subset from others of the same font.
    fn tag(&self) -> String {
        let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one((&self.key, &self.texts));
        hash.to_le_bytes()[..6].iter().map(|byte| char::from(b'A' + byte % 26)).collect()
    }

    fn thousandths(&self, units: f32) -> f32 {
        (self.face.ems(units) * 1000.0) as f32
    }
}
