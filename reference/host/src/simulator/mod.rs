//! A pet that lives in real time behind the HTTP API of `spec/api.md`.
//!
//! The world is advanced by the clock whenever it is looked at, so no load can make it lose a tick.

mod client;
mod config;
mod device;
mod guard;
mod guide;
mod notices;
mod pacer;
mod pet;
mod refusal;
mod routes;
mod saves;
mod screenshot;
mod server;
mod storage;
mod worlds;

use std::sync::{Mutex, MutexGuard, PoisonError};

pub use client::HttpStore;
pub use config::{
    Config, DEFAULT_PORT, DEFAULT_RATE, MAX_REQUEST_BYTES, MAX_SAVE_BYTES, MAX_SLOTS, data_folder,
};
pub use pet::Pet;
pub use server::{Running, Simulator, StartError};

/// A handler that panics must not take the other clients' pet with it.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
