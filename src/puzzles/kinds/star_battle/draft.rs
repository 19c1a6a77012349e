//! Regions round a fixed set of stars, whose borders are moved a cell at a time.

use super::blocks::Shapes;
use super::logic::Sky;
use super::puzzle::StarBattle;
use crate::puzzles::marks::{Draft, Logic, Marks, random_solution};
use crate::puzzles::{Band, Puzzle, Rng};

/// The least and the most mean outline of a region, each as tenths of a cell side for each row of the grid, and tenths
/// besides. That makes 15 to 19 sides in a 10×10, where setters' regions have about 17.
const OUTLINE: [[usize; 2]; 2] = [[11, 40], [14, 50]];
/// The most cells in a region, in tenths of the mean.
const LARGEST_REGION: usize = 24;

#[derive(Clone)]
pub struct Borders<const W: usize> {
    sky: Sky<W>,
    stars: Marks<W>,
    /// A region of one cell gives its star away, which only the lowest band wants.
    smallest: usize,
}

/// Those of `cells` that can be reached from `start` without leaving them.
fn reach<const W: usize>(shapes: &Shapes<W>, start: usize, cells: Marks<W>) -> Marks<W> {
    let grow = |&reached: &Marks<W>| Some(shapes.grown(reached) & cells).filter(|&more| more != reached);
    std::iter::successors(Some(Marks::only(start)), grow).last().unwrap_or(Marks::NONE)
}

impl<const W: usize> Borders<W> {
    /// Random stars in a grid that has no regions, and random regions round them. `None` if this try has bad luck.
    pub fn new(bare: &Sky<W>, band: Band, rng: &mut Rng) -> Option<Self> {
        let (shapes, stars) = (&*bare.shapes, random_solution(bare.model(), rng)?);
        let (mut patches, mut free) = (Vec::from_iter(stars.iter().map(Marks::only)), bare.model().marks - stars);
        let appetites = Vec::from_iter(patches.iter().map(|_| 1 << rng.below(4)));
        while !free.is_empty() {
            let patch = &mut patches[rng.weighted(&appetites)?];
            if let Some(cell) = (shapes.grown(*patch) & free).pick(rng).map(Marks::only) {
                (*patch, free) = (*patch | cell, free - cell);
            }
        }
        // Each patch has one star. Joining first those with the fewest neighbours seldom leaves one stranded.
        rng.shuffle(&mut patches);
        let mut regions = Vec::new();
        while !patches.is_empty() {
            let mut region = Marks::NONE;
            for _ in 0..bare.stars {
                let borders = |cells: Marks<W>, patch: Marks<W>| shapes.grown(cells).meets(patch);
                let neighbours = |&at: &usize| patches.iter().filter(|&&other| borders(patches[at], other)).count();
                let near = (0..patches.len()).filter(|&at| region.is_empty() || borders(region, patches[at]));
                region |= patches.remove(near.min_by_key(neighbours)?);
            }
            regions.push(region);
        }
        Some(Self { sky: bare.clone().with_regions(regions), stars, smallest: if band == Band::Kids { 1 } else { 2 } })
    }

    fn region_of(&self, cell: usize) -> usize {
        self.sky.regions().iter().position(|region| region.marks.has(cell)).expect("the regions cover the grid")
    }
}

impl<const W: usize> Draft<W> for Borders<W> {
    type Logic = Sky<W>;

    const PATIENCE: usize = 1000;

    fn logic(&self) -> &Sky<W> {
        &self.sky
    }

    fn blemishes(&self) -> usize {
        let (shapes, size) = (&*self.sky.shapes, self.sky.shapes.size);
        let (mut outline, mut misfit) = (0, 0);
        for cells in self.sky.regions().iter().map(|region| region.marks) {
            let (area, inner) = (cells.len(), cells - shapes.strip(1, 0, 0));
            outline += 4 * area - 2 * ((cells & inner >> 1).len() + (cells & cells >> size).len());
            misfit += area.saturating_sub(LARGEST_REGION * size / 10) + 4 * self.smallest.saturating_sub(area);
        }
        let [least, most] = OUTLINE.map(|[each, besides]| (each * size + besides) * size / 10);
        misfit + outline.saturating_sub(most) + least.saturating_sub(outline)
    }

    /// Gives a cell to a neighbouring region, with any others that this cuts off from their own stars.
    fn vary(&mut self, open: Marks<W>, rng: &mut Rng) -> bool {
        let (shapes, all) = (&*self.sky.shapes, self.sky.model().marks);
        let among = if open.is_empty() || rng.percent(20) { all } else { open };
        let Some(cell) = (among - self.stars).pick(rng) else { return false };
        let (from, moved) = (self.region_of(cell), Marks::only(cell));
        let old = self.sky.regions()[from].marks;
        let Some(to) = (shapes.grown(moved) - old).pick(rng).map(|beside| self.region_of(beside)) else { return false };
        let Some(kept) = (old & self.stars).first().map(|star| reach(shapes, star, old - moved)) else { return false };
        self.sky.set_region(to, self.sky.regions()[to].marks | (old - kept));
        self.sky.set_region(from, kept);
        !(old - kept).meets(self.stars)
    }

    fn puzzle(&self) -> Puzzle {
        let names = Vec::from_iter(self.sky.model().marks.iter().map(|cell| self.region_of(cell)));
        StarBattle::new(self.sky.shapes.size, self.sky.stars, &names).expect("the regions stay whole").into()
    }
}
