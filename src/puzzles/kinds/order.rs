//! A request for puzzles of one spec and band.

use super::Spec;
use crate::puzzles::{Band, Proved, Rng, SpecError};

#[derive(Debug, Clone, PartialEq)]
pub struct Order {
    pub spec: Spec,
    /// The band that the user asked for. It chooses the look, such as the sizes of cages and the number of givens.
    pub asked: Band,
    /// What the puzzles will really be.
    pub band: Band,
}

impl Spec {
    /// An order for the band nearest to `asked` that exists; of two as near, the easier. It is refused if `up_to`
    /// leaves that band no technique.
    pub fn order(&self, asked: Band) -> Result<Order, SpecError> {
        let nearest = self.bands().into_iter().min_by_key(|&band| (band as u8).abs_diff(asked as u8));
        let band = nearest.unwrap_or(asked);
        if let Some(up_to) = self.options.up_to {
            let mut rungs = self.kind.family().ladder().iter();
            let lowest = rungs.find(|rung| self.band_of(rung) == Some(band)).unwrap_or(up_to);
            let message = format!("no {band} {} can be solved with the techniques up to {up_to}", self.kind);
            let hint = format!("choose an easier difficulty, or raise `up_to` to {lowest} or above");
            SpecError::unless(self.allows(lowest), "up_to", message, hint)?;
        }
        Ok(Order { spec: self.clone(), asked, band })
    }
}

impl Order {
    /// Names the order in seeds and archives, so its spelling must never change.
    pub fn key(&self) -> String {
        let Spec { kind, rows, cols, options } = &self.spec;
        let settings: String = options.steering().map(|(key, value)| format!(" {key}={value}")).collect();
        format!("{kind} {rows}x{cols} {}{settings}", self.asked)
    }

    /// Says why, if the band is not the one asked for.
    pub fn warning(&self) -> Option<String> {
        let (Spec { kind, rows, cols, options }, asked, band) = (&self.spec, self.asked, self.band);
        let (existing, why) = kind.family().bands(self.spec.request());
        let why = match options.needs {
            Some(needs) if existing.contains(&asked) => format!("{needs} is a technique of the {band} band"),
            _ => why.to_string(),
        };
        (asked != band).then(|| format!("there is no {asked} {rows}×{cols} {kind}, so these are {band}: {why}"))
    }

    /// What to change when too few puzzles can be made.
    pub fn advice(&self) -> String {
        let keys: Vec<String> = self.spec.options.steering().map(|(key, _)| format!("`{key}`")).collect();
        let relax = if keys.is_empty() { String::new() } else { format!("relax {}, ", keys.join(" or ")) };
        format!("ask for fewer, {relax}or choose another size or difficulty")
    }

    /// The next puzzle of this stream, or `None` if the work budget runs out first.
    pub fn generate(&self, rng: &mut Rng) -> Option<Proved> {
        self.spec.kind.family().generate(self.spec.request(), self.asked, self.band, rng)
    }

    /// The score of a trial puzzle, from a stream that no printed puzzle uses.
    pub(crate) fn pilot_score(&self, seed: &str, number: usize) -> Option<f64> {
        let mut rng = Rng::derive(&[seed, "pilot", &self.key(), &number.to_string()]);
        self.generate(&mut rng).map(|proved| proved.rating.score)
    }
}
