//! Templates, fonts and images as users supply them.

use std::fs;

use super::reading::Pdf;
use super::{SECTIONS, booklet, build, picture};
use crate::support::{Dice, Folder, project};

fn font() -> Vec<u8> {
    fs::read(project("fonts/SourceSans3-Bold.ttf")).unwrap()
}

#[test]
fn each_layer_changes_only_what_it_names() {
    let folder = booklet("template = 'styles/mine.toml'\ndesign.page.height = '50p6'");
    folder.write("styles/mine.toml", "\u{feff}Extends = 'base.toml'\r\n[Page]\r\nWidth = '14,8 cm'\r\n");
    folder.write("styles/base.toml", "extends = 'Newspaper'\npage.width = '9in'\nfonts.regular = 'own.ttf'");
    folder.write("styles/own.ttf", font());
    let pdf = build(&folder);
    assert!((pdf.size()[0] - 419.528).abs() < 0.001 && pdf.size()[1] == 606.0);
    assert_eq!(pdf.least("w"), 1.0);
    pdf.assert_sound();
    let bytes = String::from_utf8_lossy(&fs::read(folder.path("output/book/book.pdf")).unwrap()).into_owned();
    assert!(bytes.contains("+SourceSans3-Bold") && !bytes.contains("SourceSans3-Regular"));
}

#[test]
fn a_fault_in_a_template_is_shown_in_its_own_file() {
    let cases: [(&str, &[&str]); 7] = [
        ("\n", &["book.toml:3:12", "mine.toml is empty"]),
        ("[page]\nwidht = '5in'", &["mine.toml:2:1", "did you mean `width`"]),
        ("[page]\nwidth = 5", &["mine.toml:2:9", "no unit"]),
        ("[text]\nbody = '900pt'", &["mine.toml:2:8", "out of range"]),
        ("extends = 'leter'", &["mine.toml:1:11", "did you mean `letter`"]),
        ("extends = './mine.toml'", &["mine.toml:1:11", "extends itself"]),
        ("fonts.bold = 'none.ttf'", &["mine.toml:1:14", "none.ttf"]),
    ];
    for (text, phrases) in cases {
        let folder = booklet("template = 'mine.toml'");
        folder.write("mine.toml", text);
        folder.run("check book.toml").exits(2).says(phrases);
    }
}

#[test]
fn nesting_stops_at_eight_files() {
    let folder = booklet("");
    (1..9).for_each(|depth| folder.write(&format!("{depth}.toml"), format!("extends = '{}.toml'", depth + 1)));
    folder.write("9.toml", "extends = 'a4'");
    folder.run("build book.toml --template 2.toml").ok();
    folder.run("build book.toml --template 1.toml").exits(2).says(&["limit of 8"]);
}

#[test]
fn a_language_file_extends_another_as_a_template_does() {
    let folder = booklet("language = 'words/own.toml'\nparts = ['contents', 'puzzles', 'solutions']");
    folder.write("words/own.toml", "Extends = 'base.toml'\ncontents = 'Wegweiser'");
    folder.write("words/base.toml", "extends = 'de'\ncontents = 'Register'\nsolutions = 'Antworten'");
    let words = Vec::from_iter(build(&folder).words(1).into_iter().map(|word| word.text)).join(" ");
    assert!(["Wegweiser", "Antworten", "Leicht"].iter().all(|word| words.contains(word)), "{words}");
    folder.write("words/base.toml", "extends = 'own.toml'");
    folder.run("check book.toml").exits(2).says(&["base.toml:1:11", "own.toml extends itself"]);
}

#[test]
fn a_logo_is_flattened_to_grey_and_an_image_replaces_the_front() {
    let folder =
        booklet("template = 'kdp-6x9'\nlogo = 'logo.png'\ncover.image = 'front.png'\ndesign.printer.min_pages = 1");
    folder.write("logo.png", picture(40, 20, [255, 0, 0, 128]));
    folder.write("front.png", picture(90, 90, [0, 255, 0, 255]));
    folder.run("check book.toml").ok().says(&["cover image", "dpi"]);
    let pdf = build(&folder);
    pdf.assert_sound();
    let mut streams = pdf.document.objects.values().filter_map(|object| object.as_stream().ok());
    let logo = streams.find(|stream| stream.dict.has(b"Width")).unwrap();
    assert_eq!(logo.decompressed_content().unwrap(), [165; 800]);
    assert!(pdf.render(72).pixels().filter(|pixel| pixel.0 == [165]).count() > 4000);
    let cover = Pdf::open(folder.path("output/book/cover.pdf")).render(72);
    assert!([(450, 0), (660, 300), (cover.width() - 2, 665)].iter().all(|&at| cover[at].0[0].abs_diff(150) < 3));
}

#[test]
fn a_damaged_or_huge_image_is_a_clear_error() {
    let good = picture(64, 64, [0; 4]);
    let mut huge = Vec::new();
    let mut writer = png::Encoder::new(&mut huge, 30_000, 30_000).write_header().unwrap();
    writer.write_chunk(png::chunk::IDAT, &[0; 8]).unwrap();
    drop(writer);
    for (bytes, cause) in
        [(&good[..good.len() / 2], "damaged"), (b"<svg/>", "not a PNG or JPEG"), (&huge, "over the limit")]
    {
        let folder = booklet("logo = 'logo.png'");
        folder.write("logo.png", bytes);
        folder.run("check book.toml").exits(2).says(&["logo.png", cause]);
    }
}

#[test]
fn a_damaged_font_never_causes_a_panic() {
    let (folder, good, mut dice) =
        (booklet("design.fonts.regular = 'own.ttf'\n[assets]\ndpi = 72"), font(), Dice::new(1));
    folder.write("own.ttf", &good[..2000]);
    folder.run("check book.toml").exits(2).says(&["cannot use", "own.ttf"]);
    for round in 0..30 {
        let mut bytes = good.clone();
        // The table directory and the small tables come first, and matter most.
        let (reach, count) = if round % 2 == 0 { (700, 6) } else { (bytes.len(), 3000) };
        (0..count).for_each(|_| bytes[dice.below(reach)] = dice.below(256) as u8);
        folder.write("own.ttf", bytes);
        let run = folder.run("build book.toml");
        assert!(matches!(run.code, Some(0..=2)), "round {round}: {}", run.stderr);
        assert!(round % 2 == 0 || run.stderr.contains("it is damaged"), "{}", run.stderr);
    }
}

#[test]
fn a_font_that_is_cut_short_is_refused() {
    let (folder, good) = (booklet("design.fonts.regular = 'own.ttf'"), font());
    for length in [0, 3, 12, 100, 400, good.len() / 2, good.len() - 8] {
        folder.write("own.ttf", &good[..length]);
        folder.run("check book.toml").exits(2).says(&["cannot use own.ttf: it is damaged"]);
    }
}

#[test]
fn damage_behind_right_checksums_never_causes_a_panic() {
    let (folder, good, mut dice) = (booklet("design.fonts.regular = 'own.ttf'"), font(), Dice::new(2));
    let word = |bytes: &[u8], at: usize| u32::from_be_bytes(bytes[at..at + 4].try_into().unwrap());
    // Each table's record holds its tag, checksum, offset and length. The tables are padded to whole words.
    for record in (12..).step_by(16).take(good[5].into()) {
        let (mut bytes, start, length) = (good.clone(), word(&good, record + 8) as usize, word(&good, record + 12));
        let length = length as usize;
        (0..=length / 50).for_each(|_| bytes[start + dice.below(length)] = dice.below(256) as u8);
        let sum = (start..start + length).step_by(4).map(|at| word(&bytes, at)).fold(0, u32::wrapping_add);
        bytes[record + 4..record + 8].copy_from_slice(&sum.to_be_bytes());
        folder.write("own.ttf", bytes);
        let run = folder.run("build book.toml").never_says("checksum");
        assert!(matches!(run.code, Some(0..=2)), "record at {record}: {}", run.stderr);
    }
}

/// The ends of each key's range, and a value or two between.
const RANGES: [(&str, &str); 16] = [
    ("page.width page.height", "'1in' '3in' '7in' '20in' '50in'"),
    (
        "page.bleed binding.spine_extra binding.spine_margin binding.bleed binding.extra_width binding.extra_height \
         binding.hinge binding.safe_margin assets.gutter",
        "0 '9pt' '1in'",
    ),
    (
        "margins.top margins.bottom margins.inside margins.outside layout.min_cell layout.gap printer.min_margin \
         binding.barcode_width binding.barcode_height binding.barcode_margin binding.barcode_foot",
        "0 '0.3in' '2in' '10in'",
    ),
    ("layout.max_cell", "'12pt' '10in'"),
    ("layout.puzzles_per_page layout.answers_per_page", "1 3 7 64"),
    (
        "margins.mirrored layout.title_page layout.contents layout.rules layout.openers layout.name_lines \
         layout.levels layout.for_children layout.separate_key layout.links printer.even_pages printer.metadata \
         layout.buttons layout.blank_pages printer.blank_last_page printer.inside_bleed binding.adds_barcode \
         binding.cover",
        "true false",
    ),
    (
        "text.body text.small text.heading text.title printer.min_type printer.min_white_type",
        "'2pt' '8pt' '30pt' '144pt'",
    ),
    ("lines.thin lines.thick lines.border lines.dashed printer.min_line", "'0.05pt' '1pt' '12pt'"),
    ("tints.block tints.line tints.quiet printer.min_tint", "0 0.5 1"),
    ("printer.min_pages printer.max_pages printer.max_blank_pages binding.spine_text_pages", "1 1000000"),
    (
        "printer.inside_margins",
        "[] [{pages=1,margin=0},{pages=9,margin='10in'}] [{pages=9,margin='1in'},{pages=2,margin='2in'}]",
    ),
    ("printer.standard", "'none' 'pdf-x-1a'"),
    ("binding.white_page", "0 '2pt'"),
    ("assets.width", "'0.5in' '2in' '24in'"),
    ("assets.panel_columns", "1 8"),
    ("assets.height", "'1pt' '6in' '50in'"),
];

#[test]
fn any_values_of_the_keys_give_a_book_or_a_message() {
    let keys: Vec<(&str, Vec<&str>)> = RANGES
        .iter()
        .flat_map(|(keys, values)| keys.split_whitespace().map(|key| (key, values.split(' ').collect())))
        .collect();
    let recipe = "title = 'A Title of Some Length'\nauthor = 'A'\nintroduction = 'Some words.'\nseed = 1\n\
        hints = true\ntemplate = 'mine.toml'\nassets.dpi = 36";
    let calendar = "[calendar]\nstart = 2027-01-04\ndays = 2\n[[section]]\nkind = 'killer'\nsize = 6\n\
        week = { mon = 'easy', tue = 'easy' }";
    let (mut dice, mut built) = (Dice::new(2), 0);
    for round in 0..120 {
        let folder = Folder::with_recipe(&format!("{recipe}\n{}", if round % 4 == 0 { calendar } else { SECTIONS }));
        let mut template = String::from("extends = 'letter'\n");
        for (key, values) in &keys {
            if dice.below(7) == 0 {
                template += &format!("{key} = {}\n", dice.pick(values));
            }
        }
        folder.write("mine.toml", &template);
        let run = folder.run("build book.toml");
        assert!(matches!(run.code, Some(0 | 1)), "{template}\n{}", run.stderr);
        built += usize::from(run.code == Some(0));
    }
    assert!(built >= 10, "only {built} reached the exporters");
}
