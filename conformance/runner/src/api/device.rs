//! A device under test: the steps that cases share, and tidying up after them.

use std::time::{Duration, Instant};
use std::{io, thread};

use negg::State;
use negg_vectors::Case;
use serde_json::json;

use super::about::{About, Pets, Slots};
use super::call::Call;
use super::http::Http;
use super::reply::{Reply, Status, same};
use super::{Check, Stop, require};
use crate::{Fault, Settings};

/// The rate that every device must answer (API-6).
pub(super) const LEAST_RATE: u32 = 10;
/// The optional features, each of which is the topic of its cases.
const FEATURES: [&str; 2] = ["eggs", "saves"];
/// The mood that cases start from, which no request of theirs asks for by mistake.
pub(super) const BASELINE_MOOD: State = State::Eating;
const POLL: Duration = Duration::from_millis(100);

/// A device that listens for HTTP.
pub struct Device {
    pub(super) http: Http,
    url: String,
    /// None when `GET /v1` is at fault; every case then runs, since none is known not to apply.
    features: Option<Vec<String>>,
    /// The slots that a case may have filled, which were empty before.
    borrowed: Vec<String>,
}

impl Device {
    /// Reaches the device at `url`, and asks for its rate limit and features.
    ///
    /// # Errors
    /// [`Fault::Unreachable`] when `url` is no plain `http` URL, or nothing listens there.
    pub fn connect(url: &str, settings: Settings) -> Result<Self, Fault> {
        let half_of = |rate: u32| Duration::from_secs(2) / rate.max(LEAST_RATE);
        let http = Http::connect(url, settings, half_of(LEAST_RATE)).map_err(Fault::Unreachable)?;
        let mut device = Self {
            url: format!("http://{}", http.authority),
            http,
            features: None,
            borrowed: Vec::new(),
        };
        if let Ok(about) = device.about() {
            device.http.gap = half_of(about.limits.rate);
            device.features = Some(about.features);
        }
        Ok(device)
    }

    /// Its address, without a slash at the end.
    pub fn url(&self) -> &str {
        &self.url
    }

    /// The optional feature that `case` tests, if the device does not offer it.
    pub fn lacks(&self, case: &Case) -> Option<&'static str> {
        let feature = FEATURES
            .into_iter()
            .find(|&feature| case.name.split('/').nth(1) == Some(feature))?;
        self.features
            .as_ref()?
            .iter()
            .all(|own| own != feature)
            .then_some(feature)
    }

    /// Ends the transcript.
    ///
    /// # Errors
    /// When the transcript is not whole.
    pub fn close(self) -> io::Result<()> {
        self.http.close()
    }

    pub(super) fn send(&mut self, call: Call) -> Check<Reply> {
        self.http.send(&call)
    }

    pub(super) fn get(&mut self, path: &str) -> Check<Reply> {
        self.send(Call::get(path))
    }

    pub(super) fn about(&mut self) -> Check<About> {
        self.get("/v1")?.good()
    }

    pub(super) fn pets(&mut self) -> Check<Pets> {
        let pets: Pets = self.get("/v1/pets")?.good()?;
        let bad = pets
            .pets
            .iter()
            .find(|pet| pet.id.parse::<negg::save::Slot>().is_err());
        require(bad.is_none(), "id: expected 1 to 64 of a-z, 0-9, - and _")?;
        Ok(pets)
    }

    pub(super) fn status(&mut self) -> Check<Status> {
        self.get("/v1/state")?.as_status()
    }

    /// Sends `{key: value}` to its route.
    pub(super) fn ask(&mut self, key: &str, value: impl serde::Serialize) -> Check<Status> {
        self.send(Call::post(&format!("/v1/{key}"), json!({key: value})))?
            .as_status()
    }

    pub(super) fn ask_for(&mut self, state: State, seconds: u32) -> Check<Status> {
        self.send(Call::post(
            "/v1/state",
            json!({"state": state, "for": seconds}),
        ))?
        .as_status()
    }

    /// Leaves the pet in [`BASELINE_MOOD`], with no timer and no reaction.
    pub(super) fn reset_mood(&mut self) -> Check<Status> {
        self.ask("state", BASELINE_MOOD)
    }

    /// Fails unless `work` leaves a pet in the baseline mood as it was.
    pub(super) fn unchanged_by<T>(&mut self, work: impl FnOnce(&mut Self) -> Check<T>) -> Check<T> {
        let before = self.reset_mood()?;
        let result = work(self)?;
        let after = self.status()?;
        same("pet", &before.pet, &after.pet)?;
        after.shows(BASELINE_MOOD, &[], None)?;
        after.kept_time_since(&before)?;
        after.kept_pace_since(&before)?;
        Ok(result)
    }

    /// Fails unless each of `calls` is refused like this, and changes nothing.
    pub(super) fn refuses(
        &mut self,
        status: u16,
        code: &str,
        calls: impl IntoIterator<Item = Call>,
    ) -> Check {
        self.unchanged_by(|device| {
            calls
                .into_iter()
                .try_for_each(|call| device.send(call)?.refused(status, code).map(drop))
        })
    }

    /// Asks `has_happened` again and again, and fails if it has not after `seconds`.
    pub(super) fn wait(
        &mut self,
        seconds: u64,
        what: &str,
        mut has_happened: impl FnMut(&mut Self) -> Check<bool>,
    ) -> Check {
        let deadline = Instant::now() + Duration::from_secs(seconds);
        loop {
            // Only a question that is asked after the deadline shows that the device is late.
            let is_in_time = Instant::now() < deadline;
            if has_happened(self)? {
                return Ok(());
            }
            require(is_in_time, format!("waited {seconds} s for {what}"))?;
            if self.http.is_interrupted() {
                return Err(Stop::Skipped("it was interrupted".into()));
            }
            thread::sleep(POLL);
        }
    }

    pub(super) fn slots(&mut self) -> Check<Vec<String>> {
        self.get("/v1/saves")?.good().map(|Slots { slots }| slots)
    }

    /// The name of an empty slot, which no other slot's starts with, so that a case may add to it.
    pub(super) fn free_slot(&mut self) -> Check<String> {
        let slots = self.slots()?;
        let mut names = (0..).map(|number| format!("conform-{number}-"));
        let name = names.find(|name| {
            !slots
                .iter()
                .any(|slot| slot.to_ascii_lowercase().starts_with(name))
        });
        let name = name.expect("the slots are finitely many");
        // A list that leaves out a slot must not cost its owner the save.
        require(
            self.get(&slot_path(&name))?.status != 200,
            format!("the slot {name} is not listed, yet can be read"),
        )?;
        Ok(name)
    }

    /// Makes sure that `slot`, which is made from a [`Self::free_slot`], is emptied after the case.
    pub(super) fn empty_later(&mut self, slot: &str) -> Call {
        if !self.borrowed.iter().any(|own| own == slot) {
            self.borrowed.push(slot.into());
        }
        Call::new("PUT", &slot_path(slot))
    }

    pub(super) fn put(&mut self, slot: &str, save: &str) -> Check<Reply> {
        let call = self.empty_later(slot).body(save);
        let reply = self.send(call)?;
        if reply.status == 507 {
            reply.refused(507, "api.full")?;
            return Err(Stop::Skipped(
                "the device has no room for another save".into(),
            ));
        }
        Ok(reply)
    }

    pub(super) fn empty_slots(&mut self) {
        self.borrowed.retain(|slot| {
            let reply = self.http.send(&Call::new("DELETE", &slot_path(slot)));
            !reply.is_ok_and(|reply| matches!(reply.status, 200..=299 | 400 | 404))
        });
    }

    /// The slots that could not be emptied.
    pub(super) fn leftovers(&self) -> impl Iterator<Item = &String> {
        self.borrowed.iter()
    }

    /// Makes the pet what it would be by now had no case run.
    pub(super) fn restore(&mut self, before: &Status) -> Check {
        self.http.begin("putting the pet back");
        if self.status()?.pet != before.pet {
            self.ask("pet", &before.pet)?;
        }
        self.ask("state", before.base)?;
        let passed = before.received.elapsed();
        for &(mood, seconds) in &before.timers {
            let left = seconds.saturating_sub(passed.as_secs() as u32);
            if left > 0 {
                self.ask_for(mood, left)?;
            }
        }
        // The status and the request each round down, by half a second on average.
        let time = before
            .time
            .after((passed.as_millis() as u64 + 1000) * 60 / 1000);
        self.ask("clock", time.to_string()).map(drop)
    }
}

pub(super) fn slot_path(slot: &str) -> String {
    format!("/v1/saves/{slot}")
}
