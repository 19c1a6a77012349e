//! The processor's vector instructions, chosen at run time. They do integer work only, so no result depends on them.

use std::sync::LazyLock;

use fearless_simd::Level;
#[cfg(target_arch = "aarch64")]
use fearless_simd::aarch64::Neon;
#[cfg(target_arch = "x86_64")]
use fearless_simd::x86::{Avx2, Avx512};

use crate::common::{Error, Result, listed};

/// Names the instructions to use in place of the best, for tests and measurements.
const VARIABLE: &str = "BOOKGEN_VECTORS";

/// The command line refuses a name that cannot be met. The library has nobody to tell, and runs plain code.
static CHOSEN: LazyLock<Option<Vectors>> = LazyLock::new(|| Vectors::asked_for().unwrap_or(None));

/// Proof that the processor has a set of instructions.
///
/// The crate's other sets are left out. They are too narrow to be worth their code, and not all of them give 0 for a
/// byte that is picked from outside its block, which the sweeps rely on.
#[derive(Debug, Clone, Copy)]
pub enum Vectors {
    #[cfg(target_arch = "x86_64")]
    Avx2(Avx2),
    #[cfg(target_arch = "x86_64")]
    Avx512(Avx512),
    #[cfg(target_arch = "aarch64")]
    Neon(Neon),
}

impl Vectors {
    /// `None` stands for plain code.
    #[inline(always)]
    pub fn chosen() -> Option<Self> {
        *CHOSEN
    }

    /// The set that most processors of this make have. Code that would gain no more from another is compiled for this
    /// one alone.
    #[cfg(target_arch = "x86_64")]
    #[inline(always)]
    pub fn common(self) -> Avx2 {
        match self {
            Self::Avx2(avx2) => avx2,
            Self::Avx512(avx512) => Level::Avx512(avx512).as_avx2().expect("AVX-512 includes AVX2"),
        }
    }

    #[cfg(target_arch = "aarch64")]
    #[inline(always)]
    pub fn common(self) -> Neon {
        let Self::Neon(neon) = self;
        neon
    }

    /// What this processor can run, by name, with the best last.
    pub fn available() -> Vec<(&'static str, Option<Self>)> {
        let sets = [
            #[cfg(target_arch = "x86_64")]
            ("avx2", Level::new().as_avx2().map(Self::Avx2)),
            #[cfg(target_arch = "x86_64")]
            ("avx512", Level::new().as_avx512().map(Self::Avx512)),
            #[cfg(target_arch = "aarch64")]
            ("neon", Level::new().as_neon().map(Self::Neon)),
        ];
        [("plain", None)]
            .into_iter()
            .chain(sets.into_iter().filter(|(_, set): &(_, Option<_>)| set.is_some()))
            .collect()
    }

    /// What the environment names, or else the best. A name that cannot be met is refused, since a measurement would
    /// otherwise be labelled wrongly.
    pub fn asked_for() -> Result<Option<Self>> {
        let (available, asked) = (Self::available(), std::env::var_os(VARIABLE).unwrap_or_default());
        let found = available.iter().rfind(|(name, _)| asked.is_empty() || asked.eq_ignore_ascii_case(name));
        found.map(|(_, set)| *set).ok_or_else(|| {
            let names = listed(available.iter().map(|(name, _)| name));
            Error::invalid(format!("{VARIABLE} is `{}`, which names no code that this processor runs", asked.display()))
                .hint(format!("unset it, or choose one of: {names}"))
        })
    }
}

/// Evaluates `$body`, compiled once for each set of instructions, with `$simd` standing for that of `$vectors`. Only
/// what is inlined into the body gets the instructions, so the functions that it calls are `#[inline(always)]`.
macro_rules! with_simd {
    ($vectors:expr, $simd:ident => $body:expr) => {
        match $vectors {
            #[cfg(target_arch = "x86_64")]
            $crate::puzzles::vectors::Vectors::Avx2($simd) => with_simd!(@in $simd, $body),
            #[cfg(target_arch = "x86_64")]
            $crate::puzzles::vectors::Vectors::Avx512($simd) => with_simd!(@in $simd, $body),
            #[cfg(target_arch = "aarch64")]
            $crate::puzzles::vectors::Vectors::Neon($simd) => with_simd!(@in $simd, $body),
        }
    };
    (@in $simd:expr, $body:expr) => {
        fearless_simd::Simd::vectorize($simd, #[inline(always)] || $body)
    };
}

/// Evaluates plain code, which the compiler may vectorise and in which it may count and find bits in one instruction.
/// The first x86-64 processors could not. As in `with_simd`, only what is inlined gains.
macro_rules! quickly {
    ($body:expr) => {
        match $crate::puzzles::vectors::Vectors::chosen() {
            #[cfg(target_arch = "x86_64")]
            Some(vectors) => $crate::puzzles::vectors::with_simd!(@in vectors.common(), $body),
            _ => $body,
        }
    };
}

pub(crate) use {quickly, with_simd};
