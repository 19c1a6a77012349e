//! The addresses that are printed as QR codes. There are none unless `[web]` has `qr = true`.

use jiff::civil::Date;

use crate::desk::batch::{Book, Entry};
use crate::desk::recipe::{Chapter, Plan, Section};
use crate::print::design::Design;
use crate::print::document::{Code, CodeSize};

/// Every date is as long as this one.
const ANY_DATE: Date = Date::constant(2000, 1, 1);

fn address(design: &Design, path: impl FnOnce() -> String) -> Option<String> {
    design.web.as_ref().filter(|web| web.has_codes).map(|web| web.address(&path()))
}

pub fn of_entry(design: &Design, book: &Book, entry: &Entry) -> Option<String> {
    address(design, || book.web_path(entry))
}

pub fn of_day(design: &Design, chapter: &Chapter, date: Date) -> Option<String> {
    address(design, || Chapter::web_path(&chapter.id, date))
}

fn longest(addresses: impl Iterator<Item = Option<String>>) -> Option<String> {
    addresses.map_while(|address| address).max_by_key(String::len)
}

/// An address that is as long as any of these sections of a paper can have.
pub fn longest_dated<'a>(design: &Design, chapters: impl Iterator<Item = &'a Chapter>) -> Option<String> {
    longest(chapters.map(|chapter| of_day(design, chapter, ANY_DATE)))
}

/// An address that is as long as any that a plan's puzzles will have.
pub fn longest_planned(plan: &Plan) -> Option<String> {
    if plan.calendar.is_some() {
        return longest_dated(&plan.design, plan.sections.iter().map(|section| &section.chapter));
    }
    let last_of = |copy| {
        let made =
            |section: &Section| section.counts(plan.level_of(copy)).iter().map(|(_, count)| count).sum::<usize>();
        let count: usize = plan.sections.iter().map(|section| made(section) + section.content.included().count()).sum();
        Book::undated_web_path(copy, count as u32)
    };
    longest(plan.each_copy().into_iter().map(|copy| address(&plan.design, || last_of(copy))))
}

/// The size that all of a book's codes have.
pub fn size_in(design: &Design, book: &Book) -> Option<CodeSize> {
    longest(book.entries.iter().map(|entry| of_entry(design, book, entry))).as_deref().map(CodeSize::holding)
}

/// An entry's code, in the size that `size_in` has found.
pub fn code(design: &Design, book: &Book, entry: &Entry, size: Option<CodeSize>) -> Option<Code> {
    Some(Code { size: size?, address: of_entry(design, book, entry)? })
}
