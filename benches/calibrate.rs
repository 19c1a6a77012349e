//! Compares grades with other people's labels.
//!
//! `make calibrate FILES="a.jsonl b.jsonl"` reads puzzle records that have a `label`, either a number or a word such
//! as `easy`. With `--fit` among the files, it first fits the score's weights on the odd-numbered records. All the
//! digit kinds share their weights, and each other kind has its own, so a fit takes only such puzzles together.

use std::collections::BTreeMap;
use std::error::Error;

use bookgen::Band;
use bookgen::internals::Scorer;
use serde_json::Value;

/// Labels in words, from the easiest up.
const WORDS: [&[&str]; 5] = [
    &["easiest"],
    &["easy", "leicht"],
    &["medium", "mittel", "intermediate", "tricky"],
    &["hard", "schwer"],
    &["expert"],
];

const BANDS: [Band; 6] = [Band::Kids, Band::Easy, Band::Medium, Band::Hard, Band::Expert, Band::Beyond];

/// A file with fewer labels says too little to fit on.
const LEAST_TO_FIT: usize = 100;

struct Labelled {
    scorer: Scorer,
    level: f64,
}

struct Source {
    name: String,
    puzzles: Vec<Labelled>,
    /// How many puzzles of each band have a label, by its whole level and its name.
    table: BTreeMap<(i64, String), [usize; BANDS.len()]>,
}

fn main() -> Result<(), Box<dyn Error>> {
    let (flags, files): (Vec<_>, Vec<_>) = std::env::args().skip(1).partition(|word| word.starts_with("--"));
    if files.is_empty() {
        eprintln!("name some JSON Lines files whose records have a `label`");
    }
    let mut sources = files.into_iter().map(read).collect::<Result<Vec<_>, _>>()?;
    let weights = flags.iter().any(|flag| flag == "--fit").then(|| fit(&mut sources)).flatten();
    weights.iter().for_each(|weights| println!("{weights:?}"));
    sources.iter_mut().for_each(|source| report(source, weights.as_deref()));
    Ok(())
}

fn read(name: String) -> Result<Source, Box<dyn Error>> {
    let text = std::fs::read_to_string(&name).map_err(|cause| format!("{name}: {cause}"))?;
    let mut source = Source { name, puzzles: Vec::new(), table: BTreeMap::new() };
    for line in text.lines().filter(|line| !line.trim().is_empty()) {
        let label = serde_json::from_str::<Value>(line)?["label"].to_string().replace('"', "");
        let graded = bookgen::grade(&bookgen::read_puzzles(line)?[0])?;
        let word = WORDS.iter().position(|words| words.contains(&label.as_str()));
        let level = word.map(|level| level as f64).or(label.parse().ok());
        let row = match (word, level) {
            (Some(level), _) => (level as i64, label),
            (_, Some(level)) => (level as i64, format!("{}+", level as i64)),
            _ => (i64::MAX, "unlabelled".into()),
        };
        source.table.entry(row).or_default()[graded.band() as usize] += 1;
        source.puzzles.extend(level.map(|level| Labelled { scorer: Scorer::new(graded), level }));
    }
    Ok(source)
}

fn report(source: &mut Source, weights: Option<&[f64]>) {
    println!("\n{}", source.name);
    let [fitted, held_out, all] = [(0, 2), (1, 2), (0, 1)].map(|(skip, step)| agreement(source, weights, skip, step));
    if all.is_finite() {
        let labels = source.puzzles.len();
        println!("Spearman over {labels} labels: {all:.3} (fitting half {fitted:.3}, other half {held_out:.3})");
    }
    println!("{:14}{}", "label", BANDS.map(|band| format!("{band:>8}")).concat());
    for ((_, label), counts) in &source.table {
        println!("{label:14}{}", counts.map(|count| format!("{count:8}")).concat());
    }
}

/// Coordinate ascent from plain first guesses, on the sum of the correlations. A step must earn its keep.
fn fit(sources: &mut [Source]) -> Option<Vec<f64>> {
    const LEAST_GAIN: f64 = 0.002;
    let first = &sources.iter().find_map(|source| source.puzzles.first())?.scorer;
    let (mut values, bands) = (first.guesses.clone(), first.bands.clone());
    let mut quality = |values: &[f64]| -> f64 {
        let large = sources.iter_mut().filter(|source| source.puzzles.len() >= LEAST_TO_FIT);
        large.map(|source| agreement(source, Some(values), 0, 2)).filter(|rho| rho.is_finite()).sum()
    };
    let mut best = quality(&values);
    for _ in 0..4 {
        for (at, factor) in (0..values.len()).flat_map(|at| [0.5, 2.0, 0.75, 1.5].map(|factor| (at, factor))) {
            let mut trial = values.clone();
            trial[at] *= factor;
            // A higher band never costs less.
            let found = if trial[bands.clone()].is_sorted() { quality(&trial) } else { best };
            if found > best + LEAST_GAIN {
                (values, best) = (trial, found);
            }
        }
    }
    Some(values)
}

/// Spearman's correlation of score and label, over every `step`th puzzle after the first `skip`. Without `weights`,
/// each has those of its kind.
fn agreement(source: &mut Source, weights: Option<&[f64]>, skip: usize, step: usize) -> f64 {
    let chosen = source.puzzles.iter_mut().skip(skip).step_by(step);
    let (scores, levels): (Vec<_>, Vec<_>) =
        chosen.map(|Labelled { scorer, level }| ((scorer.score)(weights.unwrap_or(&scorer.fitted)), *level)).unzip();
    let (a, b) = (centred_ranks(&scores), centred_ranks(&levels));
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    dot(&a, &b) / (dot(&a, &a) * dot(&b, &b)).sqrt()
}

/// Ties share their mean rank.
fn centred_ranks(values: &[f64]) -> Vec<f64> {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    let twice = |value| sorted.partition_point(|other| other < value) + sorted.partition_point(|other| other <= value);
    values.iter().map(|value| (twice(value) as f64 - values.len() as f64) / 2.0).collect()
}
