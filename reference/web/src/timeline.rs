//! A world that can go back: an earlier tick is reached by replaying from the start.

use negg::{Error, OwnedWorld, Request, World};

/// A first world, and the requests since, which between them give every later one.
pub struct Timeline {
    first: OwnedWorld,
    now: OwnedWorld,
    /// By tick. Those from `applied` on are still ahead of `now`.
    requests: Vec<(u64, Request)>,
    applied: usize,
}

impl Timeline {
    pub fn new(first: OwnedWorld) -> Self {
        Self {
            now: first.clone(),
            first,
            requests: Vec::new(),
            applied: 0,
        }
    }

    pub fn first(&self) -> &World<'_> {
        self.first.world()
    }

    pub fn now(&self) -> &World<'_> {
        self.now.world()
    }

    /// The requests that led to the present world.
    pub fn past(&self) -> &[(u64, Request)] {
        &self.requests[..self.applied]
    }

    /// Applies `request` now. The requests that were ahead belong to another future, and go.
    pub fn send(&mut self, request: Request) -> Result<(), Error> {
        self.now.apply(&request)?;
        self.requests.truncate(self.applied);
        self.requests.push((self.now().tick(), request));
        self.applied += 1;
        Ok(())
    }

    /// Goes to `tick`, after its requests, or as near as there is a world.
    pub fn seek(&mut self, tick: u64) {
        let tick = tick.max(self.first().tick());
        if tick < self.now().tick() {
            self.now = self.first.clone();
            self.applied = 0;
        }
        for (at, request) in self.requests[self.applied..]
            .iter()
            .take_while(|(at, _)| *at <= tick)
        {
            self.now.advance(at - self.now().tick());
            self.now
                .apply(request)
                .expect("this egg took the request after the same ones before");
            self.applied += 1;
        }
        self.now.advance(tick - self.now().tick());
    }

    /// Takes on the requests and the tick of `other`, which has the same egg, first tick and first mutations.
    pub fn follow(&mut self, other: &Self) {
        *self = Self {
            requests: other.requests.clone(),
            ..Self::new(self.first.clone())
        };
        self.seek(other.now().tick());
    }
}

#[cfg(test)]
mod tests {
    use negg::states::State;
    use negg::{OwnedEgg, Screen};
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { cases: 32, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn any_scrubbing_ends_where_one_straight_run_does(
            moves in prop::collection::vec((0..2000u64, prop::option::of(prop::sample::select(State::ALL))), 1..20),
        ) {
            let egg = OwnedEgg::parse(negg_pets::ALL[0].egg).unwrap();
            let first = OwnedWorld::new(egg, Screen::default(), 7);
            let mut timeline = Timeline::new(first.clone());
            let mut script: Vec<(u64, State)> = Vec::new();
            for (tick, state) in moves {
                timeline.seek(tick);
                if let Some(state) = state {
                    timeline.send(state.into()).unwrap();
                    script.retain(|&(at, _)| at <= tick);
                    script.push((tick, state));
                }
                let mut straight = first.world().clone();
                for &(at, state) in script.iter().filter(|&&(at, _)| at <= tick) {
                    straight.advance(at - straight.tick());
                    straight.apply(&state.into()).unwrap();
                }
                straight.advance(tick - straight.tick());
                prop_assert_eq!(timeline.now().hash(), straight.hash());
            }
        }
    }
}
