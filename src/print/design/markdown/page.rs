//! The state of one page while it is read.

use std::path::Path;

use super::fault::Fault;
use super::translation::{Edits, Translation};
use super::{dialects, node, tree};
use crate::common::{Diagnostic, Error, Problem, Result, Severity};
use crate::print::design::book::Design;
use crate::print::design::pages::{Blame, PageLoader};

pub struct OpenPage<'a, 'b> {
    pub translation: Translation,
    /// Its embedded pictures, in Base64.
    pub embedded: Vec<&'a str>,
    /// Where the paths of its other pictures start.
    pub folder: &'a Path,
    pub loader: &'a mut PageLoader<'b>,
    pub blame: Blame<'a>,
}

impl<'a, 'b> OpenPage<'a, 'b> {
    pub fn translate(&mut self) -> std::result::Result<Vec<node::Node>, Fault> {
        if let Some(settings) = dialects::front_matter(&self.translation.text)? {
            self.remark(Severity::Note, settings.start, "the settings at the top of the page are not printed".into());
            let mut edits = Edits::default();
            edits.remove(settings);
            self.translation.apply(edits);
        }
        for pass in dialects::PASSES {
            self.translation.apply(pass(&self.translation.text)?);
        }
        tree::parse(&self.translation.text, &self.design().words)
    }

    pub fn design(&self) -> &Design {
        self.loader.design
    }

    /// Makes errors at the place where this byte of the translation was typed.
    pub fn blame(&self, at: usize) -> impl Fn(Problem) -> Error + use<'a, 'b> {
        let (blame, origin) = (self.blame, self.translation.origin(at));
        move |problem| blame(origin, problem)
    }

    pub fn refuse<T>(&self, at: usize, problem: impl Into<Problem>) -> Result<T> {
        Err(self.blame(at)(problem.into()))
    }

    /// Adds a note or a warning, unless the book has the same one from an earlier place.
    pub fn remark(&mut self, severity: Severity, at: usize, problem: Problem) {
        if self.design().warnings.iter().all(|known| known.message != problem.message) {
            let remark = Diagnostic { severity, ..self.blame(at)(problem).diagnostic().clone() };
            self.loader.design.warnings.push(remark);
        }
    }
}
