//! One hash for a puzzle and all its turned and mirrored copies.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// blake3 of a puzzle's canonical clues. It prints as 64 hexadecimal digits.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Fingerprint([u8; 32]);

impl fmt::Display for Fingerprint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&blake3::Hash::from_bytes(self.0).to_hex())
    }
}

impl FromStr for Fingerprint {
    type Err = String;

    fn from_str(hex: &str) -> Result<Self, String> {
        blake3::Hash::from_hex(hex).map(|hash| Self(hash.into())).map_err(|cause| cause.to_string())
    }
}

impl Fingerprint {
    /// `spelling` is the same for all copies of a puzzle, and the kind's name keeps it apart from other kinds' puzzles.
    pub(crate) fn of(kind: &str, spelling: &[u8]) -> Self {
        Self(blake3::Hasher::new().update(kind.as_bytes()).update(spelling).finalize().into())
    }

    /// The first 64 bits, for large sets.
    pub(crate) fn short(self) -> u64 {
        u64::from_le_bytes(std::array::from_fn(|at| self.0[at]))
    }
}

impl Serialize for Fingerprint {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Fingerprint {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}
