//! Works out which kind an ipuz puzzle is. Its `kind` need not say more than Sudoku, so its rules decide.

use super::names::{KINDS, SUDOKU};
use crate::common::Problem;
use crate::puzzles::Kind;
use crate::puzzles::digits::puzzle::{Cell, Role};

/// What the fields say of the rules.
pub struct Rules<'a> {
    pub names: &'a [String],
    pub size: usize,
    pub boxes: Option<bool>,
    /// `Some` where there are cages: whether they are a Killer's, if their borders or operators tell.
    pub cages: Option<Option<bool>>,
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

impl Rules<'_> {
    fn houses(&self, kind: Kind, roles: &[Role]) -> Vec<Vec<Cell>> {
        let topology = kind
            .as_digits()
            .filter(|kind| kind.about.check_extent(self.size, self.size).is_ok())
            .map(|kind| kind.topology(self.size, self.size));
        let houses = topology.iter().flat_map(|topology| topology.houses());
        let mut houses = Vec::from_iter(houses.filter(|house| roles.contains(&house.role())).map(|h| h.cells.to_vec()));
        houses.sort();
        houses
    }

    /// The kind, and a Jigsaw's regions.
    pub fn kind(mut self, expected: Option<Kind>) -> Result<(Kind, Vec<Vec<Cell>>), Problem> {
        let mut kinds = named(self.names)?;
        let is_jigsaw = kinds.contains(&Kind::Jigsaw);
        let (lines, boxes) =
            (self.houses(Kind::Calcudoku, &[Role::Row, Role::Column]), self.houses(Kind::Sudoku, &[Role::Box]));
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
            let shaded = [Kind::SudokuX, Kind::Windoku]
                .into_iter()
                .find(|&kind| self.houses(kind, &[Role::Extra]) == self.zones);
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
        if self.cages.is_some() || !self.zones.is_empty() {
            kinds.retain(|&kind| kind != Kind::Futoshiki);
        }
        if let Some(is_dashed) =
            self.cages.filter(|_| !kinds.contains(&Kind::Killer) && !kinds.contains(&Kind::Calcudoku))
        {
            let is_killer = self.boxes.or(is_dashed).unwrap_or(expected != Some(Kind::Calcudoku) && !boxes.is_empty());
            kinds.push(if is_killer { Kind::Killer } else { Kind::Calcudoku });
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
