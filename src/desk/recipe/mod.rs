//! From a recipe's text to a checked plan.

mod calendar;
mod class_columns;
mod dated;
mod files;
mod folder_name;
mod included;
mod keys;
mod lists;
mod overrides;
mod parts;
mod pattern;
mod plan;
mod pupils;
mod reader;
mod remarks;
mod running_order;
mod section;
mod sections;
mod symbols;
mod take;
mod values;
mod web;

pub use calendar::{Calendar, When, Window};
pub use included::Included;
pub use keys::{Days, MAX_DAYS, Side, Volume, extent, schema};
pub use overrides::{Overrides, shell_quoted};
pub use parts::{RecipePart, Standard, Subject};
pub use pattern::{Exception, Pattern, Planned, Special, Week};
pub use plan::Plan;
pub use pupils::Pupil;
pub use section::{Chapter, Section, SectionContent};
pub use values::{Arrangement, Id, Size};
