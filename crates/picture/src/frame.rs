//! A square seen in perspective.

/// Across and down.
pub(crate) type Point = [f32; 2];

/// Those of a board, each as shares of its picture's width and height.
pub type Corners = [Point; 4];

/// The homography that takes the unit square to four corners.
#[derive(Clone, Copy)]
pub(crate) struct Frame([[f32; 3]; 3]);

impl Frame {
    /// The corners run clockwise from the top left, round a convex shape.
    pub(crate) fn new([a, b, c, d]: [Point; 4]) -> Self {
        let excess = [0, 1].map(|it| a[it] - b[it] + c[it] - d[it]);
        let (right, bottom) = (difference(b, c), difference(d, c));
        let [g, h] =
            [cross(excess, bottom), cross(right, excess)].map(|it| it / cross(right, bottom));
        let row = |it: usize| [b[it] - a[it] + g * b[it], d[it] - a[it] + h * d[it], a[it]];
        Self([row(0), row(1), [g, h, 1.0]])
    }

    /// From corners in any order, if they make a convex shape.
    pub(crate) fn round(mut corners: [Point; 4]) -> Option<Self> {
        let middle = [0, 1].map(|axis| corners.iter().map(|it| it[axis] / 4.0).sum());
        let angle = |&corner: &Point| {
            let [across, down] = difference(corner, middle);
            down.atan2(across)
        };
        corners.sort_by(|one, other| angle(one).total_cmp(&angle(other)));
        let side = |at: usize| difference(corners[(at + 1) % 4], corners[at % 4]);
        (0..4).all(|at| cross(side(at), side(at + 1)) > 0.0).then(|| Self::new(corners))
    }

    pub(crate) fn at(&self, [u, v]: Point) -> Point {
        let [x, y, depth] = self.0.map(|[across, down, rest]| across * u + down * v + rest);
        [x / depth, y / depth]
    }

    pub(crate) fn corners(&self) -> [Point; 4] {
        corners_of([0.0; 2], [1.0; 2]).map(|corner| self.at(corner))
    }

    /// The mean length of its sides.
    pub(crate) fn side(&self) -> f32 {
        let corners = self.corners();
        (0..4).map(|it| distance(corners[it], corners[(it + 1) % 4]) / 4.0).sum()
    }

    /// Whether they are far from having the same middle.
    pub(crate) fn is_apart_from(&self, other: &Self) -> bool {
        distance(self.at([0.5; 2]), other.at([0.5; 2])) > (self.side() + other.side()) / 3.0
    }

    /// Whether each corner is within this share of a side of the other's.
    pub(crate) fn is_near(&self, other: &Self, share: f32) -> bool {
        let reach = share * self.side();
        self.corners()
            .into_iter()
            .zip(other.corners())
            .all(|(own, theirs)| distance(own, theirs) < reach)
    }
}

/// Those of an upright rectangle, clockwise from the top left.
pub(crate) fn corners_of([left, top]: Point, [right, bottom]: Point) -> [Point; 4] {
    [[left, top], [right, top], [right, bottom], [left, bottom]]
}

pub(crate) fn difference(one: Point, other: Point) -> Point {
    [one[0] - other[0], one[1] - other[1]]
}

pub(crate) fn distance(one: Point, other: Point) -> f32 {
    let [across, down] = difference(one, other);
    across.hypot(down)
}

/// It is positive if the second turns clockwise from the first.
pub(crate) fn cross(one: Point, other: Point) -> f32 {
    one[0] * other[1] - one[1] * other[0]
}
