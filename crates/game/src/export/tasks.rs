//! The exports that take a while.

use std::sync::Arc;

use ninefold_generate::Seed;
use ninefold_solve::{Solver, Unfinished, Watch};
use serde::{Deserialize, Serialize};

use super::{
    Binder, Export, Exported, Preview, PrintOptions, Printable, Printed, export, our_fonts,
};
use crate::job::Task;
use crate::making::{Make, Order};
use crate::voice::Voice;

/// Draws a picture of one puzzle.
#[derive(Serialize, Deserialize)]
pub(crate) struct Draw {
    pub(crate) kind: Export,
    pub(crate) puzzle: Exported,
    pub(crate) voice: Voice,
}

impl Task for Draw {
    type Output = Vec<u8>;

    fn run(self, _: &Watch) -> Result<Vec<u8>, Unfinished> {
        let Self { kind, puzzle, voice } = self;
        // One puzzle of any size fits a picture.
        export(kind, &[puzzle], voice.words, voice.symbols).map_err(|_| Unfinished::GaveUp)
    }
}

/// Makes the PDFs.
#[derive(Serialize, Deserialize)]
pub(crate) struct Print {
    pub(crate) options: PrintOptions,
    /// What is printed if there are no sections.
    pub(crate) this_puzzle: Exported,
    pub(crate) seed: Seed,
    #[serde(with = "crate::solver_in_task")]
    pub(crate) solver: Arc<dyn Solver>,
    pub(crate) voice: Voice,
}

impl Task for Print {
    type Output = Printed;

    fn run(self, watch: &Watch) -> Result<Printed, Unfinished> {
        self.binder(|_| true, watch)?.print(watch)
    }
}

impl Print {
    /// Makes only the puzzles of the wanted pages. Each is a stage of the work, and the last stage
    /// is left for the drawing.
    fn binder(
        &self,
        is_wanted: impl Fn(usize) -> bool,
        watch: &Watch,
    ) -> Result<Binder<'_>, Unfinished> {
        let PrintOptions { sections, layout, .. } = &self.options;
        let total: usize = sections.iter().map(|section| section.count).sum();
        let (mut all, mut first, mut first_page) = (Vec::new(), 0, 0);
        for section in sections {
            let make = |rank: usize| {
                if !is_wanted(first_page + rank / layout.per_page.count()) {
                    return Ok(Printable::blank(section.size));
                }
                watch.begin_stage(first + rank, total + 1);
                let seed = self.seed.nth((first + rank) as u64);
                let (puzzle, difficulty) = Make {
                    order: Order::Classic(section.recipe()),
                    seed,
                    solver: Arc::clone(&self.solver),
                }
                .run(watch)?;
                Printable::of(Exported { difficulty: Some(difficulty), ..puzzle.into() }, watch)
            };
            all.push((0..section.count).map(make).collect::<Result<Vec<_>, _>>()?);
            first += section.count;
            first_page += section.count.div_ceil(layout.per_page.count());
        }
        if sections.is_empty() {
            all.push(vec![Printable::of(self.this_puzzle.clone(), watch)?]);
        }
        watch.begin_stage(total, total + 1);
        Ok(Binder::new(all.iter().map(Vec::as_slice), layout, self.voice.words, self.voice.symbols))
    }
}

/// Draws one page as it will be printed.
#[derive(Serialize, Deserialize)]
pub(crate) struct DrawPreview(pub(crate) Print, pub(crate) usize);

impl Task for DrawPreview {
    type Output = Preview;

    fn run(self, watch: &Watch) -> Result<Preview, Unfinished> {
        let Self(print, page) = self;
        Ok(print
            .binder(|it| it == page, watch)?
            .with_booklet(|booklet| booklet.preview(&our_fonts(), page)))
    }
}
