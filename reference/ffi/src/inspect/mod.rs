//! What the conformance suite asks of a port, and firmware has no need of. The linker drops it.

mod facts;
mod json;

use core::ffi::c_char;

use negg::stage::Point;
use negg::states::Place;

use self::json::list;
use crate::arguments::output;
use crate::egg::{NeggEgg, opened};
use crate::result::{NeggResult, attempt};
use crate::text;
use crate::world::{NeggWorld, started};

/// For tests: writes JSON, with a terminator, of the egg's facts (PROTO-3) and its `states` (PROTO-4).
/// In place of the words about the pet it has `description`, as that stands in the file.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn negg_inspect_egg(
    egg: *const NeggEgg,
    buffer: *mut c_char,
    size: usize,
) -> NeggResult {
    attempt(|| {
        // SAFETY: the contract.
        let egg = unsafe { opened(egg) }?;
        // SAFETY: the contract.
        unsafe { text::write(facts::egg(egg), buffer, size) }
    })
}

/// For tests: writes JSON, with a terminator, of the world's `stage` (PROTO-5) and of a `look` at it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn negg_inspect_world(
    world: *const NeggWorld,
    buffer: *mut c_char,
    size: usize,
) -> NeggResult {
    attempt(|| {
        // SAFETY: the contract.
        let world = unsafe { started(world) }?;
        // SAFETY: the contract.
        unsafe { text::write(facts::world(world), buffer, size) }
    })
}

/// For tests: writes JSON, with a terminator, of the routes from a pixel to `home` and `watch` (PATH-6).
#[unsafe(no_mangle)]
pub unsafe extern "C" fn negg_inspect_routes(
    world: *const NeggWorld,
    x: i16,
    y: i16,
    buffer: *mut c_char,
    size: usize,
) -> NeggResult {
    attempt(|| {
        // SAFETY: the contract.
        let stage = unsafe { started(world) }?.stage();
        let from = Point::new(x.into(), y.into());
        let legs = |place| list(move || stage.route(from, place).map(json::point));
        let routes = json::object!("home": legs(Place::Home), "watch": legs(Place::Watch));
        // SAFETY: the contract.
        unsafe { text::write(routes, buffer, size) }
    })
}

/// For tests: writes the bytes that the state hash covers (WORLD-37). The result's `size` is their number.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn negg_inspect_canonical(
    world: *const NeggWorld,
    buffer: *mut u8,
    size: usize,
) -> NeggResult {
    attempt(|| {
        // SAFETY: the contract.
        let bytes = unsafe { started(world) }?.canonical();
        // SAFETY: the contract.
        let place = unsafe { output(buffer, size) }?.first_chunk_mut();
        *place.ok_or(NeggResult::short(bytes.len()))? = bytes;
        Ok(NeggResult::wrote(bytes.len()))
    })
}
