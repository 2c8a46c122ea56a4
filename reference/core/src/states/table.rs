//! The state table. The specification's table and the API's guide are made from it.

use super::{Bubble, Entry, Facing, Kind, Place, Row};
use crate::named::named_enum;

macro_rules! states {
    ($($state:ident = $name:literal: $kind:ident, $place:ident, $bubble:expr, $list:expr;)+) => {
        named_enum! {
            /// STATE-1: what a pet can be asked to show.
            State { $($state = $name,)+ }
        }

        static ROWS: &[Row] = &[$(Row {
            kind: Kind::$kind,
            place: Place::$place,
            bubble: $bubble,
            list: &$list,
        }),+];
    };
}

states! {
    Wander = "wander": Mood, Roam, None, [
        play("Wander"),
        play("Walk"),
        play("Idle"),
    ];
    Idle = "idle": Mood, Roam, None, [
        play("Idle"),
    ];
    Working = "working": Mood, Home, None, [
        play("Working").facing(Facing::Screen).at_desk(),
        play("Work").facing(Facing::Screen).at_desk(),
        play("Idle").facing(Facing::Screen).at_desk(),
    ];
    TypingFast = "typing_fast": Mood, Home, None, [
        play("TypingFast").at_desk(),
        play("WorkFast").at_desk(),
        play("Shock").strike().at_desk(),
        play("Emit").strike().at_desk(),
        play("SpAttack").strike().at_desk(),
        play("MultiStrike").strike().at_desk(),
        play("MultiScratch").strike().at_desk(),
        play("QuickStrike").strike().at_desk(),
        play("Strike").strike().at_desk(),
        play("Attack").strike().at_desk(),
        play("Idle"),
    ];
    Done = "done": Reaction, Here, Some(Bubble::Heart), [
        play("Done"),
        play("Pose").speed(80),
        play("Hop").speed(80),
        play("Idle"),
    ];
    NeedsYou = "needs_you": Mood, Here, Some(Bubble::Alert), [
        play("NeedsYou"),
        play("Alert"),
        play("Hop"),
        play("Idle"),
    ];
    Error = "error": Reaction, Here, Some(Bubble::Cross), [
        play("Error"),
        play("Cringe"),
        play("Hurt").shaken(),
        play("Idle"),
    ];
    Dizzy = "dizzy": Reaction, Here, None, [
        play("Dizzy"),
        play("Rotate"),
        play("Idle"),
    ];
    WakingUp = "waking_up": Reaction, Here, None, [
        play("WakingUp"),
        play("DeepBreath"),
        play("Wake"),
        play("Hop"),
        play("Idle"),
    ];
    Asleep = "asleep": Mood, Home, Some(Bubble::Zzz), [
        play("Asleep"),
        play("Sleep"),
        play("Idle"),
    ];
    Watching = "watching": Mood, Watch, Some(Bubble::Dots), [
        play("Watching"),
        play("Watch"),
        play("Sit").facing(Facing::Screen).speed(20).at_desk(),
        play("LookUp").facing(Facing::Screen).speed(12).at_desk(),
        play("Idle").facing(Facing::Screen).at_desk(),
    ];
    Busy = "busy": Mood, Home, Some(Bubble::Dots), [
        play("Busy"),
        play("Charge").speed(50).at_desk(),
        play("Idle"),
    ];
    Party = "party": Mood, Here, None, [
        play("Party"),
        play("Dance").speed(70),
        play("Twirl").speed(60),
        play("Hop").speed(80),
        play("Idle"),
    ];
    Dancing = "dancing": Mood, Here, Some(Bubble::Note), [
        play("Dancing"),
        play("Dance").speed(60),
        play("Twirl").speed(45),
        play("Nod").speed(60),
        play("Hop").speed(50),
        play("Idle"),
    ];
    Fighting = "fighting": Mood, Here, None, [
        play("Fighting"),
        play("MultiStrike").facing(Facing::Right).strike(),
        play("QuickStrike").facing(Facing::Right).strike(),
        play("Kick").facing(Facing::Right).strike(),
        play("Strike").facing(Facing::Right).strike(),
        play("Attack").facing(Facing::Right).strike(),
        play("Idle"),
    ];
    Eating = "eating": Mood, Home, None, [
        play("Eating"),
        play("Eat").speed(60),
        play("Charge").speed(35),
        play("Idle"),
    ];
    Quiet = "quiet": Mood, Home, None, [
        play("Quiet"),
        play("Sit").speed(50),
        play("Laying").speed(50),
        play("Idle").speed(40),
    ];
    Down = "down": Mood, Here, None, [
        play("Down"),
        play("Pain").speed(50),
        play("Hurt").speed(35),
        play("Idle"),
    ];
    Celebrate = "celebrate": Reaction, Here, Some(Bubble::Heart), [
        play("Celebrate"),
        play("Dance").speed(75),
        play("Twirl").speed(60),
        play("Pose").speed(70),
        play("Hop").speed(90),
        play("Idle"),
    ];
    Noted = "noted": Reaction, Here, None, [
        play("Noted"),
        play("Nod").speed(60),
        play("Idle"),
    ];
    Surprised = "surprised": Reaction, Here, Some(Bubble::Shock), [
        play("Surprised"),
        play("LostBalance").speed(80),
        play("Hop").speed(80),
        play("Idle"),
    ];
    Petted = "petted": Reaction, Here, Some(Bubble::Heart), [
        play("Petted"),
        play("Appeal").speed(60),
        play("TailWhip").speed(60),
        play("Nod").speed(60),
        play("Hop").speed(60),
        play("Idle"),
    ];
    Grumpy = "grumpy": Reaction, Here, Some(Bubble::Angry), [
        play("Grumpy"),
        play("RearUp").speed(70),
        play("Charge").speed(50),
        play("Idle"),
    ];
    Confused = "confused": Reaction, Here, Some(Bubble::Question), [
        play("Confused"),
        play("Idle"),
    ];
    Yawn = "yawn": Reaction, Here, None, [
        play("Yawn"),
        play("DeepBreath").speed(70),
        play("Idle").speed(50),
    ];
    Oops = "oops": Reaction, Here, None, [
        play("Oops"),
        play("Trip").speed(75),
        play("Cringe").speed(70),
        play("Hurt").speed(60),
        play("Idle"),
    ];
}

/// What `typing_fast` plays in place of its list when the egg has a hoop shot.
pub(super) const SHOOT: Entry = play("Shoot").facing(Facing::Target).at_desk();

impl State {
    pub(super) fn row(self) -> &'static Row {
        &ROWS[self as usize]
    }
}

/// STATE-5: an entry with no mark.
pub(super) const fn play(anim: &'static str) -> Entry {
    Entry {
        anim,
        facing: Facing::Front,
        speed: 100,
        desk: false,
        strike: false,
        shake: false,
    }
}

impl Entry {
    const fn facing(self, facing: Facing) -> Self {
        Self { facing, ..self }
    }

    const fn speed(self, speed: u8) -> Self {
        Self { speed, ..self }
    }

    const fn at_desk(self) -> Self {
        Self { desk: true, ..self }
    }

    const fn strike(self) -> Self {
        Self {
            strike: true,
            ..self
        }
    }

    const fn shaken(self) -> Self {
        Self {
            shake: true,
            ..self
        }
    }
}

#[cfg(test)]
mod tests {
    use alloc::format;

    use super::*;

    #[test]
    fn each_list_starts_with_the_states_own_name_and_holds_idle() {
        for state in State::ALL {
            assert_eq!(state.row().list[0].anim, format!("{state:?}"));
            assert!(state.entries().any(|entry| entry.anim == "Idle"));
        }
    }
}
