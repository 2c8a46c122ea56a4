//! The reference as a port: what it holds between requests, and which op does what.

use alloc::format;
use alloc::string::String;

use base64::prelude::{BASE64_STANDARD, Engine};
use negg::{Egg, OwnedEgg, OwnedWorld, Stage, World};
use serde::Serialize;

use crate::bench::{Clock, bench};
use crate::incoming::Incoming;
use crate::message::{Answer, Id, Message, Unmet, accept, acknowledge, decimal, reply, required};
use crate::observe::observe;
use crate::{Facts, VERSION, ops};

/// The last is declared only when the core has been built with it.
const LEVELS: &[&str] = &[
    "egg",
    "egg-runs",
    "states",
    "stage",
    "world",
    "render",
    "save",
    "behaviour",
    "extended",
];

/// What the machine that a [`Port`] runs on can take.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Limits {
    /// The port's name, for reports.
    pub name: &'static str,
    /// The size of the caller's line buffer.
    pub max_line: usize,
    /// The largest egg that fits the heap.
    pub max_egg: usize,
}

/// Room for every case, those just past the egg's own limits too.
impl Default for Limits {
    fn default() -> Self {
        Self {
            name: concat!("negg ", env!("CARGO_PKG_VERSION")),
            max_line: 16 << 20,
            max_egg: 128 << 20,
        }
    }
}

/// The reference engine behind the protocol.
#[derive(Default)]
pub struct Port {
    limits: Limits,
    clock: Option<Clock>,
    incoming: Option<Incoming>,
    egg: Option<OwnedEgg>,
    world: Option<OwnedWorld>,
}

impl Port {
    /// A port that declares `limits`.
    pub fn new(limits: Limits) -> Self {
        Self {
            limits,
            ..Self::default()
        }
    }

    /// This port with a clock, which gives it the `bench` op.
    #[must_use]
    pub fn with_clock(self, clock: Clock) -> Self {
        Self {
            clock: Some(clock),
            ..self
        }
    }

    /// The reply to `line`, without an LF; none for an empty line. No line makes it panic.
    ///
    /// A line without a readable `id` gets an error with id 0.
    pub fn answer(&mut self, line: &[u8]) -> Option<String> {
        if line.trim_ascii().is_empty() {
            return None;
        }
        Some(match serde_json::from_slice::<Message<'_>>(line) {
            Ok(message) => reply(message.id, self.carry_out(&message)),
            Err(error) => {
                let id = serde_json::from_slice(line).map_or(0, |Id { id }| id);
                reply(id, Err(Unmet::error(error)))
            }
        })
    }

    fn carry_out(&mut self, message: &Message<'_>) -> Answer {
        match &*message.op {
            "hello" => self.hello(),
            "egg" => self.receive(message),
            "load" => self.load(message),
            "states" => ops::states(self.egg()?),
            "stage" => ops::stage(&self.stage(message)?),
            "route" => ops::route(&self.stage(message)?, message),
            "new" => self.start(message),
            "apply" => self.with_world(ops::apply, message),
            "advance" => self.with_world(ops::advance, message),
            "hash" => self.with_world(ops::hash, message),
            "observe" => self.with_world(observe, message),
            "frame" => self.with_world(ops::frame, message),
            "pixels" => self.with_world(ops::pixels, message),
            "capture" => self.with_world(ops::capture, message),
            "restore" => self.restore(message),
            "bench" if let Some(clock) = self.clock => {
                self.with_world(|world, message| bench(world, message, clock), message)
            }
            op => Err(Unmet::Error(format!("unknown op \"{op}\""))),
        }
    }

    fn hello(&self) -> Answer {
        #[derive(Serialize)]
        struct Reply {
            protocol: u32,
            levels: &'static [&'static str],
            extras: &'static [&'static str],
            #[serde(flatten)]
            limits: Limits,
        }
        accept(&Reply {
            protocol: VERSION,
            levels: &LEVELS[..LEVELS.len() - usize::from(!negg::EXTENDED)],
            extras: self.clock.map_or(&["repeat"], |_| &["repeat", "bench"]),
            limits: self.limits,
        })
    }

    fn receive(&mut self, message: &Message<'_>) -> Answer {
        let (size, at) = (required(message.size, "size")?, required(message.at, "at")?);
        if at == 0 {
            (self.incoming, self.egg, self.world) = (None, None, None);
            self.incoming = Some(Incoming::new(size, self.limits.max_egg)?);
        }
        let chunk = BASE64_STANDARD
            .decode(&*message.data)
            .map_err(Unmet::error)?;
        let incoming = self.incoming.as_mut();
        incoming
            .and_then(|egg| egg.append(size, at, &chunk, message.times.unwrap_or(1) as usize))
            .ok_or_else(|| Unmet::error("the chunk does not follow the one before it"))?;
        acknowledge()
    }

    fn load(&mut self, message: &Message<'_>) -> Answer {
        let whole = self.incoming.take_if(|egg| egg.is_whole());
        let whole = whole.ok_or_else(|| Unmet::error("no whole egg has been sent"))?;
        self.egg = Some(OwnedEgg::parse(whole.into_bytes()?)?);
        if message.brief {
            acknowledge()
        } else {
            accept(&Facts::of(self.egg()?))
        }
    }

    fn egg(&self) -> Result<&Egg<'_>, Unmet> {
        Ok(self.egg.as_ref().ok_or_else(no_egg)?.egg())
    }

    fn stage(&self, message: &Message<'_>) -> Result<Stage<'_>, Unmet> {
        Ok(Stage::new(self.egg()?, required(message.screen, "screen")?))
    }

    fn start(&mut self, message: &Message<'_>) -> Answer {
        let (screen, seed) = (
            required(message.screen, "screen")?,
            decimal(message.seed.as_deref(), "seed")?,
        );
        let egg = self.egg.clone().ok_or_else(no_egg)?;
        // A small heap has no room for two worlds.
        self.world = None;
        self.world = Some(OwnedWorld::new(egg, screen, seed));
        self.with_world(ops::hash, message)
    }

    fn restore(&mut self, message: &Message<'_>) -> Answer {
        let egg = self.egg.clone().ok_or_else(no_egg)?;
        let mut world = OwnedWorld::new(egg, required(message.screen, "screen")?, 0);
        let answer = world.with_world_mut(|world| ops::restore(world, message))?;
        self.world = Some(world);
        Ok(answer)
    }

    fn with_world(
        &mut self,
        op: impl FnOnce(&mut World<'_>, &Message<'_>) -> Answer,
        message: &Message<'_>,
    ) -> Answer {
        self.egg()?;
        let world = self.world.as_mut();
        let world = world.ok_or_else(|| Unmet::error("no world has been started"))?;
        world.with_world_mut(|world| op(world, message))
    }
}

fn no_egg() -> Unmet {
    Unmet::error("no egg is loaded")
}
