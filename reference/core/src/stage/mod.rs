//! An egg fitted to a screen: what lies where, and where the pet may walk (`spec/stage.md`).

pub(crate) mod address;
mod area;
pub mod art;
mod body;
mod crop;
mod desk;
mod display;
mod edits;
mod fit;
mod floor;
mod geometry;
mod listed;
pub(crate) mod log;
pub(crate) mod mutation;
pub mod room;

#[cfg(feature = "alloc")]
use alloc::{boxed::Box, collections::BTreeSet, vec::Vec};

pub use area::{Area, Span};
pub(crate) use body::centred_box;
pub use desk::Desk;
pub use display::{BadSide, Screen};
pub(crate) use edits::Edits;
pub(crate) use fit::scene_zero;
pub use geometry::{Point, Rect};

use fit::{Fit, Setting};
use listed::Listed;
use log::Log;
use mutation::{Change, MutationKind};

use crate::EXTENDED;
use crate::egg::{Egg, extended::Part, limits::AMBIENT_PARTS};
use crate::error::{Code, Error};
use crate::states::{Cast, Choice, Place, Role, State};
use crate::storage::{Buffer, Buffers, Capacity, Memory};

/// The parts of moving scenery that there is room for.
pub(crate) const PARTS: usize = if EXTENDED { AMBIENT_PARTS } else { 0 };

/// An [address](crate::borrowed::Address) that borrows nothing.
pub type Address = address::Address<'static>;

/// Everything that follows from an egg, a screen and the mutations, worked out once.
///
/// A world's stage holds that world's mutations. It cannot be cloned or taken out, so no other world
/// can start on them:
///
/// ```compile_fail,E0308
/// # let egg = negg::Egg::parse(negg_pets::by_name("goose").unwrap()).unwrap();
/// # let old = negg::World::new(negg::Stage::new(&egg, negg::Screen::default()), 7);
/// let new = negg::World::new(old.stage().clone(), 1);
/// ```
#[derive(Debug)]
pub struct Stage<'a> {
    setting: Setting<'a>,
    tables: Memory<'a, Tables>,
    fit: Fit<'a>,
    pub(crate) log: Log<'a>,
}

/// The part of a stage's [storage](crate::storage::Buffers) that is as large for every egg.
#[derive(Clone, Debug)]
pub struct Tables {
    colors: art::Colors,
    cast: Cast,
    listed: Listed,
    parts: [Part; PARTS],
    part_count: [u8; EXTENDED as usize],
}

impl Tables {
    /// What storage starts out with.
    pub const EMPTY: Self = Self {
        colors: art::Colors::BLACK,
        cast: Cast::EMPTY,
        listed: Listed::NONE,
        parts: [Part::NONE; _],
        part_count: [0; _],
    };

    /// Takes what the egg's newer fields add to the screen.
    fn fill_extended(&mut self, egg: &Egg<'_>) {
        self.listed.fill(egg);
        let parts = self.parts.iter_mut().zip(egg.parts());
        let count = parts.map(|(slot, part)| *slot = part).count();
        self.part_count.fill(count as u8);
    }

    /// Updates `fit`, which borrows the colours' room meanwhile and so spares a kilobyte of stack.
    fn fit<'a>(
        &mut self,
        fit: &mut Fit<'a>,
        setting: &Setting<'a>,
        edits: &Edits<'_>,
    ) -> Result<(), Error> {
        let fitted = fit.update(setting, edits, self.colors.as_scratch());
        self.colors.load(setting.egg.palette().iter());
        if !self.listed.is_empty() {
            (self.colors).keep_to(&self.listed, setting.egg.palette().len());
        }
        fitted
    }
}

impl<'a> Stage<'a> {
    /// Fits `egg` to `screen`, in storage that grows as it must.
    #[cfg(feature = "alloc")]
    pub fn new(egg: &'a Egg<'a>, screen: Screen) -> Self {
        let tables = Memory::Heap(Box::new(Tables::EMPTY));
        Self::build(
            egg,
            screen,
            tables,
            Buffer::growing(&[]),
            Buffer::growing(&[]),
        )
        .expect("the heap has room for any floor")
    }

    /// Fits `egg` to `screen`, in the caller's [`Storage`](crate::Storage) or [`Buffers`].
    ///
    /// # Errors
    /// `capacity.spans` when the floor does not fit; [`Error::needed`] says how many spans would.
    pub fn new_in(
        egg: &'a Egg<'a>,
        screen: Screen,
        storage: impl Into<Buffers<'a>>,
    ) -> Result<Self, Error> {
        let storage = storage.into();
        let (spans, records) = (
            Buffer::fixed(storage.spans),
            Buffer::fixed(storage.mutations),
        );
        Self::build(egg, screen, Memory::Fixed(storage.tables), spans, records)
    }

    fn build(
        egg: &'a Egg<'a>,
        screen: Screen,
        mut tables: Memory<'a, Tables>,
        spans: Buffer<'a, Span>,
        records: Buffer<'a, u8>,
    ) -> Result<Self, Error> {
        if EXTENDED {
            tables.fill_extended(egg);
        }
        let cast = &mut tables.cast;
        cast.fill(egg);
        let setting = Setting {
            egg,
            screen,
            zero: scene_zero(egg, screen),
            body: body::body(egg, cast, fit::pet_scale(egg)),
        };
        let mut stage = Self {
            setting,
            tables,
            fit: Fit {
                desk: None,
                target: None,
                area: Area::new(spans),
                watch: Point::default(),
            },
            log: Log::new(records),
        };
        stage.refit()?;
        Ok(stage)
    }

    /// A copy on the heap, which borrows `egg`: the same egg as this stage's, for another while.
    #[cfg(feature = "alloc")]
    pub(crate) fn copy_onto<'b>(&self, egg: &'b Egg<'b>) -> Stage<'b> {
        let Setting {
            screen, zero, body, ..
        } = self.setting;
        Stage {
            setting: Setting {
                egg,
                screen,
                zero,
                body,
            },
            tables: Memory::Heap(Box::new((*self.tables).clone())),
            fit: Fit {
                desk: self.desk().map(|desk| Desk::new(egg, desk.rect.corner())),
                target: self.fit.target,
                area: self.fit.area.copy(),
                watch: self.fit.watch,
            },
            log: self.log.copy(),
        }
    }

    /// Keeps `change`, made on `tick`, and moves what it moves. A refusal changes nothing.
    pub(crate) fn mutate(&mut self, tick: u64, change: &Change<'_>) -> Result<(), Error> {
        let found = change.address.find(self.egg(), Code::RequestAddress);
        found.map_err(|error| error.under("address"))?;
        let bytes = self.log.bytes() + change.record_bytes();
        Log::check_limits(self.log.len() + 1, bytes, Code::RequestLimit)?;
        self.log.reserve(bytes)?;

        let before = self.log.summary();
        self.log.push(tick, change);
        if change.kind == MutationKind::Discovered {
            return Ok(());
        }
        self.refit().or_else(|refusal| {
            self.log.go_back_to(before);
            self.refit().and(Err(refusal))
        })
    }

    /// Brings the stage in line with its own mutations.
    #[cfg_attr(target_os = "none", inline(never))]
    pub(crate) fn refit(&mut self) -> Result<(), Error> {
        (self.tables).fit(&mut self.fit, &self.setting, &self.log.edits())
    }

    /// Tries out other `edits` than its own, until those become its own or it is [refit](Self::refit).
    pub(crate) fn try_out(&mut self, edits: &Edits<'_>) -> Result<(), Error> {
        if edits.is_empty() && self.log.len() == 0 {
            return Ok(());
        }
        self.tables.fit(&mut self.fit, &self.setting, edits)
    }

    /// The egg.
    pub fn egg(&self) -> &'a Egg<'a> {
        self.setting.egg
    }

    /// The screen.
    pub fn screen(&self) -> Screen {
        self.setting.screen
    }

    /// The least storage that holds this stage as it is now.
    pub fn capacity_used(&self) -> Capacity {
        Capacity {
            spans: self.area().spans_found(),
            mutation_bytes: self.log.bytes(),
        }
    }

    /// Screen pixels per pixel of the pet's frames.
    pub fn pet_scale(&self) -> i32 {
        fit::pet_scale(self.egg())
    }

    /// Screen pixels per pixel of the scene's pictures; 1 in the plain room.
    pub fn scene_scale(&self) -> i32 {
        fit::scene_scale(self.egg())
    }

    /// Where the top left corner of the scene's pictures, or of the plain room's, lies.
    pub fn origin(&self) -> Point {
        match self.egg().scene() {
            Some(_) => self.setting.zero,
            None => room::origin(self.screen()),
        }
    }

    /// The pixels that the pet may cover while it stands or walks with its feet at (0, 0).
    pub fn body(&self) -> Rect {
        self.setting.body
    }

    /// The workspot, unless a mutation has removed it.
    pub fn desk(&self) -> Option<&Desk<'a>> {
        self.fit.desk.as_ref()
    }

    /// What the hoop shot aims at.
    pub fn target(&self) -> Option<Point> {
        self.fit.target
    }

    /// Where the swish is drawn. It goes where the target goes.
    pub fn swish(&self) -> Option<Rect> {
        let scene = self.egg().scene()?;
        let (swish, [x, y]) = (scene.swish.as_ref()?, scene.target?);
        let (dx, dy) = (swish.x - x, swish.y - y);
        let around_target = Rect::new(dx.into(), dy.into(), swish.day.w.into(), swish.day.h.into());
        Some(around_target.placed(self.target()?, self.scene_scale()))
    }

    /// Where the pet's feet may be.
    pub fn area(&self) -> &Area<'a> {
        &self.fit.area
    }

    /// Where the pet works and sleeps.
    pub fn home(&self) -> Point {
        self.area().home()
    }

    /// Where the pet watches from.
    pub fn watch(&self) -> Point {
        self.fit.watch
    }

    /// The spot that the pet must walk to for a state played in `place`.
    pub fn spot(&self, place: Place) -> Option<Point> {
        match place {
            Place::Here | Place::Roam => None,
            Place::Home => Some(self.home()),
            Place::Watch => Some(self.watch()),
        }
    }

    /// PATH-6: the end of each straight leg from `from` to the spot of `place`.
    ///
    /// There are none when `place` has no spot or `from` is not walkable.
    pub fn route(&self, from: Point, place: Place) -> impl Iterator<Item = Point> {
        let mut at = from;
        let spot = self.spot(place).filter(|_| self.area().contains(from));
        core::iter::from_fn(move || {
            let spot = spot.filter(|&spot| spot != at)?;
            at = match place == Place::Watch && self.setting.own_watch() == Some(spot) {
                true => self.area().next_leg_by_approach(at, spot),
                false => self.area().next_leg(at, spot),
            };
            Some(at)
        })
    }

    /// What the pet plays for `state` on this stage.
    pub fn choose(&self, state: State) -> Choice {
        self.cast().choice(self.role(state))
    }

    /// MUT-7: the addresses that have been discovered, sorted, each once.
    #[cfg(feature = "alloc")]
    pub fn found(&self) -> Vec<Address> {
        let changes = self.log.iter().map(|mutation| mutation.change);
        let discoveries = changes.filter(|change| change.kind == MutationKind::Discovered);
        let found: BTreeSet<_> = discoveries.map(|change| change.address).collect();
        found.into_iter().map(|it| it.into_owned()).collect()
    }

    pub(crate) fn cast(&self) -> &Cast {
        &self.tables.cast
    }

    pub(crate) fn role(&self, state: State) -> Role {
        self.cast().role(state, self.target())
    }

    /// The pet's height, in screen pixels.
    pub(crate) fn tall(&self) -> i32 {
        i32::from(self.egg().tall()) * self.pet_scale()
    }

    #[inline(always)]
    pub(crate) fn listed(&self) -> &Listed {
        &self.tables.listed
    }

    /// The egg's moving scenery.
    #[inline(always)]
    pub(crate) fn parts(&self) -> &[Part] {
        let count = self.tables.part_count.first().copied().unwrap_or(0);
        &self.tables.parts[..count.into()]
    }

    pub(crate) fn colors(&self) -> &art::Colors {
        &self.tables.colors
    }
}
