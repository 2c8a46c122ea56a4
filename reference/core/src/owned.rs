//! An egg with its bytes, and a world with its egg, for programs that load eggs as they run.

#[cfg(not(target_has_atomic = "ptr"))]
use alloc::rc::Rc as Shared;
#[cfg(target_has_atomic = "ptr")]
use alloc::sync::Arc as Shared;
use alloc::vec::Vec;
use core::convert::Infallible;
use core::fmt;

use ouroboros::self_referencing;

use crate::save::{self, Drifts};
use crate::{Egg, Error, Request, Screen, Stage, World};

#[self_referencing]
struct EggCell {
    bytes: Vec<u8>,
    #[borrows(bytes)]
    #[covariant]
    egg: Egg<'this>,
}

#[self_referencing]
struct WorldCell {
    egg: OwnedEgg,
    #[borrows(egg)]
    #[covariant]
    world: World<'this>,
}

/// A checked egg that owns its file. Clones share it.
#[derive(Clone)]
pub struct OwnedEgg(Shared<EggCell>);

impl OwnedEgg {
    /// Reads and keeps `bytes`.
    ///
    /// # Errors
    /// Those of [`Egg::parse`].
    pub fn parse(bytes: impl Into<Vec<u8>>) -> Result<Self, Error> {
        let cell = EggCell::try_new(bytes.into(), |bytes| Egg::parse(bytes))?;
        Ok(Self(cell.into()))
    }

    /// The egg.
    pub fn egg(&self) -> &Egg<'_> {
        self.0.borrow_egg()
    }
}

/// A world that keeps its egg alive, so that it can be stored or sent to another thread.
///
/// ```
/// use negg::{OwnedEgg, OwnedWorld, Screen, State, save};
///
/// fn open(file: Vec<u8>) -> Result<OwnedWorld, negg::Error> {
///     Ok(OwnedWorld::new(OwnedEgg::parse(file)?, Screen::default(), 7))
/// }
///
/// let mut pet = open(negg_pets::by_name("goose").unwrap().to_vec())?;
/// pet.apply(&State::Party.into())?;
/// pet.advance(90);
/// let saved = std::thread::spawn(move || save::capture(pet.world())).join().unwrap();
/// assert!(saved.contains("state:party"));
/// # Ok::<(), negg::Error>(())
/// ```
pub struct OwnedWorld(WorldCell);

impl OwnedWorld {
    /// A [new](World::new) world of `egg` on `screen`.
    pub fn new(egg: OwnedEgg, screen: Screen, seed: u64) -> Self {
        let Ok(world) = Self::try_new(egg, |egg| {
            Ok::<_, Infallible>(World::new(Stage::new(egg, screen), seed))
        });
        world
    }

    /// The world that `make` makes of `egg`.
    ///
    /// # Errors
    /// Those of `make`.
    pub fn try_new<E>(
        egg: OwnedEgg,
        make: impl for<'a> FnOnce(&'a Egg<'a>) -> Result<World<'a>, E>,
    ) -> Result<Self, E> {
        WorldCell::try_new(egg, |egg| make(egg.egg())).map(Self)
    }

    /// The egg, to share with another world.
    pub fn egg(&self) -> &OwnedEgg {
        self.0.borrow_egg()
    }

    /// The world.
    pub fn world(&self) -> &World<'_> {
        self.0.borrow_world()
    }

    /// Lets `change` change the world.
    pub fn with_world_mut<R>(&mut self, change: impl FnOnce(&mut World<'_>) -> R) -> R {
        self.0.with_world_mut(change)
    }

    /// As [`World::apply`].
    ///
    /// # Errors
    /// The same.
    pub fn apply(&mut self, request: &Request) -> Result<(), Error> {
        self.with_world_mut(|world| world.apply(request))
    }

    /// As [`World::advance`].
    pub fn advance(&mut self, ticks: u64) {
        self.with_world_mut(|world| world.advance(ticks));
    }

    /// As [`save::restore_into`].
    ///
    /// # Errors
    /// The same.
    pub fn restore(&mut self, save: &[u8]) -> Result<Drifts, Error> {
        self.with_world_mut(|world| save::restore_into(world, save))
    }
}

impl Clone for OwnedWorld {
    fn clone(&self) -> Self {
        let World { stage, now } = self.world();
        Self(WorldCell::new(self.egg().clone(), |egg| World {
            stage: stage.copy_onto(egg.egg()),
            now: *now,
        }))
    }
}

impl fmt::Debug for OwnedEgg {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.egg().fmt(f)
    }
}

impl fmt::Debug for OwnedWorld {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.world().fmt(f)
    }
}
