//! Any bytes as a scenario of `negg diff`.

use negg::World;
use negg_scenario::{Observer, Promise, Specimen, generate};
use negg_vectors::Level;

use crate::egg::read;
use crate::world::Watcher;

/// Each egg of the scenario gets the verdict that it was made for, and each of its worlds is sound.
pub fn scenario(bytes: &[u8]) {
    generate(bytes, &Level::ALL, &mut Watcher::default());
}

impl Observer for Watcher {
    fn egg(&mut self, egg: &Specimen) {
        *self = Self::default();
        let error = read(&egg.bytes).err();
        let code = error.as_ref().map(|error| error.code());
        match egg.promise {
            Promise::Valid => assert_eq!(code, None, "{error:?}"),
            Promise::Defect(defect) => assert_eq!(code, Some(defect), "{error:?}"),
            Promise::Edited(_) | Promise::Nothing => {}
        }
    }

    fn world(&mut self, world: &World<'_>) {
        self.check(world);
    }
}
