//! Where the player is writing, and how.

use ninefold_grid::{Cell, CellSet, Digit, Size};

use ninefold_logic::Candidate;
use ninefold_text::Badge;

use crate::{Direction, Mode, Moment};

/// What takes the digits in place of the mode, until it is put down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    /// A digit chooses the filter.
    Highlight,
    /// A digit, or a press on its place, draws on that candidate.
    Draw,
}

/// What Draw does to a candidate.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Brush {
    /// Colours it.
    Colour(Badge),
    /// Makes it one end of a strong link.
    #[default]
    Strong,
    /// Makes it one end of a weak link.
    Weak,
    /// Rubs out its colour and its links.
    Rubber,
}

impl Brush {
    /// Every brush, in the order of the cycle.
    pub const ALL: [Self; 7] = [
        Self::Strong,
        Self::Weak,
        Self::Colour(Badge::GreenCircle),
        Self::Colour(Badge::PurpleSquare),
        Self::Colour(Badge::OrangeDiamond),
        Self::Colour(Badge::BlueShield),
        Self::Rubber,
    ];

    pub(crate) fn next(self) -> Self {
        let after = Self::ALL.into_iter().skip_while(|&it| it != self).nth(1);
        after.unwrap_or(Self::ALL[0])
    }
}

/// The chosen cells, and what a digit will do to them.
#[derive(Clone, Debug, Default)]
pub struct Pen {
    /// The chosen cells.
    pub selection: CellSet,
    /// The same in the order in which they were chosen, as a line runs.
    pub(crate) trail: Vec<Cell>,
    /// The one among them that was chosen last, from which the arrows move.
    pub cursor: Option<Cell>,
    /// What a digit writes.
    pub mode: Mode,
    /// The digit that was picked up from the keypad.
    pub held: Option<Digit>,
    /// Whether Erase was picked up in its place.
    pub holds_eraser: bool,
    /// The tool in use.
    pub tool: Option<Tool>,
    /// What Draw does.
    pub brush: Brush,
    /// The first end of the link that is being drawn.
    pub anchor: Option<Candidate>,
    pub(crate) notes_in_corners: bool,
    /// A typed 1 or 2 that a second figure may follow, when it was typed, and what it writes.
    pub(crate) leading_figure: Option<(Moment, Mode, Digit)>,
    /// Whether typing in the editor brought the cursor here.
    pub(crate) was_typed_to: bool,
}

impl Pen {
    pub(crate) fn select(&mut self, cell: Option<Cell>) {
        (self.selection, self.cursor) = (cell.into_iter().collect(), cell);
        self.trail = Vec::from_iter(cell);
        self.was_typed_to = false;
    }

    /// Moves on as the player types in the editor. Past the last cell none is chosen.
    pub(crate) fn type_to(&mut self, cell: Option<Cell>) {
        self.select(cell);
        self.was_typed_to = true;
    }

    /// Then one key too many changes nothing.
    pub(crate) fn has_typed_to_the_end(&self) -> bool {
        self.was_typed_to && self.cursor.is_none()
    }

    /// Where Enter leads in the editor. A row that was typed full has ended by itself.
    pub(crate) fn start_of_next_row(&self, size: Size) -> Option<Cell> {
        match size.row_and_column(self.cursor?) {
            (_, 0) if self.was_typed_to => self.cursor,
            (row, _) => size.cell(row + 1, 0),
        }
    }

    pub(crate) fn select_many(&mut self, cells: CellSet) {
        self.was_typed_to = false;
        self.trail.retain(|&cell| cells.contains(cell));
        self.trail.extend(cells - self.selection);
        self.selection = cells;
        self.cursor = self.cursor.filter(|&cursor| cells.contains(cursor)).or(cells.first());
    }

    pub(crate) fn add(&mut self, cell: Cell) {
        self.trail.extend((!self.selection.contains(cell)).then_some(cell));
        self.selection |= cell;
        self.cursor = Some(cell);
    }

    pub(crate) fn toggle(&mut self, cell: Cell) {
        if self.selection.contains(cell) {
            self.select_many(self.selection - cell)
        } else {
            self.add(cell)
        }
    }

    /// With no cell chosen, any direction leads to the first.
    pub(crate) fn neighbour(&self, size: Size, direction: Direction) -> Option<Cell> {
        let Some(cell) = self.cursor else { return size.cell(0, 0) };
        let (row, column) = size.row_and_column(cell);
        let back = size.side() - 1;
        let (down, right) = match direction {
            Direction::Up => (back, 0),
            Direction::Down => (1, 0),
            Direction::Left => (0, back),
            Direction::Right => (0, 1),
        };
        size.cell((row + down) % size.side(), (column + right) % size.side())
    }

    /// The kind of note that was chosen last, which a right-click makes.
    pub fn note_mode(&self) -> Mode {
        if self.notes_in_corners { Mode::Corner } else { Mode::Centre }
    }

    pub(crate) fn set_tool(&mut self, tool: Option<Tool>) {
        (self.tool, self.anchor) = (tool, None);
        if tool.is_some() {
            (self.held, self.holds_eraser) = (None, false);
        }
    }

    pub(crate) fn set_mode(&mut self, mode: Mode) {
        self.set_tool(None);
        self.mode = mode;
        self.notes_in_corners =
            mode == Mode::Corner || self.notes_in_corners && mode != Mode::Centre;
    }
}
