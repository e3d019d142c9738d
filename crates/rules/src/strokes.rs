//! Marks as lines, discs and text, so that the window and the page draw them alike.
//!
//! Lengths are in cells, from the top left corner of the board.

use ninefold_grid::{Cell, CellSet, Size};

use crate::outline::outlines;
use crate::{Ink, LineStyle, Mark, Sign, Token};

/// The room round the board that holds every [`Mark::Outside`].
pub(crate) const OUTSIDE_MARGIN: f32 = 0.85;

const THIN: f32 = 0.035;
const HAIR: f32 = 0.02;
const CAGE_INSET: f32 = 0.075;
const TOTAL_HEIGHT: f32 = 0.25;
/// Clear of a total, and of the dashes.
pub(crate) const CAGED_NOTE_INSETS: [f32; 2] = [0.22, 0.05];
const RING: f32 = 0.4;

/// A place on the board or round it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    /// Across.
    pub x: f32,
    /// Down.
    pub y: f32,
}

/// Something to paint.
#[derive(Clone, Debug, PartialEq)]
pub enum Figure {
    /// A line of this width, with round ends and corners.
    Line(Vec<Point>, f32),
    /// A disc of this radius.
    Disc(Point, f32),
    /// A circle of this radius, drawn this wide.
    Circle(Point, f32, f32),
    /// A filled rectangle, from its top left to its bottom right.
    Rectangle(Point, Point),
    /// Text of this font size, centred here.
    Text(String, Point, f32),
}

/// A figure, its colour and its clue.
#[derive(Clone, Debug, PartialEq)]
pub struct Stroke {
    /// What to paint.
    pub figure: Figure,
    /// In which colour.
    pub ink: Ink,
    /// The rank of its clue.
    pub clue: usize,
    /// Whether it goes over the lines of the grid, or else under them.
    pub is_over_grid: bool,
}

impl Point {
    /// The middle of a cell.
    pub fn middle(cell: Cell, size: Size) -> Self {
        let (row, column) = size.row_and_column(cell);
        Self { x: column as f32 + 0.5, y: row as f32 + 0.5 }
    }

    pub(crate) fn toward(self, (down, across): (isize, isize), length: f32) -> Self {
        self.moved(across as f32 * length, down as f32 * length)
    }

    fn moved(self, x: f32, y: f32) -> Self {
        Self { x: self.x + x, y: self.y + y }
    }

    fn distance(self, other: Self) -> f32 {
        (other.x - self.x).hypot(other.y - self.y)
    }

    /// The point this far on the way to another.
    fn along(self, to: Self, length: f32) -> Self {
        let share = length / self.distance(to);
        self.moved((to.x - self.x) * share, (to.y - self.y) * share)
    }
}

pub(crate) fn draw(marks: impl Iterator<Item = (usize, Mark)>, size: Size) -> Vec<Stroke> {
    let mut marks = Vec::from_iter(marks);
    marks.sort_by_key(|(_, mark)| depth(mark));
    let mut pen = Pen {
        size,
        clue: 0,
        is_over_grid: false,
        strokes: Vec::new(),
        caged: Vec::new(),
        labels: Vec::new(),
    };
    for (clue, mark) in marks {
        pen.clue = clue;
        pen.is_over_grid =
            matches!(mark, Mark::Cage(..) | Mark::Edge(..) | Mark::Corner(..) | Mark::Outside(..));
        pen.mark(mark);
    }
    pen.strokes
}

/// Wide marks lie under thin ones, so that both can be followed where they meet.
fn depth(mark: &Mark) -> u8 {
    match mark {
        Mark::Shade(..) => 0,
        Mark::Token(_, Token::Disc | Token::Square) => 1,
        Mark::Line(_, LineStyle::Double(_), _) => 2,
        Mark::Line(_, LineStyle::Thermometer, _) => 3,
        Mark::Line(_, LineStyle::Solid(_), _) => 4,
        Mark::Line(_, LineStyle::Dashed(_) | LineStyle::Dotted(_), _) => 5,
        Mark::Line(..) | Mark::Diagonal(_) | Mark::Ring(_) | Mark::Token(..) => 6,
        Mark::Cage(..) => 7,
        Mark::Edge(..) | Mark::Corner(..) | Mark::Outside(..) => 8,
    }
}

struct Pen {
    size: Size,
    clue: usize,
    is_over_grid: bool,
    strokes: Vec<Stroke>,
    caged: Vec<CellSet>,
    /// The cell of each total so far, and where its text ends.
    labels: Vec<(Cell, f32)>,
}

impl Pen {
    fn add(&mut self, figure: Figure, ink: Ink) {
        self.strokes.push(Stroke { figure, ink, clue: self.clue, is_over_grid: self.is_over_grid });
    }

    fn middles(&self, cells: &[Cell]) -> Vec<Point> {
        cells.iter().map(|&cell| Point::middle(cell, self.size)).collect()
    }

    fn mark(&mut self, mark: Mark) {
        match mark {
            Mark::Shade(cells, letter) => self.shade(&cells, letter),
            Mark::Cage(cells, total) => self.cage(&cells, total),
            Mark::Line(cells, style, number) => {
                let points = self.middles(&cells);
                if let Some(number) = number {
                    self.add(
                        Figure::Text(number.to_string(), points[0].moved(0.33, -0.32), 0.24),
                        Ink::Strong,
                    );
                }
                self.line(points, style);
            }
            Mark::Ring(cells) => self.ring(&self.middles(&cells)),
            Mark::Edge(cells, sign) => self.edge(&self.middles(&cells), sign),
            Mark::Token(cell, token) => self.token(Point::middle(cell, self.size), token),
            Mark::Corner(cell, digits) => {
                let at = Point::middle(cell, self.size).moved(0.5, 0.5);
                self.hollow_dot(at, 0.25);
                let rows = Vec::from_iter(digits.chunks(2));
                for (rank, row) in rows.iter().enumerate() {
                    let down = (rank as f32 - (rows.len() - 1) as f32 / 2.0) * 0.19;
                    let text = row.iter().map(|digit| digit.symbol()).collect();
                    self.add(
                        Figure::Text(
                            text,
                            at.moved(0.0, down),
                            if rows.len() > 1 { 0.21 } else { 0.27 },
                        ),
                        Ink::Strong,
                    );
                }
            }
            Mark::Outside(cell, step, number) => {
                self.outside(Point::middle(cell, self.size), step, number)
            }
            Mark::Diagonal(cells) => {
                let (first, last) = (cells[0], cells[cells.len() - 1]);
                let (step, ends) = (self.size.direction(first, last), self.middles(&[first, last]));
                let ends = vec![ends[0].toward(step, -0.45), ends[1].toward(step, 0.45)];
                self.add(Figure::Line(ends, 0.06), Ink::Blue);
            }
        }
    }

    fn shade(&mut self, cells: &[Cell], letter: Option<char>) {
        let middles = self.middles(cells);
        for middle in &middles {
            self.add(
                Figure::Rectangle(middle.moved(-0.5, -0.5), middle.moved(0.5, 0.5)),
                Ink::Tint,
            );
        }
        for corners in outlines(cells.iter().copied().collect(), 0.04, self.size) {
            sides(&corners)
                .for_each(|side| self.add(Figure::Line(side.to_vec(), HAIR), Ink::Medium));
        }
        if let Some(letter) = letter {
            for middle in middles {
                self.add(
                    Figure::Text(letter.to_string(), middle.moved(0.36, 0.33), 0.2),
                    Ink::Medium,
                );
            }
        }
    }

    /// A cage that overlaps another lies further in, and its total stands beside the other's.
    fn cage(&mut self, cells: &[Cell], total: Option<u32>) {
        let set = CellSet::from_iter(cells.iter().copied());
        let overlaps = self.caged.iter().filter(|other| other.meets(set)).count().min(2);
        self.caged.push(set);
        let corner = Point::middle(cells[0], self.size).moved(-0.5, -0.5);
        let taken =
            self.labels.iter().rev().find(|(cell, _)| *cell == cells[0]).map(|&(_, end)| end);
        let mut label_end = corner.x;
        if let Some(text) = total.map(|total| total.to_string()) {
            let (start, width) =
                (taken.unwrap_or(corner.x) + 0.05, text.len() as f32 * TOTAL_HEIGHT * 0.62);
            label_end = start + width;
            self.labels.push((cells[0], label_end));
            self.add(
                Figure::Text(
                    text,
                    Point { x: start + width / 2.0, y: corner.y + 0.165 },
                    TOTAL_HEIGHT,
                ),
                Ink::Strong,
            );
        }
        let is_under_label = |at: &Point| {
            (corner.x..label_end + 0.02).contains(&at.x)
                && (corner.y..corner.y + 0.3).contains(&at.y)
        };
        for corners in outlines(set, CAGE_INSET + 0.05 * overlaps as f32, self.size) {
            for dash in sides(&corners).flat_map(|side| dashes(side, 0.085, 0.075)) {
                if !dash.iter().any(is_under_label) {
                    self.add(Figure::Line(dash.to_vec(), HAIR), Ink::Medium);
                }
            }
        }
    }

    fn line(&mut self, mut points: Vec<Point>, style: LineStyle) {
        let last = points.len() - 1;
        let stretches = Vec::from_iter(points.windows(2).map(|pair| [pair[0], pair[1]]));
        match style {
            LineStyle::Thermometer => {
                self.add(Figure::Disc(points[0], 0.38), Ink::Grey);
                self.add(Figure::Line(points, 0.27), Ink::Grey);
            }
            LineStyle::Arrow => {
                let [before, end] = stretches[last - 1];
                points[0] = points[0].along(stretches[0][1], RING);
                points[last] = end.along(before, -0.18);
                self.wedge(points[last], before, 0.16, THIN, Ink::Medium);
                self.add(Figure::Line(points, THIN), Ink::Medium);
            }
            LineStyle::Thin => {
                points[0] = points[0].along(stretches[0][1], RING);
                points[last] = points[last].along(stretches[last - 1][0], RING);
                self.add(Figure::Line(points, THIN), Ink::Medium);
            }
            LineStyle::Solid(ink) => self.add(Figure::Line(points, 0.17), ink),
            LineStyle::Double(ink) => {
                self.add(Figure::Line(points.clone(), 0.36), ink);
                self.add(Figure::Line(points, 0.16), Ink::Paper);
            }
            LineStyle::Dashed(ink) => {
                for dash in stretches.into_iter().flat_map(|it| dashes(it, 0.17, 0.25)) {
                    self.add(Figure::Line(dash.to_vec(), 0.14), ink);
                }
            }
            LineStyle::Dotted(ink) => {
                for [bead, _] in stretches.into_iter().flat_map(|it| dashes(it, 0.0, 0.25)) {
                    self.add(Figure::Disc(bead, 0.085), ink);
                }
            }
        }
    }

    /// A pill is drawn as a line, so that a highlight shows through it as it does through a ring.
    fn ring(&mut self, middles: &[Point]) {
        const STEPS: usize = 16;
        let (first, last) = (middles[0], middles[middles.len() - 1]);
        if middles.len() == 1 {
            return self.add(Figure::Circle(first, RING, THIN), Ink::Medium);
        }
        let heading = (last.y - first.y).atan2(last.x - first.x);
        let half = |centre: Point, from: f32| {
            (0..=STEPS).map(move |step| {
                let angle = heading + std::f32::consts::PI * (from + step as f32 / STEPS as f32);
                centre.moved(RING * angle.cos(), RING * angle.sin())
            })
        };
        let points = half(last, -0.5).chain(half(first, 0.5)).chain(half(last, -0.5).take(1));
        self.add(Figure::Line(points.collect(), THIN), Ink::Medium);
    }

    fn edge(&mut self, middles: &[Point], sign: Sign) {
        let at = middles[0].along(middles[1], 0.5);
        let radius = |number: Option<u32>| if number.is_some() { 0.17 } else { 0.11 };
        let (text, ink) = match sign {
            Sign::WhiteDot(number) => {
                self.hollow_dot(at, radius(number));
                (number.map(|it| it.to_string()), Ink::Strong)
            }
            Sign::BlackDot(number) => {
                self.add(Figure::Disc(at, radius(number) + THIN / 2.0), Ink::Strong);
                (number.map(|it| it.to_string()), Ink::Paper)
            }
            Sign::Letter(letter) => {
                self.add(Figure::Disc(at, 0.15), Ink::Paper);
                (Some(letter.to_string()), Ink::Strong)
            }
            Sign::Wedge => {
                self.add(Figure::Disc(at, 0.13), Ink::Paper);
                return self.wedge(at.along(middles[1], 0.07), middles[0], 0.14, 0.04, Ink::Strong);
            }
        };
        if let Some(text) = text {
            self.add(
                Figure::Text(text, at, if matches!(sign, Sign::Letter(_)) { 0.32 } else { 0.25 }),
                ink,
            );
        }
    }

    fn token(&mut self, at: Point, token: Token) {
        match token {
            Token::Disc => self.add(Figure::Disc(at, 0.36), Ink::Grey),
            Token::Square => {
                self.add(Figure::Rectangle(at.moved(-0.34, -0.34), at.moved(0.34, 0.34)), Ink::Grey)
            }
            Token::Outward | Token::Inward => {
                self.add(Figure::Rectangle(at.moved(-0.5, -0.5), at.moved(0.5, 0.5)), Ink::Tint);
                let (tip, from) = if token == Token::Outward { (0.44, 0.0) } else { (0.35, 1.0) };
                for side in [(0, 1), (1, 0), (0, -1), (-1, 0)] {
                    self.wedge(
                        at.toward(side, tip),
                        at.toward(side, from),
                        0.09,
                        THIN,
                        Ink::Medium,
                    );
                }
            }
            Token::Digits(digits) => {
                let height = (1.35 / digits.len() as f32).min(0.22);
                self.add(
                    Figure::Text(digits.to_string(), at.moved(0.0, 0.37), height),
                    Ink::Strong,
                );
            }
        }
    }

    fn outside(&mut self, first: Point, step: (isize, isize), number: u32) {
        let is_diagonal = step.0 * step.1 != 0;
        let (back, height) = if is_diagonal { (-1.05, 0.36) } else { (-0.92, 0.44) };
        self.add(Figure::Text(number.to_string(), first.toward(step, back), height), Ink::Strong);
        if is_diagonal {
            let (tail, tip) = (first.toward(step, -0.82), first.toward(step, -0.6));
            self.add(Figure::Line(vec![tail, tip], THIN), Ink::Strong);
            self.wedge(tip, tail, 0.09, THIN, Ink::Strong);
        }
    }

    fn hollow_dot(&mut self, at: Point, radius: f32) {
        self.add(Figure::Disc(at, radius), Ink::Paper);
        self.add(Figure::Circle(at, radius, THIN * 0.8), Ink::Strong);
    }

    /// Two short lines that meet at the tip, and open toward another point.
    fn wedge(&mut self, tip: Point, from: Point, depth: f32, width: f32, ink: Ink) {
        let back = tip.along(from, depth);
        let (x, y) = ((back.y - tip.y) * 0.8, (tip.x - back.x) * 0.8);
        self.add(Figure::Line(vec![back.moved(x, y), tip, back.moved(-x, -y)], width), ink);
    }
}

fn sides(corners: &[Point]) -> impl Iterator<Item = [Point; 2]> {
    corners.iter().zip(corners.iter().cycle().skip(1)).map(|(&from, &to)| [from, to])
}

/// Dashes and gaps of about these lengths, with a dash at each end, so that corners are whole.
fn dashes([from, to]: [Point; 2], dash: f32, gap: f32) -> impl Iterator<Item = [Point; 2]> {
    let length = from.distance(to);
    let gaps = ((length - dash) / (dash + gap)).round().max(1.0);
    let pitch = (length - dash) / gaps;
    (0..=gaps as usize)
        .map(move |rank| [0.0, dash].map(|it| from.along(to, rank as f32 * pitch + it)))
}
