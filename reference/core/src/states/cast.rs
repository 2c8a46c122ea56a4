//! The animations of one egg that can ever play, each found once and kept by its role.

use super::table::{ANIMS, LISTS, Listed, Role};
use super::{Choice, Entry, Facing, Hoop, State};
use crate::EXTENDED;
use crate::egg::extended::{Flight, Throw};
use crate::egg::{Clip, DIRECTIONS, Egg};

const _: () = assert!(LISTS.len() < u8::MAX as usize);

#[derive(Clone, Debug)]
pub(crate) struct Cast {
    clips: [Clip; Role::COUNT],
    /// For each role, the place in the table of the entry that names its clip.
    entries: [u8; Role::COUNT],
    /// The flight of the egg's `throw`, whose animations then have the roles of a hoop shot's.
    flight: Option<Flight>,
}

impl Cast {
    pub const EMPTY: Self = Self {
        clips: [Clip::NONE; Role::COUNT],
        entries: [0; Role::COUNT],
        flight: None,
    };

    /// STATE-2: each role gets the first entry of its list that names an animation of `egg`, and of
    /// several animations with that name the first. One pass over the egg serves them all.
    pub fn fill(&mut self, egg: &Egg<'_>) {
        self.clips.fill(Clip::NONE);
        self.entries.fill(u8::MAX);
        for (name, clip) in egg.clips() {
            for (place, _) in (0..).zip(ANIMS.iter()).filter(|(_, anim)| name.is(anim)) {
                self.offer(&clip, place);
            }
        }
        if EXTENDED {
            self.flight = egg.extended().throw.as_ref().map(|throw| self.take(throw));
        }
    }

    /// EXT-8: with a `throw`, the names `Shoot`, `Ball` and `Catch` mean nothing.
    #[inline(never)]
    fn take(&mut self, throw: &Throw) -> Flight {
        for (role, &clip) in [Role::SHOOT, Role::BALL, Role::CATCH]
            .iter()
            .zip(&throw.clips)
        {
            let place = LISTS.iter().position(|listed| listed.role == *role);
            self.entries[usize::from(role.0)] = place.unwrap_or(0) as u8;
            self.clips[usize::from(role.0)] = if throw.typing_fast { clip } else { Clip::NONE };
        }
        throw.flight
    }

    #[inline(always)]
    fn flight(&self) -> Option<Flight> {
        self.flight.filter(|_| EXTENDED)
    }

    /// Where the pet looks while it plays the clip of `role`.
    #[inline(always)]
    pub fn facing(&self, role: Role) -> Facing {
        match self.flight() {
            Some(Flight::Toss) if role == Role::SHOOT => Facing::Front,
            _ => self.entry(role).facing,
        }
    }

    #[inline(never)]
    fn offer(&mut self, clip: &Clip, place: u8) {
        let role = usize::from(LISTS[usize::from(place)].role.0);
        if place < self.entries[role] {
            (self.clips[role], self.entries[role]) = (*clip, place);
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
    #[cfg_attr(target_os = "none", inline(never))]
    pub fn entry(&self, role: Role) -> &'static Listed {
        &LISTS[self.place(role)]
    }

    fn place(&self, role: Role) -> usize {
        self.entries[usize::from(role.0)].into()
    }

    /// STATE-6: with a target, a hoop shot takes the place of `typing_fast`'s list, but not of the
    /// state's own name, which is the one entry that follows none of its list.
    #[cfg_attr(target_os = "none", inline(never))]
    pub fn role<T>(&self, state: State, target: Option<T>) -> Role {
        let (shoot, ball) = (self.clip(Role::SHOOT), self.clip(Role::BALL));
        let shoots = state == State::TypingFast
            && LISTS[self.place(Role::of(state)) - 1].role == Role::of(state)
            && (target.is_some() || self.flight() == Some(Flight::Toss))
            && (shoot.rows == DIRECTIONS || self.flight().is_some())
            && shoot.hit.is_some()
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
            entry: Entry {
                facing: self.facing(role),
                ..Entry::at(self.place(role))
            },
            hoop: (role == Role::SHOOT).then(|| Hoop {
                ball: self.clip(Role::BALL).index.into(),
                catch: self.catch().map(|catch| catch.index.into()),
            }),
        }
    }
}
