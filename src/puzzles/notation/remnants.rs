//! Recognises what is left of a damaged puzzle, so that it is refused and never passes for a title or a remark.

use jiff::civil::Date;

use super::piece::Flaw;
use super::size_line::extent;
use super::split::words;

/// Whether a line may be a puzzle or a row of one, although no notation has taken it.
pub fn is_damaged(line: &str) -> bool {
    words(line).any(is_remnant) || is_mostly_figures(line) || has_small_digits(line) || is_row(line)
}

/// Whether a word starts with a date.
pub fn is_dated(word: &str) -> bool {
    word.get(..10).is_some_and(|start| start.parse::<Date>().is_ok() && start.contains('-'))
}

pub fn is_hash(word: &str) -> bool {
    word.len() <= 64
        && word.chars().all(|c| c.is_ascii_hexdigit() || c == '-')
        && word.matches(char::is_alphabetic).count() >= 4
}

/// For a long number that a spreadsheet wrote as `4.30209E+78`, its first digits and how many it had in all. A number
/// as short as an ISBN does not count.
pub fn lost_digits(word: &str) -> Option<(&str, usize)> {
    let (start, exponent) = word.split_once("E+").or_else(|| word.split_once("e+"))?;
    let length = exponent.parse::<u16>().ok().filter(|&exponent| exponent > 12 && start.parse::<f64>().is_ok())?;
    Some((start, usize::from(length) + 1))
}

pub fn spreadsheet_damage(number: &str) -> Flaw<'_> {
    Flaw::new(number, "a spreadsheet has turned this puzzle into a number, and its digits are lost")
        .hint("enter it again in a column that is formatted as text, or write . for its blanks")
}

/// Whether a word looks like what is left of a puzzle, or like one in another notation.
fn is_remnant(word: &str) -> bool {
    let has_digit = word.contains(|c: char| c.is_ascii_digit());
    let is_long_code = word.is_ascii() && word.len() > 40 && (has_digit || !is_prose(word));
    is_long_code || is_cut_line(word) || has_odd_blanks(word) || is_keen_clues(word) || is_game_id(word)
}

/// Whether a text holds most of a 4×4's cells, with 0 for its blanks. Other long numbers nearly always have a digit
/// above 4.
fn has_small_digits(text: &str) -> bool {
    let is_small = |piece: &&str| !piece.contains(['5', '6', '7', '8', '9']);
    let is_timestamp = |piece: &str| piece.starts_with("20") && piece[..8].parse::<Date>().is_ok();
    let is_most = |piece: &str| piece.len() >= 11 && !is_timestamp(piece) && piece.trim_start_matches('0').len() > 6;
    // A stray mark may have cut the cells in two.
    let is_all = |halves: &[&str]| halves.iter().all(is_small) && matches!(halves[0].len() + halves[1].len(), 15 | 16);
    let pieces = Vec::from_iter(text.split(|c: char| !c.is_ascii_digit()));
    pieces.iter().any(|piece| is_most(piece) && is_small(piece)) || pieces.windows(2).any(is_all)
}

/// Whether a word is the first cells of a Sudoku, and not a range such as `1..10` or a word that trails off.
pub fn is_cut_line(word: &str) -> bool {
    let is_range = word.split_once("..").is_some_and(|(from, to)| {
        [from, to.strip_prefix('.').unwrap_or(to)].iter().all(|end| end.parse::<u32>().is_ok())
    });
    let is_cell = |c: char| c.is_ascii_digit() || c == '.';
    let has_blanks = word.contains("..") && !is_range && word.trim_end_matches('.').contains('.');
    word.chars().all(is_cell) && word.contains(|c: char| c != '.') && has_blanks
}

/// Whether most of a text is letters that could make words.
pub fn is_prose(text: &str) -> bool {
    let is_word = |piece: &&str| {
        let is_cased = !piece[1..].contains(char::is_uppercase) || !piece.contains(char::is_lowercase);
        is_cased && piece.contains(['a', 'e', 'i', 'o', 'u', 'A', 'E', 'I', 'O', 'U'])
    };
    let pieces = text.split(|c: char| !c.is_ascii_alphabetic()).filter(|piece| (3..=24).contains(&piece.len()));
    pieces.filter(is_word).map(str::len).sum::<usize>() * 2 >= text.len()
}

/// Whether a line is a row of cells with a typing error, or a spreadsheet's row of cage names with a remark beside it.
fn is_row(line: &str) -> bool {
    let letters =
        line.split([',', ';', '\t']).filter(|field| field.parse().is_ok_and(|c: char| c.is_ascii_alphabetic()));
    let cells = words(line).filter(|word| word.len() == 1).count();
    // A row's blanks may be written as spaces, or as one word that is repeated.
    let is_spaced = line.len() == 4 && line.matches(' ').count() == 1 && line.chars().all(|c| " 1234".contains(c));
    let others = Vec::from_iter(words(line).skip(1).filter(|word| !word.starts_with(|c: char| c.is_ascii_digit())));
    let is_worded = cells > 0 && others.len() > 2 && others.iter().all(|word| *word == others[0]);
    is_spaced || is_worded || letters.count() > 2 || cells > 5 && cells * 4 > words(line).count() * 3
}

/// Whether a line has a Futoshiki's sign between two cells' names, as in `B1<C1` or `r1c2 > r1c3`.
pub fn has_sign(line: &str) -> bool {
    let is_cell = |word: &str| word.len() <= 6 && word.contains(|c: char| c.is_ascii_digit());
    line.match_indices(['<', '>']).any(|(at, _)| {
        let [before, after] = [line[..at].split_whitespace().next_back(), line[at + 1..].split_whitespace().next()];
        let named = after.and_then(|after| after.split(|c: char| !c.is_alphanumeric() && c != '(').next());
        before.is_some_and(|before| before.trim_end_matches([')', ']']).ends_with(|c: char| c.is_ascii_digit()))
            && named.is_some_and(is_cell)
    })
}

/// Whether a line is mostly cells, as when a name stands before 81 digits with spaces between them.
fn is_mostly_figures(line: &str) -> bool {
    let text = String::from_iter(words(line).filter(|word| !is_dated(word) && !is_hash(word)));
    let (figures, all) = (text.matches(|c: char| c.is_ascii_digit() || c == '.').count(), text.chars().count());
    let cells =
        text.as_bytes().windows(4).filter(|cell| matches!(cell, [b'r', b'1'..=b'9', b'c', b'1'..=b'9'])).count();
    let has_sixteen = words(line).filter(|word| word.len() <= 2).count() >= 16;
    (figures >= 30 || has_sixteen) && figures * 2 > all || cells > 1 && cells * 12 > all
}

/// Whether a word is Sudoku cells with `x`, `?`, `_` or a repeated `o` for a blank, and not a size such as `10x12`.
pub fn has_odd_blanks(word: &str) -> bool {
    let is_blank = |c| matches!(c, 'x' | 'X' | '?' | '_') || matches!(c, 'o' | 'O') && word.matches(c).count() > 1;
    let digits = word.chars().filter(char::is_ascii_digit).count();
    let blanks = word.matches(is_blank).count();
    word.len() >= 4 && digits + blanks == word.len() && digits > 0 && blanks > 0 && extent(word).is_none()
}

/// Whether a word is the clues that end a game ID, as in `s1m3a7`.
fn is_keen_clues(word: &str) -> bool {
    let mut targets = word.split(['a', 's', 'm', 'd']);
    targets.next() == Some("") && targets.clone().count() >= 3 && targets.all(|target| target.parse::<u64>().is_ok())
}

/// Whether a word is a game ID that has lost its end or its colon. Its letters and digits alternate often.
fn is_game_id(word: &str) -> bool {
    let is_digit = |byte: &u8| byte.is_ascii_digit();
    let turns = word.as_bytes().windows(2).filter(|pair| is_digit(&pair[0]) != is_digit(&pair[1])).count();
    let has_small_letters = word.contains(|c: char| c.is_ascii_lowercase() || c == '_');
    let is_cut = word.split_once(':').is_some_and(|(params, rest)| {
        params.starts_with(|c: char| c.is_ascii_digit()) && (rest.contains(['_', ':']) || params.ends_with(['k', 'j']))
    });
    has_small_letters && !is_dated(word) && !is_prose(word) && !is_hash(word) && (turns >= 7 || is_cut && turns > 0)
}

/// Whether a line has the cells of a Futoshiki's game ID, as in `4:0,0R,3,0UL,`.
pub fn has_unequal_cells(line: &str) -> bool {
    let is_signed = |cell: &&str| {
        cell.ends_with(char::is_alphabetic) && cell.trim_end_matches(['U', 'R', 'D', 'L']).parse::<u8>().is_ok()
    };
    let cells = line.split_once(':').map_or(line, |(_, cells)| cells).split([',', ';', '\t']);
    cells.clone().count() >= 4 && cells.filter(is_signed).count() > 1
}
