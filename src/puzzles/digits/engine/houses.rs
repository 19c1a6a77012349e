//! A topology's houses as bit sets, and what follows from the way that they overlap.

use std::cell::{OnceCell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;
use std::sync::Arc;

use super::bits::{Digits, HouseSet, ones};
use super::crossings::{self, Crossing};
use super::lanes::Lanes;
use super::overlaps::{self, HiddenHouse, Leftovers};
use super::spans::{self, HouseSpan};
use super::tiles::Tile;
use super::width::AtWidth;
use super::{BitSet, Narrow, Wide, Width};
use crate::puzzles::Vectors;
use crate::puzzles::digits::puzzle::{HouseType, Role, Square, Topology};

/// Topologies that a worker keeps compiled. More would serve a file of many kinds, and make each lookup longer.
const KEPT: usize = 16;

/// Topologies with their `Houses`, the latest first.
type Compiled<W> = VecDeque<(Arc<Topology>, Rc<Houses<W>>)>;

impl AtWidth for Compiled<Narrow> {
    type At<W: Width> = Compiled<W>;
}

thread_local! {
    static COMPILED: RefCell<(Compiled<Narrow>, Compiled<Wide>)> = RefCell::default();
}

#[derive(Debug)]
pub struct House<W: Width = Narrow> {
    pub house_type: &'static HouseType,
    pub mask: W::Cells,
    pub cells: Vec<u16>,
}

impl<W: Width> House<W> {
    /// Those of `cells` that it has, as a bit for each place in its list.
    pub fn positions(&self, cells: W::Cells) -> u16 {
        self.cells.iter().rev().fold(0, |positions, &cell| positions << 1 | u16::from(cells.has(cell.into())))
    }

    pub fn cells_at(&self, positions: u16) -> W::Cells {
        W::Cells::of(ones(positions).map(|at| self.cells[at].into()))
    }
}

/// The rows of one square from the top, then its columns from the left, by their places in `Houses::list`.
pub type Lines = [Vec<u8>; 2];

#[derive(Debug, Default)]
pub struct Houses<W: Width = Narrow> {
    pub top_digit: u8,
    /// In the topology's order, so rows come first, then columns.
    pub list: Vec<House<W>>,
    pub all: W::HouseSet,
    /// Empty where there are no houses, as is `peers`.
    pub of_cell: Vec<W::HouseSet>,
    /// For each cell, the others that cannot have its digit: those of its houses, and those that it must not touch.
    pub peers: Vec<W::Cells>,
    /// The pairs of cells that must differ because they touch.
    pub touching: Vec<[u16; 2]>,
    /// The cells around the squares, which take no digit.
    pub outside: Vec<u16>,
    pub squares: Vec<Lines>,
    /// The houses that the eye takes in at a glance.
    pub compact: W::HouseSet,
    /// Whether the lines and boxes of squares are all the houses.
    pub is_plain: bool,
    box_shape: Option<(usize, usize)>,
    pub(super) tiles: Vec<Tile<W>>,
    /// The houses of one tile, if there are tiles.
    pub(super) tile_houses: Option<Box<Houses>>,
    pub(super) lanes: Option<Lanes>,
    // Most solves never reach the techniques that read these, so each is worked out when it is first asked for.
    crossings: OnceCell<Vec<Crossing>>,
    spans: OnceCell<Vec<HouseSpan>>,
    large_spans: OnceCell<Vec<HouseSpan>>,
    hidden: OnceCell<Vec<HiddenHouse>>,
    leftovers: OnceCell<Vec<Leftovers>>,
}

impl<W: Width> Houses<W> {
    pub fn of(topology: &Arc<Topology>) -> Rc<Self> {
        COMPILED.with_borrow_mut(|(narrow, wide)| {
            let compiled = W::pick::<Compiled<Narrow>>(narrow, wide);
            if let Some((_, houses)) = compiled.iter().find(|(known, _)| Arc::ptr_eq(known, topology)) {
                return houses.clone();
            }
            let houses = Rc::new(Self::new(topology, Vectors::chosen()));
            compiled.truncate(KEPT - 1);
            compiled.push_front((topology.clone(), houses.clone()));
            houses
        })
    }

    pub(super) fn new(topology: &Topology, vectors: Option<Vectors>) -> Self {
        assert!(W::holds(topology), "every kind's grid fits the bit sets");
        let (top_digit, box_shape, tops) = (topology.top_digit(), topology.box_shape(), topology.tops());
        let cells = if topology.houses().is_empty() { 0 } else { tops.digits().len() };
        let mut houses = Self { top_digit, box_shape, of_cell: vec![W::HouseSet::NONE; cells], ..Self::default() };
        for (at, house) in topology.houses().iter().enumerate() {
            let (own, indexes) = (W::HouseSet::only(at), house.cells.iter().map(|&cell| tops.index(cell)));
            indexes.clone().for_each(|cell| houses.of_cell[cell] |= own);
            houses.all |= own;
            houses.compact |= if house.house_type.is_compact { own } else { W::HouseSet::NONE };
            let (mask, cells) = (W::Cells::of(indexes.clone()), indexes.map(|cell| cell as u16).collect());
            houses.list.push(House { house_type: house.house_type, mask, cells });
        }
        houses.peers = (0..cells).map(|cell| houses.cells_of(houses.of_cell[cell]) & !W::Cells::only(cell)).collect();
        for [a, b] in topology.touching().filter(|_| cells > 0).map(|pair| pair.map(|cell| tops.index(cell))) {
            houses.touching.push([a as u16, b as u16]);
            houses.peers[a] |= W::Cells::only(b);
            houses.peers[b] |= W::Cells::only(a);
        }
        houses.outside = (0..cells as u16).filter(|&cell| tops.digits()[usize::from(cell)] == 0).collect();
        houses.squares = topology.squares().iter().map(|&square| lines(topology, square)).collect();
        houses.is_plain = !houses.squares.is_empty() && !topology.has(Role::Region) && !topology.has(Role::Extra);
        if !W::IS_NARROW && houses.is_plain && box_shape == Some((3, 3)) {
            houses.tiles = houses.squares.iter().map(|lines| houses.tile(lines)).collect();
            houses.tile_houses = Some(Box::new(Houses::new(&Topology::boxed(9), vectors)));
        } else if let Some(vectors) = vectors.filter(|_| houses.outside.is_empty()) {
            let lists = Vec::from_iter(houses.list.iter().map(|house| &house.cells[..]));
            houses.lanes = Lanes::new(vectors, top_digit, &lists, &houses.of_cell, &houses.touching);
        }
        houses
    }

    fn tile(&self, [rows, columns]: &Lines) -> Tile<W> {
        let starts: [usize; 9] = std::array::from_fn(|row| self.list[usize::from(rows[row])].cells[0].into());
        let boxes = (0..9).map(|at| (self.of_cell[starts[at / 3 * 3] + at % 3 * 3] & self.compact).first());
        Tile::new(starts, rows.iter().chain(columns).map(|&line| line.into()).chain(boxes).collect())
    }

    /// The houses of `among` that may have one empty cell, and those that may have a digit with one place left. A
    /// search for singles can skip all the others.
    #[inline]
    pub fn promising(&self, among: W::HouseSet, candidates: &[Digits], placed: &[Digits]) -> [W::HouseSet; 2] {
        if let Some(lanes) = &self.lanes {
            return lanes.promising::<W::HouseSet>(candidates, placed).map(|set| among & set);
        }
        let Some(lanes) = self.tile_houses.as_ref().and_then(|tile| tile.lanes.as_ref()) else { return [among; 2] };
        let mut found = [W::HouseSet::NONE; 2];
        for tile in self.tiles.iter().filter(|tile| !(tile.house_set & among).is_empty()) {
            let own = lanes.promising(&tile.copy_from(candidates), &tile.copy_from(placed));
            found.iter_mut().zip(own).for_each(|(all, own)| *all |= among & tile.houses_at(own));
        }
        found
    }

    /// The houses that hold any of `cells`.
    #[inline]
    pub fn meeting(&self, cells: W::Cells) -> W::HouseSet {
        if W::IS_NARROW
            && let Some(lanes) = &self.lanes
        {
            let houses = lanes.meeting([cells.word(0), cells.word(1)]);
            return W::HouseSet::from_words(|_| houses.into());
        }
        let mut houses = W::HouseSet::NONE;
        cells.each(|cell| houses |= self.of_cell[cell]);
        houses
    }

    pub fn is_empty(&self) -> bool {
        self.list.is_empty()
    }

    /// How many rows a square has, and columns, and cells in a house.
    pub fn size(&self) -> usize {
        self.top_digit.into()
    }

    pub fn cells_of(&self, houses: W::HouseSet) -> W::Cells {
        houses.members().fold(W::Cells::NONE, |cells, house| cells | self.list[house].mask)
    }

    /// The houses that hold all of `cells`.
    pub fn around(&self, cells: W::Cells) -> W::HouseSet {
        cells.members().fold(self.all, |houses, cell| houses & self.of_cell[cell])
    }

    pub fn crossings(&self) -> &[Crossing] {
        self.crossings.get_or_init(|| crossings::find::<W>(&self.masks(), self.compact))
    }

    fn masks(&self) -> Vec<W::Cells> {
        self.list.iter().map(|house| house.mask).collect()
    }
}

fn lines(topology: &Topology, square: Square) -> Lines {
    [Role::Row, Role::Column].map(|role| {
        let own = (0..).zip(topology.houses()).filter(|(_, house)| house.role() == role && square.holds(&house.cells));
        own.map(|(at, _)| at).collect()
    })
}

/// What is worked out for a grid of one square.
impl Houses {
    /// The single houses in the order of `list`, then the larger spans.
    pub fn spans(&self) -> &[HouseSpan] {
        self.spans.get_or_init(|| spans::find(&self.masks(), self.size(), self.box_shape))
    }

    pub fn large_spans(&self) -> &[HouseSpan] {
        self.large_spans.get_or_init(|| spans::find_large(&self.masks(), self.size(), self.box_shape))
    }

    pub fn hidden(&self) -> &[HiddenHouse] {
        let across = || self.compact & !self.that_are(Role::Box);
        self.hidden.get_or_init(|| overlaps::hidden_houses(&self.masks(), self.size(), across()))
    }

    pub fn leftovers(&self) -> &[Leftovers] {
        self.leftovers.get_or_init(|| overlaps::leftovers(&self.masks(), self.size(), self.that_are(Role::Region)))
    }

    fn that_are(&self, role: Role) -> HouseSet {
        self.list.iter().rev().fold(0, |set, house| set << 1 | HouseSet::from(house.house_type.role == role))
    }
}
