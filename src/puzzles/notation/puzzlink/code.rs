//! What the genres' codes share: numbers, letters that skip blank places, and the order of the borders.

use crate::common::Problem;

pub type Result<T> = std::result::Result<T, Problem>;

/// The marks that start a number over 15, each with its least number, what is added to its hexadecimal digits, and how
/// many digits it has.
const LONG_NUMBERS: [(char, u64, u64, usize); 6] = [
    ('-', 16, 0, 2),
    ('+', 256, 0, 3),
    ('=', 4096, 4096, 3),
    ('%', 8192, 8192, 3),
    ('*', 12240, 12240, 4),
    ('$', 77776, 77776, 5),
];

/// What may stand between an address and the rest of its sentence.
const PUNCTUATION: [char; 8] = ['/', '.', ')', ']', '>', '!', ':', '='];

/// The part of a code that is yet to be read.
pub struct Code<'a>(pub &'a str);

impl Code<'_> {
    pub fn symbol(&mut self) -> Result<char> {
        let symbol = self.0.chars().next().filter(|c| !"/)]>".contains(*c));
        let symbol = symbol.ok_or_else(|| Problem::new("this address is cut short").hint("copy all of it again"))?;
        self.0 = &self.0[symbol.len_utf8()..];
        Ok(symbol)
    }

    /// The number that starts with `first`.
    pub fn number(&mut self, first: char) -> Result<u64> {
        let figure = |c: char| c.to_digit(16).filter(|_| !c.is_uppercase()).map(u64::from).ok_or_else(|| stray(c));
        // Later versions of pzprjs write `@` for `%`, and read both.
        match LONG_NUMBERS.iter().find(|long| long.0 == first || (long.0, first) == ('%', '@')) {
            Some(&(_, _, added, digits)) => {
                Ok(added + (0..digits).try_fold(0, |high, _| Result::Ok(high * 16 + figure(self.symbol()?)?))?)
            }
            None if first == '.' => Err(unknown_clue()),
            None => figure(first),
        }
    }

    /// Reads `count` places. The letters from `first_skip` on stand for one blank, two, and so on. `clue` reads what
    /// any other symbol starts, and gives it with the number of blanks that it implies after it.
    pub fn places<T>(
        &mut self,
        count: usize,
        first_skip: char,
        mut clue: impl FnMut(&mut Self, char) -> Result<(T, usize)>,
    ) -> Result<Vec<Option<T>>> {
        let mut places = Vec::new();
        while places.len() < count {
            let symbol = self.symbol()?;
            if (first_skip..='z').contains(&symbol) {
                places.extend((first_skip..=symbol).map(|_| None));
            } else {
                let (clue, blanks) = clue(self, symbol)?;
                places.push(Some(clue));
                places.resize_with(count.min(places.len() + blanks), || None);
            }
        }
        if places.len() == count { Ok(places) } else { Err(too_long()) }
    }

    pub fn numbers(&mut self, count: usize) -> Result<Vec<Option<u64>>> {
        self.places(count, 'g', |code, first| Ok((code.number(first)?, 0)))
    }

    pub fn end(self) -> Result<()> {
        if self.0.trim_matches(PUNCTUATION).is_empty() { Ok(()) } else { Err(too_long()) }
    }
}

fn too_long() -> Problem {
    Problem::new("this address has more in it than its grid has room for")
}

pub fn stray(symbol: char) -> Problem {
    Problem::new(format!("`{}` has no meaning at its place in this address", symbol.escape_debug()))
}

pub fn unknown_clue() -> Problem {
    Problem::new("this puzzle has a `?` for a clue, which bookgen cannot hold")
}

/// `None` if it is too large.
pub fn spell_number(number: u64) -> Option<String> {
    match LONG_NUMBERS.iter().rfind(|long| long.1 <= number) {
        Some(&(mark, _, added, digits)) => {
            Some(format!("{mark}{:0digits$x}", number - added)).filter(|text| text.len() == digits + 1)
        }
        None => Some(format!("{number:x}")),
    }
}

/// Joins the clues, with a letter from `first_skip` on for each stretch of blanks.
pub fn spell_places(places: impl IntoIterator<Item = Option<String>>, first_skip: char) -> String {
    let (places, letters) = (Vec::from_iter(places), Vec::from_iter(first_skip..='z'));
    let stretches =
        places.chunk_by(|a, b| a.is_none() && b.is_none()).flat_map(|stretch| stretch.chunks(letters.len()));
    stretches.map(|stretch| stretch[0].clone().unwrap_or_else(|| letters[stretch.len() - 1].into())).collect()
}

/// The code of a grid that has 0 for each blank.
pub fn spell_digits(digits: &[u8]) -> String {
    spell_places(digits.iter().map(|&digit| spell_number(digit.into()).filter(|_| digit != 0)), 'g')
}

/// The neighbours in a square that are side by side, and those above each other, as indexes in reading order.
pub fn borders(size: usize) -> [Vec<(usize, usize)>; 2] {
    let beside = (0..size * size).filter(|cell| cell % size < size - 1).map(|cell| (cell, cell + 1));
    [beside.collect(), (0..size * (size - 1)).map(|cell| (cell, cell + size)).collect()]
}
