//! The state table. The specification's table and the API's guide are made from it.

use super::{Bubble, Entry, Facing, Kind, Place, Row};
use crate::named::named_enum;

macro_rules! states {
    ($($state:ident = $name:literal: $kind:ident, $place:ident, $bubble:expr, $list:expr;)+) => {
        named_enum! {
            /// What a pet can be asked to show.
            State { $($state = $name,)+ }
        }

        static ROWS: &[Row] = &[$(Row {
            own_anim: stringify!($state),
            kind: Kind::$kind,
            place: Place::$place,
            bubble: $bubble,
            list: &$list,
        }),+];
    };
}

states! {
    Wander = "wander": Mood, Roam, None, [
        play("Walk"),
        play("Idle"),
    ];
    Idle = "idle": Mood, Roam, None, [
        play("Idle"),
    ];
    Working = "working": Mood, Home, None, [
        play("Work").facing(Facing::Screen).at_desk(),
        play("Idle").facing(Facing::Screen).at_desk(),
    ];
    TypingFast = "typing_fast": Mood, Home, None, [
        play("WorkFast").at_desk(),
        play("Shock").strike().at_desk(),
        play("Emit").strike().at_desk(),
        play("SpAttack").strike().at_desk(),
        play("MultiStrike").strike().at_desk(),
        play("MultiScratch").strike().at_desk(),
        play("QuickStrike").strike().at_desk(),
        play("Strike").strike().at_desk(),
        play("Attack").strike().at_desk(),
    ];
    Done = "done": Reaction, Here, Some(Bubble::Heart), [
        play("Pose").speed(80),
        play("Hop").speed(80),
    ];
    NeedsYou = "needs_you": Mood, Here, Some(Bubble::Alert), [
        play("Alert"),
        play("Hop"),
    ];
    Error = "error": Reaction, Here, Some(Bubble::Cross), [
        play("Cringe"),
        play("Hurt").shaken(),
    ];
    Dizzy = "dizzy": Reaction, Here, None, [
        play("Rotate"),
    ];
    WakingUp = "waking_up": Reaction, Here, None, [
        play("DeepBreath"),
        play("Wake"),
        play("Hop"),
    ];
    Asleep = "asleep": Mood, Home, Some(Bubble::Zzz), [
        play("Sleep"),
    ];
    Watching = "watching": Mood, Watch, Some(Bubble::Dots), [
        play("Watch"),
        play("Sit").facing(Facing::Screen).speed(20).at_desk(),
        play("LookUp").facing(Facing::Screen).speed(12).at_desk(),
        play("Idle").facing(Facing::Screen).at_desk(),
    ];
    Busy = "busy": Mood, Home, Some(Bubble::Dots), [
        play("Busy"),
        play("Charge").speed(50).at_desk(),
    ];
    Party = "party": Mood, Here, None, [
        play("Party"),
        play("Dance").speed(70),
        play("Twirl").speed(60),
        play("Hop").speed(80),
    ];
    Dancing = "dancing": Mood, Here, Some(Bubble::Note), [
        play("Dancing"),
        play("Dance").speed(60),
        play("Twirl").speed(45),
        play("Nod").speed(60),
        play("Hop").speed(50),
    ];
    Fighting = "fighting": Mood, Here, None, [
        play("Fighting"),
        play("MultiStrike").facing(Facing::Right).strike(),
        play("QuickStrike").facing(Facing::Right).strike(),
        play("Kick").facing(Facing::Right).strike(),
        play("Strike").facing(Facing::Right).strike(),
        play("Attack").facing(Facing::Right).strike(),
    ];
    Eating = "eating": Mood, Home, None, [
        play("Eating"),
        play("Eat").speed(60),
        play("Charge").speed(35),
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
    ];
    Celebrate = "celebrate": Reaction, Here, Some(Bubble::Heart), [
        play("Celebrate"),
        play("Dance").speed(75),
        play("Twirl").speed(60),
        play("Pose").speed(70),
        play("Hop").speed(90),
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
    ];
    Petted = "petted": Reaction, Here, Some(Bubble::Heart), [
        play("Petted"),
        play("Appeal").speed(60),
        play("TailWhip").speed(60),
        play("Nod").speed(60),
        play("Hop").speed(60),
    ];
    Grumpy = "grumpy": Reaction, Here, Some(Bubble::Angry), [
        play("Grumpy"),
        play("RearUp").speed(70),
        play("Charge").speed(50),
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
    ];
}

/// What `typing_fast` plays in place of its list when the egg has a hoop shot.
pub(super) const SHOOT: Entry = play("Shoot").facing(Facing::Target).at_desk();

impl State {
    pub(super) fn row(self) -> &'static Row {
        &ROWS[self as usize]
    }
}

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
