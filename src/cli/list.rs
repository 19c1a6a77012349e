//! `bookgen list`

use super::init::RECIPES;
use crate::common::listed;
use crate::print::design::{languages, templates};
use crate::puzzles::{Band, Kind, Options, Spec};

pub fn text() -> String {
    let mut lines = vec!["Kinds, sizes and the bands that exist".to_owned()];
    for kind in Kind::ALL {
        let sizes = &kind.about().sizes;
        let bands = |size| Some((size, Spec::new(kind, size, size, Options::default()).ok()?.bands()));
        let all: Vec<(usize, Vec<Band>)> = sizes.made.all().into_iter().filter_map(bands).collect();
        // Where rows and columns may differ, there are too many sizes for a line each.
        for alike in all.chunk_by(|a, b| !sizes.are_square && a.1 == b.1) {
            let (least, most) = (alike[0].0, alike[alike.len() - 1].0);
            let up_to = if least < most { format!(" to {most}×{most}") } else { String::new() };
            lines.push(format!("  {kind:11} {:14} {}", format!("{least}×{least}{up_to}"), listed(&alike[0].1)));
        }
    }
    lines.push(
        "  Where a range is given, the rows and columns may differ. A Kakuro's count its clue row and column.".into(),
    );
    let usual = Kind::ALL.map(|kind| match kind.takes_lists() {
        true => format!("{kind} to suit its list"),
        false => format!("{kind} {}", kind.about().sizes.usual),
    });
    lines.push(format!("  The default sizes are: {}.", listed(usual)));
    lines.push("\nTechniques, for `needs`, with their band in a 9×9 grid".into());
    for technique in Kind::ladders(Kind::ALL) {
        let kinds = listed(Kind::all_needing(technique.name));
        lines.push(format!("  {technique:17} {:7} {} ({kinds})", technique.band, technique.summary));
    }
    lines.push("\nTemplates".into());
    lines.extend(templates().into_iter().map(|(name, summary)| format!("  {name:17} {summary}")));
    lines.push("\nLanguages".into());
    lines.extend(languages().into_iter().map(|(code, name)| format!("  {code:12} {name}")));
    lines.push(format!("\nExamples, for `init --from`\n  {}\n", RECIPES.map(|(name, _)| name).join(", ")));
    lines.join("\n")
}
