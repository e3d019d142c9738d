//! A sparse matrix of circular lists, from which a column can be taken out and put back.

/// The head of the list of columns. Nodes `1..=columns` head one column each.
const ROOT: usize = 0;

#[derive(Clone, Copy)]
struct MatrixNode {
    left: u16,
    right: u16,
    up: u16,
    down: u16,
    column: u16,
    row: u16,
}

/// Rows are labelled with an `R`. Columns and nodes are both named by node number.
pub(super) struct Matrix<R> {
    nodes: Vec<MatrixNode>,
    heights: Vec<u16>,
    labels: Vec<R>,
}

impl<R: Copy> Matrix<R> {
    pub(super) fn with_columns(columns: usize) -> Self {
        let heads = columns as u16 + 1;
        let head = |at: u16| MatrixNode {
            left: (at + heads - 1) % heads,
            right: (at + 1) % heads,
            up: at,
            down: at,
            column: at,
            row: 0,
        };
        Self {
            nodes: (0..heads).map(head).collect(),
            heights: vec![0; columns + 1],
            labels: Vec::new(),
        }
    }

    /// Adds a row that meets these columns, counted from 0.
    pub(super) fn add_row(&mut self, label: R, columns: impl Iterator<Item = usize>) {
        let row = self.labels.len() as u16;
        self.labels.push(label);
        let first = self.nodes.len();
        for head in columns.map(|column| column + 1) {
            let at = self.nodes.len() as u16;
            let (up, column) = (self.nodes[head].up, head as u16);
            self.nodes.push(MatrixNode {
                left: at - 1,
                right: at + 1,
                up,
                down: column,
                column,
                row,
            });
            self.nodes[usize::from(up)].down = at;
            self.nodes[head].up = at;
            self.heights[head] += 1;
        }
        let last = self.nodes.len() - 1;
        self.nodes[first].left = last as u16;
        self.nodes[last].right = first as u16;
    }

    /// An uncovered column with the fewest rows, or the first that leaves no choice.
    pub(super) fn shortest_column(&self) -> Option<usize> {
        let (mut shortest, mut least) = (None, u16::MAX);
        let mut column = self.right_of(ROOT);
        while column != ROOT && least > 1 {
            if self.heights[column] < least {
                (shortest, least) = (Some(column), self.heights[column]);
            }
            column = self.right_of(column);
        }
        shortest
    }

    pub(super) fn height(&self, column: usize) -> u16 {
        self.heights[column]
    }

    pub(super) fn row_of(&self, node: usize) -> R {
        self.labels[usize::from(self.nodes[node].row)]
    }

    /// Takes out a column and every row that meets it.
    pub(super) fn cover(&mut self, column: usize) {
        let MatrixNode { left, right, .. } = self.nodes[column];
        self.nodes[usize::from(left)].right = right;
        self.nodes[usize::from(right)].left = left;
        self.walk(column, Self::below, |matrix, row| {
            matrix.walk(row, Self::right_of, |matrix, node| {
                let MatrixNode { up, down, column, .. } = matrix.nodes[node];
                matrix.nodes[usize::from(up)].down = down;
                matrix.nodes[usize::from(down)].up = up;
                matrix.heights[usize::from(column)] -= 1;
            });
        });
    }

    /// Undoes [`cover`](Self::cover) in reverse. A node taken out still knows its neighbours.
    pub(super) fn uncover(&mut self, column: usize) {
        self.walk(column, Self::above, |matrix, row| {
            matrix.walk(row, Self::left_of, |matrix, node| {
                let MatrixNode { up, down, column, .. } = matrix.nodes[node];
                matrix.nodes[usize::from(up)].down = node as u16;
                matrix.nodes[usize::from(down)].up = node as u16;
                matrix.heights[usize::from(column)] += 1;
            });
        });
        let MatrixNode { left, right, .. } = self.nodes[column];
        self.nodes[usize::from(left)].right = column as u16;
        self.nodes[usize::from(right)].left = column as u16;
    }

    pub(super) fn cover_rest_of_row(&mut self, node: usize) {
        self.walk(node, Self::right_of, |matrix, other| matrix.cover(matrix.column_of(other)));
    }

    pub(super) fn uncover_rest_of_row(&mut self, node: usize) {
        self.walk(node, Self::left_of, |matrix, other| matrix.uncover(matrix.column_of(other)));
    }

    /// Visits the other nodes of a circular list.
    fn walk(
        &mut self,
        start: usize,
        step: impl Fn(&Self, usize) -> usize,
        visit: impl Fn(&mut Self, usize),
    ) {
        let mut node = step(self, start);
        while node != start {
            visit(self, node);
            node = step(self, node);
        }
    }

    pub(super) fn below(&self, node: usize) -> usize {
        self.nodes[node].down.into()
    }

    fn above(&self, node: usize) -> usize {
        self.nodes[node].up.into()
    }

    fn left_of(&self, node: usize) -> usize {
        self.nodes[node].left.into()
    }

    fn right_of(&self, node: usize) -> usize {
        self.nodes[node].right.into()
    }

    fn column_of(&self, node: usize) -> usize {
        self.nodes[node].column.into()
    }
}
