use ninefold_formats::{Entry, ReadError, Reader};
use ninefold_grid::{Cell, Digit};

pub(crate) const NINE: &str =
    "..4.7..1.8..3....5.1...62.....9..1.6.3.....7.5.6..1.....82...9.2....7..4.9..8.3..";
/// Unlike `NINE`, it has exactly one solution.
pub(crate) const PROPER: &str =
    "......1..6...2.98....1.9.6...83...4..456.281..2...47...8.4.7....39.6...2..4......";
pub(crate) const SOLVED: &str =
    "497836125613725984852149367768351249945672813321984756286497531139568472574213698";
pub(crate) const FOUR: &str = "1...3..22..3...1";
pub(crate) const FOUR_SOLVED: &str = "1234341221434321";

/// Each entry as its puzzle, or as its line and flaw.
pub(crate) fn read(input: impl AsRef<[u8]>) -> Vec<String> {
    let describe = |entry: Result<Entry, ReadError>| match entry {
        Ok(entry) => entry
            .puzzle
            .map_or_else(|flaw| format!("{}: {flaw}", entry.line), |grid| grid.to_string()),
        Err(error) => error.to_string(),
    };
    Reader::new(input.as_ref()).map(describe).collect()
}

pub(crate) fn rows(puzzle: &str, blank: &str, between: &str) -> Vec<String> {
    let symbols: Vec<String> =
        puzzle.chars().map(|symbol| symbol.to_string().replace('.', blank)).collect();
    symbols.chunks(symbols.len().isqrt()).map(|row| row.join(between)).collect()
}

pub(crate) fn sixteen() -> String {
    let symbol = |index: usize| {
        Digit::new(((index / 16 * 4 + index / 64 + index) % 16 + 1) as u8)
            .expect("1 to 16")
            .symbol()
    };
    (0..256).map(|index| if index % 3 == 0 { '.' } else { symbol(index) }).collect()
}

#[track_caller]
pub(crate) fn only_entry(input: &str) -> Entry {
    let mut entries: Vec<Entry> =
        Reader::new(input.as_bytes()).map(|it| it.expect("readable")).collect();
    assert_eq!(entries.len(), 1, "{entries:?}");
    entries.remove(0)
}

/// The givens of the only puzzle, then what was played: `r1c2=3` for an entry, `r1c3:24` for notes.
#[track_caller]
pub(crate) fn played(input: &str) -> (String, String) {
    let entry = only_entry(input);
    let (givens, progress) = (entry.puzzle.expect("no flaw"), entry.progress.expect("progress"));
    let describe = |cell: Cell| {
        let (row, column) = givens.size().row_and_column(cell);
        let name = format!("r{}c{}", row + 1, column + 1);
        match (progress.digits[cell], progress.notes[cell.index()]) {
            (Some(digit), _) => Some(format!("{name}={digit}")),
            (None, notes) => (!notes.is_empty()).then(|| format!("{name}:{notes}")),
        }
    };
    let time = progress.elapsed.map(|time| format!("{time:?}"));
    let moves: Vec<String> = givens.givens().blanks().filter_map(describe).chain(time).collect();
    (givens.to_string(), moves.join(" "))
}

/// The one thing read is a flaw that says this.
#[track_caller]
pub(crate) fn assert_refused(input: &str, cause: &str) {
    let found = read(input);
    assert!(found.len() == 1 && found[0].contains(cause), "{found:?} for\n{input}");
}
