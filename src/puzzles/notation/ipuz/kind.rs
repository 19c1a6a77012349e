//! Works out which kind an ipuz puzzle is. Its `kind` need not say more than Sudoku, so its rules decide.

use crate::common::Problem;
use crate::puzzles::Kind;
use crate::puzzles::digits::puzzle::{Cell, Role};

pub const SUDOKU: &str = "http://ipuz.org/sudoku";

/// Each kind that it holds, with the name that follows `SUDOKU` and a slash.
pub const KINDS: [(Kind, &str); 7] = [
    (Kind::Sudoku, ""),
    (Kind::SudokuX, "diagonalsudoku"),
    (Kind::Windoku, "hypersudoku"),
    (Kind::Jigsaw, "jigsawsudoku"),
    (Kind::Killer, "killersudoku"),
    (Kind::Calcudoku, "calcudoku"),
    (Kind::Futoshiki, "latinsquare"),
];

/// What the fields say of the rules.
pub struct Evidence {
    /// The kinds that its `kind` names besides plain Sudoku.
    pub named: Vec<Kind>,
    pub size: usize,
    pub boxes: Option<bool>,
    pub has_cages: bool,
    /// Whether the cages are a Killer's, if their borders or operators tell.
    pub are_sums: Option<bool>,
    pub has_signs: bool,
    /// Each with its cells in reading order.
    pub zones: Vec<Vec<Cell>>,
}

/// The kinds that the list of names gives besides plain Sudoku.
pub fn named(names: &[String]) -> Result<Vec<Kind>, Problem> {
    let own =
        |name: &str| Some(name.replacen("https:", "http:", 1).strip_prefix(SUDOKU)?.split('#').next()?.to_owned());
    let variants = Vec::from_iter(names.iter().filter_map(|name| own(name)));
    if variants.is_empty() {
        let message = format!("this ipuz puzzle is no Sudoku: its kind is `{}`", names.join(", "));
        return Err(Problem::new(message).hint(format!("only {SUDOKU} and its variants are read")));
    }
    let kind = |variant: &str| match KINDS.iter().find(|(_, name)| *name == variant) {
        Some(&(kind, _)) => Ok(kind),
        None if variant == "wordoku" => Ok(Kind::Sudoku),
        None => Err(Problem::new(format!("the ipuz variant `{variant}` is not supported"))),
    };
    let kinds: Vec<Kind> = variants.iter().map(|variant| kind(variant.trim_matches('/'))).collect::<Result<_, _>>()?;
    Ok(kinds.into_iter().filter(|&kind| kind != Kind::Sudoku).collect())
}

impl Evidence {
    /// The kind, and a Jigsaw's regions.
    pub fn kind(mut self, expected: Option<Kind>) -> Result<(Kind, Vec<Vec<Cell>>), Problem> {
        let mut kinds = std::mem::take(&mut self.named);
        let is_jigsaw = kinds.contains(&Kind::Jigsaw);
        let lines = Kind::Calcudoku.houses(self.size, &[Role::Row, Role::Column]);
        let boxes = Kind::Sudoku.houses(self.size, &[Role::Box]);
        self.zones.sort();
        self.zones.dedup();
        // Some programs spell out the rows, the columns or the boxes.
        for known in [lines, boxes.clone()].iter().filter(|known| !is_jigsaw && !known.is_empty()) {
            if known.iter().all(|house| self.zones.contains(house)) {
                self.zones.retain(|zone| !known.contains(zone));
                self.boxes = self.boxes.map(|has| has || *known == boxes);
            }
        }
        if !self.zones.is_empty() {
            let has_these_zones = |&kind: &Kind| kind.houses(self.size, &[Role::Extra]) == self.zones;
            let shaded = [Kind::SudokuX, Kind::Windoku].into_iter().find(has_these_zones);
            let mut cells = self.zones.concat();
            cells.sort();
            let is_partition = cells.into_iter().eq(Cell::rectangle((0, 0), (self.size, self.size)));
            let unknown =
                "these `zones` are not the two diagonals, a Windoku's windows, or regions that cover the grid once";
            kinds.push(shaded.or(is_partition.then_some(Kind::Jigsaw)).ok_or(unknown)?);
        } else if is_jigsaw {
            return Err("this jigsaw has no `zones`".into());
        }
        // A Latin square is a Futoshiki only where it has no other clues.
        if self.has_cages || !self.zones.is_empty() {
            kinds.retain(|&kind| kind != Kind::Futoshiki);
        }
        if self.has_cages && !kinds.contains(&Kind::Killer) && !kinds.contains(&Kind::Calcudoku) {
            let may_be_killer = expected != Some(Kind::Calcudoku) && !boxes.is_empty();
            kinds.push(if self.boxes.or(self.are_sums).unwrap_or(may_be_killer) {
                Kind::Killer
            } else {
                Kind::Calcudoku
            });
        }
        if self.has_signs || kinds.is_empty() && self.boxes == Some(false) {
            kinds.push(Kind::Futoshiki);
        }
        kinds.sort();
        kinds.dedup();
        let kind = match kinds[..] {
            [] => Kind::Sudoku,
            [kind] => kind,
            [first, second, ..] => return Err(format!("{first} and {second} rules together are not supported").into()),
        };
        match self.boxes {
            Some(boxes) if kind.as_digits().is_some_and(|kind| boxes != kind.usual_topology().has(Role::Box)) => {
                Err(format!("a {kind} {} boxes is not supported", if boxes { "with" } else { "without" }).into())
            }
            _ => Ok((kind, if kind == Kind::Jigsaw { self.zones } else { Vec::new() })),
        }
    }
}
