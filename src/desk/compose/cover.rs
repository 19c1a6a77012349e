//! What a cover says. The recipe may replace any line, and a generated one is left out where another has said it.

use super::labels;
use crate::common::fold;
use crate::common::sketch::Sketch;
use crate::desk::batch::{Book, Entry};
use crate::print::design::{Design, Line};
use crate::print::document::{CoverText, SpineText};
use crate::puzzles::Puzzle;

/// How many grids a cover can show: one on the front, and the rest on the back.
const MOST_SAMPLES: usize = 4;

/// The words that stand on the cover so far, without case or punctuation.
#[derive(Default)]
struct Said(Vec<String>);

fn words(text: &str) -> Vec<String> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).map(fold).collect()
}

impl Said {
    fn add(&mut self, text: &str) {
        // The empty word keeps a phrase from running on into the next line.
        self.0.extend(words(text).into_iter().chain([String::new()]));
    }

    fn has(&self, phrase: &str) -> bool {
        let phrase = words(phrase);
        !phrase.is_empty() && self.0.windows(phrase.len()).any(|said| said == phrase)
    }

    /// `line`, or nothing if each of `phrases` has been said.
    fn unless(&self, phrases: &[&str], line: &str) -> String {
        if phrases.iter().all(|phrase| self.has(phrase)) { String::new() } else { line.to_owned() }
    }
}

pub fn text(design: &Design, book: &Book, has_solutions: bool) -> CoverText {
    let (entries, own, mut said) = (&book.entries[..], &design.cover.lines, Said::default());
    let line = |line, usual: &str| own.get(&line).map_or(usual, String::as_str).to_owned();
    let title = line(Line::Title, &design.title);
    said.add(&title);
    let [series_name, volume] = [&design.series, &design.volume].map(|text| said.unless(&[text], text));
    let subtitle = line(Line::Subtitle, &design.subtitle);
    said.add(&subtitle);
    // This comes before the series is added, so that "Volume 20" does not pass for a count of 20 puzzles.
    let count = said.unless(&[&entries.len().to_string()], &labels::count(design, entries));
    // The front drops a series or a volume that the subtitle gives. The spine has no subtitle, so it keeps them.
    let on_front = [&series_name, &volume].map(|text| said.unless(&[text], text));
    let series = line(Line::Series, &design.words.joined(&[&on_front[0], &on_front[1]]));
    said.add(&series);

    let bands = labels::grades(design, book, entries);
    let ends = Vec::from_iter(bands.first().into_iter().chain(bands.last()).map(|grade| &*grade.word));
    let kinds = labels::kinds(design, entries);
    let [count, levels, named_kinds] = [
        line(Line::Count, &count),
        line(Line::Levels, &said.unless(&ends, &labels::bands(design, book, entries))),
        line(Line::Kinds, &said.unless(&kinds, &design.words.joined(&kinds))),
    ];
    [&count, &levels, &named_kinds, &design.cover.text].into_iter().for_each(|text| said.add(text));

    // The back counts the puzzles by what tells them apart.
    let tally = |name: &str, is_one: &dyn Fn(&Entry) -> bool| {
        let own = Vec::from_iter(entries.iter().filter(|entry| is_one(entry)));
        design.words.joined(&[name, &labels::count(design, &own)])
    };
    let mut facts: Vec<String> = match (kinds.len(), bands.len()) {
        (2.., _) => {
            kinds.iter().map(|&kind| tally(kind, &|it| labels::kind(design, &it.proved.puzzle) == kind)).collect()
        }
        (_, 2..) => bands
            .iter()
            .map(|grade| tally(&grade.word, &|it| labels::dots(it.proved.rating.band) == grade.dots))
            .collect(),
        _ => Vec::new(),
    };
    facts.extend(has_solutions.then(|| design.words.get("with-solutions").to_owned()));
    facts.retain(|fact| !said.has(fact));

    let one_line = title.replace('\n', " ");
    let author = line(Line::Author, &design.author);
    let spine = SpineText { series: series_name, title: one_line.clone(), volume, author: author.clone() };
    let spine = match (own.get(&Line::Spine), own.get(&Line::Series)) {
        (Some(whole), _) => SpineText { title: whole.clone(), ..SpineText::default() },
        (None, Some(series)) => SpineText { series: series.clone(), volume: String::new(), ..spine },
        (None, None) => spine,
    };
    let samples = samples(entries);
    CoverText {
        heading: line(Line::Heading, &one_line),
        paragraphs: labels::paragraphs(&design.cover.text, " "),
        facts: line(Line::Facts, &facts.join("\n"))
            .lines()
            .map(str::trim)
            .filter(|fact| !fact.is_empty())
            .map(String::from)
            .collect(),
        publisher: line(Line::Publisher, &design.publisher),
        symbols: symbols(&samples),
        samples,
        kinds: named_kinds,
        title,
        series,
        subtitle,
        author,
        count,
        levels,
        spine,
    }
}

/// The symbols of the sample that has the most. Stars stand in for a grid that has none.
fn symbols(samples: &[Sketch]) -> Vec<String> {
    let narrow = |sketch: &Sketch| Vec::from_iter(sketch.symbols.iter().filter(|it| it.chars().count() == 1).cloned());
    let most = samples.iter().map(narrow).filter(|symbols| !symbols.is_empty()).max_by_key(Vec::len);
    most.unwrap_or_else(|| vec!["★".into()])
}

/// The puzzles that make the best pictures: striking ones first, then those nearest to 6×6, and each kind once before
/// any is repeated.
fn samples(entries: &[Entry]) -> Vec<Sketch> {
    let mut puzzles = Vec::from_iter(entries.iter().map(|entry| &entry.proved.puzzle));
    puzzles.sort_by_key(|puzzle| (!puzzle.kind().about().leads_cover, puzzle.rows().max(puzzle.cols()).abs_diff(6)));
    let mut chosen: Vec<&Puzzle> = Vec::new();
    while chosen.len() < MOST_SAMPLES && !puzzles.is_empty() {
        let is_new = |puzzle: &&Puzzle| chosen.iter().all(|other| other.kind() != puzzle.kind());
        chosen.push(puzzles.remove(puzzles.iter().position(is_new).unwrap_or(0)));
    }
    chosen.into_iter().map(|puzzle| puzzle.sketch(None)).collect()
}
