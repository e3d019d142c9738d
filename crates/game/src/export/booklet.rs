//! Puzzles as a PDF, each solved and rated first.

use ninefold_formats::write::one_line;
use ninefold_print::{Booklet, Figure, Unprinted};
use ninefold_solve::{Fault, Limits, Sat, Search, Solver, Unfinished, Verdict, Watch};
use ninefold_text::{Symbols, Words};

use super::{Exported, PrintLayout, our_fonts};
use crate::proper::difficulty;

/// A puzzle with all that a booklet says of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Printable {
    puzzle: Exported,
    verdict: Verdict,
}

impl Printable {
    /// Solves a puzzle, and rates it if it is proper and has no level yet.
    pub fn of(mut puzzle: Exported, watch: &Watch) -> Result<Self, Unfinished> {
        // An outside puzzle may be of any hardness, so this is the solver with no long searches.
        let search = Search::quiet(Limits::UNIQUE, watch);
        let verdict = Sat.solve(&(&puzzle.givens).into(), search).verdict()?;
        if puzzle.difficulty.is_none() && matches!(verdict, Verdict::Unique(_)) {
            puzzle.difficulty = Some(difficulty(&puzzle.givens, watch)?);
        }
        Ok(Self { puzzle, verdict })
    }

    /// Whether it has one solution.
    pub fn verdict(&self) -> &Verdict {
        &self.verdict
    }

    /// The puzzle, and its solution if it has just one.
    fn figures(&self, number: usize, words: &Words, symbols: Symbols) -> (Figure, Option<Figure>) {
        let mut figure = self.puzzle.figure(Some(number), words, symbols);
        let warning = match &self.verdict {
            Verdict::Unique(solution) => {
                return (figure.clone(), Some(Figure { digits: solution.clone(), ..figure }));
            }
            Verdict::Unsolvable => words.print_no_solution(),
            Verdict::Ambiguous => words.print_several_solutions(),
        };
        warning.clone_into(&mut figure.caption.level);
        (figure, None)
    }
}

/// A PDF of these puzzles, with any entries and notes. One that is improper says so where its
/// level would stand, and has no solution at the back.
pub fn booklet(
    puzzles: &[Exported],
    layout: PrintLayout,
    words: &Words,
    symbols: Symbols,
    watch: &Watch,
) -> Result<Vec<u8>, Unfinished> {
    let prepare = |(done, puzzle): (usize, &Exported)| {
        // The second half is the drawing.
        watch.report(done, 2 * puzzles.len());
        if watch.is_cancelled() {
            return Err(Unfinished::Cancelled);
        }
        Printable::of(puzzle.clone(), watch)
    };
    let printables = puzzles.iter().enumerate().map(prepare).collect::<Result<Vec<_>, _>>()?;
    bind(&printables, None, layout, words, symbols, watch)
}

/// The same for puzzles that are solved and rated already, under a title if there is one.
pub fn bind(
    printables: &[Printable],
    title: Option<&str>,
    layout: PrintLayout,
    words: &Words,
    symbols: Symbols,
    watch: &Watch,
) -> Result<Vec<u8>, Unfinished> {
    let figures = (1..).zip(printables).map(|(number, it)| it.figures(number, words, symbols));
    let (puzzles, solutions): (Vec<_>, Vec<_>) = figures.unzip();
    let solutions: Vec<_> = solutions.into_iter().flatten().collect();
    let booklet = Booklet {
        paper: layout.paper,
        per_page: layout.per_page,
        title: &title.and_then(one_line).unwrap_or_default(),
        puzzles: &puzzles,
        solutions_title: words.print_solutions(),
        solutions: if layout.with_solutions { &solutions } else { &[] },
        page_number: &|page, pages| words.print_page(page, pages),
        language: words.language().code(),
    };
    let go_on = |done: usize, pages: usize| {
        watch.report(pages + done + 1, 2 * pages);
        !watch.is_cancelled()
    };
    booklet.pdf(&our_fonts(), go_on).map_err(|reason| match reason {
        Unprinted::Cancelled => Unfinished::Cancelled,
        Unprinted::Font(_) => Unfinished::Failed(Fault::Crashed(reason.to_string())),
    })
}
