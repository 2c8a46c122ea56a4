//! What the core costs on each chip, as `conformance/ports/firmware/calibrate.py` has measured it.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use negg::Egg;
use serde::Deserialize;

use super::work::{UNITS, Work};
use crate::device::{Core, Cpu, Device};

static CHIPS: LazyLock<BTreeMap<Core, Chip>> = LazyLock::new(|| {
    serde_json::from_str(include_str!("chips.json")).expect("the script writes valid figures")
});

/// The player firmware on one core.
#[derive(Debug, Deserialize)]
pub(super) struct Chip {
    /// What the emulator counts: cycles or instructions.
    counts: String,
    /// Without the feature `extended`, and with it.
    plain: Sizes,
    extended: Sizes,
    /// What each unit of work counts, with 2 and with 3 bytes a pixel.
    weights: BTreeMap<String, [f64; 2]>,
}

/// The bytes that one image takes.
#[derive(Debug, Deserialize)]
pub(super) struct Sizes {
    pub flash: u64,
    pub stack: u64,
    /// Its statics, with a storage of no spans and no mutations.
    pub statics: u64,
    pub span: u64,
}

impl Chip {
    /// A size on the core of `device`, or without one the largest on any.
    ///
    /// The image has the feature `extended` only if `egg` needs it.
    pub fn size(egg: &Egg<'_>, device: &Device, size: impl Fn(&Sizes) -> u64) -> u64 {
        let is_plain = egg.extended_fields().next().is_none();
        let is_meant = |core| device.cpu.as_ref().is_none_or(|cpu| cpu.core == core);
        let meant = CHIPS.iter().filter(|(core, _)| is_meant(**core));
        meant
            .map(|(_, chip)| {
                size(if is_plain {
                    &chip.plain
                } else {
                    &chip.extended
                })
            })
            .fold(0, u64::max)
    }
}

/// The milliseconds that each unit of work takes on one device.
pub(super) struct Speed(Vec<f64>);

impl Speed {
    pub fn of(device: &Device) -> Option<Self> {
        let cpu = device.cpu.as_ref()?;
        let (weights, format) = (
            &CHIPS[&cpu.core].weights,
            usize::from(device.bytes_per_pixel - 2),
        );
        let ms = |unit: &&str| weights[*unit][format] * cpu.factor * 1000.0 / cpu.hz as f64;
        Some(Self(UNITS.iter().map(ms).collect()))
    }

    pub fn ms(&self, work: &Work) -> f64 {
        let terms = self.0.iter().zip(work.counts());
        terms.map(|(ms, count)| ms * count).sum()
    }
}

/// Where the estimate of the time of `cpu` comes from, and what it leaves out.
pub fn cpu_basis(cpu: &Cpu) -> String {
    let (counts, core, factor) = (&CHIPS[&cpu.core].counts, cpu.core.name(), cpu.factor);
    let mut basis = format!("as {counts} of an emulated {core}");
    if let Some(chip) = &cpu.stands_in_for {
        basis += &format!(", which stands in for {chip}");
    }
    if factor != 1.0 {
        basis += &format!(", times an assumed factor of {factor}");
    } else if counts != "cycles" {
        basis += ", at an assumed one cycle each, which a real chip exceeds (see cpu.factor)";
    }
    basis + "; waits on external flash, interrupts and the display's driver are not modelled"
}
