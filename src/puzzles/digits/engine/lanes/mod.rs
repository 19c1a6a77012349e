//! Every house of a small grid at once, one in each lane of a 512-bit register.
//!
//! ```text
//! cells     0 1 2 … 80          three registers
//! members   [k][house]          picks each house's k-th cell out of them
//! homes     [register][k][cell] picks each cell's k-th house out of the houses' tallies
//! ```
//!
//! Only AVX-512 can pick 16-bit lanes by a table. Other processors have no `Lanes`, and `sweeps` gives
//! them the same results.

#[cfg(target_arch = "x86_64")]
mod avx512;

#[cfg(target_arch = "x86_64")]
pub use avx512::Lanes;

#[cfg(not(target_arch = "x86_64"))]
#[derive(Debug)]
pub enum Lanes {}

#[cfg(not(target_arch = "x86_64"))]
impl Lanes {
    pub fn new<'a>(_: usize, _: impl Iterator<Item = &'a [u16]>, _: &[[u16; 2]]) -> Option<Self> {
        None
    }

    pub fn settle(&self, _: &mut [super::bits::Digits]) -> Result<super::bits::Cells, usize> {
        match *self {}
    }

    pub fn strike(&self, _: &mut [super::bits::Digits], _: u64, _: super::bits::Digits) -> u64 {
        match *self {}
    }

    pub fn meeting(&self, _: [u64; 2]) -> u32 {
        match *self {}
    }

    pub fn promising(&self, _: &[super::bits::Digits], _: &[super::bits::Digits]) -> [u32; 2] {
        match *self {}
    }
}
