//! Random puzzles, dressed in random ordinary ways, read as themselves or are refused.

use ninefold_formats::Reader;
use ninefold_grid::{Digit, Grid, Size};
use ninefold_rules::Puzzle;
use ninefold_solve::{Solvers, Verdict, Watch};
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

const CASES: usize = 1000;
const PUZZLES_A_SIZE: usize = 12;

const BLANKS: [&str; 12] = [".", "0", "_", "*", "x", "?", "-", "□", "NA", "-1", "null", ""];
const SEPARATORS: [&str; 10] = ["", " ", "  ", ",", ", ", ";", "\t", " | ", " & ", "，"];
const ENDS: [[&str; 2]; 5] = [["", ""], ["", ""], ["  ", " "], ["[", "],"], ["> ", ""]];
const HEADINGS: [&str; 9] =
    ["", "{}.", "Grid {}", "No. {}", "#{}", "第{}题", "Puzzle {} of 2024-05-12", "({})", "{}"];
const REMARKS: [&str; 6] = ["Keys", "h - left", "Time: 12:30", "← start here", "", "q to quit"];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Solution {
    Nowhere,
    Beside,
    Below,
}

struct Dress {
    blank: &'static str,
    separator: &'static str,
    ends: [&'static str; 2],
    heading: &'static str,
    has_frame: bool,
    has_labels: bool,
    has_remarks: bool,
    solution: Solution,
    line_end: &'static str,
}

impl Dress {
    fn random(rng: &mut Pcg64) -> Self {
        let mut one_of = |all: &[&'static str]| *all.choose(rng).expect("there are some");
        let (separator, heading) = (one_of(&SEPARATORS), one_of(&HEADINGS));
        let line_end = one_of(&["\n", "\n", "\r\n", "\n\n"]);
        let is_table = separator.trim().len() == 1 || separator == "\t";
        // With nothing between cells each is one character, and only a table has empty ones.
        let blank = std::iter::repeat_with(|| one_of(&BLANKS))
            .find(|it| {
                if it.is_empty() {
                    is_table
                } else {
                    it.chars().count() == 1 || !separator.is_empty()
                }
            })
            .expect("some fit");
        let is_typed = !is_table && separator != "，";
        let solutions = [Solution::Nowhere, Solution::Beside, Solution::Below];
        Self {
            blank,
            separator,
            ends: *ENDS.choose(rng).filter(|_| separator != " | ").unwrap_or(&["| ", " |"]),
            heading,
            has_frame: is_typed && rng.random(),
            has_labels: rng.random_bool(0.2),
            has_remarks: rng.random_bool(0.2),
            solution: *solutions.choose(rng).expect("there are some"),
            line_end,
        }
    }

    fn row(&self, size: Size, digits: &[Option<Digit>]) -> String {
        let cell = |digit: &Option<Digit>| digit.map_or(self.blank.to_owned(), |it| it.to_string());
        let boxes: Vec<String> = (digits.chunks(size.box_columns()))
            .map(|digits| digits.iter().map(cell).collect::<Vec<_>>().join(self.separator))
            .collect();
        let bar = format!("{0}|{0}", self.separator);
        boxes.join(if self.has_frame { &bar } else { self.separator })
    }

    fn lines(&self, grid: &Grid, beside: Option<&Grid>) -> Vec<String> {
        let (size, mut lines) = (grid.size(), Vec::new());
        let apart = if self.separator.trim().is_empty() && self.separator != "\t" {
            "      ".to_owned()
        } else {
            self.separator.repeat(2)
        };
        for (index, digits) in grid.digits().chunks(size.side()).enumerate() {
            if self.has_frame && index % size.box_rows() == 0 {
                lines.push(vec!["-".repeat(size.box_columns() * 2); size.box_rows()].join("+"));
            }
            let mut parts = vec![self.row(size, digits)];
            parts.extend(
                beside.map(|it| self.row(size, &it.digits()[index * size.side()..][..size.side()])),
            );
            parts.extend(self.has_remarks.then(|| REMARKS[index % REMARKS.len()].to_owned()));
            let after_label = if self.separator.is_empty() { " " } else { self.separator };
            let label =
                if self.has_labels { format!("{}{after_label}", index + 1) } else { String::new() };
            lines.push([self.ends[0], &label, &parts.join(&apart), self.ends[1]].concat());
        }
        lines
    }

    fn text(&self, number: usize, (puzzle, solution): &(Grid, Grid)) -> String {
        let mut lines = vec![self.heading.replace("{}", &number.to_string())];
        lines.extend(
            self.lines(puzzle, Some(solution).filter(|_| self.solution == Solution::Beside)),
        );
        if self.solution == Solution::Below {
            lines.push(["", "Solution:", "答案"][number % 3].to_owned());
            lines.extend(self.lines(solution, None));
        }
        lines.push(["", "Good luck!"][number % 2].to_owned());
        lines.join(self.line_end) + self.line_end
    }
}

/// A puzzle with one solution, and that solution.
fn puzzle(size: Size, rng: &mut Pcg64) -> (Grid, Grid) {
    let mut digits: Vec<Digit> = size.digits().iter().collect();
    digits.shuffle(rng);
    let mut order = |group: usize| {
        let mut groups: Vec<Vec<usize>> =
            Vec::from_iter(0..size.side()).chunks(group).map(<[usize]>::to_vec).collect();
        groups.shuffle(rng);
        groups.iter_mut().for_each(|group| group.shuffle(rng));
        groups.concat()
    };
    let (rows, columns) = (order(size.box_rows()), order(size.box_columns()));
    let solution = Grid::from_fn(size, |cell| {
        let (row, column) = size.row_and_column(cell);
        let start = rows[row] % size.box_rows() * size.box_columns() + rows[row] / size.box_rows();
        Some(digits[(start + columns[column]) % size.side()])
    });
    let (mut puzzle, mut cells) = (solution.clone(), Vec::from_iter(size.cells()));
    cells.shuffle(rng);
    // A large board with no given to spare takes too long to make.
    for &cell in cells.iter().take(Size::TWELVE.area()) {
        puzzle[cell] = None;
        if !matches!(
            Solvers::standard().verdict(&Puzzle::classic(puzzle.clone()), &Watch::default()),
            Ok(Verdict::Unique(_))
        ) {
            puzzle[cell] = solution[cell];
        }
    }
    (puzzle, solution)
}

#[test]
fn a_dressed_puzzle_is_nearly_always_read_and_never_as_another() {
    let mut rng = Pcg64::seed_from_u64(9);
    let sizes = [&Size::ALL[..], &[Size::NINE; 5]].concat();
    let stock: Vec<Vec<_>> = sizes
        .iter()
        .map(|&size| (0..PUZZLES_A_SIZE).map(|_| puzzle(size, &mut rng)).collect())
        .collect();
    let mut refused = Vec::new();
    for _ in 0..CASES {
        let (dress, first, count) =
            (Dress::random(&mut rng), rng.random_range(1..150), rng.random_range(1..=3));
        let puzzles: Vec<_> = stock.choose(&mut rng).unwrap().sample(&mut rng, count).collect();
        let text: String =
            (first..).zip(&puzzles).map(|(number, it)| dress.text(number, it)).collect();
        let read: Vec<Option<Grid>> = Reader::new(text.as_bytes())
            .map(|it| it.ok()?.puzzle.ok()?.as_classic().cloned())
            .collect();
        let is_known = |grid: &Grid| puzzles.iter().any(|(puzzle, _)| puzzle == grid);
        assert_eq!(read.iter().flatten().find(|it| !is_known(it)), None, "from\n{text}");
        if read.contains(&None) {
            refused.push(text);
        } else {
            assert!(
                read.iter().flatten().eq(puzzles.iter().map(|it| &it.0)),
                "{read:?} from\n{text}"
            );
        }
    }
    assert!(
        refused.len() * 100 <= CASES,
        "{} refused, among them\n{}",
        refused.len(),
        refused[..3].join("\n====\n")
    );
}
