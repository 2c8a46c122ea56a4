//! The pets' worlds, of which one runs.

use negg::world::{Request, TICKS_PER_SECOND, TimeOfDay, World};
use serde_json::{Value, json};

use super::Pet;
use super::pacer::{Pacer, Reading};

pub struct Live {
    /// One for each pet. Those that do not show stand still.
    worlds: Vec<World<'static>>,
    showing: usize,
    pacer: Pacer,
    /// Which worlds have changed since they were last taken to be saved.
    changed: Vec<bool>,
}

impl Live {
    pub fn new(worlds: Vec<World<'static>>, showing: usize, clock: Option<TimeOfDay>) -> Self {
        let now = Reading::now();
        let mut live = Self {
            changed: vec![false; worlds.len()],
            worlds,
            showing,
            pacer: Pacer::new(now),
        };
        live.set_time(clock.unwrap_or(now.wall));
        live
    }

    pub fn catch_up(&mut self) {
        let step = self.pacer.step(Reading::now());
        self.worlds[self.showing].advance(step.ticks);
        if step.jump != 0 {
            self.set_time(self.world().time().after(step.jump.into()));
        }
    }

    pub fn showing(&self) -> usize {
        self.showing
    }

    pub fn world(&self) -> &World<'static> {
        &self.worlds[self.showing]
    }

    pub fn apply(&mut self, request: &Request) -> Result<(), negg::Refusal> {
        self.worlds[self.showing].apply(request)?;
        self.mark_changed(self.showing);
        Ok(())
    }

    /// Shows another pet, at the same time of day.
    pub fn show(&mut self, pet: usize) {
        let time = self.world().time();
        self.mark_changed(self.showing);
        self.showing = pet;
        self.set_time(time);
    }

    fn set_time(&mut self, time: TimeOfDay) {
        self.apply(&Request::Clock(time))
            .expect("no time of day is refused");
    }

    pub fn mark_changed(&mut self, pet: usize) {
        self.changed[pet] = true;
    }

    /// A copy of each world that has changed since the last call, with its pet's number.
    pub fn take_changed(&mut self) -> Vec<(usize, World<'static>)> {
        let changed = (0..self.worlds.len()).filter(|&pet| std::mem::take(&mut self.changed[pet]));
        changed.map(|pet| (pet, self.worlds[pet].clone())).collect()
    }

    /// The status of API-9.
    pub fn status(&self, pets: &[Pet]) -> Value {
        let (world, pet) = (self.world(), &pets[self.showing]);
        let control = world.control();
        let timers = control.timers.iter().flatten().map(|timer| {
            json!({"mood": timer.mood, "for": (timer.until - world.tick()).div_ceil(TICKS_PER_SECOND.into())})
        });
        json!({
            "ok": true,
            "pet": pet.id(),
            "state": control.state(),
            "mood": control.mood(),
            "base": control.base,
            "timers": timers.collect::<Value>(),
            "anim": pet.egg.anims()[world.pose().anim].name(),
            "tick": world.tick().to_string(),
            "time": world.time().to_string(),
            "hash": format!("{:08x}", world.hash()),
        })
    }
}
