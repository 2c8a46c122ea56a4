//! The 26 states, and which animation an egg plays for each (`spec/states.md`).

mod cast;
mod events;
mod table;

pub(crate) use cast::Cast;
pub use events::{Effect, Event};
pub use table::State;
pub(crate) use table::{Listed, Role};

use crate::egg::Egg;
use crate::named::named_enum;

named_enum! {
    /// How long a state lasts.
    Kind {
        /// Lasts until something changes it.
        Mood = "mood",
        /// Plays once and returns to the mood.
        Reaction = "reaction",
    }
}

named_enum! {
    /// A glyph that the device draws above the pet.
    Bubble {
        Heart = "heart",
        Alert = "alert",
        Cross = "cross",
        Zzz = "zzz",
        Dots = "dots",
        Note = "note",
        Shock = "shock",
        Angry = "angry",
        Question = "question",
    }
}

named_enum! {
    /// Where the pet looks while it plays an entry.
    Facing {
        Front = "front",
        Right = "right",
        /// The screen on its desk.
        Screen = "screen",
        /// What the hoop shot aims at.
        Target = "target",
    }
}

named_enum! {
    /// Where a state is played.
    Place {
        /// Wherever the pet is.
        Here = "here",
        /// Strolling about the floor.
        Roam = "roam",
        Home = "home",
        /// A step back from home.
        Watch = "watch",
    }
}

/// One animation that a state may play, and how.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "alloc", derive(serde::Serialize))]
pub struct Entry {
    /// The animation's name. For a `throw` it is `Shoot`, and [`Choice::anim`] tells what plays that part.
    pub anim: &'static str,
    /// Where the pet looks.
    pub facing: Facing,
    /// Speed in percent; below 100 is slower.
    pub speed: u8,
    /// Whether the workspot is switched on.
    pub desk: bool,
    /// Whether only the frames from `rush` to `return` loop.
    pub strike: bool,
    /// Whether the device shakes the pet.
    pub shake: bool,
}

impl Entry {
    /// The one at this `place` of the table.
    fn at(place: usize) -> Self {
        let listed = &table::LISTS[place];
        Self {
            anim: table::ANIMS.get(place),
            facing: listed.facing,
            speed: listed.speed,
            desk: listed.is_at_desk(),
            strike: listed.is_strike(),
            shake: listed.is_shaken(),
        }
    }
}

/// What one egg plays for one state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    /// An index into the egg's animations.
    pub anim: usize,
    /// How it is played.
    pub entry: Entry,
    /// The other animations of a hoop shot or a `throw`, when `anim` is its first.
    pub hoop: Option<Hoop>,
}

/// What a hoop shot plays after `Shoot`, as indexes into the egg's animations.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hoop {
    /// `Ball`.
    pub ball: usize,
    /// `Catch`, which is optional.
    pub catch: Option<usize>,
}

impl State {
    /// Whether it is a mood or a reaction.
    pub fn kind(self) -> Kind {
        table::ROWS[self as usize].0
    }

    /// Where it is played.
    pub fn place(self) -> Place {
        table::ROWS[self as usize].1
    }

    /// The glyph that the device adds.
    pub fn bubble(self) -> Option<Bubble> {
        table::ROWS[self as usize].2
    }

    /// The entries to try, in order.
    ///
    /// STATE-3, STATE-4: the first has the state's own name, and one is `Idle`.
    pub fn entries(self) -> impl Iterator<Item = Entry> {
        let is_own = move |&place: &usize| table::LISTS[place].role == Role::of(self);
        (0..table::LISTS.len()).filter(is_own).map(Entry::at)
    }

    /// What `egg` plays for this state. A [`Stage`](crate::Stage) has the answers for all at hand.
    pub fn choose(self, egg: &Egg<'_>) -> Choice {
        let mut cast = Cast::EMPTY;
        cast.fill(egg);
        let target = egg.scene().and_then(|scene| scene.target);
        cast.choice(cast.role(self, target))
    }
}
