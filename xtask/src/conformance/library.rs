//! The technique test library of HoDoKu.
//!
//! A case passes when the steps of its technique together make all that it lists, the checker
//! accepts each, and none contradicts the solution. A fail case passes when no step does.

use anyhow::{Context, Result, bail, ensure};
use ninefold_generate::Shuffle;
use ninefold_grid::Size;
use ninefold_logic::{Candidate, CountedPosition, Position, Step, Technique, unchecked};
use ninefold_solve::Watch;
use rayon::prelude::*;

use super::soundness::{ensure_sound, solution_of};
use crate::table;

struct Case<'a> {
    line: &'a str,
    code: &'a str,
    position: Position,
    eliminations: Vec<Candidate>,
    placements: Vec<Candidate>,
}

/// Gives the cases that fail.
pub(super) fn run(library: &str) -> Result<Vec<String>> {
    let cases: Vec<Case<'_>> = library
        .lines()
        .filter(|line| line.starts_with(':'))
        .map(Case::read)
        .collect::<Result<_>>()?;
    ensure!(!cases.is_empty(), "the library has no cases");
    let mixed: Vec<Case<'_>> = (0..).zip(&cases).map(|(seed, case)| case.shuffled(seed)).collect();
    let (mut rows, mut failures) = (Vec::new(), Vec::new());
    for (name, cases) in [("as written", cases), ("shuffled", mixed)] {
        let judge = |case: &Case<'_>| {
            case.judge().err().map(|error| format!("{name}: {error:#}: {}", case.line))
        };
        let failed: Vec<String> = cases.par_iter().filter_map(judge).collect();
        rows.push(vec![
            name.to_owned(),
            cases.len().to_string(),
            (cases.len() - failed.len()).to_string(),
        ]);
        failures.extend(failed);
    }
    table::print("The technique library", &["Cases", "Tried", "Passed"], &rows);
    Ok(failures)
}

impl<'a> Case<'a> {
    fn read(line: &'a str) -> Result<Self> {
        let [_, code, _, grid, struck, eliminations, placements, ..] =
            line.split(':').collect::<Vec<&str>>()[..]
        else {
            bail!("too few fields: {line}");
        };
        let list = |text: &str| -> Result<Vec<Candidate>> {
            text.split_whitespace()
                .map(|word| Candidate::from_symbols(Size::NINE, word).context(line.to_owned()))
                .collect()
        };
        Ok(Self {
            line,
            code,
            position: format!("{grid} {struck}").parse()?,
            eliminations: list(eliminations)?,
            placements: list(placements)?,
        })
    }

    /// The same case with rows, columns and digits shuffled.
    fn shuffled(&self, seed: u64) -> Self {
        let shuffle = Shuffle::new(Size::NINE, seed);
        let mix_all = |candidates: &[Candidate]| {
            candidates.iter().map(|&candidate| shuffle.candidate(candidate)).collect()
        };
        Self {
            position: shuffle.position(&self.position),
            eliminations: mix_all(&self.eliminations),
            placements: mix_all(&self.placements),
            ..*self
        }
    }

    fn judge(&self) -> Result<()> {
        let technique = Technique::find(self.code).context("no technique has this code")?;
        let solution = solution_of(self.position.digits())?;
        let CountedPosition { position, uniqueness, .. } =
            CountedPosition::of(self.position.clone(), &Watch::default())?;
        let offered = unchecked::all_steps(&position, technique, uniqueness)?.into_iter();
        let steps = offered
            .map(|step| ensure_sound(&position, step, uniqueness, &solution))
            .collect::<Result<Vec<Step>>>()?;
        let is_struck = |candidate: &Candidate| steps.iter().any(|step| strikes(step, *candidate));
        let is_placed =
            |candidate: &Candidate| steps.iter().any(|step| step.placements.contains(candidate));
        let passes = match (self.code.ends_with("-x"), technique) {
            (true, Technique::HiddenRectangle) => !self.eliminations.iter().any(is_struck),
            (true, _) => steps.is_empty(),
            (false, _) => {
                self.eliminations.iter().all(is_struck) && self.placements.iter().all(is_placed)
            }
        };
        ensure!(passes, "{} gave {} steps, but not as listed", technique.name(), steps.len());
        Ok(())
    }
}

fn strikes(step: &Step, candidate: Candidate) -> bool {
    step.eliminations.contains(&candidate)
        || step
            .placements
            .iter()
            .any(|placed| placed.cell == candidate.cell && placed.digit != candidate.digit)
}
