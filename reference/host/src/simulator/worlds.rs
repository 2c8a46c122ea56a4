//! The pets' worlds, of which one runs. A change takes effect only once it is saved.

use negg::OwnedWorld;
use negg::world::{Request, TICKS_PER_SECOND, TimeOfDay, World};
use serde_json::{Value, json};

use super::pacer::{Pacer, Reading};
use super::pet::Pet;
use super::refusal::Refusal;
use super::storage::{NotSaved, Storage};

pub struct Worlds {
    /// One for each pet. Those that do not show stand still.
    worlds: Vec<OwnedWorld>,
    showing: usize,
    /// A copy of the world that shows, on which each request is tried and saved first. It is kept
    /// from one request to the next because copying takes longer as mutations add up.
    draft: Option<OwnedWorld>,
    pacer: Pacer,
    /// None when nothing is saved.
    storage: Option<Storage>,
}

impl Worlds {
    pub fn new(
        worlds: Vec<OwnedWorld>,
        storage: Option<Storage>,
        clock: Option<TimeOfDay>,
    ) -> Self {
        let now = Reading::now();
        let time = storage.as_ref().map_or(now.wall, |it| it.time_at(now.wall));
        let mut this = Self {
            worlds,
            showing: storage.as_ref().map_or(0, Storage::showing),
            draft: None,
            pacer: Pacer::new(now),
            storage,
        };
        set_time(&mut this.worlds[this.showing], clock.unwrap_or(time));
        // A folder that cannot be written becomes a notice now, rather than at the first request.
        let _ = this.autosave();
        this
    }

    pub fn catch_up(&mut self) {
        let step = self.pacer.step(Reading::now());
        let world = &mut self.worlds[self.showing];
        world.advance(step.ticks);
        if step.jump != 0 {
            set_time(world, world.world().time().after(step.jump.into()));
        }
    }

    pub fn showing(&self) -> usize {
        self.showing
    }

    pub fn world(&self) -> &World<'_> {
        self.worlds[self.showing].world()
    }

    pub fn copy_of_world(&self) -> OwnedWorld {
        self.worlds[self.showing].clone()
    }

    pub fn apply(&mut self, request: &Request) -> Result<(), Refusal> {
        if let Some(storage) = &mut self.storage {
            let world = &self.worlds[self.showing];
            let draft = self.draft.get_or_insert_with(|| world.clone());
            draft.advance(world.world().tick() - draft.world().tick());
            set_time(draft, world.world().time());
            draft.apply(request)?;
            let local = Reading::now().wall;
            if let Err(cause) = storage.save_request(&self.worlds, request, local, draft.world()) {
                self.draft = None;
                return Err(unchanged(cause));
            }
        }
        Ok(self.worlds[self.showing].apply(request)?)
    }

    /// Shows another pet, at the same time of day.
    pub fn show(&mut self, pet: usize) -> Result<(), Refusal> {
        if let Some(storage) = &mut self.storage {
            storage.save_switch(&self.worlds, pet).map_err(unchanged)?;
        }
        let time = self.world().time();
        (self.showing, self.draft) = (pet, None);
        set_time(&mut self.worlds[pet], time);
        Ok(())
    }

    /// Saves the present tick.
    pub fn autosave(&mut self) -> Result<(), NotSaved> {
        let storage = self.storage.as_mut();
        storage.map_or(Ok(()), |storage| storage.save_tick(&self.worlds))
    }

    /// Saves the present tick, and leaves each world in one file.
    pub fn close(&mut self) -> Result<(), NotSaved> {
        let storage = self.storage.as_mut();
        storage.map_or(Ok(()), |storage| storage.close(&self.worlds))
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
            "anim": pet.egg().anims()[world.pose().anim].name(),
            "tick": world.tick().to_string(),
            "time": world.time().to_string(),
            "hash": format!("{:08x}", world.hash()),
        })
    }
}

fn set_time(world: &mut OwnedWorld, time: TimeOfDay) {
    world
        .apply(&Request::Clock(time))
        .expect("no time of day is refused");
}

fn unchanged(cause: NotSaved) -> Refusal {
    Refusal::not_stored(format_args!("nothing was changed, because {cause}"))
}
