//! A whole game, as a player at the keyboard would have it.

use ninefold_game::{Marks, Moment, Phase, save};
use ninefold_grid::{Cell, Digit, Grid};
use ninefold_rules::Puzzle;
use ninefold_solve::{Sat, Solver, Verdict, Watch};

use crate::running::{Program, Running};

fn solution_of(puzzle: &Grid) -> Grid {
    match Sat.verdict(&Puzzle::classic(puzzle.clone()), &Watch::default()) {
        Ok(Verdict::Unique(solution)) => solution,
        other => panic!("{puzzle} is not proper: {other:?}"),
    }
}

/// The keys that walk the board from its first cell, and write the solution in these cells.
fn keys_to_fill(solution: &Grid, cells: &[Cell]) -> Vec<String> {
    let size = solution.size();
    let mut keys = vec!["Escape".to_owned(), "Right".to_owned()];
    for (cell, digit) in solution.filled() {
        keys.extend(cells.contains(&cell).then(|| digit.to_string().to_lowercase()));
        keys.push("Right".to_owned());
        keys.extend((size.row_and_column(cell).1 + 1 == size.side()).then(|| "Down".to_owned()));
    }
    keys
}

/// Only a real keyboard shows what Shift and Ctrl make of a figure.
fn mark_and_undo(program: &Running, blank: Cell) {
    program.press(&["ctrl+a", "shift+1", "ctrl+2", "ctrl+shift+3"]);
    program.wait_for_game("a mark of each kind", |game| {
        let Marks { corner, centre, colours, .. } = game.board().marks(blank);
        [corner, centre, colours].map(|set| set.only().map(Digit::value)) == [1, 2, 3].map(Some)
    });
    program.press(&["ctrl+z"; 3]);
    program.wait_for_game("no marks", |game| game.board().marks(blank) == Marks::default());
}

pub(crate) fn play_save_kill_resume_and_win(installed: &dyn Program) {
    let home = tempfile::tempdir().expect("a folder");
    let mut program = Running::start(installed, home.path(), None);
    let first = program.wait_for_game("the first puzzle", |_| true).board().givens().clone();

    program.press(&["ctrl+n"]);
    let game = program.wait_for_game("a new puzzle", |game| *game.board().givens() != first);
    let (solution, blanks) = (solution_of(game.board().givens()), game.board().givens().blanks());
    let blanks: Vec<Cell> = blanks.collect();
    let (early, late) = blanks.split_at(blanks.len() / 2);
    mark_and_undo(&program, early[0]);
    program.press(&keys_to_fill(&solution, early));
    let half =
        program.wait_for_game("half a board", |game| game.board().progress().0 == early.len());

    let copy = home.path().join("my game.ninefold");
    program.save_as(&copy);
    let saved = save::decode(&std::fs::read(&copy).expect("a file")).expect("a save");
    assert_eq!(saved.board(), half.board());

    drop(program);
    program = Running::start(installed, home.path(), None);
    program.press(&["ctrl+z"]);
    program
        .wait_for_game("an undo from before", |game| game.board().progress().0 + 1 == early.len());
    program.press(&["ctrl+y"]);
    program.press(&keys_to_fill(&solution, late));
    let won = program.wait_for_game("a win", |game| game.phase() == Phase::Won);
    assert_eq!(*won.board().digits(), solution);
    assert!(won.elapsed(Moment::ORIGIN) > half.elapsed(Moment::ORIGIN));

    assert!(program.quit().success());

    drop(program);
    let elsewhere = tempfile::tempdir().expect("a folder");
    program = Running::start(installed, elsewhere.path(), Some(&copy));
    program.wait_for_game("the saved copy, reopened", |game| game.board() == half.board());
}
