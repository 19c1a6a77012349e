//! Converting colours through ICC profiles.

use std::sync::{Arc, LazyLock};

use moxcms::{
    BarycentricWeightScale, CmsError, ColorProfile, DataColorSpace, InterpolationMethod, Layout, ProfileClass,
    Transform16BitExecutor, TransformOptions,
};
use rayon::prelude::*;

use super::ink::Ink;

/// How many pixels are converted in one piece of work.
const CHUNK: usize = 1 << 14;
/// JPEG compression leaves about this much of the other inks, out of 255, where the picture had black ink alone.
const TRACE: u8 = 8;
/// With this much of another ink, out of 255, black ink counts as part of a colour.
const COLORED: u8 = 64;

static SRGB: LazyLock<ColorProfile> = LazyLock::new(ColorProfile::new_srgb);
static PRESS: LazyLock<ColorProfile> = LazyLock::new(|| {
    ColorProfile::new_from_slice(include_bytes!("../../../profiles/press.icc")).expect("the built-in profile is sound")
});
static SRGB_TO_PRESS: LazyLock<Route> = LazyLock::new(|| Route::new(&[&SRGB, &PRESS]).expect("both are built in"));

/// What the bytes of a pixel mean. Without a profile, RGB is sRGB and CMYK is that of the built-in press.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Space {
    Grey,
    Rgb,
    Cmyk,
}

impl Space {
    pub fn channels(self) -> usize {
        self.layout().channels()
    }

    /// The crate has no layout of its own for CMYK, and takes any four channels as RGBA.
    fn layout(self) -> Layout {
        match self {
            Self::Grey => Layout::Gray,
            Self::Rgb => Layout::Rgb,
            Self::Cmyk => Layout::Rgba,
        }
    }

    fn of(profile: &ColorProfile) -> Option<Self> {
        match profile.color_space {
            DataColorSpace::Gray => Some(Self::Grey),
            DataColorSpace::Rgb => Some(Self::Rgb),
            DataColorSpace::Cmyk => Some(Self::Cmyk),
            _ => None,
        }
    }
}

/// Conversions one after another, each with the spaces that it reads and writes.
struct Route(Vec<(Space, Arc<Transform16BitExecutor>, Space)>);

impl Route {
    fn new(profiles: &[&ColorProfile]) -> Result<Self, CmsError> {
        let steps = profiles.windows(2).map(|pair| {
            let [from, to] = [pair[0], pair[1]].map(|profile| Space::of(profile).unwrap_or(Space::Rgb));
            // These options, and 16 bits a channel, give the results that are nearest to those of LittleCMS.
            let method =
                if from == Space::Cmyk { InterpolationMethod::Linear } else { InterpolationMethod::Tetrahedral };
            let options = TransformOptions {
                interpolation_method: method,
                barycentric_weight_scale: BarycentricWeightScale::High,
                prefer_fixed_point: false,
                ..TransformOptions::default()
            };
            Ok((from, pair[0].create_transform_16bit(from.layout(), pair[1], to.layout(), options)?, to))
        });
        steps.collect::<Result<_, _>>().map(Self)
    }

    fn apply(&self, pixels: &[u8]) -> Vec<u8> {
        let chunks = pixels.par_chunks(CHUNK * self.0[0].0.channels()).map(|chunk| {
            let mut values = Vec::from_iter(chunk.iter().map(|&value| 257 * u16::from(value)));
            for (from, transform, to) in &self.0 {
                let mut next = vec![0; values.len() / from.channels() * to.channels()];
                transform.transform(&values, &mut next).expect("both hold the same number of pixels");
                values = next;
            }
            Vec::from_iter(values.into_iter().map(|value| ((u32::from(value) + 128) / 257) as u8))
        });
        chunks.collect::<Vec<_>>().concat()
    }
}

/// A picture's own profile, which is known to convert to every space.
#[derive(Debug, Clone)]
pub struct Profile(Arc<ColorProfile>);

impl Profile {
    /// `None` if the profile should be ignored, because it is for another space or its greys are shares of ink already.
    pub fn of(profile: ColorProfile, space: Space) -> Result<Option<Self>, CmsError> {
        let is_tints = space == Space::Grey && profile.profile_class == ProfileClass::OutputDevice;
        if Space::of(&profile) != Some(space) || is_tints {
            return Ok(None);
        }
        Route::new(&[&profile, &SRGB])?;
        if space == Space::Rgb {
            Route::new(&[&profile, &PRESS])?;
        }
        Ok(Some(Self(Arc::new(profile))))
    }
}

/// The pixels in the space `to`, with the perceptual intent. CMYK stays as it is: its maker chose those inks for a
/// press, and separating it again would wash out its solids and its blacks.
pub fn convert(pixels: &[u8], from: Space, profile: Option<&Profile>, to: Space) -> Vec<u8> {
    let route = |profiles: &[&ColorProfile]| Route::new(profiles).expect("the profile was tried when it was read");
    let own = profile.map(|profile| &*profile.0);
    match (from, own, to) {
        (Space::Grey, None, Space::Grey) | (Space::Rgb, None, Space::Rgb) | (Space::Cmyk, _, Space::Cmyk) => {
            pixels.to_vec()
        }
        (Space::Grey, None, Space::Rgb) => pixels.iter().flat_map(|&grey| [grey; 3]).collect(),
        (Space::Grey, _, Space::Cmyk) => {
            convert(pixels, from, profile, Space::Grey).into_iter().flat_map(|grey| [0, 0, 0, !grey]).collect()
        }
        (_, _, Space::Rgb) => {
            let route = route(&[own.unwrap_or(&PRESS), &SRGB]);
            if from == Space::Cmyk { with_true_black(pixels, &route) } else { route.apply(pixels) }
        }
        (_, _, Space::Grey) => {
            let rgb = convert(pixels, from, profile, Space::Rgb);
            rgb.as_chunks().0.iter().map(|&rgb| Ink::Rgb(rgb).lightness()).collect()
        }
        (Space::Rgb, None, Space::Cmyk) => SRGB_TO_PRESS.apply(pixels),
        (Space::Rgb, Some(own), Space::Cmyk) => route(&[own, &PRESS]).apply(pixels),
    }
}

/// Converts CMYK to RGB. A profile turns solid black ink into a dark grey, which a printer would then make of all four
/// inks. So pixels of black ink alone are stretched to reach true black. The correction fades as other inks come in,
/// so that it leaves no edge in a photograph.
fn with_true_black(cmyk: &[u8], route: &Route) -> Vec<u8> {
    let measured = route.apply(&Vec::from_iter((0..=255).flat_map(|black| [0, 0, 0, black])));
    let measured: &[[u8; 3]] = measured.as_chunks().0;
    let lightness = |black: u8| i32::from(Ink::Rgb(measured[usize::from(black)]).lightness());
    let solid = lightness(255).min(254);
    let mut rgb = route.apply(cmyk);
    for (pixel, &[cyan, magenta, yellow, black]) in rgb.chunks_mut(3).zip(cmyk.as_chunks().0) {
        let weight = i32::from(COLORED - cyan.max(magenta).max(yellow).clamp(TRACE, COLORED));
        let wanted = 255 * (lightness(black) - solid) / (255 - solid);
        for (value, found) in pixel.iter_mut().zip(measured[usize::from(black)]) {
            let shift = (wanted - i32::from(found)) * weight / i32::from(COLORED - TRACE);
            *value = (i32::from(*value) + shift).clamp(0, 255) as u8;
        }
    }
    rgb
}

/// Takes cyan, magenta and yellow from each pixel whose four inks add up to more than `percent`.
pub fn limit_ink(cmyk: &mut [u8], percent: usize) {
    for pixel in cmyk.chunks_mut(4) {
        let colored: usize = pixel[..3].iter().map(|&ink| usize::from(ink)).sum();
        let room = (255 * percent / 100).saturating_sub(pixel[3].into());
        if colored > room {
            pixel[..3].iter_mut().for_each(|ink| *ink = (usize::from(*ink) * room / colored) as u8);
        }
    }
}

/// A flat colour in the press's inks. A grey takes black alone, so that it stays sharp if the inks do not line up.
pub fn separate(rgb @ [red, green, blue]: [u8; 3], percent: usize) -> [u8; 4] {
    let mut inks = [0, 0, 0, !red];
    if red != green || green != blue {
        inks.copy_from_slice(&SRGB_TO_PRESS.apply(&rgb));
        limit_ink(&mut inks, percent);
    }
    inks
}
