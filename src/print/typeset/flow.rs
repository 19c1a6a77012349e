//! Pours strips into regions, one after another. A region is the body of a page, or a column of one.

use super::strip::{Strip, height};

/// Rounding in sums of heights, in points.
pub const SLACK: f32 = 0.01;

pub struct Flow {
    /// There is always at least one region. The last is the one being filled.
    regions: Vec<Vec<Strip>>,
    /// The heights of the first few regions. All later ones are `room` high.
    first: Vec<f32>,
    pub room: f32,
    /// Strips that must stay with the next one, and so are not placed yet.
    waiting: Vec<Strip>,
    used: f32,
}

impl Flow {
    pub fn new(first: Vec<f32>, room: f32) -> Self {
        Self { regions: vec![Vec::new()], first, room, waiting: Vec::new(), used: 0.0 }
    }

    /// What the region that is being filled holds, or is about to.
    pub fn current(&self) -> impl Iterator<Item = &Strip> {
        self.regions.last().into_iter().flatten().chain(&self.waiting)
    }

    fn height_of_region(&self) -> f32 {
        self.first.get(self.regions.len() - 1).copied().unwrap_or(self.room)
    }

    /// How much of the region would be used with these strips in it.
    fn used_with(&self, strips: &[Strip]) -> f32 {
        let is_top = self.regions.last().is_none_or(Vec::is_empty);
        self.used + height(strips) + strips.first().filter(|_| !is_top).map_or(0.0, |first| first.lead)
    }

    /// The room for a strip with this lead.
    pub fn left(&self, lead: f32) -> f32 {
        self.height_of_region() - self.used_with(&self.waiting) - self.current().next().map_or(0.0, |_| lead)
    }

    pub fn push(&mut self, strip: Strip) {
        let is_last = !strip.keep;
        self.waiting.push(strip);
        if is_last {
            self.settle();
        }
    }

    pub fn extend(&mut self, strips: impl IntoIterator<Item = Strip>) {
        strips.into_iter().for_each(|strip| self.push(strip));
    }

    /// Goes on in the next region, with the strips that wait.
    pub fn turn(&mut self) {
        self.regions.push(Vec::new());
        self.used = 0.0;
    }

    /// Places the waiting strips together, or one by one if no region can hold them all.
    pub fn settle(&mut self) {
        let mut group = std::mem::take(&mut self.waiting);
        if self.overflows(&group) && height(&group) > self.room + SLACK {
            group.into_iter().for_each(|strip| self.place(&mut vec![strip]));
        } else {
            self.place(&mut group);
        }
    }

    fn overflows(&self, strips: &[Strip]) -> bool {
        self.used_with(strips) > self.height_of_region() + SLACK
    }

    fn place(&mut self, strips: &mut Vec<Strip>) {
        // What is too tall for an empty region stays there, for preflight to find.
        while !strips.is_empty() && self.overflows(strips) && (self.used > 0.0 || self.height_of_region() < self.room) {
            self.turn();
        }
        // A table that goes on at the top of a region repeats its head there.
        if self.used == 0.0
            && let Some(head) = strips.first().and_then(|first| first.head.clone())
        {
            strips.insert(0, Strip::clone(&head));
        }
        self.used = self.used_with(strips);
        self.regions.last_mut().expect("a flow has a region").append(strips);
    }

    /// The strips of each region. The first regions may be empty, if they were too short for the first strips.
    pub fn finish(mut self) -> Vec<Vec<Strip>> {
        self.settle();
        self.regions
    }
}

/// Fills regions with strips.
pub fn pour(strips: impl IntoIterator<Item = Strip>, first: Vec<f32>, room: f32) -> Vec<Vec<Strip>> {
    let mut flow = Flow::new(first, room);
    flow.extend(strips);
    flow.finish()
}
