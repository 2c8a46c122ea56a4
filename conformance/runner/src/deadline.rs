//! Waiting that an interrupt can end.

use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

const POLL: Duration = Duration::from_millis(2);

/// A moment up to which something is waited for, unless the run is interrupted first.
#[derive(Clone, Copy, Debug)]
pub struct Deadline<'a> {
    at: Instant,
    interrupt: &'a AtomicBool,
}

impl<'a> Deadline<'a> {
    pub(crate) fn new(time: Duration, interrupt: &'a AtomicBool) -> Self {
        let at = Instant::now() + time;
        Self { at, interrupt }
    }

    /// For a wait so short that an interrupt need not end it.
    pub(crate) fn after(time: Duration) -> Self {
        static NEVER: AtomicBool = AtomicBool::new(false);
        Self::new(time, &NEVER)
    }

    /// The time that is left.
    pub fn left(self) -> Duration {
        self.at.saturating_duration_since(Instant::now())
    }

    /// Whether the waiting is over.
    pub fn has_passed(self) -> bool {
        self.left().is_zero() || self.interrupt.load(Ordering::Relaxed)
    }

    /// Asks `ready` until it gives something, and once more after the deadline.
    pub(crate) fn wait_for<T>(self, mut ready: impl FnMut() -> Option<T>) -> Option<T> {
        loop {
            let is_last = self.has_passed();
            let value = ready();
            if value.is_some() || is_last {
                return value;
            }
            thread::sleep(POLL);
        }
    }
}
