//! Bringing bytes from any lanes of some vectors to any lanes of others.

use fearless_simd::prelude::*;
use fearless_simd::{u8x16, u8x32};

/// The bytes in a vector, and in each of the blocks that bytes can be picked from.
pub const LANES: usize = 32;
pub const BLOCK: usize = 16;

/// A lane that picks this gets 0.
const NOTHING: u8 = 0x80;

/// Vectors in memory, where their blocks can be read: `ROOM` of them for each of the `PLANES` bytes of a lane.
#[repr(align(32))]
pub struct Store<const PLANES: usize, const ROOM: usize>([[[u8; LANES]; ROOM]; PLANES]);

impl<const PLANES: usize, const ROOM: usize> Store<PLANES, ROOM> {
    pub const EMPTY: Self = Self([[[0; _]; _]; _]);

    #[inline(always)]
    pub fn get<S: Simd>(&self, simd: S, at: usize) -> [u8x32<S>; PLANES] {
        let mut planes = [u8x32::splat(simd, 0); PLANES];
        for (vector, plane) in planes.iter_mut().zip(&self.0) {
            *vector = u8x32::load_array_ref(simd, &plane[at % ROOM]);
        }
        planes
    }

    #[inline(always)]
    pub fn set<S: Simd>(&mut self, at: usize, planes: [u8x32<S>; PLANES]) {
        for (vector, plane) in planes.iter().zip(&mut self.0) {
            vector.store_array(&mut plane[at % ROOM]);
        }
    }

    #[inline(always)]
    fn pick<S: Simd>(&self, simd: S, plane: usize, step: &Step) -> u8x32<S> {
        let blocks = self.0[plane].as_flattened().as_chunks::<BLOCK>().0;
        let block = u8x16::load_array_ref(simd, &blocks[usize::from(step.block) % (ROOM * LANES / BLOCK)]);
        u8x32::block_splat(block).swizzle_dyn_within_blocks(u8x32::load_array_ref(simd, &step.picks))
    }
}

/// Brings each lane of a vector one byte of a block, or nothing.
#[derive(Debug, Clone)]
struct Step {
    picks: [u8; LANES],
    block: u8,
}

/// For each vector that is to be made, the steps that bring its lanes all their bytes.
#[derive(Debug)]
pub struct Routes(Vec<Vec<Step>>);

/// The bits that have come to each lane, and those that have come more than once.
pub struct Tally<S: Simd, const PLANES: usize> {
    pub seen: [u8x32<S>; PLANES],
    pub repeated: [u8x32<S>; PLANES],
}

impl Routes {
    /// Each of `moves` is a lane to bring a byte to, and the lane that has it.
    pub fn new(vectors: usize, moves: impl Iterator<Item = (usize, usize)>) -> Self {
        let mut routes = Vec::from_iter((0..vectors).map(|_| Vec::<Step>::with_capacity(BLOCK)));
        moves.for_each(|(to, from)| {
            let (steps, lane, block) = (&mut routes[to / LANES], to % LANES, (from / BLOCK) as u8);
            let free = steps.iter().position(|step| step.block == block && step.picks[lane] == NOTHING);
            let at = free.unwrap_or_else(|| {
                steps.push(Step { picks: [NOTHING; LANES], block });
                steps.len() - 1
            });
            steps[at].picks[lane] = (from % BLOCK) as u8;
        });
        Self(routes)
    }

    /// What comes to the vector `at`. The compiler leaves out the work for any part that the caller does not read.
    #[inline(always)]
    pub fn bring<S: Simd, const PLANES: usize, const ROOM: usize>(
        &self,
        simd: S,
        at: usize,
        from: &Store<PLANES, ROOM>,
    ) -> Tally<S, PLANES> {
        let [mut seen, mut repeated] = [[u8x32::splat(simd, 0); PLANES]; 2];
        for step in &self.0[at] {
            for plane in 0..PLANES {
                let picked = from.pick(simd, plane, step);
                repeated[plane] |= seen[plane] & picked;
                seen[plane] |= picked;
            }
        }
        Tally { seen, repeated }
    }
}

impl<S: Simd, const PLANES: usize> Tally<S, PLANES> {
    #[inline(always)]
    pub fn once(&self) -> [u8x32<S>; PLANES] {
        let mut once = self.seen;
        for (once, &repeated) in once.iter_mut().zip(&self.repeated) {
            *once ^= repeated;
        }
        once
    }
}
