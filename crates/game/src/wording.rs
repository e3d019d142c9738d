//! Figures and names put into words, the same in every front end.

use std::time::Duration;

use ninefold_grid::{Cell, Size};
use ninefold_solve::About;
use ninefold_text::{Language, Words};

use crate::{Board, Difficulty, EarlierGame, Game};

/// A time as a clock shows it: `07:05`, or `1:07:05` from an hour up.
pub fn clock_time(time: Duration) -> String {
    let (minutes, seconds) = (time.as_secs() / 60, time.as_secs() % 60);
    match minutes / 60 {
        0 => format!("{minutes:02}:{seconds:02}"),
        hours => format!("{hours}:{:02}:{seconds:02}", minutes % 60),
    }
}

/// The part of a second in sixtieths, from 0 to 59.
pub fn sixtieths(time: Duration) -> u32 {
    time.subsec_micros() * 60 / 1_000_000
}

/// A solver's time, in whichever unit suits it.
pub fn short_time(time: Duration) -> String {
    match time.as_secs_f64() {
        seconds @ ..0.000_999_5 => format!("{:.0} µs", (seconds * 1e6).max(1.0)),
        seconds @ ..0.999_95 => format!("{:.1} ms", seconds * 1e3),
        seconds => format!("{seconds:.1} s"),
    }
}

/// What is being played: the size, and the level and rating, or else the number of givens.
pub fn title(game: &Game, words: &Words) -> String {
    let givens = game.board().givens();
    let size = words.size_name(givens.size().side());
    let Some(Difficulty { level, rating }) = game.difficulty() else {
        return words.puzzle_title(size, givens.filled().count());
    };
    let puzzle = words.puzzle_with_level(size, words.level_name(level.name()));
    match rating {
        Some(rating) => words.puzzle_with_rating(puzzle, rating.to_string()),
        None => puzzle,
    }
}

/// An unfinished game, in one short line.
pub fn earlier_game(game: &EarlierGame, words: &Words) -> String {
    let mut puzzle = words.size_name(game.size.side());
    if let Some(Difficulty { level, rating }) = game.difficulty {
        puzzle = words.puzzle_with_level(puzzle, words.level_name(level.name()));
        puzzle.extend(rating.map(|rating| format!(" {rating}")));
    }
    words.earlier_game(puzzle, (game.fraction_done * 100.0).floor(), clock_time(game.elapsed))
}

/// How a solver works.
pub fn solver_method(about: &About, words: &Words) -> String {
    let written_in = |language: Language| {
        about.descriptions.iter().find(|(tag, _)| Language::from_tag(tag) == Some(language))
    };
    let own = written_in(words.language())
        .or(written_in(Language::English))
        .or(about.descriptions.first());
    own.map_or_else(|| words.solver_method(&about.id), |(_, text)| text.clone())
}

/// The sizes that a solver takes: a range if it has no gap, else a list.
pub fn solver_sizes(about: &About, words: &Words) -> String {
    let name = |size: &Size| words.size_name(size.side());
    match about.sizes.as_slice() {
        sizes @ [smallest, _, .., largest]
            if Size::ALL.windows(sizes.len()).any(|run| run == sizes) =>
        {
            words.size_range(name(smallest), name(largest))
        }
        sizes => sizes.iter().map(name).collect::<Vec<_>>().join(", "),
    }
}

/// A cell and all that it shows, for a screen reader.
pub fn cell(board: &Board, cell: Cell, words: &Words) -> String {
    let (row, column) = board.size().row_and_column(cell);
    let name = words.cell_name(row + 1, column + 1);
    let content = match (board.digits()[cell], board.notes(cell)) {
        (Some(digit), _) if board.is_given(cell) => words.cell_given(name, digit.to_string()),
        (Some(digit), _) => words.cell_entry(name, digit.to_string()),
        (None, notes) if notes.is_empty() => words.cell_empty(name),
        (None, notes) => words.cell_notes(
            name,
            notes.iter().map(|digit| digit.to_string()).collect::<Vec<_>>().join(" "),
        ),
    };
    if board.is_in_conflict(cell) { words.cell_in_conflict(content) } else { content }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clock_shows_hours_only_when_there_are_some() {
        assert_eq!(clock_time(Duration::from_millis(3_599_999)), "59:59");
        assert_eq!(clock_time(Duration::from_secs(7265)), "2:01:05");
    }

    #[test]
    fn a_second_has_sixty_parts() {
        let parts = [0, 16, 17, 500, 999].map(|millis| sixtieths(Duration::from_millis(millis)));
        assert_eq!(parts, [0, 0, 1, 30, 59]);
    }

    #[test]
    fn a_solvers_time_is_never_rounded_to_nothing() {
        let times =
            [0, 84, 1_000, 12_340, 999_999].map(|micros| short_time(Duration::from_micros(micros)));
        assert_eq!(times, ["1 µs", "84 µs", "1.0 ms", "12.3 ms", "1.0 s"]);
    }
}
