//! Colours and pens.

/// An opaque colour.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Ink {
    /// A share of black, from 0 to 1.
    Tint(f32),
    Rgb([u8; 3]),
}

impl Ink {
    pub const BLACK: Self = Self::Tint(1.0);
    pub const WHITE: Self = Self::Tint(0.0);

    pub fn rgb(self) -> [u8; 3] {
        match self {
            Self::Tint(tint) => [((1.0 - tint) * 255.0).round() as u8; 3],
            Self::Rgb(rgb) => rgb,
        }
    }

    /// The grey that looks as light, from 0 for black to 255.
    pub fn lightness(self) -> u8 {
        let [red, green, blue] = self.rgb().map(u32::from);
        ((299 * red + 587 * green + 114 * blue) / 1000) as u8
    }

    /// The same hue, made paler or darker until it is this light.
    pub fn at_lightness(self, wanted: u8) -> Self {
        let (own, wanted) = (f32::from(self.lightness()), f32::from(wanted));
        match wanted > own {
            true => self.towards(Self::WHITE, (wanted - own) / (255.0 - own)),
            false => self.towards(Self::BLACK, 1.0 - wanted / own.max(1.0)),
        }
    }

    /// The colour that lies `share` of the way to `other`.
    pub fn towards(self, other: Self, share: f32) -> Self {
        let (from, to) = (self.rgb().map(f32::from), other.rgb().map(f32::from));
        Self::Rgb([0, 1, 2].map(|at| (from[at] + (to[at] - from[at]) * share).round() as u8))
    }
}

/// How a path is stroked.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Pen {
    pub width: f32,
    pub ink: Ink,
    /// Whether ends project by half the width, so that separate lines meet in clean corners.
    pub square: bool,
    /// Whether joins are round, and not mitred.
    pub round: bool,
    /// The lengths of a dash and of a gap.
    pub dash: Option<[f32; 2]>,
}

impl Pen {
    pub fn new(width: f32, ink: Ink) -> Self {
        Self { width, ink, square: false, round: false, dash: None }
    }
}
