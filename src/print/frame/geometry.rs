//! Rectangles and paths.

pub type Point = [f32; 2];

/// A cubic curve follows a quarter circle of radius 1 if its control points lie this far along the tangents.
pub const REACH: f32 = 0.552_284_8;

#[derive(Debug, Clone, Copy, PartialEq, Default)]
pub struct Rect {
    pub left: f32,
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
}

impl Rect {
    pub fn new(left: f32, top: f32, width: f32, height: f32) -> Self {
        Self { left, top, right: left + width, bottom: top + height }
    }

    pub fn square([x, y]: Point, side: f32) -> Self {
        Self::new(x - side / 2.0, y - side / 2.0, side, side)
    }

    pub fn width(self) -> f32 {
        self.right - self.left
    }

    pub fn height(self) -> f32 {
        self.bottom - self.top
    }

    pub fn center_x(self) -> f32 {
        (self.left + self.right) / 2.0
    }

    pub fn inset(self, by: f32) -> Self {
        Self::new(self.left + by, self.top + by, self.width() - 2.0 * by, self.height() - 2.0 * by)
    }

    pub fn moved(self, x: f32, y: f32) -> Self {
        Self::new(self.left + x, self.top + y, self.width(), self.height())
    }

    pub fn holds(self, other: Self) -> bool {
        self.union(other) == self
    }

    pub fn meets(self, other: Self) -> bool {
        self.left < other.right && other.left < self.right && self.top < other.bottom && other.top < self.bottom
    }

    pub fn union(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    /// The part that the two share. They must meet.
    pub fn overlap(self, other: Self) -> Self {
        Self {
            left: self.left.max(other.left),
            top: self.top.max(other.top),
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        }
    }

    /// The smallest rectangle that holds all of `points`.
    pub fn around(points: impl IntoIterator<Item = Point>) -> Option<Self> {
        points.into_iter().map(|[x, y]| Self::new(x, y, 0.0, 0.0)).reduce(Self::union)
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum PathCommand {
    Move(Point),
    Line(Point),
    /// A cubic Bézier curve: two control points, then the end.
    Curve([Point; 3]),
    Close,
}

impl PathCommand {
    pub fn points(&self) -> &[Point] {
        match self {
            Self::Move(point) | Self::Line(point) => std::slice::from_ref(point),
            Self::Curve(points) => points,
            Self::Close => &[],
        }
    }
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Path {
    pub steps: Vec<PathCommand>,
}

impl Path {
    pub fn line(&mut self, from: Point, to: Point) {
        self.polyline([from, to]);
    }

    pub fn polyline(&mut self, points: impl IntoIterator<Item = Point>) {
        let mut points = points.into_iter();
        self.steps.extend(points.next().map(PathCommand::Move));
        self.steps.extend(points.map(PathCommand::Line));
    }

    pub fn polygon(&mut self, corners: impl IntoIterator<Item = Point>) {
        self.polyline(corners);
        self.steps.push(PathCommand::Close);
    }

    pub fn rect(&mut self, Rect { left, top, right, bottom }: Rect) {
        self.polygon([[left, top], [right, top], [right, bottom], [left, bottom]]);
    }

    pub fn rounded(&mut self, rect: Rect, radius: f32) {
        let Rect { left, top, right, bottom } = rect.inset(radius);
        let corners = [([right, bottom], [1.0, 0.0]), ([left, bottom], [0.0, 1.0])];
        let corners = corners.into_iter().chain([([left, top], [-1.0, 0.0]), ([right, top], [0.0, -1.0])]);
        for (at, ([x, y], [cos, sin])) in corners.enumerate() {
            let turn = |[a, b]: Point| [x + radius * (a * cos - b * sin), y + radius * (a * sin + b * cos)];
            let start = turn([1.0, 0.0]);
            self.steps.push(if at == 0 { PathCommand::Move(start) } else { PathCommand::Line(start) });
            self.steps.push(PathCommand::Curve([[1.0, REACH], [REACH, 1.0], [0.0, 1.0]].map(turn)));
        }
        self.steps.push(PathCommand::Close);
    }

    pub fn circle(&mut self, [x, y]: Point, radius: f32) {
        self.steps.push(PathCommand::Move([x + radius, y]));
        for [cos, sin] in [[1.0, 0.0], [0.0, 1.0], [-1.0, 0.0], [0.0, -1.0]] {
            let turn = |[a, b]: Point| [x + radius * (a * cos - b * sin), y + radius * (a * sin + b * cos)];
            self.steps.push(PathCommand::Curve([[1.0, REACH], [REACH, 1.0], [0.0, 1.0]].map(turn)));
        }
        self.steps.push(PathCommand::Close);
    }

    /// The outline of all that is within `radius` of the line between two different points.
    pub fn capsule(&mut self, [from, to]: [Point; 2], radius: f32) {
        let [x, y] = [to[0] - from[0], to[1] - from[1]];
        let [cos, sin] = [x, y].map(|part| radius * part / (x * x + y * y).sqrt());
        for (at, ([x, y], outwards)) in [(from, -1.0), (to, 1.0)].into_iter().enumerate() {
            let turn = |[a, b]: Point| [x + outwards * (a * cos - b * sin), y + outwards * (a * sin + b * cos)];
            let start = turn([0.0, -1.0]);
            self.steps.push(if at == 0 { PathCommand::Move(start) } else { PathCommand::Line(start) });
            self.steps.push(PathCommand::Curve([[REACH, -1.0], [1.0, -REACH], [1.0, 0.0]].map(turn)));
            self.steps.push(PathCommand::Curve([[1.0, REACH], [REACH, 1.0], [0.0, 1.0]].map(turn)));
        }
        self.steps.push(PathCommand::Close);
    }

    /// The path's separate figures, each of which begins with a move.
    pub fn parts(&self) -> impl Iterator<Item = &[PathCommand]> {
        self.steps.chunk_by(|_, next| !matches!(next, PathCommand::Move(_)))
    }

    pub fn bounds(&self) -> Option<Rect> {
        Rect::around(self.steps.iter().flat_map(PathCommand::points).copied())
    }

    pub fn map_points(&mut self, map: impl Fn(Point) -> Point) {
        for step in &mut self.steps {
            match step {
                PathCommand::Move(point) | PathCommand::Line(point) => *point = map(*point),
                PathCommand::Curve(points) => *points = points.map(&map),
                PathCommand::Close => {}
            }
        }
    }
}

impl From<Rect> for Path {
    fn from(rect: Rect) -> Self {
        let mut path = Self::default();
        path.rect(rect);
        path
    }
}
