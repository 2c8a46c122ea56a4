//! The RAM that the reference needs on a 32-bit chip.
//!
//! The sizes are not this machine's, so they are written out. The Cortex-M port's `measure.py` fails
//! when the estimate is below what the firmware really takes, or far above it.

use negg::Stage;
use negg::stage::Area;
use serde::Serialize;

use crate::device::Device;

const STACK: u64 = 12_000;
/// A save's text, and what parses it.
const HEAP_BASE: u64 = 1500;
const PER_ANIM: u64 = 80;
const PER_DURATION: u64 = 2;
const PER_CORNER: u64 = 12;
const PER_SPAN: u64 = 12;
const PER_ROW: u64 = 4;

/// Bytes of RAM at the peak, from opening the egg to restoring a save.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Ram {
    /// The sum of the others.
    pub total: u64,
    /// The heap.
    pub heap: u64,
    /// The stack.
    pub stack: u64,
    /// The strip buffers.
    pub strips: u64,
}

impl Ram {
    pub(super) fn estimate(stage: &Stage<'_>, device: &Device) -> Self {
        let egg = stage.egg();
        let durations: usize = egg.anims().iter().map(|anim| anim.frames()).sum();
        let corners = egg.scene().map_or(0, |scene| scene.floor.len());
        let counts = [
            (egg.anims().len(), PER_ANIM),
            (durations, PER_DURATION),
            (corners, PER_CORNER),
            (spans_at_once(stage.area()), PER_SPAN),
            (device.screen.height().into(), PER_ROW),
        ];
        let heap = HEAP_BASE
            + counts
                .map(|(count, size)| count as u64 * size)
                .iter()
                .sum::<u64>();
        let strips = device.strip_bytes();
        Self {
            total: heap + STACK + strips,
            heap,
            stack: STACK,
            strips,
        }
    }
}

/// Their list doubles as it fills, and is then copied into one that just fits.
fn spans_at_once(area: &Area) -> usize {
    let room = area.spans_found().next_power_of_two();
    room + area.spans().len().max(room / 2)
}
