//! What a page shows besides text: pictures, QR codes and other pages. Nothing is fetched.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use percent_encoding::percent_decode_str;
use walkdir::WalkDir;

use super::dialects::EMBEDDED;
use super::page::OpenPage;
use super::translation::INLINE;
use crate::common::{Problem, Result, resolve};
use crate::print::document::{Align, Block, Code, Figure, Size, Tone};
use crate::print::frame::Picture;

impl OpenPage<'_, '_> {
    /// A picture or a QR code, with its caption.
    pub(super) fn picture(&mut self, address: &str, title: &str, size: Size, at: usize) -> Result<Block> {
        let figure = self.figure(address, size, at).map_err(self.blame(at))?;
        Ok(Block::Together([vec![Block::Figure(figure)], self.caption(title, at)?].concat()))
    }

    fn figure(&mut self, address: &str, size: Size, at: usize) -> std::result::Result<Figure, Problem> {
        let embedded =
            address.strip_prefix(EMBEDDED).and_then(|number| self.embedded.get(number.parse::<usize>().ok()?));
        let picture = match (embedded, address.split_once(':')) {
            (Some(base64), _) => {
                let bytes = BASE64_STANDARD.decode(base64).map_err(|_| "this embedded picture is damaged")?;
                self.loader.embedded_picture(&bytes)?
            }
            (_, Some((scheme, text))) if scheme.eq_ignore_ascii_case("qr") => {
                let refusal = || format!("a QR code holds 1 to {} bytes of text", Code::MAX_BYTES);
                return Ok(Figure::Code(Code::of_text(text).ok_or_else(refusal)?, size));
            }
            (_, Some((scheme, rest))) if rest.starts_with("//") || scheme == "data" => {
                let problem = Problem::new("a picture must be a file: nothing is fetched");
                return Err(problem.hint("save it beside this page, and give its name"));
            }
            _ => self.loader.picture(&resolve(self.folder, &percent_decode_str(address).decode_utf8_lossy())?)?,
        };
        Ok(self.sized(picture, size, at))
    }

    /// Makes the figure, with a note or a warning if the picture is too coarse for its size.
    fn sized(&mut self, picture: Arc<Picture>, size: Size, at: usize) -> Figure {
        let (design, room) = (self.design(), self.design().template.room());
        let remark = size.within(room).and_then(|room| design.coarseness_within("this picture", &picture, room));
        if let Some(remark) = remark {
            self.remark(remark.severity, at, Problem { message: remark.message, hints: remark.hints });
        }
        Figure::Picture(picture, size)
    }

    /// A picture's title is a line of Markdown too.
    fn caption(&mut self, title: &str, at: usize) -> Result<Vec<Block>> {
        if title.is_empty() {
            return Ok(Vec::new());
        } else if title.contains("![") || title.to_lowercase().contains("<img") {
            return self.refuse(at, "a caption cannot hold a picture");
        }
        let (line, blame) = (format!("{INLINE}{title}"), self.blame(at));
        let blocks = (self.loader.reader)(&line, self.folder, self.loader, &|_, problem| blame(problem))?;
        let small = |block| match block {
            Block::Paragraph(spans, ..) => Block::Paragraph(spans, Tone::Small, Align::Center),
            other => other,
        };
        Ok(blocks.into_iter().map(small).collect())
    }

    /// Obsidian's `![[name]]`, which is a picture or a whole page.
    pub(super) fn embed(&mut self, name: &str, size: Size, at: usize) -> Result<Vec<Block>> {
        let blame = self.blame(at);
        if name.contains('#') {
            return Err(blame(Problem::new("a part of a page cannot be embedded").hint("copy it in")));
        }
        let lower = name.to_lowercase();
        let is_picture = [".png", ".jpg", ".jpeg"].iter().any(|extension| lower.ends_with(extension));
        let file = if is_picture || lower.ends_with(".md") { name.to_owned() } else { format!("{name}.md") };
        let path = in_vault(self.folder, &file).map_err(&blame)?;
        if is_picture {
            let picture = self.loader.picture(&path).map_err(blame)?;
            return Ok(vec![Block::Together(vec![Block::Figure(self.sized(picture, size, at))])]);
        }
        let file = self.loader.open(&path, &blame)?;
        self.loader.read(&file)
    }
}

/// Obsidian finds a file by its name anywhere in the vault, which is the folder that has `.obsidian` in it.
fn in_vault(folder: &Path, name: &str) -> std::result::Result<PathBuf, Problem> {
    let beside = resolve(folder, name)?;
    if beside.is_file() {
        return Ok(beside);
    }
    let folder = std::path::absolute(folder.join(".")).unwrap_or_else(|_| folder.to_owned());
    let vault = folder.ancestors().find(|folder| folder.join(".obsidian").is_dir()).unwrap_or(&folder);
    let is_shown =
        |entry: &walkdir::DirEntry| entry.depth() == 0 || !entry.file_name().to_string_lossy().starts_with('.');
    let files = WalkDir::new(vault).sort_by_file_name().into_iter().filter_entry(is_shown).flatten();
    let mut found = files.map(walkdir::DirEntry::into_path).filter(|path| path.ends_with(name));
    match (found.next(), found.next()) {
        (Some(path), None) => Ok(path),
        (None, _) => {
            Err(Problem::new(format!("no page, PNG or JPEG is named {name}")).hint("save it beside this page"))
        }
        _ => Err(Problem::new(format!("several files are named {name}")).hint("give its folder too")),
    }
}
