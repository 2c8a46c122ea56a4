//! What has been asked of the pet and is still in force.

use crate::states::State;

/// How many timed moods can wait under each other.
pub const MAX_TIMERS: usize = 4;

/// A mood that was asked for with `for`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timer {
    /// The mood.
    pub mood: State,
    /// The tick on which it ends.
    pub until: u64,
}

/// The pet's control input: the moods and the reaction, one over the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Control {
    /// The mood that is left when every timer has run out.
    pub base: State,
    /// Oldest first, then `None`s. Each ends before the one before it.
    pub timers: [Option<Timer>; MAX_TIMERS],
    /// The reaction that is playing.
    pub reaction: Option<State>,
}

impl Control {
    pub(super) const NEW: Self = Self {
        base: State::Wander,
        timers: [None; MAX_TIMERS],
        reaction: None,
    };

    /// The timer that ends first, whose mood is the present one.
    pub fn timer(&self) -> Option<Timer> {
        self.newest().copied()
    }

    #[cfg_attr(target_os = "none", inline(never))]
    fn newest(&self) -> Option<&Timer> {
        self.timers.iter().map_while(Option::as_ref).last()
    }

    /// WORLD-2: the mood that shows, or that the reaction will return to.
    pub fn mood(&self) -> State {
        self.newest().map_or(self.base, |timer| timer.mood)
    }

    /// The state that shows.
    #[cfg_attr(target_os = "none", inline(never))]
    pub fn state(&self) -> State {
        self.reaction.unwrap_or_else(|| self.mood())
    }

    /// WORLD-6: a mood that has no end becomes the base, and clears all that was over it.
    ///
    /// WORLD-7: one that ends goes over the newest timers that outlast it.
    #[cfg_attr(target_os = "none", inline(never))]
    pub(super) fn with_mood(self, mood: State, until: Option<u64>) -> Self {
        let Some(until) = until else {
            return Self {
                base: mood,
                ..Self::NEW
            };
        };
        let (mut timers, mut count) = ([None; MAX_TIMERS], 0);
        for old in self.timers.iter().flatten() {
            if old.until > until && old.mood != mood {
                (timers[count], count) = (Some(*old), count + 1);
            }
        }
        if count == MAX_TIMERS {
            // The oldest makes room.
            count -= 1;
            (0..count).for_each(|place| timers[place] = timers[place + 1]);
        }
        timers[count] = Some(Timer { mood, until });
        Self {
            timers,
            reaction: None,
            ..self
        }
    }

    /// Without the timers that end on `tick` or before it.
    pub(super) fn expired(mut self, tick: u64) -> Self {
        for timer in &mut self.timers {
            timer.take_if(|timer| timer.until <= tick);
        }
        self
    }
}
