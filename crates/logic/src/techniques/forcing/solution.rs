//! Asks the standard solver for a position's solution.

use ninefold_grid::Grid;
use ninefold_solve::{Limits, Search, Solvers, Verdict, Watch};

use crate::{Cancelled, Position};

/// The guesses of the first turn, which is nearly always the only one.
const FIRST_BUDGET: u64 = 10_000;

/// The solution, if there is one and no other. A solver cannot ask leave to `proceed`, so it works
/// in ever longer turns.
pub(super) fn only_solution(
    position: &Position,
    proceed: impl Fn() -> Result<(), Cancelled>,
) -> Result<Option<Grid>, Cancelled> {
    let (candidates, watch) = (position.to_candidates(), Watch::default());
    let mut budget = FIRST_BUDGET;
    loop {
        proceed()?;
        let search = Search::quiet(Limits::UNIQUE.within(budget), &watch);
        match Solvers::standard().solve_under(position.rules(), &candidates, search).verdict() {
            Ok(Verdict::Unique(solution)) => return Ok(Some(solution)),
            Ok(Verdict::Unsolvable | Verdict::Ambiguous) => return Ok(None),
            Err(_) => budget = budget.saturating_mul(2),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn struck_candidates_decide_whether_there_is_only_one() {
        let solution = |line: &str| only_solution(&line.parse().unwrap(), || Ok(())).unwrap();
        assert_eq!(solution(".2.4.4.221434321"), None);
        assert_eq!(solution(".2.4.4.221434321 311"), "1234341221434321".parse().ok());
        assert_eq!(solution(".2.4.4.221434321 311 313"), None);
    }
}
