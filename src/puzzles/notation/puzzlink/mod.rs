//! Addresses of puzz.link and the other sites that run pzprjs: `p?slither/10/8/…`.
//!
//! After the genre come the columns, the rows, and a code that differs from one genre to the next.

mod code;
mod kakuro;
mod latin;
mod lines;
mod read;
mod rooms;
mod write;

pub use read::{Held, read};
pub use write::write;
