//! Searches for the size at which something just fits, or can just be read.

/// Searches by halving for the value nearest to `bad` for which `holds` is true. It must be true for `good`.
pub fn utmost(mut good: f32, mut bad: f32, steps: usize, holds: impl Fn(f32) -> bool) -> f32 {
    if holds(bad) {
        return bad;
    }
    for _ in 0..steps {
        let middle = good.midpoint(bad);
        *(if holds(middle) { &mut good } else { &mut bad }) = middle;
    }
    good
}

/// The number of steps in which `utmost` finds a length on a page to a thousandth of a point.
pub const FINE: usize = 20;

/// The first of so many widths that `suits`. They start at `usual` and grow by a quarter of it each time. If none
/// suits, it is `usual`.
pub fn widened(usual: f32, tries: u8, suits: impl Fn(f32) -> bool) -> f32 {
    (0..tries).map(|step| usual * (1.0 + 0.25 * f32::from(step))).find(|&width| suits(width)).unwrap_or(usual)
}
