//! The animations of one egg that can ever play, each found once and kept by its role.

use super::table::{SHOOT, play};
use super::{Choice, Entry, Hoop, State};
use crate::egg::{Clip, DIRECTIONS, Egg};

/// The roles after those of the states.
static OTHER_ROLES: [Entry; 5] = [
    play("Walk"),
    play("Nod"),
    SHOOT,
    play("Ball"),
    play("Catch"),
];
const ROLES: usize = State::ALL.len() + OTHER_ROLES.len();

/// What an animation is played for: a state, or a part that the engine asks for by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Role(u8);

impl Role {
    pub const IDLE: Self = Self::of(State::Idle);
    pub const WALK: Self = Self(State::ALL.len() as u8);
    pub const NOD: Self = Self(Self::WALK.0 + 1);
    pub const SHOOT: Self = Self(Self::WALK.0 + 2);
    pub const BALL: Self = Self(Self::WALK.0 + 3);
    pub const CATCH: Self = Self(Self::WALK.0 + 4);

    pub const fn of(state: State) -> Self {
        Self(state as u8)
    }

    fn list(self) -> &'static [Entry] {
        match usize::from(self.0).checked_sub(State::ALL.len()) {
            None => State::ALL[usize::from(self.0)].row().list,
            Some(other) => core::slice::from_ref(&OTHER_ROLES[other]),
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Cast {
    clips: [Clip; ROLES],
    /// For each role, the place in its list of the entry that names its clip.
    ranks: [u8; ROLES],
}

impl Cast {
    pub const EMPTY: Self = Self {
        clips: [Clip::NONE; ROLES],
        ranks: [0; ROLES],
    };

    /// STATE-2: each role gets the first entry of its list that names an animation of `egg`, and of
    /// several animations with that name the first. One pass over the egg serves them all.
    pub fn fill(&mut self, egg: &Egg<'_>) {
        self.clips.fill(Clip::NONE);
        self.ranks.fill(u8::MAX);
        for (name, clip) in egg.clips() {
            for role in 0..ROLES {
                let list = Role(role as u8).list();
                let better = &list[..list.len().min(self.ranks[role].into())];
                if let Some(rank) = better.iter().position(|entry| name == entry.anim) {
                    (self.clips[role], self.ranks[role]) = (clip, rank as u8);
                }
            }
        }
    }

    /// The clip of a role that every egg fills, or that [`Self::role`] or [`Self::find`] vouches for.
    #[inline]
    pub fn clip(&self, role: Role) -> &Clip {
        &self.clips[usize::from(role.0)]
    }

    pub fn find(&self, role: Role) -> Option<&Clip> {
        Some(self.clip(role)).filter(|clip| clip.frames != 0)
    }

    /// The clips that can play. One that has several roles comes once for each.
    pub fn clips(&self) -> impl Iterator<Item = &Clip> {
        self.clips.iter().filter(|clip| clip.frames != 0)
    }

    /// How the clip of `role` is played.
    #[inline]
    pub fn entry(&self, role: Role) -> &'static Entry {
        &role.list()[usize::from(self.ranks[usize::from(role.0)])]
    }

    /// STATE-6: with a target, a hoop shot takes the place of `typing_fast`'s list, but not of the
    /// state's own name.
    #[inline]
    pub fn role<T>(&self, state: State, target: Option<T>) -> Role {
        let (shoot, ball) = (self.clip(Role::SHOOT), self.clip(Role::BALL));
        let shoots = state == State::TypingFast
            && self.ranks[state as usize] != 0
            && target.is_some()
            && (shoot.rows == DIRECTIONS && shoot.hit.is_some())
            && ball.rows == 1;
        if shoots { Role::SHOOT } else { Role::of(state) }
    }

    /// `Catch`, which counts only if it has one row.
    pub fn catch(&self) -> Option<&Clip> {
        Some(self.clip(Role::CATCH)).filter(|catch| catch.rows == 1)
    }

    pub fn choice(&self, role: Role) -> Choice {
        Choice {
            anim: self.clip(role).index.into(),
            entry: *self.entry(role),
            hoop: (role == Role::SHOOT).then(|| Hoop {
                ball: self.clip(Role::BALL).index.into(),
                catch: self.catch().map(|catch| catch.index.into()),
            }),
        }
    }
}
