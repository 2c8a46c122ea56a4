//! The RAM that the core needs on a 32-bit chip.

use negg::Egg;
use negg::storage::Capacity;
use serde::Serialize;

use super::chips::Chip;
use crate::device::Device;

/// Bytes of RAM at the peak, from opening the egg to restoring a save.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Ram {
    /// The sum of the others.
    pub total: u64,
    /// The heap, of which the core needs none.
    pub heap: u64,
    /// The `Storage`.
    pub storage: u64,
    /// The stack, with the egg, the world and two views on it.
    pub stack: u64,
    /// The strip buffers.
    pub strips: u64,
}

impl Ram {
    pub(super) fn of(egg: &Egg<'_>, capacity: Capacity, device: &Device) -> Self {
        let storage = Chip::size(egg, device, |chip| {
            chip.statics + chip.span * capacity.spans as u64
        });
        let (stack, strips) = (
            Chip::size(egg, device, |chip| chip.stack),
            device.strip_bytes(),
        );
        Self {
            total: storage + stack + strips,
            heap: 0,
            storage,
            stack,
            strips,
        }
    }
}
