//! The rules for a whole book: its length, its blank pages, and the margins of each page.

use rayon::prelude::*;

use super::report::Report;
use super::rules::{Checked, SLACK, broken, check_codes, check_frame, failed_on};
use crate::common::Result;
use crate::print::design::{Measure, Paper};
use crate::print::frame::Rect;
use crate::print::typeset::layout::Layout;
use crate::print::typeset::pages::Page;
use crate::print::typeset::strip;

/// How far a tall accent or a long descender may reach past the template's margins, though never the printer's.
const OVERHANG: f32 = 3.0;
const MAKE_ROOM: &str = "shorten the text or split the table, lower the sizes under [text], or use a larger page; \
                         `bookgen check` names a file of yours that does not fit";

impl Layout<'_> {
    /// Measures every page. The error is that of the first page that breaks a rule.
    pub fn preflight(&self) -> Result<Report> {
        let pages = self.page_count();
        self.check_length().map_err(|problem| failed_on(&format!("page {pages}"), problem))?;
        self.measure(|index| {
            let file = if index < pages { "" } else { " of answers.pdf" };
            format!("page {}{file}", self.folio(index))
        })
    }

    /// Checks every rule except those on the number of pages. Messages call the pages `name`.
    pub fn check_pages(&self, name: &str) -> Result<()> {
        self.measure(|_| name.to_owned()).map(drop)
    }

    fn check_length(&self) -> Checked {
        let (printer, pages) = (&self.design.template.printer, self.page_count());
        let (least, most) = (printer.min_pages.0, self.design.max_pages());
        let ending = format!("the book ends here, so its {pages} pages are");
        if pages < least {
            let rule = format!("{ending} under `printer.min_pages` of {least}, however loosely it is set");
            return broken(rule, "add puzzles, or put fewer on a page with `per_page`");
        }
        if pages > most {
            let paper = if most < printer.max_pages.on(Paper::White) { " on cream paper" } else { "" };
            let rule = format!("{ending} over `printer.max_pages` of {most}{paper}");
            return broken(rule, "split it into volumes, or put more puzzles on a page with `per_page`");
        }
        Ok(())
    }

    /// `name` gives what an error calls the page with some index.
    fn measure(&self, name: impl Fn(usize) -> String + Sync) -> Result<Report> {
        let (pages, most) = (self.page_count(), self.design.template.printer.max_blank_pages.0);
        if let Some(index) = self.pages.all[..pages].windows(most + 1).position(|row| row.iter().all(Page::is_blank)) {
            let rule = format!("more pages in a row are blank than `printer.max_blank_pages` of {most}");
            return Err(failed_on(&name(index), rule.into()).hint("list `notes` in place of a `blank`"));
        }
        let check = |index| self.check_page(index).map_err(|problem| failed_on(&name(index), problem));
        let measured = self.all_pages().into_par_iter().map(check);
        let report = measured.reduce(|| Ok(Report::default()), |earlier, later| Ok(earlier?.merge(later?)))?;
        Ok(Report { pages, ..report })
    }

    fn check_page(&self, index: usize) -> Checked<Report> {
        let (template, folio, frame) = (&self.design.template, self.folio(index), self.content(index));
        check_codes(&frame)?;
        // Art runs out to the bleed, so the margins hold only for what is on it.
        let (ink, frame, zones) = (frame.bounds(), self.finished(index, frame), &self.zones.plain);
        let mut report = check_frame(self.design, &frame)?;
        let Some(ink) = ink else { return Ok(report) };
        let clearances = |rect: Rect| {
            let (left, right) = (rect.left, frame.width - rect.right);
            let (inside, outside) = if zones.is_left_hand(folio) { (right, left) } else { (left, right) };
            [inside, outside, rect.top, frame.height - rect.bottom]
        };
        let (found, planned) = (clearances(ink), clearances(zones.area(folio)));
        for (at, side) in ["inside", "outside", "top", "bottom"].into_iter().enumerate() {
            if found[at].is_nan() || found[at] < planned[at] - OVERHANG {
                let rule = format!("ink runs {} into the {side} margin", Measure(planned[at] - found[at]));
                return broken(rule, MAKE_ROOM);
            }
            let least = if at == 0 { template.least_inside(self.page_count()) } else { template.printer.min_margin.0 };
            if found[at] < least - SLACK {
                let (found, least) = (Measure(found[at]), Measure(least));
                let rule = format!("ink is {found} from the {side} edge, where the printer's margin is {least}");
                return broken(rule, format!("raise `margins.{side}`"));
            }
        }
        // The foot lies within the margins, so a strip that is a little too tall passes the checks above.
        let page = &self.pages.all[index];
        if self.zones.of(page.backing).reaches_foot(page.head, strip::height(&page.strips)) {
            return broken("ink runs into the line that has the page number", MAKE_ROOM);
        }
        (report.inside, report.outside) = (found[0], found[1].min(found[2]).min(found[3]));
        Ok(report)
    }
}
