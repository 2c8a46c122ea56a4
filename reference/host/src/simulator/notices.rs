//! What the user should know about the saves: printed when it happens, and listed by `GET /v1`.

use std::sync::Mutex;

use super::lock;

pub struct Notices {
    events: Mutex<Vec<String>>,
    /// Why the last save failed, if it did.
    failure: Mutex<Option<String>>,
    notify: Box<dyn Fn(&str) + Send + Sync>,
}

impl Notices {
    pub fn new(notify: impl Fn(&str) + Send + Sync + 'static) -> Self {
        Self {
            events: Mutex::default(),
            failure: Mutex::default(),
            notify: Box::new(notify),
        }
    }

    pub fn add(&self, notice: String) {
        (self.notify)(&notice);
        lock(&self.events).push(notice);
    }

    /// Keeps one notice for a run of failures, and withdraws it at the first success.
    pub fn set_failure(&self, notice: Option<String>) {
        let before = std::mem::replace(&mut *lock(&self.failure), notice.clone());
        match (before, notice) {
            (None, Some(notice)) => (self.notify)(&notice),
            (Some(_), None) => (self.notify)("The pets are being saved again."),
            _ => {}
        }
    }

    pub fn list(&self) -> Vec<String> {
        let mut notices = lock(&self.events).clone();
        notices.extend(lock(&self.failure).clone());
        notices
    }
}
