//! QR codes: what one holds, and how many modules it has.

use qrcodegen::{QrCode, QrCodeEcc, QrSegment, Version};

/// The number by which a QR code says that it is in UTF-8. Without it, a scanner guesses.
const UTF_8: u32 = 26;
/// A puzzle's code has at least 29 modules a side, since a smaller square is hard to aim a phone at.
const LEAST_VERSION: u8 = 3;

/// The address of a puzzle's web page. Its modules are worked out only when it is drawn.
#[derive(Debug, Clone)]
pub struct Code {
    pub address: String,
    pub size: CodeSize,
}

/// How many modules a code has. Those of one book or panel all have the same, so that they look alike.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct CodeSize(Version);

fn encode(text: &str, least: Version) -> Option<QrCode> {
    let encoding = (!text.is_ascii()).then(|| QrSegment::make_eci(UTF_8));
    let segments = Vec::from_iter(encoding.into_iter().chain(QrSegment::make_segments(text)));
    QrCode::encode_segments_advanced(&segments, QrCodeEcc::Medium, least, Version::MAX, None, true).ok()
}

impl Code {
    /// A longer text makes a code too fine for a phone to read from paper.
    pub const MAX_BYTES: usize = 500;

    /// The smallest code that holds a text. `None` if the text is empty or too long.
    pub fn of_text(text: &str) -> Option<QrCode> {
        if text.is_empty() || text.len() > Self::MAX_BYTES {
            return None;
        }
        encode(text, Version::MIN)
    }

    pub fn modules(&self) -> QrCode {
        encode(&self.address, self.size.0).expect("a plan with too long an address is refused")
    }
}

impl CodeSize {
    /// The size for this address, and for any that is no longer.
    pub fn holding(address: &str) -> Self {
        Self(encode(address, Version::new(LEAST_VERSION)).map_or(Version::MAX, |code| code.version()))
    }

    pub fn modules_across(self) -> u8 {
        17 + 4 * self.0.value()
    }
}
