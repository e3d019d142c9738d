use std::time::Duration;

use ninefold_game::{Action, Game, Mode, Moment, Upkeep, save};
use ninefold_generate::{Seed, Symmetry, quick_puzzle};
use ninefold_grid::{Grid, Size};
use ninefold_rules::Puzzle;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::support::{digit, only_solution, seeded};

/// A kind of action, where, which digit, and the milliseconds before it.
type Step = (u8, Index, u8, u64);

fn action(&(kind, place, value, _): &Step, game: &Game, solution: &Grid) -> Action {
    let size = solution.size();
    // Half the steps crowd into a few cells, so that they write over each other.
    let reach = if kind % 2 == 0 { size.area() } else { 5 };
    let cell = size.cells().nth(place.index(reach)).expect("on the board");
    let mode = Mode::ALL[place.index(1000) % Mode::ALL.len()];
    let cells = size.cells().skip(cell.index()).take(usize::from(kind % 3) + 1).collect();
    match kind {
        0..15 => Action::enter(cell, digit(value)),
        15..35 => {
            let cell = game.board().digits().blanks().next().unwrap_or(cell);
            Action::enter(cell, solution[cell].expect("a solution is full"))
        }
        35..55 => Action::Write(mode, cells, digit(value), Upkeep::Automatic),
        55..57 => Action::FillNotes,
        57..59 => Action::Refill(cell),
        59 => Action::Rewind(solution.clone()),
        60..68 => Action::Erase(mode, cells),
        68..80 => Action::Undo,
        80..88 => Action::Redo,
        88 => Action::Pause,
        89..95 => Action::Resume,
        95..99 => Action::GoOnUntimed,
        _ => Action::Reveal(solution.clone()),
    }
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn any_run_of_actions_survives_save_and_open(
        size in select(&Size::ALL[..]),
        seed: u64,
        limit in prop::option::of(1..200_u64),
        steps in prop::collection::vec((0..100_u8, any::<Index>(), 1..=16_u8, 0..3000_u64), 0..120),
    ) {
        let puzzle = quick_puzzle(size, Symmetry::None, Seed::new(seed));
        let solution = only_solution(&puzzle);
        let mut now = Moment::ORIGIN;
        let mut game = Game::new(Puzzle::classic(puzzle), limit.map(Duration::from_secs), now);
        for (count, step) in (1..).zip(&steps) {
            now = now + Duration::from_millis(step.3);
            game.apply(action(step, &game, &solution), now);
            if count % 20 == 0 || count == steps.len() {
                let mut stopped = game.clone();
                stopped.cover(true, now);
                prop_assert_eq!(save::decode(save::encode(&game, now).as_bytes()), Ok(stopped));
            }
        }
    }
}
