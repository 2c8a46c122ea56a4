//! Fixed storage, held to the heap.

use alloc::vec;

use super::assert_same;
use super::world::apply;
use crate::save::{capture, capture_into, restore_into};
use crate::storage::{Buffers, Capacity, Span, Tables};
use crate::{Code, Error, Input, Stage, World};

/// Each way to change a world in place.
#[derive(Clone, Debug)]
pub enum Action<'a> {
    /// [`World::apply`] or [`World::advance`].
    Step(Input<'a>),
    /// [`restore_into`].
    Restore(&'a [u8]),
    /// [`World::drop_superseded_mutations`].
    DropSuperseded,
}

impl Action<'_> {
    fn perform(&self, world: &mut World<'_>) -> Result<(), Error> {
        match self {
            Self::Step(input) => apply(world, input)?,
            Self::Restore(save) => drop(restore_into(world, save)?),
            Self::DropSuperseded => world.drop_superseded_mutations(),
        }
        Ok(())
    }
}

/// A `capacity.…` refusal: the action's index, none for the stage itself; the code; and what it needs.
type Overflow = (Option<usize>, Code, usize);

/// A new world on the egg and screen of `stage` does in fixed storage just what it does on the heap.
/// Or else it refuses with a `capacity.…` code, unchanged, and [`Error::needed`] is exactly enough.
///
/// The storage starts empty, and grows by what each refusal asks for.
pub fn fixed_storage_equals_the_heap(stage: &Stage<'_>, seed: u64, actions: &[Action<'_>]) {
    let play = |capacity| first_overflow(stage, seed, actions, capacity);
    let mut capacity = Capacity::default();
    let mut overflow = play(capacity);
    while let Some((action, code, needed)) = overflow {
        let with = |size| match code {
            Code::CapacitySpans => Capacity {
                spans: size,
                ..capacity
            },
            _ => Capacity {
                mutation_bytes: size,
                ..capacity
            },
        };
        assert_eq!(play(with(needed - 1)), overflow, "less is enough");
        capacity = with(needed);
        overflow = play(capacity);
        let is_past = |next: Overflow| next.0 > action || (next.0 == action && next.1 != code);
        assert!(overflow.is_none_or(is_past), "{needed} is not enough");
    }
}

/// Plays `actions` in `capacity`, and on the heap those that fit.
fn first_overflow(
    stage: &Stage<'_>,
    seed: u64,
    actions: &[Action<'_>],
    capacity: Capacity,
) -> Option<Overflow> {
    let overflow = |action, error: &Error| Some((action, error.code(), error.needed()?));
    let buffers = Buffers {
        tables: &mut Tables::EMPTY.clone(),
        spans: &mut vec![Span::EMPTY; capacity.spans],
        mutations: &mut vec![0xA5; capacity.mutation_bytes],
    };
    let (egg, screen) = (stage.egg(), stage.screen());
    let mut fixed = match Stage::new_in(egg, screen, buffers) {
        Ok(stage) => World::new(stage, seed),
        Err(error) => return Some(overflow(None, &error).expect("it says what it needs")),
    };
    let (mut heap, mut first) = (World::new(Stage::new(egg, screen), seed), None);
    assert_same(&fixed, &heap);
    for (index, action) in actions.iter().enumerate() {
        match action.perform(&mut fixed) {
            Err(error) if error.code().as_str().starts_with("capacity.") => {
                first.get_or_insert(overflow(Some(index), &error).expect("it says what it needs"));
            }
            Err(error) => assert_eq!(action.perform(&mut heap.clone()), Err(error)),
            Ok(()) => assert_eq!(action.perform(&mut heap), Ok(())),
        }
        assert_same(&fixed, &heap);
    }
    first
}

/// [`capture_into`] writes what [`capture`] does, and refuses a shorter buffer with that length.
pub fn a_capture_needs_its_length(world: &World<'_>) {
    let save = capture(world);
    let mut buffer = vec![0; save.len()];
    for short in [0, save.len() - 1] {
        let error = capture_into(world, &mut buffer[..short]).expect_err("it is too short");
        assert_eq!(
            (error.code(), error.needed()),
            (Code::CapacitySave, Some(save.len()))
        );
    }
    assert_eq!(capture_into(world, &mut buffer), Ok(save.as_bytes()));
}
