//! The 26 states, and which animation an egg plays for each (`spec/states.md`).

mod events;
mod table;

pub use events::{Effect, Event};
pub use table::State;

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
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Entry {
    /// The animation's name.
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

/// One row of the state table.
#[derive(Clone, Copy, Debug)]
struct Row {
    own_anim: &'static str,
    kind: Kind,
    place: Place,
    bubble: Option<Bubble>,
    list: &'static [Entry],
}

/// What one egg plays for one state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    /// An index into [`Egg::anims`].
    pub anim: usize,
    /// How it is played.
    pub entry: Entry,
    /// The other animations of the hoop shot, when `anim` is its `Shoot`.
    pub hoop: Option<Hoop>,
}

/// What a hoop shot plays after `Shoot`, as indexes into [`Egg::anims`].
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
        self.row().kind
    }

    /// Where it is played.
    pub fn place(self) -> Place {
        self.row().place
    }

    /// The glyph that the device adds.
    pub fn bubble(self) -> Option<Bubble> {
        self.row().bubble
    }

    /// The entries to try, in order: the state's own name, the table's list, then `Idle`.
    pub fn entries(self) -> impl Iterator<Item = Entry> {
        let Row { own_anim, list, .. } = *self.row();
        let listed = |name: &str| list.iter().any(|entry| entry.anim == name);
        let own = Entry {
            facing: list[0].facing,
            desk: list[0].desk,
            ..table::play(own_anim)
        };
        let first = (!listed(own_anim)).then_some(own);
        let last = (!listed("Idle")).then_some(table::play("Idle"));
        first.into_iter().chain(list.iter().copied()).chain(last)
    }

    /// What `egg` plays for this state.
    pub fn choose(self, egg: &Egg<'_>) -> Choice {
        let has_target = egg.scene().is_some_and(|scene| scene.target.is_some());
        self.choose_with_target(egg, has_target)
    }

    /// As [`State::choose`], on a stage whose target a mutation may have removed.
    pub(crate) fn choose_with_target(self, egg: &Egg<'_>, has_target: bool) -> Choice {
        let found = self.entries().find_map(|entry| {
            let anim = egg.anim_index(entry.anim)?;
            Some(Choice {
                anim,
                entry,
                hoop: None,
            })
        });
        let choice = found.expect("every list holds Idle, which every egg has");
        if self == State::TypingFast && has_target && choice.entry.anim != self.row().own_anim {
            return hoop_shot(egg).unwrap_or(choice);
        }
        choice
    }
}

fn hoop_shot(egg: &Egg<'_>) -> Option<Choice> {
    let with_rows = |name, rows| {
        egg.anim_index(name)
            .filter(|&index| egg.anims()[index].rows == rows)
    };
    let anim = with_rows(table::SHOOT.anim, 8).filter(|&index| egg.anims()[index].hit.is_some())?;
    let hoop = Hoop {
        ball: with_rows("Ball", 1)?,
        catch: with_rows("Catch", 1),
    };
    Some(Choice {
        anim,
        entry: table::SHOOT,
        hoop: Some(hoop),
    })
}
