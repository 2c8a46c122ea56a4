//! The whole player, with the core's feature `extended`.

#![no_std]
#![no_main]

use negg_firmware::board::entry;
use negg_firmware::player::{Extra, run};

#[entry]
fn main() -> ! {
    // SAFETY: `emulate` starts this image only with a job, and the player is all that it holds.
    unsafe { run(Extra::SAVES) }
}
