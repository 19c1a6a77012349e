//! Pages as word processors and note-taking programs export them. No markup prints, and no word is lost.

use std::process::Command;

use super::reading::{Pdf, tool};
use super::{booklet, build};
use crate::support::Folder;

/// A book that starts with the page `own.md`, which has the sample pages and their picture beside it.
fn with_page(markdown: &str) -> Folder {
    let folder = booklet("parts = ['own.md', 'puzzles']");
    folder.copy_in("tests/fixtures/pages");
    folder.write("own.md", markdown);
    folder
}

/// The text up to the puzzles, without the book's title, which is in the feet of pages and in some heads.
fn own_text(pdf: &Pdf) -> String {
    let pages = (1..pdf.pages()).map(|page| pdf.text(page, page).trim_end_matches(&format!("Test {page}")).to_owned());
    Vec::from_iter(pages.map(|text| text.trim_start_matches("Test").trim().to_owned())).join(" / ")
}

#[track_caller]
fn assert_prints(cases: &[(&str, &str)]) {
    let folder = with_page("");
    let wrong = cases.iter().filter_map(|&(typed, meant)| {
        folder.write("own.md", typed);
        let run = folder.run("build book.toml");
        let printed =
            if run.code == Some(0) { own_text(&Pdf::open(folder.path("output/book/book.pdf"))) } else { run.stderr };
        (printed != meant).then(|| format!("{typed:?}\n  prints {printed}\n  and not {meant}"))
    });
    assert_eq!(Vec::from_iter(wrong).join("\n"), "");
}

#[test]
fn the_sample_exports_print_their_words_and_their_picture() {
    for (name, meant, inches) in [
        ("pandoc", "About us Our 3rd book costs 9 7 euros. Level Minutes Easy 5 Hard 20 / About us Goodbye.", 1.5),
        ("html", "Thanks Our 2nd book. Out now.", 2.0),
        ("embedded", "Who we are We set puzzles!", 2.0),
    ] {
        let folder = with_page("");
        folder.write("own.md", folder.read(&format!("{name}.md")));
        let pdf = build(&folder);
        assert_eq!(own_text(&pdf), meant);
        assert!((pdf.operands("cm")[0] - 72.0 * inches).abs() < 0.1, "{name}");
    }
}

#[test]
fn no_comment_is_printed() {
    assert_prints(&[
        ("a <!-- x --> b <!— y —>", "a b"),
        ("a <!-- x\n\n# y\n--> b", "a b"),
        ("<!-- x --> **a**", "a"),
        ("a\n\n    <!-- x -->\n\n\t%% y %%\n\nb", "a b"),
        ("a %%x%% b\n%%\nlong\n\n```\n%%\nc %% y %%", "a b c"),
        ("a\n[//]: # (x)\n\n[comment]: <> (y\nz)\n\n[//]: x y\n\n[note]: # \"x\"\n\nb", "a b"),
        ("{==a==}{>>x<<} {::comment}y{:/comment}{/* z */}{# z #}", "a"),
        ("{% comment %}x{% endcomment %}a\n\n\\begin{comment}\nx\n\\end{comment}", "a"),
        ("[x [y]]{.comment-start id=\"0\"\nauthor=\"A B\"}a[]{.comment-end id=\"0\"}", "a"),
        ("<span class=\"comment-start\" id=\"0\">x</span>a<span class=\"comment-end\"></span>", "a"),
        ("<div hidden>\n\nx\n\n</div>\n\na <span style=\"display: none\">y</span>\n\n::: comment\nz\n:::", "a"),
        ("a <a hidden>x</a> <a id=\"y\" class=\"private\">z</a> b", "a b"),
        ("<table><tr><td>a</td></tr><tbody style=\"display:none\"><tr><td>x</td></tr></tbody></table>", "a"),
        ("a`<!-- x -->`{=html}\n\n```{=html}\n<!-- y -->\n```\n<style>\np { color: red }\n</style>", "a"),
        ("| a |\n|---|\n| b %%x%% |\n<!-- y -->\n| c |", "a b c"),
        ("![](shop.png \"a %%x%%\")", "a"),
        ("\n---\n# x\ndate created: y\ntags:\n  - z\n...\na", "a"),
        ("+++\ntitle = \"x\"\n+++\r\na", "a"),
    ]);
}

#[test]
fn markup_is_read() {
    assert_prints(&[
        ("# **a** {#what’s-new?}\n\nb\n=\n\n## c {.unnumbered}\n\n# \n\nd\n{: .note}", "a / b c d"),
        ("==a== ~~b~~ <u>c</u> [d]{.mark} `e`{.sh} [f](#g){target=_blank}", "a b c d e f"),
        ("> [!tip]- Try *this*\n> a\n\n> [!WARNING]\n> b", "Try this a Warning b"),
        ("[[Other page|a]], [[b#c]] ^x1y2z3\n\n[d](Other%20page.md#e)", "a, b > c d"),
        ("![[shop.png|200]]\n\n![[html]]", " / Thanks Our 2nd book. Out now."),
        ("a[^z] b^[c *d*] e[^z]\n\n[^z]: f\n\n# g[^y]\n\n[^y]: h", "a1 b2 e1 1 f 2 c d / g3 3 h"),
        ("a*,* *b!*s *-*4 *c,***d** **e *f****:* 1**\\*** un*(g)*ly *h:*i", "a, b!s -4 c,d e f: 1* un(g)ly h:i"),
        ("**a*b*c** ***d** e* ***f* g** _h_ __i__ _\"j\"_ **_k_** *l\nm*", "abc d e f g h i “j” k l m"),
        ("\ta\\! \"b\"\n\t**c** x^d e^\u{2028}f", "a! “b” c xd e f"),
        ("![](shop.png \"1. *Jo's* -- 2*3\")", "1. Jo’s – 2*3"),
        ("a **![](shop.png)** *![](shop.png)*", "a"),
        ("- [ ] a\n- [x] b", "☐ a ☑ b"),
        ("<div align=\"center\">\n**a**\n# b\n</div>\n\n<details><summary>c</summary>\n*d*\n</details>", "a / b c d"),
        (
            "<a name=\"x\">\n<ol start=3><li>a<li>b</ol><p>c &amp; <a href=\"https://x.example\">d</a>",
            "3. a 4. b c & d (https://x.example)",
        ),
        ("<table><tr><td rowspan=2>a<td colspan=2>b<tr><td>c<td>d</table>", "a b c d"),
        ("**a:**b and **c **d, **e\\\n**\n\nf\\\n\n\\\n\ng", "a:b and c d, e f g"),
        (
            "\\newpage\n\n- a\n\n\\pagebreak\n\\newpage\n\nb\n\n<div style=\"page-break-after: always\"></div>\n\nc\n\n\
             \\newpage\n\n# d\n\\newpage",
            "a / b / c / d",
        ),
        ("- a\n\n    b   c\n    --- ---\n    -   *\n    1.  #", "a b c - * 1. #"),
    ]);
}

#[test]
fn text_that_looks_like_markup_prints_as_it_was_typed() {
    let typed = [
        "So 2*3 = 6, and the clue is 6*.",
        "a*b + c*d, 2*x*y, (1+2)*(3+4), 2**3 and 4**5, 3 * 4 * 5",
        "The signs (+, -, *, /) and (*) too",
        "Easy*, medium**, hard*** and f**k",
        "2^3+4^2, 2^n+2^m, 5~10~15, ~5 or ~6, x ^2",
        "$5-$6, US$7 or $8, 50% and 60%",
        "a == b and c==d and e==f",
        "[Answer]: 42",
        "[Time]: 10:30 [sic] grid[r][c] [[1, 2], [3, 4]] [3][4]",
        "{1, 2, 3} and {x=1} and {a}",
        "a < b > c, 1<2, x <3, <= and =>",
        "12\\7, down\\across, C:\\books\\new and 16\\",
        "#1 is #sudoku for @home",
        ":) A. Lincoln, p. 12, (c) 2027",
        "www.a.example/*x*/~y~/a--b a_b_@x.example",
        "___ and snake_case_name",
        "Time: __:__ Date: __/__/____ __+__=10 and _+_=5 (___) ___-____",
        "Easy (*), Medium (**), Hard (***) [*] [**] [***]",
        "Signs (+,-,*,/) and (+,*), clues 6*, 12*, and 8*.",
        "$5 (US), 7$ (Canada), 5$/7$, rated $$ or $$$",
        "--> next <-- back",
        ">5 too",
        "2*_*4 and 3*?*2 and _+_=7 and _*_=12.",
        "a*b*c and 6*, 8*.",
        "2.43...21...42.1 and 4\\, or 5",
        "* = easy",
    ];
    assert_prints(&typed.map(|typed| (typed, typed)));
    assert_prints(&[
        ("**Clue 6* here**, **use *6 here** and *a _b* c", "Clue 6* here, use *6 here and a _b c"),
        ("width*height and base*height, un*believ*able", "width*height and base*height, unbelievable"),
        ("# The set {1, 2}", "The set {1, 2}"),
        ("*So 2*3 = 6*, and 2*x* is *n*th", "So 2*3 = 6, and 2x is nth"),
        ("[A]: 1\n[A]: 2\n\n- [B]: yes\n\n[A]", "[A]: 1 [A]: 2 [B]: yes [A]"),
        ("1. a\n3. b\n7) c\n\nd\n\n1. e\n1. f", "1. a 3. b 7) c d 1. e 2. f"),
        ("+ adds\n- subtracts\n* multiplies", "+ adds - subtracts * multiplies"),
        ("12\n+ 7\n= 19\n\n< less\n\n> more", "12 + 7 = 19 < less > more"),
        ("- *a\n- b*\n\n* * *\n\n___\n\n| *c | d* |\n|-|-|", "*a b* *c d*"),
        ("a\n:) b\n:: c", "a :) b :: c"),
        ("---\n\nNote: a\n\n---\nTitle: b", "Note: a Title: b"),
        ("`<!-- a -->` \\<b> \\%% \\\\newpage\n\n```\n%% **c** %%\n```", "<!-- a --> <b> %% \\newpage %% **c** %%"),
    ]);
}

#[test]
fn other_markup_is_an_error_at_its_line() {
    let cases = [
        ("a <!-- b", "does not end"),
        ("%% b", "does not end"),
        ("<span hidden>b", "does not end"),
        ("<a hidden>b", "does not end"),
        ("## a {.private}", "cannot hide"),
        ("{: .hidden}", "cannot hide"),
        ("`a`{style=\"display: none\"}", "cannot hide"),
        ("![](shop.png){.comment}", "cannot hide"),
        ("if a<b and c>d", "HTML tag <b>"),
        ("Dear <name>", "HTML tag <name>"),
        ("<script>alert(1)</script>", "HTML tag <script>"),
        ("<iframe src=\"a\"></iframe>", "HTML tag <iframe>"),
        ("\\vspace{1cm}", "TeX"),
        ("so $x^{2}$", "formula"),
        ("$$\na = b\n$$", "formula"),
        ("{++new++}", "tracked change"),
        ("[old]{.deletion author=\"A\"}", "tracked change"),
        ("```mermaid\na\n```", "`mermaid`"),
        ("```{=openxml}\n<w:sdt/>\n```", "raw `openxml`"),
        ("{{ page.title }}", "template's code"),
        ("<o:p></o:p>", "XML"),
        ("[@smith]", "citation"),
        ("[TOC]", "directive"),
        ("!!! note", "directive"),
        (":::tip Title", "colons"),
        ("#draft #todo", "tags"),
        ("a {.b} c", "attributes"),
        ("a ~b~", "struck out or lowered"),
        ("[a][gone]", "not read as a link"),
        ("[a](my page.md)", "not read as a link"),
        ("[shop]: https://example.com", "nothing uses"),
        ("[1]: shop.png {width=1in}\n\n![][1]", "size cannot stand"),
        ("a[^gone]", "has no text"),
        ("[^lost]: a", "nothing refers"),
        ("| a | b |\n| c | d |", "not read as a table"),
        ("    **a** b", "indent"),
        ("~~~\n\na <!-- b -->\n\n~~~", "divider"),
        ("```\na <!-- b -->", "divider"),
        ("20%% or 50%%", "percentage"),
        ("status:: draft", "directive"),
        ("---\ntitle: a\n---", "not at the top"),
        ("> \\newpage", "no page can start"),
        ("![[gone]]", "gone.md"),
        ("![[html#Thanks]]", "part of a page"),
        ("![[own]]", "embedded in each other"),
        ("![](shop.png){width=2em}", "`2em`"),
        ("![](data:image/png;base64,AAAA)", "embedded picture"),
        ("abcdef g\n--- ---\nh   i", "columns"),
    ];
    let folder = with_page("");
    for (typed, cause) in cases {
        // What stands before it is translated to another length, and to other lines.
        folder.write("own.md", format!("%%\r\nx\r\n%%\r\n==a==\r\n\r\n::: b\r\nc\r\n:::\r\n\r\n{typed}"));
        let run = folder.run("check book.toml");
        assert_eq!(run.code, Some(2), "{typed}");
        run.says(&["own.md:10:", cause]);
    }
    for typed in ["% Title\n% Author", "author: A\ntitle: B\n\nText"] {
        with_page(typed).run("check book.toml").exits(2).says(&["own.md:1:1", "settings"]);
    }
}

#[test]
fn an_embed_is_found_anywhere_in_its_vault_unless_two_have_its_name() {
    let folder = booklet("parts = ['vault/notes/own.md', 'puzzles']");
    folder.write("vault/notes/own.md", "# A\n![[part]]");
    folder.write("vault/.obsidian/app.json", "{}");
    folder.write("vault/shared/part.md", "b");
    assert_eq!(own_text(&build(&folder)), "A b");
    folder.write("vault/other/part.md", "c");
    folder.run("check book.toml").exits(2).says(&["own.md:2:1", "several files"]);
}

#[test]
fn lines_go_under_and_through_words_and_raised_ones_are_higher() {
    let pdf = build(&with_page("<u>under</u> plain ~~through~~ ^raised^"));
    let area = |text: &str| pdf.words(1).into_iter().find(|word| word.text == text).unwrap().area;
    let [under, through] = [(0, "under"), (1, "through")].map(|(at, text)| {
        let (stroke, [left, top, right, bottom]) = (&pdf.strokes(1)[at], area(text));
        assert!((stroke.points[0][0] - left).abs() < 0.5 && (stroke.points[1][0] - right).abs() < 0.5, "{text}");
        (stroke.points[0][1] - top) / (bottom - top)
    });
    assert!(under > 0.75 && (0.4..0.65).contains(&through), "{under} {through}");
    assert!(area("raised")[3] < area("plain")[3] - 2.0);
}

#[test]
fn every_flavour_that_pandoc_makes_of_a_word_file_prints_its_words_and_no_markup() {
    let folder = with_page("");
    let pandoc = |line: &str| {
        String::from_utf8(tool(Command::new("pandoc").args(line.split(' ')).current_dir(folder.path("")))).unwrap()
    };
    pandoc("every-feature.md -o page.docx");
    let words = pandoc("page.docx -t plain --wrap=none");
    let words = Vec::from_iter(words.split(|c: char| !c.is_ascii_alphabetic()).filter(|word| word.len() > 3));
    assert!(words.len() > 60 && !words.contains(&"SECRET"));
    let formats = pandoc("--list-output-formats");
    let flavours = Vec::from_iter(formats.lines().filter(|name| name.contains("mark") || *name == "gfm"));
    assert!(flavours.len() >= 8);
    for (flavour, flags) in flavours.iter().flat_map(|flavour| ["--wrap=auto", "--wrap=none"].map(|it| (flavour, it))) {
        pandoc(&format!("page.docx -t {flavour} {flags} --track-changes=all --extract-media=. -o own.md"));
        let run = folder.run("build book.toml");
        // Leanpub's flavour has settings of its own between the paragraphs.
        if *flavour == "markua" {
            run.exits(2).says(&["own.md:", "directive"]);
            continue;
        }
        assert_eq!(run.code, Some(0), "{flavour} {flags}: {}", run.stderr);
        let pdf = Pdf::open(folder.path("output/book/book.pdf"));
        let text = own_text(&pdf).replace("[1]", "");
        let lost = Vec::from_iter(words.iter().filter(|word| !text.to_lowercase().contains(&word.to_lowercase())));
        assert!(
            lost.is_empty() && text.contains("2*3 = 6, clue 12*, costs $5 or $6"),
            "{flavour} {flags}: {lost:?} in {text}"
        );
        let markup = text.replace("2*3 = 6, clue 12*", "");
        assert!(
            !markup.contains(|c| "{}[]<>\\|#^~*`=+&".contains(c))
                && !markup.contains("--")
                && !markup.contains("SECRET"),
            "{flavour} {flags}: {text}"
        );
        assert_eq!(pdf.pictures().len(), 1, "{flavour}");
    }
}

#[test]
fn a_word_table_keeps_its_empty_rows_and_its_columns() {
    let folder = with_page("");
    let row = |cells: [&str; 2]| format!("<tr><td>{}</td><td>{}</td></tr>", cells[0], cells[1]);
    let columns = "<col style='width: 50%'><col style='width: 50%'>";
    for (columns, rows) in
        [columns, ""].into_iter().flat_map(|it| [(it, vec![]), (it, vec![["", ""], ["", ""], ["c", "d"]])])
    {
        let body = String::from_iter(rows.iter().copied().map(row));
        folder.write(
            "in.html",
            format!("<table>{columns}<thead><tr><th>a</th><th>b</th></tr></thead>{body}</table><p>e</p>"),
        );
        tool(Command::new("pandoc").args(["in.html", "-o", "own.md"]).current_dir(folder.path("")));
        let pdf = build(&folder);
        assert_eq!(own_text(&pdf), if rows.is_empty() { "a b e" } else { "a b c d e" });
        let left = |text: &str| pdf.words(1).into_iter().find(|word| word.text == text).unwrap().area[0];
        // A line is under the running head, the table's head and each row.
        assert!(left("b") > left("a") + 100.0 && pdf.strokes(1).len() == 2 + rows.len(), "{}", folder.read("own.md"));
    }
}
