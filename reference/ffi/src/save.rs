//! Capturing a world, and restoring it.

use core::ffi::c_char;

use negg::save::{Drift, capture_into, restore_into};

use crate::arguments::{input, output, setter};
use crate::result::{NeggResult, attempt};
use crate::world::{NeggWorld, player, started};

/// Drift: the egg's bytes are not those that the save was made with.
pub const NEGG_DRIFT_EGG: u32 = 1;
/// Drift: the screen is another.
pub const NEGG_DRIFT_SCREEN: u32 = 2;
/// Drift: the algorithm `stage` has another version.
pub const NEGG_DRIFT_STAGE: u32 = 4;
/// Drift: the algorithm `world` has another version.
pub const NEGG_DRIFT_WORLD: u32 = 8;
/// Drift: the algorithm `render` has another version.
pub const NEGG_DRIFT_RENDER: u32 = 16;

/// Writes the world's save, which is JSON with no terminator. The result's `size` is its length:
/// under 800 bytes, and about 80 more for each mutation. With NULL and 0, it only tells the size.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn negg_capture(
    world: *const NeggWorld,
    buffer: *mut c_char,
    size: usize,
) -> NeggResult {
    attempt(|| {
        // SAFETY: the contract.
        let world = unsafe { started(world) }?;
        // SAFETY: the contract.
        let save = capture_into(world, unsafe { output(buffer.cast(), size) }?)?;
        Ok(NeggResult::wrote(save.len()))
    })
}

/// Makes a started world the saved one, on its own egg, screen and storage. A refusal changes nothing.
///
/// It sets `drift` to `NEGG_DRIFT_` bits. With none, the world is exactly as it was saved.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn negg_restore(
    world: *mut NeggWorld,
    save: *const c_char,
    size: usize,
    drift: *mut u32,
) -> NeggResult {
    attempt(|| {
        // SAFETY: the contract.
        let player = unsafe { player(world) }?;
        // SAFETY: the contract.
        let set = unsafe { setter(drift) }?;
        // SAFETY: the contract.
        let drifts = restore_into(player.world_mut(), unsafe { input(save.cast(), size) }?)?;
        set(drifts.iter().map(bit).sum());
        Ok(NeggResult::OK)
    })
}

fn bit(drift: Drift) -> u32 {
    match drift {
        Drift::Egg { .. } => NEGG_DRIFT_EGG,
        Drift::Screen { .. } => NEGG_DRIFT_SCREEN,
        Drift::Algorithm { name: "stage", .. } => NEGG_DRIFT_STAGE,
        Drift::Algorithm { name: "world", .. } => NEGG_DRIFT_WORLD,
        Drift::Algorithm { .. } => NEGG_DRIFT_RENDER,
    }
}
