//! The state table. The specification's table and the API's guide are made from it.

use super::{Bubble, Facing, Kind, Place};
use crate::json::{Names, names};
use crate::named::named_enum;

/// What an animation is played for: a state, or a part that the engine asks for by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Role(pub(super) u8);

/// An entry of a role's list, but for its name. On a chip a pointer to that would be most of its size.
#[derive(Debug)]
pub(crate) struct Listed {
    pub role: Role,
    pub facing: Facing,
    pub speed: u8,
    marks: u8,
}

const AT_DESK: u8 = 1;
const STRIKE: u8 = 2;
const SHAKEN: u8 = 4;

macro_rules! states {
    (
        states {$(
            $state:ident = $name:literal: $kind:ident, $place:ident, $bubble:expr,
            [$($anim:literal $(.$mark:ident($($value:expr)?))*,)+];
        )+}
        parts {$(
            $part:ident = $part_anim:literal $(.$part_mark:ident($($part_value:expr)?))*;
        )+}
    ) => {
        named_enum! {
            /// STATE-1: what a pet can be asked to show.
            State { $($state = $name,)+ }
        }

        #[expect(clippy::upper_case_acronyms, reason = "each names a constant of `Role`")]
        enum Part { $($part),+ }

        impl Role {
            $(pub const $part: Self = Self(State::ALL.len() as u8 + Part::$part as u8);)+
            pub const COUNT: usize = State::ALL.len() + [$(Part::$part),+].len();
        }

        pub(super) static ROWS: &[(Kind, Place, Option<Bubble>)] = &[$((Kind::$kind, Place::$place, $bubble)),+];

        /// Every role's list, one after the other.
        pub(super) static LISTS: &[Listed] = &[
            $($(Listed::new(Role::of(State::$state)) $(.$mark($($value)?))*,)+)+
            $(Listed::new(Role::$part) $(.$part_mark($($part_value)?))*,)+
        ];

        /// The names of [`LISTS`].
        pub(super) const ANIMS: Names = names!([$($($anim,)+)+ $($part_anim,)+]);
    };
}

states! {
    states {
        Wander = "wander": Mood, Roam, None, [
            "Wander",
            "Walk",
            "Idle",
        ];
        Idle = "idle": Mood, Roam, None, [
            "Idle",
        ];
        Working = "working": Mood, Home, None, [
            "Working".facing(Facing::Screen).at_desk(),
            "Work".facing(Facing::Screen).at_desk(),
            "Idle".facing(Facing::Screen).at_desk(),
        ];
        TypingFast = "typing_fast": Mood, Home, None, [
            "TypingFast".at_desk(),
            "WorkFast".at_desk(),
            "Shock".strike().at_desk(),
            "Emit".strike().at_desk(),
            "SpAttack".strike().at_desk(),
            "MultiStrike".strike().at_desk(),
            "MultiScratch".strike().at_desk(),
            "QuickStrike".strike().at_desk(),
            "Strike".strike().at_desk(),
            "Attack".strike().at_desk(),
            "Idle",
        ];
        Done = "done": Reaction, Here, Some(Bubble::Heart), [
            "Done",
            "Pose".speed(80),
            "Hop".speed(80),
            "Idle",
        ];
        NeedsYou = "needs_you": Mood, Here, Some(Bubble::Alert), [
            "NeedsYou",
            "Alert",
            "Hop",
            "Idle",
        ];
        Error = "error": Reaction, Here, Some(Bubble::Cross), [
            "Error",
            "Cringe",
            "Hurt".shaken(),
            "Idle",
        ];
        Dizzy = "dizzy": Reaction, Here, None, [
            "Dizzy",
            "Rotate",
            "Idle",
        ];
        WakingUp = "waking_up": Reaction, Here, None, [
            "WakingUp",
            "DeepBreath",
            "Wake",
            "Hop",
            "Idle",
        ];
        Asleep = "asleep": Mood, Home, Some(Bubble::Zzz), [
            "Asleep",
            "Sleep",
            "Idle",
        ];
        Watching = "watching": Mood, Watch, Some(Bubble::Dots), [
            "Watching",
            "Watch",
            "Sit".facing(Facing::Screen).speed(20).at_desk(),
            "LookUp".facing(Facing::Screen).speed(12).at_desk(),
            "Idle".facing(Facing::Screen).at_desk(),
        ];
        Busy = "busy": Mood, Home, Some(Bubble::Dots), [
            "Busy",
            "Charge".speed(50).at_desk(),
            "Idle",
        ];
        Party = "party": Mood, Here, None, [
            "Party",
            "Dance".speed(70),
            "Twirl".speed(60),
            "Hop".speed(80),
            "Idle",
        ];
        Dancing = "dancing": Mood, Here, Some(Bubble::Note), [
            "Dancing",
            "Dance".speed(60),
            "Twirl".speed(45),
            "Nod".speed(60),
            "Hop".speed(50),
            "Idle",
        ];
        Fighting = "fighting": Mood, Here, None, [
            "Fighting",
            "MultiStrike".facing(Facing::Right).strike(),
            "QuickStrike".facing(Facing::Right).strike(),
            "Kick".facing(Facing::Right).strike(),
            "Strike".facing(Facing::Right).strike(),
            "Attack".facing(Facing::Right).strike(),
            "Idle",
        ];
        Eating = "eating": Mood, Home, None, [
            "Eating",
            "Eat".speed(60),
            "Charge".speed(35),
            "Idle",
        ];
        Quiet = "quiet": Mood, Home, None, [
            "Quiet",
            "Sit".speed(50),
            "Laying".speed(50),
            "Idle".speed(40),
        ];
        Down = "down": Mood, Here, None, [
            "Down",
            "Pain".speed(50),
            "Hurt".speed(35),
            "Idle",
        ];
        Celebrate = "celebrate": Reaction, Here, Some(Bubble::Heart), [
            "Celebrate",
            "Dance".speed(75),
            "Twirl".speed(60),
            "Pose".speed(70),
            "Hop".speed(90),
            "Idle",
        ];
        Noted = "noted": Reaction, Here, None, [
            "Noted",
            "Nod".speed(60),
            "Idle",
        ];
        Surprised = "surprised": Reaction, Here, Some(Bubble::Shock), [
            "Surprised",
            "LostBalance".speed(80),
            "Hop".speed(80),
            "Idle",
        ];
        Petted = "petted": Reaction, Here, Some(Bubble::Heart), [
            "Petted",
            "Appeal".speed(60),
            "TailWhip".speed(60),
            "Nod".speed(60),
            "Hop".speed(60),
            "Idle",
        ];
        Grumpy = "grumpy": Reaction, Here, Some(Bubble::Angry), [
            "Grumpy",
            "RearUp".speed(70),
            "Charge".speed(50),
            "Idle",
        ];
        Confused = "confused": Reaction, Here, Some(Bubble::Question), [
            "Confused",
            "Idle",
        ];
        Yawn = "yawn": Reaction, Here, None, [
            "Yawn",
            "DeepBreath".speed(70),
            "Idle".speed(50),
        ];
        Oops = "oops": Reaction, Here, None, [
            "Oops",
            "Trip".speed(75),
            "Cringe".speed(70),
            "Hurt".speed(60),
            "Idle",
        ];
    }
    parts {
        WALK = "Walk";
        NOD = "Nod";
        SHOOT = "Shoot".facing(Facing::Target).at_desk();
        BALL = "Ball";
        CATCH = "Catch";
    }
}

impl Role {
    pub const IDLE: Self = Self::of(State::Idle);

    pub const fn of(state: State) -> Self {
        Self(state as u8)
    }
}

impl Listed {
    /// STATE-5: an entry with no mark.
    const fn new(role: Role) -> Self {
        Self {
            role,
            facing: Facing::Front,
            speed: 100,
            marks: 0,
        }
    }

    const fn facing(self, facing: Facing) -> Self {
        Self { facing, ..self }
    }

    const fn speed(self, speed: u8) -> Self {
        Self { speed, ..self }
    }

    const fn at_desk(self) -> Self {
        self.marked(AT_DESK)
    }

    const fn strike(self) -> Self {
        self.marked(STRIKE)
    }

    const fn shaken(self) -> Self {
        self.marked(SHAKEN)
    }

    const fn marked(mut self, mark: u8) -> Self {
        self.marks |= mark;
        self
    }

    pub fn is_at_desk(&self) -> bool {
        self.marks & AT_DESK != 0
    }

    pub fn is_strike(&self) -> bool {
        self.marks & STRIKE != 0
    }

    pub fn is_shaken(&self) -> bool {
        self.marks & SHAKEN != 0
    }
}

#[cfg(test)]
mod tests {
    use alloc::format;

    use super::*;

    #[test]
    fn each_list_starts_with_the_states_own_name_and_holds_idle() {
        for state in State::ALL {
            assert_eq!(state.entries().next().unwrap().anim, format!("{state:?}"));
            assert!(state.entries().any(|entry| entry.anim == "Idle"));
        }
    }
}
