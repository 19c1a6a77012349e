//! A topology's houses as bit sets, and what follows from the way that they overlap.

use std::cell::{OnceCell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;
use std::sync::Arc;

use super::bands::{self, HiddenHouse, Leftovers};
use super::bits::{Cells, HouseSet, MOST_CELLS, MOST_HOUSES, members, ones};
use super::crossings::{self, Crossing};
use super::spans::{self, HouseSpan};
use crate::puzzle::{HouseType, Role, Topology};

/// Topologies that a worker keeps compiled. More would serve a file of many kinds, and make each lookup longer.
const KEPT: usize = 16;

thread_local! {
    static COMPILED: RefCell<VecDeque<(Arc<Topology>, Rc<Houses>)>> = RefCell::default();
}

#[derive(Debug)]
pub struct House {
    pub house_type: &'static HouseType,
    /// From 0, among the houses of its type.
    pub number: u8,
    pub mask: Cells,
    pub cells: Vec<u8>,
}

#[derive(Debug, Default)]
pub struct Houses {
    pub top_digit: u8,
    /// In the topology's order, so rows come first, then columns.
    pub list: Vec<House>,
    /// Empty where there are no houses, as is `peers`.
    pub of_cell: Vec<HouseSet>,
    /// For each cell, the others that share a house with it.
    pub peers: Vec<Cells>,
    /// The houses that the eye takes in at a glance.
    pub compact: HouseSet,
    /// Where rows, columns and boxes are all the houses: the side, and a box's rows and columns or else 0 for both.
    pub plain_shape: Option<(usize, usize, usize)>,
    box_shape: Option<(usize, usize)>,
    // Most solves never reach the techniques that read these, so each is worked out when it is first asked for.
    crossings: OnceCell<Vec<Crossing>>,
    spans: OnceCell<Vec<HouseSpan>>,
    hidden: OnceCell<Vec<HiddenHouse>>,
    leftovers: OnceCell<Vec<Leftovers>>,
}

impl Houses {
    pub fn of(topology: &Arc<Topology>) -> Rc<Self> {
        COMPILED.with_borrow_mut(|compiled| {
            if let Some((_, houses)) = compiled.iter().find(|(known, _)| Arc::ptr_eq(known, topology)) {
                return houses.clone();
            }
            let houses = Rc::new(Self::new(topology));
            compiled.truncate(KEPT - 1);
            compiled.push_front((topology.clone(), houses.clone()));
            houses
        })
    }

    fn new(topology: &Topology) -> Self {
        let (top_digit, box_shape, tops) = (topology.top_digit(), topology.box_shape(), topology.tops());
        let cells = if topology.houses().is_empty() { 0 } else { tops.digits().len() };
        assert!(cells <= MOST_CELLS && topology.houses().len() <= MOST_HOUSES, "every kind's grid fits the bit sets");
        let mut houses = Self { top_digit, box_shape, of_cell: vec![0; cells], ..Self::default() };
        for (at, house) in topology.houses().iter().enumerate() {
            let cells: Vec<u8> = house.cells.iter().map(|&cell| tops.index(cell) as u8).collect();
            cells.iter().for_each(|&cell| houses.of_cell[usize::from(cell)] |= 1 << at);
            houses.compact |= HouseSet::from(house.house_type.is_compact) << at;
            let mask = cells.iter().fold(0, |mask, cell| mask | 1 << cell);
            houses.list.push(House { house_type: house.house_type, number: house.number, mask, cells });
        }
        houses.peers = (0..cells).map(|cell| houses.cells_of(houses.of_cell[cell]) & !(1 << cell)).collect();
        if cells > 0 && !topology.has(Role::Region) && !topology.has(Role::Extra) {
            let (tall, wide) = box_shape.unwrap_or((0, 0));
            houses.plain_shape = Some((topology.rows(), tall, wide));
        }
        houses
    }

    pub fn is_empty(&self) -> bool {
        self.list.is_empty()
    }

    /// How many rows there are, and columns, and cells in a house.
    pub fn size(&self) -> usize {
        self.top_digit.into()
    }

    pub fn all(&self) -> HouseSet {
        (1 << self.list.len()) - 1
    }

    pub fn cells_of(&self, houses: HouseSet) -> Cells {
        ones(houses).fold(0, |cells, house| cells | self.list[house].mask)
    }

    /// The houses that hold all of `cells`.
    pub fn around(&self, cells: Cells) -> HouseSet {
        members(cells).fold(self.all(), |houses, cell| houses & self.of_cell[cell])
    }

    pub fn crossings(&self) -> &[Crossing] {
        self.crossings.get_or_init(|| crossings::find(&self.masks(), self.compact))
    }

    /// The single houses in the order of `list`, then the larger spans.
    pub fn spans(&self) -> &[HouseSpan] {
        self.spans.get_or_init(|| spans::find(&self.masks(), self.size(), self.box_shape))
    }

    pub fn hidden(&self) -> &[HiddenHouse] {
        let across = || self.compact & !self.that_are(Role::Box);
        self.hidden.get_or_init(|| bands::hidden_houses(&self.masks(), self.size(), across()))
    }

    pub fn leftovers(&self) -> &[Leftovers] {
        self.leftovers.get_or_init(|| bands::leftovers(&self.masks(), self.size(), self.that_are(Role::Region)))
    }

    fn that_are(&self, role: Role) -> HouseSet {
        self.list.iter().rev().fold(0, |set, house| set << 1 | HouseSet::from(house.house_type.role == role))
    }

    fn masks(&self) -> Vec<Cells> {
        self.list.iter().map(|house| house.mask).collect()
    }
}
