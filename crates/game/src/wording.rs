//! Figures and names put into words, the same in every front end.

use std::collections::BTreeSet;
use std::time::Duration;

use jiff::civil::Date;
use ninefold_grid::{Cell, Size};
use ninefold_rules::{Clue, Puzzle, Rule, Rules, Shape};
use ninefold_solve::About;
use ninefold_text::{Badge, Language, Words};

use crate::export::Export;
use crate::{
    Brush, Cause, Collection, Difficulty, Game, Kind, Mode, Particulars, Status, Summary, TimeLimit,
};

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

/// The size, and the level and rating, or else the number of givens.
pub(crate) fn game_title(game: &Game, words: &Words) -> String {
    titled(game.title(), particulars_of(game, words), words)
}

/// What a list calls a stored game.
pub fn stored_game(game: &Summary, words: &Words) -> String {
    titled(game.title.as_deref(), puzzle_name(game.puzzle.rules(), &game.particulars, words), words)
}

/// Puts the name that a file gave a puzzle, if it gave one, before its description.
fn titled(title: Option<&str>, description: String, words: &Words) -> String {
    const LONGEST: usize = 24;
    match title {
        None => description,
        Some(title) => words.scene_title(crate::title::shortened(title, LONGEST), description),
    }
}

fn particulars_of(game: &Game, words: &Words) -> String {
    let puzzle = puzzle_name(game.board().rules(), game.particulars(), words);
    match game.particulars().difficulty {
        None => words.puzzle_title(puzzle, contents_of(game.board().puzzle(), words)),
        Some(Difficulty { rating: Some(rating), .. }) => {
            words.puzzle_with_rating(puzzle, rating.to_string())
        }
        Some(_) => puzzle,
    }
}

/// How many givens a puzzle has, or how many clues if those are more.
pub(crate) fn contents(givens: usize, clues: usize, words: &Words) -> String {
    if clues > givens { words.clues_count(clues) } else { words.givens_count(givens) }
}

fn contents_of(puzzle: &Puzzle, words: &Words) -> String {
    contents(puzzle.givens().filled().count(), puzzle.rules().clues().len(), words)
}

/// The same as [`size_and_kind`] with every family named, so that no two rows read alike.
pub fn size_and_families(size: Size, families: &[Rule], words: &Words) -> String {
    let mut names: Vec<String> = Vec::new();
    for &rule in families {
        let kind = words.kind_name(rule);
        names.push(if names.contains(&kind) { words.rule_name(rule) } else { kind });
    }
    let (size, names) = (words.size_name(size.side()), names.into_iter());
    let names = names.reduce(|first, next| words.kind_and(first, next));
    names.map_or(size.clone(), |names| words.size_and_kind(size, names))
}

/// What players call a puzzle with rules of these families, unless it is classic.
pub fn kind(families: &[Rule], words: &Words) -> Option<String> {
    let mut names = Vec::from_iter(families.iter().map(|&rule| words.kind_name(rule)));
    names.dedup();
    match names.len() {
        ..=2 => names.into_iter().reduce(|first, next| words.kind_and(first, next)),
        _ => Some(words.mixed_rules().to_owned()),
    }
}

/// The same after its size.
pub fn size_and_kind(size: Size, families: &[Rule], words: &Words) -> String {
    let size = words.size_name(size.side());
    kind(families, words).map_or(size.clone(), |kind| words.size_and_kind(size, kind))
}

/// What players call a kind that is made, or with none the classic one.
pub fn made_kind(kind: Option<Kind>, words: &Words) -> String {
    kind.map_or(words.classic().to_owned(), |kind| words.kind_name(kind.rules()[0]))
}

/// The rule that every Sudoku has.
pub fn basic_rule(rules: &Rules, words: &'static Words) -> &'static str {
    match rules.regions() {
        [] => words.rules_of_lines(),
        _ if rules.used().any(|rule| rule.shape() == Shape::House) => words.rules_of_regions(),
        _ => words.rules_of_boxes(),
    }
}

/// How Help opens.
pub fn help_opening(rules: &Rules, words: &'static Words) -> String {
    words.sentences(basic_rule(rules, words), words.help_saved())
}

/// What a puzzle asks beside that, rule by rule.
pub fn own_rules(rules: &Rules, words: &Words) -> Vec<String> {
    let setting = |clue: &Clue| clue.rule.usual_number(rules.size()).and(clue.number());
    let settings = BTreeSet::from_iter(rules.clues().iter().map(|clue| (clue.rule, setting(clue))));
    let mut texts = Vec::from_iter(
        settings.into_iter().map(|(rule, setting)| words.rule_text(rule, setting, rules.size())),
    );
    texts.dedup();
    texts
}

/// A clue by its rule and its numbers.
pub fn clue(clue: &Clue, words: &Words) -> String {
    let (name, numbers) = (words.rule_name(clue.rule), clue.numbers.iter().map(u32::to_string));
    let numbers = numbers.reduce(|first, next| words.list_more(first, next));
    numbers.map_or(name.clone(), |numbers| words.clue_with_numbers(name, numbers))
}

/// Sentences, one after another.
pub fn paragraph(sentences: impl IntoIterator<Item = String>, words: &Words) -> String {
    sentences.into_iter().reduce(|first, next| words.sentences(first, next)).unwrap_or_default()
}

/// The size or the day, the kind, and the level.
fn puzzle_name(rules: &Rules, particulars: &Particulars, words: &Words) -> String {
    let name = match particulars.daily {
        Some(date) => {
            let daily = words.daily_of(day(date, words));
            kind(&rules.families(), words).map_or(daily.clone(), |it| words.scene_title(daily, it))
        }
        None => size_and_kind(rules.size(), &rules.families(), words),
    };
    match particulars.difficulty {
        Some(Difficulty { level, .. }) => {
            words.puzzle_with_level(name, words.level_name(level.name()))
        }
        None => name,
    }
}

/// A level, and the rating if it is known.
pub(crate) fn difficulty(Difficulty { level, rating }: Difficulty, words: &Words) -> String {
    let level = words.level_name(level.name());
    rating.map_or(level.clone(), |rating| words.puzzle_with_rating(level, rating.to_string()))
}

/// A puzzle of a collection: its name, its size and givens or its flaw, and its level.
pub fn listed_puzzle(collection: &Collection, place: usize, words: &Words) -> [String; 3] {
    let entry = &collection.entries()[place];
    let number = words.puzzle_number(place + 1);
    let name =
        entry.title.as_ref().map_or(number.clone(), |title| words.scene_title(number, title));
    let note = match &entry.puzzle {
        Ok(puzzle) => words.puzzle_title(
            size_and_kind(puzzle.size(), &puzzle.rules().families(), words),
            contents_of(puzzle, words),
        ),
        Err(flaw) => Cause::Flaw(entry.line, flaw.clone()).sentence(words),
    };
    let level = match collection.grade(place) {
        None => "…".to_owned(),
        Some(Ok(graded)) => difficulty(*graded, words),
        Some(Err(Cause::NoSolution)) => words.no_solution().to_owned(),
        Some(Err(Cause::SeveralSolutions)) => words.several_solutions().to_owned(),
        Some(Err(Cause::AlreadySolved)) => words.solved().to_owned(),
        Some(Err(_)) => String::new(),
    };
    [name, note, level]
}

/// What players call a format.
pub fn export_name(kind: Export, words: &Words) -> String {
    words.export_name(kind.name())
}

/// A day and its month.
pub fn day(date: Date, words: &Words) -> String {
    words.day_of_month(date.day(), date.month())
}

/// How a stored game stands, in a few words.
pub fn standing(game: &Summary, words: &Words) -> String {
    let time = clock_time(game.elapsed);
    match game.status {
        Status::Untouched | Status::UnderWay => words.standing_under_way(game.percent_done, time),
        Status::Won if game.particulars.hints == 0 => words.standing_won(time),
        Status::Won => words.standing_won_with_hints(game.particulars.hints, time),
        Status::Revealed => words.solution_shown().to_owned(),
    }
}

/// The name of a mode.
pub fn mode(mode: Mode, words: &Words) -> &str {
    match mode {
        Mode::Digit => words.mode_digit(),
        Mode::Corner => words.mode_corner(),
        Mode::Centre => words.mode_centre(),
        Mode::Colour => words.mode_colour(),
    }
}

/// The name of a brush.
pub fn brush(brush: Brush, words: &Words) -> &str {
    match brush {
        Brush::Strong => words.strong_link(),
        Brush::Weak => words.weak_link(),
        Brush::Colour(Badge::GreenCircle) => words.green_circle(),
        Brush::Colour(Badge::PurpleSquare) => words.purple_square(),
        Brush::Colour(Badge::OrangeDiamond) => words.orange_diamond(),
        Brush::Colour(Badge::BlueShield) => words.blue_shield(),
        Brush::Rubber => words.rub_out(),
    }
}

/// The name of a time limit on a board of this size.
pub fn time_limit(limit: TimeLimit, size: Size, words: &Words) -> String {
    limit
        .duration(size)
        .map_or(words.limit_none().to_owned(), |it| words.short_minutes(it.as_secs() / 60))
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

/// A cell within a sentence.
pub(crate) fn place(size: Size, cell: Cell, words: &Words) -> String {
    let (row, column) = size.row_and_column(cell);
    words.cell_place(row + 1, column + 1)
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
