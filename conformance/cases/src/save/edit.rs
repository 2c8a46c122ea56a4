//! Changing one value of a save, by a JSON Pointer in which `~` stands for the pet.

use serde_json::Value;

pub const PET: &str = "/entities/0";

pub trait Edit: Sized {
    /// With `value` at `pointer`.
    fn with(self, pointer: &str, value: impl Into<Value>) -> Self;
    fn without(self, pointer: &str) -> Self;
}

fn member<'v>(save: &'v mut Value, pointer: &str) -> (&'v mut Value, String) {
    let pointer = pointer.replace('~', PET);
    let (parent, key) = pointer.rsplit_once('/').expect("a pointer");
    (
        save.pointer_mut(parent).expect("the parent exists"),
        key.into(),
    )
}

impl Edit for Value {
    fn with(mut self, pointer: &str, value: impl Into<Value>) -> Self {
        let (parent, key) = member(&mut self, pointer);
        match key.parse::<usize>() {
            Ok(index) => parent[index] = value.into(),
            Err(_) => parent[key] = value.into(),
        }
        self
    }

    fn without(mut self, pointer: &str) -> Self {
        let (parent, key) = member(&mut self, pointer);
        parent
            .as_object_mut()
            .and_then(|fields| fields.remove(&key))
            .expect("the field exists");
        self
    }
}

/// A pointer as part of a case's name.
pub fn slug(pointer: &str) -> String {
    pointer
        .replace('~', "pet")
        .trim_start_matches('/')
        .replace("/0", "")
        .replace('/', "-")
        .to_lowercase()
}
