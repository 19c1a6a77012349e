//! A request for puzzles of one spec and band.

use std::sync::Arc;

use rayon::prelude::*;

use super::Spec;
use crate::puzzles::lists::List;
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
    /// The order for the puzzle of one list, unless the list does not fit.
    pub fn with_list(&self, list: &Arc<List>) -> crate::common::Result<Self> {
        let (spec, family) = (&self.spec, self.spec.kind.family().with_lists().expect("only such a kind has lists"));
        let [rows, cols] = family.size_for(list, self.band, (!spec.is_size_free).then_some([spec.rows, spec.cols]))?;
        Ok(Self { spec: Spec { rows, cols, list: Some(list.clone()), ..spec.clone() }, ..*self })
    }

    /// The same for many lists, on all cores. The error is that of the first which does not fit.
    pub fn for_lists<'a>(pairs: impl Iterator<Item = (&'a Self, &'a Arc<List>)>) -> crate::common::Result<Vec<Self>> {
        let (pairs, mut orders) = (Vec::from_iter(pairs), Vec::new());
        // A refusal takes longer than a fit, so only a few lists are tried at once.
        for few in pairs.chunks(4 * rayon::current_num_threads()) {
            for order in Vec::from_par_iter(few.par_iter().map(|(order, list)| order.with_list(list))) {
                orders.push(order?);
            }
        }
        Ok(orders)
    }

    /// Names the order in seeds and archives, so its spelling must never change. It has nothing that follows from a
    /// list's words, so that a published puzzle is still found after they change.
    pub fn key(&self) -> String {
        let Spec { kind, rows, cols, options, list, is_size_free } = &self.spec;
        let size = if *is_size_free { "any".to_owned() } else { format!("{rows}x{cols}") };
        let title = list.as_ref().map(|list| format!(" list={}", serde_json::Value::from(&*list.title)));
        let settings: String = options.steering().map(|(key, value)| format!(" {key}={value}")).collect();
        format!("{kind} {size} {}{settings}{}", self.asked, title.unwrap_or_default())
    }

    /// The title of the list that a key names, if it names one.
    pub fn list_in(key: &str) -> Option<String> {
        serde_json::Deserializer::from_str(key.split_once(" list=")?.1).into_iter().next()?.ok()
    }

    /// Says why, if the band is not the one asked for.
    pub fn warning(&self) -> Option<String> {
        let (Spec { kind, rows, cols, options, .. }, asked, band) = (&self.spec, self.asked, self.band);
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
