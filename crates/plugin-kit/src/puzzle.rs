/// The shape of a board, and the digits that each cell may hold.
///
/// Cells are numbered from 0, row by row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    box_rows: usize,
    box_columns: usize,
    candidates: Vec<u32>,
}

impl Puzzle {
    /// A puzzle for a test. [`candidates`](Self::candidates) explains the masks.
    ///
    /// # Panics
    ///
    /// Unless the side is from 1 to 25, each cell has a mask, and no mask has a digit too large.
    pub fn new(box_rows: usize, box_columns: usize, candidates: Vec<u32>) -> Self {
        let side = box_rows.saturating_mul(box_columns);
        assert!((1..=25).contains(&side), "the side must be from 1 to 25");
        assert!(candidates.len() == side * side, "each cell needs one mask");
        assert!(candidates.iter().all(|mask| mask >> side == 0), "a mask has a digit too large");
        Self { box_rows, box_columns, candidates }
    }

    /// The height of a box.
    pub fn box_rows(&self) -> usize {
        self.box_rows
    }

    /// The width of a box.
    pub fn box_columns(&self) -> usize {
        self.box_columns
    }

    /// The number of cells in a row, and the largest digit.
    pub fn side(&self) -> usize {
        self.box_rows * self.box_columns
    }

    /// One mask a cell, with bit 0 for the digit 1.
    ///
    /// A given has one bit, and has not been struck from its neighbours. A mask may be any set of
    /// digits, even the empty one.
    pub fn candidates(&self) -> &[u32] {
        &self.candidates
    }

    /// The row, the column and the box of a cell, as numbers below `3 * side`: all the rows come
    /// first, then the columns, then the boxes.
    pub fn houses_of(&self, cell: usize) -> [usize; 3] {
        let side = self.side();
        let (row, column) = (cell / side, cell % side);
        // A band has as many boxes as a box has rows.
        let first_box_of_band = row - row % self.box_rows;
        [row, side + column, 2 * side + first_box_of_band + column / self.box_columns]
    }
}
