//! Which of a panel's columns each puzzle takes.

use crate::print::document::Seat;

/// Some columns of a row, and the puzzles that stand in them one under another, by their indexes.
struct Stack {
    span: usize,
    puzzles: Vec<usize>,
}

pub struct Row(Vec<Stack>);

impl Row {
    /// Fills rows in the recipe's order with puzzles of these spans. Narrow ones stack up at the side of a wide one.
    pub fn fill(spans: &[usize], columns: usize) -> Vec<Self> {
        let mut rows: Vec<Self> = Vec::new();
        for (index, &span) in spans.iter().enumerate() {
            let own = Stack { span, puzzles: vec![index] };
            let Some(row) = rows.last_mut() else {
                rows.push(Self(vec![own]));
                continue;
            };
            let most = row.widest() / span;
            if row.used() + span <= columns {
                row.0.push(own);
            } else if let Some(stack) = row.0.iter_mut().find(|it| it.span == span && it.puzzles.len() < most) {
                stack.puzzles.push(index);
            } else {
                rows.push(Self(vec![own]));
            }
        }
        rows
    }

    fn used(&self) -> usize {
        self.0.iter().map(|stack| stack.span).sum()
    }

    fn widest(&self) -> usize {
        self.0.iter().map(|stack| stack.span).max().unwrap_or(1)
    }

    /// How many of its narrowest puzzles could stand one under another.
    fn tiers(&self) -> usize {
        self.widest() / self.0.iter().map(|stack| stack.span).min().unwrap_or(1)
    }

    /// Whether no puzzle stands under another.
    pub fn is_flat(&self) -> bool {
        self.0.iter().all(|stack| stack.puzzles.len() == 1)
    }

    /// How deep its grids of this span may be, as a multiple of the depth of a grid in a single column.
    pub fn depth_for(&self, span: usize) -> Option<f32> {
        let tallest = self.0.iter().filter(|stack| stack.span == span).map(|stack| stack.puzzles.len()).max()?;
        Some(self.widest() as f32 / tallest as f32)
    }

    /// Each puzzle's index and place.
    pub fn seats(&self) -> Vec<(usize, Seat)> {
        let (mut seats, mut column) = (Vec::new(), 0);
        for &Stack { span, ref puzzles } in &self.0 {
            let tiers = self.tiers() / (self.widest() / span);
            let seat = |at: usize| Seat { at: [column, at * tiers], span: [span, tiers] };
            seats.extend(puzzles.iter().enumerate().map(|(at, &index)| (index, seat(at))));
            column += span;
        }
        seats
    }

    /// The empty places in its lower right corner: for each tier, the widest that starts there.
    pub fn holes(&self, columns: usize) -> Vec<Seat> {
        let seats = self.seats();
        let holes = (0..self.tiers()).filter_map(|tier| {
            let reaching = seats.iter().filter(|(_, seat)| seat.bottom() > tier);
            let first = reaching.map(|(_, seat)| seat.at[0] + seat.span[0]).max()?;
            (first < columns).then(|| Seat { at: [first, tier], span: [columns - first, self.tiers() - tier] })
        });
        holes.collect()
    }
}
