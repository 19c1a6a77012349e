//! Distinct digits with a known sum: a Kakuro run, a Killer cage, or the innies of a house.
//!
//! Each rule narrows the candidates of the sum's cells in place, and leaves an empty cell on a contradiction.

use arrayvec::ArrayVec;

use super::DigitSets;
use super::bits::{
    ALL_DIGITS, Digits, Tally, count, digit, digits_between, digits_up_to, highest, is_settled, lowest, ones, settled,
    total, unsettled, values,
};

/// A subset of a sum's combinations, a bit each. No length and sum has more than twelve.
pub type Combinations = u16;

/// The combinations of one length and sum, indexed so that no rule loops over them. Each table is split in two to
/// stay in the cache: digits 1–5 and 6–9, combinations 0–5 and 6–11.
#[derive(Debug)]
pub struct DistinctSum {
    sum: i32,
    all: Combinations,
    sets: [Digits; 12],
    meeting: ([Combinations; 32], [Combinations; 16]),
    /// The union of some combinations in the low half, and the digits that one of them lacks in the high half.
    spans: [[u32; 64]; 2],
}

/// The sums with digits up to 4, 6 and 9, by length and sum.
static RUNS: [[[DistinctSum; 21]; 10]; 3] = [runs_up_to(4), runs_up_to(6), runs_up_to(9)];

/// Sums start at the least for their length, and a length has at most 21 of them. Length 0 stands for any impossible
/// sum.
const fn runs_up_to(top: u8) -> [[DistinctSum; 21]; 10] {
    const EMPTY: DistinctSum =
        DistinctSum { sum: 0, all: 0, sets: [0; 12], meeting: ([0; 32], [0; 16]), spans: [[0; 64]; 2] };
    let mut runs = [const { [EMPTY; 21] }; 10];
    let mut set = 1;
    while set <= digits_up_to(top) {
        runs[count(set)][total(set) as usize - least_sum(count(set))].add(set);
        set += 1;
    }
    runs
}

const fn least_sum(len: usize) -> usize {
    len * (len + 1) / 2
}

/// What a rule needs to know about a sum's cells.
struct Survey {
    placed: Digits,
    open: Tally,
    open_cells: usize,
    /// What the open cells must add up to.
    rest: i32,
}

impl DistinctSum {
    /// A top digit with no table of its own uses the table for 9. No cell can take the extra combinations in it.
    pub fn of(len: usize, sum: u64, top_digit: u8) -> &'static Self {
        let runs = match top_digit {
            4 => &RUNS[0],
            6 => &RUNS[1],
            _ => &RUNS[2],
        };
        let run = || runs.get(len)?.get(usize::try_from(sum).ok()?.checked_sub(least_sum(len))?);
        run().unwrap_or(&runs[0][0])
    }

    pub fn combinations(&self) -> usize {
        self.all.count_ones() as usize
    }

    /// The digits in any combination.
    pub fn digits(&self) -> Digits {
        self.span(self.all).0
    }

    const fn add(&mut self, set: Digits) {
        let number = self.all.count_ones() as usize;
        (self.sum, self.sets[number]) = (total(set), set);
        self.all |= 1 << number;
        let mut index = 0;
        while index < 64 {
            if index < 32 && set & index as Digits != 0 {
                self.meeting.0[index] |= 1 << number;
            }
            if index < 16 && set >> 5 & index as Digits != 0 {
                self.meeting.1[index] |= 1 << number;
            }
            if index >> (number % 6) & 1 != 0 {
                self.spans[number / 6][index] |= set as u32 | ((!set & ALL_DIGITS) as u32) << 16;
            }
            index += 1;
        }
    }

    /// The combinations that hold at least one of `digits`.
    #[inline(always)]
    fn meeting(&self, digits: Digits) -> Combinations {
        self.meeting.0[usize::from(digits & 31)] | self.meeting.1[usize::from(digits >> 5 & 15)]
    }

    /// The digits in any of these combinations, and those in all of them.
    #[inline(always)]
    pub fn span(&self, live: Combinations) -> (Digits, Digits) {
        let span = self.spans[0][usize::from(live & 63)] | self.spans[1][usize::from(live >> 6 & 63)];
        (span as Digits, span as Digits & !(span >> 16) as Digits)
    }

    pub fn sets(&self, live: Combinations) -> impl Iterator<Item = Digits> {
        ones(live).map(|number| self.sets[number])
    }

    /// The combinations that every cell can contribute to, and whose digits all have a cell.
    #[inline(always)]
    pub fn live(&self, cells: &[Digits]) -> Combinations {
        let (live, seen) = cells.iter().fold((self.all, 0), |(live, seen), &c| (live & self.meeting(c), seen | c));
        live & !self.meeting(!seen)
    }

    /// The combinations that hold the digits placed so far.
    #[inline(always)]
    pub fn completing(&self, cells: &[Digits]) -> Combinations {
        cells.iter().fold(self.all, |live, &cell| live & if is_settled(cell) { self.meeting(cell) } else { !0 })
    }

    /// Strikes placed digits from the open cells.
    #[inline(always)]
    fn survey(&self, cells: &mut [Digits]) -> Survey {
        loop {
            let mut placed = Tally::default();
            cells.iter().for_each(|&cell| placed.add(settled(cell)));
            let (mut open, mut newly_settled) = (Tally::default(), false);
            for cell in cells.iter_mut() {
                let was_open = !is_settled(*cell);
                *cell &= if was_open { !placed.seen } else { !placed.repeated };
                newly_settled |= was_open & is_settled(*cell);
                open.add(unsettled(*cell));
            }
            if !newly_settled {
                let open_cells = cells.len() - count(placed.seen);
                return Survey { placed: placed.seen, open, open_cells, rest: self.sum - total(placed.seen) };
            }
        }
    }

    /// A cell holds what is left after the others take their least, or their most.
    pub fn narrow_by_bounds(&self, cells: &mut [Digits]) {
        let survey = self.survey(cells);
        self.bound(cells, &survey);
    }

    #[inline(always)]
    fn bound(&self, cells: &mut [Digits], survey: &Survey) {
        // The others need distinct digits, so they take at least the smallest unused ones and at most the largest.
        let unused = usize::from(!survey.placed & ALL_DIGITS);
        let (fewest, most) = EXTREMES[unused][survey.open_cells.saturating_sub(1).min(8)];
        let range = |cell: Digits| (i32::from(lowest(cell)), i32::from(highest(cell)));
        let (low, high) = cells.iter().map(|&cell| range(cell)).fold((0, 0), |sum, r| (sum.0 + r.0, sum.1 + r.1));
        let distinct = digits_between(survey.rest - i32::from(most), survey.rest - i32::from(fewest));
        for cell in cells {
            let (own_low, own_high) = range(*cell);
            let allowed = digits_between(self.sum - (high - own_high), self.sum - (low - own_low));
            *cell &= allowed & if is_settled(*cell) { !0 } else { distinct };
        }
    }

    /// Where one combination alone holds the placed digits, the open cells take the rest of it.
    pub fn narrow_by_sole_combination(&self, cells: &mut [Digits]) -> Combinations {
        let survey = self.survey(cells);
        self.keep_sole(cells, &survey)
    }

    #[inline(always)]
    fn keep_sole(&self, cells: &mut [Digits], survey: &Survey) -> Combinations {
        let live = self.completing(cells);
        if is_settled(live) {
            self.keep(live, cells, survey);
        }
        live
    }

    /// The two rules above, in one pass.
    #[inline(always)]
    pub fn narrow_simply(&self, cells: &mut [Digits]) {
        let survey = self.survey(cells);
        self.keep_sole(cells, &survey);
        self.bound(cells, &survey);
    }

    /// Keeps the digits of the combinations that the candidates allow. Two open cells must also pair up.
    pub fn narrow_by_combinations(&self, cells: &mut [Digits]) -> Combinations {
        let survey = self.survey(cells);
        self.keep_live(cells, &survey)
    }

    #[inline(always)]
    fn keep_live(&self, cells: &mut [Digits], survey: &Survey) -> Combinations {
        let live = self.live(cells);
        if survey.open_cells == 2 {
            let both = cells.iter().fold(0, |both, &cell| both ^ unsettled(cell));
            for cell in cells.iter_mut() {
                *cell &= if is_settled(*cell) { !0 } else { partners(both ^ *cell, survey.rest) };
            }
        }
        self.keep(live, cells, survey);
        live
    }

    /// All three rules above, in one pass.
    #[inline(always)]
    pub fn narrow_by_sifting(&self, cells: &mut [Digits]) {
        if let [a, b] = cells {
            (*a, *b) = pair_up(*a, *b, self.sum);
            return;
        }
        let survey = self.survey(cells);
        self.keep_live(cells, &survey);
        if survey.open_cells > 2 {
            self.bound(cells, &survey);
        }
    }

    /// Keeps the digits of `live`, and places any that all of them need and one cell alone can take.
    #[inline(always)]
    fn keep(&self, live: Combinations, cells: &mut [Digits], survey: &Survey) {
        let (possible, needed) = self.span(live);
        let lone = needed & survey.open.once();
        for cell in cells {
            *cell &= if *cell & lone != 0 { settled(*cell & lone) } else { possible };
        }
    }

    /// Keeps exactly the candidates that are part of some whole filling.
    pub fn narrow_by_matching(&self, cells: &mut [Digits]) -> Combinations {
        let survey = self.survey(cells);
        if survey.open_cells <= 2 {
            return self.keep_live(cells, &survey);
        }
        let live = self.live(cells);
        let mut open: ArrayVec<Digits, 9> = cells.iter().copied().filter(|&cell| !is_settled(cell)).collect();
        // `open_cells` also counts the cells that a contradiction has emptied.
        if open.is_empty() {
            return live;
        }
        if open.len() <= 4 {
            let mut fitting = [0; 4];
            try_digits(&open, &mut fitting, self.span(live).0, survey.rest);
            open.iter_mut().zip(fitting).for_each(|(cell, fits)| *cell = fits);
        } else {
            DigitSets::only(survey.placed).fit_between(&mut open, &self.sets(live).collect());
        }
        cells.iter_mut().filter(|cell| !is_settled(**cell)).zip(open).for_each(|(cell, fitted)| *cell = fitted);
        live
    }
}

/// Adds to `fitting` the candidates that make `sum` from distinct `unused` digits. There are three or four cells.
/// For a few cells this beats `DigitSets`, because the last two cost one step.
#[inline(always)]
fn try_digits(cells: &[Digits], fitting: &mut [Digits; 4], unused: Digits, sum: i32) {
    let mut finish = |at: usize, unused: Digits, sum: i32| {
        let mut fits = 0;
        for value in values(cells[at] & unused) {
            let unused = unused & !digit(value);
            let (a, b) = pair_up(cells[at + 1] & unused, cells[at + 2] & unused, sum - i32::from(value));
            fits |= if a != 0 { digit(value) } else { 0 };
            fitting[at + 1] |= a;
            fitting[at + 2] |= b;
        }
        fitting[at] |= fits;
        fits != 0
    };
    if cells.len() == 3 {
        finish(0, unused, sum);
    } else {
        let fits = values(cells[0] & unused).filter(|&value| finish(1, unused & !digit(value), sum - i32::from(value)));
        fitting[0] = fits.fold(0, |fits, value| fits | digit(value));
    }
}

/// The candidates of two cells that make `sum` with a different digit in the other.
#[inline(always)]
fn pair_up(a: Digits, b: Digits, sum: i32) -> (Digits, Digits) {
    let half = if sum % 2 == 0 { digits_between(sum / 2, sum / 2) } else { 0 };
    let a = a & partners(b, sum) & !half;
    (a, partners(a, sum))
}

/// The digits that make `sum` with one of `digits`.
fn partners(digits: Digits, sum: i32) -> Digits {
    // Reversed, digit d sits on bit 16 - d. Only ARM reverses bits in one instruction, hence the table.
    static REVERSED: [Digits; 512] = {
        let (mut table, mut set) = ([0; 512], 0);
        while set < 512 {
            table[set] = (set as Digits).reverse_bits();
            set += 1;
        }
        table
    };
    (u64::from(REVERSED[usize::from(digits & ALL_DIGITS)]) << 16 >> (33 - sum.clamp(1, 19))) as Digits & ALL_DIGITS
}

/// For a set of digits and a count, the totals of that many of its smallest and of its largest.
static EXTREMES: [[(u8, u8); 9]; 512] = {
    let mut table = [[(0, 0); 9]; 512];
    let mut set: Digits = 1;
    while set <= ALL_DIGITS {
        let mut taken = 1;
        while taken < 9 {
            let small = table[(set & (set - 1)) as usize][taken - 1].0 + lowest(set);
            let large = table[(set ^ 1 << (highest(set) - 1)) as usize][taken - 1].1 + highest(set);
            table[set as usize][taken] = (small, large);
            taken += 1;
        }
        set += 1;
    }
    table
};
