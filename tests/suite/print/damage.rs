//! Damaged pictures, against libjpeg's `djpeg` and `pngcheck`.

use std::process::Command;

use super::reading::tool;
use super::{booklet, build};
use crate::support::{Dice, Folder, Run};

const SIZE: [usize; 2] = [160, 120];

/// A folder whose book has the logo `picture`, and the pixels of `whole.ppm`, which are a gradient with some grain.
fn studio() -> (Folder, Vec<u8>) {
    let (folder, mut dice, [width, height]) = (booklet("logo = 'picture'"), Dice::new(1), SIZE);
    let pixels = (0..width * height).flat_map(|at| [at % width, 2 * (at / width), 200 - at % width]);
    let pixels = Vec::from_iter(pixels.map(|value| (value + dice.below(16)) as u8));
    folder.write("whole.ppm", [format!("P6\n{width} {height}\n255\n").as_bytes(), &pixels].concat());
    folder.write("by-colour.txt", "0; 1; 2;");
    (folder, pixels)
}

fn in_folder(folder: &Folder, line: &str) -> Command {
    let mut words = line.split(' ');
    let mut command = Command::new(words.next().unwrap());
    command.args(words).current_dir(folder.path(""));
    command
}

/// Damages a file in many ways, and returns how many of those `judge` reported.
fn assert_refused_as(folder: &Folder, whole: &[u8], judge: &str, dice: &mut Dice) -> usize {
    let rounds = std::env::var("BOOKGEN_DAMAGE").map_or(24, |rounds| rounds.parse().unwrap());
    let reported = (0..rounds).filter(|round| {
        let start = dice.below(if round % 4 == 0 { 700 } else { whole.len() });
        let end = whole.len().min(start + dice.pick(&[1, 4, 64, 512, 4096]));
        let rest = match round % 3 {
            0 => Vec::new(),
            1 => [&vec![0; end - start], &whole[end..]].concat(),
            _ => whole[end..].to_vec(),
        };
        folder.write("picture", [&whole[..start], &rest].concat());
        let (is_reported, run) =
            (Run::of(&mut in_folder(folder, judge), "").code != Some(0), folder.run("check book.toml"));
        let is_refused = run.code == Some(2) && run.stderr.contains("picture") && !run.stderr.contains("panicked");
        assert!(is_refused || (!is_reported && run.code == Some(0)), "round {round}, {start}..{end}: {}", run.stderr);
        is_reported
    });
    reported.count()
}

#[test]
fn a_jpeg_of_any_sort_prints_as_djpeg_decodes_it_and_is_refused_where_that_reports_damage() {
    let ((folder, _), mut dice) = (studio(), Dice::new(2));
    for flags in
        ["-baseline", "-progressive", "-scans by-colour.txt", "-restart 1", "-progressive -restart 1", "-arithmetic"]
    {
        let whole = tool(&mut in_folder(&folder, &format!("cjpeg -quality 95 {flags} whole.ppm")));
        folder.write("picture", &whole);
        assert!(tool(&mut in_folder(&folder, "djpeg picture")).ends_with(&build(&folder).pictures()[0].2), "{flags}");
        let reported = assert_refused_as(&folder, &whole, "djpeg -outfile decoded picture", &mut dice);
        println!("{flags}: {reported} reported");
        assert!(reported >= 8, "{flags}");
    }
}

#[test]
fn a_jpeg_that_lacks_a_whole_scan_is_refused() {
    let (folder, _) = studio();
    for flags in ["-progressive", "-scans by-colour.txt"] {
        let whole = tool(&mut in_folder(&folder, &format!("cjpeg {flags} whole.ppm")));
        let scans = Vec::from_iter((0..whole.len()).filter(|&at| whole[at..].starts_with(&[0xff, 0xda])));
        assert!(scans.len() >= 3);
        for (&cut, end) in scans.iter().flat_map(|cut| [(cut, &[][..]), (cut, &[0xff, 0xd9])]) {
            folder.write("picture", [&whole[..cut], end].concat());
            folder.run("check book.toml").exits(2).says(&["it is damaged"]);
        }
    }
}

#[test]
fn a_png_of_any_sort_prints_and_is_refused_where_pngcheck_reports_damage() {
    let ((folder, pixels), mut dice) = (studio(), Dice::new(3));
    for flags in ["-interlace none", "-interlace PNG", "-define png:bit-depth=16", "-colors 200", "-alpha opaque"] {
        let whole = tool(&mut in_folder(&folder, &format!("convert whole.ppm {flags} png:-")));
        folder.write("picture", &whole);
        let printed = build(&folder).pictures().remove(0).2;
        let leeway = if flags.starts_with("-colors") { 64 } else { 0 };
        assert!(
            printed.len() == pixels.len() && printed.iter().zip(&pixels).all(|(a, b)| a.abs_diff(*b) <= leeway),
            "{flags}"
        );
        let reported = assert_refused_as(&folder, &whole, "pngcheck picture", &mut dice);
        println!("{flags}: {reported} reported");
        assert!(reported >= 20, "{flags}");
        // Its pixels are all there, but what follows them is not.
        folder.write("picture", &whole[..whole.len() - 5]);
        folder.run("check book.toml").exits(2).says(&["it is damaged"]);
    }
}
