//! Which kinds a title, a link or a field speaks of, including those that bookgen does not make.

use std::sync::LazyLock;

use arrayvec::ArrayVec;
use regex_lite::Regex;
use rustc_hash::FxHashMap;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::{address, stated};
use crate::common::{Problem, fold};
use crate::puzzles::{About, Kind};

/// Puzzles and variants that bookgen does not make. Without their further rules, their grids may look like a Sudoku's.
const UNMADE: &str = "anti-knight anti-king anti-queen anti-diagonal anti-chess anti-springer anti-cavalier \
    anti-caballo knight's-move king's-move non-consecutive thermo kropki renban little-killer german-whispers \
    odd-even even-odd greater-than disjoint-groups center-dot centre-dot x-sums region-sum killer-x argyle girandola \
    sukaku sujiken sudoku-xv skyscrapers skyscraper-sudoku wolkenkratzer gratte-ciel rascacielos hitori str8ts \
    hidato numbrix nurikabe fillomino shikaku kakurasu masyu akari \
    nonogram ripple-effect renzoku latin-square offset-sudoku outside-sudoku frame-sudoku clone-sudoku \
    pair-impair par-impar gerade-ungerade";
const UNMADE_EVERYDAY_WORDS: &str = "arrow pfeil fleche flecha thermometer termo sandwich consecutive xv whisper \
    palindrome asterisk disjoint toroidal miracle knight chess quadruple comparison vergleich \
    entropic fortress parity towers thermometre termometro consecutif consecutivo non-consecutif no-consecutivo";

/// Words that say nothing of the rules. A 0 stands for any number.
const FILLERS: &str = "0 0x0 no0 nr s a the puzzle grid kind type variant rule with mit avec con none null false \
    daily normal standard regular plain kids easy medium hard expert level htm html php aspx";
const PLAIN: [&str; 5] = ["sudoku", "classic", "klassisch", "classique", "clasico"];
const CONJUNCTIONS: [&str; 7] = ["and", "or", "und", "oder", "et", "ou", "y"];

/// What only looks like a name: a symmetry, a technique, and a link's switch that is off.
static DECOYS: LazyLock<Regex> = LazyLock::new(|| {
    let (diagonal, symmetry) = (r"(anti-?)?diagonal\w*", r"s[iy]m+[eé]tr[\wí]*");
    Regex::new(&format!(r"(?i){diagonal}\W*{symmetry}|{symmetry}\W*{diagonal}|x[- ]?wing|[a-z]+=(0|false|no)(&|$)"))
        .expect("the pattern is sound")
});

/// The most words in one name.
const LONGEST_NAME: usize = 3;

/// What one word, or a few together, may mean.
#[derive(Clone, Copy, PartialEq)]
enum Sense {
    /// A kind, or else the name of something that bookgen does not make.
    Name(Result<Kind, &'static str>),
    /// Such a name that is an everyday word too. It is sure only where the words around it allow no other sense.
    Everyday(Result<Kind, &'static str>),
    /// The word Sudoku. It is part of most variants' names, so it does not rule them out.
    Sudoku,
    /// A lone X, which may be a numeral, an initial or a times sign.
    X,
    Filler,
    Conjunction,
    Other,
}

static SENSES: LazyLock<FxHashMap<String, Sense>> = LazyLock::new(|| {
    let each = |names: fn(&About) -> &'static [&'static str]| {
        Kind::ALL.into_iter().flat_map(move |kind| names(kind.about()).iter().map(move |&name| (name, kind)))
    };
    let names = Kind::spellings().chain(each(|about| about.other_names));
    // A later entry replaces an earlier one.
    let senses = (names.map(|(name, kind)| (name, Sense::Name(Ok(kind)))))
        .chain(each(|about| about.everyday_names).map(|(name, kind)| (name, Sense::Everyday(Ok(kind)))))
        .chain(UNMADE.split(' ').map(|name| (name, Sense::Name(Err(name)))))
        .chain(UNMADE_EVERYDAY_WORDS.split(' ').map(|name| (name, Sense::Everyday(Err(name)))))
        .chain(FILLERS.split(' ').map(|word| (word, Sense::Filler)))
        .chain(CONJUNCTIONS.map(|word| (word, Sense::Conjunction)))
        .chain(PLAIN.map(|word| (word, Sense::Sudoku)))
        .chain([("x", Sense::X)]);
    senses.map(|(name, sense)| (words(name).concat(), sense)).collect()
});

/// In lower case and without accents, and with 0 for each number. `SudokuX` and `Chaossudoku` are two words each.
fn words(phrase: &str) -> Vec<String> {
    let plain = String::from_iter(phrase.nfkd().filter(|&c| !is_combining_mark(c)).flat_map(char::to_lowercase));
    let spaced = Vec::from_iter(plain.replace("sudoku", " sudoku ").chars());
    let pieces = spaced.chunk_by(|a, b| (a.is_alphabetic(), a.is_numeric()) == (b.is_alphabetic(), b.is_numeric()));
    let word = |piece: &[char]| if piece[0].is_numeric() { "0".into() } else { String::from_iter(piece) };
    pieces.filter(|piece| piece[0].is_alphanumeric()).map(word).collect()
}

/// What the words mean, without the fillers. Of two names that start at one word, the longer is taken.
fn senses(words: &[String]) -> Vec<Sense> {
    let (mut senses, mut rest) = (Vec::new(), words);
    while !rest.is_empty() {
        let known = (1..=rest.len().min(LONGEST_NAME)).rev().find_map(|count| {
            let name = rest[..count].concat();
            Some((count, *SENSES.get(&name).or_else(|| SENSES.get(name.strip_suffix('s')?))?))
        });
        let (count, sense) = known.unwrap_or((1, Sense::Other));
        if sense != Sense::Filler {
            senses.push(sense);
        }
        rest = &rest[count..];
    }
    senses
}

/// The senses of a phrase's words. Each that may be a name becomes one, paired with whether that is beyond doubt.
fn mentions(phrase: &str) -> Vec<(Sense, bool)> {
    let words = words(phrase);
    let senses = senses(&words);
    let is_bare = !senses.contains(&Sense::Other);
    let is_product = phrase.contains(" x ") && phrase.contains(char::is_numeric);
    let mention = |(at, &sense): (usize, &Sense)| {
        let around = &senses[at.saturating_sub(1)..senses.len().min(at + 2)];
        match sense {
            Sense::Name(name) => (sense, name != Ok(Kind::SudokuX) || !is_product),
            Sense::Everyday(name) => (Sense::Name(name), is_bare || around.contains(&Sense::Sudoku)),
            // Several Xs are the blanks of a grid.
            Sense::X if phrase.matches(['x', 'X']).count() == 1 => {
                let follows_name = matches!(around[0], Sense::Name(_) | Sense::Everyday(_));
                (Sense::Name(Ok(Kind::SudokuX)), follows_name && is_bare && !is_product)
            }
            // `Sudoku 2` may number the puzzles under a variant's title.
            Sense::Sudoku if is_bare && words.last().is_some_and(|last| last != "0") => {
                (Sense::Name(Ok(Kind::Sudoku)), false)
            }
            _ => (sense, false),
        }
    };
    senses.iter().enumerate().map(mention).collect()
}

/// What a text says of the kind of a puzzle.
#[derive(Debug, Clone, Default)]
pub struct Naming {
    pub kinds: ArrayVec<Kind, { Kind::COUNT }>,
    /// Whether it names one kind beyond doubt. If not, the kinds are only worth trying. Plain Sudoku is never sure,
    /// since a variant's text may well say that normal Sudoku rules apply.
    pub is_sure: bool,
    /// Rules that it names and bookgen does not have.
    unmade: Option<String>,
    /// The rules that it states for a Star Battle and for a Binary.
    pub stars: Option<usize>,
    pub has_distinct_lines: Option<bool>,
}

impl Naming {
    /// Reads free text, such as a title or a line with several fields.
    pub fn of(text: &str) -> Self {
        let text = &*address::without_codes(text);
        match text.split_once([':', '=']) {
            _ if !text.contains(char::is_alphabetic) => Self::default(),
            Some((key, value)) if fold(key) == "variant" => Self::declared(value),
            _ => Self::read(text, false),
        }
    }

    /// Reads a field whose only job is to name the kind, so that a name which is not known is an unmade kind.
    pub fn declared(text: &str) -> Self {
        let mut naming = Self::read(text, true);
        if naming.kinds.is_empty() && senses(&words(text)).contains(&Sense::Other) {
            naming.unmade.get_or_insert_with(|| text.trim().chars().take(40).collect());
        }
        naming
    }

    fn read(text: &str, is_declared: bool) -> Self {
        let (mut sure, mut doubtful) = (Self::default(), Self::default());
        // Every line of a file of puzzles comes here, and few have the signs that a decoy needs.
        let may_mislead = text.contains(['m', 'M', 'w', 'W', '=']);
        let text = if may_mislead { DECOYS.replace_all(text, " ") } else { text.into() };
        let text = &text.replace("Sudoku ×", "Sudoku X").replace("/Odd", "-Odd").replace("/Even", "-Even");
        for item in text.split([',', ';', '\t', '&']) {
            // Two kinds with no comma or conjunction between them are the rules of one puzzle.
            let mut last = None;
            for (sense, is_sure) in item.split(['|', ':', '(', ')', '/', '?', '=', '#']).flat_map(mentions) {
                match (sense, is_sure || is_declared) {
                    (Sense::Conjunction, _) => last = None,
                    (Sense::Name(Ok(kind @ Kind::Sudoku)), _) | (Sense::Name(Ok(kind)), false) => doubtful.add([kind]),
                    (Sense::Name(Err(name)), true) => sure.unmade = Some(name.into()),
                    (Sense::Name(Ok(kind)), true) => {
                        sure.add([kind]);
                        let other = last.replace(kind).filter(|&other| other != kind);
                        sure.unmade = other.map(|other| format!("{other} with {kind}")).or(sure.unmade);
                    }
                    _ => {}
                }
            }
        }
        // "Sudoku and Killer" is a list too.
        let is_listed = |pair: &[Sense]| pair.contains(&Sense::Sudoku) && pair.contains(&Sense::Conjunction);
        sure.is_sure = sure.kinds.len() == 1 && !senses(&words(text)).windows(2).any(is_listed);
        let lower_case = text.to_lowercase();
        (sure.stars, sure.has_distinct_lines) = (stated::stars(&lower_case), stated::has_distinct_lines(&lower_case));
        sure.then(doubtful)
    }

    fn add(&mut self, kinds: impl IntoIterator<Item = Kind>) {
        for kind in kinds {
            if !self.kinds.contains(&kind) {
                self.kinds.push(kind);
            }
        }
    }

    /// The kind that it names beyond doubt.
    pub fn sure(&self) -> Option<Kind> {
        self.kinds.first().copied().filter(|_| self.is_sure)
    }

    /// What two texts say together. Where they disagree, the one that is nearer to the puzzle decides.
    pub fn then(mut self, mut nearer: Self) -> Self {
        let unmade = self.unmade.take().or(nearer.unmade.take());
        let (stars, has_distinct_lines) =
            (nearer.stars.or(self.stars), nearer.has_distinct_lines.or(self.has_distinct_lines));
        if nearer.is_sure {
            self = nearer;
        } else if !self.is_sure {
            self.add(nearer.kinds);
        }
        Self { unmade, stars, has_distinct_lines, ..self }
    }

    /// The naming after a new title that follows a puzzle. The kinds of the old title are still worth trying, since the
    /// new one may only number the puzzles.
    pub fn then_title(self, title: Self) -> Self {
        match title.kinds[..] {
            [Kind::Sudoku] => title,
            // What the old title stated ends where a new one names the kind again.
            _ if title.is_sure => Self { unmade: self.unmade, ..Self::default() }.then(title),
            _ => Self { is_sure: false, ..self }.then(title),
        }
    }

    /// Refuses rules that bookgen does not have.
    pub fn check_made(&self) -> Result<(), Problem> {
        let Some(name) = &self.unmade else { return Ok(()) };
        Err(Problem::new(format!("this puzzle is named as `{name}`, which bookgen does not make")).hint(Self::REMEDY))
    }

    /// Also refuses a puzzle whose own clues show another kind.
    pub fn check(&self, shown: Kind) -> Result<(), Problem> {
        self.check_made()?;
        let Some(named) = self.sure().filter(|&named| named != shown) else { return Ok(()) };
        Err(Problem::new(format!("this puzzle is named as a {named}, but is written as a {shown}")).hint(Self::REMEDY))
    }

    pub const REMEDY: &str = "if that is not its kind, take the name out of its title, comment, link or field";
}
