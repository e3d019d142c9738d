//! Puzzles as a PDF, each solved and rated first.

use ninefold_formats::write::one_line;
use ninefold_grid::{Grid, Size};
use ninefold_print::{Booklet, Chapter, Figure, Signs, Unprinted};
use ninefold_rules::Puzzle;
use ninefold_solve::{Fault, Limits, Search, Unfinished, Verdict, Watch};
use ninefold_text::{Symbols, Words};
use serde::{Deserialize, Serialize};

use super::{Answers, Exported, PrintLayout, our_fonts};
use crate::proper::{difficulty, steady_solver};

/// A puzzle with all that a booklet says of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Printable {
    exported: Exported,
    verdict: Verdict,
}

impl Printable {
    /// Solves a puzzle, and rates it if it is proper and has no level yet.
    pub fn of(mut exported: Exported, watch: &Watch) -> Result<Self, Unfinished> {
        let search = Search::quiet(Limits::UNIQUE, watch);
        let (rules, givens) = (exported.puzzle.rules(), exported.puzzle.givens());
        let verdict = steady_solver(rules).solve_under(rules, &givens.into(), search).verdict()?;
        if exported.difficulty.is_none() && matches!(verdict, Verdict::Unique(_)) {
            exported.difficulty = Some(difficulty(&exported.puzzle, watch)?);
        }
        Ok(Self { exported, verdict })
    }

    /// Takes the place of a puzzle on a page that is not drawn.
    pub(super) fn blank(size: Size) -> Self {
        Self {
            exported: Puzzle::classic(Grid::empty(size)).into(),
            verdict: Verdict::Unique(Grid::empty(size)),
        }
    }

    /// The shape of its board.
    pub fn size(&self) -> Size {
        self.exported.puzzle.size()
    }

    /// Whether it has one solution.
    pub fn verdict(&self) -> &Verdict {
        &self.verdict
    }

    /// The puzzle, and its solution if it has just one.
    fn figures(&self, number: usize, words: &Words, symbols: Symbols) -> (Figure, Option<Figure>) {
        let mut figure = self.exported.figure(Some(number), words, symbols);
        let warning = match &self.verdict {
            Verdict::Unique(solution) => {
                return (
                    figure.clone(),
                    Some(Figure { digits: solution.clone(), rules: String::new(), ..figure }),
                );
            }
            Verdict::Unsolvable => words.print_no_solution(),
            Verdict::Ambiguous => words.print_several_solutions(),
        };
        warning.clone_into(&mut figure.caption.level);
        (figure, None)
    }
}

/// The files of one printing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Printed {
    /// The PDF of the puzzles.
    pub puzzles: Vec<u8>,
    /// The PDF of the answers, if they go apart.
    pub answers: Option<Vec<u8>>,
    /// The characters that no font has, which are printed as their codes.
    pub missing: String,
}

/// Puzzles in sections, with their words. One that is improper says so where its level would
/// stand, and has no answer.
pub struct Binder<'a> {
    layout: &'a PrintLayout,
    words: &'a Words,
    sections: Vec<Chapter>,
    solutions: Vec<Figure>,
}

impl<'a> Binder<'a> {
    /// The puzzles are numbered straight through the sections.
    pub fn new<'p>(
        sections: impl IntoIterator<Item = &'p [Printable]>,
        layout: &'a PrintLayout,
        words: &'a Words,
        symbols: Symbols,
    ) -> Self {
        let (mut numbers, mut solutions) = (1.., Vec::new());
        let section = |puzzles: &[Printable]| {
            let both = puzzles
                .iter()
                .zip(&mut numbers)
                .map(|(it, number)| it.figures(number, words, symbols));
            let (figures, solved): (Vec<_>, Vec<_>) = both.unzip();
            solutions.extend(solved.into_iter().flatten());
            let rules =
                figures.first().filter(|_| layout.has_rules).map(|it| rules(&it.signs, words));
            Chapter { rules: rules.unwrap_or_default(), figures }
        };
        let sections = sections.into_iter().map(section).collect();
        Self { layout, words, sections, solutions }
    }

    /// Makes the PDFs.
    pub fn print(&self, watch: &Watch) -> Result<Printed, Unfinished> {
        let go_on = |done: usize, pages: usize| {
            watch.report(done, pages);
            !watch.is_cancelled()
        };
        let pdf = |booklet: Booklet<'_>| {
            booklet.pdf(&our_fonts(), go_on).map_err(|reason| match reason {
                Unprinted::Cancelled => Unfinished::Cancelled,
                Unprinted::Font(_) => Unfinished::Failed(Fault::Crashed(reason.to_string())),
            })
        };
        self.with_booklet(|booklet| {
            let heading = match booklet.title {
                "" => booklet.solutions_title.to_owned(),
                title => self.words.scene_title(title, booklet.solutions_title),
            };
            let apart = Booklet {
                chapters: &[],
                solutions: &self.solutions,
                solutions_title: &heading,
                ..booklet
            };
            let answers =
                (self.layout.answers == Answers::Apart).then(|| pdf(apart)).transpose()?;
            let (puzzles, missing) = pdf(booklet)?;
            Ok(Printed { puzzles, answers: answers.map(|(file, _)| file), missing })
        })
    }

    pub(super) fn with_booklet<R>(&self, act: impl FnOnce(Booklet<'_>) -> R) -> R {
        let Self { layout, words, .. } = *self;
        let blanks = [words.print_name(), words.print_class(), words.print_date()];
        act(Booklet {
            paper: layout.paper,
            per_page: layout.per_page,
            title: &one_line(&layout.title).unwrap_or_default(),
            blanks: if layout.has_name_line { &blanks } else { &[] },
            chapters: &self.sections,
            solutions_title: words.print_solutions(),
            solutions: if layout.answers == Answers::AtBack { &self.solutions } else { &[] },
            page_number: &|page, pages| words.print_page(page, pages),
            language: words.language().code(),
        })
    }
}

fn rules(Signs { texts, are_shapes }: &Signs, words: &Words) -> String {
    let range = |run: &[String]| match run {
        [first, .., last] => words.size_range(first, last),
        alone => alone.concat(),
    };
    let is_number = |text: &String| text.parse::<u8>().is_ok();
    let runs = texts.chunk_by(|one, next| is_number(one) == is_number(next)).map(range);
    match runs.reduce(|first, next| words.print_and(first, next)) {
        Some(symbols) if !are_shapes => words.print_rules(symbols),
        _ => words.print_rules_of_shapes(texts.len()),
    }
}
