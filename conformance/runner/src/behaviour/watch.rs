//! A port's world, driven and looked at.

use negg::State;
use negg_protocol::MAX_LOOKS;
use negg_vectors::judge::{field, reason};
use negg_vectors::{EggData, Step};
use serde_json::{Value, json};

use super::breach::{Check, breach, rule};
use super::look::Look;
use super::setting::Setting;
use crate::steps::brief_load;
use crate::{Client, Fault, Fields};

pub const SECOND: u64 = 60;
pub const MINUTE: u64 = 60 * SECOND;
/// How long a request may take to show.
pub const LAG: u64 = 6;
/// The most ticks in one request, since an engine may step through each of them.
const LONGEST_STEP: u64 = 5 * MINUTE;

/// One world, and all that has been seen of it.
pub struct Watch<'a> {
    client: &'a mut Client,
    egg: &'a EggData,
    pub setting: &'a Setting,
    pub tick: u64,
    pub looks: Vec<Look>,
    /// Each request that was applied, with its tick.
    pub asked: Vec<String>,
    pub last_request: Fields,
}

impl<'a> Watch<'a> {
    pub fn new(client: &'a mut Client, egg: &'a EggData, setting: &'a Setting) -> Self {
        Self {
            client,
            egg,
            setting,
            tick: 0,
            looks: Vec::new(),
            asked: Vec::new(),
            last_request: Fields::new(),
        }
    }

    /// Starts a world at 13:00, and forgets the one before it.
    pub fn start(&mut self, seed: u32) -> Check {
        if self.client.loaded() != Some(self.egg) {
            self.last_request = brief_load().send;
            accepted(self.client.load(self.egg, &self.last_request)?)?;
        }
        self.forget(0, Vec::new());
        let screen = self.setting.screen_json();
        self.call(json!({"op": "new", "screen": screen, "seed": seed.to_string()}))?;
        self.set_clock("13:00")
    }

    /// Takes the world to be on `tick`, after the requests `asked`, and not yet looked at.
    pub fn forget(&mut self, tick: u64, asked: Vec<String>) {
        (self.tick, self.asked) = (tick, asked);
        self.looks.clear();
    }

    /// Sends a request that may be refused.
    pub fn offer(&mut self, request: Value) -> Check<Fields> {
        self.last_request = Step::send(request).send;
        Ok(self.client.call(&self.last_request)?)
    }

    pub fn call(&mut self, request: Value) -> Check<Fields> {
        accepted(self.offer(request)?)
    }

    fn apply(&mut self, request: Value) -> Check {
        self.asked.push(format!("tick {}: {request}", self.tick));
        self.call(json!({"op": "apply", "request": request}))
            .map(drop)
    }

    pub fn ask(&mut self, state: State) -> Check {
        self.apply(json!({"state": state}))
    }

    /// Gives the tick on which the time is up.
    pub fn ask_for(&mut self, state: State, seconds: u64) -> Check<u64> {
        self.apply(json!({"state": state, "for": seconds}))?;
        Ok(self.tick + seconds * SECOND)
    }

    pub fn set_clock(&mut self, time: &str) -> Check {
        self.apply(json!({"clock": time}))
    }

    pub fn advance(&mut self, ticks: u64) -> Check {
        let end = self.tick + ticks;
        while self.tick < end {
            let step = (end - self.tick).min(LONGEST_STEP);
            self.call(json!({"op": "advance", "ticks": step.to_string()}))?;
            self.tick += step;
        }
        Ok(())
    }

    /// Looks `count` times, `stride` ticks apart.
    pub fn observe(&mut self, stride: u64, count: u64) -> Check<Vec<Look>> {
        let start = self.looks.len();
        let most = (LONGEST_STEP / stride).clamp(1, MAX_LOOKS.into());
        for done in (0..count).step_by(most as usize) {
            self.observe_once(stride, most.min(count - done))?;
        }
        Ok(self.looks[start..].into())
    }

    fn observe_once(&mut self, stride: u64, count: u64) -> Check {
        let reply =
            self.call(json!({"op": "observe", "ticks": stride.to_string(), "count": count}))?;
        let seen = field(&reply, "seen").as_array().map_or(&[][..], |it| it);
        if seen.len() as u64 != count {
            let ticks = [self.tick + stride, self.tick + stride * count];
            let seen = format!("\"seen\" has {} entries", seen.len());
            return breach(rule::OBSERVE, ticks, seen, format!("a list of {count}"));
        }
        for entry in seen {
            self.tick += stride;
            let gap = self.tick - self.looks.last().map_or(0, |look| look.tick);
            match Look::read(entry, self.setting, self.tick, gap) {
                Ok(look) => self.looks.push(look),
                Err((seen, allowed)) => {
                    return breach(rule::OBSERVE, [self.tick; 2], seen, allowed);
                }
            }
        }
        Ok(())
    }

    /// One look, `ticks` from now.
    pub fn look_after(&mut self, ticks: u64) -> Check<Look> {
        Ok(self.observe(ticks, 1)?.remove(0))
    }

    /// Looks, ever less often but at least every `longest` ticks, until `found` or the tick
    /// `deadline`. Gives the last look.
    pub fn until(
        &mut self,
        deadline: u64,
        longest: u64,
        found: impl Fn(&Look) -> bool,
    ) -> Check<Look> {
        let start = self.tick;
        loop {
            let stride = ((self.tick - start) / 3).clamp(LAG, longest);
            let look = self.look_after(stride.min(deadline.saturating_sub(self.tick)).max(1))?;
            if found(&look) || self.tick >= deadline {
                return Ok(look);
            }
        }
    }

    /// The looks after `tick`.
    pub fn since(&self, tick: u64) -> &[Look] {
        &self.looks[self.looks.partition_point(|look| look.tick <= tick)..]
    }
}

fn accepted(reply: Fields) -> Check<Fields> {
    if reply["ok"] == true {
        return Ok(reply);
    }
    let why = format!(
        "expected acceptance, but the port refused{}",
        reason(&reply)
    );
    Err(Fault::Broken(why).into())
}
