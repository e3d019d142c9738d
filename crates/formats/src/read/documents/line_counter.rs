/// Tells the line of an offset into a document. Offsets should rise, so that it counts only once.
pub(super) struct LineCounter<'a> {
    document: &'a str,
    offset: usize,
    number: usize,
}

impl<'a> LineCounter<'a> {
    pub(super) fn new(document: &'a str) -> Self {
        Self { document, offset: 0, number: 1 }
    }

    pub(super) fn line_at(&mut self, offset: usize) -> usize {
        if let Some(passed) = self.document.as_bytes().get(self.offset..offset) {
            self.number += memchr::memchr_iter(b'\n', passed).count();
            self.offset = offset;
        }
        self.number
    }
}
