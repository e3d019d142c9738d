//! Pages as a PDF, with real text in subsets of its fonts.

mod content;
mod font;

use pdf_writer::{Filter, Finish, Name, Pdf, Rect, Ref, Stream, TextStr};

use self::font::Subsets;
use crate::page::Page;

const CATALOGUE: Ref = Ref::new(1);
const PAGE_TREE: Ref = Ref::new(2);
/// All pages share one list of fonts, which is complete only after the last.
const RESOURCES: Ref = Ref::new(3);

/// Why there is no PDF.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unprinted {
    /// The work was asked to end.
    #[error("cancelled")]
    Cancelled,
    /// A title needs this font of the system, which is damaged.
    #[error("the font {0} is damaged")]
    Font(String),
}

/// Takes one page at a time, so that a long booklet is never all laid out at once.
pub(crate) struct Document {
    file: File,
    pages: Vec<Ref>,
    fonts: Subsets,
}

struct File {
    pdf: Pdf,
    next: Ref,
}

impl Document {
    pub(crate) fn new() -> Self {
        let file = File { pdf: Pdf::new(), next: RESOURCES.next() };
        Self { file, pages: Vec::new(), fonts: Subsets::default() }
    }

    pub(crate) fn add(&mut self, page: &Page) {
        let content = self.file.stream(&content::of(page, &mut self.fonts), |_| {});
        let (id, size) = (self.file.next.bump(), page.size);
        let mut entry = self.file.pdf.page(id);
        entry.media_box(Rect::new(0.0, 0.0, size.width as f32, size.height as f32));
        entry.parent(PAGE_TREE).contents(content).pair(Name(b"Resources"), RESOURCES);
        self.pages.push(id);
    }

    pub(crate) fn finish(self, title: &str, language: &str) -> Result<Vec<u8>, Unprinted> {
        let Self { mut file, pages, fonts } = self;
        fonts.embed(&mut file, RESOURCES)?;
        let File { mut pdf, next } = file;
        pdf.pages(PAGE_TREE).count(pages.len() as i32).kids(pages);
        pdf.catalog(CATALOGUE).pages(PAGE_TREE).lang(TextStr(language));
        let mut information = pdf.document_info(next);
        information.creator(TextStr("Ninefold"));
        if !title.is_empty() {
            information.title(TextStr(title));
        }
        information.finish();
        Ok(pdf.finish())
    }
}

impl File {
    /// Writes some bytes compressed, with any more that the caller has to say of them.
    fn stream(&mut self, bytes: &[u8], describe: impl FnOnce(&mut Stream<'_>)) -> Ref {
        let (id, bytes) = (self.next.bump(), miniz_oxide::deflate::compress_to_vec_zlib(bytes, 6));
        describe(self.pdf.stream(id, &bytes).filter(Filter::FlateDecode));
        id
    }
}
